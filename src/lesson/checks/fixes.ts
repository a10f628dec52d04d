// What a challenge to fix lets the learner edit and add must make a model as sound as the lesson's own.
import { meantBy } from '../../model/groups.ts';
import { InputError } from '../../model/input-error.ts';
import { own } from '../../model/json.ts';
import type { Model } from '../../model/spec.ts';
import type { Expanded } from '../expand.ts';
import { applyFix, unrolled, type Repair } from '../fix.ts';
import type { Path } from '../problem.ts';
import type { FixChallenge, StepSource } from '../types.ts';
import type { Report } from './report.ts';
import type { Structures } from './structures.ts';
import { checkAim } from './teaching.ts';

export const ANSWERS = ['solution', 'wrong'] as const;

export const turnsOf = <T>(members: Record<string, { turns?: T[] }>) =>
  Object.values(members).flatMap(({ turns = [] }) => turns);

export function checkFix(
  report: Report,
  structures: Structures,
  challenge: FixChallenge,
  { source, model }: { source: Expanded; model: Model },
  path: Path,
): void {
  const known = report.errors;
  const repair = unrolled(challenge, structures.unroller(model, path));
  const targets = new Set([...Object.keys(model.members), ...Object.keys(model.groups.member)]);
  checkAim(report, challenge, targets, path);
  for (const turn of repair.turns)
    report.expect('memberOrGroup', turn.for, targets, [...path, 'fix', turn.id!, 'for']);
  checkTurns(report, challenge, model, path);
  structures.bound('steps', sizeWithOffers(model, repair), [...path, 'fix']);
  if (report.errors === known) checkAnswers(report, repair, model, path);
  structures.check(withOffers(source, repair), model);
}

const stepIdsOf = (turn: { do: { id?: string }[] }) => turn.do.map(({ id }) => id);

/** A link names turns and steps by id. Turns may share one only if a single edit fits them all, as in a pool. */
function checkTurns(report: Report, challenge: FixChallenge, model: Model, root: Path): void {
  const turns = turnsOf(model.members);
  const turnIds = turns.flatMap(({ id }) => id ?? []);
  for (const [id, permitted] of Object.entries(challenge.fix)) {
    const path = [...root, 'fix', id];
    const offer = permitted && 'for' in permitted ? permitted : undefined;
    if (!offer && !report.expect('turn', id, turnIds, path, true)) continue;
    const namesakes = turns.filter((turn) => turn.id === id);
    const ids = stepIdsOf(offer ?? namesakes[0]!);
    if (namesakes.some((turn) => offer !== undefined || stepIdsOf(turn).join() !== ids.join()))
      report.add(path, { code: 'challenge.sharedTurnId', id }, true);
    if (ids.includes(undefined) || new Set(ids).size < ids.length)
      report.add(path, { code: 'challenge.stepIds', id }, true);
    offer?.do.forEach((step, index) => checkOffer(report, step, [...path, 'do', index]));

    const { add = [], remove = [] } = permitted ?? {};
    const present = ids.filter((step) => step !== undefined);
    remove.forEach((step, index) => report.expect('step', step, present, [...path, 'remove', index]));
    add.forEach((step, index) => {
      const place = [...path, 'add', index];
      if (!step.id || ids.includes(step.id)) report.add(place, { code: 'challenge.offerId' });
      checkOffer(report, step, place);
      ids.push(step.id);
    });
  }
}

function checkOffer(report: Report, step: StepSource, place: Path): void {
  if (step.only ?? step.each ?? step.id?.includes('<')) report.add(place, { code: 'challenge.offerVaries' });
  // Which tasks start on the board is settled before a fix is applied.
  if (step.create ?? step.propose) report.add(place, { code: 'challenge.offerAddsTask' });
}

function checkAnswers(report: Report, repair: Repair, model: Model, path: Path): void {
  for (const answer of ANSWERS) {
    try {
      applyFix(model, repair, repair[answer]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.add([...path, answer], error.problem);
    }
  }
}

const offersIn = ({ fix }: Repair, { id }: { id?: string }) => (id && own(fix, id)?.add) || [];

/** How many turns and steps the model has if the learner takes every offer. */
function sizeWithOffers(model: Model, repair: Repair): number {
  const sizeOf = (turn: { id?: string; do: unknown[] }) => 1 + turn.do.length + offersIn(repair, turn).length;
  return [
    ...turnsOf(model.members).map(sizeOf),
    ...repair.turns.map((turn) => sizeOf(turn) * meantBy(model.groups, 'member', turn.for).length),
  ].reduce((sum, size) => sum + size, 0);
}

/** The model with all that the challenge adds to it, so that the names in those are checked like any others. */
function withOffers(source: Expanded, repair: Repair): Expanded {
  // A name is right or wrong whoever uses it, so one member can stand in for all who are offered a turn.
  const [first] = Object.values(source.members);
  if (first) first.turns = [...(first.turns ?? []), ...repair.turns];
  for (const turn of turnsOf(source.members)) turn.do.push(...offersIn(repair, turn));
  return { ...source, goal: repair.goal };
}
