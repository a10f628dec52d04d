// One hop of a trail in words: of all that its move did, only what bears on the trail.
import { join, type Sentence } from '../../../locale/sentence.ts';
import { eventsOf, type Event } from '../../../model/events.ts';
import { describeEvent } from '../../../narrate/events.ts';
import { gistOf } from '../../../narrate/gist.ts';
import type { Hop, Subject } from '../../../run/why.ts';
import type { Session } from '../../session.svelte.ts';
import type { ToolWords } from '../bench.svelte.ts';

export function describeHop(
  { move, subject }: Hop,
  { run, labels, narrator }: Session,
  words: ToolWords['why'],
): Sentence {
  const { state, events } = run.frames[move]!;
  if (subject?.kind === 'file' && move === 0) {
    const { value } = state.files[subject.name]!;
    return words.startsAs.parts({ file: labels.pairs({ [subject.name]: value }, labels.file) });
  }
  const held = subject?.kind === 'fact' && state.members[subject.member]!.context[subject.name];
  if (held && held.source.kind !== 'note' && held.source.kind !== 'choice') {
    const slots = {
      member: labels.member(subject.member),
      fact: labels.pairs({ [subject.name]: held.value }),
    };
    return move === 0
      ? words.startsKnowing.parts(slots)
      : words.learns.parts({ ...slots, source: labels.source(held.source) });
  }
  // A stop or a broken rule would outweigh the step that it follows on, so it is told after that step.
  const sequels: Event[] = eventsOf(events, 'stopped', 'broke');
  const gist = gistOf(
    events.filter((event) => !sequels.includes(event)).map((event) => narrowed(event, subject)),
  );
  const told = [...(gist ? [gist] : []), ...sequels].flatMap((event) =>
    describeEvent(event, { labels, model: run.model, state }).slice(0, 1),
  );
  return told.length > 0 ? join(told, labels.phrases.between.sentences) : narrator.move(move);
}

/** Of several files that one move changed, only one is on the trail. */
function narrowed(event: Event, subject: Subject | undefined): Event {
  if (subject?.kind !== 'file') return event;
  const { name } = subject;
  if (event.type === 'wrote') return { ...event, files: { [name]: event.files[name]! } };
  return event.type === 'added' ? { ...event, amounts: { [name]: event.amounts[name]! } } : event;
}
