// The other runs that a learner may want to open or compare, by name.
import { plain } from '../../locale/sentence.ts';
import type { RunInput } from '../../run/run.ts';
import type { Session } from '../session.svelte.ts';

interface NamedRun {
  name: string;
  input: RunInput;
}

/** The story under the current settings, and each branch that the learner has made. */
export function ownRuns(session: Session): NamedRun[] {
  const words = session.ui.lab;
  const branches = session.branches.list.map(({ input }, index) => ({
    name: words.branch({ number: index + 1 }),
    input,
  }));
  return [{ name: words.asTold, input: { ...session.input, moves: undefined } }, ...branches];
}

/** The lesson's other scenarios, and the other options of each param on show. */
export function neighbouringRuns({ run, labels, input }: Session): NamedRun[] {
  const { lesson, scenario, scenarioId, model } = run;
  const scenarios = Object.keys(lesson.scenarios ?? {})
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
