// Each event as a sentence.
import { blockers } from '../model/board.ts';
import type { Event, EventType } from '../model/events.ts';
import { own, type Table } from '../model/json.ts';
import type { Model } from '../model/spec.ts';
import type { Fact, State } from '../model/state.ts';
import type { Labels } from './labels.ts';
import type { Phrases } from './phrases/en.ts';
import { fill, type Filling, type Sentence } from '../locale/sentence.ts';

/** A phrase and its slots. `{member}`, `{task}` and `{to}` are filled for every event that has them. */
type Line = [phrase: keyof Phrases['event'], slots?: Table<Filling>];

interface Scene {
  labels: Labels;
  model: Model;
  /** The state after the move. */
  state: State;
}

const any = (table: object) => Object.keys(table).length > 0;
const when = (condition: boolean, line: Line): Line[] => (condition ? [line] : []);

const LINES: { [T in EventType]?: (event: Event<T>, labels: Labels, scene: Scene) => Line[] } = {
  boundary: ({ turn, mail }) => [
    [turn === null ? 'stays-idle' : mail > 0 ? 'turn-starts' : 'turn-starts-empty'],
  ],
  delivered: ({ message, replaced }, { member, pairs }) => [
    ['delivered', { from: member(message.from), facts: pairs(message.facts) }],
    ...when(any(replaced), ['replaces', { facts: pairs(replaced) }]),
  ],
  'turn-ended': () => [],
  refused: (event, _, scene) => [['refused', { reason: describeRefusal(event, scene) }]],
  created: ({ tasks }, { list, task }) => [['created', { tasks: list(tasks.map(task)) }]],
  claimed: ({ brief, resumed }, { pairs }) => [
    [resumed ? 'resumed' : 'claimed'],
    ...when(any(brief), ['briefed', { facts: pairs(brief) }]),
  ],
  sent: ({ message }, { pairs }) => [[message.gate ? 'carried' : 'sent', { facts: pairs(message.facts) }]],
  read: ({ facts, files }, { list, file, pairs }) => [
    ['read', { files: list(Object.values(files).map(file)), facts: pairs(facts) }],
  ],
  wrote: ({ files }, { pairs, file }) => [['wrote', { files: pairs(files, file) }]],
  forgot: ({ facts }, { list, fact }) => [['forgot', { facts: list(facts.map(fact)) }]],
  checked: ({ name, value, expected, passed }, labels) => [
    [
      passed ? 'check-passed' : 'check-failed',
      { check: labels.check(name), value: labels.value(value), expected: labels.value(expected) },
    ],
  ],
  worked: ({ activity }, { value }) => [['worked', { activity: value(activity) }]],
  chose: ({ param, option }, labels) => [['chose', { option: labels.option(param, option) }]],
  noted: ({ facts }, { pairs }) => [['noted', { facts: pairs(facts) }]],
  remembered: ({ facts }, { pairs }) => [['remembered', { facts: pairs(facts) }]],
  spoke: ({ facts }, { pairs }) => [[any(facts) ? 'spoke' : 'passed-floor', { facts: pairs(facts) }]],
  proposed: ({ status }, labels) => [['proposed', { status: labels.status(status) }]],
  reported: ({ facts }, { pairs }) => [
    ['reported'],
    ...when(any(facts), ['receipt', { facts: pairs(facts) }]),
  ],
  inspected: ({ facts }, { pairs }) => [['inspected', { facts: pairs(facts) }]],
  judged: (event, labels) => [
    [event.passed ? 'judged-pass' : 'judged-fail', { evidence: describeEvidence(event.evidence, labels) }],
    ...when(event.status === 'returned', ['returned']),
  ],
  ruled: ({ ruling }) => [[`ruled-${ruling}`]],
  misaddressed: ({ instead }, { member }) => [['misaddressed', { instead: member(instead) }]],
};

function linesOf<T extends EventType>(event: Event<T>, scene: Scene): Line[] {
  // An event with nothing more to tell than its member, task and addressee has a phrase of its own name.
  return LINES[event.type]?.(event, scene.labels, scene) ?? [[event.type as Line[0]]];
}

export function describeEvent(event: Event, scene: Scene): Sentence[] {
  const { labels } = scene;
  const common = {
    member: labels.member(event.member),
    ...('task' in event && { task: labels.task(event.task) }),
    ...('to' in event && { to: labels.member(event.to) }),
  };
  return linesOf(event, scene).map(([phrase, slots]) =>
    fill(labels.phrases.event[phrase], { ...common, ...slots }),
  );
}

export function describeEvidence(evidence: Table<Fact>, labels: Labels): Sentence {
  return labels.list(
    Object.entries(evidence).map(([fact, { value, source }]) => [
      ...labels.pairs({ [fact]: value }),
      ...fill(labels.phrases.word.aside, { text: labels.source(source) }),
    ]),
  );
}

export function describeRefusal(
  { code, subject = '' }: Event<'refused'>,
  { labels, model, state }: Scene,
): Sentence {
  const entry = own(state.board.tasks, subject);
  const waiting = entry ? blockers({ tasks: model.tasks, board: state.board }, subject) : [];
  return fill(labels.phrases.refusal[code], {
    task: labels.task(subject),
    other: labels.member(subject),
    file: labels.file(subject),
    tool: labels.value(subject),
    owner: labels.member(entry?.owner ?? ''),
    status: entry ? labels.status(entry.status) : '',
    blockers: labels.list(waiting.map(labels.task)),
  });
}
