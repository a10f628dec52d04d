// What is drawn across the lanes: the end of a batch, a broken rule, a loop, a difference.
import type { Spotlight } from '../layout/pair.ts';
import type { Shapes } from '../layout/shapes.ts';
import { BAD, boxAround, GOOD, INK } from './drawing.ts';
import type { Request } from './labels.ts';
import { path, rounded } from './pen.ts';
import { RANK, type Piece, type Sheet } from './sheet.ts';

/** Words in the strip over the lanes, as near to a stretch as they can be. */
function heading(
  sheet: Sheet,
  key: string,
  texts: string[],
  colour: string,
  left: number,
  right = left,
): Request {
  const y = sheet.top - sheet.row / 2;
  return {
    key,
    texts,
    colour,
    rank: RANK.note,
    spots: [
      { x: (left + right) / 2, y, anchor: 'middle' },
      { x: right - 0.8 * sheet.em, y, anchor: 'end' },
      { x: Math.max(left, sheet.left), y, anchor: 'start', slidesTo: right + sheet.em },
    ],
  };
}

export function drawBarrier({ batch, at }: Shapes['barriers'][number], sheet: Sheet): Piece {
  const { top, bottom, cast } = sheet;
  const [key, x] = [`barrier:${batch}`, sheet.end(at)];
  const d = path`M${x - 1.5},${top}V${bottom}m3,0V${top}`;
  return {
    figure: { key, parts: [{ d, stroke: GOOD, width: 1 }] },
    obstacles: [{ left: x - 2, right: x + 2, top, bottom }],
    label: heading(sheet, key, [cast.words.barrier({ batch })], GOOD, x),
  };
}

export function drawBreach(rules: string[], at: number, sheet: Sheet): Piece {
  const { top, bottom, cast } = sheet;
  const x = sheet.end(at) + 3;
  const texts = [
    cast.words.broken({ rules: cast.labels.list(rules.map(cast.labels.rule)) }),
    cast.words.act.broke,
  ];
  return {
    figure: { key: 'breach', parts: [{ d: path`M${x},${top}V${bottom}`, stroke: BAD, width: 2.5 }] },
    obstacles: [{ left: x - 2, right: x + 2, top, bottom }],
    label: heading(sheet, 'breach', texts, BAD, x - 0.5 * sheet.em),
  };
}

export function drawLoop({ from, to }: NonNullable<Shapes['loop']>, sheet: Sheet): Piece {
  const { top, bottom, cast } = sheet;
  const [left, right] = [sheet.start(from + 1), sheet.end(to)];
  const d = rounded({ left, right, top, bottom }, 0.5 * sheet.em);
  const texts = [cast.words.loop({ from: from + 1, to }), cast.words.repeats];
  return {
    figure: { key: 'loop', parts: [{ d, stroke: BAD, width: 1.2, dash: '5 4' }] },
    obstacles: [left, right].map((x) => ({ left: x - 1, right: x + 1, top, bottom })),
    label: heading(sheet, 'loop', right > sheet.left ? texts : [], BAD, left, right),
  };
}

export function drawSpotlight({ member, ...stretch }: Spotlight, sheet: Sheet): Piece {
  const [left, right] = [sheet.along(stretch.left), sheet.along(stretch.right)];
  const box = boxAround(
    (left + right) / 2,
    sheet.y(member),
    Math.min((right - left) / 2, 1.2 * sheet.em),
    sheet.bar / 2 + 2,
  );
  return {
    figure: { key: 'spotlight', parts: [{ d: rounded(box, 0.5 * sheet.em), stroke: INK, width: 2 }] },
    obstacles: [{ ...box, top: box.top + 2, bottom: box.bottom - 2 }],
    label: heading(sheet, 'spotlight', [sheet.cast.words.difference], INK, left, right),
  };
}
