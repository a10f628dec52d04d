// From the moves of a run back to the lines of the text that they play.
import { expand } from '../lesson/expand.ts';
import type { Path } from '../lesson/problem.ts';
import { actionOf } from '../lesson/steps.ts';
import type { Layer, Lesson, MemberSource, ModelSource } from '../lesson/types.ts';
import { eventsOf } from '../model/events.ts';
import { mapTable } from '../model/json.ts';
import { moverOf } from '../run/frames.ts';
import { isIntervention } from '../run/interventions.ts';
import type { Run } from '../run/run.ts';

/** A lesson's models, with a `line` in each turn and step. Unrolling and variants then carry it along for free. */
export type Lined = Lesson;

export function withLines(lesson: Lesson, lineOf: (path: Path) => number): Lined {
  const inMember = (member: MemberSource, path: Path): MemberSource => ({
    ...member,
    ...(member.turns && {
      turns: member.turns.map((turn, index) => ({
        ...turn,
        line: lineOf([...path, 'turns', index]),
        do: turn.do.map((step, place) => ({
          ...step,
          line: lineOf([...path, 'turns', index, 'do', place, actionOf(step).kind]),
        })),
      })),
    }),
  });
  const inLayer = <T extends Layer>(layer: T, path: Path): T => ({
    ...layer,
    members: mapTable(
      layer.members ?? {},
      (member, id) => member && inMember(member, [...path, 'members', id]),
    ),
  });
  const inModel = <T extends ModelSource>(model: T, path: Path): T => ({
    ...inLayer(model, path),
    variants: model.variants?.map((variant, index) => inLayer(variant, [...path, 'variants', index])),
  });
  return {
    ...inModel(lesson, []),
    scenarios: mapTable(lesson.scenarios ?? {}, (scenario, id) =>
      scenario?.model ? { model: inModel(scenario.model, ['scenarios', id, 'model']) } : null,
    ),
  };
}

/** For each frame, the line of the step that it played or of the turn that it started. A learner's action has none. */
export function linesOf(lined: Lined, run: Run): (number | undefined)[] {
  const scenario = (run.scenarioId !== undefined && lined.scenarios?.[run.scenarioId]) || {};
  const { members } = expand(lined, { ...run, scenario });

  return run.frames.map((frame, move) => {
    const member = moverOf(frame);
    if (member === undefined || isIntervention(frame.entry)) return undefined;
    const { turns = [] } = members[member]!;
    const { position } = run.frames[move - 1]!.state.members[member]!;
    const started = eventsOf(frame.events, 'boundary')[0]?.turn ?? -1;
    const played: object | undefined =
      position && frame.step ? turns[position.turn]?.do[position.step] : turns[started];
    return played && 'line' in played ? Number(played.line) : undefined;
  });
}
