// What last became of each step of the members' scripts.
import { accessOf } from '../../model/declared.ts';
import { eventsOf } from '../../model/events.ts';
import type { Place } from '../../model/places.ts';
import type { Model, Step, Turn } from '../../model/spec.ts';
import { moverOf, type Played } from '../frames.ts';
import { isIntervention } from '../interventions.ts';

/** A step in a member's script. */
export interface Site {
  member: string;
  turn: Turn;
  step: Step;
  /** Of the turn among the member's, and of the step in the turn. */
  index: { turn: number; step: number };
}

/** A step is `refused` too if an earlier one was, since that ends the turn. */
export interface Fate {
  kind: 'played' | 'skipped' | 'refused';
  move: number;
}

/** The steps of these kinds, or of any, that may write a place which passes the test. */
export function writersOf(
  model: Model,
  test: (place: Place, member: string) => boolean,
  kinds?: readonly Step['kind'][],
): Site[] {
  return Object.entries(model.members).flatMap(([member, { turns }]) =>
    turns.flatMap((turn, turnIndex) =>
      turn.do.flatMap((step, stepIndex) => {
        if (kinds && !kinds.includes(step.kind)) return [];
        const writes = accessOf(model, member, step).writes.some((place) => test(place, member));
        return writes ? { member, turn, step, index: { turn: turnIndex, step: stepIndex } } : [];
      }),
    ),
  );
}

/** Returns a function that gives a step's last fate, or nothing if the run never came to it. */
export function fatesIn({ model, frames }: Played): (site: Site) => Fate | undefined {
  const fates = new Map<string, Fate>();
  frames.forEach((frame, move) => {
    const member = moverOf(frame);
    if (member === undefined) return;
    const was = frames[move - 1]!.state.members[member]!.position;
    const { position, life } = frame.state.members[member]!;
    const turn = was?.turn ?? eventsOf(frame.events, 'boundary')[0]?.turn ?? null;
    if (turn === null) return;
    const { length } = model.members[member]!.turns[turn]!.do;
    const mark = (kind: Fate['kind'], from: number, to: number) => {
      for (let step = from; step < to; step++) fates.set(`${member}:${turn}:${step}`, { kind, move });
    };

    let next = was?.step ?? 0;
    // An action that a learner plays by hand is no step of the script.
    if (frame.step && !isIntervention(frame.entry)) {
      if (eventsOf(frame.events, 'refused').length > 0) return mark('refused', next, length);
      mark('played', next, ++next);
    }
    if (life === 'alive') mark('skipped', next, position?.step ?? length);
  });
  return ({ member, index }) => fates.get(`${member}:${index.turn}:${index.step}`);
}
