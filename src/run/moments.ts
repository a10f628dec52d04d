// Names for the places in a run. A place is `start`, `end`, a beat or a step's id; `name:2` is two moves later.
import { unknownName } from '../model/input-error.ts';
import { momentOf } from './frames.ts';
import { lastMove, type Run } from './run.ts';

const namesByRun = new WeakMap<Run, Map<string | undefined, number>>();

/** Where a name is used twice, a beat comes before a step, an earlier one before a later, and `end` last. */
function moveNamed(run: Run, name: string): number | undefined {
  if (!namesByRun.has(run)) {
    const names: [name: string | undefined, move: number][] = [
      ...run.beats.map(({ beat, at }): [string, number] => [beat.id, at]),
      ...run.frames.map((frame, move): [string | undefined, number] => [momentOf(run.model, frame), move]),
      ['start', 0],
      ['end', lastMove(run)],
    ];
    namesByRun.set(run, new Map(names.reverse()));
  }
  return namesByRun.get(run)!.get(name);
}

/** For a beat or a step that this run passes over, the beat that comes before it. */
function nearestEarlier(run: Run, name: string): number | undefined {
  const index = run.story.findIndex((beat) => beat.id === name || beat.play?.includes(name));
  if (index < 0) return undefined;
  return run.beats.findLast(({ beat }) => run.story.indexOf(beat) <= index)?.at ?? 0;
}

/** The move that a place names, or that a plain number counts to. Undefined if the run has no such place. */
export function findMove(run: Run, place: string): number | undefined {
  const [, name = '', offset = '0'] = /^([^:]+)(?::(\d+))?$/.exec(place) ?? [];
  const move = /^\d+$/.test(name) ? Number(name) : (moveNamed(run, name) ?? nearestEarlier(run, name));
  return move === undefined ? undefined : Math.min(move + Number(offset), lastMove(run));
}

/** The move at which a run's scenario opens. */
export function openingOf(run: Run): number {
  return findMove(run, run.scenario.opens ?? 'start') ?? 0;
}

export function requireMove(run: Run, place: string): number {
  const move = findMove(run, place);
  if (move !== undefined) return move;
  const steps = run.frames.flatMap((frame) => momentOf(run.model, frame) ?? []);
  throw unknownName('moment', place, [
    ...new Set(['start', ...run.story.map(({ id }) => id), ...steps, 'end']),
  ]);
}

/** Names a move by the last beat before it, so that the name outlives a change of params. */
export function placeOf(run: Run, move: number): string {
  const latest = run.beats.findLast(({ at }) => at <= move);
  const [name, at] = latest ? [latest.beat.id, latest.at] : ['start', 0];
  const place = move === at ? name : move === lastMove(run) ? 'end' : `${name}:${move - at}`;
  // A lesson may use a name twice, or call a beat `end`. A number is never mistaken.
  return findMove(run, place) === move ? place : String(move);
}

/** Where Next and Back stop: at each beat, before each decision, and at every move after the story. */
export function stopsOf(run: Run): number[] {
  const storyEnd = run.beats.at(-1)?.at ?? 0;
  const beats = new Set(run.beats.map(({ at }) => at));
  return [...run.frames.keys()].filter(
    (move) =>
      move === 0 || move > storyEnd || beats.has(move) || run.frames[move + 1]?.step?.kind === 'choose',
  );
}
