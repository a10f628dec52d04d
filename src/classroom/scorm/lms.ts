// The SCORM 1.2 run-time API, which an LMS puts on a window around the course or on the one that opened it.
import { textOf, type Json } from '../../model/json.ts';

interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

function apiOn(frame: Window): Api | undefined {
  try {
    const { API } = frame as { API?: Partial<Api> };
    return API?.LMSInitialize && (API as Api);
  } catch {
    // A window of another origin, though one beyond it may be ours.
    return undefined;
  }
}

function findApi(): Api | undefined {
  // The walk visits what it adds. `parent` and `opener` can be read across origins.
  const frames = new Set<Window>([window]);
  for (const frame of frames) {
    const api = apiOn(frame);
    if (api) return api;
    for (const next of [frame.parent, frame.opener] as (Window | null)[]) if (next) frames.add(next);
  }
  return undefined;
}

/** One visit. With no LMS, or after the end, it reads nothing and writes nothing. Nothing here throws. */
export class Lms {
  #api = findApi();

  constructor() {
    if (this.#call((api) => api.LMSInitialize('')) !== 'true') this.#api = undefined;
  }

  get(element: string): string {
    return this.#call((api) => api.LMSGetValue(`cmi.${element}`));
  }

  /** Returns whether the LMS took all of it. One refusal does not hold back the rest. */
  commit(values: Record<string, string>): boolean {
    return [
      ...Object.entries(values).map(([element, value]) =>
        this.#call((api) => api.LMSSetValue(`cmi.${element}`, value)),
      ),
      this.#call((api) => api.LMSCommit('')),
    ].every((answer) => answer === 'true');
  }

  finish(): void {
    this.#call((api) => api.LMSFinish(''));
    this.#api = undefined;
  }

  /** The standard asks for text, but some systems answer with a boolean or a number. */
  #call(action: (api: Api) => unknown): string {
    try {
      const answer = this.#api && action(this.#api);
      return textOf((answer ?? '') as Json);
    } catch {
      return '';
    }
  }
}
