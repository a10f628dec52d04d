// The package's main entry. All of it is public for ever, and docs/cli-and-api.md describes it.
export { InputError, LessonError } from '../narrate/public-errors.ts';
export { explore, type Exploration, type ExploreOptions } from './explore.ts';
export { builtInIds, builtInLesson, parseLesson, type Lesson } from './lesson.ts';
export { run, step, type Run, type RunOptions } from './run.ts';
