// The inside of the picture: what the player's timeline draws, with the same geometry.
import { firstLoop } from '../../run/loop.ts';
import type { Session } from '../../player/session.svelte.ts';
import { figuresOf, type Figure } from '../../player/timeline/figures.ts';
import type { Geometry, Placed } from '../../player/timeline/geometry.ts';
import { barTitle, beliefNote } from '../../player/timeline/titles.ts';
import { tracksOf } from '../../player/timeline/tracks.ts';
import { EM, fit, shape, text, type Type } from './pen.ts';

export const STALE = { stroke: 'var(--stale)', 'stroke-width': 2 };
export const QUEUED = { 'stroke-dasharray': '2 3', 'stroke-linecap': 'butt', 'stroke-width': 2 };
const LABEL: Type = { size: 0.85, bold: true };
const NOTE: Type = { size: 0.8 };

interface Room {
  /** Where a label must end. */
  right: number;
  height: number;
}

export function drawLanes(session: Session, geometry: Geometry, room: Room): SVGElement[] {
  const colour = (member: string) => session.identity(member).colour;
  const placed = placeAll(session, geometry);
  const end = geometry.x(Math.max(session.cursor, 1));

  const titles = placed.bars.map(({ span, left, top }) => ({
    left,
    top: top - 0.8 * EM,
    fill: colour(span.member),
    words: barTitle(span, session),
  }));
  const notes = placed.beliefs.map(({ span, left, top }) => ({
    left,
    top: top + 1.5 * EM,
    fill: 'var(--warn)',
    words: beliefNote(span, session),
  }));

  return [
    ...loopBand(session, geometry, room),
    ...geometry.members.map((member) =>
      shape('path', { d: `M0,${geometry.y(member)}H${end}`, stroke: 'var(--line)' }),
    ),
    ...placed.barriers.flatMap(({ batch, left }) => [
      shape('path', { d: `M${left - 1.5},0v${room.height}m3,0V0`, stroke: 'var(--good)' }),
      text(session.ui.barrier({ batch }), LABEL, {
        x: left - 6,
        y: 0,
        'text-anchor': 'end',
        fill: 'var(--good)',
      }),
    ]),
    ...figuresOf(placed, EM, colour).flatMap(drawFigure),
    ...writeAlong(titles, LABEL, room),
    ...writeAlong(notes, NOTE, room),
  ];
}

/** The player thins out crowded mail to stay quick. A picture is drawn once, and keeps it all. */
function placeAll({ run, predicting }: Session, geometry: Geometry): Placed {
  const tracks = tracksOf(run);
  const none = { bars: [], beliefs: [], marks: [], loops: [], barriers: [] };
  const waits = tracks.waits.flatMap((wait) => geometry.place({ ...none, waits: [wait] }).waits);
  return { ...geometry.place(predicting ? { ...tracks, beliefs: [] } : tracks), waits };
}

function drawFigure({ layer, scale, paths }: Figure): SVGElement[] {
  return [...paths].map(([colour, d]) => {
    const line = { stroke: colour, 'stroke-width': 1.6 };
    const looks: Record<Figure['layer'], Record<string, string | number>> = {
      belief: STALE,
      loop: { ...line, 'stroke-dasharray': 4 },
      route: line,
      queue: { ...line, ...QUEUED },
      solid: { fill: colour },
      icon: line,
      backing: { fill: colour },
    };
    return shape('path', { d, transform: `scale(${scale})`, ...looks[layer] });
  });
}

interface Label {
  left: number;
  top: number;
  fill: string;
  words: string;
}

/** A label may run on until the next in its lane. Those that start together share the room. */
function writeAlong(labels: Label[], type: Type, { right }: Room): SVGElement[] {
  return labels.flatMap((label) => {
    const lane = labels.filter(({ top }) => top === label.top);
    const together = lane.filter(({ left }) => left === label.left);
    if (together[0] !== label) return [];
    const limit = Math.min(right, ...lane.map(({ left }) => left).filter((left) => left > label.left));
    const words = fit(together.map(({ words }) => words).join(' · '), type, limit - label.left - 0.3 * EM);
    return text(words, type, { x: label.left, y: label.top, fill: label.fill });
  });
}

function loopBand({ run, cursor, ui }: Session, { x }: Geometry, { height }: Room): SVGElement[] {
  const loop = run.outcome === 'running' ? firstLoop(run.model, run.frames) : undefined;
  if (!loop || loop.to > cursor) return [];
  const [left, right] = [x(loop.from + 0.5), x(loop.to + 0.4)];
  const words = `↺ ${ui.loop({ from: loop.from + 1, to: loop.to })}`;
  return [
    shape('rect', {
      x: left,
      width: right - left,
      height,
      rx: 6,
      fill: 'var(--bad-well)',
      stroke: 'var(--bad)',
      'stroke-dasharray': '4 4',
    }),
    text(words, LABEL, { x: right, y: -6, 'text-anchor': 'end', fill: 'var(--bad)' }),
  ];
}
