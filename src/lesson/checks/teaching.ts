// The story, the tables, the expectations and the text may name only what the lesson has.
import { ACTION_NAMES } from '../../model/actions.ts';
import { FAULT_KINDS } from '../../model/faults.ts';
import { equal, isTable, mapTable, textOf } from '../../model/json.ts';
import { STATUSES } from '../../model/spec.ts';
import { LIMITS, overLimit } from '../limits.ts';
import { parseProbe, PROBES, SLOT } from '../probes.ts';
import type { Path } from '../problem.ts';
import { needsFormat2 } from '../schema/formats.ts';
import { SEARCH_KEYS } from '../search-keys.ts';
import { noSuch, shortened } from '../suggest.ts';
import type {
  Expectation,
  Fork,
  Injection,
  Lesson,
  Observation,
  PointChallenge,
  Say,
  Scenario,
} from '../types.ts';
import { checkSettings } from './params.ts';
import type { Report } from './report.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Probes that read the whole run, and not only its last state. */
const REREADING = ['refusals', 'count', 'countBy', 'checkers', 'time', 'criticalPath', 'context'];
const ACTIONS = [...ACTION_NAMES, 'choose', ...FAULT_KINDS];

/** How a slot starts. A sample of YAML, such as `{ file: a }`, has a space after its colon. */
const OPENS_SLOT = new RegExp(`\\{ ?(?:${Object.keys(PROBES).join('|')})(?::[^\\s{}]+|(?![\\w:]))`);

const NEW_ACTIONS = ['release', 'lock', 'unlock', 'exit'];

export function checkActionFormat(report: Report, { format }: Lesson, action: string, path: Path): void {
  if (format === 1 && NEW_ACTIONS.includes(action)) report.add(path, needsFormat2(action));
}

export function checkAim(report: Report, aim: Injection, targets: Set<string>, path: Path): void {
  for (const key of ['faultKinds', 'faultOn'] as const)
    if (aim[key] && aim.faults === undefined)
      report.add([...path, key], { code: 'search.needsFaults', name: key }, true);
  aim.faultOn?.forEach((name, position) =>
    report.expect('memberOrGroup', name, targets, [...path, 'faultOn', position]),
  );
}

export function checkTeaching(report: Report, lesson: Lesson, vocabulary: Vocabulary): void {
  const scenarios = Object.entries(lesson.scenarios ?? {}).map(
    ([id, scenario]) => [id, scenario ?? {}] as const,
  );
  const scenarioIds = scenarios.map(([id]) => id);
  const beats = [lesson, ...scenarios.map(([, scenario]) => scenario)].flatMap(({ story = [] }) => story);
  const stops = new Set(['start', 'end', ...vocabulary.moment, ...beats.map((beat) => beat.id)]);
  const playable = new Set([...vocabulary.moment, ...vocabulary.member]);
  const longestRun = Math.max(lesson.limit ?? 0, ...scenarios.map(([, { limit = 0 }]) => limit));

  function probe(text: string, path: Path, atKey = false): void {
    const parsed = parseProbe(text);
    if (!parsed) {
      const forms = Object.entries(PROBES).map(([kind, args]) =>
        [kind, ...args.map((arg) => arg.toUpperCase())].join(':'),
      );
      return report.add(path, noSuch('probe', text, forms), atKey);
    }
    PROBES[parsed.kind].forEach((kind, index) => {
      const name = parsed.args[index]!;
      if (kind === 'fact' || kind === 'file' || kind === 'lock')
        vocabulary.use(kind, name, () => path, atKey);
      else report.expect(kind, name, vocabulary[kind], path, atKey);
    });
  }

  function observation(observed: Observation = {}, path: Path): void {
    for (const [text, wanted] of Object.entries(observed)) {
      probe(text, [...path, text], true);
      if (text === 'outcome' && typeof wanted === 'string')
        report.expect('outcome', wanted, ['running', 'stalled', 'pass', 'fail'], [...path, text]);
      if (text.startsWith('task:') && typeof wanted === 'string')
        report.expect('status', wanted, STATUSES, [...path, text]);
      if (text === 'broken' && Array.isArray(wanted))
        wanted.forEach((rule, index) =>
          report.expect('rule', textOf(rule), vocabulary.rule, [...path, text, index]),
        );
      for (const [key, other] of comparedProbes(wanted)) probe(other, [...path, text, key]);
    }
  }

  function sentence(text: string, path: Path): void {
    for (const [, slot] of text.matchAll(SLOT)) probe(slot!, path);
    const [unfilled] = OPENS_SLOT.exec(text.replace(SLOT, '')) ?? [];
    if (unfilled) report.warn(path, { code: 'surprise.openSlot', start: shortened(unfilled) });
  }

  function say(said: Say | undefined, path: Path): void {
    if (typeof said === 'string') return sentence(said, path);
    said?.forEach((option, index) => {
      observation(option.if, [...path, index, 'if']);
      sentence(option.say, [...path, index, 'say']);
    });
  }

  const moment = (at: string | undefined, path: Path) =>
    at && report.expect('moment', at.split(':')[0]!, stops, path);

  function choice({ say: question, by, options }: Fork, root: Path): void {
    say(question, [...root, 'say']);
    if (by) report.expect('member', by, vocabulary.member, [...root, 'by']);
    if (options.length < 2) report.add([...root, 'options'], { code: 'choice.tooFew' });
    const ends = options.map(({ scenario = null, set = {} }) => [scenario, mapTable(set, textOf)]);
    options.forEach((way, index) => {
      const path = [...root, 'options', index];
      say(way.say, [...path, 'say']);
      if (way.scenario) report.expect('scenario', way.scenario, scenarioIds, [...path, 'scenario']);
      checkSettings(report, lesson, way.set, [...path, 'set']);
      const first = ends.findIndex((end) => equal(end, ends[index]!));
      if (equal(ends[index]!, [null, {}])) report.add(path, { code: 'choice.changesNothing' });
      else if (first < index) report.add(path, { code: 'choice.sameWay', number: first + 1 });
    });
  }

  function presentation({ story = [], closing, advice, controls = [], opens }: Scenario, root: Path): void {
    controls.forEach((param, index) =>
      report.expect('param', param, vocabulary.param, [...root, 'controls', index]),
    );
    say(closing, [...root, 'closing']);
    say(advice, [...root, 'advice']);
    moment(opens, [...root, 'opens']);
    story.forEach((beat, index) => {
      const path = [...root, 'story', index];
      checkSettings(report, lesson, beat.only, [...path, 'only']);
      beat.play?.forEach((item, position) => {
        const [name = '', action] = item.split(':');
        const place = [...path, 'play', position];
        report.expect('momentOrMember', name, action === undefined ? playable : vocabulary.member, place);
        if (action !== undefined && report.expect('action', action, ACTIONS, place))
          checkActionFormat(report, lesson, action, place);
      });
      observation(beat.until, [...path, 'until']);
      if (longestRun > LIMITS.rereadMoves && rereads(beat.until))
        report.add([...path, 'until'], overLimit('rereadMoves'));
      say(beat.say, [...path, 'say']);
      say(beat.ask?.say, [...path, 'ask', 'say']);
      if (beat.ask) probe(beat.ask.about, [...path, 'ask', 'about']);
      say(beat.ask?.why, [...path, 'ask', 'why']);
      if (beat.choice) choice(beat.choice, [...path, 'choice']);
    });
  }

  /** Beside `reaches: [pass]`, `that` reads like a claim about every order. Only a goal or a rule makes one. */
  function warnOfOneRun({ that = {}, reaches, schedule, at }: Expectation, path: Path): void {
    if (reaches?.join() !== 'pass' || schedule || at) return;
    const unjudged = Object.keys(that).find((text) => {
      const { kind, args } = parseProbe(text) ?? { kind: 'goal', args: [] };
      const [thing = ''] = PROBES[kind];
      return (
        ['member', 'task', 'file', 'check', 'lock'].includes(thing) &&
        !vocabulary.judged.has(`${thing}:${args[0]}`)
      );
    });
    if (unjudged)
      report.warn([...path, 'that'], { code: 'surprise.oneRun', probe: shortened(unjudged) }, true);
  }

  presentation(lesson, []);
  for (const [id, scenario] of scenarios) presentation(scenario, ['scenarios', id]);
  if (lesson.preview) report.expect('check', lesson.preview.check, vocabulary.check, ['preview', 'check']);

  lesson.tables?.forEach(({ rows, columns, show, in: within = [] }, index) => {
    const path = ['tables', index];
    if (typeof rows === 'string') report.expect('param', rows, vocabulary.param, [...path, 'rows']);
    else rows.forEach((id, row) => report.expect('scenario', id, scenarioIds, [...path, 'rows', row]));
    within.forEach((id, position) => report.expect('scenario', id, scenarioIds, [...path, 'in', position]));
    if (columns) report.expect('param', columns, vocabulary.param, [...path, 'columns']);
    show.forEach((text, position) => probe(text, [...path, 'show', position]));
  });

  lesson.expect?.forEach((expectation, index) => {
    const { scenario, set, schedule, at, that, reaches, broken, faults } = expectation;
    const path = ['expect', index];
    const searches = SEARCH_KEYS.some((key) => expectation[key] !== undefined);
    if (!that && !searches) report.add(path, { code: 'expectation.empty' });
    else if (!that && (schedule || at)) report.add(path, { code: 'expectation.needsThat' });
    if (faults !== undefined && !searches)
      report.add([...path, 'faults'], { code: 'expectation.needsReaches' });
    checkAim(report, expectation, new Set([...vocabulary.member, ...vocabulary.group]), path);
    broken?.forEach((rule, position) =>
      report.expect('rule', rule, vocabulary.rule, [...path, 'broken', position]),
    );
    if (scenario) report.expect('scenario', scenario, scenarioIds, [...path, 'scenario']);
    checkSettings(report, lesson, set, [...path, 'set']);
    moment(at, [...path, 'at']);
    observation(that, [...path, 'that']);
    warnOfOneRun({ that, reaches, schedule, at }, path);
  });

  for (const [id, challenge] of Object.entries(lesson.challenges ?? {})) {
    const path = ['challenges', id];
    if ('break' in challenge) observation(challenge.break, [...path, 'break']);
    if (!('point' in challenge)) continue;
    for (const [sign, place] of signsOf(challenge, path))
      if (typeof sign !== 'string') observation(sign, place);
    say(challenge.why, [...path, 'why']);
  }

  for (const [language, text] of Object.entries(lesson.text ?? {})) {
    for (const [key, said] of Object.entries(text.say ?? {})) sentence(said, ['text', language, 'say', key]);
  }
}

/** What marks a right move, each with its place. */
export function signsOf({ point }: PointChallenge, root: Path): [string | Observation, Path][] {
  const path = [...root, 'point'];
  return Array.isArray(point) ? point.map((sign, index) => [sign, [...path, index]]) : [[point, path]];
}

/** The probes that a comparison names, each with its key. */
function comparedProbes(wanted: Observation[string]): [string, string][] {
  if (typeof wanted !== 'object' || wanted === null || Array.isArray(wanted)) return [];
  return (['same', 'differs', 'atLeast', 'atMost'] as const).flatMap((key): [string, string][] => {
    const other = isTable(wanted[key]) ? wanted[key].probe : wanted[key];
    return typeof other === 'string' ? [[key, other]] : [];
  });
}

function rereads(observed: Observation = {}): boolean {
  return Object.entries(observed)
    .flatMap(([text, wanted]) => [text, ...comparedProbes(wanted).map(([, other]) => other)])
    .some((text) => REREADING.includes(text.split(':')[0]!));
}
