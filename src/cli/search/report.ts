// A search's result, as lines for people.
import type { SearchResult } from '../../explore/result.ts';
import { examplesIn, type Example } from '../../grade/verdict.ts';
import words from '../../locale/compiled/all/verdict.js';
import { plain } from '../../locale/sentence.ts';
import { equal } from '../../model/json.ts';
import type { Explainer } from '../../narrate/explainer.ts';
import { tellCut } from '../../narrate/verdict.ts';
import { numbered } from '../output.ts';

export function describeSearch(result: SearchResult, explainer: Explainer): string[] {
  return [...describeExamples(examplesIn(result), explainer), ...conclude(result, explainer)];
}

export function describeExamples(examples: Example[], explainer: Explainer): string[] {
  // A run that breaks a rule also fails, and is told once, under the rule.
  const isToldLater = ({ rule, schedule }: Example) =>
    rule === undefined &&
    examples.some((other) => other.rule !== undefined && equal(other.schedule, schedule));
  return examples.flatMap((example) => describeExample(example, explainer, !isToldLater(example)));
}

function describeExample(
  { ending, rule, check, schedule }: Example,
  explainer: Explainer,
  tells: boolean,
): string[] {
  const { terminal } = words[explainer.language];
  const name = rule ? terminal.broken({ rule }) : check ? terminal.failedCheck({ check }) : ending;
  const heading = terminal[ending === 'endless' || ending === 'loop' ? ending : 'example'];
  return [
    heading({ name, count: schedule.length }),
    `  --schedule ${schedule.join() || "''"}`,
    ...numbered(tells ? explainer.why(schedule, { rule, check }) : []),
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
