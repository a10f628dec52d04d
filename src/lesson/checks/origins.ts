// Where each object of an expanded model was written.
import type { Table } from '../../model/json.ts';
import { CHARACTERS_PER_VALUE } from '../unroll.ts';
import type { Path } from '../problem.ts';

interface Origin {
  parent: object;
  key: string | number;
}

export class Origins {
  readonly #origins = new Map<object, Origin>();
  /** What each copy in the structure at hand was made from. */
  readonly originals = new Map<object, object>();

  readonly #root: object;

  constructor(root: object) {
    this.#root = root;
    this.#index(root);
  }

  #index(parent: object): void {
    for (const [key, item] of Object.entries(parent) as [string, unknown][]) {
      if (typeof item !== 'object' || item === null || this.#origins.has(item)) continue;
      this.#origins.set(item, { parent, key: Array.isArray(parent) ? Number(key) : key });
      this.#index(item);
    }
  }

  writtenAt(path: Path): unknown {
    return valueAt(this.#root, path);
  }

  /** Empty for an object that was put together from several. */
  pathOf(node: object): Path {
    const original = this.originals.get(node);
    if (original) return this.pathOf(original);
    const origin = this.#origins.get(node);
    return origin ? [...this.pathOf(origin.parent), origin.key] : [];
  }

  /** Where what lies at `path` under `holder` was written. Unrolling moves items, so the innermost copy is asked. */
  pathUnder(holder: object, path: Path): Path {
    let [node, known, depth]: [unknown, object, number] = [holder, holder, 0];
    for (const [index, key] of path.entries()) {
      node = (node as Table<unknown> | undefined)?.[key];
      if (this.originals.has(node as object)) [known, depth] = [node as object, index + 1];
    }
    return [...this.pathOf(known), ...path.slice(depth)];
  }
}

export function valueAt(root: object, path: Path): unknown {
  return path.reduce<unknown>((node, key) => (node as Table<unknown> | undefined)?.[key], root);
}

/** How many keys and values there are, long text counting as several. */
export function weightOf(node: unknown): number {
  if (typeof node === 'string') return 1 + node.length / CHARACTERS_PER_VALUE;
  if (typeof node !== 'object' || node === null) return 1;
  const parts: unknown[] = Array.isArray(node) ? node : Object.entries(node).flat();
  return parts.reduce<number>((sum, part) => sum + weightOf(part), 1);
}
