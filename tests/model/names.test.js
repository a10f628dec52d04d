// Computed names, and groups.
import { describe, expect, test } from 'vitest';
import { does, run, run2, solo, solo2 } from '../support/play.js';

const tasks = { t1: { group: 'jobs' }, t2: { group: 'jobs' } };
const on = (when, ...steps) => ({ turns: [{ when, do: steps }] });
const mailboxes = ({ members }) => Object.values(members).map(({ mailbox }) => mailbox);

describe('a computed name', () => {
  test('can be a task, a member, a file or a lock', () => {
    const steps = [
      { claim: '$t' },
      { write: { $f: 1 } },
      { read: { x: '$f' } },
      { lock: '$f' },
      { send: { to: '$who', facts: { x: '$x' } } },
    ];
    const played = run2({
      tasks,
      members: { a: { knows: { t: 't2', f: 'notes', who: 'b' }, ...does(...steps) }, b: {} },
    });
    expect([played.tasks.t2.owner, played.files, played.state.locks, played.members.b.knows]).toEqual([
      'a',
      { notes: 1 },
      { notes: 'a' },
      { x: 1 },
    ]);
  });

  test('is the JSON of a value that is not text, with sorted keys', () => {
    const { files } = solo2([
      { set: { n: 7, o: { record: { b: 1, a: 2 } } } },
      { write: { $n: 1, $o: 2, $unknown: 3 } },
    ]);
    expect(files).toEqual({ 7: 1, '{"a":2,"b":1}': 2, null: 3 });
  });

  test('starts with a plain `$` where it is spelt `$$`', () => {
    const steps = [
      { set: { a: 'b' } },
      { write: { $$c: 0 } },
      { write: { $a: 1, $$a: 2 } },
      { claim: '$$t' },
    ];
    const played = solo2(steps, { tasks: { $t: {} }, goal: { status: ['$$t', 'in_progress'] } });
    expect([played.files, played.tasks.$t.owner]).toEqual([{ $c: 0, b: 1, $a: 2 }, 'a']);
  });

  test.each(['__proto__', 'constructor'])('may be %s', (name) => {
    const steps = [
      { set: { n: name } },
      { add: { $n: 2 } },
      { lock: '$n' },
      { unlock: '$n' },
      { read: { x: '$n' } },
      { send: { to: '$n' } },
      { claim: '$n' },
    ];
    const { members, codes } = solo2(steps);
    expect([members.a.knows.x, codes]).toEqual([2, ['no-such-task']]);
  });

  test('may be any value for a recipient or a task', () => {
    const members = {
      a: does({ claim: { get: [{ record: { k: 't1' } }, 'k'] } }),
      b: does({ send: { to: { owner: 't1' } } }),
    };
    expect(mailboxes(run2({ tasks, members }, 'a a b b'))).toEqual([1, 0]);
  });

  test.each(['claim', 'complete', 'release', 'approve', 'reject', 'inspect', 'escalate'])(
    'that is no task is refused by %s',
    (kind) => {
      expect(solo2([{ set: { t: 'jobs' } }, { [kind]: '$t' }], { tasks }).codes).toEqual(['no-such-task']);
    },
  );

  test('that is nobody loses the mail, and the send succeeds', () => {
    const played = solo2([{ send: { to: '$who' } }, { set: { after: true } }]);
    expect([played.codes, played.members.a.knows, played.events('dropped').length]).toEqual([
      [],
      { after: true },
      1,
    ]);
  });

  test('that is too large is refused', () => {
    const steps = [{ set: { big: 'x'.repeat(60_000) } }, { send: { to: ['$big', '$big'] } }];
    expect(solo2(steps).codes).toEqual(['too-large']);
  });

  test.each([
    [{ ready: '$n' }, 't1'],
    [{ ready: '$n' }, 'jobs'],
    [{ status: ['$n', 'pending'] }, 't1'],
    [{ alive: '$n' }, 'a'],
    [{ awaits: '$n' }, 'gated'],
    [{ done: '$n' }, 'old'],
    [{ equal: [{ owner: '$n' }, 'a'] }, 'old'],
  ])('works in %j, which is false for an unknown name', (when, name) => {
    const starts = (n) => {
      const turns = [
        { do: [{ claim: 'old' }, { complete: 'old' }] },
        { when, do: [{ write: { started: true } }] },
      ];
      return run2({
        tasks: { ...tasks, old: {}, gated: { approval: { by: 'a' } } },
        members: { a: { knows: { n }, turns } },
      }).files.started;
    };
    expect([starts(name), starts('stranger')]).toEqual([true, undefined]);
  });

  test('stays literal in `create`, `propose`, `preapprove` and a schedule', () => {
    const gate = { approval: { by: 'a' } };
    const members = {
      a: { knows: { t: 't1' }, ...does({ create: ['$t'] }, { preapprove: '$u' }, { propose: '$u' }) },
    };
    const played = run2(
      { tasks: { $t: {}, $u: gate }, members },
      'a a a a a:claim:$t a:lock:$t a:write:$t:t',
    );
    expect([played.tasks.$t.owner, played.tasks.$u.status, played.state.locks, played.files]).toEqual([
      'a',
      'approved',
      { $t: 'a' },
      { $t: 't1' },
    ]);
  });

  test('does not exist in format 1, where a `$` is part of the name', () => {
    const steps = [
      { claim: '$t' },
      { complete: '$t' },
      { each: { f: ['$f', '$$g', '$'] }, write: { '<f>': 1 } },
      { read: { x: '$f' } },
      { send: { to: '$b', facts: { x: '$x' } } },
    ];
    const played = run({
      tasks: { $t: {} },
      members: {
        a: { knows: { f: 'other' }, turns: [{ when: { not: { done: '$t' } }, do: steps }] },
        $b: {},
      },
      goal: { all: [{ status: ['$t', 'completed'] }] },
    });
    expect([played.outcome, played.files, played.members.$b.knows]).toEqual([
      'pass',
      { $f: 1, $$g: 1, $: 1 },
      { x: 1 },
    ]);
  });
});

describe('`each`', () => {
  const step = {
    each: { n: [2] },
    set: { 'k<n>': ['<n>', '<n+1>', '<n-1>', 'x<n>', { record: { '<n>': '<n>' } }] },
  };

  test('keeps the type of a whole value in format 2, and not in format 1', () => {
    expect(solo2([step]).members.a.knows).toEqual({ k2: [2, 3, 1, 'x2', { 2: 2 }] });
    expect(solo([step]).members.a.knows).toEqual({ k2: ['2', '3', '1', 'x2', { 2: '2' }] });
  });

  test('gives text where a name is wanted', () => {
    const steps = [
      { swap: { file: '<n>', from: null, to: '<n>' } },
      { read: { value: '<n>' } },
      { lock: '<n>' },
      { check: { name: '<n>', value: '$value', expect: '<n>' } },
      { work: '<n>' },
    ];
    const played = solo2(
      steps.map((each) => ({ ...each, each: { n: [5] } })),
      { goal: { all: [{ each: { n: [5] }, passed: '<n>' }] } },
    );
    const names = [
      played.events('locked')[0].lock,
      played.events('worked')[0].activity,
      played.events('read')[0].files.value,
    ];
    expect([played.outcome, played.files, names]).toEqual(['pass', { 5: 5 }, ['5', '5', '5']]);
  });

  test('and `only` work on the items of `all` and `any`', () => {
    const outcome = (goal) => solo2([{ write: { f1: 1, f2: 2 } }], { params: { p: [2, 3] }, goal }).outcome;
    const item = (to) => ({ each: { n: { to } }, equal: [{ file: 'f<n>' }, '<n>'] });
    const never = (p) => ({ only: { p }, equal: [0, 1] });
    expect([
      outcome({ all: [item({ param: 'p' }), never(3)] }),
      outcome({ all: [item(3)] }),
      outcome({ any: [item(3)] }),
      outcome({ all: [never(2)] }),
    ]).toEqual(['pass', 'fail', 'pass', 'fail']);
  });
});

describe('a group of tasks', () => {
  const job = (task) => [{ claim: task }, { complete: task }];

  test('stands for all of them in `after` and `create`', () => {
    const parts = { tasks: { ...tasks, last: { after: ['jobs'] } } };
    expect(Object.keys(solo2([], parts).tasks)).toEqual(['t1', 't2', 'last']);
    expect(solo2([{ create: ['jobs'] }, ...job('t1'), { claim: 'last' }], parts).codes).toEqual(['blocked']);
    expect(solo2([{ create: ['jobs'] }, ...job('t1'), ...job('t2'), ...job('last')], parts).outcome).toBe(
      'pass',
    );
  });

  test('is ready if some task is, and done if it has tasks and all are', () => {
    const holds = (goal, steps, only) =>
      solo2(steps, {
        params: { p: [1, 2] },
        tasks: { 't<n>': { each: { n: [1, 2] }, group: 'jobs', optional: true, only } },
        goal,
      }).outcome === 'pass';
    const both = [...job('t1'), ...job('t2')];
    expect([holds({ ready: 'jobs' }, job('t1')), holds({ ready: 'jobs' }, both)]).toEqual([true, false]);
    expect([
      holds({ done: 'jobs' }, job('t1')),
      holds({ done: 'jobs' }, both),
      holds({ done: 'jobs' }, [], { p: 2 }),
    ]).toEqual([false, true, false]);
  });

  test('gives its first ready task in one move, passing over those that would be refused', () => {
    const list = {
      blocked: { after: ['free'] },
      theirs: { approval: { by: 'b', agent: 'b', preapproved: true } },
      free: { brief: { task: 'from the brief', note: 1 } },
    };
    for (const task of Object.values(list)) task.group = 'jobs';
    const members = { a: does({ claim: { from: 'jobs', as: 'task' } }, { claim: { from: 'jobs' } }), b: {} };
    const played = run2({ tasks: list, members }, 'a a a');
    expect([played.tasks.free.owner, played.members.a.knows, played.codes]).toEqual([
      'a',
      { task: 'free', note: 1 },
      ['nothing-ready'],
    ]);
  });

  test('that the params have emptied is still declared', () => {
    const parts = {
      params: { n: [0, 1] },
      tasks: { 't<n>': { each: { n: { to: { param: 'n' } } }, group: 'jobs' }, last: { after: ['jobs'] } },
    };
    expect(solo2([{ create: ['jobs'] }, ...job('last'), { claim: { from: 'jobs' } }], parts).codes).toEqual([
      'nothing-ready',
    ]);
  });
});

describe('a group of members', () => {
  const shout = { id: 'shout', send: { to: 'crew', facts: { x: 1 } } };
  const crew = (a = {}, rest = {}) => ({
    a: { group: 'crew', ...does(shout), ...a },
    b: { group: 'crew' },
    c: { group: 'crew', absent: true },
    d: {},
    ...rest,
  });

  test('gets one message each in one move, alive or not, but for the sender', () => {
    const played = run2({ members: crew() }, 'a a');
    expect([mailboxes(played), played.events('sent').map(({ message }) => message.id)]).toEqual([
      [0, 1, 1, 0],
      [1, 2],
    ]);
  });

  test('is refused whole by one `cannot-message`, and `may.message` may list it', () => {
    const sent = (message) => run2({ members: crew({ may: { message } }) }, 'a a');
    expect([sent(['b']).codes, mailboxes(sent(['b'])), sent(['crew']).codes]).toEqual([
      ['cannot-message'],
      [0, 0, 0, 0],
      [],
    ]);
  });

  test('is refused whole by one full mailbox', () => {
    const members = crew({}, { d: does({ each: { n: { to: 1000 } }, send: { to: 'c' } }) });
    const played = run2({ members }, `${'d '.repeat(1001)}a a`);
    expect([played.codes, mailboxes(played)]).toEqual([['mailbox-full'], [0, 0, 1000, 0]]);
  });

  test('`may.message` applies to computed names', () => {
    const codes = (who) =>
      run2({
        members: crew({ knows: { who }, may: { message: ['crew'] }, ...does({ send: { to: '$who' } }) }),
      }).codes;
    expect(['b', 'crew', 'd', 'nobody'].map(codes)).toEqual([[], [], ['cannot-message'], ['cannot-message']]);
  });

  test('has every copy struck by a scripted fault', () => {
    const struck = (fault) => run2({ members: crew(), faults: [{ on: 'shout', ...fault }] }, 'a a');
    expect(mailboxes(struck({ drop: true }))).toEqual([0, 0, 0, 0]);
    expect(mailboxes(struck({ misaddress: 'd' }))).toEqual([0, 0, 0, 2]);
    expect(struck({ duplicate: 1 }).events('duplicated')).toHaveLength(2);
  });

  test('is alive while some member is', () => {
    const members = {
      b: { group: 'crew' },
      c: { group: 'crew' },
      a: on({ not: { alive: 'crew' } }, { work: 'mourning' }),
    };
    expect(['b:exit', 'b:exit c:stop'].map((schedule) => run2({ members }, schedule).outcome)).toEqual([
      'pass',
      'running',
    ]);
  });
});
