// A single move: a dot with a few words, or a disc with a sign for a result or a mishap.
import type { IconName } from '../../parts/icons.ts';
import type { Mark } from '../layout/shapes.ts';
import { wordsOf } from '../layout/words.ts';
import { BAD, boxAround, CARD, GOOD, MUTED, type Part } from './drawing.ts';
import type { Spot } from './labels.ts';
import { disc, icon, path, type Point } from './pen.ts';
import { aloft, around, RANK, type Piece, type Sheet } from './sheet.ts';

type Sign = [icon: IconName, colour?: string];
const PASS: Sign = ['check', GOOD];
const FAIL: Sign = ['cross', BAD];
const FAULT: Sign = ['bolt', BAD];

const SIGNS: Partial<Record<Mark['event']['type'], Sign>> = {
  approved: PASS,
  preapproved: PASS,
  rejected: FAIL,
  refused: ['ban', BAD],
  duplicated: FAULT,
  wiped: FAULT,
  stopped: FAULT,
  restarted: ['reset'],
  escalated: ['up'],
  dropped: FAIL,
  locked: ['lock'],
  unlocked: ['unlock'],
  released: ['undo'],
  'timed-out': ['clock'],
  exited: ['door'],
};

export function signOf({ event, member, breaks }: Mark): Sign | undefined {
  if (breaks) return FAIL;
  if (event.type === 'spawned' && member === event.newcomer) return ['plus'];
  return 'passed' in event ? (event.passed ? PASS : FAIL) : SIGNS[event.type];
}

/** The member that a move reaches across to: the one that it starts, or takes a task from. */
function objectOf({ event, member, ghostOf }: Mark, { rows }: Sheet): string | undefined {
  const other = event.type === 'spawned' ? event.newcomer : event.type === 'released' ? event.owner : member;
  return other !== member && ghostOf === undefined && rows.includes(other) ? other : undefined;
}

function arrow([x, from]: Point, lane: number, colour: string, { bar }: Sheet): Part {
  const side = Math.sign(lane - from);
  const to = lane - side * (bar / 2 + 1);
  return {
    d: path`M${x},${from}V${to}m-3.5,${-4.5 * side}L${x},${to}l3.5,${-4.5 * side}`,
    stroke: colour,
    width: 1.5,
  };
}

export const ghostDot = (centre: Point, { em }: Sheet): Part => ({
  d: disc(centre, 0.38 * em),
  fill: CARD,
  stroke: MUTED,
  width: 1.3,
  dash: '2 3',
});

/** The small steps of a task are left to its bar, unless lanes are tall enough to name them. */
export function drawMark(shape: Mark, sheet: Sheet): Piece | undefined {
  const { em, bar, row } = sheet;
  const { key, member, from, next } = shape;
  const ghost = shape.ghostOf !== undefined;
  const sign = ghost ? undefined : signOf(shape);
  const small = shape.inTask && !sign && shape.event.type !== 'spawned';
  const isTall = !sheet.stacked && sheet.lane >= bar + 3 * row;
  if (small && !ghost && !isTall) return undefined;

  const [x, y] = [ghost ? sheet.end(from) + 0.6 * em : sheet.at(from), sheet.y(member)];
  const colour = ghost ? MUTED : (sign?.[1] ?? sheet.colour(member));
  const centre: Point = [x, small ? y - bar / 2 : y];
  const radius = sign ? Math.min(0.68 * em, bar / 2 + 1) : (small ? 0.26 : 0.38) * em;
  const other = objectOf(shape, sheet);
  const far = other === undefined ? y : sheet.y(other);
  const parts = [
    ...(far === y ? [] : [arrow(centre, far, colour, sheet)]),
    ghost ? ghostDot(centre, sheet) : { d: disc(centre, radius), fill: colour, stroke: CARD, width: 1.5 },
    ...(sign ? [icon(sign[0], centre, 1.25 * radius, CARD)] : []),
  ];
  const opacity = sheet.played(from);
  const limit = next === undefined || ghost ? sheet.right : sheet.start(next);
  const beside: Spot = { x: x + radius + 0.3 * em, y, anchor: 'start', limit };
  const spots = small ? around(sheet, x, y - radius, [-1]) : [beside, ...around(sheet, x, y)];

  return {
    figure: { key, parts, opacity, target: { shape, box: boxAround(...centre, Math.max(radius, 0.6 * em)) } },
    obstacles: [
      boxAround(...centre, radius, small ? 0.2 * em : Math.min(radius, bar / 2)),
      boxAround(x, (y + far) / 2, 1, Math.abs(far - y) / 2),
    ],
    label: {
      key,
      member,
      colour,
      opacity,
      rank: ghost
        ? RANK.ghost
        : colour === BAD
          ? RANK.alarm
          : small
            ? RANK.aside
            : RANK.mark - (sign ? 0.5 : 0),
      // Over a bar, a bare verb would only add to the crowd.
      texts: wordsOf(shape, sheet.cast).slice(0, small && !ghost ? 1 : undefined),
      spots: isTall ? [...spots, ...aloft(sheet, x, y)] : spots,
    },
  };
}
