// Which descriptions in locales/*/keys.json belong together in one object of a lesson.
import type { Messages } from '../../locale/compiled/keys.js';
import type { Table } from '../../model/json.ts';

/** A key can mean several things. An object takes the first of these groups that has all of its keys. */
export function keyGroups(keys: Messages): Table<string>[] {
  const { choice, layer, presentation, structure } = keys;
  const { only } = structure;
  return [
    { ...keys.expression, ...structure },
    { ...keys.lesson, ...layer, ...presentation },
    { only, ...layer },
    { set: choice.set, ...keys.scenario, ...presentation },
    { ...keys.member, ...structure },
    keys.may,
    { ...keys.turn, ...structure },
    { ...keys.step, ...structure },
    keys.stepArguments,
    keys.check,
    keys.range,
    keys.swap,
    keys.groupClaim,
    keys.spawn,
    { ...keys.task, ...structure },
    keys.approval,
    keys.verify,
    { ...keys.fault, ...structure },
    keys.comparison,
    { ...keys.beat, only },
    keys.fork,
    { ...keys.way, ...choice },
    keys.stop,
    keys.scene,
    keys.hide,
    { ...keys.figure, ...choice },
    keys.preview,
    keys.table,
    { ...keys.expectation, ...choice },
    { ...keys.expectation, ...keys.challenge, ...choice },
    { ...keys.turn, ...structure, ...keys.fix },
    keys.challengeText,
    keys.text,
  ];
}
