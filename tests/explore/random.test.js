// A quick sample. For a long one: LESSONS=1000 npx vitest run tests/explore/random --testTimeout 0
import { expect, test } from 'vitest';
import { compare, SHAPES } from './shapes.js';

test.each(SHAPES)('the reduced and the full search agree on $name', (shape) => {
  const numRuns = Number(process.env.LESSONS ?? (shape.faults ? 15 : 25));
  expect(compare(shape, { seed: 4, numRuns }).reduced).toBeGreaterThan(0);
});
