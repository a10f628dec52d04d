// What one element shows, kept in step with its attributes and with the page around it.
import { mount, unmount } from 'svelte';
import type { Lesson } from '../lesson/types.ts';
import { InputError, requireName } from '../model/input-error.ts';
import type { Language } from '../locale/language.ts';
import { explain } from '../narrate/explain.ts';
import { contentOf, loadContent, loadWords, type Content, type Words } from '../player/content.ts';
import { guestLayout } from '../player/layout.ts';
import { loaded } from '../player/not-loaded.ts';
import { reopen } from '../player/reopen.ts';
import type { Session } from '../player/session.svelte.ts';
import { encodeLink, type Link } from '../run/link.ts';
import { requireMove } from '../run/moments.ts';
import { lastMove } from '../run/run.ts';
import { attributesOf, languageAt, linkOf, rootsOf } from './attributes.ts';
import type { AgentTeamLabEventMap, Attributes, Position } from './contract.ts';
import Shell from './Shell.svelte';
import { sheet } from './styles.ts';

export class Widget {
  session: Session | undefined = $state.raw();
  problem: { error: unknown; words: Words | undefined } | undefined = $state.raw();
  /** Undefined follows the page. */
  theme: string | undefined = $state();
  onScreen = $state(true);

  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  #stop: (() => void) | undefined;
  #updating: Promise<void> | undefined;
  #outdated = false;
  #language: Language | undefined;
  /** The link that the attributes last spelt. The reader's own steps stand until it changes. */
  #opened: string | undefined;
  #fetched: { src: string; lesson: Lesson } | undefined;

  constructor(host: HTMLElement, root: ShadowRoot) {
    this.#host = host;
    this.#root = root;
    root.adoptedStyleSheets = [sheet];
    this.refresh();
  }

  connect(): void {
    if (this.#stop) return;
    const view = mount(Shell, { target: this.#root, props: { widget: this } });
    const sight = new IntersectionObserver((entries) => (this.onScreen = entries.at(-1)!.isIntersecting));
    sight.observe(this.#host);
    const language = new MutationObserver(() => this.#followLanguage());
    for (const root of rootsOf(this.#host))
      language.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.#stop = () => {
      sight.disconnect();
      language.disconnect();
      void unmount(view);
    };
    this.#followLanguage();
  }

  #followLanguage(): void {
    if (languageAt(this.#host) !== this.#language) this.refresh();
  }

  /** Lets go of the page, but keeps the reader's place in case the element comes back. */
  disconnect(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.setPlaying(false);
  }

  /** Attributes that change together make one update. */
  refresh(): void {
    this.#outdated = true;
    this.#updating ??= (async () => {
      await Promise.resolve();
      while (this.#outdated) {
        this.#outdated = false;
        await this.#update();
      }
      this.#updating = undefined;
    })();
  }

  get isSettled(): boolean {
    return this.#updating === undefined;
  }

  async settled(): Promise<void> {
    await this.#updating;
  }

  async #update(): Promise<void> {
    const attributes = attributesOf(this.#host);
    const language = (this.#language = languageAt(this.#host));
    try {
      const theme = requireName('theme', attributes.theme ?? 'auto', ['auto', 'light', 'dark']);
      this.theme = theme === 'auto' ? undefined : theme;
      const layout = guestLayout({ ...attributes, compact: 'compact' in attributes });
      const link = linkOf(attributes);
      const content = await this.#contentFor(attributes, link, language);
      if (this.#outdated) return;
      this.#show(content, link).arrange(layout);
      this.problem = undefined;
    } catch (error) {
      const [words, message] = await Promise.all([
        loadWords(language).catch(() => undefined),
        explain(error, 'en'),
      ]);
      if (this.#outdated) return;
      this.problem = { error, words };
      this.emit('atl-error', { message });
    }
    this.#root.querySelector('slot')?.remove();
  }

  async #contentFor({ src }: Attributes, link: Link, language: Language): Promise<Content> {
    if (src === undefined) return loadContent(link, language);
    if (this.#fetched?.src !== src) {
      const { fetchLesson } = await loaded(import('../player/own-lesson.ts'));
      this.#fetched = { src, lesson: await fetchLesson(src) };
    }
    return contentOf(this.#fetched.lesson, language);
  }

  #show(content: Content, link: Link): Session {
    const asked = encodeLink(link);
    let { session } = this;
    if (session?.content.lesson !== content.lesson) {
      const edited = asked === this.#opened && session?.content.lesson.id === content.lesson.id && session;
      session = this.session = reopen(content, edited ? placesNear(edited) : [], link);
      session.listen({ answered: (answer) => this.emit('atl-answer', answer) });
    } else if (asked !== this.#opened) session.open(link);
    if (session.content.language !== content.language) session.reword(content);
    this.#opened = asked;
    return session;
  }

  emit<T extends keyof AgentTeamLabEventMap>(type: T, detail: AgentTeamLabEventMap[T]['detail']): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  get #shown(): Session | undefined {
    return this.problem ? undefined : this.session;
  }

  get position(): Position | undefined {
    const session = this.#shown;
    return session && { move: session.cursor, total: lastMove(session.run), step: session.link.at! };
  }

  next(): boolean {
    this.setPlaying(false);
    return this.#shown?.next() ?? false;
  }

  back(): boolean {
    this.setPlaying(false);
    return this.#shown?.back() ?? false;
  }

  /** Acts at once. Only a refusal waits, for its words. */
  async seek(place: string): Promise<void> {
    try {
      this.#shown?.seek(requireMove(this.#shown.run, place));
    } catch (error) {
      if (error instanceof InputError) error.message = await explain(error, 'en');
      throw error;
    }
  }

  setPlaying(playing: boolean): void {
    if (this.#shown && this.#shown.playing !== playing) this.#shown.togglePlay();
  }
}

/** The reader's place, and then the same move by its number, in case an edit has renamed the moment. */
function placesNear({ link, cursor }: Session): Link[] {
  const at = String(cursor);
  return [link, { ...link, at }, { scenario: link.scenario, set: link.set, at }];
}
