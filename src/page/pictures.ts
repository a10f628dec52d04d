const PICTURES = import.meta.glob<string>('/lessons/*/picture.svg', { eager: true, import: 'default' });

/** The address of a built-in lesson's picture, if it has one. */
export function pictureOf(lesson: string): string | undefined {
  return PICTURES[`/lessons/${lesson}/picture.svg`];
}
