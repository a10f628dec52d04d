// What each shape says. A shape has several wordings, the fullest first, and takes the first that fits.

import { plain } from '../../../locale/sentence.ts';
import type { Json } from '../../../model/json.ts';
import type { Bar } from './bars.ts';
import type { Cast } from './cast.ts';
import type { Letter, Mark, Shape } from './shapes.ts';

/** A longer value is a document, and is told by the name of its fact. */
const LONGEST_VALUE = 40;
/** A longer list is left to the tooltip. */
const MOST_NAMES = 2;

function valueWords(value: Json, { labels, words }: Cast): string | undefined {
  const part = labels.value(value);
  if (plain(part).length > LONGEST_VALUE) return undefined;
  if (typeof part === 'string') return typeof value === 'string' ? words.quoted({ text: part }) : part;
  return typeof value === 'object' ? undefined : words.quoted({ text: part.text });
}

const factsNamed = (names: string[], { labels, hidden }: Cast) =>
  names.filter((name) => !hidden.facts?.includes(name)).map(labels.fact);
const filesNamed = (names: string[], { labels, hidden }: Cast) =>
  names.filter((name) => !hidden.files?.includes(name)).map(labels.file);

function barWords({ task, work, attempt, orphaned }: Bar, { labels, words }: Cast): string[] {
  if (task === undefined) return work === undefined ? [] : [plain(labels.value(work))];
  const title = labels.taskTitle(task);
  if (orphaned) return [words.orphanedTask({ title }), words.orphaned];
  if (attempt === 1) return [title];
  return [words.retry({ title, count: attempt }), words.attempt({ count: attempt })];
}

function letterWords({ facts }: Letter, cast: Cast): string[] {
  const names = Object.keys(facts).filter((name) => !cast.hidden.facts?.includes(name));
  if (names.length === 0) return [];
  const value =
    names.length === 1 && typeof facts[names[0]!] === 'string' && valueWords(facts[names[0]!]!, cast);
  return [...(value ? [value] : []), plain(cast.labels.list(names.map(cast.labels.fact)))];
}

function markWords({ event, member }: Mark, cast: Cast): string[] {
  const { labels, words, hasOneTask } = cast;
  const { act, actOn } = words;
  const on = (type: keyof typeof actOn, ...names: string[]) =>
    names.length === 0 || names.length > MOST_NAMES
      ? [act[type]]
      : [actOn[type]({ what: labels.list(names) }), act[type]];
  switch (event.type) {
    case 'created':
      return [words.creates({ count: event.tasks.length })];
    case 'read': {
      // A read into a hidden fact is bookkeeping, and a label would make it seem to matter.
      const isShown = factsNamed(Object.keys(event.files), cast).length > 0;
      return isShown ? on('read', ...filesNamed(Object.values(event.files), cast)) : [];
    }
    case 'wrote':
      return on('wrote', ...filesNamed(Object.keys(event.files), cast));
    case 'swapped':
      return on('swapped', ...filesNamed([event.file], cast));
    case 'added':
      return on('added', ...filesNamed(Object.keys(event.files), cast));
    case 'locked':
    case 'unlocked':
      // A lock's own lane says which it is.
      return cast.locks.length > 0 ? [act[event.type]] : on(event.type, labels.lock(event.lock));
    case 'released':
      return on('released', labels.taskTitle(event.task));
    case 'broadcast':
      return on('broadcast', labels.group(event.group));
    case 'spawned':
      return member === event.newcomer ? [act.arrived] : on('spawned', labels.member(event.newcomer));
    case 'dropped':
      return on('dropped', event.to);
    case 'noted':
    case 'remembered':
      return on(event.type, ...factsNamed(Object.keys(event.facts), cast));
    case 'forgot':
      return on('forgot', ...factsNamed(event.facts, cast));
    case 'worked':
      return [plain(labels.value(event.activity)), act.worked];
    case 'chose':
      return on('chose', plain(labels.option(event.param, event.option)));
    case 'checked':
      return [act[event.passed ? 'check-passed' : 'check-failed']];
    case 'judged':
      return on(event.passed ? 'passed' : 'failed', ...(hasOneTask ? [] : [labels.taskTitle(event.task)]));
    case 'escalated':
      return on('escalated', labels.member(event.to));
    case 'ruled':
      return [act[event.ruling]];
    case 'spoke':
      return [act[Object.keys(event.facts).length > 0 ? 'spoke' : 'passed-floor']];
    case 'refused':
      return [words.refused({ step: event.step }), act.refused];
    case 'proposed':
    case 'approved':
    case 'rejected':
    case 'preapproved':
    case 'inspected':
    case 'adjourned':
    case 'restarted':
    case 'duplicated':
    case 'wiped':
    case 'stopped':
    case 'exited':
    case 'timed-out':
    case 'broke':
      return [act[event.type]];
  }
}

export function wordsOf(shape: Shape, cast: Cast): string[] {
  const { words, labels } = cast;
  const run = shape.ghostOf;
  switch (shape.kind) {
    case 'bar':
      return barWords(shape, cast);
    case 'letter':
      return run === undefined ? letterWords(shape, cast) : [words.ghostLetter({ run }), words.noLetter];
    case 'mark':
      return markWords(shape, cast).map((act) => (run === undefined ? act : words.ghostAct({ run, act })));
    case 'hold': {
      const member = labels.member(shape.member);
      const { letter } = cast.identity(shape.member);
      return shape.orphaned
        ? [words.orphanedLock({ member }), member, letter]
        : [words.held({ member }), member, letter];
    }
    case 'wait':
      if (shape.lock === null) return [words.waits];
      return [
        ...(shape.inVain ? [words.waitsInVain({ lock: labels.lock(shape.lock) })] : []),
        words.waitsFor({ lock: labels.lock(shape.lock) }),
        labels.lock(shape.lock),
        words.waits,
      ];
    case 'belief': {
      if ('task' in shape)
        return [words.stillOwns({ title: labels.taskTitle(shape.task) }), words.stillOwnsIt, words.unaware];
      const [fact, value] = [labels.fact(shape.fact), valueWords(shape.value, cast)];
      const exact = value === undefined ? [] : [words.believes({ fact, value })];
      return [...exact, words.wrongAbout({ fact }), words.wrong];
    }
  }
}

/** Who, and what: for a screen reader, and for the head of a tooltip. */
export function nameOf(shape: Shape, cast: Cast): string {
  const { words, labels } = cast;
  const member = labels.member(shape.member);
  if (shape.kind === 'letter' && shape.ghostOf === undefined)
    return words.letter({ from: labels.member(shape.sender), to: member });
  if (shape.kind === 'hold')
    return words.named({ member: labels.lock(shape.lock), what: wordsOf(shape, cast)[0]! });
  return words.named({ member, what: wordsOf(shape, cast)[0] ?? words.act.worked });
}
