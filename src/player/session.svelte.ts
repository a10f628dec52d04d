// One learner's place in one lesson. Views and hosts read it, and change it only through its commands.
// Nothing here touches the DOM.
import type { Choice } from '../lesson/setup.ts';
import { textOf, type Json, type Table } from '../model/json.ts';
import { truthOf } from '../model/outcome.ts';
import { Narrator } from '../narrate/narrator.ts';
import { wrongBeliefs } from '../run/beliefs.ts';
import { destinationOf, forksOf } from '../run/choices.ts';
import { linkTo, type Link } from '../run/link.ts';
import { findMove, placeOf, requireMove, stopsOf } from '../run/moments.ts';
import { lastMove, play, type Run, type RunInput } from '../run/run.ts';
import type { Thing } from '../run/things.ts';
import type { Subject } from '../run/why.ts';
import { Branches } from './branches.svelte.ts';
import type { Content } from './content.ts';
import { namesIn, scriptOf, thingsNamedIn } from './guide/script.ts';
import { identities } from './identity.ts';
import { Journey } from './journey.svelte.ts';
import { LabState } from './lab-state.svelte.ts';
import { landingIn } from './landing.ts';
import { WHOLE, type Layout, type Piece } from './layout.ts';
import { judge, promptBetween, type Answer, type Prompt } from './prompts.ts';

/** What a host can be told of. */
interface Listener {
  answered?: (answer: Answer) => void;
  solved?: (challenge: string) => void;
}

export class Session {
  #content: Content;
  #input: RunInput = $state.raw({});
  #run: Run;
  /** Kept as a name, so that a beat which one scenario passes over comes back in the next. */
  #place = $state('start');

  readonly branches = new Branches();
  readonly lab = new LabState();
  readonly journey = new Journey();

  #prompt: Prompt | undefined = $state.raw();
  #answers: Table<Answer> = $state.raw({});
  #layout: Layout = $state.raw(WHOLE);
  #concluded = $state(false);
  #stepped = $state(false);
  #leftAttempt = $state(false);
  #playing = $state(false);
  #suspended = $state(false);
  #speed = $state(1);
  #listeners: Listener[] = [];
  #solved: readonly string[] = $state.raw([]);
  #pointed: readonly Thing[] = $state.raw([]);
  #contrast: Run | undefined = $state.raw();

  readonly narrator = $derived.by(() => new Narrator(this.#run, this.content.text, this.content.phrases));
  readonly identity = $derived.by(() => identities(this.#run.model, this.content.text));
  readonly stops = $derived.by(() => stopsOf(this.#run));
  /** How many moves have been played. */
  readonly cursor = $derived.by(() => findMove(this.#run, this.#place) ?? 0);
  /** What happened after this move is new on screen: a whole beat at a stop, and otherwise one move. */
  readonly since = $derived(this.stops[this.stops.indexOf(this.cursor) - 1] ?? Math.max(this.cursor - 1, 0));
  readonly state = $derived.by(() => this.#run.frames[this.cursor]!.state);
  readonly beat = $derived.by(() => this.#run.beats.find(({ at }) => at === this.cursor)?.beat);
  readonly atEnd = $derived.by(() => this.cursor === lastMove(this.#run));
  readonly predicting = $derived.by(() => this.prompt?.kind === 'prediction');
  /** Empty while a prediction is open, so that no mark gives its answer away. */
  readonly truth = $derived.by(() => (this.predicting ? {} : truthOf(this.#run.model, this.state)));
  /** None is marked while a question is open, since that would give its answer away. */
  readonly wrongBeliefs = $derived.by(() =>
    this.predicting || this.choice ? [] : wrongBeliefs(this.#run, this.cursor),
  );
  /** The story's choices, but for those that change something which the host has left out. */
  readonly forks = $derived.by(() =>
    forksOf(this.#run).filter(({ options }) =>
      options.every(
        ({ scenario, set }) => (!scenario || this.shows('scenario')) && (!set || this.shows('params')),
      ),
    ),
  );
  /** The choice that the learner stands at. */
  readonly choice = $derived.by(() =>
    this.prompt || this.lab.tool ? undefined : this.forks.find(({ at }) => at === this.cursor),
  );
  readonly script = $derived.by(() => scriptOf(this));
  /** Marks the members, tasks, files and checks that a sentence names. */
  readonly markNames = $derived.by(() => namesIn(this.#run, this.labels));
  /** What the guide's words are about. */
  readonly named = $derived(thingsNamedIn(this.markNames(this.script.body)));
  /** The moves that explain what "Why?" was asked about, or a failure that the search found. */
  readonly traced = $derived(this.lab.bench?.marks);

  /** Throws an InputError if the lesson has no such place. */
  constructor(content: Content, link: Link = {}) {
    this.#content = $state.raw(content);
    this.#run = $state.raw(this.#load(link));
    this.#arrive();
  }

  get run(): Run {
    return this.#run;
  }

  get input(): RunInput {
    return this.#input;
  }

  get content(): Content {
    return this.#content;
  }

  get prompt(): Prompt | undefined {
    return this.#prompt;
  }

  get answers(): Readonly<Table<Answer>> {
    return this.#answers;
  }

  get solved(): readonly string[] {
    return this.#solved;
  }

  /** What the learner points at in one view, for every other view to light. */
  get pointed(): readonly Thing[] {
    return this.#pointed;
  }

  /** The run that was open before the scenario or a param changed. */
  get contrast(): Run | undefined {
    return this.#contrast;
  }

  get layout(): Layout {
    return this.#layout;
  }

  /** Whether the run has ended, and what to take away from it is shown. */
  get concluded(): boolean {
    return this.#concluded;
  }

  /** Whether this place was reached by a step forward, which is worth animating. */
  get stepped(): boolean {
    return this.#stepped;
  }

  /** Whether a change of scenario or param has just put an attempt at a challenge aside. */
  get leftAttempt(): boolean {
    return this.#leftAttempt;
  }

  get playing(): boolean {
    return this.#playing;
  }

  get suspended(): boolean {
    return this.#suspended;
  }

  get speed(): number {
    return this.#speed;
  }

  get ui() {
    return this.content.ui;
  }

  shows(piece: Piece): boolean {
    return this.layout.pieces.includes(piece);
  }

  get labels() {
    return this.narrator.labels;
  }

  /** All that it takes to come back here. */
  get link(): Link {
    return { ...linkTo(this.content), ...this.#input, at: this.#place, lang: this.content.language };
  }

  /** Returns the function that ends the listening. */
  listen(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Takes the same lesson in other words, and keeps the place. */
  reword(content: Content): void {
    this.#content = content;
  }

  arrange(layout: Layout): void {
    this.#layout = layout;
  }

  point(things: readonly Thing[]): void {
    this.#pointed = things;
  }

  /** Goes to another run of this lesson. Throws an InputError, and changes nothing, if there is no such place. */
  open(link: Link): void {
    this.#run = this.#load(link);
    this.#contrast = undefined;
    this.journey.turn({ carriesOn: false });
    this.#arrive();
  }

  #load({ scenario, set, challenge, fix, moves = [], at }: Link): Run {
    const run = play(this.content.lesson, { scenario, set, challenge, fix, moves });
    if (at !== undefined) requireMove(run, at);
    // A run to point in opens at its end, where the timeline shows all of it.
    const opens = challenge && ('point' in run.lesson.challenges![challenge]! ? 'end' : 'start');
    const place = at ?? opens ?? run.scenario.opens;
    if (this.#input.challenge !== undefined) this.branches.setAside(this.#input, this.cursor);
    this.#input = { scenario: run.scenarioId, set, challenge, fix, moves: run.asTold ? undefined : moves };
    if (!run.asTold && moves.length > 0) this.branches.add(this.#input);
    if (challenge && (!this.lab.tool || moves.length === 0)) this.lab.open('challenges');
    this.#place = place !== undefined && findMove(run, place) !== undefined ? place : 'start';
    this.branches.seen = findMove(run, this.#place)!;
    this.#answers = {};
    return run;
  }

  /** Follows every change of place. */
  #arrive(): void {
    this.#prompt = undefined;
    this.#concluded = false;
    this.#stepped = false;
    this.#leftAttempt = false;
    this.#pointed = [];
    if (!this.#input.challenge) this.journey.visit(this.#run, this.cursor);
    if (this.atEnd) this.branches.finish(this.#input, this.#run.outcome);
  }

  /** Changes the scenario or some settings, and keeps as much of the place as gives nothing away. */
  switchTo(choice: Choice): void {
    const from = { run: this.#run, cursor: this.cursor, place: this.#place };
    const { challenge } = this.#input;
    const run = this.#replace(choice);
    const { move, goesOn } = landingIn(run, from, !this.journey.hasPlayed(run.scenarioId, run.params));
    this.journey.turn({ carriesOn: move < lastMove(run) });
    this.seek(move);
    if (goesOn) this.next();
    const isUnsolved = challenge !== undefined && !this.#solved.includes(challenge);
    this.#leftAttempt = isUnsolved && this.branches.attemptAt(challenge) !== undefined;
  }

  /** Takes one way of the open choice, and goes on from there. */
  choose(way: Choice): void {
    const { choice, beat } = this;
    if (!choice || !beat) return;
    if (way !== choice.taken) this.seek(findMove(this.#replace(way), beat.id) ?? 0);
    if (way === choice.taken || findMove(this.#run, beat.id) !== undefined) this.next();
  }

  #replace(choice: Choice): Run {
    const left = this.#run;
    this.#run = this.#load(destinationOf(left, this.#input, choice));
    this.#contrast = left;
    return this.#run;
  }

  /** Plays one entry here. If that is not what came next, the run forks and the old one is kept. */
  fork(entry: string): void {
    const { cursor } = this;
    const forked = this.branches.fork(this.#run, this.#input, cursor, entry);
    this.pause();
    if (forked) this.open({ ...forked, at: String(cursor) });
    this.#stepTo(cursor + 1);
  }

  /** Opens the current scenario after these moves, such as a schedule that the search found. */
  follow(moves: string[]): void {
    this.open({ ...this.#input, moves, at: 'start' });
    this.seek(moves.length);
  }

  seek(move: number): void {
    this.#place = placeOf(this.#run, Math.max(0, Math.min(move, lastMove(this.#run))));
    this.branches.seen = Math.max(this.branches.seen, this.cursor);
    this.#arrive();
  }

  #stepTo(move: number): void {
    this.seek(move);
    this.#stepped = true;
  }

  /** Goes to the next stop, or first asks what there is to ask. Returns false at the end. */
  next({ predict = this.shows('predictions') } = {}): boolean {
    const stop = this.stops.find((move) => move > this.cursor);
    if (stop === undefined) return false;
    const prompt = this.prompt ? undefined : promptBetween(this.#run, this.cursor, stop);
    if (prompt?.kind === 'decision' || (prompt && predict && !(prompt.beat in this.answers))) {
      this.#prompt = prompt;
      this.pause();
    } else this.#stepTo(stop);
    return true;
  }

  /** As `next`, and from the end of the run on to what to take away. */
  advance(): boolean {
    if (this.next()) return true;
    if (this.#concluded || !this.shows('recap')) return false;
    this.#concluded = true;
    return true;
  }

  /** Closes an open question or the conclusion, or goes to the stop before. Returns false at the start. */
  back(): boolean {
    const stop =
      this.prompt || this.#concluded ? this.cursor : this.stops.findLast((move) => move < this.cursor);
    if (stop !== undefined) this.seek(stop);
    return stop !== undefined;
  }

  reset(): void {
    this.pause();
    this.forgetAnswers();
    this.seek(0);
  }

  /** Every prediction will be asked again. */
  forgetAnswers(): void {
    this.#answers = {};
  }

  pause(): void {
    this.#playing = false;
  }

  /** Out of sight, a playing session waits. */
  setSuspended(suspended: boolean): void {
    this.#suspended = suspended;
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
  }

  /** Plays the open run from its start. */
  replay(): void {
    this.seek(0);
    this.#playing = true;
  }

  askWhy(subject: Subject): void {
    this.lab.askWhy({ subject, run: this.#run, move: this.cursor });
  }

  /** Opens a challenge where the learner left it. */
  attempt(challenge: string): void {
    if (challenge !== this.#input.challenge) this.open(this.branches.attemptAt(challenge) ?? { challenge });
    this.lab.open('challenges');
  }

  /** Opens the search and starts it, in place of any open question. */
  search(): void {
    this.#prompt = undefined;
    this.lab.askForSearch();
  }

  /** For a learner who comes back to where they left off: the rest of this run will finish it. */
  resume(): void {
    if (!this.atEnd) this.journey.resume();
  }

  /** Takes a host's record of the challenges solved so far. */
  recallSolved(challenges: readonly string[]): void {
    this.#solved = challenges;
  }

  markSolved(challenge: string): void {
    if (this.#solved.includes(challenge)) return;
    this.#solved = [...this.#solved, challenge];
    for (const { solved } of this.#listeners) solved?.(challenge);
  }

  togglePlay(): void {
    if (!this.playing && this.atEnd) this.seek(0);
    else if (this.prompt) this.next();
    this.#playing = !this.playing && !this.atEnd;
  }

  /** Answers the open question. */
  respond(option: Json): void {
    const { prompt, cursor } = this;
    if (prompt?.kind === 'prediction') {
      const answer = judge(this.#run, prompt, option);
      this.#answers = { ...this.answers, [prompt.beat]: answer };
      this.#stepTo(prompt.at);
      for (const { answered } of this.#listeners) answered?.(answer);
    } else if (prompt) {
      const past = this.#run.frames.slice(0, cursor + 1);
      const first = !past.some(({ step }) => step?.kind === 'choose' && step.args === prompt.param);
      // As a param, the decision keeps the story going; but that must not rewrite an earlier decision.
      if (this.#run.asTold && first) this.#replace({ set: { [prompt.param]: textOf(option) } });
      else this.fork(`${prompt.member}:choose:${textOf(option)}`);
      this.#stepTo(this.stops.find((move) => move > cursor) ?? cursor);
    }
  }
}
