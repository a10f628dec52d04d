// The few causes that account for a failure, in the order in which they happened. docs/search.md describes the method.
import { holds } from '../../model/evaluate.ts';
import { eventsOf } from '../../model/events.ts';
import { named } from '../../model/mentions.ts';
import { memberView, worldView } from '../../model/view.ts';
import { subjectsOf } from '../decisive.ts';
import { lastChange, moverOf, type Played } from '../frames.ts';
import { Absences } from './absences.ts';
import { actAt, isAmiss, mishapsAt, WEIGHT, type Cause, type Grounds } from './cause.ts';
import { failureOf, findingsOf, type Failure, type Focus } from './failure.ts';
import { origins, type Case } from './origins.ts';
import { sortFaults } from './what-if.ts';

/** With the failure itself, that makes eight sentences. */
const MOST_CAUSES = 7;

/** Gives nothing for a run in which nothing is wrong. */
export function accountOf(played: Played, focus?: Focus): { failure: Failure; causes: Cause[] } | undefined {
  const failure = failureOf(played, focus);
  if (!failure) return undefined;
  const { needed, idle } = sortFaults(played, failure);
  const run = { model: played.model, frames: played.frames, failure, idle };
  // A scripted fault that keeps striking is told once.
  const faults = needed.filter((move, index) => {
    const { step } = run.frames[move]!;
    return !step || needed.findIndex((other) => run.frames[other]!.step?.id === step.id) === index;
  });
  const all = [...causesOf(run), ...faults.flatMap((move) => mishapsAt(run, move))];
  return {
    failure,
    causes: chosen(all.filter(({ kind, move }) => kind !== 'mishap' || !idle.includes(move))),
  };
}

function causesOf(run: Case): Cause[] {
  const { failure, frames } = run;
  const end = frames.length - 1;
  const absences = new Absences(run);
  switch (failure.kind) {
    case 'rule': {
      const { tests, view } = failure.grounds;
      const subjects = tests.flatMap((test) => subjectsOf(test, view));
      return [...origins(run, subjects, end, [end]), ...actAt(run, end, WEIGHT.link)];
    }
    case 'goal':
    case 'check': {
      const { tests, view } = failure.grounds;
      return undoing(run, failure.grounds) ?? tests.flatMap((test) => absences.test(test, view, end));
    }
    case 'stall': {
      const causes = [
        ...failure.waiters.flatMap((member) => absences.lock(member)),
        ...failure.tasks.slice(0, 1).flatMap((task) => absences.task(task)),
      ];
      // Where names are computed, no script shows which step was meant to go on. It may be the last that was refused.
      const refused = frames.findLastIndex(({ events }) => eventsOf(events, 'refused').length > 0);
      const isTold = causes.some(({ kind }) => kind !== 'act') || causes.some(isAmiss);
      return isTold || refused < 0 ? causes : [...causes, ...absences.refusal(refused)];
    }
    case 'loop':
      return roundOf(run, failure);
    case 'loss':
      return failure.moves.flatMap((move) => [...mishapsAt(run, move), ...waitsAfter(run, move)]);
  }
}

/** If a move made the tests come out right and a later one undid that, those two are the story. */
function undoing(run: Case, { tests, view }: Grounds): Cause[] | undefined {
  const { model, frames } = run;
  const changeBefore = (move: number) =>
    lastChange(frames, move, (state) => findingsOf(tests, worldView(model, state)));
  const undone = changeBefore(frames.length - 1);
  const done = undone > 0 ? changeBefore(undone - 1) : 0;
  const then = worldView(model, frames[done]!.state);
  if (done === 0 || tests.every((test) => holds(test, then) === holds(test, view))) return undefined;
  const subjects = tests.flatMap((test) => subjectsOf(test, view));
  return [...origins(run, subjects, undone, [undone]), ...actAt(run, done, WEIGHT.link)];
}

/** Each step of the round once. Boundaries and private work are told only where there is room. */
function roundOf(run: Case, { from, to }: Failure & { kind: 'loop' }): Cause[] {
  const round = [...run.frames.keys()].slice(from + 1, to + 1);
  const steps = round.filter((move) => run.frames[move]!.step);
  const placeOf = (move: number) => {
    const frame = run.frames[move]!;
    return JSON.stringify([frame.entry, run.frames[move - 1]!.state.members[moverOf(frame)!]!.position]);
  };
  const firsts = new Map(
    (steps.length > 0 ? steps : round).toReversed().map((move) => [placeOf(move), move]),
  );
  return [...firsts.values()].flatMap((move) => {
    const isPrivate = eventsOf(run.frames[move]!.events, 'noted', 'forgot', 'worked', 'read').length > 0;
    return actAt(run, move, isPrivate ? WEIGHT.source : WEIGHT.link);
  });
}

/** The turns that never started, and that wait for what the message of this move carried. */
function waitsAfter({ model, frames }: Case, move: number): Cause[] {
  const end = frames.length - 1;
  return eventsOf(frames[move]!.events, 'dropped', 'misaddressed').flatMap(({ to: member, message }) =>
    (Object.hasOwn(model.members, member) ? model.members[member]!.turns : []).flatMap(
      ({ when }, turn): Cause[] => {
        const received = named('fact', when).find((name) => Object.hasOwn(message.facts, name));
        const hasStarted = frames.some(({ events }) =>
          eventsOf(events, 'boundary').some((event) => event.member === member && event.turn === turn),
        );
        if (received === undefined || hasStarted) return [];
        const grounds = { tests: [{ received }], view: memberView(model, frames[end]!.state, member) };
        return [{ kind: 'waits', grounds, move: end, member, weight: WEIGHT.link }];
      },
    ),
  );
}

/** A move is told once, then a stop or a skip that followed on it, and at the end who waits. */
function rankOf(cause: Cause): number {
  if (cause.kind === 'waits' || cause.kind === 'lock') return 2;
  return cause.kind === 'skipped' || (cause.kind === 'mishap' && cause.event.type === 'stopped') ? 1 : 0;
}

function chosen(all: Cause[]): Cause[] {
  const kept = new Map<string, Cause>();
  for (const cause of all.toSorted((a, b) => b.weight - a.weight)) {
    const place = `${cause.move}:${rankOf(cause)}:${cause.member}`;
    if (kept.size < MOST_CAUSES && !kept.has(place)) kept.set(place, cause);
  }
  return [...kept.values()].sort(
    (a, b) => a.move - b.move || rankOf(a) - rankOf(b) || all.indexOf(a) - all.indexOf(b),
  );
}
