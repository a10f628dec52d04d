// The timeline as a picture that stands alone: the run up to the current move, as wide as that takes.
import { scaleLinear } from 'd3-scale';
import { plain } from '../../locale/sentence.ts';
import type { Session } from '../../player/session.svelte.ts';
import { geometryOf, type Geometry } from '../../player/timeline/geometry.ts';
import { lastMove } from '../../run/run.ts';
import { drawLanes, QUEUED, STALE } from './lanes.ts';
import { EM, fit, FONT, shape, text, widthOf, type Type } from './pen.ts';

const MARGIN = 1.5 * EM;
const HEADING = 5.5 * EM;
const FOOTING = 4.5 * EM;
const LANE = 5 * EM;
const BADGE = 1.7 * EM;
const LONGEST_NAME = 14 * EM;
const LEAST_PLOT = 54 * EM;
const MOVE = 1.25 * EM;
/** Room after the last move, for mail that still waits and for a label that starts there. */
const OVERHANG = 3 * EM;

const TITLE: Type = { size: 1.5, bold: true };
const PLAIN: Type = { size: 1 };
const SMALL: Type = { size: 0.85 };
const MUTED = 'var(--muted)';

interface Picture {
  svg: SVGElement;
  width: number;
  height: number;
}

export function drawTimeline(session: Session): Picture {
  const { run, cursor, labels, content } = session;
  const members = Object.keys(run.model.members);
  const names = Math.min(LONGEST_NAME, Math.max(...members.map((id) => widthOf(labels.member(id), PLAIN))));
  const left = MARGIN + BADGE + names + 2 * EM;
  const plot = { width: Math.max(LEAST_PLOT, cursor * MOVE), height: members.length * LANE };
  const geometry = geometryOf({ ...plot, em: EM, members, total: cursor, head: cursor });
  const width = Math.ceil(left + plot.width + OVERHANG);
  const height = HEADING + plot.height + FOOTING;
  const title = content.text.title ?? content.lesson.title;
  const at = (x: number, y: number, children: SVGElement[]) =>
    shape('g', { transform: `translate(${x} ${y})` }, ...children);

  const svg = shape(
    'svg',
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      lang: content.language,
      fill: 'none',
      'font-family': FONT,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    shape('title', {}, title),
    shape('rect', { width, height, fill: 'var(--card)' }),
    at(MARGIN, MARGIN, [
      text(fit(title, TITLE, width - 2 * MARGIN), TITLE, { y: 1.1 * EM, fill: 'var(--ink)' }),
      text(fit(subtitleOf(session), PLAIN, width - 2 * MARGIN), PLAIN, { y: 2.7 * EM, fill: MUTED }),
    ]),
    ...members.map((member) => at(MARGIN, HEADING + geometry.y(member), laneName(session, member))),
    at(left, HEADING, drawLanes(session, geometry, { right: plot.width + OVERHANG, height: plot.height })),
    at(left, HEADING + plot.height + EM, moveNumbers(geometry, cursor)),
    at(left, height - MARGIN, legend(session)),
  );
  return { svg, width, height };
}

function subtitleOf({ run, input, cursor, labels, ui }: Session): string {
  const settings = Object.keys(input.set ?? {}).map(
    (param) => `${labels.param(param)} = ${plain([labels.option(param, run.params[param] ?? null)])}`,
  );
  const scenario = run.scenarioId === undefined ? [] : [labels.scenario(run.scenarioId)];
  return [...scenario, ...settings, ui.position({ move: cursor, total: lastMove(run) })].join(' · ');
}

function laneName({ identity, labels }: Session, member: string): SVGElement[] {
  const { letter, colour } = identity(member);
  return [
    shape('rect', { y: -BADGE / 2, width: BADGE, height: BADGE, rx: 6, fill: colour }),
    text(
      letter,
      { ...SMALL, bold: true },
      { x: BADGE / 2, y: 5, 'text-anchor': 'middle', fill: 'var(--card)' },
    ),
    text(fit(labels.member(member), PLAIN, LONGEST_NAME), PLAIN, {
      x: BADGE + 8,
      y: 5.5,
      fill: 'var(--ink)',
    }),
  ];
}

function moveNumbers({ x }: Geometry, moves: number): SVGElement[] {
  const ticks = scaleLinear([0, moves], [0, 1]).ticks(Math.max(10, moves / 10));
  return ticks
    .filter(Number.isInteger)
    .map((move) => text(String(move), SMALL, { x: x(move), 'text-anchor': 'middle', fill: MUTED }));
}

function legend({ ui, run }: Session): SVGElement[] {
  const stroke = 'M0,-5h22';
  const keys = [
    { words: ui.legendBoundary, look: { d: 'M20,-12v14', stroke: MUTED, 'stroke-width': 2 } },
    { words: ui.legendQueued, look: { d: stroke, stroke: MUTED, ...QUEUED } },
    ...(Object.keys(run.model.truth).length > 0
      ? [{ words: ui.legendStale, look: { d: stroke, ...STALE } }]
      : []),
  ];
  let left = 0;
  return keys.map(({ words, look }) => {
    const key = shape(
      'g',
      { transform: `translate(${left})` },
      shape('path', look),
      text(words, SMALL, { x: 30, fill: MUTED }),
    );
    left += widthOf(words, SMALL) + 3.5 * EM;
    return key;
  });
}
