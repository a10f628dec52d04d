import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MOST_SECONDS } from '../../src/editor/claim-check.svelte.ts';
import { falseClaims } from '../../src/editor/claims.ts';
import { examine } from '../../src/editor/examine.ts';
import { STARTERS } from '../../src/lesson/starters/index.ts';
import { loadWords } from '../../src/player/content.ts';
import { cured, expecting } from '../support/hints.js';
import { memoryStorage } from '../support/memory-storage.js';

vi.stubGlobal('addEventListener', () => {});
const { drafts } = await import('../../src/editor/drafts.svelte.ts');
const { Workbench } = await import('../../src/editor/workbench.ts');
const words = await loadWords('en');
const { handover } = STARTERS;

/** The workers that are testing claims. Each answers when the test tells it to. */
let checking;

class FakeWorker {
  constructor(url) {
    this.testsClaims = url.href.includes('claims');
  }

  postMessage(text) {
    if (this.testsClaims) checking.set(this, text);
    else this.onmessage({ data: examine(text) });
  }

  terminate() {
    checking.delete(this);
  }
}

function finishChecks() {
  for (const [worker, text] of checking)
    for (const data of [...falseClaims(text), 'done']) worker.onmessage({ data });
}

beforeEach(() => {
  checking = new Map();
  vi.useFakeTimers();
  // Vitest resolves a worker's address against the page's.
  vi.stubGlobal('self', { location: import.meta.url });
  vi.stubGlobal('Worker', FakeWorker);
  vi.stubGlobal('localStorage', memoryStorage());
});
afterEach(() => vi.useRealTimers());

async function benchOn(text) {
  drafts.start('Untitled', text);
  const bench = new Workbench(words);
  await bench.settle();
  return bench;
}

async function write(bench, text) {
  bench.edit(text);
  await bench.settle();
}

test('a false expectation is marked at its line, while the text plays and can be shared', async () => {
  const text = expecting(handover);
  const bench = await benchOn(text);
  const { claims, preview } = bench;
  expect(claims.status).toBe('running');
  finishChecks();
  expect(claims.findings).toMatchObject([{ severity: 'unmet', problem: { code: 'expectation.reached' } }]);
  expect(text.split('\n')[claims.findings[0].line - 1]).toContain('- reaches: [pass]');
  expect([preview.isBroken, preview.session.link.packed]).toEqual([false, examine(text).valid.packed]);

  await write(bench, cured(text));
  finishChecks();
  expect([claims.status, claims.findings]).toEqual(['done', []]);
});

test('only the latest text is tested, and only if it plays and claims something', async () => {
  const bench = await benchOn(expecting(handover));
  const latest = expecting(cured(handover));
  await write(bench, latest);
  expect([...checking.values()]).toEqual([latest]);
  for (const text of [`${latest}oops: 1`, handover]) {
    await write(bench, text);
    expect([bench.claims.status, checking.size]).toEqual(['none', 0]);
  }
  await write(bench, latest);
  bench.close();
  expect(checking.size).toBe(0);
});

test('a test that takes too long is stopped, and proves nothing', async () => {
  const { claims } = await benchOn(expecting(handover));
  vi.advanceTimersByTime(MOST_SECONDS * 1000 - 1);
  expect(claims.status).toBe('running');
  vi.advanceTimersByTime(1);
  expect([claims.status, checking.size]).toEqual(['unfinished', 0]);
});

test('the loader’s warnings show, with or without errors', async () => {
  const warned = handover.replace('$amount', '$amuont');
  const severities = (text) => examine(text).findings.map(({ severity }) => severity);
  expect(severities(warned)).toEqual(['warning']);
  expect(severities(warned.replace('done: quote', 'done: qoute'))).toEqual(['error', 'warning']);
});

test('the lit line follows the run, and an edit that moves it', async () => {
  const bench = await benchOn(handover);
  const { preview } = bench;
  const lit = () => preview.lit.map((line) => preview.text.split('\n')[line - 1].trim());
  expect(lit()).toEqual([]);
  preview.session.seek(2);
  expect(lit()).toEqual(['- claim: quote']);
  await write(bench, `# One line more\n${handover}`);
  expect(lit()).toEqual(['- claim: quote']);
  preview.session.next();
  expect(lit()).toEqual(['- complete: quote']);
});

test('a text that is set aside is kept once, as a draft of its own', async () => {
  const bench = await benchOn(handover);
  await write(bench, 'broken: [');
  drafts.setAside('With errors');
  drafts.setAside('With errors');
  await write(bench, bench.preview.text);
  expect(
    drafts
      .list()
      .readable.map(({ text }) => text)
      .sort(),
  ).toEqual([handover, 'broken: [']);
  expect(drafts.current.text).toBe(handover);
});

test('offers to rename follow the typing, and are declined one at a time', async () => {
  const named = (name) =>
    `${handover}closing: Ann and Bob are done.\ntext: { en: { members: { ann: ${name} } } }`;
  const bench = await benchOn(named('Ann'));
  for (const name of ['Zo', 'Zoe']) {
    await write(bench, named(name));
    expect(bench.preview.rename).toMatchObject({ from: 'Ann', to: name });
  }
  await write(bench, named('Zoe').replaceAll('bob:', 'cat:'));
  for (const from of ['Ann', 'Bob']) {
    expect(bench.preview.rename).toMatchObject({ from });
    bench.preview.decline(bench.preview.rename);
  }
  await write(bench, `${bench.draft.text}\n# An edit`);
  expect(bench.preview.rename).toBeUndefined();
});
