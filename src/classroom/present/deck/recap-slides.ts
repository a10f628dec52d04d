// The recap of a run, cut into as many slides as it needs.
import { tablesOf } from '../../../lesson/offered.ts';
import type { ComparisonTable } from '../../../lesson/types.ts';
import { plain, type Sentence } from '../../../locale/sentence.ts';
import { recapOf } from '../../../player/guide/recap.ts';
import { widthOf } from '../../../player/scene/abridge.ts';
import type { Session } from '../../../player/session.svelte.ts';
import { headingsOf } from '../../../run/comparison.ts';
import type { Slide } from './slide.ts';

/** What one slide holds: the length of its text in em, or the lines of its table. */
const ROOM = { text: 220, lines: 7 };

/** Keeps the order, and fills each group before it starts another. */
function inGroups<T>(items: T[], sizeOf: (item: T) => number, room: number): T[][] {
  const groups: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    used += sizeOf(item);
    if (used <= room) groups.at(-1)!.push(item);
    else {
      groups.push([item]);
      used = sizeOf(item);
    }
  }
  return groups;
}

/** A long text is cut between its sentences. */
function inPages(text: Sentence): Sentence[] {
  const sentences: Sentence[] = [[]];
  for (const part of text) {
    const [first = '', ...others] = typeof part === 'string' ? part.split(/(?<=[.!?]\s|[。！？])/) : [part];
    sentences.at(-1)!.push(first);
    sentences.push(...others.map((other) => [other]));
  }
  return inGroups(sentences, (sentence) => widthOf(plain(sentence)), ROOM.text).map((page) => page.flat());
}

function tableSlides({ run, labels }: Session, table: ComparisonTable, toCome: unknown[]): Slide[] {
  const { rows, columns } = headingsOf(table, run.lesson);
  const veiled = rows.flatMap((row, index) =>
    'scenario' in row && toCome.includes(row.scenario) ? index : [],
  );
  const lines = columns.length > 0 ? table.show.length : 1;
  const headline = labels.saying(table.say);
  return inGroups([...rows.keys()], () => lines, ROOM.lines).map((only) => ({
    kind: 'table',
    headline,
    body: [],
    table,
    only,
    veiled,
  }));
}

/** A table holds back its results for the scenarios that are still to come. */
export function recapSlides(session: Session, toCome: (string | undefined)[]): Slide[] {
  const { headline, moral, advice, findings } = recapOf(session);
  const morals = inPages(moral);
  return [
    ...morals.map((body, page): Slide => ({
      kind: 'moral',
      headline,
      body,
      findings: page === morals.length - 1 ? findings : [],
    })),
    ...tablesOf(session.run).flatMap((table) => tableSlides(session, table, toCome)),
    ...(advice ? inPages(advice) : []).map((body): Slide => ({
      kind: 'advice',
      headline: session.ui.ending.advice,
      body,
    })),
  ];
}
