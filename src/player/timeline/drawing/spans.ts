// What stretches along a lane: the bar of a task, the band of a wrong belief, and the end of a turn.
import type { Bar } from '../layout/bars.ts';
import type { Belief, Turn } from '../layout/shapes.ts';
import { wordsOf } from '../layout/words.ts';
import { BAD, boxAround, CARD, INK, type Part } from './drawing.ts';
import type { Spot } from './labels.ts';
import { icon, path, rounded } from './pen.ts';
import { aloft, around, RANK, type Piece, type Sheet } from './sheet.ts';

export function drawBar(shape: Bar, sheet: Sheet): Piece {
  const { em, bar, row, head } = sheet;
  const { key, member, after, orphaned } = shape;
  const hollow = orphaned ? true : shape.hollow;
  const [y, colour] = [sheet.y(member), orphaned ? BAD : sheet.colour(member)];
  const left = (orphaned ? sheet.end : sheet.start)(shape.from) + 1.5;
  const right = Math.max(left + 2, sheet.reach(shape) - (shape.to <= head ? 1.5 : 0));
  const box = { left, right, top: y - bar / 2, bottom: y + bar / 2 };
  const ink = hollow ? colour : CARD;
  const ticked = shape.completed && right - left > 1.5 * em ? sheet.played(shape.to) : 0;

  const parts: Part[] = [
    {
      d: rounded(box, 0.4 * em),
      fill: hollow ? CARD : colour,
      stroke: hollow ? colour : CARD,
      width: 1,
      dash: orphaned ? '4 3' : undefined,
    },
    { ...icon('check', [right - 0.75 * em, y], 0.8 * em, ink), opacity: ticked },
  ];
  // A retry is tied to the hand-in that was sent back.
  if (after !== undefined)
    parts.push({ d: path`M${sheet.end(after)},${y}H${left - 2}`, stroke: colour, width: 1.5, dash: '4 4' });

  const seen = Math.max(left, sheet.left);
  const inside: Spot = {
    x: seen + 0.5 * em,
    y,
    anchor: 'start',
    colour: ink,
    limit: right - (ticked ? 1.3 : 0.3) * em,
    slidesTo: right,
  };
  // Until the bar has grown to hold it, the title goes ahead of it.
  const ahead: Spot[] =
    shape.to > head ? [{ x: Math.max(right, sheet.now) + 0.5 * em, y, anchor: 'start' }] : [];
  const beside = [-1, 1].flatMap((side): Spot[] => [
    { x: seen + 2, y: y + (side * (bar + row)) / 2, anchor: 'start', slidesTo: (seen + right) / 2 },
    { x: right, y: y + (side * (bar + row)) / 2, anchor: 'end' },
  ]);
  const behind: Spot = { x: right + 0.4 * em, y, anchor: 'start' };
  const opacity = Math.min(1, 3 * sheet.played(shape.from));
  const texts = right > sheet.left + em ? wordsOf(shape, sheet.cast) : [];
  const request = { key, member, colour, opacity, texts, rank: RANK.bar };
  return {
    figure: { key, parts, opacity, target: { shape, box } },
    obstacles: [
      { ...box, except: key },
      ...(after === undefined ? [] : [{ left: sheet.end(after), right: left, top: y - 1, bottom: y + 1 }]),
    ],
    label: { ...request, spots: bar > sheet.type ? [inside] : [] },
    fallback: { ...request, spots: [...ahead, ...beside, behind] },
  };
}

export function drawBelief(shape: Belief, sheet: Sheet): Piece {
  const { em, bar, row, lane, hasRowBelow } = sheet;
  const { key, member, from } = shape;
  const y = sheet.y(member);
  const left = from === 0 ? sheet.start(0) : sheet.at(from) - 0.5 * em;
  const right = Math.max(left + 2, sheet.reach(shape, sheet.at));
  const rim = Math.min(0.25 * em, (lane - bar) / 2);
  const box = { left, right, top: y - bar / 2 - rim, bottom: y + bar / 2 + (hasRowBelow ? row + 1 : rim) };
  const opacity = sheet.played(from);
  // In thin lanes a bar covers nearly all of a band, which then shows by its edge.
  const stroke = rim < 0.2 * em ? 'var(--stale)' : CARD;
  const parts = [
    { d: rounded(box, 0.5 * em), fill: 'var(--warn-well)', stroke, width: stroke === CARD ? 1 : 2 },
  ];

  const texts = wordsOf(shape, sheet.cast);
  const request = { key, member, opacity, colour: 'var(--warn)', rank: RANK.belief };
  const spots = [...(hasRowBelow ? [y + (bar + row) / 2] : []), y].map((line): Spot => ({
    x: (right - left < em ? right : Math.max(left, sheet.left)) + 0.5 * em,
    y: line,
    anchor: 'start',
    slidesTo: right + 0.5 * em,
  }));
  // Only a single word may stick out of a band that has ended.
  const limit = shape.to > sheet.head ? Infinity : right;
  return {
    figure: { key, opacity, parts, target: { shape, box } },
    obstacles: [
      { ...box, except: member },
      // Lesser words on the band's own line would seem to be part of the belief.
      ...(hasRowBelow ? [{ ...box, top: y + bar / 2 + row / 4, yieldsTo: RANK.waiting }] : []),
    ],
    label: { ...request, texts: texts.slice(0, -1), spots: spots.map((spot) => ({ ...spot, limit })) },
    fallback: { ...request, texts: texts.slice(-1), spots },
  };
}

/** A stroke across the lane. Each member's first one that has room says what it is. */
export function drawTurnEnd({ member, to }: Turn, sheet: Sheet): Piece {
  const [x, y] = [sheet.end(to), sheet.y(member)];
  const box = boxAround(x, y, 2, sheet.bar / 2 + 1);
  const d = path`M${x},${box.top}V${box.bottom}`;
  const opacity = sheet.played(to);
  const parts = [
    { d, stroke: CARD, width: 5 },
    { d, stroke: INK, width: 2 },
  ];
  return {
    figure: { key: `turn-end:${member}:${to}`, parts, opacity },
    obstacles: [{ ...box, top: y - 1, bottom: y + 1 }],
    label: {
      key: `turn-end:${member}`,
      member,
      opacity,
      colour: INK,
      rank: RANK.turn,
      texts: [sheet.cast.words.turnEnds],
      spots: [...around(sheet, x, y), ...aloft(sheet, x, y)],
    },
  };
}
