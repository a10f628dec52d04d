// A picture has no tooltips, so a line under it says what its shapes mean. It names only those that are there.
import type { Messages } from '../../locale/compiled/timeline.js';
import {
  BAD,
  boxAround,
  CARD,
  GOOD,
  MUTED,
  type Drawing,
  type Part,
} from '../../player/timeline/drawing/drawing.ts';
import { signOf } from '../../player/timeline/drawing/marks.ts';
import { disc, envelope, icon, rounded, type Point } from '../../player/timeline/drawing/pen.ts';
import type { Plan } from '../../player/timeline/layout/plan.ts';
import type { Shape } from '../../player/timeline/layout/shapes.ts';
import { textWidth } from '../../player/timeline/layout/text-width.ts';

type Entry = keyof Messages['legend'];

/** In pixels: the margin, the room for a sample, the space before the next entry, and the height of a line. */
const [MARGIN, SAMPLE, SPACE, LINE] = [6, 32, 22, 30];

const band = (centre: Point, height: number, radius: number) =>
  rounded(boxAround(...centre, 12, height / 2), radius);

const SAMPLES: Record<Entry, (centre: Point) => Part[]> = {
  task: (centre) => [{ d: band(centre, 14, 4), fill: MUTED }],
  turn: (centre) => [{ d: band(centre, 6, 3), fill: MUTED, opacity: 0.3 }],
  letter: (centre) => envelope(centre, 18, MUTED, 1),
  belief: (centre) => [{ d: band(centre, 16, 5), fill: 'var(--warn-well)' }],
  hold: (centre) => [{ d: band(centre, 14, 7), fill: MUTED }, icon('lock', centre, 10, CARD)],
  wait: (centre) => [{ d: band(centre, 14, 7), stroke: MUTED, width: 1.5, dash: '4 3' }],
  pass: (centre) => [{ d: disc(centre, 8), fill: GOOD }, icon('check', centre, 10, CARD)],
  fail: (centre) => [{ d: disc(centre, 8), fill: BAD }, icon('cross', centre, 10, CARD)],
  move: (centre) => [{ d: disc(centre, 5), fill: MUTED }],
};

function entryOf(shape: Shape): Entry | undefined {
  if (shape.kind === 'bar') return 'task';
  if (shape.kind === 'wait' && shape.lock === null) return undefined;
  if (shape.kind !== 'mark') return shape.kind;
  const colour = signOf(shape)?.[1];
  return colour === GOOD ? 'pass' : colour === BAD ? 'fail' : 'move';
}

export function legendOf({ figures, width, type }: Drawing, { turns, cast }: Plan): Drawing {
  const words = cast.words.legend;
  const drawn = new Set(figures.flatMap(({ target }) => (target && entryOf(target.shape)) ?? []));
  if (turns.length > 0) drawn.add('turn');

  const legend: Drawing = { width, height: 0, type, left: 0, badges: [], figures: [], labels: [] };
  let x = Infinity;
  for (const key of (Object.keys(SAMPLES) as Entry[]).filter((entry) => drawn.has(entry))) {
    const length = SAMPLE + textWidth(words[key], type);
    if (x + length > width) [x, legend.height] = [MARGIN, legend.height + LINE];
    const y = legend.height - LINE / 3;
    legend.badges.push({ key, parts: SAMPLES[key]([x + SAMPLE / 2, y]) });
    legend.labels.push({ key, text: words[key], x: x + SAMPLE, y, anchor: 'start', colour: MUTED });
    x += length + SPACE;
  }
  return legend;
}
