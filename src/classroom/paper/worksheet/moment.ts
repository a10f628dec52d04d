// What members believe and what files hold at one move of a run, in words.
import { lookOf } from '../../../lesson/setup.ts';
import { join, type Part, type Sentence } from '../../../locale/sentence.ts';
import { own } from '../../../model/json.ts';
import { truthOf } from '../../../model/outcome.ts';
import type { State } from '../../../model/state.ts';
import type { Labels } from '../../../narrate/labels.ts';
import { linesOf } from '../../../player/scene/truth/contents.ts';
import type { Run } from '../../../run/run.ts';

/** A member with what it knows, or a file with what it holds. */
export interface Holding {
  name: string;
  holds: Sentence;
}

/** What members believe about one fact, and how each knows. */
export interface Beliefs {
  fact: string;
  rows: { member: string; value?: Part; source?: string }[];
  truth: Part;
}

/** What fits on a page, with room to write. */
const MOST_FACTS = 3;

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

/** About each fact of which the lesson declares the truth, and which some member has held by then. */
export function beliefsAt(run: Run, move: number, labels: Labels): Beliefs[] {
  const { state } = run.frames[move]!;
  const truths = Object.entries(truthOf(run.model, state))
    .filter(([name]) => !lookOf(run).hide?.facts?.includes(name))
    .slice(0, MOST_FACTS);
  return truths.flatMap(([name, truth]) => {
    const heldBy = (member: string, { members }: State) => own(members[member]!.context, name);
    const rows = Object.keys(state.members)
      // Another member may know as much under another name, so a dash for it would mislead.
      .filter((member) => run.frames.slice(0, move + 1).some((frame) => heldBy(member, frame.state)))
      .map((member) => {
        const fact = heldBy(member, state);
        const held = fact && { value: labels.value(fact.value), source: labels.source(fact.source) };
        return { member: labels.member(member), ...held };
      });
    return rows.length > 0 ? { fact: labels.fact(name), rows, truth: labels.value(truth) } : [];
  });
}
