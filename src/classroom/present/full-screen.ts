/** Where a browser refuses the full screen, presenting fills the window. */
export function setFullScreen(wanted: boolean): void {
  if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => undefined);
}
