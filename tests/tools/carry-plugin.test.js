import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { carryPlugin } from '../../tools/carry-plugin.ts';
import { projectWith } from './project.js';

const FILES = {
  'index.html': '<p>A site</p>',
  'widget.js': 'console.log("first");',
  'vite.config.mjs': `export default { build: { lib: { entry: 'widget.js', formats: ['es'], fileName: () => 'widget.js' } } };`,
  'package.json': '{}',
};

async function develop() {
  const root = await projectWith(FILES);
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [carryPlugin(join(root, 'dist'), 'embed')],
    // The test announces each edit itself, so that it need not wait for the file system to.
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  await server.listen();
  onTestFinished(() => server.close());
  return {
    async edit(text) {
      await writeFile(join(root, 'widget.js'), text);
      for (const event of [['change'], ['all', 'change']])
        server.watcher.emit(...event, join(root, 'widget.js'));
    },
    async get(options) {
      const response = await fetch(new URL('embed/widget.js', server.resolvedUrls.local[0]), options);
      return { status: response.status, text: await response.text() };
    },
    /** Resolves once the server has taken the next request in. */
    arrival: () => new Promise((resolve) => server.httpServer.once('request', () => setImmediate(resolve))),
  };
}

test('requests that overlap with edits are all served, the last with the last edit', async () => {
  const { edit, get, arrival } = await develop();
  const responses = [];
  for (const word of ['second', 'third', 'fourth']) {
    await edit(`console.log("${word}");`);
    responses.push(get());
    await arrival();
  }
  const served = await Promise.all(responses);
  expect(served.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(served.at(-1).text).toContain('fourth');
});

test('neither a broken build nor an abandoned request holds up the next', async () => {
  const { edit, get, arrival } = await develop();
  await edit('console.log(');
  expect((await get()).status).toBe(500);

  await edit('console.log("mended");');
  const leaving = new AbortController();
  const abandoned = get({ signal: leaving.signal });
  await arrival();
  leaving.abort();
  await expect(abandoned).rejects.toThrow('aborted');
  expect(await get()).toEqual({ status: 200, text: expect.stringContaining('mended') });
});

test('a built site holds a copy of the other build', async () => {
  const root = await projectWith(FILES);
  await build({ root, logLevel: 'silent', build: { outDir: 'dist/embed' } });
  const plugins = [carryPlugin(join(root, 'dist'), 'embed')];
  await build({ root, logLevel: 'silent', configFile: false, plugins, build: { outDir: 'dist/site' } });
  expect(await readFile(join(root, 'dist/site/embed/widget.js'), 'utf8')).toContain('first');
});
