// What the figures of one drawing have in common, and what each of them hands back.
import type { Axis } from '../layout/axis.ts';
import type { Cast } from '../layout/cast.ts';
import type { Lanes } from '../layout/lanes.ts';
import type { Figure } from './drawing.ts';
import type { Obstacle, Request, Spot } from './labels.ts';

/** A point of the axis is drawn at `k * point + x`. */
export interface Zoom {
  k: number;
  x: number;
}

export function sheetOf(lanes: Lanes, axis: Axis, cast: Cast, head: number, { k, x }: Zoom) {
  const along = (point: number) => k * point + x;
  const edge = (name: 'start' | 'at' | 'end') => (move: number) => along(axis.moves[move]![name]);
  const [start, at, end] = [edge('start'), edge('at'), edge('end')];
  return {
    ...lanes,
    cast,
    head,
    along,
    start,
    at,
    end,
    now: along(axis.head(head)),
    colour: (member: string) => cast.identity(member).colour,
    /** From 0 to 1, as the playhead passes over a move. */
    played: (move: number) => Math.max(0, Math.min(1, head - move + 1)),
    /** Where a span ends, or how far it has come. */
    reach: ({ member, to }: { member?: string; to: number }, edge = end) =>
      Math.min(along(axis.reach(member, head)), to <= Math.ceil(head) ? edge(to) : Infinity),
  };
}

export type Sheet = ReturnType<typeof sheetOf>;

export interface Piece {
  figure: Figure;
  obstacles?: Obstacle[];
  label?: Request;
  /** Is tried if `label` finds no place. */
  fallback?: Request;
}

/** The order in which labels get their places. */
export const RANK = {
  note: 0,
  alarm: 1,
  bar: 2,
  belief: 3,
  ghost: 4,
  waiting: 5,
  mark: 6,
  turn: 7,
  letter: 8,
  aside: 9,
};

/** The spots over and under a point of a lane. */
export function around({ bar, row, em }: Sheet, x: number, y: number, sides = [-1, 1]): Spot[] {
  return sides.flatMap((side): Spot[] => {
    const line = y + (side * (bar + row)) / 2;
    return [
      { x, y: line, anchor: 'middle' },
      { x: x - 0.5 * em, y: line, anchor: 'start' },
      { x: x + 0.5 * em, y: line, anchor: 'end' },
      { x: x + 0.7 * em, y: line, anchor: 'start' },
      { x: x - 0.7 * em, y: line, anchor: 'end' },
    ];
  });
}

/** The spots over a point of a lane that are clear of the dots on a bar, and of a letter that waits there. */
export const aloft = (sheet: Sheet, x: number, y: number): Spot[] =>
  around(sheet, x, y - 0.7 * sheet.em, [-1]);
