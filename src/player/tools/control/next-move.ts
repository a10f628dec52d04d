// A member's next move in a few words, which never tell how it will turn out; or what the member waits for.
import { partsOf } from '../../../locale/message.ts';
import { plain } from '../../../locale/sentence.ts';
import { blockers, isDone } from '../../../model/board.ts';
import { outputsOf, tasksOf } from '../../../model/declared.ts';
import { entriesOf } from '../../../model/entries.ts';
import { holds, nameIn, subjectsIn } from '../../../model/evaluate.ts';
import { eventsOf } from '../../../model/events.ts';
import { own } from '../../../model/json.ts';
import { lockWaits } from '../../../model/locks.ts';
import { mentions } from '../../../model/mentions.ts';
import type { Condition, Model, Step, Test } from '../../../model/spec.ts';
import { step as play } from '../../../model/step.ts';
import { canMove, nextStep } from '../../../model/turns.ts';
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
    if (state.members[member]!.mailbox.length > 0) return { text: words.openMail, entry: member };
    const timesOut = eventsOf(play(run.model, state, member).events, 'timed-out').length > 0;
    return { text: timesOut ? words.timeOut : words.startTurn, entry: member };
  }
  const text = nameStep(step, run.model, labels, words);
  if (step.kind !== 'choose') return { text, entry: member };
  const options = entriesOf(run.model, state, member).map((entry, index) => ({
    entry,
    text: plain(labels.option(step.args, run.model.options[step.args]![index]!)),
  }));
  return { text, options };
}

function picksFromGroup(step: Step, { groups }: Model): step is Step<'claim' | 'spawn'> {
  if (step.kind === 'spawn') return own(groups.member, step.args.from) !== undefined;
  return step.kind === 'claim' && typeof step.args !== 'string';
}

function nameStep(step: Step, model: Model, labels: Labels, words: Words): string {
  const titles = titlesIn(step, labels);
  const [title = ''] = titles;
  const to = labels.recipient(
    step.kind === 'send' ? step.args.to : step.kind === 'spawn' ? step.args.from : '',
  );
  const thing = labels.phrases.word.titled({ title });
  const message = picksFromGroup(step, model) ? words.fromGroup[step.kind] : words.steps[step.kind];
  return plain(partsOf(message, { thing, count: titles.length, to }));
}

/** What a step works on. */
function titlesIn(step: Step, labels: Labels): string[] {
  if (step.kind === 'read') return [...new Set(Object.values(step.args))].map(labels.file);
  if (step.kind === 'write' || step.kind === 'add') return Object.keys(step.args).map(labels.file);
  if (step.kind === 'swap') return [labels.file(step.args.file)];
  if (step.kind === 'lock' || step.kind === 'unlock') return [labels.lock(step.args)];
  if (step.kind === 'claim' && typeof step.args !== 'string') return [labels.group(step.args.from)];
  if (step.kind === 'check') return [labels.check(step.args.name)];
  if (step.kind === 'forget') return step.args.map(labels.fact);
  if (step.kind === 'set') return Object.keys(outputsOf(step)).map(labels.fact);
  return tasksOf(step).map(labels.taskTitle);
}

function whyIdle({ run, state, labels, atEnd }: Session, member: string, { waits }: Words): string {
  const { spent, life } = state.members[member]!;
  if (life !== 'alive') return waits[life];
  if (state.broken.length > 0) return waits.broken;
  const wait = lockWaits(run.model, state).find((each) => each.member === member);
  if (wait) return waits.lock({ lock: labels.lock(wait.lock), holder: labels.member(wait.holder) });
  const turns = run.model.members[member]!.turns.filter((_, index) => !spent[index]);
  // A turn that was never called for is nothing to wait for, once the work is over.
  if (turns.length === 0 || (atEnd && run.outcome !== 'stalled')) return waits.finished;

  const view = memberView(run.model, state, member);
  if (turns.some(({ timeout, when }) => timeout && holds(when, view))) return waits.timeout;
  const tests = unmetIn(turns[0]!.when, view);
  const [test] = tests;
  if (!test) return waits.call;
  // A fact that only names a task or a member is not waited for, once it is known.
  const fact = mentions(test).find(
    ({ kind, name, naming }) => kind === 'fact' && !(naming && own(view.context, name)),
  );
  if (fact) return waits.fact({ fact: labels.fact(fact.name) });
  if ('floor' in test) return waits.floor;
  if ('status' in test)
    return waits.status({
      task: labels.task(nameIn(test.status[0], view)),
      status: labels.status(test.status[1]),
    });
  if ('awaits' in test) return waits.decision({ task: labels.task(nameIn(test.awaits, view)) });
  if ('alive' in test) return waits.arrival({ member: labels.recipient(nameIn(test.alive, view)) });

  const tasksIn = (name: string) => subjectsIn('task', name, view).filter((id) => own(run.model.tasks, id));
  const tasks = new Set(
    tests.flatMap((each) => {
      if ('ready' in each) return tasksIn(each.ready).flatMap((id) => blockers(view, id));
      return 'done' in each ? tasksIn(each.done).filter((id) => !isDone(view, id)) : [];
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
