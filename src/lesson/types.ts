// Types only, so that playing a lesson does not load the validator.
export type {
  BreakChallenge,
  Challenge,
  ChallengeKind,
  Fix,
  FixChallenge,
  PointChallenge,
} from './schema/challenges.ts';
export type { Lesson, Scenario } from './schema/lesson.ts';
export type { Layer, MemberSource, ModelSource, StepSource, TaskSource, TurnSource } from './schema/model.ts';
export type { Only, Structure } from './schema/structure.ts';
export type { Figure, FileForm, SceneLook } from './schema/scene.ts';
export type {
  Beat,
  ComparisonTable,
  Expectation,
  Fork,
  Injection,
  LessonText,
  Observation,
  Prediction,
  Say,
  Way,
} from './schema/teaching.ts';
