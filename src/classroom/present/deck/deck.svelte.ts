// A lesson as slides, which a clicker turns from its title to the end of its main path. Nothing here touches the DOM.
import { untrack } from 'svelte';
import { mainPathOf } from '../../../lesson/main-path.ts';
import { titleOf } from '../../../lesson/text.ts';
import { offersOf } from '../../../player/guide/offers.ts';
import { placeOnPath } from '../../../player/onward.ts';
import { Session } from '../../../player/session.svelte.ts';
import { encodeLink, type Link } from '../../../run/link.ts';
import { openingOf } from '../../../run/moments.ts';
import type { Run } from '../../../run/run.ts';
import { openPoll, predictionAt, verdictOf, type Votes } from './poll.ts';
import { recapSlides } from './recap-slides.ts';
import { partsAhead } from './route.ts';
import type { Slide } from './slide.ts';

/** A step from one part of the lesson to the next, kept so that it can be taken back. */
interface Leg {
  left: Link;
  run: Run;
  /** How far into its run the next part opened. */
  arrival: number;
}

export class Deck {
  readonly session: Session;
  #legs: Leg[] = $state.raw([]);
  #votes: Record<string, Votes> = $state.raw({});
  /** Which of the slides at one place is up. It lapses when anything else moves the session. */
  #turned = $state.raw({ place: '', page: 0 });

  readonly #place = $derived.by(() => {
    const { link, prompt, concluded, lab } = this.session;
    return JSON.stringify([encodeLink({ ...link, lang: undefined }), prompt?.kind, concluded, lab.tool]);
  });

  readonly #ahead = $derived.by(() => {
    const seen = this.#legs.flatMap(({ left, run }) => (left.challenge ? [] : run));
    return partsAhead(this.session, seen);
  });

  /** The slides at the session's place. A beat may answer one question and put the next, and a recap may be long. */
  readonly #pages = $derived.by((): Slide[] => {
    const { session } = this;
    const { script, prompt, narrator, cursor, since } = session;
    if (session.lab.tool && !prompt) return [{ kind: 'tool', ...script }];
    if (session.concluded) {
      const recap = recapSlides(
        session,
        this.#ahead.map(({ scenario }) => scenario),
      );
      const [part] = this.#ahead;
      if (!part) return [...recap, { kind: 'end', headline: titleOf(session.content), body: [] }];
      return part.signpost ? [...recap, { kind: 'signpost', ...part.signpost }] : recap;
    }
    const [open, answered] = [openPoll(session), prompt ? undefined : predictionAt(session, cursor)];
    const told = { headline: narrator.headline(cursor, since), body: narrator.caption(cursor) };
    const pages: Slide[] = [];
    if (answered) pages.push({ kind: 'answer', ...(open ? told : script), poll: answered });
    if (open) pages.push({ kind: 'question', ...script, poll: open });
    return pages.length > 0 ? pages : [{ kind: 'beat', ...script }];
  });

  /** The title stands before the first page of the lesson's opening. */
  readonly #firstPage = $derived.by(() => {
    const { run, cursor, prompt, lab, concluded } = this.session;
    const isFirstPart = this.#legs.length === 0 && placeOnPath(this.session, mainPathOf(run.lesson)) === 0;
    return isFirstPart && cursor <= openingOf(run) && !prompt && !lab.tool && !concluded ? -1 : 0;
  });

  readonly #page = $derived.by(() =>
    this.#turned.place === this.#place ? Math.min(this.#turned.page, this.#pages.length - 1) : 0,
  );

  readonly slide = $derived.by((): Slide => {
    const { content } = this.session;
    return (
      this.#pages[this.#page] ?? {
        kind: 'title',
        headline: titleOf(content),
        body: [content.text.promise ?? ''],
      }
    );
  });

  /** A copy of the deck, one slide on; so the teacher sees just what will come. Undefined at the last slide. */
  readonly following = $derived.by((): Deck | undefined => {
    const { content, link, layout, prompt, concluded, lab, journey } = this.session;
    const played = Object.keys(content.lesson.scenarios ?? {}).filter((id) => journey.hasPlayed(id));
    const [legs, votes, page, tool] = [this.#legs, this.#votes, this.#page, lab.tool];
    return untrack(() => {
      const copy = new Deck(new Session(content, link));
      copy.session.arrange(layout);
      copy.session.journey.recall(played);
      if (tool) copy.session.lab.open(tool);
      else copy.session.lab.close();
      if (prompt || concluded) copy.session.advance();
      [copy.#legs, copy.#votes] = [legs, votes];
      copy.#turnTo(page);
      return copy.next() ? copy : undefined;
    });
  });

  constructor(session: Session) {
    this.session = session;
    this.#turnTo(this.#firstPage);
  }

  get votes(): Votes {
    return ('poll' in this.slide && this.#votes[this.slide.poll.id]) || { hands: [] };
  }

  /** Takes the number of hands that are up for one option. */
  count(option: number, hands: number | undefined): void {
    const before = this.votes.hands;
    const length = Math.max(before.length, option + 1);
    this.#vote({ hands: Array.from({ length }, (_, each) => (each === option ? hands : before[each])) });
  }

  /** Takes one option as the class's answer, and goes on. */
  pick(option: number): void {
    this.#vote({ ...this.votes, picked: option });
    this.next();
  }

  /** Returns false at the last slide. */
  next(): boolean {
    const { session, slide } = this;
    session.pause();
    const verdict = slide.kind === 'question' && !session.predicting ? verdictOf(this.votes) : undefined;
    if (this.#page < this.#pages.length - 1) this.#turnTo(this.#page + 1);
    else if (verdict !== undefined) offersOf(session)[verdict]!.take();
    else if (slide.kind !== 'tool') return session.advance() || this.#goOn();
    else if (session.input.challenge) return this.#goOn();
    else session.lab.close();
    return true;
  }

  /** Returns false at the first slide. */
  back(): boolean {
    const { session, slide } = this;
    const leg = this.#legs.at(-1);
    session.pause();
    if (this.#page > this.#firstPage) {
      this.#turnTo(this.#page - 1);
      return true;
    }
    if (slide.kind === 'tool' && !(leg && session.input.challenge)) session.lab.close();
    else if (leg && (slide.kind === 'tool' || this.#depth <= leg.arrival)) {
      this.#legs = this.#legs.slice(0, -1);
      session.lab.close();
      session.open(leg.left);
      if (!leg.left.challenge) session.advance();
    } else if (!session.back()) return false;
    else if (slide.kind === 'answer') session.next();
    this.#turnTo(this.#pages.length - 1);
    return true;
  }

  /** A question lies between two stops. */
  get #depth(): number {
    const { cursor, prompt, concluded } = this.session;
    return cursor + (prompt || concluded ? 0.5 : 0);
  }

  #goOn(): boolean {
    const { session } = this;
    const [part] = this.#ahead;
    if (!part) return false;
    const { link: left, run } = session;
    session.lab.close();
    part.go();
    session.resume();
    this.#legs = [...this.#legs, { left, run, arrival: this.#depth }];
    return true;
  }

  #turnTo(page: number): void {
    this.#turned = { place: this.#place, page };
  }

  #vote(votes: Votes): void {
    if ('poll' in this.slide) this.#votes = { ...this.#votes, [this.slide.poll.id]: votes };
  }
}
