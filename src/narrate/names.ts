// Finds the members, tasks, files and checks that a sentence names, so that a view can colour and light them.
import type { Part, Sentence } from '../locale/sentence.ts';
import type { Thing } from '../run/things.ts';

/** In scripts that part their words with spaces, a name counts only as a whole word. */
const TWO_LETTERS = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d_]{2}$/u;

const isInsideWord = (text: string, at: number) => at > 0 && TWO_LETTERS.test(text.slice(at - 1, at + 1));

const standsAt = (text: string, at: number, name: string) =>
  text.startsWith(name, at) && !isInsideWord(text, at) && !isInsideWord(text, at + name.length);

/** Where two things go by one name, the first has it. A longer name wins over one that it contains. */
export function nameFinder(names: [name: string, thing: Thing][]): (sentence: Sentence) => Sentence {
  const things = new Map(names.filter(([name]) => name.length > 1).reverse());

  // A run can compute thousands of names, and one pattern for them all takes seconds to compile.
  function mark(text: string): Part[] {
    const present = [...things.keys()].filter((name) => text.includes(name));
    present.sort((a, b) => b.length - a.length);
    const parts: Part[] = [];
    let start = 0;
    for (let at = 0; at < text.length; at = Math.max(at + 1, start)) {
      const name = present.find((each) => standsAt(text, at, each));
      if (name === undefined) continue;
      parts.push(text.slice(start, at), { text: name, style: 'name', about: things.get(name) });
      start = at + name.length;
    }
    return [...parts, text.slice(start)].filter((part) => part !== '');
  }

  return (sentence) => sentence.flatMap((part) => (typeof part === 'string' ? mark(part) : part));
}
