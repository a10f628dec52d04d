// A list item of the teaching notes that starts with a link is a cue: the teacher sees it when the class stands there.
import { describe, expect, test } from 'vitest';
import { compileMarkdown } from '../../src/lesson/markdown.ts';
import { idsOf, offeredChallenges } from '../../src/lesson/offered.ts';
import { LANGUAGES } from '../../src/locale/language.ts';
import { decodeLink } from '../../src/run/link.ts';
import { findMove, stopsOf } from '../../src/run/moments.ts';
import { play } from '../../src/run/run.ts';
import { folders, lessonIn } from './course.js';

/** The links of the cues, in order. */
function cuesIn(notes) {
  const items = compileMarkdown(notes).flatMap(({ tag, children }) =>
    ['ul', 'ol'].includes(tag) ? children : [],
  );
  return items.flatMap(({ children: [first] }) => (first.href?.startsWith('#') ? first.href : []));
}

function isReached(lesson, href) {
  const { challenge, at = 'start', ...input } = decodeLink(href);
  if (challenge) return idsOf(offeredChallenges(lesson)).includes(challenge);
  const run = play(lesson, input);
  return stopsOf(run).includes(findMove(run, at));
}

describe.each(folders)('the notes of %s', (folder) => {
  const lesson = lessonIn(folder);
  const cues = cuesIn(lesson.text.en.notes);

  test('have cues only where the story stops, or at a challenge', () => {
    expect(cues.filter((href) => !isReached(lesson, href))).toEqual([]);
  });

  test('have a cue for every scenario and challenge of the main path', () => {
    const links = cues.map(decodeLink);
    const hasCue = (stop) =>
      links.some(({ scenario, challenge }) =>
        stop.challenge ? challenge === stop.challenge : scenario === stop,
      );
    expect(lesson.path.filter((stop) => !hasCue(stop))).toEqual([]);
  });

  test.each(LANGUAGES.filter((language) => language !== 'en'))('have the same cues in %s', (language) => {
    expect(cuesIn(lesson.text[language].notes)).toEqual(cues);
  });
});
