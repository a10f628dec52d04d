// A learner's actions. Each is an ordinary step, played for a member outside its script.
import { InputError, requireName } from './input-error.ts';
import { own } from './json.ts';
import type { Move } from './move.ts';
import type { Word } from './rules/define.ts';
import { STEPS } from './rules/index.ts';
import type { Step } from './spec.ts';

function knownFact(name: string, { view, member }: Move): string {
  if (!own(view.context, name)) throw new InputError({ code: 'move.unknownFact', member, fact: name });
  return name;
}

function newName(name: string): string {
  if (name in Object.prototype) throw new InputError({ code: 'reserved', name });
  return name;
}

/** How each kind of word is shown in a usage, and a check that returns it or throws. */
const WORDS: Record<Word, { usage: string; check: (word: string, move: Move) => string }> = {
  task: { usage: 'TASK', check: (name, { model }) => requireName('task', name, Object.keys(model.tasks)) },
  member: {
    usage: 'MEMBER',
    check: (name, { model }) => requireName('member', name, Object.keys(model.members)),
  },
  file: { usage: 'FILE', check: (name) => name },
  lock: { usage: 'NAME', check: (name) => name },
  'new-file': { usage: 'FILE', check: newName },
  'known-fact': { usage: 'FACT', check: knownFact },
  'new-fact': { usage: 'FACT', check: newName },
  result: { usage: 'pass|fail', check: (result) => requireName('option', result, ['pass', 'fail']) },
};

const ACTIONS = new Map(
  Object.values(STEPS).flatMap(({ kind, action }) => (action ? [[kind as string, action] as const] : [])),
);

export const ACTION_NAMES = [...ACTIONS.keys()];

export function actionStep(move: Move, kind: string, given: string[]): Step {
  const { words, args } = ACTIONS.get(kind)!;
  requireArguments(kind, given, words.map((word) => WORDS[word].usage).join(':'));
  return { kind, args: args(...words.map((word, index) => WORDS[word].check(given[index]!, move))) } as Step;
}

export function requireArguments(action: string, args: string[], usage = ''): void {
  const wanted = usage ? usage.split(':') : [];
  if (args.length !== wanted.length || args.includes('')) {
    throw new InputError({ code: 'move.form', form: ['MEMBER', action, ...wanted].join(':') });
  }
}
