// The names, the lanes and the playhead. Lines are drawn last, and break where words lie on them.
import { lockLane, type Span } from '../layout/span.ts';
import type { Absence } from '../layout/stretches.ts';
import { textWidth } from '../layout/text-width.ts';
import { boxAround, CARD, INK, MUTED, type Box, type Figure, type Label } from './drawing.ts';
import type { Placed, Request } from './labels.ts';
import { between, icon, path, rounded } from './pen.ts';
import { RANK, type Sheet } from './sheet.ts';

/** A member has its letter on a badge, and a lock has a padlock. */
export function drawName(id: string, sheet: Sheet): { badge: Figure; labels: Label[]; box: Box } {
  const { em, type, badge, badgeWidth, nameLeft, cast } = sheet;
  const lock = cast.locks.find((each) => lockLane(each) === id);
  const { letter, colour } = cast.identity(id);
  const text = lock === undefined ? cast.labels.member(id) : cast.labels.lock(lock);
  const y = sheet.y(id) - (sheet.stacked ? sheet.bar / 2 + sheet.row + badge / 2 : 0);
  const x = 0.6 * em + badgeWidth / 2;
  const box = boxAround(x, y, badgeWidth / 2, badge / 2);
  const width = textWidth(text, type);
  const name: Label = { key: `name:${id}`, text, x: nameLeft, y, anchor: 'start', colour: INK };
  // A name that stands in the plot hides the curves that pass behind it.
  const backing = sheet.stacked
    ? [{ d: rounded({ ...box, left: box.right, right: nameLeft + width }, 0), fill: CARD }]
    : [];
  const initial: Label = { key: `badge:${id}`, text: letter, x, y, anchor: 'middle', colour: CARD };
  const padlock = lock === undefined ? [] : [icon('lock', [x, y], 0.75 * badge, CARD)];
  return {
    badge: { key: id, parts: [{ d: rounded(box, 0.4 * em), fill: colour }, ...padlock, ...backing] },
    labels: [...(lock === undefined ? [initial] : []), ...(width <= sheet.nameRoom ? [name] : [])],
    box: { ...box, right: width <= sheet.nameRoom ? nameLeft + width : box.right },
  };
}

/** An absence that has not ended yet goes on to the edge. */
function extentOf({ from, to }: Absence, sheet: Sheet): [number, number] {
  const left = from === 0 ? sheet.left : Math.max(sheet.left, sheet.at(from));
  return [left, to <= sheet.head ? sheet.at(to) : sheet.width - 0.8 * sheet.em];
}

/** A member that has yet to arrive has no mark to say so. */
export function labelAbsence(absence: Absence, sheet: Sheet): Request | [] {
  const { member, life } = absence;
  if (life !== 'absent') return [];
  const [left, limit] = extentOf(absence, sheet);
  return {
    key: `absent:${member}`,
    member,
    texts: [sheet.cast.words.absent],
    colour: MUTED,
    rank: RANK.aside,
    spots: [{ x: left + 1.2 * sheet.em, y: sheet.y(member), anchor: 'start', limit, slidesTo: limit }],
  };
}

/** A lane is thick while its member is in a turn, and takes in no mail. It is broken while the member is not alive. */
export function drawLane(
  member: string,
  turns: Span[],
  absences: Absence[],
  labels: Placed[],
  sheet: Sheet,
): Figure {
  const { em } = sheet;
  const y = sheet.y(member);
  const gaps = labels.flatMap(({ box }): [number, number][] =>
    box.top < y && y < box.bottom ? [[box.left - 0.3 * em, box.right + 0.2 * em]] : [],
  );
  const away = absences.filter((absence) => absence.member === member).map((each) => extentOf(each, sheet));
  const line = (from: number, to: number, more: typeof gaps = []) =>
    between(from, to, [...gaps, ...more])
      .map(([left, right]) => path`M${left},${y}H${right}`)
      .join('');
  const busy = turns
    .filter((turn) => turn.member === member)
    .map((turn) => line(sheet.start(turn.from) + 0.4 * em, sheet.reach(turn) - 0.4 * em));
  return {
    key: `lane:${member}`,
    parts: [
      { d: line(sheet.left, sheet.width - 0.8 * em, away), stroke: 'var(--line)', width: 1.2 },
      { d: away.map(([from, to]) => line(from, to)).join(''), stroke: 'var(--faint)', width: 1, dash: '2 9' },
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
