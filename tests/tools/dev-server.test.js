import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { projectWith } from './project.js';

test('`npm start` finds the packages of lazy views and workers at once, so none reloads the page', async () => {
  const server = await createServer({
    root: join(import.meta.dirname, '../..'),
    cacheDir: await projectWith({}),
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const optimizer = server.environments.client.depsOptimizer;
  await optimizer.scanProcessing;
  const { discovered, optimized } = optimizer.metadata;
  expect(Object.keys({ ...discovered, ...optimized })).toEqual(
    expect.arrayContaining(['d3-interpolate', 'uqr', '@codemirror/view', 'd3-random']),
  );
}, 120_000);
