// Tasks that were taken back from an owner who has had no sign of it.
import type { Event } from '../model/events.ts';
import { isAlive } from '../model/view.ts';
import type { Frame } from './frames.ts';

export interface LostClaim {
  /** The old owner. */
  member: string;
  task: string;
  /** The move of the release, and the one after which the owner may know. That is Infinity if none comes. */
  from: number;
  to: number;
}

/** Who took the task, and from which move on a message of theirs may tell of it. */
type Open = { claim: LostClaim; by: string; since: number };

/** No view can tell what a message means, so any word from the one who took the task counts as the news. */
function ends({ claim, by, since }: Open, event: Event): boolean {
  if (event.member !== claim.member) return false;
  if (event.type === 'delivered') return event.message.from === by && event.message.at >= since;
  if (event.type === 'refused') return event.subject === claim.task;
  if ('task' in event && event.task === claim.task) return event.type !== 'unblocked';
  return ['claimed', 'wiped', 'restarted', 'stopped', 'exited'].includes(event.type);
}

export function lostClaimsIn(frames: readonly Frame[]): LostClaim[] {
  const claims: LostClaim[] = [];
  const turnStarts = new Map<string, number>();
  let open: Open[] = [];
  frames.forEach(({ events, state }, at) => {
    for (const event of events) {
      for (const each of open) if (ends(each, event)) each.claim.to = at;
      open = open.filter(({ claim }) => claim.to > at);
      if (event.type === 'boundary' && event.turn !== null) turnStarts.set(event.member, at);
      if (event.type === 'turn-ended') turnStarts.delete(event.member);
      if (event.type !== 'released' || event.owner === event.member || !isAlive(state, event.owner)) continue;

      const claim = { member: event.owner, task: event.task, from: at, to: Infinity };
      const taken = { claim, by: event.member, since: turnStarts.get(event.member) ?? at };
      const wasWarned = frames
        .slice(taken.since, at)
        .some((frame) => frame.events.some((each) => each.type === 'delivered' && ends(taken, each)));
      if (wasWarned) continue;
      claims.push(claim);
      open.push(taken);
    }
  });
  return claims;
}
