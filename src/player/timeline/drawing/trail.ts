// Where a value came from: its hops, joined, and numbered in the order in which they happened.
import { linkHorizontal } from 'd3-shape';
import type { Hop } from '../../../run/why.ts';
import { boxAround, CARD, INK, type Label } from './drawing.ts';
import { disc, type Point } from './pen.ts';
import type { Piece, Sheet } from './sheet.ts';

const link = linkHorizontal();

/** A number stands before a move in `signed`, and leaves the sign of its result in view. */
export function drawTrail(hops: Hop[], signed: number[], sheet: Sheet) {
  const { em, bar, type } = sheet;
  const radius = Math.max(0.6 * type, Math.min(0.72 * em, bar / 2));
  const pointOf = ({ move, member }: Hop): Point | undefined => {
    if (member === undefined || move > sheet.head) return undefined;
    const shift = move === 0 ? radius / 2 : signed.includes(move) ? -2 * radius : 0;
    return [sheet.at(move) + shift, sheet.y(member)];
  };
  const stops = hops.flatMap((hop, index) => {
    const point = pointOf(hop);
    return point ? { hop, point, key: `hop:${index}`, text: String(index + 1) } : [];
  });
  const links = stops.map(({ hop, point: source }) => {
    const target = hop.next && pointOf(hop.next);
    return target ? link({ source, target }) : '';
  });

  // Of hops that would cover each other, the first is shown.
  const shown: typeof stops = [];
  for (const stop of stops) {
    const [x, y] = stop.point;
    const isCovered = () =>
      shown.some(({ point }) => point[1] === y && Math.abs(x - point[0]) < 1.8 * radius);
    if (x >= sheet.left && x <= sheet.width - radius && !isCovered()) shown.push(stop);
  }
  return {
    line: { key: 'trail', parts: [{ d: links.join(''), stroke: INK, width: 0.5 * em, opacity: 0.25 }] },
    stops: shown.map(({ key, point }): Piece => ({
      figure: { key, parts: [{ d: disc(point, radius), fill: INK, stroke: CARD, width: 1.5 }] },
      obstacles: [boxAround(...point, radius)],
    })),
    numbers: shown.map(({ key, text, point: [x, y] }): Label => ({
      key,
      text,
      x,
      y,
      anchor: 'middle',
      colour: CARD,
    })),
  };
}
