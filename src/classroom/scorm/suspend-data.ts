// Marks in the 4,096 characters that SCORM 1.2 allows. They go by position, so the length of an id costs nothing.
import type { Lesson } from '../../lesson/types.ts';
import { challengesOf, markOf, predictionsOf, VERSION, type Marks } from '../progress/marks.ts';

const MOST_CHARACTERS = 4096;
/** A mark is one digit in base 3, and three of them are one character. */
const STATES = [undefined, true, false];
const PER_CHARACTER = 3;
const RADIX = STATES.length ** PER_CHARACTER;

/** What completion rests on comes first, and so is never cut off. */
const namesOf = (lesson: Lesson) => [
  markOf.seen(lesson),
  markOf.finished(lesson),
  ...challengesOf(lesson),
  ...predictionsOf(lesson),
];

/** FNV-1a. Positions mean nothing once a lesson's questions have changed, and this tells. */
function fingerprint(names: string[]): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(names.join(' '))) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** `VERSION FINGERPRINT.DIGITS …`, with one part for each lesson. */
export function packMarks(lessons: Lesson[], marks: Marks): string {
  const share = Math.floor((MOST_CHARACTERS - String(VERSION).length) / lessons.length);
  const parts = lessons.map(namesOf).map((names) => {
    const states = names.map((name) => STATES.indexOf(marks[name])).join('');
    const digits = states.replace(new RegExp(`.{1,${PER_CHARACTER}}`, 'g'), (group) =>
      parseInt(group.padEnd(PER_CHARACTER, '0'), STATES.length).toString(RADIX),
    );
    return /[^0]/.test(digits) ? ` ${fingerprint(names)}.${digits}`.slice(0, share) : '';
  });
  return [VERSION, ...parts].join('');
}

/** Reads the parts that fit these lessons. `isWhole` says whether that was all of them. */
export function unpackMarks(lessons: Lesson[], data: string): { marks: Marks; isWhole: boolean } {
  const [version, ...parts] = data.trim().split(' ');
  if (version !== String(VERSION)) return { marks: {}, isWhole: version === '' };
  const known = new Map(lessons.map(namesOf).map((names) => [fingerprint(names), names]));
  const marks: Marks = {};
  let isWhole = true;
  for (const part of parts) {
    const [, print = '', digits = ''] = /^(\w+)\.([0-9a-q]+)$/.exec(part) ?? [];
    const states = digits.replace(/./g, (digit) =>
      parseInt(digit, RADIX).toString(STATES.length).padStart(PER_CHARACTER, '0'),
    );
    isWhole &&= known.has(print);
    known.get(print)?.forEach((name, index) => {
      const value = STATES[Number(states[index])];
      if (value !== undefined) marks[name] = value;
    });
  }
  return { marks, isWhole };
}
