// Finds the members, tasks, files and checks that a sentence names, so that a view can colour and light them.
import type { Part, Sentence } from '../locale/sentence.ts';
import type { Thing } from '../run/things.ts';

/** In scripts that part their words with spaces, a name counts only as a whole word. */
const LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d_]`;

function patternOf(name: string): string {
  const edge = (character = '', guard: string) => (new RegExp(LETTER, 'u').test(character) ? guard : '');
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return edge(name[0], `(?<!${LETTER})`) + literal + edge(name.at(-1), `(?!${LETTER})`);
}

/** Where two things go by one name, the first has it. A longer name wins over one that it contains. */
export function nameFinder(names: [name: string, thing: Thing][]): (sentence: Sentence) => Sentence {
  const things = new Map(names.filter(([name]) => name.length > 1).reverse());
  if (things.size === 0) return (sentence) => sentence;
  const longestFirst = [...things.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(${longestFirst.map(patternOf).join('|')})`, 'u');
  const mark = (text: string, index: number): Part =>
    index % 2 === 1 ? { text, style: 'name', about: things.get(text) } : text;
  return (sentence) =>
    sentence
      .flatMap((part) => (typeof part === 'string' ? part.split(pattern).map(mark) : part))
      .filter((part) => part !== '');
}
