import { expect } from 'vitest';
import { inChinese } from '../../src/narrate/errors/zh-CN/index.ts';

/** The YAML parser's own messages start with a capital, and only its commonest are translated. */
const isOurs = (clause) => !/^[A-Z]/.test(clause);
/** Names that hold the marks which part a message are quoted faithfully, but may leave a clause in English. */
const isAmbiguous = (message) => /``|[\r\n]/.test(message) || message.split('`').length % 2 === 0;

/** Fails if the Chinese catalogue lacks any clause of these errors. */
export function expectTranslated(...errors) {
  for (const { message } of errors.filter(({ message }) => !isAmbiguous(message))) {
    const told = inChinese(message);
    const clauses = message.replaceAll(/`[^`]*`/g, (code) => code.replaceAll('; ', '\0')).split('; ');
    const left = clauses.filter((clause) => isOurs(clause) && told.includes(clause.replaceAll('\0', '; ')));
    expect(left, 'clauses that src/narrate/errors/zh-CN lacks').toEqual([]);
  }
}
