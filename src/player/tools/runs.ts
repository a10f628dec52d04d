// The runs that a learner can go to, or compare with, from the open one.
import { offeredScenarioIds } from '../../lesson/offered.ts';
import { plain } from '../../locale/sentence.ts';
import type { RunInput } from '../../run/run.ts';
import { isSameRun } from '../branches.svelte.ts';
import type { Session } from '../session.svelte.ts';
import type { ToolWords } from './bench.svelte.ts';

export interface NamedRun {
  name: string;
  input: RunInput;
  isOpen?: boolean;
}

/** The story under the current settings, and each branch that the learner has made of it. */
export function ownRuns({ input: open, branches }: Session, { control }: ToolWords): NamedRun[] {
  const runs = [
    { name: open.challenge ? control.untouched : control.asTold, input: { ...open, moves: undefined } },
    ...branches.of(open).map(({ input }, index) => ({ name: control.branch({ number: index + 1 }), input })),
  ];
  return runs.map((run) => ({ ...run, isOpen: isSameRun(run.input, open) }));
}

/** The lesson's other scenarios, and the other options of each param on show. */
export function neighbouringRuns({ run, labels, input }: Session): NamedRun[] {
  const { lesson, scenario, scenarioId, model } = run;
  const scenarios = offeredScenarioIds(lesson)
    .filter((id) => id !== scenarioId)
    .map((id) => ({ name: labels.scenario(id), input: { scenario: id } }));
  const options = (scenario.controls ?? lesson.controls ?? Object.keys(model.params)).flatMap((param) =>
    model.options[param]!.filter((option) => option !== model.params[param]).map((option) => ({
      name: `${labels.param(param)} · ${plain(labels.option(param, option))}`,
      input: { scenario: scenarioId, set: { ...input.set, [param]: option } },
    })),
  );
  return [...scenarios, ...options];
}
