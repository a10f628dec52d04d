// Which beliefs are wrong after a move, and in what way.
import { equal, own, type Json } from '../model/json.ts';
import { truthOf } from '../model/outcome.ts';
import type { Past } from './observe.ts';

export interface WrongBelief {
  member: string;
  name: string;
  value: Json;
  truth: Json;
  /** A belief that some member started with, or that was once true, has gone out of date. Any other never held. */
  fault: 'outOfDate' | 'untrue';
}

export function wrongBeliefs({ model, frames }: Pick<Past, 'model' | 'frames'>, move: number): WrongBelief[] {
  const { state } = frames[move]!;
  const truthAt = (at: number, name: string) => truthOf(model, frames[at]!.state)[name]!;

  return Object.entries(truthOf(model, state)).flatMap(([name, truth]) =>
    Object.entries(state.members).flatMap(([member, { context }]): WrongBelief | [] => {
      const fact = own(context, name);
      if (!fact || equal(fact.value, truth)) return [];
      const { value, source } = fact;
      // A copy of a file is not made wrong by its holder's own edit of that file.
      const file = source.kind === 'file' ? own(state.files, source.from!) : undefined;
      if (file?.by === member && file.at > source.at && equal(value, truthAt(file.at - 1, name))) return [];
      const wasGiven = Object.values(frames[0]!.state.members).some((other) => {
        const first = own(other.context, name);
        return first && equal(first.value, value);
      });
      const onceHeld = wasGiven || equal(value, truthAt(source.made ?? source.at, name));
      return { member, name, value, truth, fault: onceHeld ? 'outOfDate' : 'untrue' };
    }),
  );
}
