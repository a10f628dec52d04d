// Lessons past each limit, with a part of the message that refuses them.
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const table = (count, value = '{}') => `{ ${times(count, (index) => `k${index}: ${value}`).join(', ')} }`;
const list = (count, item) => `[${times(count, () => item).join(', ')}]`;
const lesson = (keys, members = '{}') => `format: 1\nid: a\ntitle: A\nmembers: ${members}\n${keys}\n`;
const step = (text, keys = '') => lesson(keys, `{ ann: { turns: [{ do: [${text}] }] } }`);
const newer = (text) => text.replace('format: 1', 'format: 2');
const CROWD = 'tasks: { t<n>: { each: { n: { to: 1000 } }, group: all } }';
const laughs = (first, next) =>
  lesson(
    `l0: &l0 ${first}\n${times(30, (n) => `l${n + 1}: &l${n + 1} ${next(list(9, `*l${n}`))}`).join('\n')}`,
  );
const article = (text) => lesson(`text: { en: { article: ${JSON.stringify(text)} } }`);
const switches = (count) => `params: ${table(count, '[a, b]')}`;

export const OVERSIZED = {
  size: [lesson(`# ${'字'.repeat(400_000)}`), '1,000,000 bytes'],
  'deep brackets': ['['.repeat(900_000), '64 deep'],
  'deep dashes': ['- '.repeat(400_000), '64 deep'],
  'depth through aliases': [
    `l0: &l0 []\n${times(99, (n) => `l${n + 1}: &l${n + 1} [*l${n}]`).join('\n')}`,
    '64 deep',
  ],
  'a billion laughs': [laughs('[ha]', (aliases) => aliases), '200,000 keys and values'],
  'a billion merges': [laughs('{ ha: 1 }', (aliases) => `{ <<: ${aliases} }`), '200,000 keys and values'],
  'long text through aliases': [
    lesson(`a: &a ${'a'.repeat(50_000)}\nb: ${list(99, '*a')}`),
    '4,000,000 characters',
  ],
  aliases: [lesson(`a: &a 1\nb: ${list(10_001, '*a')}`), '10,000 aliases'],
  members: [lesson('', table(201)), '200 members'],
  tasks: [lesson(`tasks: ${table(1001)}`), '1,000 tasks'],
  steps: [step('{ work: a, each: { a: { to: 150 }, b: { to: 150 } } }'), '20,000 turns and steps'],
  facts: [lesson(`files: ${table(2001, 1)}`), '2,000 facts'],
  params: [lesson(switches(101)), '100 params'],
  options: [lesson(`params: { p: [${times(101, String)}] }`), '100 options'],
  scenarios: [lesson(`scenarios: ${table(201)}`), '200 scenarios'],
  beats: [lesson(`story: ${list(501, '{ id: a }')}`), '500 beats'],
  expectations: [lesson(`expect: ${list(501, '{ reaches: [pass] }')}`), '500 expectations'],
  'a challenge': [
    lesson(`challenges: { a: { break: {}, solution: ${list(1000, 'a')}, wrong: [] } }`),
    '1,000 keys',
  ],
  tables: [lesson(`tables: ${list(21, '{ say: a, rows: [], show: [] }')}`), '20 tables'],
  figures: [lesson(`figures: ${table(51)}`), '50 figures'],
  'figures in an article': [article('![a](#figure=a)\n\n'.repeat(51)), '50 figures'],
  'a path': [lesson(`path: ${list(301, 'a')}`), '300 stops'],
  ways: [
    lesson(`story: [{ id: a, choice: { say: a, options: ${list(101, '{ say: a }')} } }]`),
    '100 options',
  ],
  'a template': [lesson(`text: { en: { contents: { a: { b: ${'a'.repeat(2001)} } } } }`), '2,000 characters'],
  cells: [
    lesson(`params: { p: [${times(21, String)}] }\ntables: [{ say: a, rows: p, columns: p, show: [goal] }]`),
    '400 cells',
  ],
  each: [
    step(`{ work: a, each: { ${[...'abcde'].map((name) => `${name}: { to: 1000 }`)} } }`),
    '500,000 keys',
  ],
  batches: [
    lesson('tasks: { t<a>x<b>: { each: { a: { to: 999 }, b: { to: 999 } }, batch: 1 } }'),
    '500,000 keys',
  ],
  structures: [step(`{ work: a, only: ${table(13, 'a')} }`, switches(13)), '4,096 structures'],
  'large structures': [
    step(`{ work: a, only: ${table(12, 'a')} }, { work: ${'a'.repeat(90_000)} }`, switches(12)),
    'over all choices',
  ],
  'growth in one step': [step(`set: { a: ${list(251, '$a')} }`), '250 facts'],
  'growth in a condition': [lesson(`goal: { equal: [${list(251, '{ file: a }')}, 1] }`), '250 facts'],
  rules: [newer(lesson(`always: ${table(101, '{ all: [] }')}`)), '100 rules'],
  'growth in the rules': [
    newer(lesson(`always: ${table(3, `{ equal: [${list(90, '{ file: a }')}, 1] }`)}`)),
    '250 facts',
  ],
  'growth in names': [newer(step(`add: { ${times(251, (n) => `$f${n}: 1`)} }`)), '250 facts'],
  locks: [newer(step('{ lock: l<a>x<b>, each: { a: { to: 50 }, b: { to: 50 } } }')), '2,000 facts'],
  'groups in steps': [newer(step('{ create: [all], each: { n: { to: 101 } } }', CROWD)), '100,000 tasks'],
  'groups by a computed name': [
    newer(step('{ claim: { from: $g }, each: { n: { to: 101 } } }', CROWD)),
    '100,000 tasks',
  ],
  'groups in conditions': [
    newer(lesson(`${CROWD}\ngoal: { all: ${list(101, '{ done: all }')} }`)),
    '100,000 tasks',
  ],
  'each in a condition': [
    newer(lesson('goal: { all: [{ each: { a: { to: 999 }, b: { to: 999 } }, equal: [1, 1] }] }')),
    '500,000 keys',
  ],
  'each in the goal of a challenge': [
    newer(
      lesson(
        'challenges: { c: { fix: {}, solution: {}, wrong: {}, goal: { all: [{ each: { a: { to: 999 }, b: { to: 999 } }, equal: [1, 1] }] } } }',
      ),
    ),
    '500,000 keys',
  ],
  'a starting value': [lesson(`files: { a: ${'a'.repeat(100_001)} }`), 'too large'],
  moves: [lesson('limit: 10001'), '1 to 10000'],
  'a slow until': [lesson('limit: 2001\nstory: [{ id: a, until: { time: 9 } }]'), '2,000 moves'],
  Markdown: [article('a'.repeat(100_001)), '100,000 characters'],
  'deep Markdown': [article('> '.repeat(17)), '16 levels'],
  'tangled Markdown': [article('*a '.repeat(501)), '500 Markdown marks'],
  problems: [lesson(`goal: { all: ${list(5000, '{ done: t }')} }`), '100 problems'],
};
