import { explore as search } from '../explore/search.ts';
import { requireLanguage } from '../lesson/language.ts';
import { InputError } from '../model/input-error.ts';
import { inEnglish } from '../narrate/english.ts';
import { Explainer } from '../narrate/explainer.ts';
import { scheduleOf } from '../run/frames.ts';
import { play } from '../run/run.ts';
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
  /** The language of each `why`, such as `zh-CN`. English by default. */
  lang?: string;
}

interface Explained {
  schedule: string[];
  /** A few sentences on what goes wrong in it. */
  why: string[];
}

export interface Exploration {
  /** Whether it is certain that no schedule has any other outcome. */
  complete: boolean;
  /** How many states were searched. */
  states: number;
  /** For each outcome that was reached, a schedule that `run` can play. */
  outcomes: { pass?: { schedule: string[] }; fail?: Explained; stalled?: Explained; endless?: Explained };
  /** For each rule that some run ends by breaking, a schedule that does. */
  broken: Record<string, Explained>;
  /** A schedule that goes once round a loop which can repeat for ever, although no member is passed over. */
  loop?: Explained;
  /** In a lesson with no goal, for each check that can stand failed at the end of a run that passes, such a run. */
  failedChecks?: Record<string, Explained>;
  /** What left the search incomplete. */
  cut?: 'states' | 'mailbox' | 'memory' | 'stopped';
  /** Given with `cut`: whatever takes ever new values. If it is empty, only the number of orders was seen to grow. */
  grows?: { kind: 'fact' | 'note' | 'file' | 'mailbox'; member?: string; name?: string }[];
}

function requireCount(name: string, value: number | undefined, least: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= least))
    throw new InputError({ code: 'search.badCount', name, value: String(value), least });
}

/** Searches every schedule. It blocks until it is done. */
export function explore(lesson: Lesson, options: ExploreOptions = {}): Exploration {
  const { scenario, set, faults, faultKinds, faultOn, maxStates, full, lang = 'en' } = options;
  const source = sources.open(lesson);
  return inEnglish(() => {
    requireCount('faults', faults, 0);
    requireCount('maxStates', maxStates, 1);
    for (const [name, list] of Object.entries({ faultKinds, faultOn })) {
      if (list === undefined) continue;
      if (!Array.isArray(list)) throw new TypeError(`expected \`${name}\` to be a list of names`);
      if (faults === undefined) throw new InputError({ code: 'search.needsFaults', name });
    }
    const language = requireLanguage(lang);
    const run = play(source, { scenario, set });
    const told = scheduleOf(run.frames);
    const result = search(run.model, { told, faults, faultKinds, faultOn, maxStates, full });
    return new Explainer(run, language).explained(result);
  });
}
