// While the development server runs, an edit to locales/ compiles the catalogues again.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export function localesPlugin(root: string): Plugin {
  return {
    name: 'locales',
    configureServer({ watcher }) {
      watcher.on('all', (_, path) => {
        if (path.startsWith(join(root, 'locales')))
          spawnSync(process.execPath, [join(root, 'tools/locales/compile.js')], { stdio: 'inherit' });
      });
    },
  };
}
