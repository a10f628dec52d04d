import { afterEach, expect, test, vi } from 'vitest';
import { publicError } from '../../src/narrate/english.ts';
import { fetchLesson } from '../../src/player/own-lesson.ts';
import { exampleText, load } from '../support/lesson-text.js';

afterEach(() => vi.unstubAllGlobals());

function fetching(body) {
  vi.stubGlobal('fetch', async () => new Response(body));
  return fetchLesson('own.yaml').catch((error) => Promise.reject(publicError(error)));
}

test('a fetched lesson is decoded as a file is', async () => {
  expect(await fetching(Buffer.from(`\uFEFF${exampleText}`, 'utf16le'))).toEqual(load(exampleText));
});

test('a response without end is refused', async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(Buffer.alloc(100_000, 'a')) });
  await expect(fetching(endless)).rejects.toThrow('own.yaml:1:1: this file has more than 1,000,000 bytes');
});

test('a response that breaks off says so', async () => {
  const broken = new ReadableStream({ pull: (stream) => stream.error(new TypeError('terminated')) });
  await expect(fetching(broken)).rejects.toThrow('the connection broke off');
});
