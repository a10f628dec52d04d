// The order in which a class takes the parts of a lesson. Unlike a learner, it never goes back for one that it passed over.
import { mainPathOf, type PathStop } from '../../../lesson/main-path.ts';
import type { Way } from '../../../lesson/types.ts';
import type { Script } from '../../../player/guide/script.ts';
import { landingIn } from '../../../player/landing.ts';
import { otherWaysOf, placeOnPath } from '../../../player/onward.ts';
import type { Session } from '../../../player/session.svelte.ts';
import { destinationOf, hasSettings } from '../../../run/choices.ts';
import { play, type Run } from '../../../run/run.ts';

export interface Part {
  scenario?: string;
  /** What a slide says first, where the part would otherwise start without warning in the middle of a run. */
  signpost?: Script;
  go: () => void;
}

function scenarioPart(session: Session, scenario: string): Part {
  const { run, input, cursor, link, labels, ui } = session;
  const choice = destinationOf(run, input, { scenario });
  return {
    scenario,
    signpost: { headline: ui.ending.onward.scenario({ scenario: labels.scenario(scenario) }), body: [] },
    go() {
      if (input.challenge) return session.open(choice);
      const { move, goesOn } = landingIn(play(run.lesson, choice), { run, cursor, place: link.at! }, true);
      session.open({ ...choice, at: String(move) });
      if (goesOn) session.next();
    },
  };
}

function otherWay(session: Session, way: Way, at: number): Part {
  const { narrator, run, ui } = session;
  const title = narrator.title(way.say, at);
  return {
    scenario: way.scenario ?? run.scenarioId,
    signpost: {
      headline: ui.ending.onward['other-way'],
      body: title ? [title] : (narrator.say(way.say, at) ?? []),
    },
    go() {
      session.seek(at);
      session.choose(way);
    },
  };
}

/** After a detour, the path goes on from its first scenario that has not been played. */
function restOf(path: PathStop[], session: Session): PathStop[] {
  const here = placeOnPath(session, path);
  if (here >= 0) return path.slice(here + 1);
  const open = path.findIndex((stop) => typeof stop === 'string' && !session.journey.hasPlayed(stop));
  return open < 0 ? [] : path.slice(open);
}

/** The other ways from this run's choices, and then the rest of the path, less the runs that the class has seen end. */
export function partsAhead(session: Session, seen: Run[]): Part[] {
  const path = mainPathOf(session.run.lesson);
  const isNew = (scenario: string | undefined, settings?: Way['set']) =>
    !seen.some((run) => run.scenarioId === scenario && hasSettings(run, settings));

  const otherWays = (session.input.challenge ? [] : otherWaysOf(session, path))
    .filter(({ strays, scenario, way }) => !strays && isNew(scenario, way.set))
    .map(({ way, at }) => otherWay(session, way, at));
  const rest = restOf(path, session).flatMap((stop): Part | [] => {
    if (typeof stop === 'object') return { go: () => session.attempt(stop.challenge) };
    return stop !== undefined && isNew(stop) ? scenarioPart(session, stop) : [];
  });
  return [...otherWays, ...rest];
}
