// The manual's examples are run as a reader would run them, and its reference is held against the schema.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Lexer } from 'marked';
import { describe, expect, test } from 'vitest';
import { readLesson } from '../../src/cli/read-lesson.ts';
import { unsoundChallenges } from '../../src/grade/challenge-answers.ts';
import { unmetExpectations } from '../../src/grade/expectations.ts';
import { unsoundFigures } from '../../src/grade/figures.ts';
import { PROBES } from '../../src/lesson/probes.ts';
import { decodeLink } from '../../src/run/link.ts';
import { play } from '../../src/run/run.ts';
import { loadMarked } from '../lesson/loading.js';
import { cliWith } from '../support/cli.js';
import { lessonText } from '../support/lesson-text.js';
import { schemaWords } from '../support/schema-words.js';

const ROOT = resolve(import.meta.dirname, '../..');
const read = (page) => readFileSync(resolve(ROOT, 'docs', page), 'utf8');
const blocksOf = (page) => Lexer.lex(read(page)).filter(({ type }) => type === 'code');
const fileNamedIn = (text) => /^# (\S+\.yaml)\n/.exec(text)?.[1];

function expectSound(lesson) {
  expect([...unmetExpectations(lesson), ...unsoundChallenges(lesson), ...unsoundFigures(lesson)]).toEqual([]);
  expect(play(lesson).outcome).not.toBe('running');
}

function patched(text, diff) {
  const without = (sign) =>
    diff
      .split('\n')
      .filter((line) => !line.startsWith(sign))
      .map((line) => line.slice(1))
      .join('\n');
  expect(text).toContain(without('+'));
  return text.replace(without('+'), () => without('-'));
}

/** What a terminal shows when the commands of this session are typed into it. */
function transcript(session, cli) {
  let last;
  const shown = session.match(/^\$ .*/gm).map((line) => {
    if (line === '$ echo $?') return `${line}\n${last.status}\n`;
    const [, program, ...args] = line.split(' ');
    expect(program).toBe('agent-team-lab');
    last = cli(...args);
    return `${line}\n${last.stderr}${last.stdout}`;
  });
  return shown.join('').trimEnd();
}

describe.each(['tutorial.md', 'format.md', 'model.md', 'cli-and-api.md'])('%s', (page) => {
  test('shows what its commands print, given the files and edits before them', () => {
    expect(blocksOf(page).map(({ lang }) => lang)).toContain('console');
    const files = {};
    let current;
    for (const { lang, text } of blocksOf(page)) {
      if (fileNamedIn(text)) files[(current = fileNamedIn(text))] = `${text}\n`;
      if (lang === 'diff') files[current] = patched(files[current], text);
      if (lang === 'console') expect(transcript(text, cliWith(files))).toBe(text);
    }
  });
});

describe('format.md', () => {
  const examples = blocksOf('format.md').filter(({ lang, text }) => lang === 'yaml' && !fileNamedIn(text));

  test.each(examples.map(({ text }) => text))('example %$ loads and meets its expectations', (text) => {
    const { lesson, warnings } = loadMarked(text.startsWith('format:') ? text : lessonText(text, 2));
    expect(warnings).toEqual([]);
    expectSound(lesson);
  });

  /** The inline code of a page: an example alone explains nothing. */
  const codeIn = (page) =>
    read(page)
      .replace(/^```[^]*?^```/gm, '')
      .match(/`[^`]+`/g)
      .join(' ');

  test('names every key, step and fixed word of the schema', () => {
    const named = new Set(codeIn('format.md').match(/[\w$-]+/g));
    const words = schemaWords();
    expect(words).toEqual(
      expect.arrayContaining(['preapprove', 'sum', 'atMost', 'ruling', 'unlimited', 'remove']),
    );
    expect(words.filter((word) => !named.has(word))).toEqual([]);
  });

  test('gives the form of every probe', () => {
    const [section] = /^## Probes[^]*?^## /m.exec(read('format.md'));
    const forms = Object.entries(PROBES).map(([kind, names]) =>
      [kind, ...names.map((name) => name.toUpperCase())].join(':'),
    );
    expect(forms.filter((form) => !section.includes(`\`${form}\``))).toEqual([]);
  });
});

test('the first link in data-and-limits.md opens a run of a built-in lesson', () => {
  const link = decodeLink(blocksOf('data-and-limits.md')[0].text);
  const { lesson } = readLesson(resolve(ROOT, 'lessons', link.lesson));
  const { frames } = play(lesson, link);
  expect(frames.slice(1, 4).map(({ entry }) => entry)).toEqual(['lead', 'lead', 'frontend']);
});
