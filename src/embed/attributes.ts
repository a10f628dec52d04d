// From an element's attributes and surroundings to what it should show.
import { InputError, requireName } from '../model/input-error.ts';
import { matchLanguage, type Language } from '../locale/language.ts';
import { figureLayout, guestLayout, type Layout } from '../player/layout.ts';
import { decodeLink, type Link } from '../run/link.ts';
import { FLAGS, type Attributes } from './contract.ts';

/** An empty attribute counts as absent, as templates often leave them. They spell a flag `true` or `false`. */
export function attributesOf(element: Pick<Element, 'getAttributeNames' | 'getAttribute'>): Attributes {
  const present = element.getAttributeNames().flatMap((name) => {
    const value = element.getAttribute(name)!.trim();
    if (!FLAGS.some((flag) => flag === name)) return value ? [[name, value]] : [];
    return value === 'false' ? [] : [[name, value === 'true' ? '' : value]];
  });
  return Object.fromEntries(present) as Attributes;
}

/** Undefined follows the page. */
export function themeOf({ theme = 'auto' }: Attributes): string | undefined {
  return requireName('theme', theme, ['auto', 'light', 'dark']) === 'auto' ? undefined : theme;
}

export function checkLoading({ loading = 'eager' }: Attributes): void {
  requireName('loading', loading, ['eager', 'lazy']);
}

/** All that the widget's height follows from, so it is known before the lesson is. */
export function layoutOf(attributes: Attributes): Layout {
  const { figure, panels, controls, compact, challenge } = attributes;
  if (figure !== undefined) return figureLayout(panels);
  const layout = guestLayout({ panels, controls, compact: compact !== undefined });
  return challenge === undefined ? layout : { ...layout, pieces: [...layout.pieces, 'what-if'] };
}

export function linkOf({ link = '', lesson, scenario, params, step, challenge }: Attributes): Link {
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
    challenge: challenge ?? base.challenge,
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
