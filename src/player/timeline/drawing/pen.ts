// The paths that figures are made of. Each always has the same commands, so that one can morph into another.
import { ICONS, type IconName } from '../../parts/icons.ts';
import { boxAround, CARD, type Box, type Part } from './drawing.ts';

export type Point = [x: number, y: number];

/** Path data, with its numbers to a tenth of a pixel. */
export const path = (commands: TemplateStringsArray, ...numbers: number[]): string =>
  numbers.reduce((d, number, at) => `${d}${Math.round(number * 10) / 10}${commands[at + 1]!}`, commands[0]!);

export function rounded({ left, top, right, bottom }: Box, radius: number): string {
  const r = Math.max(0, Math.min(radius, (right - left) / 2, (bottom - top) / 2));
  const arc = path`A${r},${r} 0 0 1 `;
  return [
    path`M${left + r},${top}H${right - r}`,
    path`${right},${top + r}V${bottom - r}`,
    path`${right - r},${bottom}H${left + r}`,
    path`${left},${bottom - r}V${top + r}`,
    path`${left + r},${top}Z`,
  ].join(arc);
}

export const disc = ([x, y]: Point, radius: number): string => rounded(boxAround(x, y, radius), radius);

const GRID = 16;

export function icon(name: IconName, [x, y]: Point, size: number, stroke: string): Part {
  const transform = `${path`translate(${x - size / 2} ${y - size / 2})`} scale(${(size / GRID).toFixed(2)})`;
  return { d: `M0,0${ICONS[name]}`, transform, stroke, width: 2.2 };
}

/** `open` runs from 0 to 1, as the letter is read and takes its sender's colour. */
export function envelope([x, y]: Point, size: number, colour: string, open: number): Part[] {
  const box = boxAround(x, y, size / 2, size * 0.35);
  const { left, right, top } = box;
  const flap = path`M${left + 1},${top + 1}L${x},${y + size * 0.08}L${right - 1},${top + 1}`;

  const read = (opacity: number): Part[] => [
    {
      d: rounded(boxAround(x, y, size / 2 + 1, size * 0.35 + 1), 3),
      fill: colour,
      stroke: CARD,
      width: 1.2,
      opacity,
    },
    { d: flap, stroke: CARD, width: 1.4, opacity },
  ];
  if (open === 1) return read(1);
  return [
    { d: rounded(box, 2) + flap, fill: CARD, stroke: colour, width: 1.4 },
    ...(open > 0 ? read(open) : []),
  ];
}

/** What is left of a stretch once the gaps are taken out of it. */
export function between(from: number, to: number, gaps: [number, number][]): [number, number][] {
  const pieces: [number, number][] = [];
  for (const [start, end] of gaps.toSorted(([a], [b]) => a - b)) {
    if (start > from && from < to) pieces.push([from, Math.min(start, to)]);
    from = Math.max(from, end);
  }
  return from < to ? [...pieces, [from, to]] : pieces;
}
