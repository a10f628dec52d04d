import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import Key from '../../src/classroom/paper/worksheet/Key.svelte';
import Questions from '../../src/classroom/paper/worksheet/Questions.svelte';
import { isQuestion, worksheetOf } from '../../src/classroom/paper/worksheet/worksheet.ts';
import { wordsFor } from '../../src/export/image/markup.ts';
import paper from '../../src/locale/compiled/all/paper.js';
import { LANGUAGES } from '../../src/locale/language.ts';
import { plain } from '../../src/locale/sentence.ts';
import { finish } from '../../src/run/work.ts';
import { folders, lessonIn } from '../lessons/course.js';
import { lessonText, load } from '../support/lesson-text.js';

function sheetOf(lesson, language = 'en') {
  const content = { lesson, ...wordsFor(lesson, language) };
  const words = paper[language].worksheet;
  const worksheet = finish(worksheetOf(content, words.howItEnds));
  const items = worksheet.parts.flatMap((part) => part.items);
  const questions = items.filter(isQuestion);
  return {
    ...worksheet,
    items,
    questions,
    predictions: questions.filter(({ kind }) => kind === 'prediction'),
    told: items.filter(({ kind }) => kind === 'told').map(({ text }) => plain(text)),
    markup: (View, shown = worksheet) =>
      render(View, { props: { worksheet: shown, content, words } }).body.replace(/<!--.*?-->/g, ''),
  };
}

/** The same questions with other answers. */
function forged({ parts, exercise }) {
  const other = ['forged'];
  const answers = (item) => ({ answer: other, reasons: [other], outcomes: item.options?.map(() => other) });
  return {
    parts: parts.map((part) => ({
      ...part,
      items: part.items.map((item) => ({ ...item, ...answers(item) })),
    })),
    exercise: {
      ...exercise,
      at: 0,
      grids: exercise.grids.map((grid) => ({
        ...grid,
        rows: grid.rows.map((row) => ({ ...row, value: 'forged', source: 'forged' })),
        truth: 'forged',
      })),
    },
  };
}

describe.each(folders.flatMap((id) => LANGUAGES.map((language) => [id, language])))(
  '%s in %s',
  (id, language) => {
    const sheet = sheetOf(lessonIn(id), language);
    const { parts, questions, predictions, told, markup } = sheet;

    test('has predictions that offer their answers, and a situation before the first', () => {
      expect(predictions.length).toBeGreaterThanOrEqual(3);
      expect(parts[0].items[0].kind).toBe('told');
      for (const { options, answer, reasons } of predictions) {
        expect(options.map(plain)).toContain(plain(answer));
        expect(reasons.map(plain)).not.toContain('');
      }
    });

    test('says nothing twice, and tells nothing that settles a prediction', () => {
      const said = [...told, ...questions.filter(({ repeats }) => !repeats).map(({ text }) => plain(text))];
      expect(said).toEqual([...new Set(said)]);
      const reasons = predictions.flatMap((prediction) => prediction.reasons.map(plain));
      expect(reasons.filter((reason) => told.includes(reason))).toEqual([]);
    });

    test('has markup that does not depend on the answers, as that of its key does', () => {
      expect(markup(Questions, forged(sheet))).toBe(markup(Questions));
      expect(markup(Key, forged(sheet))).not.toBe(markup(Key));
    });
  },
);

const ASK = `ask: { say: What will Bob bill?, about: 'file:bill', options: [10, 12] }`;
const billing = ({ prices = [12, 10], tells = [true, false], keys = '' } = {}) =>
  load(
    lessonText(`params: { price: [${prices}], tells: [${tells}] }
tasks: { t: {} }
members:
  ann:
    knows: { price: { param: price } }
    turns: [{ do: [{ only: { tells: true }, send: { to: bob, facts: { price: $price } } }, { claim: t }, { id: done, complete: t }] }]
  bob:
    knows: { price: 10 }
    turns: [{ when: { done: t }, do: [{ id: billed, write: { bill: $price } }] }]
truth: { price: { param: price } }
goal: { equal: [{ file: bill }, { param: price }] }
${keys}`),
  );
const STORY = `story:
  - { id: opening, say: Ann knows the price. }
  - { id: flagged, play: [done], say: 'Ann tells: {param:tells}.' }
  - { id: bill, play: [billed], say: 'Bob bills {file:bill}.', ${ASK} }`;
const answersOf = ({ predictions }) => predictions.map(({ answer }) => plain(answer));
const gridOf = ({ exercise }) => exercise.grids[0].rows.map(({ value, source }) => [value, source]);

test('the key follows the model when a param changes', () => {
  const [told, untold, unchanged] = [{}, { tells: [false, true] }, { prices: [10, 12] }].map((change) =>
    sheetOf(billing({ ...change, keys: STORY })),
  );
  expect([told, untold, unchanged].map(answersOf)).toEqual([['12'], ['10'], ['10']]);
  expect(told.markup(Key)).toContain('Bob bills 12.');
  expect(untold.markup(Key)).toContain('Bob bills 10.');
  expect(gridOf(told)[1]).toEqual(['12', 'from Ann']);
  expect(gridOf(untold)[1]).toEqual(['10', 'from the start']);
});

test('a question comes again only with another answer, and then by its number', () => {
  const sheet = sheetOf(
    billing({
      keys: `${STORY}
scenarios: { told: {}, again: {}, untold: { set: { tells: false } } }
path: [told, again, untold]`,
    }),
  );
  expect(sheet.parts.map(({ title }) => title)).toEqual(['told', 'untold']);
  expect(sheet.questions.map(({ repeats }) => repeats)).toEqual([undefined, 1]);
  expect(sheet.told).toEqual(['Ann knows the price.', 'Ann tells: yes.', 'Ann tells: no.']);
  expect(sheet.markup(Questions).split('What will Bob bill?')).toHaveLength(2);
});

test('the key says where each way of a choice leads, and the sheet says which it assumes', () => {
  const { items } = sheetOf(
    billing({
      keys: `closing: 'The bill is {file:bill}.'
story:
  - id: opening
    choice: { say: Tell Bob?, options: [{ say: Keep quiet, set: { tells: false } }, { say: Tell, set: { tells: true } }] }
  - { id: flagged, play: [done] }
  - { id: bill, play: [billed], ${ASK} }`,
    }),
  );
  expect(items[0].outcomes.map(plain)).toEqual(['The bill is 10.', 'The bill is 12.']);
  expect(items[1]).toEqual({ kind: 'assumption', number: 1, way: ['Tell'] });
});

test('a lesson that asks nothing is told in part, and asked how it ends', () => {
  const sheet = sheetOf(billing({ tells: [false, true] }));
  expect(answersOf(sheet)).toEqual(['it does not work']);
  expect(sheet.told.length).toBeGreaterThan(1);
  expect(sheet.told.join()).not.toContain('writes bill');
});

test('the key draws a run to scale if its lesson is about time', () => {
  const ticksWith = (modelTime) => {
    const lesson = load(
      lessonText(`scene: { modelTime: ${modelTime} }
members: { ann: { turns: [{ do: [{ work: Thinking, takes: 40 }] }] } }`),
    );
    return /<text[^>]*>\s*40\s*</.test(sheetOf(lesson).markup(Key));
  };
  expect([true, false].map(ticksWith)).toEqual([true, false]);
});
