// The rule against import cycles looks only at a program's top level, so this puts a component's scripts there.
import { parse } from 'svelte/compiler';

export const componentParser = {
  meta: { name: 'component-scripts' },
  parseForESLint(text) {
    const { module, instance } = parse(text, { modern: true });
    const body = [module, instance].flatMap((script) => script?.content.body ?? []);
    return { ast: { type: 'Program', body }, visitorKeys: { Program: ['body'] } };
  },
};
