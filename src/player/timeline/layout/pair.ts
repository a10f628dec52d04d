// Two runs one over the other, with what they share in the same columns.
import { align } from '../../../run/align.ts';
import { moverOf } from '../../../run/frames.ts';
import type { Run } from '../../../run/run.ts';
import { columnAxis, columnWidths } from './axis.ts';
import { castOf, laneNames, type Wording } from './cast.ts';
import { columnsOf } from './columns.ts';
import { fitted, lanesOf, STRIP, THINNEST, type Room } from './lanes.ts';
import type { Plan } from './plan.ts';
import { lingers, shapesOf } from './shapes.ts';

/** One member's place in a column. */
export interface Spotlight {
  member: string;
  left: number;
  right: number;
}

export function pairOf(
  runs: [Run, Run],
  wording: Wording,
  room: Room,
): { plan: Plan; spotlight?: Spotlight }[] {
  const { columns: slots, difference } = align(...runs);
  const columns = columnsOf(runs, slots);
  const differing = difference?.moves.map((move, side) => {
    const frame = runs[side]!.frames[move ?? 0]!;
    const member = moverOf(frame);
    return member === undefined ? undefined : { member, column: columns[side]![move!]! };
  });
  const first = differing?.find((place) => place !== undefined);

  // Where not every lane fits, those nearest to the difference are shown.
  const fit = Math.floor((room.height / room.em - 2 * STRIP) / THINNEST);
  const smaller = Math.min(...runs.map(({ model }) => Object.keys(model.members).length));
  const most = Math.max(1, Math.floor(fit / 2), fit - smaller);
  const sides = runs.map((run, side) => {
    const cast = castOf(run, wording);
    const middle = cast.members.indexOf(first?.member ?? '');
    const from = Math.max(0, Math.min(middle - Math.floor(most / 2), cast.members.length - most));
    const members = cast.members.slice(from, from + most);
    return { ...shapesOf(run), run, columns: columns[side]!, cast: fitted({ ...cast, members }, fit / 2) };
  });

  const names = sides.flatMap(({ cast }) => laneNames(cast));
  const lane = (room.height - 2 * STRIP * room.em) / names.length;
  const lanes = sides.map(({ cast }) =>
    lanesOf({ ...room, height: STRIP * room.em + lane * laneNames(cast).length }, cast, names),
  );
  const widths = columnWidths(sides, lanes[0]!);
  const edge = (column: number) => widths.slice(0, column).reduce((sum, width) => sum + width, 0);

  return sides.map(({ run, columns, ...rest }, side) => {
    const { member, column = 0 } = differing?.[side] ?? first ?? {};
    const shown = member !== undefined && rest.cast.members.includes(member);
    return {
      plan: { ...rest, lanes: lanes[side]!, axis: columnAxis(run, columns, widths, lingers(rest.shapes)) },
      spotlight: shown ? { member, left: edge(column), right: edge(column + 1) } : undefined,
    };
  });
}
