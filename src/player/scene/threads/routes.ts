// Where things stand in a scene, and the curves between them.
import { holderOf, type Thing } from '../../../run/things.ts';

export type Point = [x: number, y: number];
export type Curve = [Point, Point, Point, Point];

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A thing's card, and the part of it that a line should touch. */
export interface Site {
  card: Box;
  spot: Box;
}

/** A member's context is a place too, though nothing names it. */
export type Place = Thing | `context:${string}`;

/** A thing that is folded away is stood in for by its member, if it has one. */
export function siteOf(root: HTMLElement, place: Place): Site | undefined {
  const find = (name: string) =>
    root.querySelector(
      `:is([data-thing="${CSS.escape(name)}"], [data-place="${CSS.escape(name)}"]):not([inert] *, [popover] *)`,
    );
  const holder = holderOf(place.replace(/^context:/, 'member:') as Thing);
  const card = find(place) ?? (holder === undefined ? null : find(`member:${holder}`));
  if (!card) return undefined;
  const origin = root.getBoundingClientRect();
  // A host, such as a slide deck, may have scaled the whole scene.
  const scale = origin.width / root.offsetWidth || 1;
  function boxOf(element: Element): Box {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(at: number) => (at - origin.left) / scale, (at: number) => (at - origin.top) / scale];
    return { left: x(left), right: x(right), top: y(top), bottom: y(bottom) };
  }
  return { card: boxOf(card), spot: boxOf(card.querySelector('[data-anchor], .token.mistaken') ?? card) };
}

export const centre = ({ left, right, top, bottom }: Box): Point => [(left + right) / 2, (top + bottom) / 2];

/** Where a badge covers no words. */
export const cornerOf = ({ card, spot }: Site): Point => [
  spot.top === card.top ? spot.right : card.right,
  card.top,
];

/** Over the heads of the team, but no higher than `ceiling`. */
export function lob(from: Site, to: Site, ceiling: number): Curve {
  const [x0] = centre(from.spot);
  const { left, right } = to.spot;
  const x1 = x0 < left ? left + (right - left) / 8 : right - (right - left) / 8;
  const [y0, y1] = [from.spot.top - 2, to.spot.top - 1];
  const peak = Math.max(ceiling, Math.min(y0, y1) - 14 - Math.abs(x1 - x0) / 6);
  // A cubic curve rises only three quarters of the way to its handles.
  const handle = (peak - (y0 + y1) / 8) / 0.75;
  return [
    [x0, y0],
    [x0 + (x1 - x0) * 0.15, handle],
    [x1 - (x1 - x0) * 0.15, handle],
    [x1, y1],
  ];
}

/** Cards that are closer than this, in pixels, have no room for a line, and a label alone joins them. */
const TIGHT = 12;

/** From edge to edge, with the point between the two cards at which a label has room. */
export function bridge(from: Site, to: Site): { curve: Curve; middle: Point } {
  const [[x0, y0], [x1, y1]] = [centre(from.spot), centre(to.spot)];
  if (from.card.bottom <= to.card.top || to.card.bottom <= from.card.top) {
    const down = y0 < y1;
    const [upper, lower] = down ? [from.card, to.card] : [to.card, from.card];
    if (lower.top - upper.bottom < TIGHT) {
      const x = Math.min(upper.right, lower.right) - 0.3 * (lower.right - lower.left);
      const middle: Point = [x, (upper.bottom + lower.top) / 2 + 4];
      return { curve: [middle, middle, middle, middle], middle };
    }
    // Across a wide gap it keeps near the upper card, clear of the heading over the lower one.
    const y = upper.bottom + Math.min((lower.top - upper.bottom) / 2, Math.abs(x1 - x0) > 150 ? 9 : Infinity);
    const [start, end] = down ? [from.spot.bottom, to.spot.top] : [from.spot.top, to.spot.bottom];
    return {
      curve: [
        [x0, start],
        [x0, y],
        [x1, y],
        [x1, end],
      ],
      middle: [(x0 + x1) / 2, y],
    };
  }
  const rightwards = x0 < x1;
  const x = rightwards ? (from.card.right + to.card.left) / 2 : (to.card.right + from.card.left) / 2;
  const [start, end] = rightwards ? [from.spot.right, to.spot.left] : [from.spot.left, to.spot.right];
  return {
    curve: [
      [start, y0],
      [x, y0],
      [x, y1],
      [end, y1],
    ],
    middle: [x, (y0 + y1) / 2],
  };
}

export function pointOn(curve: Curve, t: number): Point {
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3];
  const along = (axis: 0 | 1) => curve.reduce((sum, point, index) => sum + point[axis] * weights[index]!, 0);
  return [along(0), along(1)];
}

export const pathOf = ([start, ...rest]: Curve): string => `M${start.join()}C${rest.join(' ')}`;
