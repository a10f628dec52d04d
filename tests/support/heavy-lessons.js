// Lessons within every limit, in which two limits multiply. Each has what its link holds besides the lesson.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deflateSync } from 'node:zlib';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const table = (count, value) => `{ ${times(count, (index) => `k${index}: ${value}`).join(', ')} }`;
const list = (count, item) => `[${times(count, () => item).join(', ')}]`;
const lesson = (keys) => `format: 2\nid: a\ntitle: A\n${keys}\n`;
const forEver = (...steps) => `{ turns: [{ repeat: true, do: [${steps.join(', ')}] }] }`;
const COUNT = '{ set: { n: { sum: [$n, 1] } } }';
const COUNTER = `limit: 10000\nmembers: { ann: ${forEver(COUNT)} }`;
const article = (text, keys = 'members: { ann: {} }') =>
  lesson(`${keys}\ntext: { en: { article: ${JSON.stringify(text)} } }`);

export const HEAVY = {
  'bytes × parsing': lesson(
    `members: { ann: {} }\nexpect:\n${times(450, () => `  - that: { goal: ${list(400, 'abc')} }`).join('\n')}`,
  ),
  'structures × steps': lesson(`params: ${table(12, '[a, b]')}
members: { ann: { turns: [{ do: [{ work: a, only: ${table(12, 'a')} }, { work: a, each: { n: { to: 100 } } }] }] } }`),
  'moves × turns': lesson(COUNTER),
  'moves × computed files': lesson(
    `limit: 10000\nmembers: { ann: ${forEver(COUNT, '{ write: { $n: 1 } }')} }`,
  ),
  'moves × computed locks': lesson(`limit: 10000\nmembers: { ann: ${forEver(COUNT, '{ lock: $n }')} }`),
  'moves × a growing value': lesson(
    `limit: 10000\nmembers: { ann: ${forEver('{ set: { n: { sum: [$n, 1] }, all: { merge: [$all, { record: { $n: 1 } }] } } }')} }`,
  ),
  'moves × members': lesson(
    `limit: 10000\nmembers: { m<n>: { each: { n: { to: 200 } }, ${forEver(COUNT).slice(1)} }`,
  ),
  'moves × a group’s mail': lesson(`limit: 10000
members: { m<n>: { each: { n: { to: 50 } }, group: all, ${forEver('{ send: { to: all, facts: { a: 1 } } }').slice(1)} }`),
  'tasks × a group claim': lesson(`limit: 10000\ntasks: { t<n>: { each: { n: { to: 1000 } }, group: all } }
members: { ann: { turns: [{ repeat: true, when: { ready: all }, do: [claim: { from: all, as: t }, complete: $t] }] } }`),
  'plays × moves':
    lesson(`members: { ann: { turns: [{ repeat: true, do: [${COUNT}] }, { id: never, do: [] }] } }
story: [{ id: a, play: ${list(500, 'never')} }]`),
  'until × moves': lesson(`members: { ann: ${forEver(COUNT)} }\nstory: [{ id: a, until: { time: 9 } }]`),
  'slots × moves': lesson(
    `${COUNTER}\nclosing: '${'{time} '.repeat(500)}'\nstory: [{ id: a, until: { knows:ann:n: 5000 }, say: '${'{time} '.repeat(500)}' }]`,
  ),
  'tables × cells':
    lesson(`params: { a: [${times(20, String)}], b: [${times(20, String)}] }\nmembers: { ann: {} }
tables: ${list(20, '{ say: T, rows: a, columns: b, show: [outcome] }')}`),
  'figures × moves': article('![a](#figure=a)\n\n'.repeat(50), `${COUNTER}\nfigures: { a: {} }`),
  'paragraphs × marks': article(`${'*a '.repeat(499)}\n\n`.repeat(66)),
  'paragraphs × emphasis': article(`${'*a* '.repeat(249)}\n\n`.repeat(100)),
  'items of a list': article('- a\n'.repeat(25_000)),
};

export const linkTo = (text) => `#own=1&v=1&at=end&packed=1.${deflateSync(text).toString('base64url')}.end`;

export const savedLink = (name) =>
  readFileSync(resolve(import.meta.dirname, `../examples/${name}.link.txt`), 'utf8').trim();
