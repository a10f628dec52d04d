// What a learner can do to a member or its mail besides the member's own move, as schedule entries with their words.
import { partsOf } from '../../../locale/message.ts';
import { plain } from '../../../locale/sentence.ts';
import { possibleFaults } from '../../../model/entries.ts';
import type { FaultKind } from '../../../model/faults.ts';
import { own } from '../../../model/json.ts';
import { stepsOf } from '../../../model/mentions.ts';
import { filesOf, locksOf } from '../../scene/inventory.ts';
import type { Session } from '../../session.svelte.ts';
import type { ToolWords } from '../bench.svelte.ts';

type Words = ToolWords['control'];

export interface Offer {
  entry: string;
  text: string;
}

export interface OfferGroup {
  title?: string;
  offers: Offer[];
}

const STRIKES: Record<FaultKind, 'mail' | 'member'> = {
  drop: 'mail',
  duplicate: 'mail',
  misaddress: 'mail',
  wipe: 'member',
  stop: 'member',
};

export function faultsOn(target: 'mail' | 'member', session: Session, member: string, words: Words): Offer[] {
  const { run, state, labels } = session;
  return possibleFaults(run.model, state).flatMap((entry) => {
    const [struck, kind, to = ''] = entry.split(':') as [string, FaultKind, string?];
    if (struck !== member || STRIKES[kind] !== target) return [];
    const slots = { member: labels.member(member), to: labels.member(to) };
    return { entry, text: plain(partsOf(words.faults[kind], slots)) };
  });
}

/** Actions that the rules will refuse are on offer too: seeing the refusal is the point. */
export function actionsFor(session: Session, member: string, words: Words): OfferGroup[] {
  const { run, state, labels } = session;
  const { model } = run;
  const { context, life } = state.members[member]!;
  if (life !== 'alive' || state.broken.length > 0) return [];
  const isFormat2 = run.lesson.format > 1;

  function offer(phrase: keyof Words['actions'], args: string[], slots: Record<string, string>): Offer[] {
    if (args.some((arg) => arg.includes(':'))) return [];
    const text = plain(
      partsOf(words.actions[phrase], { task: '', fact: '', to: '', file: '', lock: '', ...slots }),
    );
    return [{ entry: [member, ...args].join(':'), text }];
  }

  const tasks = Object.entries(model.tasks).flatMap(([id, { approval, verify }]) => {
    const slots = { task: labels.task(id) };
    const gates = [
      ...(approval ? (['propose', 'approve', 'reject', 'preapprove'] as const) : []),
      ...(verify ? (['inspect'] as const) : []),
      ...(isFormat2 ? (['release'] as const) : []),
    ];
    const verdicts = verify ? (['pass', 'fail'] as const) : [];
    return [
      ...(['claim', 'complete', ...gates] as const).flatMap((action) => offer(action, [action, id], slots)),
      ...verdicts.flatMap((result) => offer(result, ['verdict', id, result], slots)),
    ];
  });

  const known = Object.keys(context);
  const others = Object.keys(model.members).filter((other) => other !== member);
  const messages = known.flatMap((name) => {
    const fact = labels.fact(name);
    return [
      ...others.flatMap((to) => offer('send', ['send', to, name], { fact, to: labels.member(to) })),
      ...(model.floor.length > 0 ? offer('speak', ['speak', name], { fact }) : []),
    ];
  });

  const reads = stepsOf(model).flatMap((step) => (step.kind === 'read' ? Object.entries(step.args) : []));
  const files = filesOf(run).flatMap((file) => {
    const access = (action: 'read' | 'write') => (fact: string) =>
      offer(action, [action, file, fact], { file: labels.file(file), fact: labels.fact(fact) });
    const targets = [...new Set([...reads.flatMap(([fact, from]) => (from === file ? fact : [])), ...known])];
    return [
      ...(targets.length > 0 ? targets : [file]).flatMap(access('read')),
      ...known.flatMap(access('write')),
    ];
  });

  // A lock that is held can only be freed: taking it is impossible, or changes nothing.
  const locks = locksOf(run).flatMap((lock) => {
    const action = own(state.locks, lock) === undefined ? 'lock' : 'unlock';
    return offer(action, [action, lock], { lock: labels.lock(lock) });
  });

  return [
    { offers: isFormat2 ? offer('exit', ['exit'], {}) : [] },
    { title: words.groups.tasks, offers: tasks },
    { title: words.groups.messages, offers: messages },
    { title: words.groups.files, offers: files },
    { title: words.groups.locks, offers: locks },
  ];
}
