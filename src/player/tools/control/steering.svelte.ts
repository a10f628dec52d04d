// Moving the members by hand: freely, or within the limits of a challenge.
import { allowanceOf } from '../../../grade/challenge.ts';
import { canMove } from '../../../model/turns.ts';
import { moverOf, scheduleOf } from '../../../run/frames.ts';
import { interventionsIn } from '../../../run/interventions.ts';
import { lastMove, type Run } from '../../../run/run.ts';
import type { Session } from '../../session.svelte.ts';
import type { Lead, ToolWords } from '../bench.svelte.ts';

export class Steering {
  readonly #session: Session;
  /** Where the learner let go, which one Undo comes back to. */
  #released: { run: Run; move: number } | undefined;

  /** The faults and extra actions that the open challenge permits. Outside one there is no limit. */
  readonly limits = $derived.by(() => {
    const { run, input, cursor } = this.#session;
    const challenge = input.challenge === undefined ? undefined : run.lesson.challenges![input.challenge]!;
    if (!challenge || !('break' in challenge)) return undefined;
    const used = interventionsIn(scheduleOf(run.frames.slice(0, cursor + 1))).length;
    return { allow: challenge.allow ?? [], most: allowanceOf(challenge), used };
  });

  constructor(session: Session) {
    this.#session = session;
  }

  allows(entry: string): boolean {
    const { limits } = this;
    return !limits || (limits.used < limits.most && limits.allow.includes(entry));
  }

  canMove(member: string): boolean {
    return canMove(this.#session.run.model, this.#session.state, member);
  }

  /** In a crowd, the desks go first to whoever has just moved, and then to those who can. */
  claimToDesk(member: string): number {
    const { run, cursor } = this.#session;
    return moverOf(run.frames[cursor]!) === member ? 2 : Number(this.canMove(member));
  }

  letRun(): void {
    const { run, cursor } = this.#session;
    this.#released = { run, move: cursor };
    this.#session.seek(lastMove(run));
  }

  undo(): void {
    const { run, cursor, atEnd } = this.#session;
    this.#session.seek(atEnd && this.#released?.run === run ? this.#released.move : cursor - 1);
    this.#released = undefined;
  }

  lead({ control }: ToolWords): Lead {
    return this.#session.atEnd
      ? { text: control.startOver, act: () => this.#session.seek(0) }
      : { text: control.letRun, act: () => this.letRun() };
  }
}
