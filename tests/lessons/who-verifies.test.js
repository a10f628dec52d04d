// What the lesson's own expectations cannot say, because it compares one run with another.
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../src/run/comparison.ts';
import { replay, scheduleOf } from '../../src/run/frames.ts';
import { decodeLink } from '../../src/run/link.ts';
import { observe } from '../../src/run/observe.ts';
import { lastMove, pastOf, play } from '../../src/run/run.ts';
import { summarize } from '../../src/run/summary.ts';
import { everyRun, lessonIn } from './course.js';

const lesson = lessonIn('who-verifies');
// A scenario here only sets params, so one of them under all params covers every story.
const runs = everyRun({ ...lesson, scenarios: undefined });

const taskIn = (frame) => frame.state.board.tasks.reorder;
const statusesIn = (frames) => frames.map((frame) => taskIn(frame)?.status);
const linksIn = (language) =>
  [...lesson.text[language].article.matchAll(/\]\((#(?!figure=).*?)\)/g)].map(([, href]) => href);

describe('replaying the record', () => {
  test.each([
    ['done-right', ['approved', 'running', 'reported', 'verified'], 'issue-first'],
    ['false-receipt', ['approved', 'running', 'reported', 'failed'], 'issue-second'],
    ['receipt-only', ['approved', 'running', 'reported', 'verified'], 'issue-second'],
    ['second-verdict', ['approved', 'running', 'reported', 'verified'], 'issue-second'],
    ['owner-rejects', ['rejected'], 'issue-second'],
  ])('of %s restores the same statuses, right or wrong', (scenario, statuses, file) => {
    const { frames, model } = play(lesson, { scenario });
    const restored = replay(model, scheduleOf(frames));
    expect(statusesIn(restored)).toEqual(statusesIn(frames));
    expect([...new Set(statusesIn(restored))]).toEqual([undefined, 'awaiting_approval', ...statuses]);
    expect(restored.at(-1).state.files.list.value).toBe(file);
  });
});

test('the board cannot tell a false receipt from a true one', () => {
  const [honest, mistaken] = ['changed', 'unchanged'].map((file) => {
    const { status, owner, receipt } = taskIn(
      play(lesson, { set: { file, evidence: 'receipt' } }).frames.at(-1),
    );
    return { status, owner, receipt: receipt.facts };
  });
  expect(mistaken).toEqual(honest);
});

test('the verdict follows what Verifier knows, not the params', () => {
  const run = play(lesson, { scenario: 'receipt-only' });
  const { at } = run.beats.find(({ beat }) => beat.id === 'evidence');
  const moves = [...scheduleOf(run.frames).slice(0, at), 'verifier:read:list:order'];
  expect(observe(pastOf(play(lesson, { scenario: 'receipt-only', moves })), 'task:reorder')).toBe('failed');
});

test.each([
  ['out-of-turn', 'out-of-turn'],
  ['early-start', 'not-approved'],
  ['wrong-approver', 'not-resource-owner'],
  ['self-approval', 'not-resource-owner'],
  ['self-verify', 'own-receipt'],
])('%s opens on its refusal, and ends just as Done right does', (scenario, code) => {
  const run = play(lesson, { scenario });
  const { at } = run.beats.find(({ beat }) => beat.id === run.scenario.opens);
  expect(run.frames[at].events).toContainEqual(expect.objectContaining({ type: 'refused', code }));
  const { outcome, tasks, members, files } = summarize(play(lesson));
  expect(summarize(run)).toMatchObject({ outcome, tasks, members, files });
});

describe('the table', () => {
  const cellsFrom = (choice) => [...cellsOf(lesson.tables[0], play(lesson, choice), choice.set)];

  test.each(lesson.tables[0].in)(
    'in %s, opens each run under the scenario whose settings it has',
    (scenario) => {
      const opened = cellsFrom({ scenario }).map(({ choice }) => play(lesson, choice));
      expect(opened.map(({ scenarioId, params }) => [scenarioId, params.file, params.evidence])).toEqual([
        ['done-right', 'changed', 'file'],
        [scenario, 'changed', 'receipt'],
        ['false-receipt', 'unchanged', 'file'],
        ['receipt-only', 'unchanged', 'receipt'],
      ]);
    },
  );

  test('marks the open run, though its settings were made by hand', () => {
    const cells = cellsFrom({ scenario: 'done-right', set: { file: 'unchanged' } });
    expect(cells.map(({ isCurrent }) => isCurrent)).toEqual([false, false, true, false]);
  });
});

test('every story runs to the last move', () => {
  for (const run of runs) expect(run.beats.at(-1).at).toBe(lastMove(run));
});

test('every scenario is one click away from either article', () => {
  const linked = linksIn('en').flatMap((href) => decodeLink(href).scenario ?? []);
  expect(new Set(linked)).toEqual(new Set(Object.keys(lesson.scenarios)));
  expect(linksIn('zh-CN')).toEqual(linksIn('en'));
});
