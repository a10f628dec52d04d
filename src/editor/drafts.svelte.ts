// The author's drafts. Every change is saved at once, and no write replaces text that this tab has not seen.
import type { Table } from '../model/json.ts';
import { Records } from '../page/storage.ts';

interface Stored {
  title: string;
  text: string;
  /** The last text that played, while `text` is not known to. */
  good?: string;
  /** When the text last changed, in milliseconds since 1970. */
  changed: number;
}

export interface Draft extends Stored {
  id: string;
}

interface Unreadable {
  id: string;
  status: 'damaged' | 'newer';
  raw: string;
}

const records = new Records({
  name: 'draft',
  version: 1,
  isValid: (value): value is Table<unknown> & Stored =>
    [value.title, value.text, value.good ?? ''].every((field) => typeof field === 'string') &&
    typeof value.changed === 'number' &&
    !Number.isNaN(new Date(value.changed).getTime()),
});

/** Which draft this tab has open. */
const tab = new Records({
  name: 'tab',
  version: 1,
  area: 'sessionStorage',
  isValid: (value): value is { id: string } => typeof value.id === 'string',
});

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

class Drafts {
  current: Draft | undefined = $state.raw();
  /** Why there is one draft more: another tab had changed the original, or a broken text was set aside. */
  notice: 'copied' | 'wentBack' | undefined = $state();
  /** What storage refused. It lasts as long as the tab. */
  unsaved: Draft[] = $state.raw([]);

  /** By draft, the stored text as this tab last read or wrote it. */
  readonly #seen: Table<string> = {};

  /** The latest first. */
  list(): { readable: Draft[]; unreadable: Unreadable[] } {
    const readable = [...this.unsaved];
    const unreadable: Unreadable[] = [];
    for (const id of records.ids()) {
      const reading = records.read(id);
      if ('raw' in reading) unreadable.push({ id, ...reading });
      else if ('value' in reading && !this.#isUnsaved(id)) readable.push({ ...reading.value, id });
    }
    return { readable: readable.sort((a, b) => b.changed - a.changed), unreadable };
  }

  /** The draft that this tab had open, or else the latest. */
  last(): Draft | undefined {
    const { readable } = this.list();
    const open = tab.read('draft');
    const id = this.current?.id ?? ('value' in open ? open.value.id : undefined);
    return readable.find((draft) => draft.id === id) ?? readable[0];
  }

  open(draft: Draft): void {
    this.current = draft;
    this.notice = undefined;
    if (!this.#isUnsaved(draft.id)) this.#seen[draft.id] = draft.text;
    tab.write('draft', { id: draft.id });
  }

  /** Opens a new draft, unless there is one with this very text. */
  start(title: string, text: string): void {
    const same = this.list().readable.find((draft) => draft.text === text);
    this.open(same ?? { id: newId(), title, text, changed: Date.now() });
    if (!same) this.update({});
  }

  /** Keeps the current text as a draft of its own, and stays on the current one. */
  setAside(title: string): void {
    const { id, text, changed } = this.current!;
    const isKept = this.list().readable.some((other) => other.id !== id && other.text === text);
    const [copy, stored] = [newId(), { title, text, changed }];
    if (!isKept && !records.write(copy, stored)) this.unsaved = [...this.unsaved, { ...stored, id: copy }];
    this.notice = 'wentBack';
  }

  update(changes: Partial<Stored>): void {
    const before = this.current!;
    if (this.#changedElsewhere(before.id)) {
      this.open({ ...before, id: newId() });
      this.notice = 'copied';
    }
    const { id, ...stored } = (this.current = { ...this.current!, ...changes });
    const isSaved = records.write(id, stored);
    if (isSaved) this.#seen[id] = stored.text;
    this.unsaved = [
      ...this.unsaved.filter((other) => other.id !== before.id),
      ...(isSaved ? [] : [this.current]),
    ];
  }

  remove(id: string): void {
    records.remove(id);
    this.unsaved = this.unsaved.filter((draft) => draft.id !== id);
  }

  #isUnsaved(id: string): boolean {
    return this.unsaved.some((draft) => draft.id === id);
  }

  #changedElsewhere(id: string): boolean {
    const reading = records.read(id);
    return 'raw' in reading || ('value' in reading && reading.value.text !== this.#seen[id]);
  }
}

/** It outlives the page, so that unsaved drafts survive a visit to a lesson. */
export const drafts = new Drafts();

addEventListener('beforeunload', (event) => {
  if (drafts.unsaved.length > 0) event.preventDefault();
});
