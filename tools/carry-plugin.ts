// The site carries other builds beside itself: the widget for Share's snippets, and the template for its downloads.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import sirv from 'sirv';
import type { Plugin } from 'vite';

const VITE = join(createRequire(import.meta.url).resolve('vite/package.json'), '../bin/vite.js');

/** Puts the build of this mode, from `dist`, into the site's folder of the same name. */
export function carryPlugin(dist: string, mode: string): Plugin {
  const source = join(dist, mode);
  return {
    name: `carry-${mode}`,
    async writeBundle({ dir }) {
      if (existsSync(source)) await cp(source, join(dir!, mode), { recursive: true });
      else this.warn(`There is no ${source}, so this site goes without it. \`npm run build\` builds both.`);
    },

    // The development server builds it when it is first asked for, and again after any edit.
    configureServer({ middlewares, watcher, config }) {
      const folder = join(config.cacheDir, mode);
      const serve = sirv(folder, { dev: true });
      let edits = 0;
      let builtAt: number | undefined;
      watcher.on('all', () => edits++);

      async function refresh() {
        const startedAt = edits;
        if (builtAt === startedAt) return;
        await promisify(execFile)(process.execPath, [VITE, 'build', '--mode', mode, '--outDir', folder], {
          cwd: config.root,
          env: { ...process.env, NODE_ENV: 'production' },
        });
        builtAt = startedAt;
      }

      // Requests take turns, so that a build never meets another, nor empties the folder under a response.
      let turn: Promise<unknown> = Promise.resolve();
      middlewares.use(`/${mode}/`, (request, response, next) => {
        // The mount point also matches embed.html and embed.js, which are the site's own.
        if (!request.originalUrl?.startsWith(`/${mode}/`)) return next();
        // A reader who leaves early ends the turn too.
        const ended = Promise.allSettled([finished(response)]);
        turn = turn
          .then(refresh)
          .then(() => serve(request, response, next))
          .catch(next)
          .then(() => ended);
      });
    },
  };
}
