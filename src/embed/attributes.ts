// From an element's attributes and surroundings to what it should show.
import { InputError } from '../model/input-error.ts';
import { matchLanguage, type Language } from '../locale/language.ts';
import { decodeLink, type Link } from '../run/link.ts';
import type { Attributes } from './contract.ts';

/** An empty attribute counts as absent, as templates often leave them; `compact` is a flag. */
export function attributesOf(element: Element): Attributes {
  const present = element
    .getAttributeNames()
    .map((name) => [name, element.getAttribute(name)?.trim()] as const);
  return Object.fromEntries(
    present.filter(([name, value]) =>
      name === 'compact' ? value !== undefined && value !== 'false' : value,
    ),
  );
}

export function linkOf({ link = '', lesson, scenario, params, step }: Attributes): Link {
  const base = decodeLink(link.slice(link.indexOf('#') + 1));
  // An option may hold spaces and commas, so only the next `name=` ends it.
  const settings = (params?.split(/[\s,;&]+(?=[^\s,;&=]+=)/) ?? []).map((setting) => {
    const [, param, option] = /^([^=\s]+)=(.*)$/.exec(setting) ?? [];
    if (param === undefined) throw new InputError({ code: 'attribute.noOption', setting });
    return [param, option!] as const;
  });
  return {
    ...base,
    lesson: lesson ?? base.lesson,
    scenario: scenario ?? base.scenario,
    set: { ...base.set, ...Object.fromEntries(settings) },
    at: step ?? base.at,
  };
}

/** The nearest `lang`, looking out through shadow roots too; without one, the browser's. */
export function languageAt(element: Element): Language {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  if (tag) return matchLanguage([tag]);
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageAt(root.host) : matchLanguage(navigator.languages);
}

/** Every tree that `languageAt` may look in: the element's own, and those around it. */
export function rootsOf(element: Element): Node[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [root, ...rootsOf(root.host)] : [root];
}
