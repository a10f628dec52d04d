import type { Attachment } from 'svelte/attachments';

const STEP = 0.05;

/**
 * Sets `--fit` on a box to the largest scale, from `most` down to 1, at which its content does not overflow.
 * At 1 the type is the least that a slide allows, so what is still too long then scrolls.
 */
export function fit(most: number): Attachment<HTMLElement> {
  return (box) => {
    function shrink(): void {
      for (let scale = most; scale > 1 - STEP / 2; scale -= STEP) {
        box.style.setProperty('--fit', scale.toFixed(2));
        if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
      }
    }
    const [resized, changed] = [new ResizeObserver(shrink), new MutationObserver(shrink)];
    resized.observe(box);
    changed.observe(box, { childList: true, characterData: true, subtree: true });
    return () => {
      resized.disconnect();
      changed.disconnect();
    };
  };
}
