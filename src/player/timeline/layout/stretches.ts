// What lasts for some moves without being any one member's work: a lock held, a wait, an absence.
import { canonical, type Json } from '../../../model/json.ts';
import type { Life, State } from '../../../model/state.ts';
import { isAlive } from '../../../model/view.ts';
import type { Past } from '../../../run/observe.ts';
import { mayTimeOut, waitsIn } from '../../../run/waits.ts';
import { numbering, type Keyed, type Span } from './span.ts';

/** It is drawn in the lock's own lane. */
export interface Hold extends Keyed {
  kind: 'hold';
  lock: string;
  /** Its holder has stopped or left. */
  orphaned: boolean;
}

export interface Wait extends Keyed {
  kind: 'wait';
  /** Null for a wait that a timeout can end. */
  lock: string | null;
  inVain: boolean;
}

export interface Absence extends Span {
  life: Exclude<Life, 'alive'>;
}

/** One stretch for each time that `listAt` lists the same thing, move after move. */
export function stretchesOf<T extends Record<string, Json>>(
  { frames }: Pick<Past, 'frames'>,
  listAt: (state: State, move: number) => T[],
): (T & Pick<Span, 'from' | 'to'>)[] {
  const stretches: (T & Pick<Span, 'from' | 'to'>)[] = [];
  let open = new Map<string, (typeof stretches)[number]>();
  frames.forEach(({ state }, at) => {
    const listed: typeof open = new Map();
    for (const item of listAt(state, at)) {
      const id = canonical(item);
      if (!open.has(id)) stretches.push({ ...item, from: at, to: Infinity });
      listed.set(id, open.get(id) ?? stretches.at(-1)!);
    }
    for (const [id, stretch] of open) if (!listed.has(id)) stretch.to = at;
    open = listed;
  });
  return stretches;
}

export function holdsOf(past: Past): Hold[] {
  const keyOf = numbering();
  return stretchesOf(past, (state) =>
    Object.entries(state.locks).map(([lock, member]) => ({
      member,
      lock,
      orphaned: !isAlive(state, member),
    })),
  ).map((hold) => ({ ...hold, kind: 'hold', key: keyOf('hold', hold.member, hold.lock) }));
}

export function waitsOf(past: Past): Wait[] {
  const { model } = past;
  const keyOf = numbering();
  return stretchesOf(past, (state): Pick<Wait, 'member' | 'lock' | 'inVain'>[] => [
    ...waitsIn(model, state).map(({ member, lock, inVain }) => ({ member, lock, inVain })),
    ...Object.keys(model.members)
      .filter((member) => mayTimeOut(model, state, member))
      .map((member) => ({ member, lock: null, inVain: false })),
  ]).map((wait) => ({ ...wait, kind: 'wait', key: keyOf('wait', wait.member) }));
}

export function absencesOf(past: Past): Absence[] {
  return stretchesOf(past, ({ members }) =>
    Object.entries(members).flatMap(([member, { life }]) => (life === 'alive' ? [] : { member, life })),
  );
}
