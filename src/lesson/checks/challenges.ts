// A challenge may name only what its own scenario has. Whether its answers hold is found by playing them.
import { ACTION_NAMES } from '../../model/actions.ts';
import { FAULT_KINDS } from '../../model/faults.ts';
import { InputError } from '../../model/input-error.ts';
import { own } from '../../model/json.ts';
import { stepsOf } from '../../model/mentions.ts';
import type { Model } from '../../model/spec.ts';
import type { Expanded } from '../expand.ts';
import { applyFix, unrolled } from '../fix.ts';
import type { Path } from '../problem.ts';
import { setUp } from '../setup.ts';
import type { BreakChallenge, FixChallenge, Lesson } from '../types.ts';
import { checkSettings, ParamUses } from './params.ts';
import type { Report } from './report.ts';
import type { Structures } from './structures.ts';
import { checkActionFormat } from './teaching.ts';

const ANSWERS = ['solution', 'wrong'] as const;

export function checkChallenges(report: Report, lesson: Lesson, structures: Structures): void {
  const { challenges = {}, scenarios = {}, text = {} } = lesson;
  for (const [id, challenge] of Object.entries(challenges)) {
    const path = ['challenges', id];
    const known = report.errors;
    if (challenge.scenario)
      report.expect('scenario', challenge.scenario, Object.keys(scenarios), [...path, 'scenario']);
    checkSettings(report, lesson, challenge.set, [...path, 'set']);
    if ('fix' in challenge) new ParamUses(report, lesson).inChallenge(challenge, path);
    if (report.errors > known) continue;

    const { source, model } = structures.build(setUp(lesson, challenge), path);
    if ('break' in challenge) checkBreak(report, lesson, challenge, model, path);
    else {
      checkTurns(report, challenge, model, path);
      const offered = unrolled(challenge, structures.unroller(model, path));
      if (report.errors === known) checkFixes(report, offered, model, path);
      structures.check(withOffers(source, offered), model);
    }
  }
  for (const [language, words] of Object.entries(text)) {
    for (const id of Object.keys(words.challenges ?? {}))
      report.expect('challenge', id, Object.keys(challenges), ['text', language, 'challenges', id], true);
  }
}

const turnsOf = <T>(members: Record<string, { turns?: T[] }>) =>
  Object.values(members).flatMap(({ turns = [] }) => turns);

function checkBreak(
  report: Report,
  lesson: Lesson,
  challenge: BreakChallenge,
  model: Model,
  path: Path,
): void {
  const members = Object.keys(model.members);
  const moments = [...turnsOf(model.members), ...stepsOf(model)].flatMap(({ id }) => id ?? []);
  const playable = new Set([...moments, ...members]);
  challenge.allow?.forEach((entry, index) => {
    const [member = '', action = ''] = entry.split(':');
    report.expect('member', member, members, [...path, 'allow', index]);
    checkActionFormat(report, lesson, action, [...path, 'allow', index]);
    report.expect('faultOrAction', action, [...FAULT_KINDS, ...ACTION_NAMES], [...path, 'allow', index]);
  });
  for (const answer of ANSWERS) {
    challenge[answer].forEach((item, index) => {
      const names = item.includes(':') ? members : playable;
      report.expect('momentOrMember', item.split(':')[0]!, names, [...path, answer, index]);
    });
  }
}

/** A link names turns and steps by id, so each needs one of its own. */
function checkTurns(report: Report, challenge: FixChallenge, model: Model, root: Path): void {
  const turns = turnsOf(model.members);
  const turnIds = turns.flatMap(({ id }) => id ?? []);
  for (const [id, permitted] of Object.entries(challenge.fix)) {
    const path = [...root, 'fix', id];
    if (!report.expect('turn', id, turnIds, path, true)) continue;
    const [turn, namesake] = turns.filter((candidate) => candidate.id === id);
    if (namesake) report.add(path, { code: 'challenge.sharedTurnId', id }, true);

    const { add = [], remove = [] } = permitted ?? {};
    const ids = turn!.do.map((step) => step.id);
    if (ids.includes(undefined) || new Set(ids).size < ids.length)
      report.add(path, { code: 'challenge.stepIds', id }, true);
    const present = ids.filter((step) => step !== undefined);
    remove.forEach((step, index) => report.expect('step', step, present, [...path, 'remove', index]));
    add.forEach((step, index) => {
      const place = [...path, 'add', index];
      if (!step.id || ids.includes(step.id)) report.add(place, { code: 'challenge.offerId' });
      if (step.only ?? step.each) report.add(place, { code: 'challenge.offerVaries' });
      // Which tasks start on the board is settled before a fix is applied.
      if (step.create ?? step.propose) report.add(place, { code: 'challenge.offerAddsTask' });
      ids.push(step.id);
    });
  }
}

function checkFixes(report: Report, challenge: FixChallenge, model: Model, path: Path): void {
  for (const answer of ANSWERS) {
    try {
      applyFix(model, challenge, challenge[answer]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.add([...path, answer], error.problem);
    }
  }
}

/** The model with all that the challenge adds to it, so that the names in those are checked like any others. */
function withOffers(source: Expanded, { fix, goal }: FixChallenge): Expanded {
  for (const turn of turnsOf(source.members)) turn.do.push(...((turn.id && own(fix, turn.id)?.add) || []));
  return { ...source, goal };
}
