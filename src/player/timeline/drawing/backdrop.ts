// The names, the lanes and the playhead. Lines are drawn last, and break where words lie on them.
import type { Span } from '../layout/shapes.ts';
import { textWidth } from '../layout/text-width.ts';
import { boxAround, CARD, INK, type Box, type Figure, type Label } from './drawing.ts';
import type { Placed } from './labels.ts';
import { between, path, rounded } from './pen.ts';
import type { Sheet } from './sheet.ts';

export function drawName(member: string, sheet: Sheet): { badge: Figure; labels: Label[]; box: Box } {
  const { em, type, badge, badgeWidth, nameLeft, cast } = sheet;
  const { letter, colour } = cast.identity(member);
  const text = cast.labels.member(member);
  const y = sheet.y(member) - (sheet.stacked ? sheet.bar / 2 + sheet.row + badge / 2 : 0);
  const x = 0.6 * em + badgeWidth / 2;
  const box = boxAround(x, y, badgeWidth / 2, badge / 2);
  const width = textWidth(text, type);
  const name: Label = { key: `name:${member}`, text, x: nameLeft, y, anchor: 'start', colour: INK };
  // A name that stands in the plot hides the curves that pass behind it.
  const backing = sheet.stacked
    ? [{ d: rounded({ ...box, left: box.right, right: nameLeft + width }, 0), fill: CARD }]
    : [];
  return {
    badge: { key: member, parts: [{ d: rounded(box, 0.4 * em), fill: colour }, ...backing] },
    labels: [
      { key: `badge:${member}`, text: letter, x, y, anchor: 'middle', colour: CARD },
      ...(width <= sheet.nameRoom ? [name] : []),
    ],
    box: { ...box, right: width <= sheet.nameRoom ? nameLeft + width : box.right },
  };
}

/** A lane is thick while its member is in a turn, and takes in no mail. */
export function drawLane(member: string, turns: Span[], labels: Placed[], sheet: Sheet): Figure {
  const { em } = sheet;
  const y = sheet.y(member);
  const gaps = labels.flatMap(({ box }): [number, number][] =>
    box.top < y && y < box.bottom ? [[box.left - 0.3 * em, box.right + 0.2 * em]] : [],
  );
  const line = (from: number, to: number) =>
    between(from, to, gaps)
      .map(([left, right]) => path`M${left},${y}H${right}`)
      .join('');
  const busy = turns
    .filter((turn) => turn.member === member)
    .map((turn) => line(sheet.start(turn.from) + 0.4 * em, sheet.reach(turn) - 0.4 * em));
  return {
    key: `lane:${member}`,
    parts: [
      { d: line(sheet.left, sheet.width - 0.8 * em), stroke: 'var(--line)', width: 1.2 },
      { d: busy.join(''), stroke: sheet.colour(member), width: 0.36 * em, opacity: 0.3 },
    ],
  };
}

export const knobOf = ({ now, top, row, em }: Sheet): Box =>
  boxAround(now, top - row / 2, 0.62 * em, 0.42 * em);

export function drawPlayhead(labels: Placed[], sheet: Sheet): Figure {
  const { now, bottom } = sheet;
  const knob = knobOf(sheet);
  const gaps = labels.flatMap(({ box }): [number, number][] =>
    box.left - 2 < now && now < box.right ? [[box.top - 1, box.bottom + 1]] : [],
  );
  const line = between(knob.bottom, bottom, gaps).map(([from, to]) => path`M0,${from}V${to}`);
  return {
    key: 'playhead',
    parts: [
      { d: rounded(knob, sheet.em), fill: INK },
      // Its gaps come and go, but a transform can always be mixed, so a morph keeps it under its knob.
      { d: line.join(''), transform: path`translate(${now})`, stroke: INK, width: 1.5 },
    ],
  };
}
