// The parts of the state that a step can declare that it reads or writes.

/** A place with no `name` stands for all of its kind. A fact or a note is always the mover's own. */
export type Place =
  | { kind: 'fact' | 'note' | 'file' | 'lock'; name?: string }
  | { kind: 'check'; name: string }
  /** Whether a member is alive, and all that a member holds, from its context to its mailbox. */
  | { kind: 'life' | 'member'; name: string }
  /** All that the board holds on a task. Only a step that writes `ownership` may also change who owns it. */
  | { kind: 'task' | 'ownership'; name: string }
  | { kind: 'floor' }
  | Mail;

/** New messages, each put at the back of a mailbox. */
export interface Mail {
  kind: 'mail';
  to: string[];
  /** Whoever owns this task at the time may get one too. */
  ownerOf?: string;
  /** Absent if they may carry any fact. */
  facts?: string[];
}

export const FLOOR: Place = { kind: 'floor' };
export const WHOLE_CONTEXT: Place = { kind: 'fact' };
export const WHOLE_NOTEBOOK: Place = { kind: 'note' };

export function places(kind: Exclude<Place['kind'], 'floor' | 'mail'>, names: string[]): Place[] {
  return names.map((name) => ({ kind, name }));
}

/** For the floor and the gates, which post nothing when there is nothing to say. */
export function mailIfAny(facts: object = {}, address: Pick<Mail, 'to' | 'ownerOf'>): Place[] {
  const names = Object.keys(facts);
  return names.length > 0 ? [{ kind: 'mail', ...address, facts: names }] : [];
}
