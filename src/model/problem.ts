// A problem is plain data: the key of a message in locales/*/problems.json, beside that message's arguments.
// Only the catalogue's types are imported, so that no words are loaded until there is a problem to tell.
import type { Messages } from '../locale/compiled/problems.js';
import type { Message } from '../locale/message.ts';

/** An argument may itself be a problem, such as a cause or a remedy. */
type Arguments<Args> = {
  [Name in keyof Args]: Args[Name] extends string | number ? Args[Name] : string | number | Problem;
};

type ProblemsOf<Tree, Prefix extends string = ''> = {
  [Key in keyof Tree & string]: Tree[Key] extends string
    ? { code: `${Prefix}${Key}` }
    : Tree[Key] extends Message<infer Args>
      ? { code: `${Prefix}${Key}` } & Arguments<Args>
      : ProblemsOf<Tree[Key], `${Prefix}${Key}.`>;
}[keyof Tree & string];

export type NameKind = keyof Messages['noSuch'];
export type WordedLimit = keyof Messages['limit'];

export type Problem =
  | ProblemsOf<Messages>
  // These repeat the two large groups, since the compiler matches a computed code against 25 cases at most.
  | { code: `noSuch.${NameKind}`; name: string; remedy: Problem }
  | { code: `limit.${WordedLimit}`; most: number };
