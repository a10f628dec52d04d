// Runs a search that Ctrl-C can end, and keeps a terminal informed meanwhile.
import { setImmediate } from 'node:timers/promises';
import type { Progress, SearchResult } from '../../explore/result.ts';
import { examplesIn, isFailure, keyOf } from '../../grade/verdict.ts';
import words from '../../locale/compiled/all/verdict.js';
import type { Explainer } from '../../narrate/explainer.ts';
import { printAside, showStatus } from '../output.ts';
import { describeExamples } from './report.ts';

/** After Ctrl-C, gives what the search has met so far. */
export async function watch(
  searching: Generator<Progress | undefined, SearchResult>,
  explainer: Explainer,
): Promise<SearchResult> {
  const inform = process.stderr.isTTY ? informer(explainer) : undefined;
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.on('SIGINT', interrupt);
  try {
    for (;;) {
      const { done, value } = searching.next();
      if (done) return value;
      if (!value) continue;
      inform?.(value.soFar());
      // A signal is heard only while the program waits.
      await setImmediate();
      if (interruption.signal.aborted) return value.soFar();
    }
  } finally {
    process.off('SIGINT', interrupt);
    if (inform) showStatus('');
  }
}

/** Shows the count of states, and above it each kind of failure once. */
function informer(explainer: Explainer): (result: SearchResult) => void {
  const { searching, terminal } = words[explainer.language];
  const shown = new Set<string>();
  return (result) => {
    const news = examplesIn(result).filter((example) => isFailure(example) && !shown.has(keyOf(example)));
    for (const example of news) shown.add(keyOf(example));
    if (news.length > 0) {
      showStatus('');
      printAside(...describeExamples(news, explainer), terminal.met, '');
    }
    showStatus(searching(result));
  };
}
