// What lasts from one lesson to the next while a teacher presents, and the keys that drive it from either window.
import { untrack } from 'svelte';
import { placeInCourse } from '../../course/place.ts';
import { addressOf } from '../../page/address.ts';
import { handleKey } from '../../player/keys.ts';
import type { Session } from '../../player/session.svelte.ts';
import type { Link } from '../../run/link.ts';
import { Deck } from './deck/deck.svelte.ts';
import { setFullScreen } from './full-screen.ts';

/** A clicker sends the first of each, and they work whatever has the focus. */
const FORWARD = ['PageDown', 'ArrowRight', 'ArrowDown', ' '];
const BACKWARD = ['PageUp', 'ArrowLeft', 'ArrowUp'];
const BLANKING = ['.', '。', 'b', 'B'];
const MODIFIERS = ['Shift', 'Alt', 'Control', 'Meta'];
/** Milliseconds for which a question stands, so that a double press cannot give its answer away. */
const GRACE = 600;

/** The target may be of the other window, where `instanceof` would not know it. */
function isIn({ target }: Event, selector: string): boolean {
  return Boolean((target as Partial<Element>).closest?.(selector));
}

export class Talk {
  /** Shows the timeline in place of the scene. */
  timeline = $state(false);
  blank = $state(false);
  showsCode = $state(false);
  began = $state(Date.now());

  /** The popover that opened or closed last. */
  #menu: HTMLElement | undefined;
  #turnedAt = -Infinity;
  /** Where the class left the lesson before this one. */
  #before: Link | undefined;

  readonly #session: () => Session;
  readonly #current = $derived.by(() => this.#session());
  readonly deck = $derived.by(() => {
    const session = this.#current;
    return untrack(() => new Deck(session));
  });

  readonly inCourse = $derived.by(() => placeInCourse(this.#current.content));

  constructor(session: () => Session) {
    this.#session = session;
  }

  get hasMenu(): boolean {
    return this.#menu?.matches(':popover-open') ?? false;
  }

  /** For the capture phase, since the event does not bubble. */
  readonly onToggle = ({ target }: Event): void => {
    if ((target as HTMLElement).popover) this.#menu = target as HTMLElement;
  };

  open(lesson: string): void {
    const { link } = this.#current;
    this.#before = link;
    location.assign(addressOf({ lesson, lang: link.lang }));
  }

  next(): void {
    const { deck } = this;
    this.#uncover();
    if (deck.slide.kind === 'question' && Date.now() - this.#turnedAt < GRACE) return;
    if (!deck.next() && this.inCourse.next) this.open(this.inCourse.next);
    this.#turnedAt = Date.now();
  }

  back(): void {
    this.#uncover();
    if (this.deck.back() || !this.#before) return;
    location.assign(addressOf(this.#before));
    this.#before = undefined;
  }

  toggleBlank(): void {
    this.blank = !this.blank;
    this.#current.pause();
  }

  #uncover(): void {
    this.blank = this.showsCode = false;
    if (this.hasMenu) this.#menu!.hidePopover();
  }

  /** For the capture phase: a clicker's keys come before those of any control. */
  readonly onClicker = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || MODIFIERS.includes(key)) return;
    const isTurn = key === FORWARD[0] || key === BACKWARD[0];
    // A clicker's "start the show" button would reload the page.
    if (key === 'F5') setFullScreen(true);
    else if (event.repeat && (isTurn || this.blank)) this.#hold(event);
    else if (this.blank || (this.showsCode && isTurn)) this.#uncover();
    else if (isTurn) this.#turn(key);
    else if (BLANKING.includes(key) && !isIn(event, 'select, textarea, [type=text]')) this.toggleBlank();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** For the bubble phase: the keyboard's keys, unless a control has a use for them. */
  readonly onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    if (this.deck.slide.kind === 'tool') return handleKey(this.#current, event);
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (isIn(event, 'input, select, dialog') || (key === ' ' && isIn(event, 'button, summary'))) return;
    if (![...FORWARD, ...BACKWARD].includes(key)) return handleKey(this.#current, event);
    event.preventDefault();
    if (event.repeat) this.#hold(event);
    else this.#turn(key);
  };

  /** A key that is held down must not run through a question. */
  #hold({ key }: KeyboardEvent): void {
    if (!this.blank && ['beat', 'answer'].includes(this.deck.slide.kind)) this.#turn(key);
  }

  #turn(key: string): void {
    if (FORWARD.includes(key)) this.next();
    else this.back();
  }
}
