import { describe, expect, test } from 'vitest';
import { furtherActivities, mainActivities, totalOf } from '../../src/classroom/paper/plan/activities.ts';
import { LENGTHS, planOf } from '../../src/classroom/paper/plan/plan.ts';
import { minutesOf } from '../../src/course/length.ts';
import { requireMove } from '../../src/run/moments.ts';
import { lastMove, play } from '../../src/run/run.ts';
import { finish } from '../../src/run/work.ts';
import { folders, lessonIn } from '../lessons/course.js';
import { lessonText, load } from '../support/lesson-text.js';

function agendaOf(lesson) {
  const main = finish(mainActivities(lesson));
  return { lesson, main, further: finish(furtherActivities(lesson, main)) };
}

const rowsOf = ({ lessons }) => lessons.flatMap(({ rows }) => rows);

function expectToFill(plan, length) {
  let clock = 0;
  for (const { from, minutes } of [...rowsOf(plan), plan.spare ?? [], plan.closing].flat()) {
    expect([from, Number.isInteger(minutes) && minutes > 0]).toEqual([clock, true]);
    clock += minutes;
  }
  expect(clock).toBe(length);
}

const course = folders
  .map(lessonIn)
  .sort((a, b) => a.order - b.order)
  .map(agendaOf);

describe.each(course.map((agenda, index) => [agenda.lesson.id, agenda, index]))('%s', (_, agenda, index) => {
  const { lesson, main, further } = agenda;

  test.each(LENGTHS)('starts a class of %i minutes, whose rows add up', (length) => {
    const plan = planOf(course.slice(index), length);
    expectToFill(plan, length);
    expect(plan.lessons[0].of).toBe(agenda);
    if (plan.next) expect(plan.spare).toBeUndefined();
  });

  test('follows its path, and takes a class longer than one learner', () => {
    expect(main.slice(1, -1).map(({ place: { scenario, challenge } }) => scenario ?? { challenge })).toEqual(
      lesson.path,
    );
    expect(totalOf(main)).toBeGreaterThan(2 * minutesOf(lesson));
  });

  test('links to places from which every vote of a row still lies ahead', () => {
    for (const { place, votes } of [...main, ...further].filter(({ kind }) => kind === 'scenario')) {
      const run = play(lesson, place);
      const at = requireMove(run, place.at);
      const ahead = run.beats.flatMap(({ beat: { ask, choice }, at: move }) => [
        ...(ask && move > at ? [ask] : []),
        ...(choice && move >= at ? [choice] : []),
      ]);
      expect(ahead.length, place.scenario).toBeGreaterThanOrEqual(votes);
    }
  });
});

/** With no story, every move is a beat. */
const ofMoves = (count) =>
  agendaOf(
    load(
      lessonText(`members: { ann: { turns: [{ do: [{ each: { n: { to: ${count} } }, work: w<n> }] }] } }`),
    ),
  );

test('a longer lesson takes more of the class', () => {
  expect(lastMove(play(ofMoves(30).lesson)) - lastMove(play(ofMoves(3).lesson))).toBe(27);
  expect(totalOf(ofMoves(30).main) - totalOf(ofMoves(3).main)).toBe(9);
});

test('time that a short lesson cannot fill is called spare', () => {
  const plan = planOf([ofMoves(3)], 45);
  expectToFill(plan, 45);
  expect(plan).toMatchObject({ spare: { from: 8, minutes: 27 }, closing: { minutes: 10 }, next: undefined });
});

test('a story that outlasts the class gets what time there is, and comes next too', () => {
  const agenda = ofMoves(200);
  const plan = planOf([agenda], 45);
  expectToFill(plan, 45);
  expect(rowsOf(plan).map(({ kind }) => kind)).toEqual(['opening', 'part']);
  expect(plan.next.activity).toBe(agenda.main[1]);
});

const activities = (spelt) =>
  Object.entries(spelt).map(([name, minutes]) => ({ name, kind: name.replace(/\d/, ''), minutes }));
const namesIn = (plan) => rowsOf(plan).map(({ name }) => name);

test('a lesson is not cut between a scenario and its challenge', () => {
  const main = activities({ opening: 2, scenario1: 20, fix1: 5, scenario2: 12, fix2: 5, exercise: 3 });
  const plan = planOf([{ main, further: [] }], 45);
  expect(namesIn(plan)).toEqual(['opening', 'scenario1', 'fix1']);
  expect(plan.next.activity.name).toBe('scenario2');
});

test('lessons take turns to fill the time that is left, with whatever fits', () => {
  const one = { main: activities({ scenario1: 15 }), further: activities({ fix1: 5, fix2: 5, fix3: 2 }) };
  const two = { main: activities({ scenario2: 15 }), further: activities({ break1: 5 }) };
  expect(namesIn(planOf([one, two], 45))).toEqual(['scenario1', 'fix1', 'fix3', 'scenario2', 'break1']);
});
