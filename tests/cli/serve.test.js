import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { cli, PROGRAM } from '../support/cli.js';
import { serveWith } from '../support/serve.js';

test('serves the site on loopback, and lets other origins read the widget alone', async () => {
  const url = await serveWith(PROGRAM);
  expect(url.hostname).toBe('127.0.0.1');
  const page = await fetch(url);
  expect(await page.text()).toContain('Agent Team Lab');
  expect(page.headers.get('access-control-allow-origin')).toBeNull();
  const { headers } = await fetch(new URL('embed/agent-team-lab.js', url));
  expect(headers.get('content-type')).toContain('javascript');
  expect(headers.get('access-control-allow-origin')).toBe('*');
});

test('serves nothing outside the site, and outlives a malformed path', async () => {
  const { hostname, port } = await serveWith(PROGRAM);
  // Unlike fetch, this sends the path as it is written.
  async function statusOf(path) {
    const [response] = await once(get({ hostname, port, path }), 'response');
    return response.resume().statusCode;
  }
  for (const path of [
    '/../../package.json',
    '/%2e%2e/%2e%2e/package.json',
    '/..%2f..%2fpackage.json',
    '/%',
    '/missing',
  ])
    expect(await statusOf(path), path).toBe(404);
  expect(await statusOf('/')).toBe(200);
});

test('says that a port is in use', async () => {
  const { port } = await serveWith(PROGRAM);
  expect(cli('serve', '--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port} is in use`),
  });
});

test.each([
  ['--port=http', 'give 1 to 65535'],
  ['--port=65536', 'give 1 to 65535'],
  ['--port=', 'give 1 to 65535'],
  ['--scenario=a', 'goes with a FILE'],
  ['missing.yaml', 'no such file'],
])('refuses %s', (argument, message) => {
  expect(cli('serve', argument)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
