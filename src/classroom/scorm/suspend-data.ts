// Marks in the 4,096 characters that SCORM 1.2 allows.
// Version 2 goes by name, and outlasts any edit of a lesson. Version 1 goes by position, and holds many more.
import type { Lesson } from '../../lesson/types.ts';
import type { Marks } from '../progress/marks.ts';
import { codeOf, hash, splitCodes } from './code.ts';
import { orderOf, releasedMarksOf, releasedOrderOf } from './order.ts';

const MOST_CHARACTERS = 4096;
const BY_POSITION = '1';
const BY_NAME = '2';

/** By position, a mark is one digit in base 3, and three of them are one character. */
const STATES = [undefined, true, false];
const PER_CHARACTER = 3;
const RADIX = STATES.length ** PER_CHARACTER;

interface Unpacked {
  marks: Marks;
  /** Whether all that was stored has a place in these lessons. */
  isWhole: boolean;
}

export function packMarks(lessons: Lesson[], marks: Marks): string {
  const names = [...new Set(listsOf(lessons).flat())];
  const data = packByName(names, marks);
  const codesDiffer = new Set(names.map(codeOf)).size === names.length;
  return codesDiffer && data.length <= MOST_CHARACTERS ? data : packByPosition(lessons, marks);
}

export function unpackMarks(lessons: Lesson[], data: string): Unpacked {
  const [version, ...parts] = data.trim().split(' ');
  if (version === BY_NAME) return unpackByName(listsOf(lessons).flat(), parts.join(' '));
  if (version === BY_POSITION) return unpackByPosition(listsOf(lessons), parts);
  return { marks: {}, isWhole: version === '' };
}

/** The names of each lesson's marks, as they are and as they were released. */
function listsOf(lessons: Lesson[]): string[][] {
  return lessons.flatMap((lesson) => [
    orderOf(lesson).marks,
    releasedMarksOf(lesson),
    releasedOrderOf(lesson)?.marks ?? [],
  ]);
}

/** `2 CODES.CODES`: the true marks, and then the false. */
function packByName(names: string[], marks: Marks): string {
  const codes = (value: boolean) =>
    names
      .filter((name) => marks[name] === value)
      .map(codeOf)
      .join('');
  return `${BY_NAME} ${codes(true)}.${codes(false)}`;
}

function unpackByName(names: string[], data: string): Unpacked {
  const [isSound, right = '', wrong = ''] = /^(\w*)\.(\w*)$/.exec(data) ?? [];
  const values = new Map([
    ...splitCodes(right).map((code) => [code, true] as const),
    ...splitCodes(wrong).map((code) => [code, false] as const),
  ]);
  const marks: Marks = {};
  for (const name of names) {
    const value = values.get(codeOf(name));
    if (value !== undefined) marks[name] = value;
  }
  return { marks, isWhole: Boolean(isSound) && Object.keys(marks).length === values.size };
}

/** Positions mean nothing in another list of names, and this tells the lists apart. */
const fingerprint = (names: string[]) => hash(names.join(' '));

/** `1 FINGERPRINT.DIGITS …`, with one part for each lesson. */
function packByPosition(lessons: Lesson[], marks: Marks): string {
  const share = Math.floor((MOST_CHARACTERS - BY_POSITION.length) / lessons.length);
  const parts = lessons.map(orderOf).map(({ marks: names }) => {
    const states = names.map((name) => STATES.indexOf(marks[name])).join('');
    const digits = states.replace(new RegExp(`.{1,${PER_CHARACTER}}`, 'g'), (group) =>
      parseInt(group.padEnd(PER_CHARACTER, '0'), STATES.length).toString(RADIX),
    );
    return /[^0]/.test(digits) ? ` ${fingerprint(names)}.${digits}`.slice(0, share) : '';
  });
  return [BY_POSITION, ...parts].join('');
}

function unpackByPosition(lists: string[][], parts: string[]): Unpacked {
  const known = new Map(lists.map((names) => [fingerprint(names), names]));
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
