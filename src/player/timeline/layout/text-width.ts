// Text is never measured, so that a timeline can be laid out where there is no browser.
// These widths, in em, are those of DejaVu Sans, the widest of the usual fonts, rounded up.
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ ijlIJ.,:;'’·|]/, 0.33],
  [/[ftr()[\]!/-]/, 0.42],
  [/[csz"_?]/, 0.56],
  [/[mwMW]/, 1],
  [/[a-z\d$]/, 0.64],
  [/[A-Z]/, 0.8],
  [/\p{Extended_Pictographic}/u, 1.4],
];
/** Also curly quotation marks, which a Chinese font sets as wide as a character. */
const ANY_OTHER = 1.03;

const known = new Map<string, number>();

function widthOfCharacter(character: string): number {
  if (!known.has(character))
    known.set(character, WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? ANY_OTHER);
  return known.get(character)!;
}

export function textWidth(text: string, size: number): number {
  let width = 0;
  for (const character of text.normalize('NFD')) width += widthOfCharacter(character);
  return width * size;
}
