// Time and memory at a usual size and at ten times it, and how soon a lesson past a limit is refused.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parseLesson, run } from '../../dist/api/index.js';
import { OVERSIZED } from '../support/oversized-lessons.js';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

/** Linear work grows tenfold, and quadratic work a hundredfold. */
const MOST_GROWTH = 25;
const SLOWEST_REFUSAL = 1000;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');
const HEAD = 'format: 1\nid: a\ntitle: A\n';

/** Members with five tasks each, in five steps a task. With `slip`, each task is misspelt once. */
function team(members, slip = '') {
  const turn = (task, member) => `      - when: { ready: ${task} }
        do:
          - claim: ${task}${slip}
          - write: { ${task}: { record: { by: m${member} } } }
          - read: { seen: ${task} }
          - send: { to: m0, facts: { seen: $seen } }
          - complete: ${task}`;
  const member = (m) => `  m${m}:\n    turns:\n${times(5, (n) => turn(`t${5 * m + n}`, m))}`;
  return `${HEAD}tasks:\n${times(5 * members, (n) => `  t${n}: {}`)}\nmembers:\n${times(members, member)}`;
}

const aliases = (count) =>
  `${HEAD}members: {}\nfiles:\n  first: &a [1]\n${times(count, (n) => `  f${n}: *a`)}`;
const chatter = (moves) => `${HEAD}limit: ${moves}
members: { ann: { turns: [{ repeat: true, do: [send: { to: bob, facts: { a: 1 } }] }] }, bob: {} }`;

function refuse(text) {
  try {
    parseLesson(text);
  } catch (error) {
    if (error.problems) return error;
    throw error;
  }
  throw new Error('the lesson loaded');
}

const WORK = {
  'load 10 members, 250 steps': (scale) => [parseLesson, team(10 * scale)],
  'report 50 problems': (scale) => [refuse, team(10 * scale, 'x')],
  'load 150 keys and aliases': (scale) => [parseLesson, aliases(150 * scale)],
  'play 1,000 moves': (scale) => [run, parseLesson(chatter(1000 * scale))],
  'play 1,000 moves, mail unread': (scale) => [
    (lesson) => run(lesson, { schedule: Array(1000 * scale).fill('ann') }),
    parseLesson(chatter(1000 * scale)),
  ],
};

/** The least processor time, which other work disturbs less than the clock. The first calls also pay for compiling. */
function milliseconds(work, input) {
  const once = () => {
    const before = process.cpuUsage();
    work(input);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  return Math.min(...Array.from({ length: 8 }, once));
}

const held = [];
function megabytesHeld(work, input) {
  const used = () => (collect(), process.memoryUsage().heapUsed);
  const before = used();
  held.push(work(input));
  return (used() - before) / 1e6;
}

export default function* figures() {
  for (const [name, prepare] of Object.entries(WORK)) {
    const [large, usual] = [10, 1].map((scale) => milliseconds(...prepare(scale)));
    yield { name, value: usual, unit: 'ms' };
    yield { name: '  ten times as much', value: large, unit: 'ms', limit: Math.ceil(usual * MOST_GROWTH) };
    if (!name.startsWith('play')) continue;
    const [usualHeap, largeHeap] = [1, 10].map((scale) => megabytesHeld(...prepare(scale)));
    yield { name: '  memory held', value: usualHeap, unit: 'MB' };
    yield {
      name: '  ten times as much',
      value: largeHeap,
      unit: 'MB',
      limit: Math.ceil(usualHeap * MOST_GROWTH),
    };
  }
  const refusals = Object.entries(OVERSIZED).map(([name, [text]]) => ({
    name,
    value: milliseconds(refuse, text),
  }));
  const { name, value } = refusals.reduce((slowest, next) => (next.value > slowest.value ? next : slowest));
  yield { name: `slowest refusal: ${name}`, value, unit: 'ms', limit: SLOWEST_REFUSAL };
}
