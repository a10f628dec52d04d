// From moves to pixels along the lanes, before any zoom or pan.
import { moverOf } from '../../../run/frames.ts';
import type { Run } from '../../../run/run.ts';
import type { Cast } from './cast.ts';
import { isBareStart } from './columns.ts';
import type { Lanes } from './lanes.ts';
import { lerp } from './lerp.ts';
import { lingers, type Shape } from './shapes.ts';
import { textWidth } from './text-width.ts';
import { wordsOf } from './words.ts';

export interface Axis {
  width: number;
  /** By move: the stretch that it takes, where its mark stands, and where the playhead is after it. */
  moves: { start: number; end: number; at: number; head: number }[];
  /** Where the playhead is after some moves, or part of the way through one. */
  head: (move: number) => number;
  /** How far a member's unfinished work has come by then; without a member, how far time has. */
  reach: (member: string | undefined, move: number) => number;
  ticks: { text: string; at: number }[];
}

/** Goes evenly from each move's value to the next. */
export const byMove = (values: number[]) => (move: number) =>
  lerp(values[Math.floor(move)]!, values[Math.ceil(move)]!, move % 1);

/** The move whose playhead is nearest; of several, the last. */
export function moveAt({ moves }: Axis, x: number): number {
  const distance = (move: number) => Math.abs(moves[move]!.head - x);
  return moves.reduce((best, _, move) => (distance(move) <= distance(best) ? move : best), 0);
}

/** In em. A run that needs narrower columns than `least` to fit is given `roomy` ones, and pans. */
const COLUMN = { start: 0.6, least: 1.3, roomy: 2, widest: 8 };

/** The room after the last move, for what would last for ever. */
export const tailOf = (shapes: Shape[], { left, right, em }: Lanes): number =>
  lingers(shapes) ? Math.min(17 * em, 0.4 * (right - left)) : 0;

/** Columns `from` to `to` would hold a label if they were this wide together. */
interface Wish {
  from: number;
  to: number;
  width: number;
}

export interface Side {
  shapes: Shape[];
  columns: number[];
  cast: Cast;
}

function wishesOf(kind: 'bar' | 'mark', sides: Side[], { type, em }: Lanes, last: number): Wish[] {
  return sides.flatMap(({ shapes, columns, cast }) =>
    shapes.flatMap((shape) => {
      if (shape.kind !== kind || (shape.kind === 'mark' && shape.inTask)) return [];
      const words = wordsOf(shape, cast);
      const from = columns[shape.from]!;
      const to =
        shape.kind === 'mark' ? (columns[shape.next ?? -1] ?? last + 1) - 1 : (columns[shape.to] ?? last);
      const text = (shape.kind === 'mark' || shape.attempt > 1 ? words.at(-1) : words[0]) ?? '';
      const width = Math.min(textWidth(text, type), 16 * em) + (shape.kind === 'bar' ? 2.8 : 1.8) * em;
      return { from, to: Math.max(from, to), width };
    }),
  );
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Grants the cheapest wishes first, for as long as there is room. */
function grant(widths: number[], wishes: Wish[], room: number): void {
  const lack = ({ from, to, width }: Wish) => width - sum(widths.slice(from, to + 1));
  let spare = room - sum(widths);
  for (const wish of wishes.toSorted((a, b) => lack(a) - lack(b))) {
    const extra = lack(wish);
    if (extra <= 0 || extra > spare) continue;
    for (let column = wish.from; column <= wish.to; column++)
      widths[column]! += extra / (wish.to - wish.from + 1);
    spare -= extra;
  }
}

/** Columns widen where there are words to hold: the titles of bars first, then what the marks say. */
function fitColumns(sides: Side[], lanes: Lanes, room: number): number[] {
  const { em } = lanes;
  const last = Math.max(...sides.map(({ columns }) => columns.at(-1)!));
  const fits = (COLUMN.start + last * COLUMN.least) * em <= room;
  const widths = [COLUMN.start * em, ...Array<number>(last).fill((fits ? COLUMN.least : COLUMN.roomy) * em)];
  grant(widths, wishesOf('bar', sides, lanes, last), fits ? room : Infinity);
  if (!fits) return widths;
  grant(widths, wishesOf('mark', sides, lanes, last), room);
  const share = Math.min((room - sum(widths)) / last, COLUMN.widest * em);
  return widths.map((width, column) => (column === 0 ? width : width + share));
}

/** The width of each column, and then that of the tail. */
export function columnWidths(sides: Side[], lanes: Lanes): number[] {
  const tail = Math.max(...sides.map(({ shapes }) => tailOf(shapes, lanes)));
  return [...fitColumns(sides, lanes, lanes.right - lanes.left - tail), tail];
}

/** Within a column the playhead edges forward, so that each move has a place of its own. */
export function columnAxis({ frames }: Run, columns: number[], widths: number[], hasTail: boolean): Axis {
  const edges = [0];
  for (const width of widths) edges.push(edges.at(-1)! + width);

  const moves = columns.map((column, move) => {
    const [left, end] = [edges[column]!, edges[column + 1]!];
    let [first, last] = [move, move];
    while (columns[first - 1] === column) first--;
    while (columns[last + 1] === column) last++;
    const at = (left + end) / 2;
    // A turn that starts in the column in which the last one ended starts after it.
    const frame = frames[move]!;
    const late =
      isBareStart(frame) && frames.slice(first, move).some((other) => moverOf(other) === moverOf(frame));
    return {
      start: late ? end : left,
      end,
      at,
      head: at + ((end - at) * (move - first + 1)) / (last - first + 1),
    };
  });
  const [heads, width] = [moves.map((move) => move.head), edges.at(-1)!];
  const reach = byMove(hasTail ? heads.with(-1, width) : heads);
  return { width, moves, head: byMove(heads), reach: (_, move) => reach(move), ticks: [] };
}
