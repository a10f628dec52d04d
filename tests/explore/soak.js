// Compares the reduced search with the full one on many random lessons: `npm run soak -- [lessons of each shape] [seed]`.
import { compare, SHAPES } from './shapes.js';

const [numRuns = 1000, seed = 1] = process.argv.slice(2).map(Number);
const total = { whole: 0, reduced: 0, loops: 0 };
for (const shape of SHAPES) {
  try {
    const counts = compare(shape, { seed, numRuns });
    for (const count of Object.keys(total)) total[count] += counts[count];
    console.log(shape.name, counts);
  } catch (error) {
    console.error(shape.name, error);
    process.exitCode = 1;
  }
}
console.log(`${SHAPES.length * numRuns} lessons`, total);
