// An article of a hundred thousand characters is too much to put on the page at once.
import type { Prose } from '../lesson/markdown.ts';

/** The first `count` nodes, in reading order. What is whole stays the very same object, so a view leaves it alone. */
export function firstNodes(nodes: Prose[], count: number): Prose[] {
  let room = count;
  function cut(all: Prose[]): Prose[] {
    const kept: Prose[] = [];
    for (const node of all) {
      if (room-- <= 0) return kept;
      if (typeof node === 'string' || !('children' in node)) kept.push(node);
      else {
        const children = cut(node.children);
        kept.push(children === node.children ? node : { ...node, children });
      }
    }
    return kept.at(-1) === all.at(-1) ? all : kept;
  }
  return cut(nodes);
}
