/** Type sizes in pixels. Below the least, the slide scrolls instead. */
const LEAST = 13;
const MOST = 64;
/** A slide narrower than this, in em, would get the player's layout for phones. */
const NARROWEST = 46;

/** An attachment that gives a slide the largest type with which its content still fits. */
export function fitType(slide: HTMLElement): () => void {
  const setSize = (size: number) => slide.style.setProperty('--atl-font-size', `${size}px`);

  function fit(): void {
    let [fits, tooLarge] = [LEAST, Math.min(MOST, Math.floor(slide.clientWidth / NARROWEST)) + 1];
    while (tooLarge - fits > 1) {
      const size = Math.floor((fits + tooLarge) / 2);
      setSize(size);
      if (slide.scrollHeight <= slide.clientHeight) fits = size;
      else tooLarge = size;
    }
    setSize(fits);
  }

  let request = 0;
  // Resizing from inside the observer's own callback would be reported as an error.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(fit);
  });
  for (const element of [slide, ...slide.children]) observer.observe(element);
  fit();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}
