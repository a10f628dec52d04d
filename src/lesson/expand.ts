// Structure that varies: lays the variants over the base, with each part unrolled for one choice of params.
import { mapTable, own, type Table } from '../model/json.ts';
import type { Groups } from '../model/spec.ts';
import { applies, type Setup } from './setup.ts';
import type { Layer, Lesson, MemberSource, Structure, TaskSource } from './types.ts';
import { Unroller, type Maker, type Watcher } from './unroll.ts';

export interface Expanded extends Layer {
  tasks: Table<TaskSource>;
  members: Table<MemberSource>;
  /** Tasks that are declared but do not exist under these params. */
  absent: string[];
  /** Every group, even one that these params leave empty, with a task or a member as written that declares it. */
  groups: Record<keyof Groups, Map<string, object>>;
}

interface NameWatcher extends Watcher {
  /** A task, a member or a group gets this id from that key of that table. */
  named(id: string, table: object, key: string): void;
}

const LAYER_KEYS = [
  'delivery',
  'timeouts',
  'oncePerId',
  'files',
  'floor',
  'goal',
  'always',
  'truth',
] as const;

/** What holds no variable may be shared with the lesson, so nothing may change the result in place. */
export function expand(lesson: Lesson, { scenario, params }: Setup, watcher?: NameWatcher): Expanded {
  const source = scenario.model ?? lesson;
  const unroller = new Unroller(lesson, params, watcher);
  const { fill, turn, condition } = unroller;
  const model: Expanded = {
    tasks: {},
    members: {},
    absent: [],
    groups: { task: new Map(), member: new Map() },
  };

  const makeMember: Maker<MemberSource> = ({ turns, ...rest }, variables) => ({
    ...fill(rest, variables),
    ...(turns && { turns: unroller.unroll(turns, variables, turn) }),
  });

  function overlay<T extends TaskSource | MemberSource>(
    kind: keyof Groups,
    into: Table<T>,
    from: Table<T | null> = {},
    make: Maker<T>,
  ): void {
    for (const [key, item] of Object.entries(from)) {
      for (const variables of unroller.bindings(item ?? {})) {
        const id = unroller.substitute(key, variables);
        watcher?.named(id, from, key);
        watcher?.growing(Object.keys(own<MemberSource>(into, id)?.knows ?? {}).length);
        const made = make(item ?? ({} as T), variables);
        into[id] = merged(own(into, id), made);
        if (made.group === undefined || model.groups[kind].has(made.group)) continue;
        watcher?.named(made.group, item!, 'group');
        model.groups[kind].set(made.group, item!);
      }
    }
  }

  const variants = source.variants ?? [];
  for (const { tasks = {}, members = {} } of [source, ...variants]) {
    for (const [kind, table] of [
      ['task', tasks],
      ['member', members],
    ] as const) {
      for (const item of Object.values<TaskSource | MemberSource | null>(table))
        if (item?.group && !item.group.includes('<')) model.groups[kind].set(item.group, item);
    }
  }

  const layers: Layer[] = [source, ...variants.filter(({ only }) => applies(only, params))];
  model.faults = layers.flatMap((layer) => unroller.unroll(layer.faults ?? [], undefined, fill));
  for (const written of layers) {
    overlay('task', model.tasks, written.tasks, fill);
    overlay('member', model.members, written.members, makeMember);
    const layer: Layer = {
      ...written,
      goal: written.goal && condition(written.goal),
      always: written.always && mapTable(written.always, (rule) => condition(rule)),
    };
    for (const key of LAYER_KEYS.filter((key) => layer[key] !== undefined)) {
      const adds = key === 'files' || key === 'truth' || key === 'always';
      const value = adds && model[key] ? { ...model[key], ...layer[key] } : layer[key];
      if (adds && value !== layer[key]) {
        watcher?.growing(Object.keys(value!).length);
        watcher?.copied(value as object, model[key]!);
      }
      Object.assign(model, { [key]: value });
    }
  }

  const excluded = (table: Table<Structure>) =>
    Object.keys(table).filter((id) => !applies(table[id]!.only, params));
  model.absent = excluded(model.tasks);
  for (const id of model.absent) delete model.tasks[id];
  for (const id of excluded(model.members)) delete model.members[id];
  return model;
}

/** A later layer replaces a task's or a member's keys one by one, and adds to what a member knows. */
function merged<T extends Structure & Pick<MemberSource, 'knows'>>(base: T | undefined, over: T): T {
  if (!base) return over;
  return { ...base, ...over, ...(base.knows && over.knows && { knows: { ...base.knows, ...over.knows } }) };
}
