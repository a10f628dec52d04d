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
import { unsoundFigures } from '../../src/grade/figures.ts';
import { linesOf, textIn } from '../../src/player/scene/truth/contents.ts';
import { momentOf } from '../../src/run/frames.ts';
import { decodeLink } from '../../src/run/link.ts';
import { chooseSaying, observe } from '../../src/run/observe.ts';
import { lastMove, pastOf, play } from '../../src/run/run.ts';
import { everyRun, folders, labelsOf, lessonIn, neededLabels, optionalLabels } from './course.js';

/** For these probes, "nobody" or "nothing" is an answer. For any other, it is a gap in the sentence. */
const MAY_BE_NULL = /^(owner|speaker|check)\b/;

/** What fits the guide on a phone, in characters. In Chinese, a narrow one counts as half. */
const ROOM = { en: { caption: 190, headline: 32, why: 50 }, 'zh-CN': { caption: 85, headline: 12, why: 20 } };
const HEADED = ['caption', 'choice', 'closing'];

const lengthIn = (language, text) =>
  language === 'en' ? text.length : text.length - (text.match(/[ -~]/g)?.length ?? 0) / 2;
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
  const told = run.beats.flatMap(({ beat: { id, say = id, ask, choice }, at }, index) => [
    { kind: 'caption', say, at },
    { kind: 'question', say: ask?.say, at: run.beats[index - 1]?.at ?? 0 },
    { kind: 'why', say: ask?.why, at },
    ...[choice, ...(choice?.options ?? [])].map((part) => ({ kind: 'choice', say: part?.say, at })),
  ]);
  const ending = ['closing', 'advice'].map((kind) => ({
    kind,
    say: run.scenario[kind] ?? run.lesson[kind],
    at: lastMove(run),
  }));
  return [...told, ...ending].filter(({ say }) => say !== undefined);
}

/** A saying as the learner reads it. `gaps` are the slots that it leaves unfilled. */
function worded(run, language, { kind, say, at }) {
  const narrator = new Narrator(run, run.lesson.text[language], phrases[language]);
  const past = pastOf(run, at);
  const key = chooseSaying(past, say);
  const text = plain(narrator.say(key, at) ?? '');
  const blank = slotsIn(narrator.labels.saying(key)).filter(
    (slot) => observe(past, slot) === null && !MAY_BE_NULL.test(slot),
  );
  return {
    kind,
    key: key ?? JSON.stringify(say),
    text,
    headline: narrator.title(key, at),
    gaps: [...slotsIn(text), ...blank],
  };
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

  test('gives a reason with every prediction', () => {
    const beats = runs.flatMap(({ story }) => story);
    expect(beats.filter(({ ask }) => ask && !ask.why).map(({ id }) => id)).toEqual([]);
  });

  test('has figures whose runs pass their moments', () => {
    expect(unsoundFigures(lesson)).toEqual([]);
  });

  test('has the same keys, with the same slots, in both languages', () => {
    const [english, chinese] = LANGUAGES.map((language) =>
      Object.fromEntries(
        [...labels(language)].map(([path, label]) => [
          path,
          /^(say|contents)\./.test(path) ? slotsIn(label) : [],
        ]),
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

    let sayings;
    const keysWhere = (isFaulty) => [...new Set(sayings.filter(isFaulty).map(({ key }) => key))];

    beforeAll(() => {
      sayings = runs.flatMap((run) => sayingsIn(run).map((saying) => worded(run, language, saying)));
    }, 120_000);

    test('fills all that it says under all params', () => {
      expect(keysWhere(({ text }) => !text.trim())).toEqual([]);
      expect([
        ...new Set(sayings.flatMap(({ key, gaps }) => gaps.map((slot) => `${key} {${slot}}`))),
      ]).toEqual([]);
    });

    test('has a headline for every caption, choice and closing', () => {
      expect(keysWhere(({ kind, headline }) => HEADED.includes(kind) && !headline)).toEqual([]);
    });

    test('says nothing that is too long for a phone', () => {
      const room = ROOM[language] ?? ROOM.en;
      const exceeds = (text = '', most = room.caption) => lengthIn(language, text) > most;
      expect(keysWhere(({ kind, text }) => kind !== 'advice' && exceeds(text, room[kind]))).toEqual([]);
      expect(keysWhere(({ headline }) => exceeds(headline, room.headline))).toEqual([]);
    });

    test('has a template for every value of a file that has contents', () => {
      const text = lesson.text[language];
      const { labels } = new Narrator(runs[0], text, phrases[language]);
      const tables = new Set(runs.flatMap(({ frames }) => frames.map(({ state }) => state.files)));
      const faults = [...tables].flatMap(Object.entries).flatMap(([file, { value }]) => {
        const contents = text.contents?.[file];
        if (!contents || value === null || equal(value, {})) return [];
        const isDrawn = isTable(contents)
          ? value in contents
          : linesOf(file, value, 'document', labels).some(textIn);
        return isDrawn ? [] : `${file}: ${JSON.stringify(value)}`;
      });
      expect([...new Set(faults)]).toEqual([]);
    });

    test('shows each of its figures in its article', () => {
      const shown = compileMarkdown(labels(language).get('article')).filter(({ tag }) => tag === 'figure');
      expect(shown.map(({ id }) => id)).toEqual(Object.keys(lesson.figures ?? {}));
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
