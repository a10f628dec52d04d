// The models of random lessons, with more of what the reduction reasons about: compound conditions and handoffs.
import fc from 'fast-check';
import { modelOf } from '../support/play.js';
import { FACTS, randomLessons } from '../support/random-lessons.js';

const fact = fc.constantFrom(...FACTS);
const simple = fc.oneof(
  fact.map((knows) => ({ knows })),
  fact.map((received) => ({ received })),
  fact.map((name) => ({ equal: [`$${name}`, 1] })),
  fc.constantFrom({ ready: 't1' }, { done: 't1' }, { status: ['t1', 'in_progress'] }, { floor: 'm2' }),
  fc.constantFrom({ equal: [{ param: 'p' }, 0] }, { equal: [{ param: 'p' }, 1] }),
);
const condition = fc.oneof(
  simple,
  simple.map((not) => ({ not })),
);
const twist = fc.record({ join: fc.constantFrom('all', 'any', null, null), condition, handsOff: fc.nat(3) });

export const randomModels = (shape) =>
  fc.tuple(randomLessons(shape), fc.array(twist, { minLength: 7, maxLength: 7 })).map(([lesson, twists]) => {
    const model = structuredClone(modelOf(lesson));
    const turns = Object.values(model.members).flatMap((member) => member.turns);
    for (const [index, turn] of turns.entries()) {
      const { join, condition, handsOff } = twists[index % twists.length];
      if (join) turn.when = turn.when ? { [join]: [turn.when, condition] } : condition;
      for (const step of turn.do) if (step.kind === 'send' && handsOff === 0) step.args.everything = true;
    }
    return model;
  });
