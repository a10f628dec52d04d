// All printing goes through here: a lesson's text must never reach the terminal as control codes,
// nor start a line of its own.
const CONTROL = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const ERASE_LINE = '\r\x1b[K';

function harmless(text: string): string {
  return text.replace(CONTROL, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function print(...lines: string[]): void {
  printLines(lines);
}

/** Takes a list, since JSON can have more lines than a call can have arguments. */
function printLines(lines: string[]): void {
  process.stdout.write(`${lines.map(harmless).join('\n')}\n`);
}

export function printJson(data: object): void {
  printLines(JSON.stringify(data, null, 2).split('\n'));
}

/** Takes problems as `formatProblem` gives them, one to a line. */
export function printError(message: string): void {
  printAside(...message.split('\n'));
}

/** Prints to standard error. */
export function printAside(...lines: string[]): void {
  process.stderr.write(`${lines.map(harmless).join('\n')}\n`);
}

/** Rewrites the last line of a terminal's standard error. */
export function showStatus(text: string): void {
  process.stderr.write(`${ERASE_LINE}${harmless(text)}`);
}

export function numbered(sentences: string[]): string[] {
  return sentences.map((sentence, index) => `  ${index + 1}. ${sentence}`);
}
