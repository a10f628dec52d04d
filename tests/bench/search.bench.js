// The search on the built-in lessons, and beside Spin on the same family of models.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

const EXAMPLES = join(import.meta.dirname, '../examples');
const LIMITS = { firstLesson: 200, otherLessons: 2000, megabytes: 1024, failure: 1000 };
const TIMES_FASTER = { pairs: 10, pool: 5 };

export default async function* figures() {
  const missing = ['spin', 'gcc'].filter((program) => spawnSync(program, ['-V']).error).join(' ');
  if (missing)
    throw new Error(`This benchmark needs Spin and a C compiler. On Debian: apt install ${missing}`);

  const folder = mkdtempSync(join(tmpdir(), 'agent-team-lab-'));
  try {
    await build({
      configFile: join(import.meta.dirname, '../../vite.config.ts'),
      mode: 'cli',
      logLevel: 'error',
      build: {
        ssr: join(import.meta.dirname, 'search-probe.js'),
        outDir: folder,
        rolldownOptions: { output: { entryFileNames: 'probe.mjs' } },
      },
    });
    yield* course(folder);
    yield* pairs(folder);
    yield* pool(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function* course(folder) {
  for (const [index, { lesson, scenarios }] of probe(folder).entries()) {
    const times = scenarios.map((scenario) => search(folder, { lesson, scenario }).ms);
    const limit = index === 0 ? LIMITS.firstLesson : LIMITS.otherLessons;
    yield {
      name: `${lesson}: slowest of ${times.length} scenarios`,
      value: Math.max(...times),
      unit: 'ms',
      limit,
    };
  }
}

function* pairs(folder) {
  const full = searchPairs(folder, 3, { full: true });
  assert.equal(
    full.states,
    spin(folder, 'pairs', ['-DN=3']).states,
    'the full search must count the states that Spin counts',
  );
  yield* sizes('3 pairs, full search', full);

  const theirs = spin(folder, 'pairs', ['-DN=4']);
  yield* sizes('4 pairs, Spin', theirs);
  const ours = searchPairs(folder, 4);
  assert.equal(ours.endings.includes('stalled'), theirs.errs, 'the verdict must be the same as that of Spin');
  assert.deepEqual(ours.endings, full.endings);
  yield* sizes('4 pairs', ours);
  yield share('4 pairs', ours, theirs, TIMES_FASTER.pairs);

  yield* sizes('5 pairs', searchPairs(folder, 5), LIMITS.megabytes);
}

function* pool(folder) {
  const lesson = join(EXAMPLES, 'worker-pool.yaml');
  const theirs = spin(folder, 'worker-pool', ['-DW=4', '-DJ=5'], ['-w26']);
  yield* sizes('4 workers, 5 jobs, Spin', theirs);
  const ours = search(folder, { lesson, set: { workers: 4, jobs: 5 } });
  assert.deepEqual(
    [ours.endings, theirs.errs],
    [['pass'], false],
    'the verdict must be the same as that of Spin',
  );
  yield* sizes('4 workers, 5 jobs', ours, LIMITS.megabytes);
  yield share('4 workers, 5 jobs', ours, theirs, TIMES_FASTER.pool);

  const largest = { workers: 4, jobs: 6 };
  yield* sizes('4 workers, 6 jobs', search(folder, { lesson, set: largest }));
  for (const [param, option] of Object.entries({ merge: 'overwrite', timeouts: 'early' })) {
    const job = { lesson, set: { ...largest, [param]: option } };
    const cut = probe(folder, JSON.stringify({ ...job, maxStates: 20_000 }));
    assert(cut.endings.includes('fail'), `20,000 states must be enough for ${param}=${option}`);
    const { ms } = probe(folder, JSON.stringify({ ...job, untilFailure: true }));
    yield {
      name: `4 workers, 6 jobs, ${param}=${option}: first failure`,
      value: ms,
      unit: 'ms',
      limit: LIMITS.failure,
    };
  }
}

const share = (name, ours, theirs, timesFaster) => ({
  name: `${name}: share of Spin's time`,
  value: (100 * ours.ms) / theirs.ms,
  unit: '%',
  limit: 100 / timesFaster,
});

function* sizes(name, { states, ms, megabytes }, limit) {
  yield { name: `${name}: searched`, value: states, unit: 'states' };
  yield { name: `${name}: time`, value: ms, unit: 'ms' };
  yield { name: `${name}: rate`, value: Math.round((1000 * states) / ms), unit: 'states/s' };
  yield { name: `${name}: memory`, value: megabytes, unit: 'MB', limit };
}

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
/** A child starts with its parent's peak of memory as its own, so a small shell stands between the two. */
const probe = (folder, ...args) =>
  JSON.parse(run(folder, 'sh', '-c', '"$@" || exit', 'sh', process.execPath, 'probe.mjs', ...args));

function search(folder, job) {
  const result = probe(folder, JSON.stringify(job));
  assert(result.complete, `the search must finish: ${JSON.stringify(job)}`);
  return result;
}

function searchPairs(folder, count, options) {
  writeFileSync(join(folder, 'pairs.json'), run(EXAMPLES, process.execPath, 'pairs.mjs', String(count)));
  return search(folder, { lesson: 'pairs.json', ...options });
}

/** The figures are Spin's own, for its search alone: generating and compiling the verifier are left out. */
function spin(folder, name, sizes, flags = ['-w24']) {
  copyFileSync(join(EXAMPLES, `${name}.pml`), join(folder, 'model.pml'));
  run(folder, 'spin', ...sizes, '-a', 'model.pml');
  run(folder, 'gcc', '-O2', '-DSAFETY', '-o', 'pan', 'pan.c');
  const report = run(folder, './pan', ...flags);
  const figure = (pattern) => Number(pattern.exec(report)[1]);
  return {
    states: figure(/(\S+) states, stored/),
    ms: 1000 * figure(/elapsed time (\S+) seconds/),
    megabytes: figure(/(\S+)\s+total actual memory usage/),
    errs: figure(/errors: (\d+)/) > 0,
  };
}
