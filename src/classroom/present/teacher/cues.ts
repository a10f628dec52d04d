// The parts of a lesson's teaching notes that belong to one slide.
import type { Prose } from '../../../lesson/markdown.ts';
import { setUp } from '../../../lesson/setup.ts';
import type { Session } from '../../../player/session.svelte.ts';
import { hasSettings } from '../../../run/choices.ts';
import { decodeLink } from '../../../run/link.ts';
import { findMove, openingOf } from '../../../run/moments.ts';

type Element = Extract<Prose, { children: Prose[] }>;

const is = (node: Prose | undefined, ...tags: string[]): node is Element =>
  typeof node === 'object' && tags.includes(node.tag);

/** The place that a list item starts with, if it does. */
function placeOf(item: Prose): string | undefined {
  const [first] = is(item, 'li', 'p') ? item.children : [];
  if (is(first, 'p')) return placeOf(first);
  return is(first, 'a') && first.tag === 'a' && first.href.startsWith('#') ? first.href : undefined;
}

function isHere(place: string, { run, input, cursor }: Session): boolean {
  try {
    const { lesson = run.lesson.id, challenge, scenario, set = {}, at } = decodeLink(place);
    if (lesson !== run.lesson.id || challenge !== input.challenge) return false;
    if (challenge) return true;
    const { scenarioId } = setUp(run.lesson, { scenario });
    const isSameRun = run.asTold && scenarioId === run.scenarioId && hasSettings(run, set);
    return isSameRun && (at === undefined ? openingOf(run) : findMove(run, at)) === cursor;
  } catch {
    // A link to nowhere is at no slide. Whoever follows it in the whole notes is told why.
    return false;
  }
}

function sectionsOf(notes: Prose[]): Prose[][] {
  const sections: Prose[][] = [[]];
  for (const node of notes) {
    if (is(node, 'h2', 'h3')) sections.push([]);
    sections.at(-1)!.push(node);
  }
  return sections;
}

const itemsIn = (section: Prose[]) => section.flatMap((node) => (is(node, 'ul', 'ol') ? node.children : []));

/** Every list item that starts with a link to the session's place, under its heading. */
export function cuesAt(notes: Prose[], session: Session): Prose[] {
  return sectionsOf(notes).flatMap((section): Prose[] => {
    const children = itemsIn(section).filter((item) => {
      const place = placeOf(item);
      return place !== undefined && isHere(place, session);
    });
    const heading = section.filter((node) => is(node, 'h2', 'h3'));
    return children.length > 0 ? [...heading, { tag: 'ul', children }] : [];
  });
}

/** The sections that are about the lesson as a whole, and not about places in it. */
export function overviewOf(notes: Prose[]): Prose[] {
  return sectionsOf(notes)
    .filter((section) => !itemsIn(section).some(placeOf))
    .flat();
}
