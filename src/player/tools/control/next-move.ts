// A member's next move in a few words, which never tell how it will turn out; or what the member waits for.
import { partsOf } from '../../../locale/message.ts';
import { plain } from '../../../locale/sentence.ts';
import { blockers } from '../../../model/board.ts';
import { outputsOf, tasksOf } from '../../../model/declared.ts';
import { entriesOf } from '../../../model/entries.ts';
import { holds } from '../../../model/evaluate.ts';
import { named, withinReach } from '../../../model/mentions.ts';
import type { Condition, Step, Test } from '../../../model/spec.ts';
import { canMove, lockAwaited, nextStep } from '../../../model/turns.ts';
import { memberView, type MemberView } from '../../../model/view.ts';
import type { Labels } from '../../../narrate/labels.ts';
import type { Session } from '../../session.svelte.ts';
import type { ToolWords } from '../bench.svelte.ts';
import type { Offer } from './offers.ts';

type Words = ToolWords['control'];

export interface NextMove {
  text: string;
  /** Absent if the member cannot move, or has to pick one of `options`. */
  entry?: string;
  options?: Offer[];
}

export function nextMoveOf(session: Session, member: string, words: Words): NextMove {
  const { run, state, labels } = session;
  if (!canMove(run.model, state, member)) return { text: whyIdle(session, member, words) };
  const step = nextStep(run.model, state, member);
  if (!step) {
    const hasMail = state.members[member]!.mailbox.length > 0;
    return { text: hasMail ? words.openMail : words.startTurn, entry: member };
  }
  const text = nameStep(step, labels, words);
  if (step.kind !== 'choose') return { text, entry: member };
  const options = entriesOf(run.model, state, member).map((entry, index) => ({
    entry,
    text: plain(labels.option(step.args, run.model.options[step.args]![index]!)),
  }));
  return { text, options };
}

function nameStep(step: Step, labels: Labels, words: Words): string {
  const titles = titlesIn(step, labels);
  const [title = ''] = titles;
  const to = step.kind === 'send' ? labels.recipient(step.args.to) : '';
  const thing = labels.phrases.word.titled({ title });
  return plain(partsOf(words.steps[step.kind], { thing, count: titles.length, to }));
}

/** What a step works on. */
function titlesIn(step: Step, labels: Labels): string[] {
  if (step.kind === 'read') return [...new Set(Object.values(step.args))].map(labels.file);
  if (step.kind === 'write' || step.kind === 'add') return Object.keys(step.args).map(labels.file);
  if (step.kind === 'swap') return [labels.file(step.args.file)];
  if (step.kind === 'lock' || step.kind === 'unlock') return [labels.lock(step.args)];
  if (step.kind === 'spawn') return [labels.recipient(step.args.from)];
  if (step.kind === 'claim' && typeof step.args !== 'string') return [labels.group(step.args.from)];
  if (step.kind === 'check') return [labels.check(step.args.name)];
  if (step.kind === 'forget') return step.args.map(labels.fact);
  if (step.kind === 'set') return Object.keys(outputsOf(step)).map(labels.fact);
  return tasksOf(step).map(labels.taskTitle);
}

function whyIdle({ run, state, labels, atEnd }: Session, member: string, { waits }: Words): string {
  const { spent, life } = state.members[member]!;
  if (life !== 'alive') return waits[life];
  const lock = lockAwaited(run.model, state, member);
  if (lock !== undefined) return waits.lock({ lock: labels.lock(lock) });
  const turn = run.model.members[member]!.turns.find((_, index) => !spent[index]);
  // A turn that was never called for is nothing to wait for, once the work is over.
  if (!turn || (atEnd && run.outcome !== 'stalled')) return waits.finished;

  const view = memberView(run.model, state, member);
  const tests = unmetIn(turn.when, view);
  const [test] = tests;
  if (!test) return waits.call;
  const [fact] = named('fact', test);
  if (fact !== undefined) return waits.fact({ fact: labels.fact(fact) });
  if ('floor' in test) return waits.floor;
  if ('status' in test)
    return waits.status({ task: labels.task(test.status[0]), status: labels.status(test.status[1]) });
  if ('awaits' in test) return waits.decision({ task: labels.task(test.awaits) });

  const tasks = new Set(
    tests.flatMap((each) => {
      const ids = withinReach(run.model, 'task', each);
      return 'ready' in each ? ids.flatMap((id) => blockers(view, id)) : 'done' in each ? ids : [];
    }),
  );
  const [first] = tasks;
  if (first !== undefined) return waits.tasks({ count: tasks.size, task: labels.task(first) });
  return 'ready' in test ? waits.work : waits.call;
}

/** The tests that keep a condition from holding. Of several ways to meet it, the first stands for all. */
function unmetIn(condition: Condition | undefined, view: MemberView): Test[] {
  if (!condition || holds(condition, view) || 'not' in condition) return [];
  if ('all' in condition) return condition.all.flatMap((part) => unmetIn(part, view));
  return 'any' in condition ? unmetIn(condition.any[0], view) : [condition];
}
