// What a learner does in a session, and the marks that a browser or an LMS then holds.
import { flushSync } from 'svelte';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { browserKeeper } from '../../src/classroom/progress/browser-keeper.ts';
import { Progress } from '../../src/classroom/progress/progress.svelte.ts';
import { track } from '../../src/classroom/progress/track.svelte.ts';
import { reportOf } from '../../src/classroom/scorm/report.ts';
import { LmsKeeper } from '../../src/classroom/scorm/lms-keeper.ts';
import { contentOf, loadBuiltIn } from '../../src/player/content.ts';
import { goOnward, onwardFrom } from '../../src/player/onward.ts';
import { judge } from '../../src/player/prompts.ts';
import { Session } from '../../src/player/session.svelte.ts';
import { Bench, loadToolWords } from '../../src/player/tools/bench.svelte.ts';
import { lastMove } from '../../src/run/run.ts';
import { folders } from '../lessons/course.js';
import { lessonText, load } from '../support/lesson-text.js';
import { longLesson } from '../support/long-lesson.js';
import { memoryStorage } from '../support/memory-storage.js';
import { revised } from '../support/revised-lesson.js';

const KEY = 'agent-team-lab:progress:';
const quiz = { ...longLesson(1, 2), id: 'quiz' };
const withPath = await loadBuiltIn('agent-teams', 'en');
const builtIn = { ...withPath, lesson: { ...withPath.lesson, path: ['send-update'] } };

function open(progress, content, link) {
  const session = new Session(content, link);
  onTestFinished($effect.root(() => track(session, progress)));
  flushSync();
  return session;
}

function finish(session) {
  while (session.next()) flushSync();
}

async function attempt(session, challenge) {
  session.lab.equip(new Bench(session, await loadToolWords(session.content)));
  session.attempt(challenge);
  flushSync();
  return session.lab.bench.attempts;
}

/** Follows the big button, takes the way with this index at each choice, and gets everything right. */
function goThrough(session, way, afterEachPart = () => {}) {
  for (;;) {
    const { prompt, choice, input } = session;
    if (input.challenge) session.markSolved(input.challenge);
    else if (prompt?.kind === 'prediction') session.respond(judge(session.run, prompt, null).answer);
    else if (choice) session.choose(choice.options.at(way));
    else session.next();
    flushSync();
    if (!session.atEnd && !input.challenge) continue;
    const [onward] = onwardFrom(session);
    if (!onward) return;
    afterEachPart();
    goOnward(session, onward);
    flushSync();
  }
}

function answer(session, guess) {
  session.next();
  session.respond(guess);
  flushSync();
}

const predictionsIn = ({ marks }) =>
  Object.entries(marks).flatMap(([name, value]) => (name.includes(':prediction:') ? value : []));

describe('in a browser', () => {
  const newTab = () => new Progress(browserKeeper);
  const FINISHED = {
    'agent-teams:seen': true,
    'agent-teams:played:send-update': true,
    'agent-teams:finished': true,
  };
  const isFinished = (lesson = 'agent-teams') => `${lesson}:finished` in newTab().marks;
  beforeEach(() => {
    for (const area of ['localStorage', 'sessionStorage']) vi.stubGlobal(area, memoryStorage());
  });

  test('a lesson is seen when it opens, and finished at its end', () => {
    const session = open(newTab(), builtIn);
    expect(newTab().marks).toEqual({ 'agent-teams:seen': true });
    finish(session);
    expect(newTab().marks).toEqual(FINISHED);
  });

  describe.each(folders)('the main path of %s, with every answer right,', (id) => {
    test.each([0, -1])('finishes it and scores 100, by way %i of each choice', async (way) => {
      const progress = newTab();
      const content = await loadBuiltIn(id, 'en');
      goThrough(open(progress, content), way);
      const { right, answered, open: left } = progress.in(content.lesson).predictions;
      expect([right, left]).toEqual([answered, 0]);
      expect(reportOf([content.lesson], progress.marks, { status: '', score: '' })).toMatchObject({
        'core.lesson_status': 'completed',
        'core.score.raw': '100',
      });
    });
  });

  test('each part of lesson 1 brings its end one nearer, and its six questions count', () => {
    const progress = newTab();
    const left = [];
    goThrough(open(progress, withPath), 0, () =>
      left.push([progress.in(withPath.lesson).partsLeft, isFinished()]),
    );
    expect(left).toEqual([3, 2, 1].map((count) => [count, false]));
    expect(progress.in(withPath.lesson).predictions).toEqual({ right: 6, answered: 6, open: 0 });
  });

  test('a question that another scenario asks again, with the same answer, counts once', () => {
    const progress = newTab();
    const guesses = { 'early-claim': 'name', 'send-update': 'display_name', 'status-only': 'name' };
    for (const [scenario, guess] of Object.entries(guesses)) {
      const session = open(progress, withPath, { scenario });
      while (session.prompt?.beat !== 'next-turn') session.next();
      session.respond(guess);
    }
    expect(progress.in(withPath.lesson).predictions).toEqual({ right: 1, answered: 2, open: 4 });
  });

  test('a challenge of the main path is gone through by an answer of one’s own, even a wrong one', async () => {
    for (const scenario of ['send-update', 'status-only', 'invitations'])
      finish(open(newTab(), withPath, { scenario }));
    const attempts = await attempt(open(newTab(), withPath), 'no-messages');
    const judged = async () => (await attempts.test(), flushSync(), [attempts.verdict, isFinished()]);
    expect(await judged()).toEqual(['refuted', false]);
    attempts.edit('boundary', ['t3-claimed', 'bound', 'contract-read', 't3-completed', 'reported']);
    expect(await judged()).toEqual(['refuted', true]);
    expect(newTab().in(withPath.lesson).solved).toEqual([]);
  });

  test('a wrong move, once pointed at, is an answer', async () => {
    const session = open(newTab(), await loadBuiltIn('clinic', 'en'));
    const attempts = await attempt(session, 'fridge-moment');
    expect(Object.keys(newTab().marks)).toEqual(['clinic:seen']);
    session.seek(1);
    attempts.pointHere();
    flushSync();
    expect(Object.keys(newTab().marks)).toEqual(['clinic:seen', 'clinic:tried:fridge-moment']);
  });

  test('without a path, a lesson takes its main scenarios and their challenges', async () => {
    const content = await contentOf(
      load(
        lessonText(`members: { ann: { turns: [{ do: [{ id: a, write: { page: 1 } }, { id: b, write: { page: 2 } }] }] } }
scenarios: { first: {}, second: {}, ending: { opens: end }, aside: { extra: true } }
challenges:
  main: { break: { outcome: fail }, solution: [], wrong: [] }
  other: { scenario: aside, break: { outcome: fail }, solution: [], wrong: [] }`),
      ),
      'en',
    );
    for (const scenario of ['first', 'second']) finish(open(newTab(), content, { scenario }));
    const session = open(newTab(), content);
    await attempt(session, 'main');
    finish(session);
    expect([session.lab.bench.attempts.verdict, isFinished('sample')]).toEqual([expect.any(String), false]);
    session.markSolved('main');
    flushSync();
    expect(isFinished('sample')).toBe(true);
  });

  test('a leap to the end finishes nothing, but a walk along the timeline does', () => {
    const session = open(newTab(), builtIn);
    const seek = (move) => (session.seek(move), flushSync());
    seek(lastMove(session.run));
    expect(isFinished()).toBe(false);
    for (const move of session.run.frames.keys()) seek(move);
    expect(isFinished()).toBe(true);
  });

  test('a link past where the learner had got finishes nothing, on any visit', () => {
    open(newTab(), builtIn);
    finish(open(newTab(), builtIn, { at: 'all-done' }));
    expect(isFinished()).toBe(false);
  });

  test.each([
    ['a reload', (session) => open(newTab(), builtIn, session.link)],
    [
      'a link, and Back',
      (session, { link } = session) => (
        session.open({ at: 'end' }),
        flushSync(),
        session.open(link),
        flushSync(),
        session
      ),
    ],
  ])('a scenario is still under way after %s', (_, interrupt) => {
    const session = open(newTab(), builtIn);
    for (let count = 0; count < 3; count++) session.next();
    flushSync();
    finish(interrupt(session));
    expect(isFinished()).toBe(true);
  });

  test('after a reset in another tab, an open lesson can be finished again', () => {
    const progress = newTab();
    const session = open(progress, builtIn);
    finish(session);
    newTab().reset();
    progress.refresh();
    flushSync();
    expect(newTab().marks).toEqual({});
    session.reset();
    finish(session);
    expect(isFinished()).toBe(true);
  });

  test('a link to the end finishes nothing, nor does the end of a challenge', () => {
    open(newTab(), builtIn, { at: 'end' });
    finish(open(newTab(), builtIn, { challenge: 'close-the-race' }));
    expect(Object.keys(localStorage)).toEqual([`${KEY}agent-teams:seen`]);
  });

  test('a lesson in a link earns nothing, even with a built-in id', () => {
    finish(open(newTab(), { ...builtIn, packed: 'own' }));
    expect({ ...localStorage }).toEqual({});
  });

  test('the first answer counts', async () => {
    const content = await contentOf(quiz, 'en');
    answer(open(newTab(), content), 'no');
    const again = open(newTab(), content);
    answer(again, 'yes');
    answer(again, 'yes');
    expect(predictionsIn(newTab())).toEqual([false, true]);
  });

  test('a solved challenge is known to the next session', () => {
    open(newTab(), builtIn).markSolved('close-the-race');
    expect(open(newTab(), builtIn).solved).toEqual(['close-the-race']);
  });

  test('two tabs add to each other, and neither undoes a reset', () => {
    const [first, second] = [newTab(), newTab()];
    first.add({ 'a:seen': true });
    expect(second.add({ 'a:seen': true, 'b:seen': true })).toBe(1);
    expect(second.marks).toEqual({ 'a:seen': true, 'b:seen': true });
    localStorage.setItem('agent-team-lab:draft:mine', 'kept');
    second.reset();
    first.add({ 'c:seen': true });
    expect(Object.keys(localStorage)).toEqual(['agent-team-lab:draft:mine', `${KEY}c:seen`]);
  });

  test('damaged and newer records are left alone, and reported', () => {
    const odd = { 'agent-teams:seen': '{"v":1,"val', 'agent-teams:finished': '{"v":2}' };
    const records = Object.fromEntries(Object.entries(odd).map(([name, text]) => [KEY + name, text]));
    vi.stubGlobal('localStorage', memoryStorage(records));
    const progress = newTab();
    finish(open(progress, builtIn));
    expect(progress.unreadable).toEqual(odd);
    expect({ ...localStorage }).toMatchObject(records);
  });

  test('marks that storage refused are held, and saved with the next one', () => {
    const refusal = vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
      throw new Error('full');
    });
    const progress = newTab();
    const session = open(progress, builtIn);
    expect([progress.isSaved, progress.marks]).toEqual([false, { 'agent-teams:seen': true }]);
    refusal.mockRestore();
    finish(session);
    expect([progress.isSaved, newTab().marks]).toEqual([true, FINISHED]);
  });
});

describe('in an LMS', () => {
  /** One visit to a package of this lesson. The LMS keeps its values in `cmi`. */
  async function visit(lesson, cmi, calls = {}) {
    const agree = () => 'true';
    const API = {
      LMSInitialize: agree,
      LMSCommit: agree,
      LMSFinish: agree,
      LMSGetValue: (element) => cmi[element],
      LMSSetValue: (element, value) => agree((cmi[element] = value)),
      ...calls,
    };
    const page = new EventTarget();
    vi.stubGlobal('window', { API });
    vi.stubGlobal('document', page);
    vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
    const keeper = new LmsKeeper([lesson]);
    const progress = new Progress(keeper);
    const session = open(progress, await contentOf(lesson, 'en'), keeper.resumeAt);
    return { progress, session, leave: () => page.dispatchEvent(new Event('pagehide')) };
  }

  test('a learner resumes in a later edition, at the same place and with the same marks', async () => {
    const cmi = {};
    const first = await visit(quiz, cmi);
    answer(first.session, 'yes');
    first.leave();
    expect(cmi).toMatchObject({ 'cmi.core.lesson_status': 'incomplete', 'cmi.core.score.raw': '50' });

    const { progress, session, leave } = await visit(
      { ...revised(quiz), path: Object.keys(quiz.scenarios) },
      cmi,
    );
    expect([session.run.scenarioId, session.cursor]).toEqual([first.session.run.scenarioId, 2]);
    expect([progress.marks, progress.unreadable]).toEqual([first.progress.marks, {}]);
    finish(session);
    leave();
    expect(cmi).toMatchObject({ 'cmi.core.lesson_status': 'completed', 'cmi.core.score.raw': '50' });
  });

  test('opening a package and skipping its questions sends no score', async () => {
    const cmi = {};
    const { session, leave } = await visit(quiz, cmi);
    finish(session);
    leave();
    expect(cmi['cmi.core.lesson_status']).toBe('completed');
    expect(Object.keys(cmi).filter((element) => element.includes('score'))).toEqual([]);
  });

  test.each([
    { 'cmi.core.lesson_mode': 'browse' },
    { 'cmi.core.lesson_mode': 'review' },
    { 'cmi.core.lesson_mode': 'normal', 'cmi.core.credit': 'no-credit' },
  ])('with %j, saved marks are shown and nothing is recorded', async (mode) => {
    const cmi = {};
    const first = await visit(quiz, cmi);
    answer(first.session, 'yes');
    first.leave();

    const [LMSSetValue, LMSCommit, LMSFinish] = [vi.fn(), vi.fn(), vi.fn()];
    const { session, progress, leave } = await visit(
      quiz,
      { ...cmi, ...mode },
      { LMSSetValue, LMSCommit, LMSFinish },
    );
    answer(session, 'yes');
    leave();
    expect([progress.keeper.isRecording, progress.isSaved]).toEqual([false, true]);
    expect(progress.in(quiz).predictions.right).toBe(2);
    expect([LMSSetValue, LMSCommit, LMSFinish].map(({ mock }) => mock.calls.length)).toEqual([0, 0, 1]);
  });

  test('marks that the LMS refused are safe once any later commit works', async () => {
    const LMSCommit = vi.fn(() => 'false');
    const { progress, leave } = await visit(quiz, {}, { LMSCommit });
    expect(progress.isSaved).toBe(false);
    LMSCommit.mockReturnValue('true');
    leave();
    expect(progress.isSaved).toBe(true);
  });
});
