// SCORM has little room and ids may be long, so a short code stands for a name. Unlike a position, it outlasts an edit.
export const CODE_LENGTH = 6;

/** FNV-1a, in base 36. It is stored, so it can never change. */
export function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) sum = Math.imul(sum ^ byte, 0x01000193);
  return (sum >>> 0).toString(36);
}

export const codeOf = (name: string) => hash(name).padStart(CODE_LENGTH, '0').slice(-CODE_LENGTH);

export const splitCodes = (codes: string): string[] =>
  codes.match(new RegExp(`.{1,${CODE_LENGTH}}`, 'g')) ?? [];
