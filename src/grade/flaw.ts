import type { ProblemAtPath } from '../lesson/problem.ts';
import type { Model } from '../model/spec.ts';

/** Something that a lesson claims of itself, and that proves false or doubtful when it is played. */
export interface Flaw extends ProblemAtPath {
  /** The run that shows it, where the search found one. */
  evidence?: { model: Model; schedule: string[] };
}
