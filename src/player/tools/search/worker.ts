import { paced } from '../../../explore/paced.ts';
import type { SearchResult } from '../../../explore/result.ts';
import type { SearchOptions } from '../../../explore/search.ts';
import type { Model } from '../../../model/spec.ts';

export type WorkerReply = { soFar: SearchResult } | { result: SearchResult };

const reply = (message: WorkerReply) => postMessage(message);

onmessage = ({ data: { model, options } }: MessageEvent<{ model: Model; options: SearchOptions }>) => {
  for (const searching = paced(model, options); ;) {
    const { done, value } = searching.next();
    if (done) return reply({ result: value });
    if (value) reply({ soFar: value.soFar() });
  }
};
