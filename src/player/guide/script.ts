// What the guide says at the session's place, with the things that it names marked.
import type { Sentence } from '../../locale/sentence.ts';
import { stepsOf } from '../../model/mentions.ts';
import type { Labels } from '../../narrate/labels.ts';
import { nameFinder } from '../../narrate/names.ts';
import type { Run } from '../../run/run.ts';
import type { Thing } from '../../run/things.ts';
import { filesOf } from '../scene/inventory.ts';
import type { Session } from '../session.svelte.ts';

export interface Script {
  headline: string;
  body: Sentence;
}

export function scriptOf({ prompt, choice, narrator, labels, cursor, since, ui }: Session): Script {
  if (prompt?.kind === 'decision') {
    const body = ui.guide.decideAs.parts({
      member: labels.member(prompt.member),
      question: labels.param(prompt.param),
    });
    return { headline: ui.guide.yourCall, body };
  }
  const say = prompt?.ask.say ?? choice?.say;
  if (say === undefined)
    return { headline: narrator.headline(cursor, since), body: narrator.caption(cursor) };
  return {
    headline: narrator.title(say, cursor) ?? (prompt ? ui.guide.predict : ui.guide.yourCall),
    body: narrator.say(say, cursor) ?? [],
  };
}

export function namesIn(run: Run, labels: Labels): (sentence: Sentence) => Sentence {
  const { model } = run;
  const checks = stepsOf(model).flatMap((step) => (step.kind === 'check' ? step.args.name : []));
  const entries = (
    kind: 'member' | 'task' | 'file' | 'check',
    ids: string[],
    label: (id: string) => string,
  ) => ids.map((id): [string, Thing] => [label(id), `${kind}:${id}`]);
  return nameFinder([
    ...entries('member', Object.keys(model.members), labels.member),
    ...entries('task', Object.keys(model.tasks), labels.taskTitle),
    ...entries('file', filesOf(run), labels.file),
    ...entries('check', checks, labels.check),
  ]);
}

export function thingsNamedIn(sentence: Sentence): Thing[] {
  return sentence.flatMap((part) =>
    typeof part === 'string' ? [] : ((part.about as Thing | undefined) ?? []),
  );
}
