// A run laid out in a box, ready to be drawn at any move.
import type { Run } from '../../../run/run.ts';
import { columnAxis, columnWidths, type Axis } from './axis.ts';
import type { Cast } from './cast.ts';
import { columnsOf } from './columns.ts';
import { fitted, lanesOf, STRIP, THINNEST, type Lanes, type Room } from './lanes.ts';
import { lingers, shapesOf, type Shapes } from './shapes.ts';

export interface Plan extends Shapes {
  lanes: Lanes;
  axis: Axis;
  cast: Cast;
}

/** What a plan needs that is the same in any box. */
export const outlineOf = (run: Run) => ({ ...shapesOf(run), columns: columnsOf([run])[0]! });

export function planOf(run: Run, whole: Cast, room: Room, { columns, ...shapes } = outlineOf(run)): Plan {
  const cast = fitted(whole, (room.height / room.em - STRIP) / THINNEST);
  const lanes = lanesOf(room, cast);
  const widths = columnWidths([{ shapes: shapes.shapes, columns, cast }], lanes);
  return { ...shapes, lanes, cast, axis: columnAxis(run, columns, widths, lingers(shapes.shapes)) };
}
