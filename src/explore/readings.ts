// What the reduced search reads of a state. It leaves out what nothing will read again, and how mail was packed.
import { accessOf } from '../model/declared.ts';
import { mapTable, type Json, type Table } from '../model/json.ts';
import { wholeReading, type Reading } from '../model/key.ts';
import { named, testsIn } from '../model/mentions.ts';
import { deliveryTo } from '../model/rules/mail.ts';
import type { Model } from '../model/spec.ts';
import type { MemberState } from '../model/state.ts';
import type { LiveFacts } from './live-facts.ts';
import { playsStepsAgain } from './mail-bound.ts';

function only<T>(table: Table<T>, names: ReadonlySet<string> | undefined): Table<T> {
  return names ? Object.fromEntries(Object.entries(table).filter(([name]) => names.has(name))) : table;
}

const judged = ({ goal, always }: Model) => [...(goal ? [goal] : []), ...Object.values(always)];

/** Undefined if a computed name may read any. Only `write` is blind to what it replaces. */
function filesRead(model: Model): Set<string> | undefined {
  const names = Object.entries(model.members).flatMap(([member, { turns }]) =>
    turns
      .flatMap((turn) => turn.do.filter(({ kind }) => kind !== 'write'))
      .map((step) => accessOf(model, member, step))
      .flatMap(({ reads, writes }) => [...reads, ...writes])
      .flatMap((place) => (place.kind === 'file' ? [place.name] : [])),
  );
  return names.includes(undefined)
    ? undefined
    : new Set([...(names as string[]), ...named('file', judged(model))]);
}

function outsideMembers(model: Model): Omit<Reading, 'member'> {
  const whole = wholeReading(model);
  const files = filesRead(model);
  // Without a goal, the search reports the checks that fail.
  const checks = model.goal && new Set(named('check', judged(model)));
  const asksForOwners = JSON.stringify(model).includes('{"owner":');
  return {
    files: (all) => whole.files(only(all, files)),
    checks: (all) => whole.checks(only(all, checks)),
    task(task, id) {
      const isDone = task.status === 'completed' || task.status === 'verified';
      return whole.task(isDone && !asksForOwners ? { ...task, owner: null } : task, id);
    },
  };
}

/** A member that is not alive can only be spawned, which gives it a new context and all of its turns. */
const remainsOf = (member: MemberState): MemberState => ({
  ...member,
  context: {},
  position: null,
  spent: [],
});

/** A fault strikes the newest message, and `wipe` only a context that holds something. So mail and facts' names count. */
export function whileFaultsAreLeft(model: Model, live?: LiveFacts): Reading {
  const whole = wholeReading(model);
  return {
    ...outsideMembers(model),
    member(member, id) {
      if (member.life !== 'alive') return whole.member(remainsOf(member), id);
      const context = only(member.context, live?.of(id, member));
      return [whole.member({ ...member, context }, id), Object.keys(member.context).sort()];
    },
  };
}

/** Mail that is taken in all at once counts by its effect. */
export function withNoFaultLeft(model: Model, live?: LiveFacts): Reading {
  const whole = wholeReading(model);
  const awaited = mapTable(model.members, ({ turns }) =>
    turns
      .flatMap(({ when }) => (when ? testsIn(when) : []))
      .flatMap((test) => ('received' in test ? test.received : [])),
  );
  // Where steps repeat, the count of messages stays in the key: a mailbox that grows for ever must be seen to.
  const mostCounted = playsStepsAgain(model) ? Infinity : 1;

  function member(member: MemberState, id: string): Json {
    const { mailbox, position, life } = member;
    const count = Math.min(mailbox.length, mostCounted);
    if (life !== 'alive') return [count, whole.member({ ...remainsOf(member), mailbox: [] }, id)];

    const context = only(member.context, live?.of(id, member));
    const isExact =
      mailbox.length === 0 ||
      deliveryTo(model, id) === 'one-at-a-time' ||
      mailbox.some(({ echoes, readers }) => echoes + readers.length > 0);
    if (isExact) return whole.member({ ...member, context }, id);

    const beliefs = mapTable(context, (fact) => fact.value);
    const mail = Object.fromEntries(mailbox.flatMap(({ facts }) => Object.entries(facts)));
    // Between turns nothing is computed before the mail is in, so it hardly matters which facts are there already.
    const facts = position
      ? [beliefs, mail]
      : [{ ...beliefs, ...mail }, awaited[id]!.map((fact) => Object.hasOwn(mail, fact))];
    return [facts, count, whole.member({ ...member, context: {}, mailbox: [] }, id)];
  }
  return { ...outsideMembers(model), member };
}
