import { own } from '../../model/json.ts';
import type { ToolWords } from '../tools/bench.svelte.ts';

/** A challenge that the lesson has no words for goes by its id. */
export function briefOf({ briefs }: ToolWords, id: string): ToolWords['briefs'][string] {
  return own(briefs, id) ?? { title: id, task: '' };
}
