// A failure in a few sentences.
import type { Messages } from '../locale/compiled/why.js';
import type { Sentence } from '../locale/sentence.ts';
import { own } from '../model/json.ts';
import { accountOf } from '../run/failure/account.ts';
import type { Cause, Mishap } from '../run/failure/cause.ts';
import type { Failure, Focus } from '../run/failure/failure.ts';
import { moverOf, type Played } from '../run/frames.ts';
import { lostClaimsIn } from '../run/lost-claims.ts';
import { waitsIn } from '../run/waits.ts';
import type { Subject } from '../run/why.ts';
import { describeGrounds } from './grounds.ts';
import { describeHop } from './hops.ts';
import type { Labels } from './labels.ts';
import { describeWait } from './standstill.ts';
import { describers, type StepWords } from './steps.ts';

export interface WhyWords extends Messages {
  steps: StepWords;
}

export interface Reason {
  text: Sentence;
  /** The move that it is about. What is still so at the end is about the last. */
  move: number;
  /** Whom it is about. The sentence on the failure itself has nobody. */
  member?: string;
  subject?: Subject;
}

interface Voice {
  run: Played;
  labels: Labels;
  words: WhyWords;
}

/**
 * At most eight sentences on why a run fails, stalls or goes round for ever, or on why its passing without a goal is
 * not to be trusted. There are none if nothing is wrong.
 */
export function tellWhy(run: Played, labels: Labels, words: WhyWords, focus?: Focus): Reason[] {
  const account = accountOf(run, focus);
  if (!account) return [];
  const voice = { run, labels, words };
  const { failure, causes } = account;
  return [
    ...causes.map((cause) => ({
      text: describeCause(cause, voice),
      move: cause.move,
      member: cause.member,
      subject: cause.kind === 'act' ? cause.subject : undefined,
    })),
    {
      text: describeFailure(failure, voice),
      move: failure.kind === 'loop' ? failure.to : run.frames.length - 1,
    },
  ];
}

function describeCause(cause: Cause, voice: Voice): Sentence {
  const { run, labels, words } = voice;
  const member = labels.member(cause.member);
  const act = (subject?: Subject) => describeHop({ move: cause.move, subject }, run, labels, words.hop)[0]!;
  const missed = 'blockage' in cause ? cause.blockage : undefined;
  const fact = missed ? labels.pairs({ [missed.name]: missed.value }) : [];

  switch (cause.kind) {
    case 'act': {
      const { move, subject, stale } = cause;
      if (stale !== undefined) return words.stale.parts({ file: labels.file(stale), act: act(subject) });
      const claim = lostClaimsIn(run.frames).find(
        (each) => each.member === moverOf(run.frames[move]!) && each.from < move && move <= each.to,
      );
      return claim ? words.unaware.parts({ task: labels.task(claim.task), act: act(subject) }) : act(subject);
    }
    case 'mishap':
      return describeMishap(cause.event, voice);
    case 'early':
      return words.early.parts({ fact, act: act() });
    case 'looked': {
      const { held, blockage, isEmpty } = cause;
      const looks = words.looked[isEmpty ? 'empty' : 'without'];
      return held
        ? looks.old.parts({ member, old: labels.pairs({ [blockage.name]: held.value }) })
        : looks.none.parts({ member, name: labels.fact(blockage.name) });
    }
    case 'blocked': {
      const { obstacle, holder, member: reader } = cause.blockage;
      const told =
        obstacle === 'lost' || obstacle === 'not-reread' || obstacle === 'unread' ? 'late' : obstacle;
      return words.blocked[told].parts({
        fact,
        holder: labels.member(holder),
        member: labels.member(reader),
      });
    }
    case 'merged': {
      const { name, event } = cause;
      return words.merged.parts({ member, fact: labels.pairs({ [name]: event.message.facts[name]! }) });
    }
    case 'unanswered':
      return words.unanswered.parts({ member, fact: labels.fact(cause.name) });
    case 'skipped':
      return words.skipped.parts({
        member,
        step: describers(run.model, labels, words.steps).step({ ...cause.step, if: undefined }),
        found: describeGrounds(cause.grounds, labels, words.found),
      });
    case 'waits':
      return describeWaiting(cause, voice);
    case 'lock':
      return describeWait(cause.wait, run.frames[cause.move]!.state, labels);
  }
}

function describeMishap(event: Mishap, { run, labels, words }: Voice): Sentence {
  if (!('message' in event)) return words.mishap[event.type].parts({ member: labels.member(event.member) });
  return words.mishap[Object.hasOwn(run.model.members, event.to) ? event.type : 'stray'].parts({
    from: labels.member(event.message.from),
    to: labels.member(event.to),
    instead: 'instead' in event ? labels.member(event.instead) : '',
    facts: labels.pairs(event.message.facts),
  });
}

function describeWaiting(
  { member: id, grounds }: Cause & { kind: 'waits' },
  { labels, words }: Voice,
): Sentence {
  const member = labels.member(id);
  const { tests, view } = grounds;
  const facts = tests.flatMap((test) =>
    'received' in test ? test.received : 'knows' in test && !own(view.context, test.knows) ? test.knows : [],
  );
  return facts.length === tests.length && facts.length > 0
    ? words.waitsFor.parts({
        member,
        facts: labels.list(facts.map((name) => quoted(labels.fact(name), labels))),
      })
    : words.waits.parts({ member, found: describeGrounds(grounds, labels, words.found) });
}

const quoted = (title: string, labels: Labels) => labels.phrases.word.titled({ title });

function describeFailure(failure: Failure, { run, labels, words }: Voice): Sentence {
  const { ends } = words;
  switch (failure.kind) {
    case 'rule':
    case 'goal':
    case 'check':
      return ends[failure.kind].parts({
        rule: 'rule' in failure ? labels.rule(failure.rule) : '',
        found: describeGrounds(failure.grounds, labels, words.found),
      });
    case 'stall': {
      if (waitsIn(run.model, run.frames.at(-1)!.state).some(({ deadlocked }) => deadlocked))
        return [labels.phrases.ending.deadlock];
      const { stalled, stuck } = labels.phrases.ending;
      return failure.tasks.length > 0
        ? stalled.parts({ tasks: labels.list(failure.tasks.map(labels.task)) })
        : [stuck];
    }
    case 'loop':
      return ends.loop.parts({ first: failure.from + 1, last: failure.to, count: failure.to - failure.from });
    case 'loss':
      return [ends.loss];
  }
}
