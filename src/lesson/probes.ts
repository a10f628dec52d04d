// A probe names one thing about a run, such as `knows:frontend:field`. Captions, predictions,
// tables and expectations all ask through probes.

/** Each kind of probe, with the kinds of name that follow it. */
export const PROBES = {
  scenario: [],
  param: ['param'],
  knows: ['member', 'fact'],
  source: ['member', 'fact'],
  stale: ['member', 'fact'],
  truth: ['fact'],
  mailbox: ['member'],
  idle: ['member'],
  alive: ['member'],
  holder: ['lock'],
  file: ['file'],
  check: ['check'],
  passed: ['check'],
  task: ['task'],
  owner: ['task'],
  ready: ['task'],
  failures: ['task'],
  receipt: ['task', 'fact'],
  speaker: [],
  goal: [],
  broken: [],
  breaks: ['rule'],
  outcome: [],
  refusals: [],
  count: ['event'],
  countBy: ['member', 'event'],
  members: [],
  messages: [],
  checkers: [],
  time: [],
  criticalPath: [],
  context: [],
} as const;

export type ProbeKind = keyof typeof PROBES;

interface Probe {
  kind: ProbeKind;
  args: string[];
}

/** Undefined for text that is no probe. The last name may itself hold a colon. */
export function parseProbe(text: string): Probe | undefined {
  const [kind = '', ...names] = text.split(':');
  if (!Object.hasOwn(PROBES, kind)) return undefined;
  const { length } = PROBES[kind as ProbeKind];
  if (names.length < length || (length === 0 && names.length > 0)) return undefined;
  const args = length === 0 ? [] : [...names.slice(0, length - 1), names.slice(length - 1).join(':')];
  return { kind: kind as ProbeKind, args };
}

/** A slot in a sentence: `{probe}`. It holds no space or quote, so a sample of JSON is not one. */
export const SLOT = /\{([^\s{}"]+)\}/g;
