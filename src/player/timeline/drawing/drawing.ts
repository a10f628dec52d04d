// A drawing is plain data: paths and lines of text. Colours are the names of the theme's custom properties.
import type { Shape } from '../layout/shapes.ts';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Part {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: string;
  opacity?: number;
  transform?: string;
}

export interface Figure {
  key: string;
  parts: Part[];
  opacity?: number;
  /** What the figure stands for, and where it can be pointed at. */
  target?: { shape: Shape; box: Box };
}

export interface Label {
  key: string;
  text: string;
  x: number;
  /** The middle of the line. */
  y: number;
  anchor: 'start' | 'middle' | 'end';
  colour: string;
  opacity?: number;
}

export interface Drawing {
  width: number;
  height: number;
  /** The size of every label. */
  type: number;
  /** Where the plot begins. A figure is cut off there, and a badge is not. */
  left: number;
  badges: Figure[];
  /** From the bottom up. */
  figures: Figure[];
  labels: Label[];
}

export const CARD = 'var(--card)';
export const INK = 'var(--ink)';
export const MUTED = 'var(--muted)';
export const BAD = 'var(--bad)';
export const GOOD = 'var(--good)';

export const boxAround = (x: number, y: number, across: number, down = across): Box => ({
  left: x - across,
  right: x + across,
  top: y - down,
  bottom: y + down,
});

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
