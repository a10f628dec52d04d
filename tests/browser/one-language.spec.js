// A page fetches the words of its reader's language, and of no other.
import { cataloguesIn, languagesIn, LOCALES, readMessages } from '../../tools/locales/read.js';
import { folders, lessonIn } from '../lessons/course.js';
import { watchRequests } from '../support/requests.js';
import { expect, test } from './lab.js';

const LANGUAGES = languagesIn(LOCALES);
/** Each page, with the role that shows that it has loaded. */
const PAGES = {
  'at=end': 'slider',
  'page=lessons': 'term',
  'page=challenges': 'listitem',
  'moves=lead,backend:drop': 'alert',
  'page=write': 'textbox',
};

/** Sentences that a script would hold just as they are written. Every page has all of `language`. */
function sentencesIn(language) {
  const messages = cataloguesIn(LOCALES)
    .filter((name) => name !== 'language')
    .flatMap((name) => readMessages(LOCALES, language, name).map(({ text }) => text));
  const promises = folders.map((id) => lessonIn(id).text[language]?.promise ?? '');
  return [...messages, ...promises].filter((text) => Buffer.byteLength(text) > 30 && !/[{`'"\\]/.test(text));
}

for (const language of LANGUAGES) {
  test(`a reader of ${language} is sent no other language`, async ({ page }) => {
    const loaded = watchRequests(page);
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    for (const [fragment, role] of Object.entries(PAGES)) {
      await page.goto(`./#${fragment}&lang=${language}`);
      await expect(page.getByRole(role).first()).toBeVisible();
      await loaded();
    }
    const code = (await Promise.all(scripts)).join();
    const own = sentencesIn(language);
    const sent = (sentences) => sentences.filter((text) => code.includes(text));
    expect(sent(own).length).toBeGreaterThan(100);
    const foreign = LANGUAGES.flatMap(sentencesIn).filter((text) => !own.includes(text));
    expect(sent(foreign)).toEqual([]);
  });
}
