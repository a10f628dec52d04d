// A draft's problems, and the player's session for the last text that had none.
import { textIn } from '../lesson/text.ts';
import type { Lesson } from '../lesson/types.ts';
import { playAhead } from '../player/ahead.ts';
import type { Content, Words } from '../player/content.ts';
import { WHOLE } from '../player/layout.ts';
import { reopen } from '../player/reopen.ts';
import type { Session } from '../player/session.svelte.ts';
import type { Link } from '../run/link.ts';
import { errorsIn, type Examined, type Finding } from './examine.ts';
import { linesOf } from './lines.ts';
import { unfinishedRenames, type Rename } from './renames.ts';

export class Preview {
  session: Session | undefined = $state.raw();
  findings: Finding[] = $state.raw([]);
  readonly isBroken = $derived(this.findings.some(({ severity }) => severity === 'error'));
  /** The last text that was YAML, as data. Completion takes its names from here. */
  data: unknown;
  #words: Words;
  readonly #opening: Link;
  #playing: Examined['valid'] = $state.raw();
  /** The lesson as it was when no old name was left in its words. */
  #named: Lesson | undefined = $state.raw();
  /** The old names that the author wants left. */
  #declined: string[] = $state.raw([]);

  /** The last text that played. */
  readonly text = $derived(this.#playing?.text);

  /** By move. A learner's fix rearranges the steps, and its run is then not the text's. */
  readonly #lines = $derived.by(() => {
    const { session } = this;
    const isFixed = Object.keys(session?.input.fix ?? {}).length > 0;
    return session && !isFixed ? linesOf(this.#playing!.lined, session.run) : [];
  });

  /** The lines of `text` that the moves on screen have played. */
  readonly lit = $derived.by(() => {
    const { since = 0, cursor = 0 } = this.session ?? {};
    return this.#lines.slice(since + 1, cursor + 1).filter((line) => line !== undefined);
  });

  /** The next one to offer. */
  readonly rename = $derived.by(() => {
    const { session } = this;
    if (!session) return undefined;
    const renames = unfinishedRenames(this.#named!, this.#playing!.lesson, session.content.language);
    return renames.find(({ from }) => !this.#declined.includes(from));
  });

  constructor(words: Words, opening: Link = {}) {
    this.#words = words;
    this.#opening = opening;
  }

  /** Plays the run that `show` will open, without holding the page. */
  async prepare({ valid }: Examined): Promise<void> {
    if (valid) await playAhead(valid.lesson, this.session?.link ?? this.#opening);
  }

  /** Returns whether the text plays. */
  show({ findings, data, valid }: Examined): boolean {
    this.data = data ?? this.data;
    this.findings = findings;
    try {
      if (valid) this.#take(valid);
    } catch (error) {
      this.findings = errorsIn(error);
    }
    return !this.isBroken;
  }

  decline({ from }: Rename): void {
    this.#declined = [...this.#declined, from];
  }

  translate(words: Words): void {
    this.#words = words;
    const { session } = this;
    if (session)
      session.reword({
        ...session.content,
        ...words,
        text: textIn(session.content.lesson, words.language),
      });
  }

  #take(valid: NonNullable<Examined['valid']>): void {
    const { lesson, packed } = valid;
    this.#play({ ...this.#words, lesson, packed, text: textIn(lesson, this.#words.language) });
    this.#playing = valid;
    if (this.#named && this.rename) return;
    this.#named = lesson;
    this.#declined = [];
  }

  #play(content: Content): void {
    const old = this.session;
    // A change of comments or layout leaves the player alone, and a search's result with it.
    if (old && JSON.stringify(old.content.lesson) === JSON.stringify(content.lesson)) {
      old.reword({ ...old.content, packed: content.packed });
      return;
    }
    const link = old?.link ?? this.#opening;
    const { scenario, set, at } = link;
    const session = reopen(content, [
      link,
      { scenario, set, at },
      { scenario, set },
      { scenario, at },
      { scenario },
    ]);
    session.arrange({ ...WHOLE, guest: true });
    // These two tools ask nothing of the old lesson.
    if (old?.lab.tool === 'search' || old?.lab.tool === 'control') session.lab.open(old.lab.tool);
    this.session = session;
  }
}
