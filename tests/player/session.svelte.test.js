import { describe, expect, test } from 'vitest';
import { plain } from '../../src/locale/sentence.ts';
import { noteOn } from '../../src/player/guide/notes.ts';
import { guestLayout } from '../../src/player/layout.ts';
import { goOnward, onwardFrom } from '../../src/player/onward.ts';
import { captionOf, playToEnd, sessionOn } from './sessions.js';

const first = (link) => sessionOn('agent-teams', link);
const where = ({ link, prompt }) => [link.scenario, link.at, prompt?.beat].filter(Boolean).join(' ');

describe('a choice', () => {
  test('comes within five clicks, and its answer picks the scenario and goes on', async () => {
    const session = await first();
    let clicks = 1;
    for (; !session.choice; clicks++) session.next();
    expect(clicks).toBeLessThanOrEqual(5);
    session.choose(session.choice.options[1]);
    expect(where(session)).toBe('status-only layout-done');
    expect(session.contrast.scenarioId).toBe('send-update');
  });

  test('keeps the learner’s settings', async () => {
    const session = await first({ at: 'api-done', set: { field: 'name' } });
    session.choose(session.choice.options[1]);
    expect(session.run.params).toMatchObject({ policy: 'status-only', field: 'name' });
  });

  test.each(['send-update', 'status-only'])('is passed by next(), which stays in %s', async (scenario) => {
    expect(playToEnd(await first({ scenario })).run.scenarioId).toBe(scenario);
  });

  test('hides what is out of date, which would give it away', async () => {
    const session = await first({ at: 'api-done' });
    expect(session.wrongBeliefs).toEqual([]);
    session.back();
    expect(session.wrongBeliefs).toMatchObject([{ member: 'frontend', name: 'field' }]);
  });

  test('is not offered in a scenario that is none of its ways, or where the host leaves scenarios out', async () => {
    expect((await first({ scenario: 'relay', at: 'api-done' })).choice).toBeUndefined();
    expect((await first({ set: { policy: 'relay' }, at: 'api-done' })).choice).toBeUndefined();
    const session = await first({ at: 'api-done' });
    session.arrange(guestLayout({ controls: 'playback params', compact: false }));
    expect(session.choice).toBeUndefined();
    expect(captionOf(session)).toContain('Frontend still believes name');
  });

  test('is followed by the other way, from where the two part', async () => {
    const session = playToEnd(await first());
    const [onward] = onwardFrom(session);
    expect(onward.kind).toBe('other-way');
    goOnward(session, onward);
    expect(where(session)).toBe('status-only layout-done');
  });
});

describe('the main path', () => {
  test('leads through both ways, a repair and a new case', async () => {
    const session = playToEnd(await first());
    const taken = [];
    for (let [onward] = onwardFrom(session); onward; [onward] = onwardFrom(session)) {
      taken.push(onward.id ?? onward.way.scenario);
      goOnward(session, onward);
      if (session.input.challenge) session.markSolved(onward.id);
      else playToEnd(session);
    }
    expect(taken).toEqual(['status-only', 'no-messages', 'invitations']);
  });

  test('a scenario is played from its opening, and not from a link or a switch to its end', async () => {
    const isPlayed = ({ journey, run }) => journey.hasPlayed(run.scenarioId);
    expect(isPlayed(await first({ at: 'end' }))).toBe(false);
    expect(isPlayed(playToEnd(await first({ at: 'all-done' })))).toBe(false);
    expect(isPlayed(playToEnd(await first({ scenario: 'relay' })))).toBe(true);

    const session = await first();
    session.switchTo({ scenario: 'stale-contract' });
    expect([session.atEnd, isPlayed(session)]).toEqual([true, false]);
  });
});

describe('switching', () => {
  test('to a scenario not yet seen stops where the two part, with its question still to answer', async () => {
    const session = playToEnd(await first({ scenario: 'status-only' }));
    session.switchTo({ scenario: 'send-update' });
    expect(where(session)).toBe('send-update api-done update-sent');
  });

  test('back to one that was played keeps the place', async () => {
    const session = playToEnd(await first());
    session.switchTo({ scenario: 'status-only' });
    playToEnd(session).switchTo({ scenario: 'send-update' });
    expect(session.atEnd).toBe(true);
  });

  test('before the two part changes nothing but the scenario', async () => {
    const session = await first({ at: 'claims' });
    session.switchTo({ scenario: 'status-only' });
    expect(where(session)).toBe('status-only claims');
  });

  test('a param keeps the ending, when it brings no new question', async () => {
    const session = playToEnd(await first({ scenario: 'status-only' }));
    session.switchTo({ set: { field: 'name' } });
    expect([session.atEnd, session.run.outcome]).toEqual([true, 'pass']);
  });

  test.each([
    'long-turn',
    'wrong-name',
    'duplicates',
    'never-completed',
    'lost-edit',
    'compaction',
    'thanks-loop',
  ])('the fix on at the end of %s never lands before it shows', async (scenario) => {
    const session = playToEnd(await sessionOn('field-failures', { scenario }));
    const broken = session.run;
    session.switchTo({ set: { fix: 'with' } });
    const move = session.prompt?.at ?? session.cursor;
    expect(session.run.frames[move].state).not.toEqual(broken.frames[move]?.state);
  });

  test('on to the next shape of team keeps the chosen job', async () => {
    const session = playToEnd(await sessionOn('team-shapes', { set: { job: 'chain' } }));
    goOnward(session, onwardFrom(session)[0]);
    expect(session.run.params).toMatchObject({ shape: 'board', job: 'chain' });
  });
});

describe('a prediction', () => {
  const asked = async () => {
    const session = await first({ scenario: 'status-only', at: 'lead-hears' });
    session.next();
    return session;
  };

  test('tells its listeners, and a wrong answer gets the reason', async () => {
    const session = await asked();
    const heard = [];
    session.listen({ answered: (answer) => heard.push(answer) });
    session.respond('Ada');
    expect(heard).toEqual([{ beat: 'check', guess: 'Ada', answer: null, correct: false }]);
    expect(plain(noteOn(session).text)).toContain(session.content.text.say['why-mismatch']);
  });

  test('is closed by Back, passed by Next, and asked again after a reset', async () => {
    const session = await asked();
    session.back();
    expect(where(session)).toBe('status-only lead-hears');
    session.next();
    session.respond(null);
    session.back();
    session.next();
    expect(where(session)).toBe('status-only check');
    session.reset();
    expect([session.cursor, session.answers]).toEqual([0, {}]);
  });
});

describe('a person’s decision', () => {
  const asked = async () => {
    const session = await sessionOn('worker-verifier', { scenario: 'escalation', at: 'your-call' });
    session.next();
    expect(session.prompt.kind).toBe('decision');
    return session;
  };

  test('says that the default was taken when it is skipped', async () => {
    const session = await asked();
    session.next();
    expect(plain(noteOn(session).text)).toMatch(/default was taken: Correct and retry/);
  });

  test.each([
    ['correct', 'pass'],
    ['accept', 'fail'],
  ])('answered with %s, says no such thing and ends in %s', async (option, outcome) => {
    const session = await asked();
    session.respond(option);
    expect([noteOn(session), session.run.outcome]).toEqual([undefined, outcome]);
  });
});

test('the ending comes after the last move, for the big button only', async () => {
  const session = await first({ at: 'end' });
  expect([session.next(), session.concluded]).toEqual([false, false]);
  expect([session.advance(), session.concluded, session.advance()]).toEqual([true, true, false]);
  session.back();
  expect([session.atEnd, session.concluded]).toEqual([true, false]);
});

test('a place that the lesson lacks is refused, and changes nothing', async () => {
  const session = await first({ at: 'claims' });
  expect(() => session.open({ scenario: 'status-only', at: 'nowhere' })).toThrow();
  expect(where(session)).toBe('send-update claims');
});

test.each(['en', 'zh-CN'])('a caption in %s knows the things that it names', async (language) => {
  const session = await sessionOn('agent-teams', { at: 'update-sent' }, language);
  expect(new Set(session.named)).toEqual(
    new Set(['member:backend', 'member:frontend', 'fact:backend:field', 'fact:frontend:field']),
  );
});
