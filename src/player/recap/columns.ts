// The end of a run in three columns: what is true, what is believed and what is recorded.
import { isDone } from '../../model/board.ts';
import { own } from '../../model/json.ts';
import { goalHolds, staleFacts, truthOf } from '../../model/outcome.ts';
import { worldView } from '../../model/view.ts';
import type { Run } from '../../run/run.ts';
import type { Labels } from '../../narrate/labels.ts';
import type { Sentence } from '../../locale/sentence.ts';
import type { Ui } from '../content.ts';

interface RecapLine {
  about?: string;
  text: Sentence;
  /** Whether it agrees with the truth, where that can be told. */
  sound?: boolean;
}

interface Recap {
  truth: RecapLine[];
  beliefs: RecapLine[];
  record: RecapLine[];
  /** Where the three part. */
  gaps: Sentence[];
}

export function recapOf({ model, frames, outcome }: Run, labels: Labels, words: Ui['summary']): Recap {
  const { state } = frames.at(-1)!;
  const truth = truthOf(model, state);
  const met = goalHolds(model, state);
  const tasks = Object.keys(model.tasks);
  const done = tasks.filter((task) => isDone(worldView(model, state), task));
  const misled = Object.keys(model.members).filter((member) => staleFacts(state, member, truth).length > 0);

  const beliefs = Object.entries(state.members).flatMap(([member, { context }]) =>
    Object.keys(truth).flatMap((fact) => {
      const belief = own(context, fact);
      const sound = !staleFacts(state, member, truth).includes(fact);
      return belief
        ? { about: labels.member(member), text: labels.pairs({ [fact]: belief.value }), sound }
        : [];
    }),
  );
  const record = [
    ...Object.entries(state.board.tasks).map(([task, { status }]) => ({
      about: labels.taskTitle(task),
      text: [labels.status(status)],
    })),
    ...Object.entries(state.checks).map(([name, { passed }]) => ({
      about: labels.check(name),
      text: [passed ? words.passed : words.failed],
    })),
  ];
  const gaps = [
    ...(!met && tasks.length > 0 && done.length === tasks.length ? [[words.doneButUnmet]] : []),
    ...(met && done.length < tasks.length ? [[words.metButNotDone]] : []),
    ...(misled.length > 0 ? [words.misled.parts({ members: labels.list(misled.map(labels.member)) })] : []),
  ];

  return {
    truth: [
      { text: [met ? words.met : words.unmet], sound: met },
      ...Object.entries(truth).map(([fact, value]) => ({
        about: labels.fact(fact),
        text: [labels.value(value)],
      })),
      ...Object.entries(state.files).map(([file, { value }]) => ({
        about: labels.file(file),
        text: [labels.value(value)],
      })),
    ],
    beliefs: beliefs.length > 0 ? beliefs : [{ text: [words.noBeliefs] }],
    record: record.length > 0 ? record : [{ text: [words.noRecord] }],
    gaps: gaps.length === 0 && outcome === 'pass' ? [[words.noGap]] : gaps,
  };
}
