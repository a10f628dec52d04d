// Holds what an expectation says of every schedule against what the search finds.
import type { SearchResult, Witness } from '../explore/result.ts';
import { explore } from '../explore/search.ts';
import { SEARCH_KEYS } from '../lesson/search-keys.ts';
import type { Expectation, Lesson } from '../lesson/types.ts';
import { own, type Table } from '../model/json.ts';
import type { Problem } from '../model/problem.ts';
import type { Model } from '../model/spec.ts';
import { scheduleOf } from '../run/frames.ts';
import { play } from '../run/run.ts';
import type { Flaw } from './flaw.ts';

/** One key of an expectation, as the names that must be found, and no others. */
interface Claim {
  key: keyof Expectation;
  wanted: string[] | undefined;
  found: Table<Witness>;
  missing: (name: string) => Problem;
  surplus: (name: string, schedule: string) => Problem;
}

export function unmetInSearch(lesson: Lesson, expectation: Expectation): Flaw[] {
  const { scenario, set, faults, faultKinds, faultOn } = expectation;
  const key = SEARCH_KEYS.find((each) => expectation[each] !== undefined);
  if (!key) return [];
  const { model, frames } = play(lesson, { scenario, set });
  const result = explore(model, { told: scheduleOf(frames), faults, faultKinds, faultOn });
  const { cut } = result;
  const unmet = claimsOf(expectation, result).flatMap((claim) => [
    // What a search that was cut has not met may still exist.
    ...(cut ? [] : missingFrom(claim)),
    ...surplusTo(claim, model),
  ]);
  if (cut) return [{ path: [key], problem: { code: 'expectation.cut', limit: cut } }, ...unmet];
  return unmet.length > 0 ? unmet : warningsOf(expectation, result, model);
}

function claimsOf({ reaches, broken, loop }: Expectation, result: SearchResult): Claim[] {
  return [
    {
      key: 'reaches',
      wanted: reaches,
      found: result.outcomes,
      missing: (ending) => ({ code: 'expectation.unreached', ending }),
      surplus: (ending, schedule) => ({ code: 'expectation.reached', ending, schedule }),
    },
    {
      key: 'broken',
      wanted: broken,
      found: result.broken,
      missing: (rule) => ({ code: 'expectation.unbroken', rule }),
      surplus: (rule, schedule) => ({ code: 'expectation.broken', rule, schedule }),
    },
    {
      key: 'loop',
      wanted: loop === undefined ? undefined : loop ? ['loop'] : [],
      found: result.loop ? { loop: result.loop } : {},
      missing: () => ({ code: 'expectation.noLoop' }),
      surplus: (_, schedule) => ({ code: 'expectation.loop', schedule }),
    },
  ];
}

function missingFrom({ key, wanted = [], found, missing }: Claim): Flaw[] {
  return wanted.filter((name) => !own(found, name)).map((name) => ({ path: [key], problem: missing(name) }));
}

function surplusTo({ key, wanted, found, surplus }: Claim, model: Model): Flaw[] {
  return Object.entries(found)
    .filter(([name]) => wanted && !wanted.includes(name))
    .map(([name, { schedule }]) => ({
      path: [key],
      problem: surplus(name, schedule.join()),
      evidence: { model, schedule },
    }));
}

/** `reaches: [pass]` reads as "works in every order", which takes more than that. */
function warningsOf({ reaches, loop }: Expectation, result: SearchResult, model: Model): Flaw[] {
  if (reaches?.join() !== 'pass' || loop !== undefined || !result.loop) return [];
  const { schedule } = result.loop;
  const problem: Problem = { code: 'expectation.unsaidLoop', schedule: schedule.join() };
  return [{ path: ['reaches'], problem, warning: true, evidence: { model, schedule } }];
}
