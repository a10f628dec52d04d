import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/lesson/limits.ts';
import { InputError } from '../../src/model/input-error.ts';
import { decodeLink, encodeLink } from '../../src/run/link.ts';
import { openPacked, pack, unpack } from '../../src/run/packed-lesson.ts';
import { play } from '../../src/run/run.ts';
import { exampleText, load } from '../support/lesson-text.js';
import { english } from '../support/problems.js';

const packBytes = (bytes) => `1.${Buffer.from(bytes).toString('base64url')}`;
const whole = encodeLink({ packed: pack(exampleText), moves: ['lead', 'lead'], at: 'end', lang: 'zh-CN' });

/** What the action gives, or nothing if it refuses with an InputError. Any other error fails the test. */
function unlessRefused(action) {
  try {
    return action();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
}

test('any text survives the trip through a URL', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', size: 'large' }), (text) => {
      const { hash } = new URL(`https://example.org/#${encodeLink({ packed: pack(text), at: 'end' })}`);
      const { packed, ...rest } = decodeLink(hash);
      expect([unpack(packed), rest]).toEqual([text, { at: 'end' }]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('the data is plain zlib, which any language can read and write', () => {
  expect(inflateSync(Buffer.from(pack(exampleText).slice(2), 'base64url')).toString()).toBe(exampleText);
  expect(unpack(packBytes(deflateSync(exampleText)))).toBe(exampleText);
});

test('a link that is cut anywhere says so', () => {
  for (let length = 1; length < whole.length; length++)
    expect(english(() => decodeLink(`#${whole.slice(0, length)}`))).toThrow('cut off');
  expect(play(openPacked(decodeLink(whole).packed)).outcome).toBe(play(load(exampleText)).outcome);
});

test('a damaged link never opens as another lesson', () => {
  const damage = fc.tuple(fc.nat(whole.length), fc.nat(40), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(damage, ([at, removed, added]) => {
      const link = unlessRefused(() => decodeLink(whole.slice(0, at) + added + whole.slice(at + removed)));
      if (link?.packed === undefined) return;
      expect([undefined, exampleText]).toContain(unlessRefused(() => unpack(link.packed)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('any input gives a link or a clear error', () => {
  const piece = fc.constantFrom(...'#&=%,.', 'own', 'v=1', 'packed=', '1.', '.end', 'fix.', 'set.__proto__');
  const zlibHeader = [0x78, 0x9c];
  const data = fc.uint8Array({ maxLength: 300 }).map((bytes) => packBytes([...zlibHeader, ...bytes]));
  const fragment = fc.oneof(
    fc.string({ unit: fc.oneof(piece, fc.string({ unit: 'binary', maxLength: 3 })) }),
    fc.oneof(data, fc.string().map(pack)).map((packed) => encodeLink({ packed })),
  );
  fc.assert(
    fc.property(fragment, (text) => {
      const packed = unlessRefused(() => decodeLink(text))?.packed;
      if (packed !== undefined) expect(() => openPacked(packed)).toThrow(InputError);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the size limit holds to the byte, and is met before the rest is inflated', () => {
  expect(unpack(pack('a'.repeat(LIMITS.bytes)))).toHaveLength(LIMITS.bytes);
  expect(english(() => unpack(pack('a'.repeat(LIMITS.bytes + 1))))).toThrow('more than 1,000,000 bytes');
  // A reader that went on to the end would find the damage instead.
  const bomb = deflateSync(Buffer.alloc(20 * LIMITS.bytes)).subarray(0, -100);
  expect(english(() => unpack(packBytes(bomb)))).toThrow('more than 1,000,000 bytes');
});

test.each([
  ['2.anything', /version `2`.*upgrade/],
  ['', /damaged/],
  ['1.!', /damaged/],
  [pack('format: 1\nid: a\ntitle: A\nmembres: {}'), /link:4:1: .*`membres`/],
])('%j is refused with its cause', (packed, cause) => {
  expect(english(() => openPacked(packed))).toThrow(cause);
});
