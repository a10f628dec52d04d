// What members believe and what files hold at one move of a run, in words.
import { join, type Sentence } from '../../../locale/sentence.ts';
import { own } from '../../../model/json.ts';
import { truthOf } from '../../../model/outcome.ts';
import type { Labels } from '../../../narrate/labels.ts';
import { linesOf } from '../../../player/scene/truth/contents.ts';
import type { Run } from '../../../run/run.ts';

/** A member with what it knows, or a file with what it holds. */
export interface Holding {
  name: string;
  holds: Sentence;
}

/** A grid of members and facts. */
export interface Beliefs {
  facts: string[];
  rows: { member: string; cells: ({ value: Sentence; source: string } | undefined)[] }[];
  truth: Sentence[];
}

/** What fits across a page, with room to write. */
const MOST_FACTS = 3;

const lookOf = ({ lesson, scenario }: Run) => ({ ...lesson.scene, ...scenario.scene });

/** What the scene shows before the first move. */
export function startOf(run: Run, labels: Labels): Holding[] {
  const { members, files } = run.frames[0]!.state;
  const { hide, files: forms } = lookOf(run);
  const minds = Object.entries(members).map(([member, { context }]) => {
    const shown = Object.entries(context).filter(([fact]) => !hide?.facts?.includes(fact));
    const facts = Object.fromEntries(shown.map(([fact, { value }]) => [fact, value]));
    return { name: labels.member(member), holds: shown.length > 0 ? labels.pairs(facts) : [] };
  });
  const contents = Object.entries(files)
    .filter(([file, { value }]) => value !== null && !hide?.files?.includes(file))
    .map(([file, { value }]) => {
      const lines = linesOf(file, value, own(forms, file), labels);
      const parts = lines.map(({ pieces }) => pieces.map(({ part }) => part));
      return { name: labels.file(file), holds: join(parts, ' / ') };
    });
  return [...minds, ...contents].filter(({ holds }) => holds.length > 0);
}

/** About the facts of which the lesson declares the truth, if any member ever holds one. */
export function beliefsAt(run: Run, move: number, labels: Labels): Beliefs | undefined {
  const { state } = run.frames[move]!;
  const truths = Object.entries(truthOf(run.model, state))
    .filter(([fact]) => !lookOf(run).hide?.facts?.includes(fact))
    .slice(0, MOST_FACTS);
  // Another member may know as much under another name, so a dash for it would mislead.
  const isConcerned = (member: string) =>
    run.frames.some((frame) => truths.some(([fact]) => own(frame.state.members[member]!.context, fact)));
  const members = Object.entries(state.members).filter(([member]) => isConcerned(member));
  if (members.length === 0) return undefined;
  return {
    facts: truths.map(([fact]) => labels.fact(fact)),
    rows: members.map(([member, { context }]) => ({
      member: labels.member(member),
      cells: truths.map(([name]) => {
        const fact = own(context, name);
        return fact && { value: [labels.value(fact.value)], source: labels.source(fact.source) };
      }),
    })),
    truth: truths.map(([, value]) => [labels.value(value)]),
  };
}
