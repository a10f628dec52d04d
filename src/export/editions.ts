// The same file that the `export` command writes, made in the browser.
import { course } from 'virtual:lessons/index';
import type { Lesson } from '../lesson/types.ts';
import type { Session } from '../player/session.svelte.ts';
import { offlineFile, TEMPLATE_PATH, type Edition } from '../course/offline-file.ts';

async function builtIn(id: string): Promise<Lesson> {
  const { wholes } = await import('virtual:lessons/wholes');
  return (await wholes[id]!()).default;
}

async function fileOf(edition: Edition): Promise<Blob> {
  const response = await fetch(TEMPLATE_PATH);
  if (!response.ok) throw new Error(`${TEMPLATE_PATH}: ${response.status}`);
  return new Blob([offlineFile(await response.text(), edition)], { type: 'text/html' });
}

/** Opens on the scenario and the settings that are on screen. */
export async function lessonFile({ content, input }: Session): Promise<Blob> {
  const { id } = content.lesson;
  // The player holds a built-in lesson without its text.
  const lesson = content.packed ? content.lesson : await builtIn(id);
  const start = { lesson: id, scenario: input.scenario, set: input.set, lang: content.language };
  return fileOf({ lessons: [lesson], start });
}

export async function courseFile({ content }: Session): Promise<Blob> {
  const lessons = await Promise.all(course.map(({ id }) => builtIn(id)));
  return fileOf({ lessons, start: { lang: content.language } });
}
