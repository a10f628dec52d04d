// A lesson's folder as one file for the editor. Joining the texts, not the data, keeps comments and layout.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../src/locale/language.ts';

const TITLE = /^title: .*\r?\n/m;

const indent = (text: string) => text.replace(/^(?=.)/gm, '  ');

export function singleFile(folder: string): string {
  const read = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';
  const lesson = read('lesson.yaml');
  // A label that only repeats the title would hide an author's change to it.
  const withoutTitle = (labels: string) =>
    labels.replace(TITLE, (line) => (line === TITLE.exec(lesson)?.[0] ? '' : line));
  const texts = LANGUAGES.flatMap((language) => {
    const article = read(`${language}.md`);
    const text = withoutTitle(read(`${language}.yaml`)) + (article && `\narticle: |\n${indent(article)}`);
    return text ? `${language}:\n${indent(text)}` : [];
  });
  return lesson + (texts.length > 0 ? `\ntext:\n${indent(texts.join('\n'))}` : '');
}
