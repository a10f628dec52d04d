// A draft's problems, and the player's session for the last text that had none.
import { textIn } from '../lesson/text.ts';
import type { Content, Words } from '../player/content.ts';
import { WHOLE } from '../player/layout.ts';
import { reopen } from '../player/reopen.ts';
import type { Session } from '../player/session.svelte.ts';
import type { Link } from '../run/link.ts';
import { errorsIn, type Examined, type Finding } from './examine.ts';

export class Preview {
  session: Session | undefined = $state.raw();
  findings: Finding[] = $state.raw([]);
  readonly isBroken = $derived(this.findings.some(({ severity }) => severity === 'error'));
  /** The last text that was YAML, as data. Completion takes its names from here. */
  data: unknown;
  #words: Words;
  readonly #opening: Link;

  constructor(words: Words, opening: Link = {}) {
    this.#words = words;
    this.#opening = opening;
  }

  /** Returns whether the text plays. */
  show({ findings, data, valid }: Examined): boolean {
    this.data = data ?? this.data;
    this.findings = findings;
    try {
      if (valid) this.#play({ ...this.#words, ...valid, text: textIn(valid.lesson, this.#words.language) });
    } catch (error) {
      this.findings = errorsIn(error);
    }
    return !this.isBroken;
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
