/** A sentence is pieces of text, never markup, so whatever a user wrote stays text. */
export type Part = string | Marked;
export interface Marked {
  text: string;
  style: 'code' | 'strong' | 'name';
  /** The thing in the run that it names, or whose value it is. */
  about?: string;
}
export type Sentence = Part[];
export type Filling = Part | Sentence | number;

const MARKS = /`([^`]+)`|\*\*(.+?)\*\*|\{([^\s{}"]+)\}/g;

/** Fills a template's `{slots}`, and reads its `code` and **strong** marks. A slot with no filling stays as written. */
export function fill(
  template: string,
  slots: Record<string, Filling> | ((slot: string) => Filling | undefined) = {},
): Sentence {
  const lookUp =
    typeof slots === 'function'
      ? slots
      : (slot: string) => (Object.hasOwn(slots, slot) ? slots[slot] : undefined);
  const sentence: Sentence = [];
  let from = 0;
  for (const { 0: whole, 1: code, 2: strong, 3: slot, index } of template.matchAll(MARKS)) {
    sentence.push(template.slice(from, index));
    from = index + whole.length;
    if (slot === undefined)
      sentence.push({ text: plain(fill((code ?? strong)!, lookUp)), style: code ? 'code' : 'strong' });
    else {
      const filling = lookUp(slot) ?? whole;
      sentence.push(...(typeof filling === 'number' ? [String(filling)] : [filling].flat()));
    }
  }
  return [...sentence, template.slice(from)].filter((part) => part !== '');
}

export function plain(sentence: Part | Sentence): string {
  if (typeof sentence === 'string') return sentence;
  return Array.isArray(sentence) ? sentence.map(plain).join('') : sentence.text;
}

export function join(items: (Part | Sentence)[], separator: string): Sentence {
  return items.flatMap((item, index) => [...(index > 0 ? [separator] : []), ...[item].flat()]);
}
