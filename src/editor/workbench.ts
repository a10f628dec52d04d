// One open draft: each edit is saved at once, and checked when the typing pauses.
import type { Lesson } from '../lesson/types.ts';
import type { Words } from '../player/content.ts';
import type { Link } from '../run/link.ts';
import { ClaimCheck } from './claim-check.svelte.ts';
import { drafts, type Draft } from './drafts.svelte.ts';
import type { Examined } from './examine.ts';
import { Examiner } from './examiner.ts';
import { Preview } from './preview.svelte.ts';

const PAUSE_MILLISECONDS = 300;

export class Workbench {
  readonly preview: Preview;
  readonly claims = new ClaimCheck();
  /** As this bench last left it. By the time that it closes, another draft is the current one. */
  draft = drafts.current!;
  readonly #examiner = new Examiner();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #checks = Promise.resolve();
  #checked: string | undefined;
  #good = this.draft.good;
  #closed = false;

  constructor(words: Words, opening?: Link) {
    this.preview = new Preview(words, opening);
    if (this.#good !== undefined) this.#checks = this.#check(this.#good);
    void this.settle();
  }

  edit(text: string): void {
    this.#save({ text, good: this.#good, changed: Date.now() });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.settle(), PAUSE_MILLISECONDS);
  }

  /** Resolves when the preview has caught up with the text. */
  settle(): Promise<void> {
    return (this.#checks = this.#checks.then(() => this.#check(this.draft.text)));
  }

  close(): void {
    this.#closed = true;
    this.#examiner.close();
    this.claims.clear();
  }

  async #check(text: string): Promise<void> {
    if (this.#closed || text === this.#checked) return;
    this.#checked = text;
    const examined = await this.#examiner.examine(text);
    await this.preview.prepare(examined);
    this.#show(text, examined);
  }

  #show(text: string, examined: Examined): void {
    if (this.#closed) return;
    this.claims.clear();
    if (this.preview.show(examined)) this.#keep(text, examined.valid!.lesson);
  }

  #keep(text: string, lesson: Lesson): void {
    this.#good = text;
    const { draft } = this;
    const { title } = lesson;
    const good = text === draft.text ? undefined : text;
    if (draft.good !== good || draft.title !== title) this.#save({ title, good });
    this.claims.start(text, lesson);
  }

  #save(changes: Partial<Draft>): void {
    drafts.update(changes);
    this.draft = drafts.current!;
  }
}
