// Versioned records in the browser's storage, which may be blocked, full, damaged or written by a later release.
import { isTable, type Table } from '../model/json.ts';

type Reading<T> =
  { status: 'read'; value: T } | { status: 'absent' } | { status: 'damaged' | 'newer'; raw: string };

interface Kind<T> {
  name: string;
  version: number;
  isValid: (value: Table<unknown>) => value is Table<unknown> & T;
  /** `sessionStorage` belongs to one tab. */
  area?: 'localStorage' | 'sessionStorage';
}

/** The records of one kind, each under a key of its own, so that one can never spoil another. Nothing here throws. */
export class Records<T extends object> {
  readonly #kind: Kind<T>;
  readonly #prefix: string;

  constructor(kind: Kind<T>) {
    this.#kind = kind;
    this.#prefix = `agent-team-lab:${kind.name}:`;
  }

  ids(): string[] {
    const keys = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
  }

  read(id: string): Reading<T> {
    const raw = this.#attempt((storage) => storage.getItem(this.#prefix + id));
    if (typeof raw !== 'string') return { status: 'absent' };
    const { v, ...value } = fieldsOf(raw);
    if (v === this.#kind.version && this.#kind.isValid(value)) return { status: 'read', value };
    return { status: typeof v === 'number' && v > this.#kind.version ? 'newer' : 'damaged', raw };
  }

  /** False if storage is full or blocked, or if this would replace a record that cannot be read. */
  write(id: string, value: T): boolean {
    if ('raw' in this.read(id)) return false;
    const written = this.#attempt((storage) => {
      storage.setItem(this.#prefix + id, JSON.stringify({ v: this.#kind.version, ...value }));
      return true;
    });
    return written ?? false;
  }

  remove(id: string): void {
    this.#attempt((storage) => storage.removeItem(this.#prefix + id));
  }

  /** Where storage is blocked, even naming it throws. */
  #attempt<R>(action: (storage: Storage) => R): R | undefined {
    try {
      return action(globalThis[this.#kind.area ?? 'localStorage']);
    } catch {
      return undefined;
    }
  }
}

function fieldsOf(raw: string): Table<unknown> {
  try {
    const data: unknown = JSON.parse(raw);
    return isTable(data) ? data : {};
  } catch {
    return {};
  }
}
