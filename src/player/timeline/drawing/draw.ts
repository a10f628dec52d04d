// From shapes to a drawing. Nothing that happens after the playhead is drawn.
import type { Hop } from '../../../run/why.ts';
import type { Spotlight } from '../layout/pair.ts';
import type { Plan } from '../layout/plan.ts';
import { laneOf, type Letter, type Shape } from '../layout/shapes.ts';
import type { Span } from '../layout/span.ts';
import { drawLane, drawName, drawPlayhead, knobOf, labelAbsence } from './backdrop.ts';
import { boxAround, MUTED, type Drawing } from './drawing.ts';
import { place, type Request } from './labels.ts';
import { drawLetter } from './letters.ts';
import { drawMark, signOf } from './marks.ts';
import { drawBarrier, drawBreach, drawLoop, drawSpotlight } from './notes.ts';
import { RANK, sheetOf, type Piece, type Sheet, type Zoom } from './sheet.ts';
import { drawBar, drawBelief, drawTurnEnd } from './spans.ts';
import { drawTrail } from './trail.ts';
import { drawHold, drawWait } from './waits.ts';

export interface Viewpoint {
  /** How many moves have been played; between two while the playhead glides. */
  head: number;
  zoom?: Zoom;
  playhead?: boolean;
  trail?: Hop[];
  spotlight?: Spotlight;
  /** Goes in the strip over the lanes. */
  title?: Pick<Request, 'texts' | 'colour'>;
}

/** The most letters drawn for one mailbox. More would only lie on top of these. */
const MOST_LETTERS = 40;

export function draw(plan: Plan, { head, zoom, playhead, trail, spotlight, title }: Viewpoint): Drawing {
  const { lanes, axis, cast, barriers, broken, loop } = plan;
  const { width, height, type, left, top, row, rows } = lanes;
  const sheet = sheetOf(lanes, axis, cast, head, zoom ?? { k: 1, x: left });
  const members = new Set(cast.members);
  const last = axis.moves.length - 1;
  const isSeen = (span: Span) =>
    span.from < head + 1 &&
    sheet.start(span.from) < width &&
    (span.to > head || sheet.end(span.to) + 2 * lanes.em > left);
  const seen = plan.shapes.filter((shape) => rows.includes(laneOf(shape)) && isSeen(shape));
  const absences = plan.absences.filter(({ member, from }) => members.has(member) && from <= head);
  const all = <Kind extends Shape['kind']>(kind: Kind) =>
    seen.filter((shape): shape is Extract<Shape, { kind: Kind }> => shape.kind === kind);

  const turns = plan.turns.filter((turn) => members.has(turn.member) && isSeen(turn));
  const signed = all('mark')
    .filter(signOf)
    .map(({ from }) => from);
  const traced = trail && drawTrail(trail, signed, sheet);
  const under = [
    ...all('belief').map((belief) => drawBelief(belief, sheet)),
    ...(loop && loop.to <= head ? [drawLoop(loop, sheet)] : []),
  ];
  const over = [
    ...barriers.filter(({ at }) => at <= head).map((barrier) => drawBarrier(barrier, sheet)),
    ...(broken.length > 0 && head === last ? [drawBreach(broken, last, sheet)] : []),
    ...all('bar').map((bar) => drawBar(trail ? { ...bar, hollow: true } : bar, sheet)),
    ...all('hold').map((hold) => drawHold(hold, sheet)),
    ...all('wait').flatMap((wait) => drawWait(wait, sheet) ?? []),
    ...turns
      .filter(({ to, endMatters }) => endMatters && to < head + 1)
      .map((turn) => drawTurnEnd(turn, sheet)),
    ...drawLetters(
      all('letter').filter(({ origin }) => members.has(origin)),
      all('bar'),
      sheet,
    ),
    ...all('mark').flatMap((mark) => drawMark(mark, sheet) ?? []),
    ...(spotlight ? [drawSpotlight(spotlight, sheet)] : []),
    ...(traced?.stops ?? []),
  ];
  const pieces = [...under, ...over];
  const names = rows.map((id) => drawName(id, sheet));

  const strip = top - row / 2;
  const ticks = axis.ticks.map(({ text, at }): Request => ({
    key: `tick:${text}`,
    texts: [text],
    colour: MUTED,
    rank: RANK.aside,
    spots: [{ x: sheet.along(at), y: strip, anchor: 'middle' }],
  }));
  const titles = title
    ? place(
        [{ ...title, key: 'title', rank: 0, spots: [{ x: 0.6 * lanes.em, y: strip, anchor: 'start' }] }],
        [],
        { left: 0, top: 0, right: width, bottom: height },
        type,
      )
    : [];
  const labels = place(
    [
      ...pieces.flatMap(({ label, fallback }) => [label ?? [], fallback ?? []].flat()),
      ...absences.flatMap((absence) => labelAbsence(absence, sheet)),
      ...ticks,
    ],
    [
      ...pieces.flatMap(({ obstacles = [] }) => obstacles),
      ...[...names, ...titles].map(({ box }) => box),
      ...(playhead ? [knobOf(sheet)] : []),
      // Words on a lane would be taken for that member's.
      ...rows.map((id) => ({ ...boxAround(0, sheet.y(id), width, 0.5), except: id })),
    ],
    { left: left - 0.3 * lanes.em, top: 0, right: width - 2, bottom: height },
    type,
  );

  return {
    width,
    height,
    type,
    left: left - 0.3 * lanes.em,
    badges: names.map(({ badge }) => badge),
    figures: [
      ...under.map(({ figure }) => figure),
      ...rows.map((id) => drawLane(id, turns, absences, labels, sheet)),
      ...(traced ? [traced.line] : []),
      ...(playhead ? [drawPlayhead(labels, sheet)] : []),
      ...over.map(({ figure }) => figure),
    ],
    labels: [...titles, ...names.flatMap((name) => name.labels), ...labels, ...(traced?.numbers ?? [])],
  };
}

/** Letters that wait or arrive together lie on one spot, and the last of them speaks for all. */
function drawLetters(letters: Letter[], bars: Span[], sheet: Sheet): Piece[] {
  const piles = new Map<string, Letter[]>();
  for (const letter of letters) {
    const waits = letter.to > sheet.head;
    const spot = [
      letter.member,
      letter.ghostOf,
      waits ? sheet.y(letter.origin) > sheet.y(letter.member) : letter.to,
    ].join();
    if (!piles.get(spot)?.push(letter)) piles.set(spot, [letter]);
  }
  const pieces = new Map<Letter, Piece>();
  for (const pile of piles.values()) {
    for (const letter of pile.slice(-MOST_LETTERS)) {
      // A ghost comes just after its move, and so after a bar that ends there.
      const at = letter.from + (letter.ghostOf === undefined ? 0 : 0.5);
      const fromBar = bars.some(({ member, from, to }) => member === letter.origin && from <= at && at <= to);
      const piece = drawLetter(letter, sheet, { fromBar, waiting: pile.length });
      pieces.set(letter, letter === pile.at(-1) ? piece : { ...piece, label: undefined });
    }
  }
  return letters.flatMap((letter) => pieces.get(letter) ?? []);
}
