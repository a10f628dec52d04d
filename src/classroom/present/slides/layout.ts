// Which pieces of the player a slide has room and use for.
import type { Layout, Piece } from '../../../player/layout.ts';

const ALWAYS: Piece[] = ['scenario', 'params', 'playback', 'predictions', 'recap'];
const SCENE: Piece[] = ['team', 'board', 'files', 'checks'];

/**
 * The scene and the timeline take turns, since both at once would make the type too small. Until a tool is open, a teacher
 * who points at a card must not open one.
 */
export function slideLayout({ hasTool, timeline }: { hasTool: boolean; timeline: boolean }): Layout {
  const pieces = [...ALWAYS, ...(timeline ? ['timeline'] : SCENE), ...(hasTool ? ['what-if'] : [])];
  return { pieces, compact: false, guest: false, holds: true };
}
