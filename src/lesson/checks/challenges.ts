// A challenge may name only what its own scenario has. Whether its answers hold is found by playing them.
import { ACTION_NAMES } from '../../model/actions.ts';
import { FAULT_KINDS } from '../../model/faults.ts';
import { stepsOf } from '../../model/mentions.ts';
import type { Model } from '../../model/spec.ts';
import type { Path } from '../problem.ts';
import { setUp } from '../setup.ts';
import type { BreakChallenge, Lesson, PointChallenge } from '../types.ts';
import { ANSWERS, checkFix, turnsOf } from './fixes.ts';
import { checkSettings, ParamUses } from './params.ts';
import type { Report } from './report.ts';
import type { Structures } from './structures.ts';
import { checkActionFormat, signsOf } from './teaching.ts';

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
    else if ('point' in challenge) checkPoint(report, challenge, model, path);
    else checkFix(report, structures, challenge, { source, model }, path);
  }
  for (const [language, words] of Object.entries(text)) {
    for (const id of Object.keys(words.challenges ?? {}))
      report.expect('challenge', id, Object.keys(challenges), ['text', language, 'challenges', id], true);
  }
}

const momentsOf = (model: Model) =>
  [...turnsOf(model.members), ...stepsOf(model)].flatMap(({ id }) => id ?? []);

function checkBreak(
  report: Report,
  lesson: Lesson,
  challenge: BreakChallenge,
  model: Model,
  path: Path,
): void {
  const members = Object.keys(model.members);
  const playable = new Set([...momentsOf(model), ...members]);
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

function checkPoint(report: Report, challenge: PointChallenge, model: Model, path: Path): void {
  const moments = momentsOf(model);
  for (const [sign, place] of signsOf(challenge, path))
    if (typeof sign === 'string') report.expect('moment', sign, moments, place);
}
