// A search's result, as lines for people.
import type { SearchResult } from '../../explore/result.ts';
import { examplesIn, type Example } from '../../grade/verdict.ts';
import words from '../../locale/compiled/all/verdict.js';
import { plain } from '../../locale/sentence.ts';
import type { Explainer } from '../../narrate/explainer.ts';
import { tellCut } from '../../narrate/verdict.ts';
import { numbered } from '../output.ts';

export function describeSearch(result: SearchResult, explainer: Explainer): string[] {
  const examples = examplesIn(result).flatMap((example) => describeExample(example, explainer));
  return [...examples, ...conclude(result, explainer)];
}

export function describeExample({ ending, rule, check, schedule }: Example, explainer: Explainer): string[] {
  const { terminal } = words[explainer.language];
  const name = rule ? terminal.broken({ rule }) : check ? terminal.failedCheck({ check }) : ending;
  const heading = terminal[ending === 'endless' || ending === 'loop' ? ending : 'example'];
  return [
    heading({ name, count: schedule.length }),
    `  --schedule ${schedule.join() || "''"}`,
    ...numbered(explainer.why(schedule)),
    '',
  ];
}

function conclude(result: SearchResult, { language, labels }: Explainer): string[] {
  const { terminal } = words[language];
  const line = (...sentences: string[]) => sentences.join(labels.phrases.between.sentences);
  if (result.complete) return [line(terminal.searched(result), terminal.complete)];
  const advice = result.cut === 'states' && !result.grows?.length ? [terminal.raise] : [];
  return [
    line(terminal.searched(result), terminal.incomplete),
    line(plain(tellCut(result, labels, words[language])), ...advice),
  ];
}
