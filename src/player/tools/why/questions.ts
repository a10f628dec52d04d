// What "Why?" can be asked, in words.
import { own } from '../../../model/json.ts';
import { lockWaits } from '../../../model/locks.ts';
import type { Labels } from '../../../narrate/labels.ts';
import { wrongBeliefs } from '../../../run/beliefs.ts';
import type { Run } from '../../../run/run.ts';
import type { Subject } from '../../../run/why.ts';
import type { Question } from '../../lab-state.svelte.ts';
import type { ToolWords } from '../bench.svelte.ts';

export function wordQuestion(
  { subject, run, move }: Question,
  labels: Labels,
  words: ToolWords['why'],
): string {
  const titled = (title: string) => labels.phrases.word.titled({ title });
  switch (subject.kind) {
    case 'fact':
      return words.fact({ member: labels.member(subject.member), name: titled(labels.fact(subject.name)) });
    case 'check': {
      const check = own(run.frames[move]!.state.checks, subject.name);
      return (check?.passed ? words.passed : check ? words.failed : words.file)({
        name: titled(labels.check(subject.name)),
      });
    }
    case 'rule':
      return words.rule({ name: labels.rule(subject.name) });
    case 'lock': {
      const name = titled(labels.lock(subject.name));
      return subject.member === undefined
        ? words.file({ name })
        : words.waits({ member: labels.member(subject.member), name });
    }
    case 'file':
    case 'task':
    case 'member':
      return words.file({
        name: titled(labels[subject.kind === 'task' ? 'taskTitle' : subject.kind](subject.name)),
      });
  }
}

const MOST_SUGGESTED = 3;

/** The questions that a move raises by itself: each broken rule and each wait for a lock, or else a few values. */
export function questionsAt(run: Run, move: number): Question[] {
  const { state } = run.frames[move]!;
  const troubles: Subject[] = [
    ...state.broken.map((name) => ({ kind: 'rule', name }) as const),
    ...lockWaits(run.model, state).map(({ member, lock }) => ({ kind: 'lock', name: lock, member }) as const),
  ];
  const subjects = troubles.length > 0 ? troubles : tellingValues(run, move).slice(0, MOST_SUGGESTED);
  return subjects.map((subject) => ({ subject, run, move }));
}

/** Failed checks, wrong beliefs, and then the files that members have written, the latest first. */
function tellingValues(run: Run, move: number): Subject[] {
  const { checks, files } = run.frames[move]!.state;
  return [
    ...Object.keys(checks)
      .filter((name) => !checks[name]!.passed)
      .map((name) => ({ kind: 'check', name }) as const),
    ...wrongBeliefs(run, move).map(({ member, name }) => ({ kind: 'fact', member, name }) as const),
    ...Object.entries(files)
      .filter(([, { at }]) => at > 0)
      .sort(([, a], [, b]) => b.at - a.at)
      .map(([name]) => ({ kind: 'file', name }) as const),
  ];
}
