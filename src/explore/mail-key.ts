// A coarser key for members. Mail is taken in all at once, so what counts is its effect, and not how it was packed.
import { mapTable } from '../model/json.ts';
import { memberEssence, type MemberEssence } from '../model/key.ts';
import { testsIn } from '../model/mentions.ts';
import { deliveryTo } from '../model/rules/mail.ts';
import type { Model } from '../model/spec.ts';
import { playsStepsAgain } from './mail-bound.ts';

export function ignoringMailOrder(model: Model): MemberEssence {
  const turns = Object.values(model.members).flatMap((member) => member.turns);
  const awaited = turns
    .flatMap(({ when }) => (when ? testsIn(when) : []))
    .flatMap((test) => ('received' in test ? test.received : []));
  // Where steps repeat, the count of messages stays in the key: a mailbox that grows for ever must be seen to.
  const mostCounted = playsStepsAgain(model) ? Infinity : 1;

  return (_, member, id) => {
    const { context, mailbox, position } = member;
    const isQueue = deliveryTo(model, id) === 'one-at-a-time';
    if (isQueue || mailbox.some(({ echoes, readers }) => echoes + readers.length > 0))
      return memberEssence(model, member);

    const beliefs = mapTable(context, (fact) => fact.value);
    const mail = Object.fromEntries(mailbox.flatMap(({ facts }) => Object.entries(facts)));
    // Between turns nothing is computed before the mail is in, so it hardly matters which facts are there already.
    const facts = position
      ? [beliefs, mail]
      : [{ ...beliefs, ...mail }, awaited.map((fact) => Object.hasOwn(mail, fact))];
    const rest = memberEssence(model, { ...member, context: {}, mailbox: [] });
    return [facts, Math.min(mailbox.length, mostCounted), rest];
  };
}
