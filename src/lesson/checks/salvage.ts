// Sets a lesson's broken parts aside, so that the rest can still be checked. Positions in lists are kept.
import { isTable, own, type Table } from '../../model/json.ts';
import type { Path, ProblemAtPath } from '../problem.ts';
import { nearMiss } from '../suggest.ts';
import type { Lesson } from '../types.ts';
import type { Report } from './report.ts';

/** The kinds of name that are declared under each key. */
const DECLARES: Table<string[]> = {
  params: ['param', 'option'],
  scenarios: ['scenario', 'member', 'task'],
  model: ['member', 'task'],
  variants: ['member', 'task'],
  members: ['member'],
  tasks: ['task'],
};
/** Almost any part may declare one of these. */
const ALWAYS_DOUBTED = [
  'variable',
  'moment',
  'momentOrMember',
  'check',
  'sendStep',
  'group',
  'rule',
  'memberOrGroup',
];

/** What takes the place of the part at `depth` of a path. Undefined removes its key. */
interface Patch {
  depth: number;
  stand?: unknown;
  doubts?: string[];
}

/** Returns a copy that fits the schema where later checks look, and tells the report what it can no longer know. */
export function salvage(report: Report, data: object, problems: ProblemAtPath[]): Lesson {
  // Through JSON, so that a patch does not reach other places by way of an alias.
  const lesson = JSON.parse(JSON.stringify(data)) as Lesson;
  const doubt = (kinds: string[] = []) => kinds.forEach((kind) => report.doubted.add(kind));
  doubt(ALWAYS_DOUBTED);

  for (const { path, problem } of problems) {
    const key = String(path.at(-1));
    const stray = problem.code === 'shape.unknownKey';
    const { depth, stand, doubts } = stray ? strayPatch(path, key) : patchFor(path);
    doubt(doubts);
    // Without its `each`, a task or a member declares other names.
    if (path.slice(0, depth).some((part) => String(part).includes('<')) && (stray || path.includes('each')))
      doubt(DECLARES.model);

    const holder = path
      .slice(0, depth - 1)
      .reduce<unknown>((node, part) => (node as Table<unknown> | null)?.[part], lesson);
    if (!isTable(holder) && !Array.isArray(holder)) continue;
    if (stand === undefined) Reflect.deleteProperty(holder, path[depth - 1]!);
    else Reflect.set(holder, path[depth - 1]!, stand);
  }
  return lesson;
}

function strayPatch(path: Path, key: string): Patch {
  return { depth: path.length, doubts: own(DECLARES, nearMiss(key, Object.keys(DECLARES)) ?? '') };
}

/** `from` is where the path enters a lesson, a scenario's model or a variant. */
function patchFor(path: Path, from = 0): Patch {
  const [key, item, part] = path.slice(from);
  const rest = path.length - from;
  if (key === 'scenarios' && rest > 1) {
    if (part === 'model' && rest > 3) return patchFor(path, from + 3);
    const doubts = rest === 2 || part === 'model' ? DECLARES.model : [];
    return rest === 2 ? { depth: 2, stand: null, doubts } : { depth: 3, doubts };
  }
  if (key === 'variants' && rest > 1) {
    if (rest > 2 && part !== 'only') return patchFor(path, from + 2);
    return { depth: from + 2, stand: { only: {} }, doubts: DECLARES.variants };
  }
  if (key === 'members' && part === 'turns' && rest > 3) return turnPatch(path, from + 4);
  if ((key === 'members' || key === 'tasks') && item !== undefined)
    return rest === 2 ? { depth: from + 2, stand: null } : { depth: from + 3 };
  if (key === 'params' && rest > 1) return { depth: 2, doubts: DECLARES.params };
  return { depth: from + 1, stand: key === 'members' ? {} : undefined, doubts: own(DECLARES, String(key)) };
}

/** `depth` is that of the turn. */
function turnPatch(path: Path, depth: number): Patch {
  if (path.length === depth) return { depth, stand: { do: [] } };
  if (path[depth] !== 'do') return { depth: depth + 1 };
  return path.length === depth + 1
    ? { depth: depth + 1, stand: [] }
    : { depth: depth + 2, stand: { work: '' } };
}
