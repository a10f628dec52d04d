// d3-ease makes its adjustable easings with calls that a bundler must keep, although nothing uses them.
import type { Plugin } from 'vite';

export function leanEasePlugin(): Plugin {
  return {
    name: 'lean-ease',
    transform(code, id) {
      if (!id.includes('/d3-ease/')) return undefined;
      return {
        code: code.replaceAll('= (function custom(', '= /* @__PURE__ */ (function custom('),
        map: null,
      };
    },
  };
}
