import { expect, test } from 'vitest';
import { fill, plain } from '../../src/locale/sentence.ts';

test.each(['{other}', '{constructor}', '{toString}'])(
  'the slot %s has no filling, and stays as written',
  (slot) => {
    expect(plain(fill(`{name} has ${slot}`, { name: 'Ann' }))).toBe(`Ann has ${slot}`);
  },
);
