// The longest rows that each box on the stage shows at any point of a run.
import { equal, own, type Json } from '../../model/json.ts';
import { truthOf } from '../../model/outcome.ts';
import type { Labels } from '../../narrate/labels.ts';
import { plain, type Sentence } from '../../locale/sentence.ts';
import type { Run } from '../../run/run.ts';
import type { Ui } from '../content.ts';

export interface Outline {
  text: Sentence;
  note: string;
  /** Whether the note holds a warning. */
  warn?: boolean;
}

/** An icon and its margins take about this much room. */
const ICON = 'MM';

const lengthOf = ({ text, note }: Outline) => plain(text).length + note.length;

/** Keeps the longest outline of each name. */
class Longest extends Map<string, Outline> {
  offer(name: string, outline: Outline): void {
    const held = this.get(name);
    if (!held || lengthOf(outline) > lengthOf(held)) this.set(name, outline);
  }

  take(count = this.size): Outline[] {
    return [...this.values()].sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, count);
  }
}

const row = (name: string, values: Json[], labels: Labels): Sentence => [
  `${name} =`,
  ...values.flatMap((value) => [' ', labels.value(value)]),
];

export function contextOutlines({ model, frames }: Run, member: string, labels: Labels, ui: Ui): Outline[] {
  const longest = new Longest();
  let fullest = 0;
  frames.forEach(({ state }, move) => {
    const { context, notebook } = state.members[member]!;
    const before = frames[move - 1]?.state;
    const earlier = before?.members[member];
    if (context === earlier?.context && notebook === earlier.notebook && state.files === before?.files)
      return;

    const truth = truthOf(model, state);
    fullest = Math.max(fullest, Object.keys(context).length + Object.keys(notebook).length);
    for (const [fact, { value, source }] of Object.entries(context)) {
      const differing = (other: Json | undefined) =>
        other === undefined || equal(other, value) ? [] : [other];
      const warning = differing(own(truth, fact)).length > 0 ? ICON + ui.outOfDate : '';
      const values = [...differing(own(earlier?.context, fact)?.value), value];
      longest.offer(`fact:${fact}`, {
        text: row(labels.fact(fact), values, labels),
        note: labels.source(source) + warning,
        warn: warning !== '',
      });
    }
    for (const [fact, { value }] of Object.entries(notebook)) {
      longest.offer(`note:${fact}`, {
        text: row(labels.fact(fact), [value], labels),
        note: ICON + ui.notebook,
      });
    }
  });
  return longest.take(fullest);
}

export function mailboxOutlines({ frames }: Run, labels: Labels): Outline[] {
  const longest = new Longest();
  for (const event of frames.flatMap((frame) => frame.events)) {
    if (event.type !== 'sent') continue;
    longest.offer('', {
      text: [ICON, ...labels.pairs(event.message.facts)],
      note: labels.member(event.member),
    });
  }
  return longest.take();
}

export function fileOutlines({ frames }: Run, names: string[], labels: Labels, ui: Ui): Outline[] {
  const longest = new Longest();
  for (const files of new Set(frames.map(({ state }) => state.files))) {
    for (const name of names) {
      const file = own(files, name);
      longest.offer(name, {
        text: row(labels.file(name), file ? [file.value] : [], labels),
        note: ui.notWritten,
      });
    }
  }
  return longest.take();
}
