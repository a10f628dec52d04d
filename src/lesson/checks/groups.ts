// How much a model's uses of groups stand for. It is counted before the lists are made.
import { namesIn } from '../../model/declared.ts';
import { own } from '../../model/json.ts';
import { mentions, type Mention } from '../../model/mentions.ts';
import { isComputed } from '../../model/names.ts';
import type { Expanded } from '../expand.ts';
import { groupsOf } from '../resolve.ts';
import { toStep } from '../steps.ts';

export function groupedIn(source: Expanded): number {
  const groups = groupsOf(source);
  const largest = Math.max(
    0,
    ...[groups.task, groups.member].flatMap(Object.values<string[]>).map(({ length }) => length),
  );
  if (largest === 0) return 0;

  const sizeOf = (name: string) =>
    (own(groups.task, name)?.length ?? 0) + (own(groups.member, name)?.length ?? 0);
  const takesGroup = ({ kind, orGroup }: Mention) => kind === 'group' || orGroup;
  const members = Object.values(source.members);
  const turns = members.flatMap(({ turns = [] }) => turns);
  const steps = turns.flatMap((turn) => turn.do);
  const lists = [
    ...Object.values(source.tasks).map(({ after }) => after),
    ...members.map(({ may }) => may?.message),
    ...steps.map(({ create }) => create),
  ];
  const conditions = [...turns.map(({ when }) => when), source.goal, ...Object.values(source.always ?? {})];

  // A computed name may turn out to be that of the largest group.
  return [
    ...lists.flatMap((names = []) => names.map(sizeOf)),
    ...steps.map(toStep).flatMap((step) =>
      namesIn(step)
        .filter(takesGroup)
        .map(({ name }) => (isComputed(step, name) ? largest : sizeOf(name))),
    ),
    ...conditions
      .flatMap((condition) => mentions(condition))
      .filter(takesGroup)
      .map(({ name, naming }) => (naming ? largest : sizeOf(name))),
  ].reduce((total, size) => total + size, 0);
}
