// A letter flies to its reader's lane, waits beside it, and drops in when the reader opens the mailbox.
import { lerp } from '../layout/lerp.ts';
import type { Letter } from '../layout/shapes.ts';
import { wordsOf } from '../layout/words.ts';
import { BAD, boxAround, CARD, MUTED, type Box, type Part } from './drawing.ts';
import type { Request, Spot } from './labels.ts';
import { ghostDot } from './marks.ts';
import { disc, envelope, icon, path, type Point } from './pen.ts';
import { around, RANK, type Piece, type Sheet } from './sheet.ts';

const mix = (a: Point, b: Point, t: number): Point => [lerp(a[0], b[0], t), lerp(a[1], b[1], t)];

/** A curve round a corner, drawn as far as `t`, and the point that it has come to. */
function bend(from: Point, corner: Point, to: Point, t: number): { d: string; knee: Point; tip: Point } {
  const control = mix(from, corner, t);
  const tip = mix(control, mix(corner, to, t), t);
  const knee = mix(mix(from, control, 0.5), mix(control, tip, 0.5), 0.5);
  return { knee, d: path`M${from[0]},${from[1]}Q${control[0]},${control[1]} ${tip[0]},${tip[1]}`, tip };
}

const spanning = ([x0, y0]: Point, [x1, y1]: Point): Box => ({
  left: Math.min(x0, x1) - 1,
  right: Math.max(x0, x1) + 1,
  top: Math.min(y0, y1) - 1,
  bottom: Math.max(y0, y1) + 1,
});

/** Who else is on a letter's lanes. */
export interface Company {
  /** Whether a bar lies where it is sent. */
  fromBar: boolean;
  /** How many letters wait on its side of the mailbox. */
  waiting: number;
}

/** In em. A letter that an idle member reads sooner than this has no wait to show, and its curve goes straight in. */
const SHORTEST_WAIT = 4.5;

function journeyOf(shape: Letter, sheet: Sheet, fromBar: boolean) {
  const { em, bar, lane } = sheet;
  const { member, from, to, fate } = shape;
  const ghost = shape.ghostOf !== undefined;
  const lost = !ghost && (fate === 'dropped' || fate === 'misaddressed');
  const [home, y] = [sheet.y(shape.origin), sheet.y(member)];
  const side = home > y ? 1 : -1;
  const track = y + side * Math.min(bar / 2 + 0.5 * em, lane / 2);
  const flown = sheet.played(from);
  // A letter that is lost as it is sent must be seen to fly first.
  const ended = to === from ? Math.floor(flown) : sheet.played(to);

  const sent: Point = [
    ghost ? sheet.end(from) + 0.6 * em : sheet.at(from),
    home - (fromBar ? (side * bar) / 2 : 0),
  ];
  const goal = ended > 0 ? Math.max(ghost ? sheet.start(to) : sheet.at(to), sent[0] + em) : Infinity;
  const landing: Point = [Math.min(sent[0] + 1.4 * em, (sent[0] + goal) / 2), track];
  const waitsAt = Math.max(landing[0], Math.min(sheet.now + (ghost ? 0 : 0.9 * em), lost ? goal : goal - em));
  const arriving = ended > 0 && !lost;

  if (arriving && !shape.heldUp && home !== y && goal - sent[0] < SHORTEST_WAIT * em) {
    const tip = mix([Math.min(sent[0] + 1.4 * em, goal), track], [goal, y], ended);
    const flight = bend(sent, [sent[0], tip[1]], tip, 1);
    return { side, lost, flown, ended, sent, flight, queue: [tip, tip] as const, drop: '', tip };
  }
  const flight = bend(sent, [sent[0], track], landing, flown);
  const front = mix(landing, [waitsAt, track], Math.max(0, 4 * flown - 3));
  const drop = arriving ? bend(front, [goal, track], [goal, y], ended) : undefined;
  const tip: Point = drop?.tip ?? [flight.tip[0] + front[0] - landing[0], flight.tip[1]];
  return {
    side,
    lost,
    flown,
    ended,
    sent,
    flight,
    queue: [landing, front] as const,
    drop: drop?.d ?? '',
    tip,
  };
}

export function drawLetter(shape: Letter, sheet: Sheet, { fromBar, waiting }: Company): Piece {
  const { em, row, cast } = sheet;
  const { key, member, origin, sender, fate } = shape;
  const { side, lost, flown, ended, sent, flight, queue, drop, tip } = journeyOf(shape, sheet, fromBar);
  const ghost = shape.ghostOf !== undefined;
  const gone = lost && ended === 1;
  const colour = ghost ? MUTED : sheet.colour(sender);
  const size = Math.min(1.25 * em, sheet.bar);
  const [[queueStart, track], [queueEnd]] = queue;

  const line = { stroke: colour, width: 1.5, dash: ghost ? '3 4' : undefined };
  // A copy, or a letter that a fault sends on, has no sending of its own.
  const dot = origin === sender ? (fromBar ? 0.26 : 0.36) * em : 0;
  const parts: Part[] = [
    { ...line, d: flight.d + drop },
    {
      ...line,
      d: queueEnd > queueStart ? path`M${queueStart},${track}H${queueEnd}` : '',
      dash: line.dash ?? '0.5 4',
    },

    ghost ? ghostDot(sent, sheet) : { d: disc(sent, dot), fill: colour, stroke: CARD, width: 1.5 },
  ];
  if (gone) parts.push({ d: disc(tip, size / 2), fill: BAD }, icon('cross', tip, 0.65 * size, CARD));
  else if (!ghost) parts.push(...envelope(tip, size, colour, fate === 'delivered' ? ended ** 2 : 0));

  const [x, y] = ghost ? sent : tip;
  const beside: Spot = { x: x + size / 2 + 0.35 * em, y, anchor: 'start' };
  const offLane = around(sheet, x, y, ghost ? [-1, 1] : [-side, side]);
  function words(): Pick<Request, 'rank' | 'texts' | 'spots'> {
    if (ghost) return { rank: RANK.ghost, texts: wordsOf(shape, cast), spots: [beside, ...offLane] };
    if (fate && ended === 1) {
      return fate === 'delivered'
        ? { rank: RANK.letter, texts: wordsOf(shape, cast), spots: offLane }
        : { rank: RANK.alarm, texts: [cast.words.fate[fate]], spots: [beside, ...offLane] };
    }
    const texts =
      flown === 1 && ended === 0
        ? [cast.words[cast.hasQueue(member) ? 'queued' : 'waiting']({ count: waiting })]
        : [];
    const atEdge = [-side, side].map((up): Spot => ({
      x: Math.min(x + 2 * em, sheet.width - 2),
      y: y + up * row,
      anchor: 'end',
    }));
    return { rank: RANK.waiting, texts, spots: [beside, ...atEdge] };
  }

  return {
    figure: {
      key,
      parts,
      opacity: Math.min(1, 4 * flown),
      target: { shape, box: boxAround(x, y, 0.6 * size, 0.48 * size) },
    },
    obstacles: [
      boxAround(x, y, size / 2, 0.4 * size),
      boxAround(...sent, 0.3 * em, (fromBar ? 0.2 : 0.3) * em),
      spanning(sent, flight.knee),
      spanning(flight.knee, flight.tip),
      spanning(...queue),
      spanning(queue[1], tip),
    ],
    label: { key, member: ghost ? origin : member, colour: gone ? BAD : colour, opacity: flown, ...words() },
  };
}
