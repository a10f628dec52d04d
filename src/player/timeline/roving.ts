// Which shape a key leads to.
import type { Figure } from './drawing/drawing.ts';
import { laneOf } from './layout/shapes.ts';

export type Target = NonNullable<Figure['target']>;

/** Left and right go through the shapes in the order in which they began; up and down go to the next lane. */
export function neighbour(targets: Target[], here: Target, key: string): Target | undefined {
  const inOrder = targets.toSorted((a, b) => a.shape.from - b.shape.from);
  const index = inOrder.indexOf(here);
  const across = (side: number) => {
    const rise = ({ box }: Target) => side * (box.top - here.box.top);
    const distance = (target: Target) => 10 * rise(target) + Math.abs(target.box.left - here.box.left);
    return targets
      .filter((target) => laneOf(target.shape) !== laneOf(here.shape) && rise(target) > 0)
      .sort((a, b) => distance(a) - distance(b))[0];
  };
  switch (key) {
    case 'ArrowLeft':
      return inOrder[index - 1] ?? here;
    case 'ArrowRight':
      return inOrder[index + 1] ?? here;
    case 'ArrowUp':
      return across(-1) ?? here;
    case 'ArrowDown':
      return across(1) ?? here;
    case 'Home':
      return inOrder[0];
    case 'End':
      return inOrder.at(-1);
    default:
      return undefined;
  }
}
