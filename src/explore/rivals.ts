// Who must stand still for a member's next move to commute with everything else that can happen.
import { isDone } from '../model/board.ts';
import { mapTable, type Table } from '../model/json.ts';
import { testsIn } from '../model/mentions.ts';
import { deliveryTo } from '../model/rules/mail.ts';
import type { Model } from '../model/spec.ts';
import type { MemberState, State } from '../model/state.ts';
import { isLastResort } from '../model/turns.ts';
import { memberView } from '../model/view.ts';
import { answerNow, placesOf } from './conditions.ts';
import {
  birthOf,
  footprintOf,
  inContext,
  isMail,
  mailboxOf,
  onBoard,
  takingMail,
  together,
  type Footprint,
} from './footprint.ts';
import { indexUses, watchesMail, type Use } from './uses.ts';

export class Rivals {
  readonly #model: Model;
  readonly #uses: Map<string, Use[]>;
  /** By member, turn and step. */
  readonly #steps: Table<Footprint[][]>;
  /** The places that a rule looks at. */
  readonly #watched: Set<string>;
  readonly #tasks: Map<string, string>;
  readonly #mailboxes: Map<string, { owner: string; isWatched(self: MemberState): boolean }>;

  constructor(model: Model) {
    this.#model = model;
    this.#uses = indexUses(model);
    this.#steps = mapTable(model.members, ({ turns }, member) =>
      turns.map((turn) => turn.do.map((step) => footprintOf(model, member, step))),
    );
    this.#watched = new Set(
      Object.values(model.always).flatMap((rule) => testsIn(rule).flatMap((test) => placesOf(model, test))),
    );
    this.#tasks = new Map(Object.keys(model.tasks).map((task) => [onBoard(task), task]));
    this.#mailboxes = new Map(
      Object.keys(model.members).map((owner) => [
        mailboxOf(owner),
        { owner, isWatched: watchesMail(model, owner) },
      ]),
    );
  }

  /** Undefined if no set of members is enough. */
  of(state: State, member: string, faultsLeft: boolean): Set<string> | undefined {
    const { reads, writes } = this.#footprint(state, member);
    // A rule sees the states between two moves, and a fault can take any message to any mailbox.
    if (writes.some((place) => this.#watched.has(place))) return undefined;
    if (faultsLeft && [...reads, ...writes].some(isMail)) return undefined;

    const still = new Set([member]);
    const unchanged = new Set<string>();
    const prevent = (use: Use): void => {
      const self = state.members[use.member]!;
      if (still.has(use.member)) return;
      unchanged.add(birthOf(use.member));
      if (self.life !== 'alive') return;
      if (use.isDue(self)) still.add(use.member);
      else if (use.turn !== undefined && !self.spent[use.turn]) {
        const locks = this.#locks(state, use.member, use.turn, faultsLeft);
        if (locks) for (const place of locks) unchanged.add(place);
        else still.add(use.member);
      }
    };

    for (const place of writes) this.#usesOf(state, place).forEach(prevent);
    for (const place of reads) {
      // The owner of an unwatched mailbox is no rival, so long as nobody else can send to it.
      if (this.#isUnwatched(state, place)) this.#usesOf(state, place).forEach(prevent);
      else unchanged.add(place);
    }
    // The loop also visits the places that it adds.
    for (const place of unchanged) for (const use of this.#usesOf(state, place)) if (use.writes) prevent(use);
    return still;
  }

  /** The footprint of the member's next move or, if it cannot move, of what keeps it waiting. */
  #footprint(state: State, member: string): Footprint {
    const { position, spent, mailbox } = state.members[member]!;
    if (position) {
      const step = this.#steps[member]![position.turn]![position.step]!;
      return deliveryTo(this.#model, member) === 'between-steps' ? together(step, takingMail(member)) : step;
    }
    const view = memberView(this.#model, state, member);
    const footprint = takingMail(member);
    for (const [index, turn] of this.#model.members[member]!.turns.entries()) {
      // No last resort starts while a member of the set can still move.
      if (spent[index] || isLastResort(this.#model, turn)) continue;
      const { holds, restsOn } = answerNow(this.#model, view, mailbox, turn.when);
      footprint.reads.push(...restsOn);
      if (holds) break;
    }
    return footprint;
  }

  /** Places of which one must change before the turn can start; undefined if it may start anyway. */
  #locks(state: State, member: string, turn: number, faultsLeft: boolean): string[] | undefined {
    const { when } = this.#model.members[member]!.turns[turn]!;
    const view = memberView(this.#model, state, member);
    const { holds, restsOn, facts } = answerNow(this.#model, view, state.members[member]!.mailbox, when);
    if (holds !== false) return undefined;
    if (facts.length === 0) return restsOn;
    // A fault can change what any member knows.
    return faultsLeft
      ? undefined
      : [...restsOn, inContext(member), ...facts.map((fact) => inContext(member, fact))];
  }

  /** A task that is done never changes again, so nothing clashes over it. */
  #usesOf({ board }: State, place: string): Use[] {
    const task = this.#tasks.get(place);
    const settled = task !== undefined && isDone({ tasks: this.#model.tasks, board }, task);
    return settled ? [] : (this.#uses.get(place) ?? []);
  }

  #isUnwatched({ members }: State, place: string): boolean {
    const mailbox = this.#mailboxes.get(place);
    return mailbox !== undefined && !mailbox.isWatched(members[mailbox.owner]!);
  }
}
