// Random schedules: members' own moves, mixed with faults and a learner's actions.
import fc from 'fast-check';
import { entriesOf, possibleFaults } from '../../src/model/entries.ts';
import { movers } from '../../src/model/turns.ts';
import { firstFrame, frameAfter } from '../../src/run/frames.ts';
import { modelOf } from './play.js';
import { randomLessons } from './random-lessons.js';

/** What a learner might try on a task in each status, rightly or not. */
const ATTEMPTS = {
  awaiting_approval: ['approve:#', 'approve:#', 'reject:#', 'claim:#', 'complete:#'],
  in_progress: ['complete:#', 'claim:#'],
  running: ['complete:#'],
  reported: ['verdict:#:pass', 'verdict:#:fail', 'verdict:#:fail', 'claim:#'],
  escalated: ['escalate:#', 'claim:#'],
};

export const ownEntries = (model, state) =>
  movers(model, state).flatMap((member) => entriesOf(model, state, member));

function actions({ members, board, broken }) {
  if (broken.length > 0) return [];
  const attempts = Object.entries(board.tasks).flatMap(([task, { status }]) =>
    (ATTEMPTS[status] ?? ['claim:#']).map((attempt) => attempt.replace('#', task)),
  );
  const active = Object.keys(members).filter((member) => members[member].life === 'alive');
  return active.flatMap((member) => attempts.map((attempt) => `${member}:${attempt}`));
}

/** Each roll picks an entry that is possible where it stands. */
export function walk(model, rolls, from = firstFrame(model)) {
  const frames = [from];
  for (const [kind, index] of rolls) {
    const { state } = frames.at(-1);
    const own = kind < 20 ? ownEntries(model, state) : [];
    const entries = own.length > 0 ? own : kind === 29 ? possibleFaults(model, state) : actions(state);
    if (entries.length > 0)
      frames.push(frameAfter(model, frames.at(-1), entries.toSorted()[index % entries.length]));
  }
  return frames;
}

const roll = fc.noBias(fc.tuple(fc.nat(29), fc.nat(999)));

export const randomRuns = (options) => runsOf(randomLessons(options));

export const runsOf = (lessons) =>
  fc.tuple(lessons, fc.array(roll, { maxLength: 120, size: 'max' })).map(([lesson, rolls]) => {
    const model = modelOf(lesson);
    return {
      lesson,
      model,
      rolls,
      frames: walk(model, rolls),
      [fc.toStringMethod]: () => JSON.stringify({ lesson, rolls }),
    };
  });
