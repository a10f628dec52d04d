// Three ways to hand on the current view.
import { textOf } from '../../model/json.ts';
import { encodeLink, type Link } from '../../run/link.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const escape = (text: string) => text.replace(/[&"<>]/g, (character) => ENTITIES[character]!);

function tag(name: string, attributes: Record<string, string | undefined>): string {
  const spelt = Object.entries(attributes).flatMap(([key, value]) =>
    value ? ` ${key}="${escape(value)}"` : [],
  );
  return `<${name}${spelt.join('')}></${name}>`;
}

/** Attributes that an author can read and edit, where they say it all; and otherwise the link itself. */
function attributesFor({ lang, ...link }: Link): Record<string, string | undefined> {
  const { lesson, scenario, set = {}, at } = link;
  const params = Object.entries(set).map(([param, option]) => `${param}=${textOf(option)}`);
  const isPlain =
    encodeLink({ lesson, scenario, set, at }) === encodeLink(link) &&
    params.every((pair) => pair.split('=').length === 2);
  if (!isPlain) return { link: `#${encodeLink(link)}`, lang };
  return { lesson, scenario, params: params.join(', '), step: at, lang };
}

/** `page` is the site's own address. */
export function snippetsFor(
  link: Link,
  title: string,
  page: string,
): Record<'link' | 'widget' | 'frame', string> {
  const beside = (path: string) => new URL(path, page).href;
  const fragment = `#${encodeLink(link)}`;
  return {
    link: beside(fragment),
    widget: `${tag('script', { type: 'module', src: beside('embed/agent-team-lab.js') })}\n${tag('agent-team-lab', attributesFor(link))}`,
    frame: tag('iframe', { src: beside(`embed.html${fragment}`), title, width: '100%', height: '720' }),
  };
}
