import { useSession } from '../context.ts';
import type { Bench } from './bench.svelte.ts';

/** For a tool's views, none of which is shown before the bench has loaded. */
export function useBench(): Bench {
  return useSession().lab.bench!;
}
