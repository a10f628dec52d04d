// From a lesson as written to the model that runs.
import { tasksPostedBy } from '../model/declared.ts';
import { meantBy } from '../model/groups.ts';
import { mapTable, type Scalar, type Table } from '../model/json.ts';
import { stepsOf } from '../model/mentions.ts';
import type { Groups, Model, Task } from '../model/spec.ts';
import { expand, type Expanded } from './expand.ts';
import type { Setup } from './setup.ts';
import { toStep } from './steps.ts';
import type { Lesson, TaskSource } from './types.ts';

export function resolve(lesson: Lesson, setup: Setup): Model {
  return toModel(expand(lesson, setup), lesson, setup.params);
}

export function toModel(source: Expanded, lesson: Lesson, params: Table<Scalar>): Model {
  const chosen = <T>(setting: T | { param: string }) =>
    (typeof setting === 'object' && setting && 'param' in setting ? params[setting.param] : setting) as T;
  const absent = new Set(source.absent);
  const groups = groupsOf(source);
  const tasksIn = (names: string[]) =>
    names.flatMap((name) => meantBy(groups, 'task', name)).filter((task) => !absent.has(task));
  const barriers = barriersOf(source.tasks);

  const members = mapTable(source.members, ({ knows = {}, turns = [], may, person, ...member }) => ({
    knows,
    may: may?.message
      ? { ...may, message: may.message.flatMap((name) => meantBy(groups, 'member', name)) }
      : may,
    person,
    absent: member.absent,
    delivery: chosen(member.delivery),
    turns: turns.map((turn) => ({
      ...turn,
      do: turn.do.map((step) => toStep(step.create ? { ...step, create: tasksIn(step.create) } : step)),
    })),
  }));
  const postedLater = new Set(stepsOf({ members }).flatMap(tasksPostedBy));

  function toTask(
    { title, after = [], batch, brief, approval, verify, optional }: TaskSource,
    id: string,
  ): Task {
    const retries = chosen(verify?.retries ?? 0);
    return {
      title,
      batch,
      brief,
      approval,
      optional,
      after: [...new Set([...tasksIn(after), ...(barriers.get(batch) ?? [])])],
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
    timeouts: chosen(source.timeouts ?? 'late'),
    oncePerId: source.oncePerId ?? true,
    tasks: mapTable(source.tasks, toTask),
    files: source.files ?? {},
    members,
    groups,
    floor: source.floor ?? [],
    faults: source.faults ?? [],
    goal: source.goal,
    always: source.always ?? {},
    truth: source.truth ?? {},
  };
}

/** The tasks or members of each group, in declared order. */
function groupsIn(declared: Map<string, object>, items: Table<{ group?: string }>): Table<string[]> {
  const groups = new Map([...declared.keys()].map((group): [string, string[]] => [group, []]));
  for (const [id, { group }] of Object.entries(items)) if (group !== undefined) groups.get(group)!.push(id);
  return Object.fromEntries(groups);
}

export function groupsOf({ groups, tasks, members }: Expanded): Groups {
  return { task: groupsIn(groups.task, tasks), member: groupsIn(groups.member, members) };
}

/** A batch is a barrier: its tasks wait for all of the batch before it. */
function barriersOf(tasks: Table<TaskSource>): Map<number | undefined, string[] | undefined> {
  const batches: string[][] = [];
  for (const [id, { batch }] of Object.entries(tasks)) if (batch) (batches[batch] ??= []).push(id);
  const numbers = Object.keys(batches).map(Number);
  return new Map(numbers.map((batch, index) => [batch, batches[numbers[index - 1] ?? 0]]));
}
