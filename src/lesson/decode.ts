// A file's bytes to its text.
import { LIMITS, overLimit } from './limits.ts';
import { atStart, LessonError } from './problem.ts';

export interface SourceFile {
  name: string;
  text: string;
}

/** UTF-16 takes two bytes where UTF-8 takes one, and starts with a mark. No reader needs more than this. */
export const MOST_FILE_BYTES = 2 * LIMITS.bytes + 2;

/** Throws a LessonError that points at the first byte that is not text. */
export function decodeSource(name: string, bytes: Uint8Array): SourceFile {
  if (bytes.length > MOST_FILE_BYTES) throw new LessonError([atStart(name, overLimit('bytes'))]);
  const decode = (fatal: boolean) => new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes);
  try {
    const text = decode(true);
    if (!text.includes('\0')) return { name, text };
  } catch {
    // The decoder does not say where it failed. Asked not to fail, it marks the place with U+FFFD.
  }
  const lines = decode(false)
    .split(/[\0\uFFFD]/, 1)[0]!
    .split(/\r\n?|\n/);
  const place = { file: name, line: lines.length, column: lines.at(-1)!.length + 1 };
  throw new LessonError([{ ...place, problem: { code: 'file.encoding' } }]);
}

/** As in YAML itself: by the byte order mark, or else by the zero byte of a first character in ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}
