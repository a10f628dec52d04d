// A step as an instruction, and a turn's start, in words. Unlike a caption it has no state to draw on, only the step's spelling.
import type { Messages } from '../locale/compiled/steps.js';
import { partsOf } from '../locale/message.ts';
import { namesIn, outputsOf, tasksOf } from '../model/declared.ts';
import { compute, factNamed, plainText } from '../model/evaluate.ts';
import { initialState } from '../model/initial.ts';
import { isTable, own, type Table } from '../model/json.ts';
import { named } from '../model/mentions.ts';
import { operationOf } from '../model/operation.ts';
import type { Condition, Model, Step, Turn, Value } from '../model/spec.ts';
import { worldView } from '../model/view.ts';
import type { Labels } from './labels.ts';
import { plain, type Filling } from '../locale/sentence.ts';

export type StepWords = Messages;

export function describers(
  model: Model,
  labels: Labels,
  words: StepWords,
): { step: (step: Step) => string; start: (turn: Turn) => string } {
  const { parts } = words;
  const start = worldView(model, initialState(model));
  const quoted = (title: string) => labels.phrases.word.titled({ title });
  const fact = (name: string) => quoted(labels.fact(name));
  const LABELS = {
    task: labels.task,
    member: labels.recipient,
    file: (name: string) => quoted(labels.file(name)),
    lock: (name: string) => parts.lock({ lock: quoted(labels.lock(name)) }),
    group: (name: string) => quoted(labels.group(name)),
  };

  const list = (items: string[]) =>
    items.length < 2
      ? plain(labels.list(items))
      : parts.last({ others: plain(labels.list(items.slice(0, -1))), last: items.at(-1)! });
  /** Whether a value is the same in every run. */
  const isFixed = (written: Value) =>
    named('fact', written).length === 0 && !(isTable(written) && 'owner' in written);
  const spell = (written: Value) => plain(labels.value(compute(written, start)));

  function value(written: Value): string {
    if (typeof written === 'number') return parts.number({ value: spell(written) });
    if (isFixed(written)) return quoted(spell(written));
    const facts = named('fact', written).map(fact);
    if (isTable(written) && 'owner' in written) return parts.owner({ task: nameOf('task', written.owner) });
    if (typeof written === 'string') return facts[0]!;
    if (!isTable(written) || !('get' in written)) return parts.madeFrom({ facts: list(facts) });
    const [object, key] = written.get;
    const isName = typeof key === 'string' && factNamed(key) === undefined;
    return parts.get({ object: value(object), key: isName ? fact(key) : value(key) });
  }

  /** A name that is spelt as a value. One that a fact holds is told by that fact. */
  function nameOf(kind: keyof typeof LABELS, spelt: Value): string {
    if (typeof spelt !== 'string') return value(spelt);
    const holder = factNamed(spelt);
    return holder === undefined ? LABELS[kind](plainText(spelt)) : parts.named[kind]({ fact: fact(holder) });
  }

  function condition(test: Condition): string {
    const { operator, operand } = operationOf(test);
    switch (operator) {
      case 'equal':
        return parts[isFixed(operand[1]) ? 'is' : 'equal']({ a: value(operand[0]), b: value(operand[1]) });
      case 'atLeast':
      case 'atMost':
        return parts[operator]({ a: value(operand[0]), b: value(operand[1]) });
      case 'not':
        if ('equal' in operand)
          return parts.isNot({ a: value(operand.equal[0]), b: value(operand.equal[1]) });
        return 'knows' in operand
          ? parts.knowsNot({ fact: fact(operand.knows) })
          : parts.not({ condition: condition(operand) });
      case 'all':
      case 'any':
        return operand.map(condition).join(parts[operator]);
      case 'knows':
      case 'received':
        return parts[operator]({ fact: fact(operand) });
      case 'ready':
      case 'done':
      case 'awaits':
        return operator !== 'awaits' && own(model.groups.task, operand)
          ? parts.ofGroup[operator]({ group: LABELS.group(operand) })
          : parts[operator]({ task: nameOf('task', operand) });
      case 'status':
        return parts.status({ task: nameOf('task', operand[0]), status: labels.status(operand[1]) });
      case 'alive':
        return own(model.groups.member, operand)
          ? parts.ofGroup.alive({ group: LABELS.group(operand) })
          : parts.alive({ member: nameOf('member', operand) });
      case 'floor':
        return parts.floor({ member: labels.member(operand) });
      case 'passed':
        return parts.passed({ check: quoted(labels.check(operand)) });
    }
  }

  /** Words for the names in one step, which may stand in for computed ones. */
  const namesOf =
    ({ computed }: Step) =>
    (kind: keyof typeof LABELS, name: string) => {
      const spelt = own(computed, name);
      return spelt === undefined ? LABELS[kind](name) : nameOf(kind, spelt);
    };

  /** A fact that a step passes on or keeps. */
  function given(name: string, written: Value): string {
    if (written === `$${name}`) return fact(name);
    return isFixed(written)
      ? parts.stated({ name: labels.fact(name), value: spell(written) })
      : parts.pair({ name: fact(name), value: value(written) });
  }

  function factsOf(step: Step): string[] {
    const file = (name: string) => namesOf(step)('file', name);
    if (step.kind === 'forget') return step.args.map(fact);
    if (step.kind === 'send' && step.args.everything) return [parts.everything];
    if (step.kind === 'read')
      return Object.entries(step.args).map(([to, from]) => parts.from({ fact: fact(to), file: file(from) }));
    const outputs = Object.entries(outputsOf(step));
    if (step.kind === 'add')
      return outputs.map(([name, written]) => parts.onto({ value: value(written), file: file(name) }));
    if (step.kind !== 'write' && step.kind !== 'swap')
      return outputs.map(([name, written]) => given(name, written));
    const inputs = [
      ...new Set(
        named(
          'fact',
          outputs.map(([, written]) => written),
        ),
      ),
    ].map(fact);
    return inputs.length > 0
      ? [parts.using({ file: list(outputs.map(([name]) => file(name))), facts: list(inputs) })]
      : outputs.map(([name, written]) => parts.into({ value: value(written), file: file(name) }));
  }

  function detailsOf(step: Step): Table<Filling> {
    const name = namesOf(step);
    if (step.kind === 'send') return { to: name('member', step.args.to) };
    if (step.kind === 'spawn') {
      const { from } = step.args;
      return {
        to: own(model.groups.member, from)
          ? parts.oneOf({ group: LABELS.group(from) })
          : name('member', from),
      };
    }
    if (step.kind === 'swap') return { name: value(step.args.from) };
    if (step.kind === 'lock' || step.kind === 'unlock') return { name: name('lock', step.args) };
    if (step.kind === 'claim' && typeof step.args !== 'string')
      return { tasks: parts.nextOf({ group: name('group', step.args.from) }) };
    if (step.kind === 'verdict') return { condition: condition(step.args.pass) };
    if (step.kind === 'check') return { name: quoted(labels.check(step.args.name)) };
    if (step.kind === 'work') return { name: labels.value(step.args) };
    if (step.kind === 'choose') return { name: quoted(labels.param(step.args)) };
    return step.kind === 'decide' ? { name: words.rulings[step.args.ruling] } : {};
  }

  function describeStep(step: Step): string {
    const tasks = list(tasksOf(step).map((task) => namesOf(step)('task', task)));
    const facts = step.kind === 'read' ? labels.list(factsOf(step)) : list(factsOf(step));
    let text = plain(
      partsOf(words.kinds[step.kind], { tasks, facts, to: '', name: '', condition: '', ...detailsOf(step) }),
    );
    if (step.kind === 'set' && !Object.values(step.args).some(isFixed)) text = parts.use({ facts });
    if (step.kind === 'verdict' && step.args.feedback) text = parts.objection({ step: text, facts });
    if (step.kind === 'decide' && step.args.feedback) text = parts.feedback({ step: text, facts });
    if (step.kind === 'spawn' && step.args.facts) text = parts.briefed({ step: text, facts });
    const noted = namesIn(step).find(
      ({ path }) => (step.kind === 'claim' || step.kind === 'spawn') && path[0] === 'as',
    );
    if (noted) text = parts.noting({ step: text, fact: fact(noted.name) });
    return step.if ? parts.onlyIf({ step: text, condition: condition(step.if) }) : text;
  }

  function describeStart({ when, timeout, repeat }: Turn): string {
    const reasons = [...(timeout ? [parts.tires] : []), ...(when ? [condition(when)] : [])];
    const starts = words.starts[repeat ? 'repeated' : 'once'];
    return reasons.length > 0 ? starts.when({ condition: reasons.join(parts.all) }) : starts.always;
  }

  return { step: describeStep, start: describeStart };
}
