/** The share `t` of the way from one number to another. d3-interpolate is kept for the parts that load on demand. */
export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;
