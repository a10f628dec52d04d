/** A finger leaves as soon as it lifts, so what it pointed at stays shown until something else is touched. */
export function afterLeaving({ pointerType }: PointerEvent, clear: () => void): void {
  if (pointerType === 'mouse') clear();
  else document.addEventListener('pointerover', clear, { capture: true, once: true });
}
