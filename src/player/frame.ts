// How a player arranges itself in the room that it has. All lengths are in em.
import type { Layout } from './layout.ts';

const SIDE_BY_SIDE = 60;
const PHONE = 32;
/** The least height in which the scene is whole, and that of a timeline of few and of many lanes. */
const SCENE = 28;
const TIMELINE = { few: 13, many: 15.4 };
const FEW_LANES = 4;

export interface Arrangement {
  /** The guide lies under the stage, and not beside it. */
  stacked: boolean;
  phone: boolean;
  hasScene: boolean;
  /** What the player asks for, where its host gives it no height. */
  height: number;
  /** Its parts. `guide` counts only where it lies under the stage. */
  stage: number;
  guide: number;
  timeline: number;
}

export function arrangementOf({ pieces, compact }: Layout, width: number, lanes: number): Arrangement {
  const has = (...names: string[]) => names.some((name) => pieces.includes(name));
  const phone = width < PHONE;
  // Small type has a floor, so in a compact player it takes more of an em.
  const world = compact ? 18 : 16;
  const scene = (has('team') ? 14 : 0) + (has('board', 'files', 'checks') ? world : 0);
  const timeline = has('timeline') ? TIMELINE[lanes > FEW_LANES ? 'many' : 'few'] : 0;
  const stage = phone ? Math.max(scene, timeline) : scene + timeline;
  const stacked = width < SIDE_BY_SIDE || stage === 0;
  const head = (has('title') ? 2.5 : 0) + (has('scenario', 'params') ? 3 : 0);
  const guide = (phone ? 9.4 : 7.5) + (has('playback') ? 5 : 0);
  const height = stacked ? head + stage + guide : Math.max(stage + 3, head + 30);
  return { stacked, phone, hasScene: scene > 0, height, stage, guide, timeline };
}

/** Whether a stage of this height holds the timeline under the scene. If not, it is a tap away. */
export function holdsBoth({ timeline, phone }: Arrangement, height: number): boolean {
  return !phone && height >= SCENE + timeline;
}
