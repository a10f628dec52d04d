// The address bar and the page, kept in step in both directions.
import { wasInterrupted } from '../classroom/present/interrupted.ts';
import { requireName } from '../model/input-error.ts';
import { languageFor, LANGUAGES, matchLanguage, type Language } from '../locale/language.ts';
import { loadContent, loadWords, type Words } from '../player/content.ts';
import { Session } from '../player/session.svelte.ts';
import { encodeLink, type Link } from '../run/link.ts';
import { addressOf, readAddress, type Address, type PageName } from '../page/address.ts';
import { setFullScreen } from '../classroom/present/full-screen.ts';
import { Progress, type Keeper } from '../classroom/progress/progress.svelte.ts';
import { loadPageWords, type PageWords } from '../page/words.ts';

type Page =
  | { kind: 'lesson'; session: Session }
  | { kind: PageName; link: Link }
  | { kind: 'problem'; error: unknown; words: Words | undefined };

/** Browsers refuse more than about a hundred history updates in ten seconds, which a drag can exceed. */
const ADDRESS_INTERVAL = 150;

export class Site {
  page: Page | undefined = $state.raw();
  /** They change together with the page. Undefined until a language has loaded. */
  words: PageWords | undefined = $state.raw();
  readonly session = $derived(this.page?.kind === 'lesson' ? this.page.session : undefined);

  /** A lesson from a link is on its way, which can take a while. */
  opening = $state(false);
  presenting = $state(wasInterrupted());
  readonly progress: Progress;

  #language: Language = matchLanguage(navigator.languages);
  /** The teacher's own session, while a class has the screen. */
  #aside: Session | undefined;
  #visit: AbortController | undefined;
  /** The link that the address bar stands for, though it may spell it more briefly. */
  #recorded: Link = {};
  #lastWritten = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(keeper: Keeper) {
    this.progress = new Progress(keeper);
  }

  /** Shows what the address bar names. */
  async visit(): Promise<void> {
    this.#visit?.abort();
    const { signal } = (this.#visit = new AbortController());
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      const link = this.#readAddress();
      this.opening = link.packed !== undefined;
      const [words, content] = await Promise.all([
        loadPageWords(this.#language),
        link.page ? undefined : loadContent(link, this.#language, signal),
      ]);
      if (signal.aborted) return;
      this.opening = false;
      this.words = words;
      if (!content) return this.#show({ kind: link.page!, link });
      const { session } = this;
      if (session?.content.lesson === content.lesson) {
        session.open(link);
        session.reword(content);
      } else this.#show({ kind: 'lesson', session: new Session(content, link) });
      this.#recorded = this.session!.link;
    } catch (error) {
      const [pageWords, words] = await Promise.all([
        loadPageWords(this.#language).catch(() => this.words),
        loadWords(this.#language).catch(() => undefined),
      ]);
      if (signal.aborted) return;
      this.opening = false;
      this.words = pageWords;
      this.#show({ kind: 'problem', error, words });
    }
  }

  /** Where the visitor is now, whatever the language. */
  get address(): Address {
    const { page } = this;
    if (page?.kind === 'lesson') return page.session.link;
    if (page?.kind === 'teach') return { ...page.link, page: 'teach' };
    return { page: page?.kind === 'problem' ? undefined : page?.kind };
  }

  /** A class plays in a session of its own, so that nothing it does counts as the teacher's. */
  present(): void {
    const own = (this.#aside = this.session!);
    this.presenting = true;
    this.#show({ kind: 'lesson', session: new Session(own.content, own.link) });
    setFullScreen(true);
  }

  /** The teacher goes on from the class's place, but not from its attempt at a challenge. */
  stopPresenting(): void {
    const { content, link } = this.session!;
    const session = this.#aside?.content.lesson === content.lesson ? this.#aside : new Session(content);
    session.reword(content);
    if (link.challenge) session.attempt(link.challenge);
    else session.open(link);
    this.#endPresenting();
    this.#show({ kind: 'lesson', session });
  }

  #endPresenting(): void {
    this.presenting = false;
    this.#aside = undefined;
    setFullScreen(false);
  }

  #show(page: Page): void {
    if (page.kind !== 'lesson') this.#endPresenting();
    this.page = page;
    scrollTo(0, 0);
  }

  #readAddress(): Address {
    const link = readAddress(location.hash);
    if (link.lang !== undefined)
      this.#language =
        languageFor(link.lang) ?? (requireName('language', link.lang, [...LANGUAGES]) as Language);
    return link;
  }

  /** Another run is a new entry in the history; a step within one replaces the entry. */
  record(link: Link): void {
    const runOf = (place: Link) => encodeLink({ ...place, at: undefined });
    const previous = this.#recorded;
    if (encodeLink(link) === encodeLink(previous)) return;
    this.#recorded = link;
    if (runOf(link) !== runOf(previous)) {
      history.replaceState(null, '', addressOf(previous));
      history.pushState(null, '', addressOf(link));
      this.#lastWritten = location.hash;
    } else if (this.#timer === undefined) this.#write();
  }

  #write(): void {
    const written = this.#recorded;
    history.replaceState(null, '', addressOf(written));
    this.#lastWritten = location.hash;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      // The visitor may have just gone elsewhere, before the browser has said so.
      if (this.#recorded !== written && location.hash === this.#lastWritten) this.#write();
    }, ADDRESS_INTERVAL);
  }
}
