// The timeline's two animations. Both are decided while deriving, so that a jump is drawn only once.
import { easeCubicInOut, easeSinOut } from 'd3-ease';
import { untrack } from 'svelte';
import { prefersStillness } from '../parts/motion.ts';
import type { Session } from '../session.svelte.ts';
import type { Drawing } from './drawing/drawing.ts';
import { lerp } from './layout/lerp.ts';

/** In milliseconds. */
const GLIDE = { least: 450, perMove: 150, most: 1100 };
const MORPH = 700;

/** Goes from 0 to 1 whenever there is a new motion, and is 1 while there is none. */
function progressOf(motion: () => { duration: number } | undefined): () => number {
  let progress = $derived(motion() ? 0 : 1);
  $effect(() => {
    const duration = motion()?.duration;
    if (!duration) return;
    const start = performance.now();
    let request = requestAnimationFrame(function tick() {
      const share = Math.min(1, (performance.now() - start) / duration);
      progress = share;
      if (share < 1) request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  });
  return () => progress;
}

/** Where the playhead is, in moves. It glides over a step forward, unless the last glide is still going on. */
export function playhead(session: Session): () => number {
  let last = { head: session.cursor, resting: true };
  const glide = $derived.by(() => {
    const { cursor } = session;
    return untrack(() => {
      const { stepped, since, speed } = session;
      if (!stepped || !last.resting || last.head === cursor || prefersStillness()) return undefined;
      const from = last.head > since && last.head < cursor ? last.head : since;
      const duration = Math.min(GLIDE.least + GLIDE.perMove * (cursor - from), GLIDE.most) / speed;
      return { duration, at: (t: number) => lerp(from, cursor, t) };
    });
  });
  const progress = progressOf(() => glide);
  const head = $derived.by(() => {
    const resting = !glide || progress() === 1;
    last = { head: resting ? session.cursor : glide.at(easeSinOut(progress())), resting };
    return last.head;
  });
  return () => head;
}

/** The drawing, which morphs out of the one before whenever `subject` changes. */
export function morphing(drawing: () => Drawing, subject: () => unknown): () => Drawing {
  let shown: Drawing | undefined;
  const change = $derived.by(() => {
    subject();
    return shown && !prefersStillness() ? { duration: MORPH, from: shown } : undefined;
  });
  const progress = progressOf(() => change);

  // Until its code has come, or if it never does, the old drawing stands for as long as the morph would take.
  let morph = $state.raw<(from: Drawing, to: Drawing, t: number) => Drawing>((from) => from);
  $effect(() => {
    if (change)
      import('./drawing/morph.ts').then(
        (module) => (morph = module.morph),
        () => {},
      );
  });

  const current = $derived.by(() => {
    shown = change && progress() < 1 ? morph(change.from, drawing(), easeCubicInOut(progress())) : drawing();
    return shown;
  });
  return () => current;
}
