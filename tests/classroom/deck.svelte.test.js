import { describe, expect, test } from 'vitest';
import { Deck } from '../../src/classroom/present/deck/deck.svelte.ts';
import { verdictOf } from '../../src/classroom/present/deck/poll.ts';
import { cuesAt, overviewOf } from '../../src/classroom/present/teacher/cues.ts';
import { compileMarkdown } from '../../src/lesson/markdown.ts';
import { plain } from '../../src/locale/sentence.ts';
import { loadProse } from '../../src/page/prose.ts';
import { folders } from '../lessons/course.js';
import { sessionOf, sessionOn } from '../player/sessions.js';
import { lessonText } from '../support/lesson-text.js';

const deckOn = async (...args) => new Deck(await sessionOn(...args));
const stopOf = ({ session: { input, run } }) => input.challenge ?? run.scenarioId;
const shown = (deck) =>
  [deck.slide.kind, deck.slide.headline, plain(deck.slide.body), deck.slide.only].join(' | ');
const textOf = (node) => (typeof node === 'string' ? node : (node.children ?? node).map(textOf).join(''));

/** Turns every slide, with all hands up for one option, and returns what `look` makes of each. */
function through(deck, look, option = 0) {
  const seen = [];
  do {
    if (deck.slide.kind === 'question') deck.count(Math.min(option, deck.slide.poll.options.length - 1), 9);
    seen.push(look(deck));
  } while (deck.next() && seen.length < 500);
  return seen;
}

describe.each(folders.flatMap((id) => [0, 1].map((option) => [id, option])))(
  '%s, voting for option %i',
  (id, option) => {
    test('the slides begin at the title, and take each part of the main path to its end once', async () => {
      const deck = await deckOn(id);
      const path = deck.session.run.lesson.path.map((stop) => stop.challenge ?? stop);
      const slides = through(
        deck,
        () => ({ ...deck.slide, stop: stopOf(deck), link: deck.session.link }),
        option,
      );
      const ends = slides.filter(({ kind }) => kind === 'moral' || kind === 'tool');
      expect(slides[0].kind).toBe('title');
      expect(ends.map(({ stop }) => stop)).toEqual(expect.arrayContaining(path));
      expect(new Set(ends.map(({ link, body }) => JSON.stringify([link, body]))).size).toBe(ends.length);
    });

    test('the teacher is shown just the slide that comes next', async () => {
      const pairs = through(
        await deckOn(id),
        (deck) => [shown(deck), deck.following && shown(deck.following)],
        option,
      );
      expect(pairs.map(([, next]) => next)).toEqual([...pairs.slice(1).map(([now]) => now), undefined]);
    });

    test('a step back shows the slide before, and a step on returns', async () => {
      const deck = await deckOn(id);
      const slides = through(
        deck,
        () => {
          const now = shown(deck);
          const before = deck.back() ? shown(deck) : undefined;
          if (before) deck.next();
          return { now, before, again: shown(deck) };
        },
        option,
      );
      expect(slides.map(({ again }) => again)).toEqual(slides.map(({ now }) => now));
      expect(slides.slice(1).map(({ before }) => before)).toEqual(slides.slice(0, -1).map(({ now }) => now));
    });

    test('no table tells how a run ends before the class has seen it', async () => {
      const deck = await deckOn(id);
      const slides = through(deck, () => ({ ...deck.slide, stop: stopOf(deck) }), option);
      const told = slides.flatMap(({ table, veiled, stop }, index) =>
        (Array.isArray(table?.rows) ? table.rows : []).filter(
          (row, place) =>
            row !== stop &&
            !veiled.includes(place) &&
            slides.slice(index).some((later) => later.kind === 'moral' && later.stop === row),
        ),
      );
      expect(told).toEqual([]);
    });

    test('every question has something for the teacher to say', async () => {
      const deck = await deckOn(id);
      const notes = await loadProse(deck.session.content, 'notes');
      const silent = through(
        deck,
        ({ slide, session }) =>
          ['question', 'tool'].includes(slide.kind) && cuesAt(notes, session).length === 0 ? shown(deck) : [],
        option,
      );
      expect(silent.flat()).toEqual([]);
    });
  },
);

test('a table holds back the way that the class has yet to try', async () => {
  const tables = through(await deckOn('team-shapes'), ({ slide }) => slide, 1).filter(({ table }) => table);
  expect(tables[0].veiled.map((row) => tables[0].table.rows[row])).toEqual(['single']);
});

test.each([
  [{ hands: [] }, undefined],
  [{ hands: [0, 0] }, undefined],
  [{ hands: [4, 4, 1] }, undefined],
  [{ hands: [undefined, 3] }, 1],
  [{ hands: [9, 3], picked: 1 }, 1],
])('the class’s answer for %j is %s', (votes, answer) => {
  expect(verdictOf(votes)).toBe(answer);
});

test('the answer to a question is computed, so a setting changes it', async () => {
  async function answerIn(set) {
    const deck = await deckOn('agent-teams', { scenario: 'status-only', set, at: 'lead-hears' });
    deck.next();
    return plain(deck.slide.poll.key.answer);
  }
  expect([await answerIn({}), await answerIn({ field: 'name' })]).toEqual(['Name unavailable', 'Ada']);
});

test('after a detour, the slides come back to the main path', async () => {
  const deck = await deckOn('agent-teams', { scenario: 'stale-contract' });
  expect(through(deck, stopOf)).toContain('invitations');
});

test('a long moral becomes several slides, and loses no word', async () => {
  const moral = Array.from({ length: 30 }, (_, index) => `This is sentence number ${index}.`).join(' ');
  const text = lessonText(
    `members: { ann: { turns: [{ do: [{ set: { a: 1 } }] }] } }\nclosing: moral\ntext: { en: { say: { moral: '${moral}' } } }`,
    2,
  );
  const morals = through(new Deck(await sessionOf(text)), ({ slide }) => slide).filter(
    ({ kind }) => kind === 'moral',
  );
  expect(morals.length).toBeGreaterThan(2);
  expect(morals.map(({ body }) => plain(body)).join('')).toBe(moral);
});

describe('the notes for a slide', () => {
  const notes = compileMarkdown(
    [
      '### Aim\n\nTo see.\n\n### Say\n',
      '- [Here](#scenario=status-only&at=all-done). One.',
      '- [Another scenario](#scenario=send-update&at=all-done). Two.',
      '- [Another setting](#scenario=status-only&at=all-done&set.field=name). Three.',
      '- [Nowhere](#scenario=nowhere). Four.',
      '- It only mentions [the place](#scenario=status-only&at=all-done).',
    ].join('\n'),
  );

  test('are the items that start with a link to its place, under their heading', async () => {
    const session = await sessionOn('agent-teams', { scenario: 'status-only', at: 'all-done' });
    expect(cuesAt(notes, session).map(textOf)).toEqual(['Say', 'Here. One.']);
    session.next();
    expect(cuesAt(notes, session)).toEqual([]);
  });

  test('at the title, are the sections with no such items', () => {
    expect(overviewOf(notes).map(textOf)).toEqual(['Aim', 'To see.']);
  });
});
