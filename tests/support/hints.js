// Follows the hint at the top of a starter to the letter, so that its words and its cure cannot drift apart.
const MOVE = /move `(.+?)` above `(.+?)`/i;
const REPLACE = /replace `(.+?)` with `(.+?)`/i;

/** Where two members have the same step, the hint is about the last. */
export function cured(text) {
  const lines = text.split('\n');
  const comments = text.replaceAll('\n#', '');
  const lineOf = (code) => lines.findLastIndex((line) => line.replace(/^[ -]+/, '') === code);
  if (MOVE.test(comments)) {
    const [from, to] = MOVE.exec(comments).slice(1).map(lineOf);
    lines.splice(to, 0, ...lines.splice(from, 1));
  } else {
    const [, old, better] = REPLACE.exec(comments);
    lines[lineOf(old)] = lines[lineOf(old)].replace(old, better);
  }
  return lines.join('\n');
}

/** With the expectation at the end of a starter uncommented. */
export const expecting = (text) => text.replace(/^# (expect:\n)# /m, '$1');
