// The lessons in format 2 that browser tests open, each by a link that carries it.
import { readFileSync } from 'node:fs';
import { pack } from '../../src/run/packed-lesson.ts';
import { examplePath } from '../support/lesson-text.js';

const FIXTURE = new URL('../fixtures/lesson-format-2.yaml', import.meta.url);

const textOf = (name) => readFileSync(name === 'format-2' ? FIXTURE : examplePath(name), 'utf8');

export const linkTo = (name, place) => `own=1&${place}&packed=${pack(textOf(name))}.end`;

/** Between them, these runs show all that format 2 adds to the picture. */
export const TEAM_RUNS = [
  ['worker-pool', 'set.workers=4&set.jobs=6'],
  ['worker-pool', 'set.workers=4&set.jobs=6&set.timeouts=early'],
  ['worker-pool', 'set.workers=4&set.jobs=6&set.merge=overwrite'],
  ['false-timeout', 'set.fix=without'],
  ['orphaned-claim', 'set.fix=without&moves=worker1,worker1,worker1:stop'],
  ['leaked-slots', 'set.fix=with'],
  ['format-2', 'scenario=hasty'],
  ['two-locks', 'scenario=deadlock'],
  ['two-locks', 'scenario=dead-holder'],
  ['busy-desk', 'v=1'],
];
