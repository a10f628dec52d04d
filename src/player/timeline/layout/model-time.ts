// The same run against model time: who works when, and the chain of tasks that no team can beat.
import { scaleLinear } from 'd3-scale';
import { taskInHand } from '../../../model/board.ts';
import { moverOf } from '../../../run/frames.ts';
import type { Past } from '../../../run/observe.ts';
import { timingOf, type Timing } from '../../../run/timing.ts';
import { byMove, type Axis } from './axis.ts';
import type { Lanes } from './lanes.ts';
import type { Plan } from './plan.ts';
import { numbering, type Bar, type Shapes } from './shapes.ts';

/** The tasks that are `critical` are drawn solid, and all other work as an outline. */
export function againstTime(plan: Plan, past: Past, critical: string[]): Plan {
  const timing = timingOf(past.model, past.frames);
  const { lanes, cast } = plan;
  return { ...timedShapes(past, timing, critical, plan), lanes, cast, axis: timeAxis(past, timing, lanes) };
}

function timeAxis({ model, frames }: Past, { spans, total }: Timing, { left, right, em }: Lanes): Axis {
  const width = right - left;
  const x = scaleLinear([0, Math.max(total, 1)], [0.6 * em, width]);
  const latest = (counts: (move: number) => boolean) => {
    let time = 0;
    return spans.map(({ end }, move) => x((time = Math.max(time, counts(move) ? end : 0))));
  };
  const heads = latest(() => true);
  const reaches = new Map(
    Object.keys(model.members).map((member) => [
      member,
      byMove(latest((move) => moverOf(frames[move]!) === member)),
    ]),
  );
  return {
    width,
    moves: spans.map(({ start, end }, move) => ({
      start: x(start),
      end: x(end),
      at: x(end),
      head: heads[move]!,
    })),
    head: byMove(heads),
    reach: (member, move) => reaches.get(member)!(move),
    ticks: x
      .ticks(width / (6 * em))
      .filter(Number.isInteger)
      .map((time) => ({ text: String(time), at: x(time) })),
  };
}

/** Only work takes time, so bars are the stretches of work, and of the marks only results are kept. */
function timedShapes({ frames }: Past, { spans }: Timing, critical: string[], all: Shapes): Shapes {
  const bars: Bar[] = [];
  const keyOf = numbering();
  spans.forEach(({ start, end }, move) => {
    if (end === start) return;
    const { state, events } = frames[move]!;
    const member = moverOf(frames[move]!)!;
    const task = taskInHand(frames[move - 1]!.state.board, member) ?? taskInHand(state.board, member);
    const last = bars.findLast((bar) => bar.member === member);
    if (task !== undefined && last?.task === task && spans[last.to]!.end === start) last.to = move;
    else {
      const key = task === undefined ? keyOf('work', member) : keyOf('bar', task);
      const hollow = task === undefined || !critical.includes(task);
      const [work] = events.flatMap((event) => (event.type === 'worked' ? event.activity : []));
      bars.push({ kind: 'bar', key, member, task, work, attempt: 1, hollow, from: move, to: move });
    }
  });
  const results = all.shapes.filter(
    (shape) =>
      shape.kind === 'mark' && 'passed' in shape.event && !shape.ghostOf && shape.from < frames.length,
  );
  return { shapes: [...bars, ...results].sort((a, b) => a.from - b.from), turns: [], barriers: [] };
}
