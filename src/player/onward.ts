// Where a learner can go from the end of a run, with the best way on first.
import { kindOf } from '../lesson/challenge-kind.ts';
import { mainPathOf, type PathStop } from '../lesson/main-path.ts';
import { setUp } from '../lesson/setup.ts';
import type { ChallengeKind, Way } from '../lesson/types.ts';
import type { Session } from './session.svelte.ts';

export type Onward =
  | { kind: 'other-way'; way: Way; at: number }
  | { kind: 'scenario'; id: string }
  | { kind: ChallengeKind; id: string };

/** The index of the stop that is open, or -1. */
export function placeOnPath({ run, input }: Session, path: PathStop[]): number {
  return path.findIndex((stop) =>
    typeof stop === 'object'
      ? stop.challenge === input.challenge
      : !input.challenge && stop === run.scenarioId,
  );
}

/** The ways of this run's choices that it does not take. One that leaves the main path strays. */
export function otherWaysOf({ forks, run }: Session, path: PathStop[]) {
  return forks.flatMap(({ options, taken, at }) =>
    options
      .filter((way) => way !== taken)
      .map((way) => {
        const { scenario = run.scenarioId } = way;
        return { way, at, scenario, strays: scenario !== run.scenarioId && !path.includes(scenario) };
      }),
  );
}

export function onwardFrom(session: Session): Onward[] {
  const { run, journey, solved } = session;
  const { lesson, scenarioId } = run;
  const { challenges = {} } = lesson;

  const path = mainPathOf(lesson);
  const otherWays = otherWaysOf(session, path)
    .filter(({ scenario, way }) => !journey.hasPlayed(scenario, way.set))
    .map((other) => ({ kind: 'other-way' as const, ...other }));

  // What lies ahead comes before what was passed over.
  const here = placeOnPath(session, path);
  const stops = [...path.slice(here + 1), ...path.slice(0, Math.max(here, 0))].flatMap(
    (stop): Exclude<Onward, { kind: 'other-way' }> | [] => {
      if (stop === undefined) return [];
      if (typeof stop === 'string') {
        const isOffered = otherWays.some(({ way }) => way.scenario === stop);
        return session.shows('scenario') && !journey.hasPlayed(stop) && !isOffered
          ? { kind: 'scenario', id: stop }
          : [];
      }
      const id = stop.challenge;
      const isOpen = session.shows('what-if') && !solved.includes(id);
      return isOpen ? { kind: kindOf(challenges[id]!), id } : [];
    },
  );

  const firstOfEach = stops.filter(
    ({ kind }, index) =>
      stops.findIndex((stop) => (stop.kind === 'scenario') === (kind === 'scenario')) === index,
  );
  // A challenge out of turn is offered only if it is about the team on screen.
  const inTurn = firstOfEach.filter(
    (stop, index) =>
      index === 0 || stop.kind === 'scenario' || setUp(lesson, challenges[stop.id]).scenarioId === scenarioId,
  );
  return [
    ...otherWays.filter(({ strays }) => !strays),
    ...inTurn,
    ...otherWays.filter(({ strays }) => strays),
  ];
}

export function goOnward(session: Session, onward: Onward): void {
  session.lab.close();
  if (onward.kind === 'other-way') {
    session.seek(onward.at);
    session.choose(onward.way);
  } else if (onward.kind === 'scenario') session.switchTo({ scenario: onward.id });
  else return session.attempt(onward.id);
  // Wherever the lesson itself has led the learner, the rest of that run finishes it.
  session.resume();
}

export function wordOnward({ ui, labels, run }: Session, onward: Onward): string {
  const words = ui.ending.onward;
  if (onward.kind === 'scenario') return words.scenario({ scenario: labels.scenario(onward.id) });
  const challenge = onward.kind === 'fix' ? run.lesson.challenges![onward.id]! : {};
  return words['mayBeSound' in challenge && challenge.mayBeSound ? 'examine' : onward.kind];
}
