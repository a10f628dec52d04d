// Turns the offline build into one page: the site's own, with its script, styles, icon and licences inside.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { EDITION_TAG, TEMPLATE_PATH } from '../src/course/offline-file.ts';
import { withScriptNotice } from './locales/plugin.ts';

/** Either would derail the HTML parser. In a string or a pattern, the escape means the same. */
const inert = (code: string) => code.replace(/<\/(?=script)/gi, '<\\/').replaceAll('<!--', '<!\\x2d-');

export function offlinePlugin(root: string): Plugin {
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  return {
    name: 'offline',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const take = (extension: string) => {
          const [file, ...others] = Object.values(bundle).filter(({ fileName }) =>
            fileName.endsWith(extension),
          );
          if (!file || others.length > 0) this.error(`The offline build must have one ${extension} file.`);
          delete bundle[file.fileName];
          return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
        };
        const scripts = [
          `${EDITION_TAG}</script>`,
          `<script>${inert(take('.js'))}</script>`,
          `<script type="text/plain">${inert([read('LICENSE'), take('.md')].join('\n'))}</script>`,
        ];
        const source = withScriptNotice(read('index.html'))
          .replace('/icon.svg', `data:image/svg+xml,${encodeURIComponent(read('public/icon.svg'))}`)
          .replace('</body>', () => `${scripts.join('\n')}</body>`)
          .replace(/<script type="module".*?<\/script>/, () => `<style>${take('.css')}</style>`);
        this.emitFile({ type: 'asset', fileName: basename(TEMPLATE_PATH), source });
      },
    },
  };
}
