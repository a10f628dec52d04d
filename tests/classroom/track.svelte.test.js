// What a learner does in a session, and the marks that a browser or an LMS then holds.
import { flushSync } from 'svelte';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { browserKeeper } from '../../src/classroom/progress/browser-keeper.ts';
import { Progress } from '../../src/classroom/progress/progress.svelte.ts';
import { track } from '../../src/classroom/progress/track.svelte.ts';
import { LmsKeeper } from '../../src/classroom/scorm/lms-keeper.ts';
import { contentOf, loadBuiltIn } from '../../src/player/content.ts';
import { Session } from '../../src/player/session.svelte.ts';
import { lastMove } from '../../src/run/run.ts';
import { longLesson } from '../support/long-lesson.js';
import { memoryStorage } from '../support/memory-storage.js';
import { revised } from '../support/revised-lesson.js';

const KEY = 'agent-team-lab:progress:';
const quiz = { ...longLesson(1, 2), id: 'quiz' };
const withPath = await loadBuiltIn('agent-teams', 'en');
const builtIn = { ...withPath, lesson: { ...withPath.lesson, path: undefined } };

function open(progress, content, link) {
  const session = new Session(content, link);
  onTestFinished($effect.root(() => track(session, progress)));
  flushSync();
  return session;
}

function finish(session) {
  session.seek(lastMove(session.run));
  flushSync();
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
  const FINISHED = { 'agent-teams:seen': true, 'agent-teams:finished': true };
  beforeEach(() => void vi.stubGlobal('localStorage', memoryStorage()));

  test('a lesson is seen when it opens, and finished at its end', () => {
    const session = open(newTab(), builtIn);
    expect(newTab().marks).toEqual({ 'agent-teams:seen': true });
    finish(session);
    expect(newTab().marks).toEqual(FINISHED);
  });

  test('a main path is finished by all its scenarios, over any number of visits', () => {
    finish(open(newTab(), withPath));
    finish(open(newTab(), withPath, { scenario: 'status-only', at: 'all-done' }));
    expect(Object.keys(newTab().marks).sort()).toEqual([
      'agent-teams:played:send-update',
      'agent-teams:played:status-only',
      'agent-teams:seen',
    ]);
    finish(open(newTab(), withPath, { scenario: 'invitations' }));
    expect(newTab().marks).toMatchObject(FINISHED);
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
    expect({ ...localStorage }).toEqual(records);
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
  async function visit(lesson, cmi) {
    const agree = () => 'true';
    const API = {
      LMSInitialize: agree,
      LMSCommit: agree,
      LMSFinish: agree,
      LMSGetValue: (element) => cmi[element],
      LMSSetValue: (element, value) => agree((cmi[element] = value)),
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

    const { progress, session, leave } = await visit(revised(quiz), cmi);
    expect([session.run.scenarioId, session.cursor]).toEqual([first.session.run.scenarioId, 2]);
    expect([progress.marks, progress.unreadable]).toEqual([first.progress.marks, {}]);
    finish(session);
    leave();
    expect(cmi).toMatchObject({ 'cmi.core.lesson_status': 'completed', 'cmi.core.score.raw': '50' });
  });
});
