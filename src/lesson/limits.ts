// How large a lesson may be. Lessons arrive in links, so each bound is checked before the work it bounds.
import type { Problem, WordedLimit } from '../model/problem.ts';

export const LIMITS = {
  /** Of one file's text, in UTF-8. */
  bytes: 1_000_000,
  /** Lists and tables inside one another. */
  nesting: 64,
  aliases: 10_000,
  /** Keys and values, counting an alias as all that it stands for. */
  nodes: 200_000,
  /** Characters in those keys and values. */
  characters: 4_000_000,
  params: 100,
  /** Of one param, or of one choice. */
  options: 100,
  /** Characters of one option. */
  optionLength: 1000,
  scenarios: 200,
  /** In one story. */
  beats: 500,
  /** Items under `play`, in one story. */
  plays: 2000,
  expectations: 500,
  challenges: 100,
  /** Keys and values of one challenge. */
  challengeSize: 1000,
  tables: 20,
  /** Of a lesson, and in one article. */
  figures: 50,
  /** Scenarios and challenges on the main path. */
  stops: 300,
  /** Characters of one template under `contents`. */
  template: 2000,
  languages: 20,
  /** Of one comparison table. */
  cells: 400,
  /** This and the next three count one model, after `each` is unrolled. */
  members: 200,
  tasks: 1000,
  /** Turns and steps. */
  steps: 20_000,
  /** Under `always`. All of them are tested after every move. */
  rules: 100,
  /** Names of facts, files, checks and locks. */
  facts: 2000,
  /** Facts, files and params that one step or condition reads, or all rules together. With the bound on each value, this bounds its work. */
  reads: 250,
  /** Tasks and members that the uses of groups stand for, in one model. Any move may have to go through them. */
  grouped: 100_000,
  /** Choices of the params that shape one model. */
  structures: 4096,
  /** Keys and values of one model, as written and as unrolled. */
  unrolled: 500_000,
  /** The same, over every structure of every model. */
  unrolledInAll: 10_000_000,
  /** Characters of one article, or of its notes. */
  markdown: 100_000,
  /** Quotes and lists inside one another. */
  markdownNesting: 16,
  /** Marks of emphasis, links and code in one paragraph. */
  markdownMarks: 500,
  /** Of all the tables in one article. A table that has no room is shown as it is written. */
  markdownCells: 5000,
  /** The highest `limit` of a run. */
  moves: 10_000,
  /** The same, where an `until` reads the whole run again after each move. */
  rereadMoves: 2000,
  /** Problems that one report lists. */
  problems: 100,
} as const;

export function overLimit(limit: WordedLimit): Problem {
  return { code: `limit.${limit}`, most: LIMITS[limit] };
}
