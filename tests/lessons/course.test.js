// What every lesson must satisfy. Each test lists its faults, so that a failure names them all.
import { beforeAll, describe, expect, test } from 'vitest';
import { compileMarkdown } from '../../src/lesson/markdown.ts';
import { SLOT } from '../../src/lesson/probes.ts';
import { equal, isTable } from '../../src/model/json.ts';
import { LANGUAGES } from '../../src/locale/language.ts';
import { Narrator } from '../../src/narrate/narrator.ts';
import phrases from '../../src/locale/compiled/all/narration.js';
import { plain } from '../../src/locale/sentence.ts';
import { unmetExpectations } from '../../src/grade/expectations.ts';
import { momentOf } from '../../src/run/frames.ts';
import { decodeLink } from '../../src/run/link.ts';
import { chooseSaying, observe } from '../../src/run/observe.ts';
import { lastMove, pastOf, play } from '../../src/run/run.ts';
import { everyRun, folders, labelsOf, lessonIn, neededLabels, optionalLabels } from './course.js';

/** For these probes, "nobody" or "nothing" is an answer. For any other, it is a gap in the sentence. */
const MAY_BE_NULL = /^(owner|speaker|check)\b/;

const slotsIn = (sentence = '') => [...new Set([...sentence.matchAll(SLOT)].map(([, slot]) => slot))].sort();
const nameOf = (run) => `${run.scenarioId} ${JSON.stringify(run.params)}`;
const nodesIn = (prose) => prose.flatMap((node) => [node, ...nodesIn(node.children ?? [])]);

/** Whether a label has an ordinary word, as opposed to only code, slots, acronyms and file names. */
function isProse(label) {
  const words = label.replace(/`[^`]*`|\S+[._/]\w+/g, '').replace(SLOT, '');
  return /\b[A-Za-z][a-z]+\b/.test(words);
}

/** All that the lesson itself says in a run, each with the move whose state fills it. */
function sayingsIn(run) {
  const closing = run.scenario.closing ?? run.lesson.closing;
  return [
    ...run.beats.map(({ beat, at }) => ({ what: beat.id, say: beat.say ?? beat.id, at })),
    ...run.beats.flatMap(({ beat }, index) =>
      beat.ask ? { what: `${beat.id}'s question`, say: beat.ask.say, at: run.beats[index - 1]?.at ?? 0 } : [],
    ),
    ...(closing ? [{ what: 'closing', say: closing, at: lastMove(run) }] : []),
  ];
}

function gapsIn(run, narrator, { say, at }) {
  const told = plain(narrator.say(say, at) ?? '');
  if (!told.trim()) return ['is empty'];
  const past = pastOf(run, at);
  const blank = slotsIn(narrator.labels.saying(chooseSaying(past, say))).filter(
    (slot) => observe(past, slot) === null && !MAY_BE_NULL.test(slot),
  );
  return [...slotsIn(told), ...blank].map((slot) => `leaves {${slot}} unfilled`);
}

/** Stricter than the player, which falls back to an earlier beat when a run passes a moment over. */
function linkFault(lesson, href) {
  try {
    const { lesson: other, at = 'start', lang = 'en', ...input } = decodeLink(href);
    if (!LANGUAGES.includes(lang)) return `there is no language ${lang}`;
    const run = play(other ? lessonIn(other) : lesson, input);
    const beats = run.beats.map(({ beat }) => beat.id);
    const moments = ['start', 'end', ...beats, ...run.frames.map((frame) => momentOf(run.model, frame))];
    return moments.includes(at.replace(/:\d+$/, '')) ? undefined : `this run has no moment ${at}`;
  } catch (error) {
    return error.message;
  }
}

describe.each(folders)('%s', (folder) => {
  let lesson, runs;
  const labels = (language) => new Map(labelsOf(lesson.text?.[language] ?? {}));

  beforeAll(() => {
    lesson = lessonIn(folder);
    runs = everyRun(lesson);
  }, 120_000);

  test('is in the folder of its id', () => {
    expect(lesson.id).toBe(folder);
  });

  test('declares expectations, and meets them', () => {
    expect(lesson.expect ?? []).not.toEqual([]);
    expect(unmetExpectations(lesson)).toEqual([]);
  });

  test('offers the right answer in every prediction', () => {
    const faults = runs.flatMap((run) =>
      run.beats.flatMap(({ beat: { id, ask }, at }) => {
        if (!ask) return [];
        const answer = observe(pastOf(run, at), ask.about);
        const offered = ask.options.some((option) => equal(isTable(option) ? option.is : option, answer));
        return offered ? [] : `${nameOf(run)}: ${id} lacks ${JSON.stringify(answer)}`;
      }),
    );
    expect(faults).toEqual([]);
  });

  test('has the same keys, with the same slots, in both languages', () => {
    const [english, chinese] = LANGUAGES.map((language) =>
      Object.fromEntries(
        [...labels(language)].map(([path, label]) => [path, path.startsWith('say.') ? slotsIn(label) : []]),
      ),
    );
    expect(chinese).toEqual(english);
  });

  test('leaves no English prose in its Chinese', () => {
    const english = labels('en');
    // A value that is labelled as itself, such as a person's name, is data.
    const isData = (path, label) => /^(values|options)\./.test(path) && path.endsWith(`.${label}`);
    const isCode = (path) => lesson.scene?.files?.[/^contents\.([^.]+)/.exec(path)?.[1]] === 'code';
    const untranslated = [...labels('zh-CN')].filter(
      ([path, label]) =>
        !/\p{Script=Han}/u.test(label) &&
        isProse(english.get(path) ?? '') &&
        !isData(path, label) &&
        !isCode(path),
    );
    expect(untranslated).toEqual([]);
  });

  test('has no label that nothing uses', () => {
    const statuses = Object.keys(phrases.en.status).map((status) => `statuses.${status}`);
    const used = new Set([...neededLabels(lesson, runs), ...optionalLabels(lesson, runs), ...statuses]);
    const paths = LANGUAGES.flatMap((language) => [...labels(language).keys()]);
    // The loader warns of these.
    const isOwn = (path) => !/^(headlines|contents)\./.test(path);
    expect(paths.filter((path) => isOwn(path) && !used.has(path))).toEqual([]);
  });

  describe.each(LANGUAGES)('in %s', (language) => {
    test('has a label for all that it shows', () => {
      const have = labels(language);
      expect([...neededLabels(lesson, runs)].filter((path) => !have.get(path)?.trim())).toEqual([]);
    });

    test('fills every caption, question and closing under all params', () => {
      const faults = runs.flatMap((run) => {
        const narrator = new Narrator(run, lesson.text[language], phrases[language]);
        return sayingsIn(run).flatMap((saying) =>
          gapsIn(run, narrator, saying).map((gap) => `${nameOf(run)}: ${saying.what} ${gap}`),
        );
      });
      expect(faults).toEqual([]);
    });

    describe.each(['article', 'notes'])('its %s', (part) => {
      const nodes = () => nodesIn(compileMarkdown(labels(language).get(part) ?? ''));

      test('must exist, with links that lead to real moments', () => {
        const jumps = nodes().flatMap(({ href }) => (href?.startsWith('#') ? href : []));
        expect(jumps).not.toEqual([]);
        const faults = jumps.flatMap((href) => {
          const fault = linkFault(lesson, href);
          return fault ? `${href}: ${fault}` : [];
        });
        expect(faults).toEqual([]);
      });

      // Markdown does not close `**` between Chinese punctuation and a letter.
      test('must show no stray emphasis marks', () => {
        expect(nodes().filter((node) => typeof node === 'string' && node.includes('**'))).toEqual([]);
      });
    });
  });
});
