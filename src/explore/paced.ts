// A search for somebody who is watching it.
import type { Model } from '../model/spec.ts';
import type { Progress, SearchResult } from './result.ts';
import { search, type SearchOptions } from './search.ts';

const REPORT_MILLISECONDS = 100;

/** Pauses as often as `search` does, but gives its progress only a few times a second. A quick search gives none. */
export function* paced(model: Model, options: SearchOptions): Generator<Progress | undefined, SearchResult> {
  const searching = search(model, options);
  for (let reported = performance.now(); ;) {
    const { done, value } = searching.next();
    if (done) return value;
    const isDue = performance.now() - reported >= REPORT_MILLISECONDS;
    yield isDue ? value : undefined;
    if (isDue) reported = performance.now();
  }
}
