// Damages real lessons at random. Set FUZZ_RUNS and FUZZ_SEED for a longer or another search.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLesson } from '../../src/cli/read-lesson.ts';
import { decodeSource } from '../../src/lesson/decode.ts';
import { loadLesson } from '../../src/lesson/load.ts';
import { formatProblem, LessonError } from '../../src/lesson/problem.ts';
import { textIn } from '../../src/lesson/text.ts';
import { Narrator } from '../../src/narrate/narrator.ts';
import en from '../../src/locale/compiled/en/narration.js';
import { findingsOf } from '../../src/player/guide/findings.ts';
import ui from '../../src/locale/compiled/all/player.js';
import { play } from '../../src/run/run.ts';
import { exampleText, load } from '../support/lesson-text.js';
import { expectTranslated, withMessage } from '../support/problems.js';
import { lessonFolders } from './loading.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** Says whether the bytes are a lesson. Throws if they give neither one that plays nor a located error. */
function survives(bytes) {
  let lesson;
  try {
    ({ lesson } = loadLesson(decodeSource('fuzz.yaml', bytes)));
  } catch (error) {
    if (!(error instanceof LessonError)) throw error;
    expect(error.problems).not.toEqual([]);
    for (const problem of error.problems)
      expect(formatProblem(withMessage(problem))).toMatch(/^fuzz\.yaml:[1-9]\d*:[1-9]\d*: .+$/);
    expectTranslated(...error.problems);
    return false;
  }
  for (const scenario of [undefined, ...Object.keys(lesson.scenarios ?? {}).slice(1)]) {
    const run = play({ ...lesson, limit: 100 }, { scenario });
    const narrator = new Narrator(run, textIn(lesson, 'en'), en);
    for (const move of run.frames.keys()) narrator.caption(move);
    narrator.say(run.scenario.closing ?? lesson.closing, run.frames.length - 1);
    findingsOf(run, narrator.labels, ui.en.ending);
  }
  return true;
}

function fuzz(inputs, numRuns) {
  const verdicts = new Set();
  const property = fc.property(inputs, (input) => void verdicts.add(survives(Buffer.from(input))));
  fc.assert(property, { numRuns, seed: SEED, endOnFailure: true });
  // Damage that always broke the lesson, or never did, would test only half of the promise.
  expect(verdicts.size).toBe(2);
}

const anywhere = fc.noBias(fc.nat(1_000_000));

function spliced(original, piece) {
  const edits = fc.array(fc.tuple(anywhere, fc.nat(6), piece), { minLength: 1, maxLength: 3 });
  return edits.map((all) =>
    all.reduce((items, [at, cut, added]) => items.toSpliced(at % items.length, cut, ...added), [...original]),
  );
}

test('damaged bytes', () => {
  const encodings = ['utf8', 'utf16le'].map((encoding) => Buffer.from(exampleText, encoding));
  fuzz(fc.oneof(...encodings.map((bytes) => spliced(bytes, fc.uint8Array({ maxLength: 4 })))), RUNS);
});

test('damaged text', () => {
  const marks = [
    ...'[]{},:-?#&*!|>%@`"\'\\$\t\r\n：，“”\u3000\uFEFF',
    '\n---\n',
    ': ',
    '&a ',
    '*a ',
    '<<: ',
    '!!set ',
    '? ',
    '\n  ',
  ];
  const piece = fc.array(fc.constantFrom(...marks), { maxLength: 3 });
  fuzz(
    spliced(exampleText, piece).map((characters) => characters.join('')),
    RUNS,
  );
});

/** Every place in the data, as its holder and its key. */
const placesIn = (node) =>
  typeof node === 'object' && node
    ? Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])])
    : [];

const WORDS = [
  '__proto__',
  'constructor',
  '$toString',
  '',
  '<n>',
  'a,b',
  'a:b',
  'only',
  'each',
  'model',
  'variants',
  'do',
];
const ODD = [...WORDS, null, true, 0, -1, 1.5, 1000, [], {}, [null], [[]], { param: 'none' }];

const CHANGES = [
  ([holder, key]) => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
  ([holder, key], _, pick) => (holder[key] = structuredClone(ODD[pick % ODD.length])),
  ([holder, key], [other, otherKey]) => (holder[key] = structuredClone(other[otherKey])),
  ([holder], [other, otherKey]) =>
    (holder[Array.isArray(holder) ? holder.length : otherKey] = structuredClone(other[otherKey])),
  ([holder, key], _, pick) => {
    if (Array.isArray(holder)) return;
    Object.defineProperty(holder, WORDS[pick % WORDS.length], {
      value: holder[key],
      enumerable: true,
      writable: true,
      configurable: true,
    });
    delete holder[key];
  },
];

function changed(lesson, changes) {
  const data = JSON.parse(JSON.stringify(lesson));
  for (const [change, first, second] of changes) {
    const places = placesIn(data);
    change(places[first % places.length], places[second % places.length], second);
  }
  return JSON.stringify(data);
}

const changes = fc.array(fc.tuple(fc.constantFrom(...CHANGES), anywhere, anywhere), {
  minLength: 1,
  maxLength: 3,
});

test('damaged data', () => {
  const lesson = load(exampleText);
  fuzz(
    changes.map((all) => changed(lesson, all)),
    RUNS,
  );
});

test('damaged data of the built-in lessons', () => {
  const lessons = lessonFolders.map((folder) => ({ ...readLesson(folder).lesson, text: undefined }));
  fuzz(
    fc.tuple(fc.constantFrom(...lessons), changes).map(([lesson, all]) => changed(lesson, all)),
    RUNS / 5,
  );
});
