// Time in which nothing gets done: a lock in somebody's hands, and a member that waits.
import { lockLane } from '../layout/span.ts';
import type { Hold, Wait } from '../layout/stretches.ts';
import { wordsOf } from '../layout/words.ts';
import { BAD, CARD, type Box, type Part } from './drawing.ts';
import type { Spot } from './labels.ts';
import { icon, path, rounded } from './pen.ts';
import { around, RANK, type Piece, type Sheet } from './sheet.ts';

/** A box with words in it. Time passes for these whether or not their member moves. */
function boxed(shape: Hold | Wait, box: Box, part: Omit<Part, 'd'>, ink: string, sheet: Sheet): Piece {
  const { key, member } = shape;
  const [x, y] = [Math.max(box.left, sheet.left), (box.top + box.bottom) / 2];
  const opacity = Math.min(1, 3 * sheet.played(shape.from));
  const hasSign = shape.kind === 'wait' && box.right - x > 1.5 * sheet.em;
  const sign = hasSign ? [icon('hourglass', [x + 0.85 * sheet.em, y], 0.6 * sheet.bar, ink)] : [];
  const inside: Spot = {
    x: x + (hasSign ? 1.5 : 0.6) * sheet.em,
    y,
    anchor: 'start',
    limit: box.right - 2,
    slidesTo: box.right,
  };
  return {
    figure: {
      key,
      opacity,
      parts: [{ ...part, d: rounded(box, sheet.em) }, ...sign],
      target: { shape, box },
    },
    obstacles: [{ ...box, except: key }],
    label: {
      key,
      member: shape.kind === 'hold' ? lockLane(shape.lock) : member,
      opacity,
      colour: ink,
      rank: ink === BAD ? RANK.alarm : RANK.bar,
      texts: wordsOf(shape, sheet.cast),
      spots: box.bottom - box.top > sheet.type ? [inside] : [],
    },
  };
}

export function drawHold(shape: Hold, sheet: Sheet): Piece {
  const [y, half] = [sheet.y(lockLane(shape.lock)), sheet.bar / 2];
  const left = sheet.at(shape.from);
  const right = Math.max(left + 4, sheet.reach({ to: shape.to }, sheet.at));
  const box = { left, right, top: y - half, bottom: y + half };
  return shape.orphaned
    ? boxed(shape, box, { fill: 'var(--bad-well)', stroke: BAD, width: 1.5 }, BAD, sheet)
    : boxed(shape, box, { fill: sheet.colour(shape.member), stroke: CARD, width: 1 }, CARD, sheet);
}

/** A wait for a lock is a dashed box. One that a timeout can end is a dotted line. Either may be too short to draw. */
export function drawWait(shape: Wait, sheet: Sheet): Piece | undefined {
  const { em, bar } = sheet;
  const { key, member, inVain } = shape;
  const [y, colour] = [sheet.y(member), inVain ? BAD : sheet.colour(member)];
  const [left, right] = [sheet.end(shape.from), sheet.reach({ to: shape.to })];
  if (right - left < 0.5 * em) return undefined;
  const box = { left, right, top: y - bar / 2, bottom: y + bar / 2 };
  if (shape.lock !== null) {
    const fill = inVain ? 'var(--bad-well)' : CARD;
    return boxed(shape, box, { fill, stroke: colour, width: 1.5, dash: '4 3' }, colour, sheet);
  }

  const seen = Math.max(left, sheet.left);
  const line = path`M${left},${y}H${right}`;
  const parts = [
    { d: line, stroke: CARD, width: 3 },
    { d: line, stroke: colour, width: 2.5, dash: '0 6' },
  ];
  const texts = right - seen > 3 * em ? wordsOf(shape, sheet.cast) : [];
  const middle = (seen + right) / 2;
  return {
    figure: { key, parts, target: { shape, box } },
    obstacles: [{ left, right, top: y - 1, bottom: y + 1 }],
    label: {
      key,
      member,
      colour,
      texts,
      rank: RANK.letter,
      spots: around(sheet, middle, y + 0.4 * bar, [-1]),
    },
  };
}
