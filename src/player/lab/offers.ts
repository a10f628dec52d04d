// What a learner can do at the current move, as schedule entries with their words.
import { entriesOf, possibleFaults } from '../../model/entries.ts';
import { type FaultKind } from '../../model/faults.ts';
import { named, stepsOf } from '../../model/mentions.ts';
import { canMove } from '../../model/turns.ts';
import { Narrator } from '../../narrate/narrator.ts';
import type { Sentence } from '../../locale/sentence.ts';
import { frameAfter } from '../../run/frames.ts';
import type { Session } from '../session.svelte.ts';
import { filesOf } from '../scene/inventory.ts';
import type { Ui } from '../content.ts';

export interface Offer {
  entry: string;
  text: string;
}

/** Each member's own next move, told in advance; or, with no entry, why it has none. */
export function ownMoves(session: Session): { member: string; entry?: string; text: Sentence }[] {
  const { run, state, cursor, content } = session;
  return Object.keys(run.model.members).flatMap((member) => {
    if (!canMove(run.model, state, member)) return { member, text: whyIdle(session, member) };
    return entriesOf(run.model, state, member).map((entry) => {
      const frames = [run.frames[cursor]!, frameAfter(run.model, run.frames[cursor]!, entry)];
      return { member, entry, text: new Narrator({ ...run, frames }, content.text, content.phrases).move(1) };
    });
  });
}

function whyIdle(session: Session, member: string): Sentence {
  const { run, state, labels } = session;
  const words = session.ui.lab;
  const { spent, stopped } = state.members[member]!;
  const turn = run.model.members[member]!.turns.find((_, index) => !spent[index]);
  if (stopped || !turn) return [stopped ? words.stopped : words.finished];
  const facts = named('fact', turn.when).map((fact) =>
    labels.phrases.word.titled({ title: labels.fact(fact) }),
  );
  const things = [...named('task', turn.when).map(labels.task), ...facts];
  return things.length > 0 ? words.waitsFor.parts({ things: labels.list(things) }) : [words.waits];
}

/** Actions that the rules will refuse are on offer too: seeing the refusal is the point. */
export function actionsFor(session: Session, member: string): Offer[] {
  const { run, state, labels } = session;
  const { model } = run;
  const { context, stopped } = state.members[member]!;
  if (stopped) return [];

  const offers: Offer[] = [];
  function offer(phrase: keyof Ui['lab']['actions'], args: string[], slots: Record<string, string>): void {
    if (args.some((arg) => arg.includes(':'))) return;
    offers.push({
      entry: [member, ...args].join(':'),
      text: session.ui.lab.actions[phrase]({ task: '', fact: '', to: '', file: '', ...slots }),
    });
  }

  for (const [id, { approval, verify }] of Object.entries(model.tasks)) {
    const slots = { task: labels.task(id) };
    const gates = [
      ...(approval ? (['propose', 'approve', 'reject', 'preapprove'] as const) : []),
      ...(verify ? (['inspect'] as const) : []),
    ];
    for (const action of ['claim', 'complete', ...gates] as const) offer(action, [action, id], slots);
    for (const result of verify ? (['pass', 'fail'] as const) : [])
      offer(result, ['verdict', id, result], slots);
  }

  const known = Object.keys(context);
  for (const fact of known) {
    const slots = { fact: labels.fact(fact) };
    for (const to of Object.keys(model.members).filter((other) => other !== member)) {
      offer('send', ['send', to, fact], { ...slots, to: labels.member(to) });
    }
    if (model.floor.length > 0) offer('speak', ['speak', fact], slots);
  }

  const reads = stepsOf(model).flatMap((step) => (step.kind === 'read' ? Object.entries(step.args) : []));
  for (const file of filesOf(run)) {
    const slotsFor = (fact: string) => ({ file: labels.file(file), fact: labels.fact(fact) });
    const usual = reads.flatMap(([fact, from]) => (from === file ? fact : []));
    const targets = new Set([...usual, ...known]);
    for (const fact of targets.size > 0 ? targets : [file])
      offer('read', ['read', file, fact], slotsFor(fact));
    for (const fact of known) offer('write', ['write', file, fact], slotsFor(fact));
  }
  return offers;
}

export function faultsOnOffer(session: Session): Offer[] {
  const { run, state, labels } = session;
  return possibleFaults(run.model, state).map((entry) => {
    const [member, kind, to = ''] = entry.split(':') as [string, FaultKind, string?];
    return {
      entry,
      text: session.ui.lab.faults[kind]({ member: labels.member(member), to: labels.member(to) }),
    };
  });
}
