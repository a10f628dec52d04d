// Which items fit a box, and where. What matters least is folded away first.

export interface Shelved {
  key: string;
  /** The higher, the longer it stays in view. */
  rank: number;
  /** The column that it must stand in. Without one, items fill each column in turn. */
  lane?: number;
}

export interface Room {
  columns: number;
  height: number;
  /** The least and the most room between two items of a column. */
  gap: [least: number, most: number];
  align: 'top' | 'middle' | 'bottom';
}

export interface Spot {
  column: number;
  top: number;
  height: number;
}

type Sized = Shelved & { height: number };

/** Items keep their order. The highest in rank is placed even if it does not fit, since something must show. */
export function pack(items: Sized[], room: Room): Map<string, Spot> {
  const kept = new Set<Sized>();
  for (const item of items.toSorted((a, b) => b.rank - a.rank)) {
    kept.add(item);
    if (
      !arrange(
        items.filter((each) => kept.has(each)),
        room,
      )
    )
      kept.delete(item);
  }
  const shown = items.filter((item) => kept.has(item));
  // Columns of equal length look better, where they fit.
  const stacks = arrange(shown, room, Math.ceil(shown.length / room.columns)) ?? arrange(shown, room) ?? [];
  return new Map(stacks.flatMap((stack, column) => place(stack, column, room)));
}

const heightOf = (stack: Sized[], gap: number) => stack.reduce((sum, { height }) => sum + height + gap, -gap);

function arrange(
  items: Sized[],
  { columns, height, gap: [gap] }: Room,
  longest = Infinity,
): Sized[][] | undefined {
  const stacks = Array.from({ length: columns }, (): Sized[] => []);
  const takes = (stack: Sized[], item: Sized) =>
    stack.length === 0 || heightOf([...stack, item], gap) <= height;
  let column = 0;
  for (const item of items) {
    if (item.lane !== undefined) column = item.lane;
    else if (stacks[column]!.length >= longest || !takes(stacks[column]!, item)) column++;
    const stack = stacks[column];
    if (!stack || !takes(stack, item)) return undefined;
    stack.push(item);
  }
  return stacks;
}

function place(
  stack: Sized[],
  column: number,
  { height, gap: [least, most], align }: Room,
): [string, Spot][] {
  const gap = Math.max(least, Math.min(most, (height - heightOf(stack, 0)) / Math.max(stack.length - 1, 1)));
  let top = Math.max(0, height - heightOf(stack, gap)) * { top: 0, middle: 0.5, bottom: 1 }[align];
  return stack.map((item) => {
    const spot = { column, top, height: item.height };
    top += item.height + gap;
    return [item.key, spot];
  });
}
