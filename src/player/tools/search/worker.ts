import type { SearchResult } from '../../../explore/result.ts';
import { search, type SearchOptions } from '../../../explore/search.ts';
import type { Model } from '../../../model/spec.ts';

export type WorkerReply = { states: number } | { result: SearchResult };

const REPORT_MILLISECONDS = 80;
const reply = (message: WorkerReply) => postMessage(message);

onmessage = ({ data: { model, options } }: MessageEvent<{ model: Model; options: SearchOptions }>) => {
  const searching = search(model, options);
  for (let reported = 0; ;) {
    const progress = searching.next();
    if (progress.done) return reply({ result: progress.value });
    if (performance.now() - reported < REPORT_MILLISECONDS) continue;
    reported = performance.now();
    reply({ states: progress.value.states });
  }
};
