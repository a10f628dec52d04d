// A lesson's text as one word of a link: `VERSION.DATA`, where DATA is zlib in base64url. Loaded on demand.
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { LIMITS } from '../lesson/limits.ts';
import { loadLesson } from '../lesson/load.ts';
import type { Lesson } from '../lesson/types.ts';
import { InputError } from '../model/input-error.ts';

const VERSION = '1';
/** A byte inflates to about a thousand at most, so the limit is checked after every megabyte or less. */
const SLICE = 1024;
const CHECKSUM = 4;

export function pack(text: string): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Throws an InputError that says why, unless the text is just as it was packed. */
export function unpack(packed: string): string {
  const [, version = VERSION, data = ''] = /^(\d{1,9})\.(.*)$/s.exec(packed) ?? [];
  if (version !== VERSION) {
    throw new InputError({ code: 'link.packedVersion', found: version, known: VERSION });
  }
  try {
    return inflate(strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ code: 'link.damaged' });
  }
}

function inflate(bytes: Uint8Array): string {
  const output = new Uint8Array(LIMITS.bytes);
  let size = 0;
  const stream = new Unzlib((chunk) => {
    if (size + chunk.length > output.length) throw tooLarge();
    output.set(chunk, size);
    size += chunk.length;
  });
  // Even text that does not compress stays well within this.
  if (bytes.length > 2 * LIMITS.bytes) throw tooLarge();
  for (let start = 0; start < bytes.length; start += SLICE)
    stream.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);

  // fflate writes zlib's checksum but does not verify it.
  const text = output.subarray(0, size);
  const checksum = (zlib: Uint8Array) => zlib.subarray(-CHECKSUM).join();
  if (checksum(zlibSync(text, { level: 0 })) !== checksum(bytes)) throw new Error('wrong checksum');
  return strFromU8(text);
}

const tooLarge = () => new InputError({ code: 'link.tooLarge', most: LIMITS.bytes });

export function openPacked(packed: string): Lesson {
  return loadLesson({ name: 'link', text: unpack(packed) }).lesson;
}
