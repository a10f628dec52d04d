// Long values on small cards. Each is shown whole when its card is unfolded.
import type { Part } from '../../locale/sentence.ts';

/** The room that a text takes, in em, in the widest of the common fonts. */
export function widthOf(text: string): number {
  return Array.from(text).reduce((width, character) => width + (character > '\u2e7f' ? 1 : 0.62), 0);
}

export function abridge(part: Part, room: number): Part {
  const text = typeof part === 'string' ? part : part.text;
  if (widthOf(text) <= room) return part;
  let used = widthOf('…');
  const start = `${Array.from(text)
    .filter((character) => (used += widthOf(character)) <= room)
    .join('')}…`;
  return typeof part === 'string' ? start : { ...part, text: start };
}
