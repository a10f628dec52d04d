// What a picture is drawn with. Slide programs know no style sheets, so all is said in plain attributes.
type Attributes = Record<string, string | number>;

export const EM = 16;
export const FONT =
  "Inter, 'Segoe UI', 'Helvetica Neue', Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

export interface Type {
  /** In em. */
  size: number;
  bold?: boolean;
}

/** One such character would make the whole file unreadable as XML. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export function shape(tag: string, attributes: Attributes, ...children: (Element | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(
      name,
      typeof value === 'string' && value.startsWith('var(') ? inLight(value) : String(value),
    );
  element.append(
    ...children.map((child) => (typeof child === 'string' ? child.replace(NOT_XML, ' ') : child)),
  );
  return element;
}

const resolved = new Map<string, string>();

/** A colour of the theme as it is by day, whichever theme is on screen. */
function inLight(colour: string): string {
  if (!resolved.has(colour)) {
    const probe = document.body.appendChild(document.createElement('i'));
    Object.assign(probe.style, { colorScheme: 'light', forcedColorAdjust: 'none', color: colour });
    resolved.set(colour, getComputedStyle(probe).color);
    probe.remove();
  }
  return resolved.get(colour)!;
}

export function text(words: string, { size, bold }: Type, attributes: Attributes): SVGElement {
  return shape('text', { 'font-size': size * EM, 'font-weight': bold ? 600 : 400, ...attributes }, words);
}

let ruler: CanvasRenderingContext2D | undefined;

export function widthOf(words: string, { size, bold }: Type): number {
  ruler ??= document.createElement('canvas').getContext('2d')!;
  ruler.font = `${bold ? 600 : 400} ${size * EM}px ${FONT}`;
  return Math.ceil(ruler.measureText(words).width);
}

/** As much of the words as there is room for. */
export function fit(words: string, type: Type, room: number): string {
  if (widthOf(words, type) <= room) return words;
  let kept = '';
  for (const character of words) {
    if (widthOf(`${kept}${character}…`, type) > room) break;
    kept += character;
  }
  return kept && `${kept.trimEnd()}…`;
}
