// Random teams in which `m2` has copies: true twins, or ones that differ from it in a single detail.
import fc from 'fast-check';
import { lessonOf } from '../support/play.js';
import { randomTeamParts } from '../support/random-teams.js';

const renamed = (value, from, to) => JSON.parse(JSON.stringify(value).replaceAll(`"${from}"`, `"${to}"`));

/** Each changes a team of true twins. */
const DETAILS = {
  'a fact': ({ members }) => (members.m3.knows.y = members.m2.knows.y === 'f' ? 'g' : 'f'),
  'a step': ({ members }) => members.m3.turns[0].do.push({ write: { f: 1 } }),
  'a group': ({ members }) => delete members.m3.group,
  'a delivery': ({ members }) => (members.m3.delivery = 'one-at-a-time'),
  'a name that the lead knows': ({ members }) => (members.m1.knows.who = 'm3'),
  'a letter': ({ members }) => members.m1.turns[0].do.unshift({ send: { to: 'm3', facts: { x: 1 } } }),
  'the goal': (team) => (team.goal = { equal: [{ owner: 't1' }, 'm3'] }),
  'a file': ({ files }) => (files.g = 'm3'),
};

export function randomTwins({ copies = 1, near = false, ...shape }) {
  const detail = near ? fc.constantFrom(...Object.values(DETAILS)) : fc.constant(() => {});
  return fc.tuple(randomTeamParts({ ...shape, members: 2 }), detail).map(([parts, change]) => {
    const team = structuredClone(parts);
    team.members.m1 = renamed(team.members.m1, 'm2', 'm1');
    for (let copy = 3; copy < 3 + copies; copy++)
      team.members[`m${copy}`] = renamed(team.members.m2, 'm2', `m${copy}`);
    change(team);
    return lessonOf(team);
  });
}
