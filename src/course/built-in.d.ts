// What tools/lessons-plugin.ts works out about the built-in lessons, for the pages that list them.

declare module 'virtual:lessons/index' {
  export const course: import('./outline.ts').Entry[];
  /** Each lesson's title and promise, by its id. */
  export const blurbs: import('../locale/catalogue.ts').Catalogue<
    Record<string, { title: string; promise: string }>
  >;
}

declare module 'virtual:lessons/outlines' {
  /** Each lesson's length and advice, by its id, in the order of the course. */
  export function outlinesIn(language: string): Record<string, import('./outline.ts').Outline>;
}
