// What to take away from a run that has ended.
import type { Sentence } from '../../locale/sentence.ts';
import { resultOf } from '../../run/result.ts';
import { lastMove } from '../../run/run.ts';
import type { Session } from '../session.svelte.ts';
import { findingsOf } from './findings.ts';

export interface Recap {
  headline: string;
  moral: Sentence;
  advice?: Sentence;
  /** What is true, believed and recorded, each under the scene's own heading. */
  findings: { title: string; line: Sentence }[];
}

export function recapOf({ run, narrator, labels, ui }: Session): Recap {
  const end = lastMove(run);
  // A lesson's own words were written for its story, not for a run that the learner has changed.
  const [closing, advice] = (['closing', 'advice'] as const).map((key) =>
    run.asTold ? (run.scenario[key] ?? run.lesson[key]) : undefined,
  );
  const { truth, beliefs, record } = findingsOf(run, labels, ui.ending);
  const lines = [
    [ui.scene.true, truth],
    [ui.scene.believes, beliefs],
    [ui.scene.recorded, record],
  ] as const;
  return {
    headline: narrator.title(closing, end) ?? ui.ending.headlines[resultOf(run)],
    moral: narrator.say(closing, end) ?? narrator.ending(),
    advice: narrator.say(advice, end),
    findings: lines.flatMap(([title, line]) => (line ? { title, line } : [])),
  };
}
