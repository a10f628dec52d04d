// How an attempt went, and why, in words.
import type { FixVerdict } from '../../grade/challenge.ts';
import { join, type Sentence } from '../../locale/sentence.ts';
import { Narrator } from '../../narrate/narrator.ts';
import { isInjected } from '../../run/interventions.ts';
import { play } from '../../run/run.ts';
import type { Session } from '../session.svelte.ts';
import type { ToolWords } from '../tools/bench.svelte.ts';
import type { Attempts } from './attempts.svelte.ts';
import { floodedIn } from './trial.ts';

type Words = ToolWords['challenges'];

export interface Finding {
  headline: string;
  tone?: 'good' | 'bad';
  text: Sentence;
}

/** Nothing until there is a verdict, or a wait for one. */
export function findingOf(session: Session, attempts: Attempts, words: Words): Finding | undefined {
  const { verdict, pointed, toPoint, inquiry, isUntouched } = attempts;
  const { narrator, labels, run } = session;
  const { headlines } = words;
  const finding = (headline: string, tone: Finding['tone'], ...told: (string | Sentence | undefined)[]) => ({
    headline,
    tone,
    text: join(
      told.filter((sentence) => sentence !== undefined),
      labels.phrases.between.sentences,
    ),
  });

  if (pointed) {
    const { move, kind } = pointed;
    if (kind === 'solved') return finding(headlines.found, 'good', narrator.move(move));
    return finding(headlines[kind]({ move }), 'bad', narrator.say(toPoint!.why, move), words.point[kind]);
  }
  if (verdict === 'foul') return finding(headlines.foul, 'bad', words.foul);
  if (verdict === 'missed') {
    const isCutShort = run.frames.at(-1)!.state.broken.length > 0;
    return finding(headlines.missed, 'bad', isCutShort ? narrator.ending() : undefined, words.missed);
  }
  const { answer, progress } = inquiry;
  // A quick search reports no states, and is over before it could be announced.
  if (progress?.states) return finding(headlines.testing, undefined);
  if (!answer) return verdict && finding(headlines.broken, 'good');
  const isClaim = isUntouched && attempts.toFix!.mayBeSound === true;
  switch (answer.kind) {
    case 'solved':
      return finding(isClaim ? headlines.sound : headlines.fixed, 'good', words.holds);
    case 'needless':
      return finding(headlines.needless, 'bad', words.needless);
    case 'undecided': {
      const member = floodedIn(answer);
      const reason = member ? words.flooded({ member: labels.member(member) }) : words.undecided(answer);
      return finding(headlines.undecided, undefined, reason);
    }
    case 'refuted': {
      const headline = isClaim ? headlines.unsound : headlines.missed;
      return finding(headline, 'bad', words.refuted[answer.ending], ...reasonsOf(session, answer, isClaim));
    }
  }
}

/**
 * The faults in the order that refutes a fix, and the rule that it breaks or who is left waiting. One who said that
 * nothing could go wrong is told of any other end too. The order is played again, since the learner may have left it.
 */
function reasonsOf(
  { input, content }: Session,
  { schedule, ending }: FixVerdict & { kind: 'refuted' },
  isClaim: boolean,
): Sentence[] {
  const run = play(content.lesson, { ...input, moves: schedule, exact: true });
  const narrator = new Narrator(run, content.text, content.phrases);
  const faults = run.frames.flatMap(({ entry }, move) => (isInjected(entry) ? [narrator.move(move)] : []));
  const isEndTold =
    run.frames.at(-1)!.state.broken.length > 0 || ending === 'stalled' || (isClaim && ending !== 'endless');
  return isEndTold ? [...faults, narrator.ending()] : faults;
}
