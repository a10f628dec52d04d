// Unrolls `each`, fills in its variables, and leaves out what `only` excludes. All that comes out is in format 2.
import { own, textOf, type Scalar, type Table } from '../model/json.ts';
import type { Condition } from '../model/spec.ts';
import { applies } from './setup.ts';
import type { Lesson, StepSource, Structure, TurnSource } from './types.ts';
import { upgradeCondition, upgradeStep } from './upgrade.ts';

/** Lets the validator follow the work, and stop what grows too large by throwing. */
export interface Watcher {
  copied: (copy: object, original: object) => void;
  /** Told before that many keys and values are made. */
  growing: (count: number) => void;
}

/** Undefined outside any `each`. */
export type Variables = Table<Scalar> | undefined;
export type Maker<T> = (item: T, variables: Variables) => T;

/** Text is cheap to make, so this many characters count as one value. */
export const CHARACTERS_PER_VALUE = 20;

const VARIABLE = /<(\p{L}+)([+-]\d+)?>/gu;
const WHOLE_VARIABLE = new RegExp(`^${VARIABLE.source}$`, 'u');

/** What is expected at a spot of a lesson. A variable keeps its type only where that is a value. */
type Spot = 'structure' | 'text' | 'value' | 'values' | 'swap';

const UNDER_STRUCTURE: Table<Spot> = {
  ...{ knows: 'values', brief: 'values', facts: 'values', feedback: 'values' },
  ...{ write: 'values', add: 'values', set: 'values', remember: 'values', speak: 'values' },
  ...{ value: 'value', expect: 'value', equal: 'value', atLeast: 'value', atMost: 'value' },
  ...{ swap: 'swap', read: 'text', only: 'text', each: 'text' },
};
const UNDER_VALUE: Table<Spot> = { record: 'values', get: 'value', merge: 'value', sum: 'value' };

function spotUnder(spot: Spot, key: string): Spot {
  switch (spot) {
    case 'structure':
      return own(UNDER_STRUCTURE, key) ?? own(UNDER_VALUE, key) ?? 'structure';
    case 'value':
      return own(UNDER_VALUE, key) ?? 'text';
    case 'values':
      return 'value';
    case 'swap':
      return key === 'file' ? 'text' : 'value';
    case 'text':
      return 'text';
  }
}

/** What needs no change may be shared with the lesson, so nothing may change a result in place. */
export class Unroller {
  readonly #isOld: boolean;
  readonly #params: Table<Scalar>;
  readonly #watcher: Watcher | undefined;

  constructor({ format }: Pick<Lesson, 'format'>, params: Table<Scalar>, watcher?: Watcher) {
    this.#isOld = format === 1;
    this.#params = params;
    this.#watcher = watcher;
  }

  /** Fills in `<n>`, `<n+1>` and `<n-1>`. Text in angle brackets that names no variable stays. */
  substitute(text: string, variables: Variables): string {
    this.#watcher?.growing(1 + text.length / CHARACTERS_PER_VALUE);
    if (!text.includes('<')) return text;
    return text.replace(VARIABLE, (whole, name: string, offset?: string) => {
      const value = valueOf(variables, name, offset);
      if (value === undefined) return whole;
      this.#watcher?.growing(textOf(value).length / CHARACTERS_PER_VALUE);
      return textOf(value);
    });
  }

  /** For a task, a member or a turn without its steps, and for a fault. */
  fill = <T>(node: T, variables: Variables): T =>
    // Format 1 has no `each` inside a condition, so with no variable there is nothing to do.
    this.#isOld && !variables ? node : (this.#fill(node, variables, 'structure') as T);

  step: Maker<StepSource> = (source, variables) => this.#upToDate(this.fill(source, variables), upgradeStep);

  turn = <T extends TurnSource>({ do: steps, when, ...turn }: T, variables: Variables): T =>
    ({
      ...this.fill(turn, variables),
      ...(when && { when: this.condition(when, variables) }),
      do: this.unroll(steps, variables, this.step),
    }) as T;

  condition = (source: Condition, variables?: Variables): Condition =>
    this.#upToDate(this.fill(source, variables), upgradeCondition);

  bindings({ each = {} }: Structure, outer?: Variables): Variables[] {
    return Object.entries(each).reduce(
      (partial, [variable, range]) => {
        const values = Array.isArray(range) ? range : count(range.from ?? 1, range.to, this.#params);
        this.#watcher?.growing(
          (partial.length + 1) * values.length * (Object.keys(partial[0] ?? {}).length + 1),
        );
        return partial.flatMap((bound) => values.map((value) => ({ ...bound, [variable]: value })));
      },
      [outer],
    );
  }

  unroll<T extends Structure>(items: T[], outer: Variables, make: Maker<T>): T[] {
    this.#watcher?.growing(items.length);
    return items
      .filter((item) => applies(item.only, this.#params))
      .flatMap((item) => this.bindings(item, outer).map((variables) => make(item, variables)));
  }

  #fill(node: unknown, variables: Variables, spot: Spot): unknown {
    if (typeof node === 'string') {
      const text = this.substitute(node, variables);
      const [, name, offset] = (spot === 'value' && !this.#isOld && WHOLE_VARIABLE.exec(node)) || [];
      const value = name === undefined ? undefined : valueOf(variables, name, offset);
      return value === undefined ? text : value;
    }
    this.#watcher?.growing(1);
    if (typeof node !== 'object' || node === null) return node;
    const under = (key: string, item: unknown) =>
      spot === 'structure' && !this.#isOld && (key === 'all' || key === 'any')
        ? this.#conditions(item as Structure[], variables)
        : this.#fill(item, variables, spotUnder(spot, key));
    const copy = Array.isArray(node)
      ? node.map((item) => this.#fill(item, variables, spot))
      : Object.fromEntries(
          Object.entries(node).map(([key, item]) => [this.substitute(key, variables), under(key, item)]),
        );
    return this.#copied(copy, node);
  }

  #conditions(items: Structure[], outer: Variables): object[] {
    return this.unroll(items, outer, (item, variables) => {
      const { only: _only, each: _each, ...condition } = item;
      return this.#copied(this.fill(condition, variables), item);
    });
  }

  #upToDate<T extends object>(filled: T, upgrade: (old: T) => T): T {
    return this.#isOld ? this.#copied(upgrade(filled), filled) : filled;
  }

  #copied<T extends object>(copy: T, original: object): T {
    if (copy !== original) this.#watcher?.copied(copy, original);
    return copy;
  }
}

function valueOf(variables: Variables, name: string, offset: string | undefined): Scalar | undefined {
  const value = own(variables, name);
  if (value === undefined || !offset) return value;
  const sum = Number(value) + Number(offset);
  return Number.isFinite(sum) ? sum : null;
}

function count(from: number, to: number | { param: string }, params: Table<Scalar>): number[] {
  const last = typeof to === 'number' ? to : Number(params[to.param]);
  return Array.from({ length: last - from + 1 }, (_, index) => from + index);
}
