// The end of a run in three lines: what is true, what is believed and what is recorded.
import { join, type Sentence } from '../../locale/sentence.ts';
import { isDone } from '../../model/board.ts';
import { goalHolds } from '../../model/outcome.ts';
import { worldView } from '../../model/view.ts';
import type { Labels } from '../../narrate/labels.ts';
import { pastOf, type Run } from '../../run/run.ts';
import { shortfallOf } from '../../run/shortfall.ts';
import type { Ui } from '../content.ts';

/** A line names so many of each; the scene shows the rest. */
const MOST = 2;

export interface Findings {
  truth: Sentence;
  /** Absent where the lesson declares no truth to hold beliefs against. */
  beliefs?: Sentence;
  record?: Sentence;
}

export function findingsOf(run: Run, labels: Labels, words: Ui['ending']): Findings {
  const { model, frames } = run;
  const { state } = frames.at(-1)!;
  const { gaps, beliefs, lacks } = shortfallOf(pastOf(run));
  const paragraph = (sentences: Sentence[]) =>
    join(sentences.slice(0, MOST), labels.phrases.between.sentences);
  const met = goalHolds(model, state);
  const tasks = Object.keys(model.tasks);
  const done = tasks.filter((task) => isDone(worldView(model, state), task)).length;

  const amiss = [
    ...lacks.map(({ member, name, forgotten }) =>
      words[forgotten ? 'forgot' : 'lacks'].parts({ member: labels.member(member), fact: labels.fact(name) }),
    ),
    ...beliefs.map(({ member, name, value }) =>
      words.believes.parts({ member: labels.member(member), fact: labels.pairs({ [name]: value }) }),
    ),
  ];
  const differences = gaps.map(({ files, wanted, found }) =>
    words.gap.parts({
      files: labels.list(files.map(labels.file)),
      wanted: labels.value(wanted),
      found: labels.value(found),
    }),
  );
  return {
    truth:
      differences.length > 0
        ? paragraph(differences)
        : [!model.goal ? words.noGoal : met ? words.met : words.unmet],
    beliefs:
      amiss.length > 0 ? paragraph(amiss) : Object.keys(model.truth).length > 0 ? [words.sound] : undefined,
    record:
      tasks.length === 0
        ? undefined
        : [done === tasks.length && !met ? words.misleads : words.done({ done, total: tasks.length })],
  };
}
