// A quick sample. `npm run soak` compares tens of thousands.
import { expect, test } from 'vitest';
import { compare, SHAPES } from './shapes.js';

test.each(SHAPES)('the reduced and the full search agree on $name', (shape) => {
  expect(compare(shape, { seed: 4, numRuns: shape.faults ? 15 : 25 }).reduced).toBeGreaterThan(0);
});
