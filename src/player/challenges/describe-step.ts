// A step as an instruction, in words. Unlike a caption it has no state to draw on, only the step's spelling.
import { partsOf } from '../../locale/message.ts';
import { outputsOf, tasksOf } from '../../model/declared.ts';
import { compute, factNamed } from '../../model/evaluate.ts';
import { initialState } from '../../model/initial.ts';
import { isTable, type Table } from '../../model/json.ts';
import { named } from '../../model/mentions.ts';
import type { Condition, Model, Step, Value } from '../../model/spec.ts';
import { worldView } from '../../model/view.ts';
import type { Labels } from '../../narrate/labels.ts';
import { plain, type Filling } from '../../locale/sentence.ts';
import type { ToolWords } from '../tools/bench.svelte.ts';

export function stepDescriber(
  model: Model,
  labels: Labels,
  words: ToolWords['challenges'],
): (step: Step) => string {
  const { parts } = words;
  const start = worldView(model, initialState(model));
  const quoted = (title: string) => labels.phrases.word.titled({ title });
  const fact = (name: string) => quoted(labels.fact(name));
  const file = (name: string) => quoted(labels.file(name));

  function value(written: Value): string {
    const facts = named('fact', written).map(fact);
    if (isTable(written) && 'owner' in written) return parts.owner({ task: labels.task(written.owner) });
    if (facts.length === 0) return plain(labels.value(compute(written, start)));
    if (typeof written === 'string') return facts[0]!;
    if (!isTable(written) || !('get' in written)) return parts.madeFrom({ facts: labels.list(facts) });
    const [object, key] = written.get;
    const isName = typeof key === 'string' && factNamed(key) === undefined;
    return parts.get({ object: value(object), key: isName ? fact(key) : value(key) });
  }

  /** A step sees only its member's context, so no test of the board can occur. */
  function condition(test: Condition): string {
    if ('equal' in test) return parts.equal({ a: value(test.equal[0]), b: value(test.equal[1]) });
    if ('atLeast' in test) return parts.atLeast({ a: value(test.atLeast[0]), b: value(test.atLeast[1]) });
    if ('atMost' in test) return parts.atMost({ a: value(test.atMost[0]), b: value(test.atMost[1]) });
    if ('not' in test) return parts.not({ condition: condition(test.not) });
    if ('all' in test) return test.all.map(condition).join(parts.all);
    if ('any' in test) return test.any.map(condition).join(parts.any);
    return parts.knows({ fact: labels.list(named('fact', test).map(fact)) });
  }

  function factsOf(step: Step): string[] {
    if (step.kind === 'forget') return step.args.map(fact);
    if (step.kind === 'send' && step.args.everything) return [parts.everything];
    if (step.kind === 'read')
      return Object.entries(step.args).map(([to, from]) => parts.from({ fact: fact(to), file: file(from) }));
    const outputs = Object.entries(outputsOf(step));
    if (step.kind === 'add')
      return outputs.map(([name, written]) => parts.onto({ value: value(written), file: file(name) }));
    if (step.kind !== 'write' && step.kind !== 'swap')
      return outputs.map(([name, written]) =>
        written === `$${name}` ? fact(name) : parts.pair({ name: fact(name), value: value(written) }),
      );
    const inputs = [
      ...new Set(
        named(
          'fact',
          outputs.map(([, written]) => written),
        ),
      ),
    ].map(fact);
    return inputs.length > 0
      ? [parts.using({ file: labels.list(outputs.map(([name]) => file(name))), facts: labels.list(inputs) })]
      : outputs.map(([name, written]) => parts.into({ value: value(written), file: file(name) }));
  }

  function detailsOf(step: Step): Table<Filling> {
    if (step.kind === 'send') return { to: labels.recipient(step.args.to) };
    if (step.kind === 'spawn') return { to: labels.recipient(step.args.from) };
    if (step.kind === 'swap') return { name: value(step.args.from) };
    if (step.kind === 'lock' || step.kind === 'unlock') return { name: quoted(labels.lock(step.args)) };
    if (step.kind === 'claim' && typeof step.args !== 'string')
      return { tasks: parts.nextOf({ group: quoted(labels.group(step.args.from)) }) };
    if (step.kind === 'verdict') return { condition: condition(step.args.pass) };
    if (step.kind === 'check') return { name: quoted(labels.check(step.args.name)) };
    if (step.kind === 'work') return { name: labels.value(step.args) };
    if (step.kind === 'choose') return { name: quoted(labels.param(step.args)) };
    return step.kind === 'decide' ? { name: words.rulings[step.args.ruling] } : {};
  }

  return (step) => {
    const [tasks, facts] = [labels.list(tasksOf(step).map(labels.task)), labels.list(factsOf(step))];
    let text = plain(
      partsOf(words.steps[step.kind], { tasks, facts, to: '', name: '', condition: '', ...detailsOf(step) }),
    );
    if ((step.kind === 'verdict' || step.kind === 'decide') && step.args.feedback)
      text = parts.feedback({ step: text, facts });
    return step.if ? parts.onlyIf({ step: text, condition: condition(step.if) }) : text;
  };
}
