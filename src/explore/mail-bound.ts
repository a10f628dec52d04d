// A full mailbox refuses mail. Where one may fill, the number of messages counts, and so does the order of sends.
import { accessOf } from '../model/declared.ts';
import { mapTable, type Table } from '../model/json.ts';
import type { Part } from '../model/key.ts';
import { stepsOf } from '../model/mentions.ts';
import { MOST_MAIL } from '../model/rules/guards.ts';
import type { Model, Step } from '../model/spec.ts';
import type { State } from '../model/state.ts';

/** Only a step that is played again can fill a mailbox with many more messages than the lesson has steps. */
const SPARE_MAIL = 16;

/** The search does not follow a mailbox that grows longer than this. */
export const longestMailbox = (model: Model): number => stepsOf(model).length + SPARE_MAIL;

export function playsStepsAgain(model: Model): boolean {
  const turns = Object.values(model.members).flatMap((member) => member.turns);
  return turns.some(({ repeat }) => repeat) || stepsOf(model).some(({ kind }) => kind === 'spawn');
}

/** At most this many messages of a step reach one mailbox. It is more than one if a group's copies all go astray. */
function mostPosted(model: Model, member: string, step: Step): number {
  const lists = accessOf(model, member, step).writes.flatMap((place) =>
    place.kind === 'mail' ? [place.to] : [],
  );
  return lists.reduce((most, to) => Math.max(most, 1 + to.length - new Set(to).size), 0);
}

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

interface MailBound {
  /** Whether the search may meet a full mailbox after this state. */
  isNear: (state: State) => boolean;
  /** What a key that does not count messages must have as well. */
  parts: Part[];
}

export function mailBound(model: Model, faults: number): MailBound {
  // The key then counts all messages, and the search is cut before any mailbox outgrows the longest.
  if (playsStepsAgain(model)) {
    const isNear = longestMailbox(model) >= MOST_MAIL;
    return { isNear: () => isNear, parts: [] };
  }
  const posts = mapTable(model.members, ({ turns }, member) =>
    turns.map((turn) => turn.do.map((step) => mostPosted(model, member, step))),
  );
  if (sum(Object.values(posts).flat(2)) + faults <= MOST_MAIL) return { isNear: () => false, parts: [] };

  /** The length of each mailbox that the steps yet to be played could overfill, and null for any other. */
  function crowded({ members }: State): Table<number | null> {
    const toCome = Object.entries(members).flatMap(([member, { position, spent }]) =>
      posts[member]!.map((steps, turn) =>
        position?.turn === turn ? sum(steps.slice(position.step)) : spent[turn] ? 0 : sum(steps),
      ),
    );
    const room = MOST_MAIL - sum(toCome);
    return mapTable(members, ({ mailbox }) => (mailbox.length > room ? mailbox.length : null));
  }
  return {
    isNear: (state) => Object.values(crowded(state)).some((length) => length !== null),
    parts: [{ of: ({ members }) => members, essence: crowded }],
  };
}
