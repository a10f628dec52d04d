// One schema reads both formats. These mark the parts in which they differ.
import * as v from 'valibot';
import type { Problem } from '../../model/problem.ts';
import type { Format, Misfit } from './issues.ts';

/** Adds a check that counts only in a lesson of this format. A schema cannot know which it reads, so `misfits` sorts that out. */
export function inFormat<T>(
  format: Format,
  schema: v.GenericSchema<T>,
  problemWith: (input: unknown) => Problem | false,
): v.GenericSchema<T> {
  return v.pipe(
    schema,
    v.rawCheck<T>(({ dataset, addIssue }) => {
      const problem = problemWith(dataset.value);
      if (problem)
        addIssue({ message: JSON.stringify({ ...problem, onlyInFormat: format } satisfies Misfit) });
    }),
  );
}

export const needsFormat2 = (feature: string): Problem => ({ code: 'shape.needsFormat2', feature });

export function sinceFormat2<T>(feature: string, schema: v.GenericSchema<T>): v.GenericSchema<T> {
  return inFormat(1, schema, () => needsFormat2(feature));
}
