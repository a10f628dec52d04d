// What all the shapes of a timeline have in common.

/** `to` is Infinity for something that never ends. */
export interface Span {
  member: string;
  from: number;
  to: number;
}

export interface Keyed extends Span {
  /** The same in two runs for what is the same in both. */
  key: string;
  /** The name of another run, if only that one has this shape. */
  ghostOf?: string;
}

/** Numbers each use of a name. */
export function numbering(): (...name: string[]) => string {
  const counts = new Map<string, number>();
  return (...parts) => {
    const name = parts.join(':');
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name}:${counts.get(name)!}`;
  };
}

/** A lane goes by its member's id, which has no colon, or by this. */
export const lockLane = (lock: string): string => `lock:${lock}`;
