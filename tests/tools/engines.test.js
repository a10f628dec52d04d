import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { packages } from '../../package-lock.json';
import { engines } from '../../package.json';

test('every locked package runs on every Node that `engines` admits', () => {
  const narrower = Object.entries(packages)
    .filter(([, locked]) => !semver.subset(engines.node, locked.engines?.node ?? '*'))
    .map(([folder, locked]) => `${folder}: ${locked.engines.node}`);
  expect(narrower).toEqual([]);
});

test.each(['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.12.0', '22.13.0', '23.11.0', '24.0.0', '25.1.0'])(
  'the installer agrees with `engines` about Node %s',
  (version) => {
    const pretend = `data:text/javascript,Object.defineProperty(process,'version',{value:'v${version}'})`;
    const installer = join(import.meta.dirname, '../../tools/install.js');
    const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, installer], {
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual(
      semver.satisfies(version, engines.node)
        ? { status: 0, stderr: '' }
        : { status: 1, stderr: expect.stringContaining(`needs Node ${engines.node}`) },
    );
  },
);
