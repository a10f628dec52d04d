// Where a lesson stands in the course.
import { course } from 'virtual:lessons/index';

export interface PlaceInCourse {
  /** From 1. */
  number?: number;
  previous?: string;
  next?: string;
}

/** A lesson that a link carries has no place, even if it takes the id of a built-in one. */
export function placeInCourse({
  lesson,
  packed,
}: {
  lesson: { id: string };
  packed?: string;
}): PlaceInCourse {
  if (packed) return {};
  const index = course.findIndex(({ id }) => id === lesson.id);
  return { number: index + 1, previous: course[index - 1]?.id, next: course[index + 1]?.id };
}
