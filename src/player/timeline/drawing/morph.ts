// Part of the way from one drawing to another: what both have moves, and the rest fades out or in.
import { interpolateNumber, interpolateString } from 'd3-interpolate';
import type { Drawing, Figure, Label, Part } from './drawing.ts';

const commandsOf = (d: string) => d.replace(/[^a-z]/gi, '');

function mixPart(from: Part | undefined, to: Part, t: number): Part {
  const opacity = to.opacity ?? 1;
  if (!from) return { ...to, opacity: opacity * t };
  return {
    ...to,
    d: commandsOf(from.d) === commandsOf(to.d) ? interpolateString(from.d, to.d)(t) : to.d,
    transform:
      from.transform && to.transform ? interpolateString(from.transform, to.transform)(t) : to.transform,
    opacity: interpolateNumber(from.opacity ?? 1, opacity)(t),
  };
}

function mixAll<T extends Figure | Label>(
  from: T[],
  to: T[],
  t: number,
  mix: (from: T, to: T) => T | undefined,
): T[] {
  const leaving = new Map(from.map((item) => [item.key, item]));
  const faded = (item: T, share: number): T => ({
    ...item,
    opacity: (item.opacity ?? 1) * Math.max(0, share),
  });
  const staying = to.map((item) => {
    const old = leaving.get(item.key);
    const mixed = old && mix(old, item);
    if (mixed) leaving.delete(item.key);
    return mixed ?? faded(item, 2 * t - 1);
  });
  const left = [...leaving.values()].map((item) => ({
    ...faded(item, 1 - 2 * t),
    key: `left:${item.key}`,
    target: undefined,
  }));
  return [...(t < 0.5 ? left : []), ...staying];
}

export function morph(from: Drawing, to: Drawing, t: number): Drawing {
  const mixFigure = (a: Figure, b: Figure) => ({
    ...b,
    parts: b.parts.map((part, at) => mixPart(a.parts[at], part, t)),
  });
  const mixLabel = (a: Label, b: Label) =>
    a.text === b.text && a.anchor === b.anchor && a.colour === b.colour
      ? { ...b, x: interpolateNumber(a.x, b.x)(t), y: interpolateNumber(a.y, b.y)(t) }
      : undefined;
  return {
    ...to,
    left: interpolateNumber(from.left, to.left)(t),
    badges: mixAll(from.badges, to.badges, t, mixFigure),
    figures: mixAll(from.figures, to.figures, t, mixFigure),
    labels: mixAll(from.labels, to.labels, t, mixLabel),
  };
}
