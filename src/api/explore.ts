import { explore as search } from '../explore/search.ts';
import { resolve } from '../lesson/resolve.ts';
import { setUp } from '../lesson/setup.ts';
import { InputError } from '../model/input-error.ts';
import { inEnglish } from '../narrate/english.ts';
import { sources, type Choice, type Lesson } from './lesson.ts';

export interface ExploreOptions extends Choice {
  /** How many faults a schedule may inject. None by default. */
  faults?: number;
  /** The kinds of fault that it may inject. All by default. */
  faultKinds?: readonly ('drop' | 'duplicate' | 'misaddress' | 'wipe' | 'stop')[];
  /** The members and groups that they may strike. All by default. A fault on mail strikes the mailbox's owner. */
  faultOn?: readonly string[];
  /** The search stops, incomplete, after this many states. */
  maxStates?: number;
  /** Turns the reductions off. */
  full?: boolean;
}

export interface Exploration {
  /** Whether it is certain that no schedule has any other outcome. */
  complete: boolean;
  /** How many states were searched. */
  states: number;
  /** For each outcome that was reached, a schedule that `run` can play. */
  outcomes: Partial<Record<'pass' | 'fail' | 'stalled' | 'endless', { schedule: string[] }>>;
  /** For each rule that some run ends by breaking, a schedule that does. */
  broken: Record<string, { schedule: string[] }>;
  /** The limit that left the search incomplete. */
  cut?: 'states' | 'mailbox';
}

function requireCount(name: string, value: number | undefined, least: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= least))
    throw new InputError({ code: 'search.badCount', name, value: String(value), least });
}

/** Searches every schedule. It blocks until it is done. */
export function explore(lesson: Lesson, options: ExploreOptions = {}): Exploration {
  const { faults, faultKinds, faultOn, maxStates, full } = options;
  const source = sources.open(lesson);
  return inEnglish(() => {
    requireCount('faults', faults, 0);
    requireCount('maxStates', maxStates, 1);
    for (const [name, list] of Object.entries({ faultKinds, faultOn })) {
      if (list === undefined) continue;
      if (!Array.isArray(list)) throw new TypeError(`expected \`${name}\` to be a list of names`);
      if (faults === undefined) throw new InputError({ code: 'search.needsFaults', name });
    }
    return search(resolve(source, setUp(source, options)), { faults, faultKinds, faultOn, maxStates, full });
  });
}
