// Slide programs know no style sheets, so a picture spells its colours out.
import theme from '../../player/theme.css?raw';

const LIGHT = new Map(
  Array.from(theme.matchAll(/(--[\w-]+):[^;]*?light-dark\(\s*(#\w+)/g), ([, name, colour]) => [
    `var(${name!})`,
    colour!,
  ]),
);

/** A colour of the theme as it is by day, whichever theme is on screen. */
export const byDay = (colour: string): string => LIGHT.get(colour)!;
