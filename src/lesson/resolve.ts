// From a lesson as written to the model that runs.
import { tasksPostedBy } from '../model/declared.ts';
import { mapTable, type Scalar, type Table } from '../model/json.ts';
import { stepsOf } from '../model/mentions.ts';
import type { Model, Step, Task } from '../model/spec.ts';
import { expand, type Expanded } from './expand.ts';
import type { Setup } from './setup.ts';
import type { Lesson, StepSource, TaskSource } from './types.ts';

export function resolve(lesson: Lesson, setup: Setup): Model {
  return toModel(expand(lesson, setup), lesson, setup.params);
}

export function toModel(source: Expanded, lesson: Lesson, params: Table<Scalar>): Model {
  const chosen = <T>(setting: T | { param: string }) =>
    (typeof setting === 'object' && setting && 'param' in setting ? params[setting.param] : setting) as T;
  const absent = new Set(source.absent);
  const exists = (task: string) => !absent.has(task);
  const barriers = barriersOf(source.tasks);

  const members = mapTable(source.members, ({ knows = {}, turns = [], may, person }) => ({
    knows,
    may,
    person,
    turns: turns.map((turn) => ({
      ...turn,
      do: turn.do.map((step) => toStep(step.create ? { ...step, create: step.create.filter(exists) } : step)),
    })),
  }));
  const postedLater = new Set(stepsOf({ members }).flatMap(tasksPostedBy));

  function toTask({ title, after = [], batch, brief, approval, verify }: TaskSource, id: string): Task {
    const retries = chosen(verify?.retries ?? 0);
    return {
      title,
      batch,
      brief,
      approval,
      after: [...new Set([...after.filter(exists), ...(barriers.get(batch) ?? [])])],
      verify: verify && {
        by: verify.by,
        independent: verify.independent ?? true,
        retries: retries === 'unlimited' ? Infinity : retries,
        escalate: verify.escalate ?? [],
      },
      posted: !postedLater.has(id),
    };
  }

  return {
    params,
    options: lesson.params ?? {},
    delivery: chosen(source.delivery ?? 'turn-boundary'),
    oncePerId: source.oncePerId ?? true,
    tasks: mapTable(source.tasks, toTask),
    files: source.files ?? {},
    members,
    floor: source.floor ?? [],
    faults: source.faults ?? [],
    goal: source.goal,
    truth: source.truth ?? {},
  };
}

export function toStep({
  id,
  if: condition,
  takes,
  using,
  only: _only,
  each: _each,
  ...action
}: StepSource): Step {
  const [kind, args] = Object.entries(action)[0]!;
  return { kind, args, id, if: condition, takes, using } as Step;
}

/** A batch is a barrier: its tasks wait for all of the batch before it. */
function barriersOf(tasks: Table<TaskSource>): Map<number | undefined, string[] | undefined> {
  const batches: string[][] = [];
  for (const [id, { batch }] of Object.entries(tasks)) if (batch) (batches[batch] ??= []).push(id);
  const numbers = Object.keys(batches).map(Number);
  return new Map(numbers.map((batch, index) => [batch, batches[numbers[index - 1] ?? 0]]));
}
