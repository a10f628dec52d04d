// The tools and the challenges on teams of format 2, through a session and without their views.
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { plain } from '../../src/locale/sentence.ts';
import { FAULT_KINDS } from '../../src/model/faults.ts';
import { stepsOf } from '../../src/model/mentions.ts';
import { step } from '../../src/model/step.ts';
import { describers } from '../../src/narrate/steps.ts';
import { editableTurns } from '../../src/player/challenges/editable-turns.ts';
import { findingOf } from '../../src/player/challenges/findings.ts';
import { contentOf } from '../../src/player/content.ts';
import { Session } from '../../src/player/session.svelte.ts';
import { Bench, loadToolWords } from '../../src/player/tools/bench.svelte.ts';
import { nextMoveOf } from '../../src/player/tools/control/next-move.ts';
import { actionsFor } from '../../src/player/tools/control/offers.ts';
import { describeHop } from '../../src/narrate/hops.ts';
import { questionsAt, wordQuestion } from '../../src/player/tools/why/questions.ts';
import * as runner from '../../src/player/tools/search/runner.ts';
import { lastMove } from '../../src/run/run.ts';
import { lessonIn } from '../lessons/course.js';
import { lessonText, load, loadExample } from '../support/lesson-text.js';

const mailing = loadExample('mailing');
const fixture = load(readFileSync('tests/fixtures/lesson-format-2.yaml', 'utf8'));
const teams = [
  ...['worker-pool', 'false-timeout', 'orphaned-claim', 'leaked-slots'].map(loadExample),
  mailing,
  fixture,
];
const twoLocks = load(
  lessonText(
    `members:
  ann: { turns: [{ do: [{ lock: a }, { lock: b }, { unlock: b }, { unlock: a }] }] }
  bob: { turns: [{ do: [{ lock: b }, { lock: a }, { unlock: a }, { unlock: b }] }] }`,
    2,
  ),
);

async function open(lesson, link = {}, tool, language = 'en') {
  const session = new Session(await contentOf(lesson, language), link);
  const bench = new Bench(session, await loadToolWords(session.content));
  session.lab.equip(bench);
  if (tool) session.lab.open(tool);
  const { control, why, challenges } = bench.words;
  return {
    session,
    bench,
    moveOf: (member) => nextMoveOf(session, member, control).text,
    actionsOf: (member) => actionsFor(session, member, control).flatMap(({ offers }) => offers),
    trail: () =>
      bench.trail.hops.map((hop) =>
        describeHop(hop, session.run, session.labels, bench.words.failure.hop).map(plain).join(' '),
      ),
    reasons: () => bench.survey.reasons.map(({ text }) => plain(text)),
    questions: () =>
      questionsAt(session.run, session.cursor).map((each) => wordQuestion(each, session.labels, why)),
    finding() {
      const finding = findingOf(session, bench.attempts, challenges);
      return finding && `${finding.headline}: ${plain(finding.text)}`;
    },
  };
}

const after = (...moves) => ({ moves, at: String(moves.length) });

describe.each(['en', 'zh-CN'])('in %s', (language) => {
  test.each(teams)('every move, step, turn and trail of $id has whole words', async (lesson) => {
    const { session, bench, moveOf, trail } = await open(lesson, {}, 'control', language);
    const { model, frames } = session.run;
    const describe = describers(model, session.labels, bench.words.failure.steps);
    const turns = Object.values(model.members).flatMap((member) => member.turns);
    const texts = [...stepsOf(model).map(describe.step), ...turns.map(describe.start)];
    for (const move of frames.keys()) {
      session.seek(move);
      texts.push(...Object.keys(model.members).map(moveOf));
    }
    for (const name of Object.keys(session.state.files)) {
      session.askWhy({ kind: 'file', name });
      texts.push(...trail());
    }
    expect(texts.length).toBeGreaterThan(20);
    expect(texts.filter((text) => /^$|“”|undefined|\$[a-z]|\{[a-z]+\}|\[object/.test(text))).toEqual([]);
  });
});

describe('Take control', () => {
  test('says who is absent, who has left, and who holds the lock that a member waits for', async () => {
    const { session, moveOf } = await open(fixture, {}, 'control');
    expect(moveOf('helper1')).toBe('is not here yet');
    for (const entry of ['lead', 'lead', 'lead', 'lead', 'helper1', 'helper1', 'helper2:lock:ledger'])
      session.fork(entry);
    expect(moveOf('helper1')).toBe('waits for Helper2 to free “The ledger”');
    session.fork('helper2:exit');
    expect(moveOf('helper2')).toBe('has left');
  });

  test('a late timeout says why it cannot fire, until it can', async () => {
    const { session, moveOf } = await open(
      mailing,
      { set: { rescue: 'lead' }, ...after('worker1') },
      'control',
    );
    expect(moveOf('worker1')).toBe('Claim the next free task');
    session.fork('worker1');
    expect(moveOf('lead')).toBe('times out once nobody else can move');
    session.fork('worker1:stop');
    expect(moveOf('lead')).toBe('Give up waiting');
  });

  test('once a rule is broken, nobody moves or acts', async () => {
    const { session, moveOf, actionsOf } = await open(mailing, { scenario: 'hasty', at: 'end' }, 'control');
    expect([moveOf('worker2'), actionsOf('worker2')]).toEqual(['cannot go on: a rule is broken', []]);
    session.back();
    expect(actionsOf('worker2').map(({ text }) => text)).toContain('Put “Welcome mail” back on the board');
  });

  test('every action on offer can be played, the new ones among them', async () => {
    const { session, actionsOf } = await open(fixture, {}, 'control');
    const played = new Set();
    for (let move = 0; move <= lastMove(session.run); move++) {
      session.seek(move);
      for (const { entry } of Object.keys(session.run.model.members).flatMap(actionsOf))
        played.add(step(session.run.model, session.state, entry).step.kind);
    }
    expect([...played]).toEqual(expect.arrayContaining(['release', 'lock', 'unlock', 'exit']));
  });

  test('a lesson of format 1 offers none of the new actions', async () => {
    const { actionsOf } = await open(loadExample('profile-page'), { at: 'end' }, 'control');
    const actions = new Set(actionsOf('backend').map(({ entry }) => entry.split(':')[1]));
    expect([...actions]).toEqual(['claim', 'complete', 'send', 'read', 'write']);
  });
});

describe('Why?', () => {
  test('suggests a failed check, a wrong belief and the latest file, and nothing before there is any', async () => {
    const { questions } = await open(lessonIn('agent-teams'), { scenario: 'status-only', at: 'end' });
    expect(questions()).toEqual([
      'Why did “Profile page” fail?',
      'Where did Frontend get “field”?',
      'How did “Page code” get this way?',
    ]);
    expect((await open(twoLocks)).questions()).toEqual([]);
  });

  test('a broken rule goes back through both claims, the release and the timeout', async () => {
    const { session, trail, questions } = await open(mailing, { scenario: 'hasty', at: 'end' });
    expect(questions()).toEqual(['Why did “No customer is mailed twice” break?']);
    session.askWhy({ kind: 'rule', name: 'mailed-once' });
    expect(trail()).toEqual([
      expect.stringMatching(/^Worker 1 claims/),
      expect.stringMatching(/^Lead tires of waiting/),
      expect.stringMatching(/^Lead takes “Welcome mail” from Worker 1/),
      expect.stringMatching(/^Worker 2 claims/),
      expect.stringMatching(/^Worker 2 adds 1/),
      expect.stringMatching(/^Worker 1 adds 1.* That breaks the rule/),
    ]);
  });

  test('a wait goes round the circle of members who wait for each other', async () => {
    const { session, bench, trail, questions } = await open(twoLocks, { at: 'end' });
    expect(questions()).toEqual(['Why does Ann wait for “b”?', 'Why does Bob wait for “a”?']);
    session.askWhy({ kind: 'lock', name: 'b', member: 'ann' });
    expect(trail()).toEqual(['Ann takes the lock “a”.', 'Bob takes the lock “b”.']);
    expect(bench.trail.waits.map(({ member, holder }) => [member, holder])).toEqual([
      ['ann', 'bob'],
      ['bob', 'ann'],
    ]);
  });

  test('a wait ends at a holder that has left', async () => {
    const { session, trail } = await open(twoLocks, after('bob', 'bob', 'bob:exit', 'ann', 'ann'));
    session.askWhy({ kind: 'lock', name: 'b', member: 'ann' });
    expect(trail()).toEqual(['Bob takes the lock “b”.', expect.stringMatching(/^Bob (leaves|exits)/)]);
  });

  test.each([
    ['a spawn and its facts', 'a', ['lead undefined', 'lead spawn', 'helper write']],
    [
      'a swap, with what it expected',
      'b',
      ['lead undefined', 'lead spawn', 'helper write', 'helper read', 'helper swap'],
    ],
    ['the fact that named a file', 'c', ['lead undefined', 'lead spawn', 'helper add']],
  ])('a value is followed through %s', async (_, name, path) => {
    const body = `members:
  lead: { knows: { plan: c }, turns: [{ do: [{ spawn: { from: helper, facts: { job: $plan } } }] }] }
  helper:
    absent: true
    turns:
      - do: [{ write: { a: $job } }, { read: { seen: a } }, { add: { $job: 1 } }]
      - do: [{ swap: { file: b, from: { get: [$seen, none] }, to: done } }]`;
    const { session, bench } = await open(load(lessonText(body, 2)), { at: 'end' });
    session.askWhy({ kind: 'file', name });
    expect(
      bench.trail.hops.map(({ move, member }) => `${member} ${session.run.frames[move].step?.kind}`),
    ).toEqual(path);
  });
});

describe('Search', () => {
  const found = ({ examples }) => examples.map(({ ending, rule }) => rule ?? ending);
  async function searched(lesson, link, target) {
    const opened = await open(lesson, link, 'search');
    const { survey } = opened.bench;
    survey.faults = 1;
    for (const kind of FAULT_KINDS) survey.toggleKind(kind);
    survey.toggleTarget(target);
    await survey.start();
    return { ...opened, survey };
  }

  test('strikes only whom it is aimed at, and another aim ends the result', async () => {
    const { survey } = await searched(loadExample('orphaned-claim'), {}, 'lead');
    expect([survey.allowed, found(survey)]).toEqual([
      { faults: 1, faultKinds: ['stop'], faultOn: ['lead'] },
      ['pass'],
    ]);
    survey.toggleTarget('workers');
    expect(found(survey)).toEqual([]);
    await survey.start();
    expect(found(survey)).toEqual(['pass', 'stalled']);
  });

  test('a stall is traced to the claim and the stop of its owner', async () => {
    const { bench, reasons } = await searched(loadExample('orphaned-claim'), {}, 'workers');
    bench.lead.act();
    expect(reasons()).toEqual([
      expect.stringMatching(/^Worker\d claims “build”/),
      expect.stringMatching(/^Worker\d (is )?stop/),
      expect.stringMatching(/^Nobody can move/),
    ]);
  });

  test.each([
    ['leaked-slots', [/^Lead starts Helper1/, /^Lead starts Helper2/, /^Lead is refused/]],
    ['false-timeout', [/^Boss tires of waiting/, /^Boss learns active = no/, /^Boss writes record/]],
  ])('the failure of %s is traced to its cause', async (name, hops) => {
    const { bench, reasons } = await open(loadExample(name), {}, 'search');
    await bench.survey.start();
    bench.lead.act();
    expect(reasons()).toEqual(expect.arrayContaining(hops.map((hop) => expect.stringMatching(hop))));
  });

  test('has an order to watch for each broken rule, which passes through the fault', async () => {
    const { session, bench, survey, reasons } = await searched(
      mailing,
      { set: { rescue: 'lead' } },
      'workers',
    );
    expect(found(survey)).toEqual(['mailed-once', 'pass']);
    bench.lead.act();
    expect([survey.opened.rule, session.state.broken]).toEqual(['mailed-once', ['mailed-once']]);
    expect(reasons()).toContainEqual(expect.stringMatching(/^Worker \d (is )?stop/));
  });
});

describe('a challenge', () => {
  const { solution } = mailing.challenges['outlive-a-worker'];

  test('words a pool’s turn once, and a turn on offer with its start', async () => {
    const { session, bench } = await open(mailing, { challenge: 'outlive-a-worker' });
    const { toFix, original } = bench.attempts;
    expect(editableTurns(toFix, original, session.labels, bench.words)).toMatchObject([
      {
        title: 'A new turn for Lead',
        notes: [
          expect.stringMatching(/^As soon as it tires of waiting and “Welcome mail” is/),
          expect.stringContaining('1 more turn'),
        ],
        steps: { 'put-back': 'Put “Welcome mail” back on the board' },
      },
      {
        title: 'Worker 1, Worker 2: the same turn for each',
        steps: { finished: 'Mark “job” completed' },
      },
    ]);
  });

  test('turns down “Change nothing” with the fault and the end, and takes an added turn', async () => {
    const { session, bench, finding } = await open(mailing, { challenge: 'outlive-a-worker' });
    expect(bench.lead.text).toBe('Change nothing');
    await bench.attempts.test();
    expect(finding()).toMatch(
      /^It does need a change: .*gets stuck.* Worker \d (is )?stop.* work is left: “Welcome mail”/,
    );
    expect(bench.lead.text).toBe('Back to the steps');
    bench.lead.act();
    expect([bench.repair, bench.lead]).toEqual(['editing', { text: 'Change a step' }]);
    bench.attempts.edit('rescue', solution.rescue);
    expect([bench.lead.text, finding()]).toEqual(['Test every order', undefined]);
    await bench.attempts.test();
    expect(finding()).toMatch(/^Not yet: .*breaks the rule “No customer is mailed twice”/);
    expect(session.solved).toEqual([]);
    bench.attempts.edit('work', solution.work);
    await bench.attempts.test();
    expect([finding(), session.solved]).toEqual([expect.stringMatching(/^Fixed/), ['outlive-a-worker']]);
  });

  test('says who is left waiting by a fix that gets stuck', async () => {
    const { bench, finding } = await open(lessonIn('clinic'), { challenge: 'vet-repair' });
    await bench.attempts.test();
    expect(finding()).toMatch(/^Not yet: .*gets stuck.*Scheduler waits for/);
  });

  test('names whom a fix floods with mail, after one short search', async () => {
    const lesson = load(
      lessonText(
        `members:
  ann: { turns: [{ id: wait, repeat: true, when: { not: { done: job } }, do: [{ id: rest, work: resting }] }] }
  bo: { turns: [{ do: [{ claim: job }, { complete: job }] }] }
tasks: { job: {} }
challenges:
  nag: { fix: { wait: { add: [{ id: ask, send: { to: bo } }] } }, solution: {}, wrong: {} }`,
        2,
      ),
    );
    const { bench, finding } = await open(lesson, { challenge: 'nag', fix: { wait: ['ask', 'rest'] } });
    const searches = vi.spyOn(runner, 'runSearch');
    await bench.attempts.test();
    expect(finding()).toMatch(/^Not confirmed: Mail keeps piling up for Bo,/);
    expect(searches).toHaveBeenCalledOnce();
  });

  test('a turn that is taken away again leaves no trace in the link', async () => {
    const { session, bench } = await open(mailing, { challenge: 'outlive-a-worker' });
    bench.attempts.edit('rescue', solution.rescue);
    bench.attempts.edit('rescue', undefined);
    expect([session.link.fix, bench.lead.text]).toEqual([undefined, 'Change nothing']);
  });

  test('on a sound team is solved by saying so, and not by opening it or by a harmless change', async () => {
    const { session, bench, finding } = await open(mailing, { challenge: 'leave-it' });
    expect([finding(), session.solved]).toEqual([undefined, []]);
    bench.attempts.edit('work', mailing.challenges['leave-it'].wrong.work);
    await bench.attempts.test();
    expect([finding(), session.solved]).toEqual([expect.stringMatching(/^Nothing was broken/), []]);
    bench.attempts.edit('work', ['claimed', 'mailed', 'finished']);
    await bench.attempts.test();
    expect([finding(), session.solved]).toEqual([expect.stringMatching(/^Right: it is sound/), ['leave-it']]);
  });

  test('to point in opens at its end, gives each wrong move its reason, and is solved only by an answer', async () => {
    const { session, bench, finding } = await open(mailing, { challenge: 'find-the-move' });
    const answer = (move) => (session.seek(move), bench.lead.act(), finding());
    expect([session.atEnd, bench.lead, finding()]).toEqual([true, { text: 'Pick a move' }, undefined]);
    bench.attempts.beginPicking();
    expect(answer(8)).toMatch(/^Move 8 is too late: That is where it shows/);
    expect(answer(2)).toMatch(/^Move 2 is too early: The mistake is still to come/);
    session.seek(4);
    expect(session.solved).toEqual([]);
    expect(answer(4)).toMatch(/^That is the move: Lead takes/);
    expect(session.solved).toEqual(['find-the-move']);
  });

  test('to point in takes no answer in a run of the learner’s own', async () => {
    const { session, bench } = await open(mailing, {
      challenge: 'find-the-move',
      ...after('worker2', 'worker2', 'lead', 'lead'),
    });
    session.lab.open('challenges');
    expect(bench.lead.text).toBe('Back to that run');
    bench.lead.act();
    expect([session.solved, bench.lead.text]).toEqual([[], 'Pick a move']);
  });
});
