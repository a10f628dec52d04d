// Lessons that people have saved must keep their meaning. If this fails, change the code and not the fixtures.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';

const FIXTURE = resolve(import.meta.dirname, '../fixtures/lesson-format-2');
const LESSON = `${FIXTURE}.yaml`;
const results = JSON.parse(readFileSync(`${FIXTURE}.json`, 'utf8'));

test('a format 2 lesson opens and meets its expectations', () => {
  expect(JSON.parse(cli('check', LESSON, '--json').stdout).lessons).toMatchObject([
    { problems: [], warnings: [] },
  ]);
});

test.each(Object.entries(results))(
  'its scenario %s has the recorded results',
  (scenario, { run, reaches, broken }) => {
    const json = (command) => JSON.parse(cli(command, LESSON, '--scenario', scenario, '--json').stdout);
    const played = json('run');
    expect({ ...played, schedule: played.schedule.join() }).toEqual(expect.objectContaining(run));
    const found = json('explore');
    expect([Object.keys(found.outcomes), Object.keys(found.broken)]).toEqual([reaches, broken]);
  },
);
