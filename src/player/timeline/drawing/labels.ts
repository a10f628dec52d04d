// Finds each label a place where it covers nothing. A label that has none is left out.
import { textWidth } from '../layout/text-width.ts';
import { overlap, type Box, type Label } from './drawing.ts';

export interface Spot extends Pick<Label, 'x' | 'y' | 'anchor'> {
  colour?: string;
  /** The label must end before this. */
  limit?: number;
  /** The label may also start further on, after whatever is in its way, but no later than this. */
  slidesTo?: number;
}

/** Of several requests with one key, the first that can be met is. */
export interface Request extends Pick<Label, 'key' | 'colour' | 'opacity'> {
  /** Lower ranks choose first. */
  rank: number;
  /** Both in order of preference. */
  texts: string[];
  spots: Spot[];
  member?: string;
}

export interface Obstacle extends Box {
  /** The label with this key, or those of this member, may lie on it. */
  except?: string;
  /** So may any label of this rank or a lower one. */
  yieldsTo?: number;
}

export type Placed = Label & { box: Box };

const SHIFTS = { start: 0, middle: 0.5, end: 1 };

export function place(requests: Request[], obstacles: Obstacle[], bounds: Box, type: number): Placed[] {
  const taken = [...obstacles];
  /** Two labels keep `apart` by more than a space, or they would be read as one. */
  const [half, gap, apart] = [0.58 * type, 0.25 * type, 0.8 * type];
  // Labels share few lines, so each line keeps its own list of what is on it.
  const lines = new Map<number, Obstacle[]>();
  const crosses = (y: number, { top, bottom }: Box) => top < y + half && y - half < bottom;
  const lineAt = (y: number) =>
    lines.get(y) ??
    lines
      .set(
        y,
        taken.filter((box) => crosses(y, box)),
      )
      .get(y)!;

  function fit({ key, member, rank }: Request, width: number, spot: Spot): Box | undefined {
    const { y, anchor, limit = Infinity, slidesTo = -Infinity } = spot;
    if (y - half < bounds.top || y + half > bounds.bottom) return undefined;
    let left = spot.x - SHIFTS[anchor] * width;
    while (left >= bounds.left && left + width <= Math.min(limit, bounds.right)) {
      const box = { left, right: left + width, top: y - half, bottom: y + half };
      const blocker = lineAt(y).find(
        (other) =>
          overlap(box, other) &&
          rank > (other.yieldsTo ?? -1) &&
          (!other.except || (other.except !== key && other.except !== member)),
      );
      if (!blocker) return box;
      left = blocker.right + gap;
      if (left > slidesTo) break;
    }
    return undefined;
  }

  const settled = new Set<string>();

  function settle(request: Request): Placed | [] {
    if (settled.has(request.key)) return [];
    for (const text of request.texts) {
      const width = textWidth(text, type);
      for (const spot of request.spots) {
        const box = fit(request, width, spot);
        if (!box) continue;
        const padded = { ...box, left: box.left - apart, right: box.right + apart };
        taken.push(padded);
        settled.add(request.key);
        for (const [y, line] of lines) if (crosses(y, box)) line.push(padded);
        const { key, opacity, colour } = request;
        const { y, anchor } = spot;
        return {
          key,
          text,
          x: box.left + SHIFTS[anchor] * width,
          y,
          anchor,
          colour: spot.colour ?? colour,
          opacity,
          box,
        };
      }
    }
    return [];
  }

  return requests.toSorted((a, b) => a.rank - b.rank).flatMap(settle);
}
