// A run in words: for captions, the transcript, screen readers and the command line alike.
import { parseProbe, type ProbeKind } from '../lesson/probes.ts';
import type { LessonText, Say } from '../lesson/types.ts';
import { partsOf } from '../locale/message.ts';
import { isDone, unfinished } from '../model/board.ts';
import { eventsOf, type Event } from '../model/events.ts';
import { own, textOf, type Json, type Table } from '../model/json.ts';
import type { Outcome } from '../model/outcome.ts';
import type { Status } from '../model/spec.ts';
import { deliveryTo } from '../model/rules/mail.ts';
import { worldView } from '../model/view.ts';
import { eventsIn, isStray } from '../run/frames.ts';
import { lostClaimsIn } from '../run/lost-claims.ts';
import { chooseSaying, observe } from '../run/observe.ts';
import { lastMove, pastOf, type Run } from '../run/run.ts';
import { waitsIn } from '../run/waits.ts';
import { describeEvent } from './events.ts';
import { gistOf, subjectOf } from './gist.ts';
import { Labels, type Phrases } from './labels.ts';
import { describeStandstill, describeWait } from './standstill.ts';
import { fill, join, type Sentence } from '../locale/sentence.ts';

/** The probes that show the value of one thing, and what that thing is called. */
const SHOWS: Partial<Record<ProbeKind, string>> = { knows: 'fact', file: 'file', check: 'check' };

function about(probe: string, answer: Sentence): Sentence {
  const { kind, args } = parseProbe(probe)!;
  if (!SHOWS[kind]) return answer;
  const thing = [SHOWS[kind], ...args].join(':');
  return answer.map((part) => ({
    ...(typeof part === 'string' ? { text: part, style: 'name' } : part),
    about: thing,
  }));
}

export class Narrator {
  readonly #run: Run;
  readonly labels: Labels;

  constructor(run: Run, text: LessonText, phrases: Phrases) {
    this.#run = run;
    this.labels = new Labels(run.model, text, phrases);
  }

  /** What one move did, and whom it has left waiting for a lock. */
  move(move: number): Sentence {
    const { model, frames } = this.#run;
    const { state } = frames[move]!;
    const before = move > 0 ? waitsIn(model, frames[move - 1]!.state) : [];
    const begun = waitsIn(model, state).filter(({ member }) => !before.some((old) => old.member === member));
    return this.#paragraph([
      ...this.#events(move),
      ...begun.map((wait) => describeWait(wait, state, this.labels)),
    ]);
  }

  #events(move: number): Sentence[] {
    const { model, frames } = this.#run;
    const { events, state, step } = frames[move]!;
    if (move === 0) return [[this.labels.phrases.word.start]];
    // A speech or a broadcast reaches many, and saying so once is enough. A timeout tells of its own boundary.
    const spoken = eventsOf(events, 'spoke', 'broadcast').length > 0;
    const timedOut = eventsOf(events, 'timed-out').length > 0;
    const told = events.filter(
      ({ type }) => !(spoken && type === 'sent') && !(timedOut && type === 'boundary'),
    );
    return [
      ...told.flatMap((event) => describeEvent(event, { labels: this.labels, model, state, step })),
      ...this.#asides(move),
    ];
  }

  /** What no single event records: the rest of a queue, and that a refusal comes as news. */
  #asides(move: number): Sentence[] {
    const { model, frames } = this.#run;
    const { events, state } = frames[move]!;
    const { phrases, task } = this.labels;
    return events.flatMap((event): Sentence[] => {
      const count = state.members[event.member]!.mailbox.length;
      if (event.type === 'delivered' && count > 0 && deliveryTo(model, event.member) === 'one-at-a-time')
        return [phrases.event.queued.parts({ count })];
      if (event.type !== 'refused' || event.code !== 'not-owner') return [];
      return lostClaimsIn(frames.slice(0, move + 1))
        .filter(({ to }) => to === move)
        .map((claim) => phrases.event.unaware.parts({ task: task(claim.task) }));
    });
  }

  /** The story's words where a beat ends; anywhere else, the move's own. */
  caption(move: number): Sentence {
    const beat = this.#run.beats.find(({ at }) => at === move)?.beat;
    const told = beat && this.say(beat.say ?? (own(this.labels.text.say, beat.id) && beat.id), move);
    if (told) return told;
    if (move < lastMove(this.#run)) return this.move(move);
    // A move that breaks a rule has named it already.
    const broke = eventsOf(this.#run.frames[move]!.events, 'broke').length > 0;
    return this.#paragraph([
      ...this.#events(move),
      broke ? [this.labels.phrases.ending.over] : this.ending(),
    ]);
  }

  /** A lesson's own sentence, its slots filled from the state after this move. */
  say(say: Say | undefined, move: number): Sentence | undefined {
    const past = pastOf(this.#run, move);
    const key = chooseSaying(past, say);
    if (!key) return undefined;
    // Some probes read the whole run, and a sentence may ask the same one many times.
    const answers: Table<Sentence> = {};
    return fill(
      this.labels.saying(key),
      (probe) =>
        parseProbe(probe) && (answers[probe] ??= about(probe, this.answer(probe, observe(past, probe)))),
    );
  }

  /** The lesson's own headline for a saying, if it has one. */
  title(say: Say | undefined, move: number): string | undefined {
    return own(this.labels.text.headlines, chooseSaying(pastOf(this.#run, move), say) ?? '');
  }

  /** A few words over the caption: the story's own, or else the gist of the moves after `since`. */
  headline(move: number, since: number): string {
    const { beats, frames } = this.#run;
    const { phrases, text, member } = this.labels;
    const beat = beats.find(({ at }) => at === move)?.beat;
    const told = beat && (this.title(beat.say, move) ?? own(text.headlines, beat.id));
    if (told) return told;
    if (frames[move]!.state.broken.length > 0) return phrases.word.broken;
    const gist = gistOf(eventsIn(frames.slice(since + 1, move + 1)));
    return gist
      ? phrases.word.headline({ member: member(subjectOf(this.#run.model, gist)), doing: this.doing(gist) })
      : phrases.word.cast;
  }

  /** What a member does in an event, in a word or two. */
  doing(event: Event): string {
    return (
      own<string>(this.labels.phrases.doing, isStray(this.#run.model, event) ? 'stray' : event.type) ?? ''
    );
  }

  /** Words for what a probe shows. */
  answer(probe: string, value: Json): Sentence {
    const { labels } = this;
    const { kind, args = [] } = parseProbe(probe) ?? {};
    if (kind === 'checkers' || kind === 'owner' || kind === 'holder' || kind === 'speaker') {
      return labels.list([value ?? []].flat().map(String).map(labels.member), labels.phrases.word.nobody);
    }
    if (kind === 'broken') return labels.list([value ?? []].flat().map(String).map(labels.rule));
    if (kind === 'param') return [labels.option(args[0]!, value)];
    if (kind === 'scenario') return [labels.scenario(textOf(value))];
    const status =
      kind === 'task' && own(labels.phrases.status, textOf(value)) && labels.status(value as Status);
    const outcome = kind === 'outcome' && own(labels.phrases.outcome, value as Outcome);
    return [status || outcome || labels.value(value)];
  }

  /** How the run ends. That is one sentence, unless there is more to say of why it has stalled. */
  ending(): Sentence {
    const { model, frames, outcome, cutAt } = this.#run;
    const { phrases, list, task, rule } = this.labels;
    const { ending } = phrases;
    const { state } = frames.at(-1)!;
    const world = worldView(model, state);
    const left = unfinished(world);

    if (state.broken.length > 0)
      return ending.broken.parts({ rules: list(state.broken.map(rule)), count: state.broken.length });
    if (outcome === 'stalled') {
      return this.#paragraph([
        left.length > 0 ? ending.stalled.parts({ tasks: list(left.map(task)) }) : [ending.stuck],
        ...describeStandstill(model, state, this.labels),
      ]);
    }
    if (outcome === 'pass' && !model.goal) return [ending['pass-unchecked']];
    const spared = Object.entries(model.tasks).some(([id, { optional }]) => optional && !isDone(world, id));
    if (outcome === 'pass' && spared) return [ending['pass-optional']];
    return partsOf(ending[cutAt === undefined ? outcome : 'cut'], { limit: cutAt ?? 0 });
  }

  #paragraph(sentences: Sentence[]): Sentence {
    return join(sentences, this.labels.phrases.between.sentences);
  }
}
