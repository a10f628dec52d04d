// Runs a search without freezing the page: in a worker where the host offers one, else in time slices.
import { paced } from '../../../explore/paced.ts';
import type { SearchResult } from '../../../explore/result.ts';
import type { SearchOptions } from '../../../explore/search.ts';
import type { Model } from '../../../model/spec.ts';
import type { Work } from '../../../run/work.ts';
import { inSlices } from '../../slices.ts';
import type { WorkerReply } from './worker.ts';
import { workerSource } from './worker-source.ts';

export interface Watch {
  /** Is given the result that the search would have, were it stopped now. */
  onProgress?: (soFar: SearchResult) => void;
  /** Aborting rejects the search with the signal's reason. */
  signal?: AbortSignal;
}

/** A phone's tab has little memory to spare. */
const LIMITS = { maxStates: 200_000, maxBytes: 250_000_000 };

export async function runSearch(
  model: Model,
  options: SearchOptions = {},
  watch: Watch = {},
): Promise<SearchResult> {
  const bounded = { ...LIMITS, ...options };
  const result = await inWorker(model, bounded, watch).catch(() => undefined);
  return result ?? inSlices(onThisThread(model, bounded, watch), watch.signal);
}

/** Gives nothing if there is no worker to be had. */
async function inWorker(
  model: Model,
  options: SearchOptions,
  { onProgress, signal }: Watch,
): Promise<SearchResult | undefined> {
  signal?.throwIfAborted();
  const worker = workerSource.create?.();
  if (!worker) return undefined;
  try {
    return await new Promise((resolve) => {
      signal?.addEventListener('abort', () => resolve(undefined));
      worker.onerror = () => resolve(undefined);
      worker.onmessage = ({ data }: MessageEvent<WorkerReply>) =>
        'result' in data ? resolve(data.result) : onProgress?.(data.soFar);
      worker.postMessage({ model, options });
    });
  } finally {
    worker.terminate();
  }
}

function* onThisThread(model: Model, options: SearchOptions, { onProgress }: Watch): Work<SearchResult> {
  const searching = paced(model, options);
  for (;;) {
    const { done, value } = searching.next();
    if (done) return value;
    if (value) onProgress?.(value.soFar());
    yield;
  }
}
