// On a touch screen, `:hover` stays on whatever was tapped last. So each rule for it is kept to devices that hover.
import type { Plugin } from 'postcss';

const hovers = (selector: string) => selector.includes(':hover');
const HOVER_IN_BRACKETS = /\([^)]*:hover/;

export const hoverPlugin: Plugin = {
  postcssPlugin: 'hover',
  Once(root, { atRule }) {
    root.walkRules(/:hover/, (rule) => {
      const { selectors } = rule;
      if (HOVER_IN_BRACKETS.test(rule.selector))
        throw rule.error('`:hover` stands inside brackets; give it a selector of its own');
      const forMice = rule.clone({ selectors: selectors.filter(hovers) });
      rule.before(atRule({ name: 'media', params: '(hover: hover)' }).append(forMice));
      if (selectors.every(hovers)) rule.remove();
      else rule.selectors = selectors.filter((selector) => !hovers(selector));
    });
  },
};
