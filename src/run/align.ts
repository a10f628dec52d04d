// Two runs side by side, with the moves that they share in the same columns.
import { diffArrays } from 'diff';
import { canonical, type Json } from '../model/json.ts';
import { stateKey } from '../model/key.ts';
import type { Frame } from './frames.ts';
import type { Run } from './run.ts';
import { kindOf, twinsOf } from './twins.ts';

interface Alignment {
  /** For each run, the column of each of its moves. The start is column 0. */
  columns: [number[], number[]];
  width: number;
  difference?: Difference;
}

/** The first thing that a member does differently: its column, and the move in each run that has it. */
interface Difference {
  column: number;
  moves: [number | undefined, number | undefined];
}

/** What a move did, without the numbering that an extra move or message earlier on would shift. */
const NUMBERING = ['id', 'at', 'made', 'turn'];
const effectOf = ({ events }: Frame) =>
  canonical(
    JSON.parse(
      JSON.stringify(
        events.filter(({ type }) => type !== 'turn-ended' && type !== 'unblocked'),
        (key, value: unknown) => (NUMBERING.includes(key) && typeof value === 'number' ? undefined : value),
      ),
    ) as Json,
  );

export function align(first: Run, second: Run): Alignment {
  const columns: Alignment['columns'] = [[0], [0]];
  let width = 0;
  for (const { added, removed, count } of diffArrays(
    first.frames.slice(1).map(kindOf),
    second.frames.slice(1).map(kindOf),
  )) {
    for (let index = 0; index < count; index++) {
      width++;
      if (!added) columns[0].push(width);
      if (!removed) columns[1].push(width);
    }
  }

  return { columns, width, difference: differenceOf(first, second, columns) };
}

/** The same moves in another order are no difference, unless nothing else explains a different end. */
function differenceOf(first: Run, second: Run, columns: Alignment['columns']): Difference | undefined {
  if (looksOf(first, 0) !== looksOf(second, 0)) return { column: 0, moves: [0, 0] };
  const twins = twinsOf(first, second);
  const matched = new Set(twins);
  const pairs = [
    ...twins.map((twin, move): Difference['moves'] => [move, twin]),
    ...second.frames.flatMap((_, move): Difference['moves'][] =>
      matched.has(move) ? [] : [[undefined, move]],
    ),
  ]
    .map((moves) => ({
      moves,
      column: Math.min(...moves.map((move, side) => columns[side]![move ?? -1] ?? Infinity)),
    }))
    .sort((a, b) => a.column - b.column);

  const unlike = pairs.find(
    ({ moves: [a, b] }) =>
      a === undefined || b === undefined || effectOf(first.frames[a]!) !== effectOf(second.frames[b]!),
  );
  if (unlike || looksOf(first, -1) === looksOf(second, -1)) return unlike;
  return pairs.find(({ moves: [a, b] }) => a !== b);
}

/** How many turns a member has in store is the script's business, not a difference that a learner can see. */
function looksOf({ model, frames }: Run, move: number): string {
  const { state } = frames.at(move)!;
  const members = Object.fromEntries(
    Object.entries(state.members).map(([id, member]) => [id, { ...member, spent: [] }]),
  );
  return stateKey(model, { ...state, members });
}
