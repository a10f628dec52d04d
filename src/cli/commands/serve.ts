import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../../narrate/public-errors.ts';
import { CHOICE_FLAGS, choiceFrom, refuseChoice, type Command, type Flags } from '../options.ts';
import { print, printJson } from '../output.ts';
import { preview } from '../preview/server.ts';

const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = 4747;
const LAST_PORT = 65535;
/** Relative to the built program, which is in dist/cli. */
const SITE = '../site';

export const serve: Command = {
  usage: 'serve [FILE] [--port N]',
  summary: 'Serve the lessons to a browser on this computer, or preview FILE and reload it on save.',
  flags: [...CHOICE_FLAGS, 'port'],
  async execute(operands, flags) {
    const url = await listen(portFrom(flags), responderFor(operands, flags));
    if (flags.json) printJson({ url });
    else print(`Agent Team Lab is at ${url}`, 'Press Ctrl+C to stop.');
    return 0;
  },
};

function responderFor([path, ...others]: string[], flags: Flags): RequestListener {
  if (others.length > 0) throw new InputError('name one file; put a name with spaces in quotes');
  if (path === undefined) {
    refuseChoice(flags, 'FILE');
    return site();
  }
  if (!existsSync(path))
    throw new InputError(
      'no such file; start one with `init`, or leave it out to serve the built-in lessons',
    );
  return preview(path, choiceFrom(flags), site(), flags.json);
}

function portFrom({ port }: Flags): number {
  if (port === undefined) return DEFAULT_PORT;
  if (/^\d+$/.test(port) && Number(port) <= LAST_PORT) return Number(port);
  throw new InputError(`\`--port ${port}\` cannot be used; give 1 to ${LAST_PORT}, or 0 for any free port`);
}

function site(): RequestListener {
  const folder = fileURLToPath(new URL(SITE, import.meta.url));
  if (!existsSync(folder)) throw new InputError(`there is no site in ${folder}; run \`npm run build\``);
  // sirv lists the folder once and answers from that list, so no request can name a file outside it.
  return sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      // Another version may be served at the same address tomorrow.
      response.setHeader('Cache-Control', 'no-cache');
      // A page on another port may load the widget's modules only with this.
      if (path.startsWith('/embed/')) response.setHeader('Access-Control-Allow-Origin', '*');
    },
  });
}

/** Returns the server's URL. */
async function listen(port: number, respond: RequestListener): Promise<string> {
  const server = createServer(respond);
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const trouble = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    throw new InputError(
      `port ${port} ${trouble}; name another with --port N, or any free one with --port 0`,
    );
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
