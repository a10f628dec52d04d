// The timeline as a picture that stands alone: the run up to some move, as wide as that takes.
import { titleOf } from '../../lesson/text.ts';
import { plain } from '../../locale/sentence.ts';
import { draw } from '../../player/timeline/drawing/draw.ts';
import { INK, MUTED, type Drawing } from '../../player/timeline/drawing/drawing.ts';
import { castOf, laneNames, type Wording } from '../../player/timeline/layout/cast.ts';
import { againstTime } from '../../player/timeline/layout/model-time.ts';
import { outlineOf, planOf } from '../../player/timeline/layout/plan.ts';
import { textWidth } from '../../player/timeline/layout/text-width.ts';
import type { Ui } from '../../player/content.ts';
import { lastMove, type Run, type RunInput } from '../../run/run.ts';
import { timingOf } from '../../run/timing.ts';
import { legendOf } from './legend.ts';

/** A session is one. */
export interface Sitter {
  run: Run;
  cursor: number;
  content: Wording & { ui: Ui };
  input?: RunInput;
  predicting?: boolean;
}

export interface Picture {
  width: number;
  height: number;
  language: string;
  title: string;
  headings: { text: string; size: number; y: number; colour: string }[];
  /** Where the drawing stands. */
  offset: [x: number, y: number];
  drawing: Drawing;
  /** It stands right under the drawing. */
  legend: Drawing;
}

const EM = 16;
const MARGIN = EM;
const HEADING = 5 * EM;
const LANE = 4.2 * EM;

interface Format {
  leastWidth: number;
  column: number;
  /** Leaves out the headings, for a page that has its own. */
  isBare?: boolean;
  /** Draws the run against model time. */
  isToScale?: boolean;
}

const FOR_A_SLIDE: Format = { leastWidth: 64 * EM, column: 3.5 * EM };
/** Closer together, so that the words can still be read in a column of prose. */
export const FOR_PROSE: Format = { leastWidth: 42 * EM, column: 2.2 * EM };

/** One such character would make the whole file unreadable as XML. */
const forXml = <T extends { text: string }>(line: T): T => ({
  ...line,
  text: line.text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '),
});

export function pictureOf(
  { run, cursor, content, input, predicting }: Sitter,
  { leastWidth, column, isBare, isToScale } = FOR_A_SLIDE,
): Picture {
  const cast = castOf(run, content);
  const { labels } = cast;
  const settings = Object.keys(input?.set ?? {}).map(
    (param) => `${labels.param(param)} = ${plain(labels.option(param, run.params[param] ?? null))}`,
  );
  const subtitle = [
    ...(run.scenarioId === undefined ? [] : [labels.scenario(run.scenarioId)]),
    ...settings,
    content.ui.position({ move: cursor, total: lastMove(run) }),
  ].join(' · ');
  const headings = [
    { text: titleOf({ lesson: run.lesson, text: content.text }), size: 1.5 * EM, y: 2.5 * EM, colour: INK },
    { text: subtitle, size: EM, y: 4.1 * EM, colour: MUTED },
  ].map(forXml);

  const past = { ...run, frames: run.frames.slice(0, cursor + 1) };
  const all = outlineOf(past);
  const shapes = { ...all, shapes: all.shapes.filter(({ kind }) => !predicting || kind !== 'belief') };
  const width = Math.max(
    leastWidth,
    Math.ceil(all.columns.at(-1)! * column),
    ...headings.map(({ text, size }) => Math.ceil(textWidth(text, size)) + 2 * EM),
  );
  const room = { width, height: 1.5 * EM + laneNames(cast).length * LANE, em: EM };
  const inColumns = planOf(past, cast, room, shapes);
  const plan = isToScale
    ? againstTime(inColumns, past, timingOf(run.model, past.frames).criticalPath.tasks)
    : inColumns;
  const drawing = draw(plan, { head: cursor });
  const legend = legendOf(drawing, plan);
  const top = isBare ? 0 : HEADING;

  return {
    width: drawing.width + 2 * MARGIN,
    height: Math.ceil(top + drawing.height + legend.height + MARGIN),
    language: content.language,
    title: headings[0]!.text,
    headings: isBare ? [] : headings,
    offset: [MARGIN, top],
    drawing: { ...drawing, labels: drawing.labels.map(forXml) },
    legend,
  };
}
