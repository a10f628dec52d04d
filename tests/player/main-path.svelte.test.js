// The big button alone must take a learner through each lesson, however they choose.
import { describe, expect, test } from 'vitest';
import { scenariosOnPath } from '../../src/lesson/setup.ts';
import { noteOn } from '../../src/player/guide/notes.ts';
import { goOnward, onwardFrom } from '../../src/player/onward.ts';
import { folders } from '../lessons/course.js';
import { lessonText } from '../support/lesson-text.js';
import { playToEnd, sessionOf, sessionOn } from './sessions.js';

const MOST_TURNINGS = 30;

/** Goes to the end of the run, and picks the way with this index at each choice. Undefined skips it. */
function playChoosing(session, index) {
  while (!session.atEnd) {
    const way = index === undefined ? undefined : session.choice?.options.at(index);
    if (way) session.choose(way);
    else session.next();
  }
}

test('the next part starts at its first caption of its own', async () => {
  const session = await sessionOn('who-verifies');
  playChoosing(session, 0);
  goOnward(session, onwardFrom(session)[0]);
  expect([session.run.scenarioId, session.beat.id]).toEqual(['false-receipt', 'work']);
});

test('without a path, the endings lead along the one that finishes the lesson', async () => {
  const session = await sessionOf(
    lessonText(
      `members: { solo: { turns: [{ do: [{ work: chore }] }] } }
scenarios: { first: {}, aside: { extra: true }, second: {} }
challenges: { wreck: { scenario: first, break: { outcome: fail }, solution: [solo], wrong: [] } }`,
      2,
    ),
  );
  const offered = () => onwardFrom(playToEnd(session)).map(({ id }) => id);
  expect(offered()).toEqual(['wreck', 'second']);
  session.markSolved('wreck');
  expect(offered()).toEqual(['second']);
});

describe.each(folders)('%s', (id) => {
  test.each([0, -1, undefined])(
    'is gone through, with nothing offered twice, by one who chooses way %s',
    async (index) => {
      const session = await sessionOn(id);
      const taken = [];
      playChoosing(session, index);
      for (
        let [onward] = onwardFrom(session);
        onward && taken.length < MOST_TURNINGS;
        [onward] = onwardFrom(session)
      ) {
        taken.push(JSON.stringify(onward));
        goOnward(session, onward);
        expect(noteOn(session)?.text).not.toEqual([session.ui.guide.attemptKept]);
        if (session.input.challenge) session.markSolved(onward.id);
        else playChoosing(session, index);
      }
      expect(taken).toEqual([...new Set(taken)]);
      expect(scenariosOnPath(session.run.lesson).filter((each) => !session.journey.hasPlayed(each))).toEqual(
        [],
      );
    },
  );
});
