// Lessons from the author's disk.
import { decodeSource, MOST_FILE_BYTES } from '../lesson/decode.ts';

/** Throws a LessonError if the file is too large or is not text. */
export async function readFile(file: File): Promise<string> {
  const bytes = await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer();
  return decodeSource(file.name, new Uint8Array(bytes)).text;
}
