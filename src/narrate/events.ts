// Each event as a sentence.
import { partsOf } from '../locale/message.ts';
import type { Sentence } from '../locale/sentence.ts';
import { blockers } from '../model/board.ts';
import { compute } from '../model/evaluate.ts';
import type { Event } from '../model/events.ts';
import { own, textOf, type Json, type Table } from '../model/json.ts';
import { locksHeldBy } from '../model/locks.ts';
import { stepsOf } from '../model/mentions.ts';
import type { Model, Step } from '../model/spec.ts';
import type { Fact, State } from '../model/state.ts';
import { isAlive, memberView } from '../model/view.ts';
import { isStray } from '../run/frames.ts';
import type { Labels } from './labels.ts';

interface Scene {
  labels: Labels;
  model: Model;
  /** The state after the move. */
  state: State;
  /** The step that the move played. */
  step?: Step;
}

const any = (table: object) => Object.keys(table).length > 0;
const when = (condition: boolean, sentence: Sentence) => (condition ? [sentence] : []);

export function describeEvent(event: Event, scene: Scene): Sentence[] {
  const { labels, model, state } = scene;
  const { pairs, list, value } = labels;
  const say = labels.phrases.event;
  const member = labels.member(event.member);
  const task = 'task' in event ? labels.task(event.task) : '';
  const to = 'to' in event ? labels.member(event.to) : '';

  switch (event.type) {
    case 'boundary': {
      const starts = event.mail > 0 ? 'turn-starts' : 'turn-starts-empty';
      return [say[event.turn === null ? 'stays-idle' : starts].parts({ member })];
    }
    case 'delivered':
      return [
        say.delivered.parts({
          member,
          from: labels.member(event.message.from),
          facts: pairs(event.message.facts),
        }),
        ...when(any(event.replaced), say.replaces.parts({ facts: pairs(event.replaced) })),
      ];
    case 'turn-ended':
      return [];
    case 'refused':
      return [say.refused.parts({ member, reason: describeRefusal(event, scene) })];
    case 'created':
      return [say.created.parts({ member, tasks: list(event.tasks.map(labels.task)) })];
    case 'claimed':
      return [
        say[event.resumed ? 'resumed' : 'claimed'].parts({ member, task }),
        ...when(any(event.brief), say.briefed.parts({ facts: pairs(event.brief) })),
      ];
    case 'sent':
      return [
        say[event.message.gate ? 'carried' : 'sent'].parts({ member, to, facts: pairs(event.message.facts) }),
        ...when(event.to !== event.member && isAway(state, event.to), say.unheard.parts({ to })),
      ];
    case 'dropped':
      return [say[isStray(model, event) ? 'stray' : 'dropped'].parts({ member, to })];
    case 'timed-out': {
      const busy = Object.keys(model.members).filter(
        (other) => other !== event.member && isAlive(state, other) && state.members[other]!.position,
      );
      return [
        say['timed-out'].parts({ member }),
        ...when(busy.length > 0, say['still-busy'].parts({ members: list(busy.map(labels.member)) })),
      ];
    }
    case 'read': {
      const files = list(Object.values(event.files).map(labels.file));
      return [say.read.parts({ member, files, facts: pairs(event.facts) })];
    }
    case 'wrote':
      return [say.wrote.parts({ member, files: pairs(event.files, labels.file) })];
    case 'swapped':
      return [
        say.swapped.parts({
          member,
          file: labels.file(event.file),
          old: value(event.old),
          value: value(event.value),
        }),
      ];
    case 'added':
      return Object.entries(event.amounts).map(([name, amount]) =>
        say.added.parts({
          member,
          file: labels.file(name),
          amount: value(amount),
          total: value(event.files[name]!),
        }),
      );
    case 'released': {
      const owner = labels.member(event.owner);
      if (event.owner === event.member) return [say['gave-back'].parts({ member, task })];
      return [
        say.released.parts({ member, task, owner }),
        ...when(isAlive(state, event.owner), say.untold.parts({ owner })),
      ];
    }
    case 'broadcast':
      return [
        say[event.recipients.length > 0 ? 'broadcast' : 'broadcast-empty'].parts({
          member,
          group: labels.group(event.group),
          facts: pairs(event.facts),
        }),
      ];
    case 'locked':
      return [say[event.again ? 'locked-again' : 'locked'].parts({ member, lock: labels.lock(event.lock) })];
    case 'unlocked':
      return [say.unlocked.parts({ member, lock: labels.lock(event.lock) })];
    case 'spawned': {
      const newcomer = labels.member(event.newcomer);
      return [
        say.spawned.parts({ member, newcomer }),
        ...when(any(event.facts), say.told.parts({ newcomer, facts: pairs(event.facts) })),
        ...when(event.discarded.length > 0, say.discarded.parts({ newcomer })),
      ];
    }
    case 'stopped': {
      const mayReturn = stepsOf(model).some(({ kind }) => kind === 'spawn');
      return [say[mayReturn ? 'stopped-for-now' : 'stopped'].parts({ member }), ...locksKept(event, scene)];
    }
    case 'exited':
      return [say.exited.parts({ member }), ...locksKept(event, scene)];
    case 'broke':
      return event.rules.map((rule) => say.broke.parts({ rule: labels.rule(rule) }));
    case 'forgot':
      return [say.forgot.parts({ member, facts: list(event.facts.map(labels.fact)) })];
    case 'checked': {
      // Only its quotes tell the text "1" from the number 1.
      const lookAlike = !event.passed && textOf(event.value) === textOf(event.expected);
      const shown = (side: Json) =>
        value(lookAlike && typeof side === 'string' ? JSON.stringify(side) : side);
      const found = {
        check: labels.check(event.name),
        value: shown(event.value),
        expected: shown(event.expected),
      };
      return [say[event.passed ? 'check-passed' : 'check-failed'].parts({ member, ...found })];
    }
    case 'worked':
      return [say.worked.parts({ member, activity: value(event.activity) })];
    case 'chose':
      return [say.chose.parts({ member, option: labels.option(event.param, event.option) })];
    case 'noted':
    case 'remembered':
    case 'inspected':
      return [say[event.type].parts({ member, task, facts: pairs(event.facts) })];
    case 'spoke':
      return [say[any(event.facts) ? 'spoke' : 'passed-floor'].parts({ member, facts: pairs(event.facts) })];
    case 'proposed':
      return [say.proposed.parts({ member, task, status: labels.status(event.status) })];
    case 'reported':
      return [
        say.reported.parts({ member, task }),
        ...when(any(event.facts), say.receipt.parts({ facts: pairs(event.facts) })),
      ];
    case 'judged': {
      const evidence = describeEvidence(event.evidence, labels);
      return [
        say[event.passed ? 'judged-pass' : 'judged-fail'].parts({ member, task, evidence }),
        ...when(event.status === 'returned', [say.returned]),
      ];
    }
    case 'ruled':
      return [say[`ruled-${event.ruling}`].parts({ member, task })];
    case 'misaddressed':
      return [say.misaddressed.parts({ to, instead: labels.member(event.instead) })];
    case 'ignored':
    case 'completed':
    case 'unblocked':
    case 'restarted':
    case 'adjourned':
    case 'approved':
    case 'rejected':
    case 'preapproved':
    case 'escalated':
    case 'duplicated':
    case 'echoed':
    case 'wiped':
      return [say[event.type].parts({ member, task, to })];
  }
}

const isAway = (state: State, member: string) =>
  Object.hasOwn(state.members, member) && !isAlive(state, member);

function locksKept({ member }: Event, { labels, state }: Scene): Sentence[] {
  return locksHeldBy(state, member).map((lock) =>
    labels.phrases.event.kept.parts({ lock: labels.lock(lock) }),
  );
}

export function describeEvidence(evidence: Table<Fact>, labels: Labels): Sentence {
  return labels.list(
    Object.entries(evidence).map(([fact, { value, source }]) => [
      ...labels.pairs({ [fact]: value }),
      labels.phrases.word.aside({ text: labels.source(source) }),
    ]),
  );
}

export function describeRefusal(
  { code, member, subject = '' }: Event<'refused'>,
  { labels, model, state, step }: Scene,
): Sentence {
  if (code === 'changed' && step?.kind === 'swap') {
    return labels.phrases.refusal['changed-to'].parts({
      file: labels.file(subject),
      expected: labels.value(compute(step.args.from, memberView(model, state, member))),
      found: labels.value(own(state.files, subject)?.value ?? null),
    });
  }
  const entry = own(state.board.tasks, subject);
  const waiting = entry ? blockers({ tasks: model.tasks, board: state.board }, subject) : [];
  return partsOf(labels.phrases.refusal[code], {
    task: labels.task(subject),
    other: labels.member(subject),
    file: labels.file(subject),
    lock: labels.lock(subject),
    group: labels.recipient(subject),
    tasks: labels.group(subject),
    tool: labels.value(subject),
    owner: labels.member(entry?.owner ?? ''),
    status: entry ? labels.status(entry.status) : '',
    blockers: labels.list(waiting.map(labels.task)),
  });
}
