// What became of the messages that carried a fact to a member who went without it.
import { eventsOf } from '../../model/events.ts';
import { named } from '../../model/mentions.ts';
import { blockagesOf } from '../blockages.ts';
import type { Reliance } from '../why.ts';
import { mishapsAt, mishapsIn, WEIGHT, type Cause } from './cause.ts';
import { stopOf, type Case } from './origins.ts';

/** If the fact `isNews`, each message with it should have started a turn. */
export function missedMail(run: Case, reliance: Reliance, isNews: boolean): Cause[] {
  const { frames, idle } = run;
  const { member, name, move } = reliance;
  const arrivalsAt = (at: number) =>
    eventsOf(frames[at]!.events, 'delivered').filter(
      (event) => event.member === member && Object.hasOwn(event.message.facts, name),
    );
  const moves = [...frames.keys()].reverse();

  const lost = moves.find((at) =>
    eventsOf(mishapsIn(frames[at]!), 'dropped', 'misaddressed').some(
      ({ to, message }) => to === member && Object.hasOwn(message.facts, name) && !idle.includes(at),
    ),
  );
  if (lost !== undefined && lost <= move) return mishapsAt(run, lost);

  const crowded = moves.find((at) => isNews && arrivalsAt(at).length > 1);
  if (crowded !== undefined)
    return [
      {
        kind: 'merged',
        name,
        event: arrivalsAt(crowded).at(-1)!,
        move: crowded,
        member,
        weight: WEIGHT.amiss,
      },
    ];

  const [blockage] = blockagesOf(run, [reliance]);
  if (blockage?.obstacle === 'late' || (blockage?.obstacle === 'unread' && move < frames.length - 1))
    return stopOf(run, blockage, reliance);
  // Nothing may be amiss in a fact that somebody else has, but it is all that there is to say if no step would send it.
  const isElsewhere = blockage?.obstacle === 'untold' || blockage?.obstacle === 'elsewhere';
  if (isElsewhere)
    return stopOf(run, blockage, reliance).map((cause) => ({ ...cause, weight: WEIGHT.source }));

  const unanswered = moves.find((at) => isNews && arrivalsAt(at).length > 0 && !isAnswered(at));
  return unanswered === undefined
    ? []
    : [{ kind: 'unanswered', name, move: unanswered, member, weight: WEIGHT.amiss }];

  function isAnswered(at: number): boolean {
    const turn = eventsOf(frames[at]!.events, 'boundary')[0]?.turn ?? null;
    return turn !== null && named('fact', run.model.members[member]!.turns[turn]!.when).includes(name);
  }
}
