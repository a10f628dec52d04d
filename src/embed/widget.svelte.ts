// What one element shows, kept in step with its attributes and with the page around it.
import { mount, unmount } from 'svelte';
import type { Lesson } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';
import type { Language } from '../locale/language.ts';
import { explain } from '../narrate/explain.ts';
import { contentOf, loadContent, loadWords, type Content, type Words } from '../player/content.ts';
import { loaded } from '../player/not-loaded.ts';
import { reopen } from '../player/reopen.ts';
import type { Session } from '../player/session.svelte.ts';
import { encodeLink, type Link } from '../run/link.ts';
import { requireMove } from '../run/moments.ts';
import { lastMove } from '../run/run.ts';
import { attributesOf, checkLoading, languageAt, layoutOf, linkOf, rootsOf, themeOf } from './attributes.ts';
import type { AgentTeamLabEventMap, Attributes, Position } from './contract.ts';
import type { Framed } from './figure-form.ts';
import { figureOf, linkInto } from './figure.ts';
import type { Room } from './room.ts';
import Shell from './Shell.svelte';
import { sheet } from './styles.ts';

export class Widget {
  session: Session | undefined = $state.raw();
  /** Undefined for the whole player. */
  figure: Framed | undefined = $state.raw();
  problem: { error: unknown; words: Words | undefined } | undefined = $state.raw();
  /** Undefined follows the page. */
  theme: string | undefined = $state();
  onScreen = $state(true);

  readonly #host: HTMLElement;
  readonly #room: Room;
  #stop: (() => void) | undefined;
  #updating: Promise<void> | undefined;
  #outdated = false;
  #language: Language | undefined;
  /** The link that the attributes last spelt. The reader's own steps stand until it changes. */
  #opened: string | undefined;
  /** The author's own lesson, and the address or the text that it came from. */
  #own: { source: string; lesson: Lesson } | undefined;

  constructor(host: HTMLElement, room: Room) {
    this.#host = host;
    this.#room = room;
    host.shadowRoot!.adoptedStyleSheets.push(sheet);
    new MutationObserver(() => this.refresh()).observe(host, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    this.refresh();
  }

  connect(): void {
    if (this.#stop) return;
    const view = mount(Shell, { target: this.#host.shadowRoot!, props: { widget: this } });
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
      await parsed(this.#host);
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
      this.theme = themeOf(attributes);
      checkLoading(attributes);
      const layout = layoutOf(attributes);
      const link = linkOf(attributes);
      const [content, form] = await Promise.all([
        this.#contentFor(attributes, link, language),
        'figure' in attributes && loaded(import('./figure-form.ts')),
      ]);
      if (this.#outdated) return;
      const figure = figureOf(content.lesson, attributes);
      if (figure && form) {
        const start = linkInto(figure, link);
        this.figure = form.frame(this.#show(content, start, !this.figure), figure, start.at!, attributes);
      } else {
        this.#show(content, link).arrange(layout);
        this.figure = undefined;
      }
      this.problem = undefined;
      this.#room.release('live', { pictured: this.#host.querySelector('img, svg') !== null });
    } catch (error) {
      const [words, message] = await Promise.all([
        loadWords(language).catch(() => undefined),
        explain(error, 'en'),
      ]);
      if (this.#outdated) return;
      this.problem = { error, words };
      this.#room.release('failed');
      this.emit('atl-error', { message });
    }
  }

  async #contentFor(attributes: Attributes, link: Link, language: Language): Promise<Content> {
    const held = this.#host.hasChildNodes()
      ? (await loaded(import('./held-lesson.ts'))).heldLesson(this.#host, attributes)
      : undefined;
    const source = held ?? attributes.src;
    if (source === undefined) return loadContent(link, language);
    if (this.#own?.source !== source) {
      const { fetchLesson, readLesson } = await loaded(import('../player/own-lesson.ts'));
      const lesson = held === undefined ? await fetchLesson(source) : readLesson('<script>', held);
      this.#own = { source, lesson };
    }
    return contentOf(this.#own.lesson, language);
  }

  /** `afresh` leaves the reader's own steps, which may have led to another run. */
  #show(content: Content, link: Link, afresh = false): Session {
    const asked = encodeLink(link);
    let { session } = this;
    if (session?.content.lesson !== content.lesson) {
      const edited = asked === this.#opened && session?.content.lesson.id === content.lesson.id && session;
      session = this.session = reopen(content, edited ? placesNear(edited) : [], link);
      session.listen({
        answered: (answer) => this.emit('atl-answer', answer),
        solved: (challenge) => this.emit('atl-solved', { challenge }),
      });
    } else if (afresh || asked !== this.#opened) session.open(link);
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

  /** A figure keeps to its own stretch of the run. */
  get #stepper(): Pick<Session, 'next' | 'back' | 'seek'> | undefined {
    return this.#shown && (this.figure?.excerpt ?? this.#shown);
  }

  get position(): Position | undefined {
    const session = this.#shown;
    if (!session) return undefined;
    const total = this.figure?.excerpt.last ?? lastMove(session.run);
    return { move: session.cursor, total, step: session.link.at! };
  }

  next(): boolean {
    this.setPlaying(false);
    return this.#stepper?.next() ?? false;
  }

  back(): boolean {
    this.setPlaying(false);
    return this.#stepper?.back() ?? false;
  }

  /** Acts at once. Only a refusal waits, for its words. */
  async seek(place: string): Promise<void> {
    try {
      this.#stepper?.seek(requireMove(this.#shown!.run, place));
    } catch (error) {
      if (error instanceof InputError) error.message = await explain(error, 'en');
      throw error;
    }
  }

  setPlaying(playing: boolean): void {
    if (playing && this.figure?.excerpt.isOver) this.#stepper?.seek(0);
    if (this.#shown && this.#shown.playing !== playing) this.#shown.togglePlay();
  }
}

/** A script in the page's head may meet the element before the parser has reached the end of its children. */
async function parsed(host: Element): Promise<void> {
  let node: Node | null = host;
  while (node && !node.nextSibling) node = node.parentNode;
  if (node || document.readyState !== 'loading') return;
  await new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
}

/** The reader's place, and then the same move by its number, in case an edit has renamed the moment. */
function placesNear({ link, cursor }: Session): Link[] {
  const at = String(cursor);
  return [link, { ...link, at }, { scenario: link.scenario, set: link.set, at }];
}
