// A timeline's shapes as SVG paths: one for each layer and colour, however many shapes it holds.
import { ICONS } from '../parts/icons.ts';
import { circle, rectangle, type Point } from '../parts/paths.ts';
import type { Placed } from './geometry.ts';

/** The layers that words may cover. */
export const LINES = ['belief', 'loop', 'route', 'queue'] as const;
/** From the bottom up. */
const LAYERS = [...LINES, 'solid', 'backing', 'icon'] as const;
type Layer = (typeof LAYERS)[number];

export interface Figure {
  layer: Layer;
  /** Icons are drawn on their own grid, so their layer is scaled as a whole. */
  scale: number;
  /** Path data by colour. */
  paths: Map<string, string>;
}

const GRID = 16;
/** The radius of the ring around a mark, on the icons' grid. */
const RING = 10.8;
/** Larger than the mail icon, since it has no ring to fit in. */
const ENVELOPE = 'm0.5 2.7h15v10.6h-15zm0 0.6l7.5 5.6 7.5-5.6';

export function figuresOf(
  { bars, beliefs, loops, waits, marks }: Placed,
  em: number,
  colourOf: (member: string) => string,
): Figure[] {
  const scale = (0.8 * em) / GRID;
  const figures = LAYERS.map((layer): Figure => ({
    layer,
    scale: layer === 'icon' ? scale : 1,
    paths: new Map(),
  }));

  function draw(layer: Layer, colour: string, shape: string): void {
    const { paths } = figures[LAYERS.indexOf(layer)]!;
    paths.set(colour, (paths.get(colour) ?? '') + shape);
  }

  const onGrid = (centre: Point, offset = 0) =>
    centre.map((pixels) => Math.round((pixels / scale - offset) * 10) / 10) as Point;

  // Icons in one path cannot hide each other, so only the last one at any point is drawn.
  const icons = new Map<string, { colour: string; backing: string; strokes: string }>();

  function stamp(colour: string, centre: Point, strokes: string, ringed = true): void {
    icons.set(centre.join(), {
      colour,
      backing: ringed ? circle(centre, RING * scale) : rectangle(centre, em, em),
      strokes: `M${onGrid(centre, GRID / 2).join()}${strokes}${ringed ? circle(onGrid(centre), RING) : ''}`,
    });
  }

  for (const { left, width, top } of beliefs)
    draw('belief', 'var(--stale)', `M${left},${top + Math.round(0.42 * em)}h${width}`);

  for (const { span, left, width, top } of loops)
    draw('loop', colourOf(span.member), `M${left},${top}v${0.7 * em}h${width}V${top}`);

  // A task is a thick stretch of its lane, with a square end for as long as it goes on.
  for (const { span, left, width, top, ended } of bars) {
    const cap = (x: number) => circle([x, top], 0.275 * em);
    const body = rectangle([left + width / 2, top], width, 0.55 * em);
    draw('solid', colourOf(span.member), cap(left) + body + (ended ? cap(left + width) : ''));
  }

  for (const { wait, flight, queue, delivery, envelope } of waits) {
    const colour = colourOf(wait.sender);
    const centre: Point = [envelope.left, envelope.top];
    draw('route', colour, (flight ?? '') + (delivery ?? ''));
    draw('queue', colour, queue);
    if (envelope.fate === 'lost') stamp('var(--bad)', centre, ICONS.cross);
    else stamp(colour, centre, ENVELOPE, false);
  }

  for (const { mark, left, top } of marks) {
    const colour = mark.tone ? `var(--${mark.tone})` : colourOf(mark.member);
    const centre: Point = [left, top];
    if (mark.icon === 'boundary') draw('solid', colour, rectangle(centre, 2, 1.15 * em));
    else if (mark.icon === 'dot') draw('solid', colour, circle(centre, 0.33 * em));
    else stamp(colour, centre, ICONS[mark.icon]);
  }

  for (const { colour, backing, strokes } of icons.values()) {
    draw('backing', 'var(--card)', backing);
    draw('icon', colour, strokes);
  }
  return figures;
}
