// How a box is shared out between the members' names and their lanes.
import { laneNames, type Cast } from './cast.ts';
import { lockLane } from './span.ts';
import { textWidth } from './text-width.ts';

export interface Room {
  width: number;
  height: number;
  /** The inherited font size, which all else is in proportion to. */
  em: number;
}

const TALLEST_LANE = 6.5;
/** A name that needs more of the width is left to its badge. */
const NAME_SHARE = 0.24;

/** In em: the strip over a run's lanes, and the thinnest lane that a name fits in. */
export const STRIP = 1.5;
export const THINNEST = 1.1;

/** The cast without its locks, unless each has room for a lane among so many. */
export function fitted(cast: Cast, most: number): Cast {
  return cast.members.length + cast.locks.length <= most ? cast : { ...cast, locks: [] };
}

/** `names` are those that the plot must leave room for, where several timelines line up. */
export function lanesOf({ width, height, em }: Room, cast: Cast, names = laneNames(cast)) {
  const { members } = cast;
  const rows = [...members, ...cast.locks.map(lockLane)];
  const type = Math.max(0.86 * em, cast.smallestType);
  /** The height of a line of labels. */
  const row = 1.25 * type;
  const lane = Math.min((height - row - 0.3 * em) / rows.length, TALLEST_LANE * em);
  const top = row + (height - row - lane * rows.length) / 2;
  const bar = Math.min(1.5 * em, lane - 2);
  // In a narrow, tall box each name stands over its lane, and the plot has the whole width.
  const stacked = width < 34 * em && lane >= bar + 3 * row;
  const badge = Math.min(1.4 * em, lane - 1);
  const badgeWidth = Math.max(
    badge,
    ...members.map((member) => textWidth(cast.identity(member).letter, type) + 3),
  );
  const nameLeft = 0.6 * em + badgeWidth + 0.5 * em;
  const nameRoom = stacked ? width - nameLeft : NAME_SHARE * width;
  const longest = Math.max(0, ...names.map((name) => textWidth(name, type)).filter((own) => own <= nameRoom));
  const hasRowBelow = lane >= bar + row + 3;
  const centre = stacked
    ? (lane + row) / 2
    : Math.min(lane / 2, hasRowBelow ? Math.max(bar / 2 + 2, lane - bar / 2 - row - 0.3 * em) : lane);

  return {
    width,
    height,
    em,
    type,
    row,
    top,
    bottom: top + lane * rows.length,
    lane,
    bar,
    badge,
    badgeWidth,
    stacked,
    hasRowBelow,
    nameLeft,
    nameRoom,
    left: stacked ? 0.6 * em : nameLeft + longest + 0.5 * em,
    /** After this comes a margin, for mail that still waits at the end. */
    right: width - 2.2 * em,
    rows,
    y: (id: string) => Math.round(top + rows.indexOf(id) * lane + centre),
  };
}

export type Lanes = ReturnType<typeof lanesOf>;
