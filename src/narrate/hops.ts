// One move on the way of a value, in words: of all that the move did, only what bears on that value.
import type { Messages } from '../locale/compiled/why.js';
import type { Sentence } from '../locale/sentence.ts';
import { eventsOf, type Event } from '../model/events.ts';
import { own } from '../model/json.ts';
import { mishapsIn } from '../run/failure/cause.ts';
import { isStray, type Played } from '../run/frames.ts';
import type { Hop, Subject } from '../run/why.ts';
import { describeEvent } from './events.ts';
import { gistOf } from './gist.ts';
import type { Labels } from './labels.ts';

/** One sentence on what the move did, and one more for each fault that struck it and each rule that it broke. */
export function describeHop(
  { move, subject }: Hop,
  { model, frames }: Played,
  labels: Labels,
  words: Messages['hop'],
): Sentence[] {
  const frame = frames[move]!;
  const { state, events, step } = frame;
  if (subject?.kind === 'file' && move === 0) {
    const { value } = state.files[subject.name]!;
    return [words.startsAs.parts({ file: labels.pairs({ [subject.name]: value }, labels.file) })];
  }
  const held = subject?.kind === 'fact' && own(state.members[subject.member]!.context, subject.name);
  if (held && held.source.kind !== 'note' && held.source.kind !== 'choice') {
    const slots = {
      member: labels.member(subject.member),
      fact: labels.pairs({ [subject.name]: held.value }),
    };
    return [
      move === 0
        ? words.startsKnowing.parts(slots)
        : words.learns.parts({ ...slots, source: labels.source(held.source) }),
    ];
  }
  // These would outweigh the step that they follow on, so they are told after it.
  const sequels: Event[] = [
    ...mishapsIn(frame).filter((event) => !isStray(model, event)),
    ...eventsOf(events, 'broke'),
  ];
  const gist = gistOf(
    events.filter((event) => !sequels.includes(event)).map((event) => narrowed(event, subject)),
  );
  return [...(gist ? [gist] : []), ...sequels].flatMap((event) =>
    describeEvent(event, { labels, model, state, step }).slice(0, 1),
  );
}

/** Of several files that one move changed, only one is on the way. */
function narrowed(event: Event, subject: Subject | undefined): Event {
  if (subject?.kind !== 'file') return event;
  const { name } = subject;
  if (event.type === 'wrote') return { ...event, files: { [name]: event.files[name]! } };
  return event.type === 'added' ? { ...event, amounts: { [name]: event.amounts[name]! } } : event;
}
