// What "Why?" can be asked, in words.
import { own } from '../../../model/json.ts';
import { lockWaits } from '../../../model/locks.ts';
import type { Labels } from '../../../narrate/labels.ts';
import type { Run } from '../../../run/run.ts';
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

/** The questions that a move raises by itself: each broken rule, and each member that waits for a lock. */
export function questionsAt(run: Run, move: number): Question[] {
  const { state } = run.frames[move]!;
  const subjects: Question['subject'][] = [
    ...state.broken.map((name) => ({ kind: 'rule', name }) as const),
    ...lockWaits(run.model, state).map(({ member, lock }) => ({ kind: 'lock', name: lock, member }) as const),
  ];
  return subjects.map((subject) => ({ subject, run, move }));
}
