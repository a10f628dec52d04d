// One open draft: each edit is saved at once, and checked when the typing pauses.
import type { Words } from '../player/content.ts';
import type { Link } from '../run/link.ts';
import { drafts } from './drafts.svelte.ts';
import { Examiner } from './examiner.ts';
import { Preview } from './preview.svelte.ts';

const PAUSE_MILLISECONDS = 300;

export class Workbench {
  readonly preview: Preview;
  readonly #examiner = new Examiner();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #checks = Promise.resolve();
  #checked: string | undefined;
  #good = drafts.current!.good;
  #closed = false;

  constructor(words: Words, opening?: Link) {
    this.preview = new Preview(words, opening);
    if (this.#good !== undefined) this.#checks = this.#check(this.#good);
    void this.settle();
  }

  edit(text: string): void {
    drafts.update({ text, good: this.#good, changed: Date.now() });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.settle(), PAUSE_MILLISECONDS);
  }

  /** Resolves when the preview has caught up with the text. */
  settle(): Promise<void> {
    return (this.#checks = this.#checks.then(() => this.#check(drafts.current!.text)));
  }

  close(): void {
    this.#closed = true;
    this.#examiner.close();
  }

  async #check(text: string): Promise<void> {
    if (this.#closed || text === this.#checked) return;
    this.#checked = text;
    const examined = await this.#examiner.examine(text);
    if (this.preview.show(examined)) this.#keep(text, examined.valid!.lesson.title);
  }

  #keep(text: string, title: string): void {
    if (this.#closed) return;
    this.#good = text;
    const draft = drafts.current!;
    const good = text === draft.text ? undefined : text;
    if (draft.good !== good || draft.title !== title) drafts.update({ title, good });
  }
}
