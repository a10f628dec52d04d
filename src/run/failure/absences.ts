// The causes of what did not happen. It asks which steps could have brought it about, and what kept each from being played.
import { blockers, isDone } from '../../model/board.ts';
import { holds } from '../../model/evaluate.ts';
import { eventsOf } from '../../model/events.ts';
import { own } from '../../model/json.ts';
import { lockWaits } from '../../model/locks.ts';
import type { Place } from '../../model/places.ts';
import type { Status, StepKind, Test } from '../../model/spec.ts';
import type { State } from '../../model/state.ts';
import { isAlive, memberView, worldView, type View } from '../../model/view.ts';
import { decisiveIn, subjectsOf } from '../decisive.ts';
import { isStray, lastChange } from '../frames.ts';
import type { Subject } from '../why.ts';
import { actAt, further, isAmiss, mishapsAt, WEIGHT, type Cause } from './cause.ts';
import { fatesIn, writersOf, type Site } from './fates.ts';
import { missedMail } from './missed-mail.ts';
import { lossOf, origins, type Case } from './origins.ts';

/** The steps that take a task on from each status. */
const ONWARD: Partial<Record<Status, StepKind[]>> = {
  pending: ['propose', 'claim'],
  awaiting_approval: ['approve'],
  approved: ['claim'],
  in_progress: ['complete', 'report'],
  running: ['complete', 'report'],
  reported: ['verdict'],
  returned: ['claim', 'escalate'],
  escalated: ['decide'],
};

/** No more steps are asked about than this, so that a long chain of waits is told by its last links. */
const MOST_ASKED = 40;

const heaviest = (causes: Cause[]) => causes.reduce((most, { weight }) => Math.max(most, weight), 0);
const isNamed = (kinds: Place['kind'][], name: string) => (place: Place) =>
  kinds.includes(place.kind) && (!('name' in place) || place.name === name);

export class Absences {
  readonly #run: Case;
  readonly #end: number;
  readonly #state: State;
  readonly #fateOf: ReturnType<typeof fatesIn>;
  readonly #asked = new Set<string>();

  constructor(run: Case) {
    this.#run = run;
    this.#end = run.frames.length - 1;
    this.#state = run.frames[this.#end]!.state;
    this.#fateOf = fatesIn(run);
  }

  /** Why the test did not come out the other way, after this move. */
  test(test: Test, view: View, move: number): Cause[] {
    const subjects = subjectsOf(test, view);
    const names = (kind: Subject['kind']) =>
      subjects.flatMap((each) => (each.kind === kind ? each.name : []));
    const isTrue = holds(test, view);
    if ('received' in test && !isTrue) return this.fact(view.self!, test.received, move, true);
    if ('floor' in test)
      return this.#anyOf(this.#writers(({ kind }) => kind === 'floor', view.board.speaker));
    if ('alive' in test) {
      const [member] = names('member').filter((name) => isAlive(this.#state, name) === isTrue);
      if (member === undefined) return [];
      return isTrue ? this.#anyOf(this.#writers(isNamed(['life'], member), member)) : this.#gone(member);
    }

    const sources = origins(this.#run, subjects, move);
    if (sources.some(isAmiss)) return sources;
    const undone = names('task').find((task) => own(view.tasks, task) && !isDone(view, task));
    const lacking = names('fact').find((name) => !own(view.context, name));
    if (lacking !== undefined) return [...sources, ...this.fact(view.self!, lacking, move, false)];
    if (undone !== undefined && move === this.#end) return [...sources, ...this.task(undone)];
    const values = subjects.filter(({ kind }) => kind === 'file' || kind === 'check');
    return [...sources, ...values.flatMap((subject) => this.#unwritten(subject))];
  }

  task(task: string): Cause[] {
    const { model, frames } = this.#run;
    const view = worldView(model, this.#state);
    const entry = own(view.board.tasks, task);
    const steps = (kinds: StepKind[] = []) => writersOf(model, isNamed(['task', 'ownership'], task), kinds);
    if (!entry) return this.#anyOf(steps(['create', 'propose']));
    const [blocker] = blockers(view, task);
    if (blocker !== undefined) return this.task(blocker);

    const changed = lastChange(frames, this.#end, ({ board }) => own(board.tasks, task)?.status);
    const isHeld = entry.status === 'in_progress' || entry.status === 'running';
    const onward = steps(ONWARD[entry.status]).filter(({ member }) => !isHeld || member === entry.owner);
    return [
      ...actAt(this.#run, changed, entry.status === 'pending' ? WEIGHT.source : WEIGHT.link),
      ...(isHeld && !isAlive(this.#state, entry.owner!) ? this.#gone(entry.owner!) : this.#anyOf(onward)),
    ];
  }

  /** Why the member does not have the fact after this move. If it `isNews`, to have had it once is not enough. */
  fact(member: string, name: string, move: number, isNews: boolean): Cause[] {
    const missed = missedMail(this.#run, { member, name, move }, isNews);
    if (missed.some(isAmiss)) return missed;
    const brings = (place: Place, mover: string) =>
      place.kind === 'mail'
        ? place.to.includes(member) && (place.facts?.includes(name) ?? true)
        : !isNews && mover === member && place.kind === 'fact' && place.name === name;
    const sites = writersOf(this.#run.model, brings).filter(({ step }) => step.kind !== 'forget');
    const lost = isNews ? [] : lossOf(this.#run, { member, name, move });
    return this.#best([lost, missed, this.#anyOf(sites)]);
  }

  /** Why the member still waits for a lock. */
  lock(member: string): Cause[] {
    const { model, frames } = this.#run;
    const wait = lockWaits(model, this.#state).find((each) => each.member === member);
    if (!wait || !this.#isNew(member)) return [];
    const { lock, holder } = wait;
    const taken = lastChange(frames, this.#end, ({ locks }) => own(locks, lock));
    const kept = isAlive(this.#state, holder)
      ? this.#best([this.lock(holder), this.#anyOf(this.#writers(isNamed(['lock'], lock), holder, 'unlock'))])
      : this.#gone(holder);
    return [
      ...further([...actAt(this.#run, taken, WEIGHT.link), ...kept]),
      { kind: 'lock', wait, move: this.#end, member, weight: WEIGHT.link },
    ];
  }

  /** The refusal at this move, and what led to it. With nobody left to spawn, that is why the others never went. */
  refusal(move: number): Cause[] {
    const { model, frames } = this.#run;
    const { code, subject = '' } = eventsOf(frames[move]!.events, 'refused')[0]!;
    const seats =
      code === 'none-left' ? this.test({ alive: subject }, worldView(model, this.#state), move) : [];
    return [
      ...actAt(this.#run, move, WEIGHT.amiss),
      ...further([...origins(this.#run, [], move, [move]), ...seats]),
    ];
  }

  /** Many steps are rightly left unplayed, so one counts only if something went amiss, or nothing was written at all. */
  #unwritten({ kind, name }: Subject): Cause[] {
    const causes = this.#anyOf(this.#writers(isNamed([kind as 'file' | 'check'], name)));
    const written = kind === 'file' ? own(this.#state.files, name)?.at : own(this.#state.checks, name)?.at;
    return !written || causes.some(isAmiss) ? causes : [];
  }

  #gone(member: string): Cause[] {
    const { frames } = this.#run;
    const left = lastChange(frames, this.#end, ({ members }) => members[member]!.life);
    if (left === 0) return this.#anyOf(this.#writers(isNamed(['member'], member)));
    const subject: Subject = { kind: 'member', name: member };
    return [
      ...actAt(this.#run, left, WEIGHT.link, subject),
      ...further(origins(this.#run, [], left, [left])),
    ];
  }

  #unplayed(site: Site): Cause[] {
    const { model, frames } = this.#run;
    const { member, turn, step, index } = site;
    if (!this.#isNew(`${member}:${index.turn}:${index.step}`)) return [];
    const { kind, move = 0 } = this.#fateOf(site) ?? {};
    const { life, position, spent } = this.#state.members[member]!;

    if (kind === 'skipped') {
      const view = memberView(model, frames[move]!.state, member);
      const grounds = { tests: decisiveIn(step.if!, view, true), view };
      const reasons = grounds.tests.flatMap((test) => this.test(test, view, move));
      return [...further(reasons), { kind, step, grounds, move, member, weight: WEIGHT.amiss }];
    }
    if (kind === 'refused') return this.refusal(move);
    if (kind === 'played' && frames[move]!.events.some((event) => isStray(model, event)))
      return [...mishapsAt(this.#run, move), ...further(origins(this.#run, [], move, [move]))];
    if (kind === 'played' && !turn.repeat) return [];
    if (life !== 'alive') return this.#gone(member);
    if (position) return this.lock(member);
    return spent[index.turn] || !turn.when ? [] : this.#waiting(site);
  }

  #waiting({ member, turn }: Site): Cause[] {
    const view = memberView(this.#run.model, this.#state, member);
    if (holds(turn.when, view)) return [];
    const grounds = { tests: decisiveIn(turn.when!, view, true), view };
    return [
      ...further(this.#best(grounds.tests.map((test) => this.test(test, view, this.#end)))),
      { kind: 'waits', grounds, move: this.#end, member, weight: WEIGHT.link },
    ];
  }

  #writers(test: (place: Place) => boolean, only?: string | null, kind?: StepKind): Site[] {
    const isMeant = (place: Place, member: string) => test(place) && (only === undefined || member === only);
    return writersOf(this.#run.model, isMeant, kind && [kind]);
  }

  /** Any one of the steps would have done, so the one with the most telling reason speaks for all. */
  #anyOf(sites: Site[]): Cause[] {
    return this.#best(sites.map((site) => this.#unplayed(site)));
  }

  #best(accounts: Cause[][]): Cause[] {
    return accounts.reduce((best, next) => (heaviest(next) > heaviest(best) ? next : best), []);
  }

  #isNew(question: string): boolean {
    const { size } = this.#asked;
    return size < MOST_ASKED && this.#asked.add(question).size > size;
  }
}
