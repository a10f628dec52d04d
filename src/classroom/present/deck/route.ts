// The order in which a class takes the parts of a lesson. Unlike a learner, it never goes back for one that it passed over.
import { idsOf, offeredScenarios } from '../../../lesson/offered.ts';
import { landingIn } from '../../../player/landing.ts';
import { placeOnPath } from '../../../player/onward.ts';
import type { Session } from '../../../player/session.svelte.ts';
import { destinationOf } from '../../../run/choices.ts';
import { play, type Run } from '../../../run/run.ts';

export interface Part {
  scenario?: string;
  go: () => void;
}

function openScenario(session: Session, scenario: string): void {
  const { run, input, cursor, link } = session;
  const choice = destinationOf(run, input, { scenario });
  const { move, goesOn } = landingIn(play(run.lesson, choice), { run, cursor, place: link.at! }, true);
  session.open({ ...choice, at: input.challenge ? undefined : String(move) });
  if (goesOn && !input.challenge) session.next();
}

/** The other ways from this run's choices, and then the rest of the path, less the runs that the class has seen end. */
export function partsAhead(session: Session, seen: Run[]): Part[] {
  const { lesson, scenarioId } = session.run;
  const path = lesson.path ?? idsOf(offeredScenarios(lesson).filter(([, { extra }]) => !extra));
  const isNew = (scenario: string | undefined, settings: Run['params'] = {}) =>
    !seen.some(
      (run) =>
        run.scenarioId === scenario &&
        Object.entries(settings).every(([param, option]) => String(run.params[param]) === String(option)),
    );

  const otherWays = (session.input.challenge ? [] : session.forks).flatMap(({ options, taken, at }) =>
    options.flatMap((way): Part | [] => {
      const { scenario = scenarioId, set } = way;
      const strays = scenario !== scenarioId && !path.includes(scenario!);
      if (way === taken || strays || !isNew(scenario, set)) return [];
      return {
        scenario,
        go() {
          session.seek(at);
          session.choose(way);
        },
      };
    }),
  );
  const here = placeOnPath(session, path);
  const rest = (here < 0 ? [] : path.slice(here + 1)).flatMap((stop): Part | [] => {
    if (typeof stop !== 'string') return { go: () => session.attempt(stop.challenge) };
    return isNew(stop) ? { scenario: stop, go: () => openScenario(session, stop) } : [];
  });
  return [...otherWays, ...rest];
}
