// Words the pages that come before any script, and compiles the catalogues again after an edit to locales/.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { NEEDS_SCRIPT } from '../../src/locale/compiled/languages.ts';

/** Without a script no language can be chosen, so the page says in each of them that it needs one. */
export function withScriptNotice(html: string): string {
  const sentences = Object.entries(NEEDS_SCRIPT).map(
    ([language, text]) =>
      `<span lang="${language}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</span>`,
  );
  return html.replace('<!-- needs script -->', () => sentences.join(' '));
}

export function localesPlugin(root: string): Plugin {
  return {
    name: 'locales',
    transformIndexHtml: withScriptNotice,
    // Vite copies the frame's page from public/ as it is.
    writeBundle({ dir }) {
      const page = join(dir!, 'embed.html');
      if (existsSync(page)) writeFileSync(page, withScriptNotice(readFileSync(page, 'utf8')));
    },
    configureServer({ watcher }) {
      watcher.on('all', (_, path) => {
        if (path.startsWith(join(root, 'locales')))
          spawnSync(process.execPath, [join(root, 'tools/locales/compile.js')], { stdio: 'inherit' });
      });
    },
  };
}
