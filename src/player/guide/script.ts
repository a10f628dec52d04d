// What the guide says at the session's place, with the things that it names marked.
import type { Sentence } from '../../locale/sentence.ts';
import { stepsOf } from '../../model/mentions.ts';
import type { Labels } from '../../narrate/labels.ts';
import { nameFinder } from '../../narrate/names.ts';
import { resultOf } from '../../run/result.ts';
import type { Run } from '../../run/run.ts';
import type { Thing } from '../../run/things.ts';
import { filesOf, locksOf } from '../scene/inventory.ts';
import type { Session } from '../session.svelte.ts';

export interface Script {
  headline: string;
  body: Sentence;
}

export function scriptOf(session: Session): Script {
  const { run, prompt, choice, narrator, labels, cursor, since, beat, atEnd, ui } = session;
  if (prompt?.kind === 'decision') {
    const body = ui.guide.decideAs.parts({
      member: labels.member(prompt.member),
      question: labels.param(prompt.param),
    });
    return { headline: ui.guide.yourCall, body };
  }
  const say = prompt?.ask.say ?? choice?.say;
  if (say === undefined) {
    // A deadlock is nobody's move, so no move's gist would tell of it.
    const isDeadlock = atEnd && !beat && resultOf(run) === 'deadlock';
    const headline = isDeadlock ? ui.ending.headlines.deadlock : narrator.headline(cursor, since);
    return { headline, body: narrator.caption(cursor) };
  }
  return {
    headline: narrator.title(say, cursor) ?? (prompt ? ui.guide.predict : ui.guide.yourCall),
    body: narrator.say(say, cursor) ?? [],
  };
}

export function namesIn(run: Run, labels: Labels): (sentence: Sentence) => Sentence {
  const { model } = run;
  const checks = stepsOf(model).flatMap((step) => (step.kind === 'check' ? step.args.name : []));
  const entries = (
    kind: 'member' | 'task' | 'file' | 'check' | 'lock' | 'rule',
    ids: string[],
    label: (id: string) => string,
  ) => ids.map((id): [string, Thing] => [label(id), `${kind}:${id}`]);
  return nameFinder([
    ...entries('member', Object.keys(model.members), labels.member),
    ...entries('task', Object.keys(model.tasks), labels.taskTitle),
    ...entries('file', filesOf(run), labels.file),
    ...entries('check', checks, labels.check),
    ...entries('lock', locksOf(run), labels.lock),
    ...entries('rule', Object.keys(model.always), labels.ruleTitle),
  ]);
}

export function thingsNamedIn(sentence: Sentence): Thing[] {
  return sentence.flatMap((part) =>
    typeof part === 'string' ? [] : ((part.about as Thing | undefined) ?? []),
  );
}
