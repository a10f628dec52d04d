// The elements, attributes and events of HTML and SVG.
import { requireSupport } from './support.js';

const LANGUAGES = ['html', 'svg'];

const attributePlaces = (element, ...names) =>
  LANGUAGES.flatMap((language) => [
    [language, 'elements', element, ...names],
    [language, 'global_attributes', ...names],
  ]);

const eventPlaces = (type) => ['HTMLElement', 'Element'].map((owner) => ['api', owner, `${type}_event`]);

export const markup = {
  meta: { type: 'problem' },
  create: (context) => ({
    'SvelteElement[kind="html"]'({ name: { name: element, loc }, startTag }) {
      requireSupport(
        context,
        loc,
        LANGUAGES.map((language) => [language, 'elements', element]),
      );
      for (const { type, key, value } of startTag.attributes) {
        if (type !== 'SvelteAttribute' && type !== 'SvelteShorthandAttribute') continue;
        const { name } = key;
        const keyword = value[0]?.value;
        const places = name.startsWith('on')
          ? eventPlaces(name.slice(2))
          : [
              // A keyword, as in popover="hint", can be newer than its attribute.
              ...attributePlaces(element, name, keyword),
              ...attributePlaces(element, `${name}_${keyword}`),
              ...attributePlaces(element, name),
            ];
        requireSupport(context, key.loc, places);
      }
    },
  }),
};
