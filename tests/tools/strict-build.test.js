import { expect, test } from 'vitest';
import { strictBuild } from '../../tools/strict-build.js';
import { projectWith } from './project.js';

async function build(main, options) {
  const root = await projectWith({
    'index.html': '<script type="module" src="main.js"></script>',
    'main.js': main,
    'part.js': 'export const now = Date.now();',
  });
  return strictBuild({ root, mode: 'trial', ...options });
}

const STATIC = "import { now } from './part.js'; console.log(now);";
const DYNAMIC = "import('./part.js').then(console.log);";

test('a build without warnings passes', () => expect(build(DYNAMIC)).resolves.toBeUndefined());

test.each([
  ['the bundler', STATIC + DYNAMIC, {}],
  ['Vite', STATIC, { build: { chunkSizeWarningLimit: 0.001 } }],
  [
    'a plugin',
    STATIC,
    {
      plugins: [
        {
          name: 'wary',
          buildStart() {
            this.warn('A trial warning.');
          },
        },
      ],
    },
  ],
])('a warning from %s fails the build', (_, main, options) =>
  expect(build(main, options)).rejects.toThrow('The trial build gave a warning'),
);
