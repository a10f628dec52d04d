// What a scene must have room for, over a whole run.
import { lookOf } from '../../lesson/setup.ts';
import type { Lesson, SceneLook } from '../../lesson/types.ts';
import { plainNamesIn } from '../../model/declared.ts';
import { eventsOf } from '../../model/events.ts';
import { stepsOf } from '../../model/mentions.ts';
import type { Model } from '../../model/spec.ts';
import type { Run } from '../../run/run.ts';

export interface Inventory {
  look: SceneLook;
  files: string[];
  checks: string[];
  locks: string[];
  /** The check that is drawn as a page. */
  page: Lesson['preview'];
  hasMail: boolean;
}

export function gatedTasks({ tasks }: Model): string[] {
  return Object.keys(tasks).filter((task) => tasks[task]!.approval ?? tasks[task]!.verify);
}

/** A name that is computed is known only once its step has been played. */
function supplied(kind: 'file' | 'lock', model: Model): string[] {
  return stepsOf(model)
    .flatMap(plainNamesIn)
    .flatMap((each) => (each.kind === kind && each.supplied ? each.name : []));
}

/** Every file that the run's scripts or its learner write, hidden ones included. */
export function filesOf({ model, frames }: Run): string[] {
  const written = supplied('file', model);
  return [...new Set([...Object.keys(model.files), ...written, ...Object.keys(frames.at(-1)!.state.files)])];
}

/** Every lock that the run's scripts or its learner take. */
export function locksOf({ model, frames }: Run): string[] {
  return [
    ...new Set([
      ...supplied('lock', model),
      ...frames.flatMap(({ events }) => eventsOf(events, 'locked').map(({ lock }) => lock)),
    ]),
  ];
}

/** In a challenge any file may be the key, so none is hidden. */
export function inventoryOf(run: Run, isChallenge: boolean): Inventory {
  const { model, frames, lesson, scenario } = run;
  const look = lookOf(run);
  const steps = stepsOf(model);
  const checks = new Set(steps.flatMap((step) => (step.kind === 'check' ? step.args.name : [])));
  // The page stays even where its check is skipped: that it remains blank is the point.
  const page =
    lesson.preview && (!scenario.model || checks.has(lesson.preview.check)) ? lesson.preview : undefined;

  return {
    look,
    files: filesOf(run).filter((file) => isChallenge || !look.hide?.files?.includes(file)),
    checks: [...checks].filter((check) => check !== page?.check),
    locks: locksOf(run),
    page,
    hasMail:
      steps.some(({ kind }) => kind === 'send') ||
      frames.some(({ events }) => eventsOf(events, 'sent').length > 0),
  };
}
