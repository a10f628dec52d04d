// The turns that a challenge lets the learner edit or add, in words.
import { stepsKeptIn, stepsOpenTo, turnsOfferedTo, unrolled } from '../../lesson/fix.ts';
import type { FixChallenge } from '../../lesson/types.ts';
import { Unroller } from '../../lesson/unroll.ts';
import { plain } from '../../locale/sentence.ts';
import { plainNamesIn } from '../../model/declared.ts';
import { mapTable, own, type Table } from '../../model/json.ts';
import type { Labels } from '../../narrate/labels.ts';
import { describers } from '../../narrate/steps.ts';
import type { Run } from '../../run/run.ts';
import type { Thing } from '../../run/things.ts';
import type { ToolWords } from '../tools/bench.svelte.ts';

export interface EditableTurn {
  id: string;
  /** Whether it is on offer, and not yet any member's. */
  isNew: boolean;
  /** The first of the members whose turn it is. */
  member: string;
  title: string;
  /** When it starts, and how many more like it that member has. */
  notes: string[];
  /** The words for each step that it may have, the steps that it must have, and those that it is written with. */
  steps: Table<string>;
  kept: string[];
  order: string[];
}

function openTurns(challenge: FixChallenge, { lesson, model }: Run) {
  const repair = unrolled(challenge, new Unroller(lesson, model.params));
  const places = Object.entries(model.members).flatMap(([member, { turns }]) =>
    [...turns, ...turnsOfferedTo(member, model, repair)]
      .map((turn, index) => ({ member, turn, number: index + 1, among: turns.length }))
      .filter(({ turn }) => turn.id !== undefined && own(repair.fix, turn.id) !== undefined),
  );
  return { repair, places };
}

export function thingsInSteps(challenge: FixChallenge, original: Run): Thing[] {
  const { repair, places } = openTurns(challenge, original);
  return places
    .flatMap(({ turn }) => Object.values(stepsOpenTo(turn, repair)).flatMap(plainNamesIn))
    .flatMap(({ kind, name }): Thing | [] => (kind === 'file' || kind === 'task' ? `${kind}:${name}` : []));
}

/** `original` is the challenge's run without any fix. Turns that share an id are edited as one. */
export function editableTurns(
  challenge: FixChallenge,
  original: Run,
  labels: Labels,
  { challenges: words, failure }: ToolWords,
): EditableTurn[] {
  const { repair, places } = openTurns(challenge, original);
  const describe = describers(original.model, labels, failure.steps);

  return [...new Set(places.map(({ turn }) => turn.id!))].map((id) => {
    const copies = places.filter(({ turn }) => turn.id === id);
    const { member, turn, number, among } = copies[0]!;
    const isNew = number > among;
    const members = [...new Set(copies.map((copy) => copy.member))].map(labels.member);
    const slots = { member: plain(labels.list(members)), number };
    const kind = isNew ? 'newTurn' : members.length > 1 ? 'sharedTurn' : among > 1 ? 'numberedTurn' : 'turn';
    const more = copies.filter((copy) => copy.member === member).length - 1;
    return {
      id,
      isNew,
      member,
      title: words[kind](slots),
      notes: [
        ...(isNew || turn.when || turn.timeout || turn.repeat ? [describe.start(turn)] : []),
        ...(more > 0 ? [words.moreTurns({ count: more })] : []),
      ],
      steps: mapTable(stepsOpenTo(turn, repair), describe.step),
      kept: stepsKeptIn(turn, repair),
      order: turn.do.map((step) => step.id!),
    };
  });
}
