// The run that the element will show for some attributes. Working it out checks every one of them.
import { checkLoading, layoutOf, linkOf, themeOf } from '../embed/attributes.ts';
import type { Attributes } from '../embed/contract.ts';
import { boundsOf } from '../embed/figure-bounds.ts';
import { figureOf, linkInto } from '../embed/figure.ts';
import type { Lesson } from '../lesson/types.ts';
import { requireMove } from '../run/moments.ts';
import { lastMove, play, type Run, type RunInput } from '../run/run.ts';

export interface Shown {
  run: Run;
  input: RunInput;
  /** The last move that a reader can step to. */
  cursor: number;
  isFigure: boolean;
}

/** Throws the InputError that the element would show to a reader. */
export function shownBy(attributes: Attributes, lesson: Lesson): Shown {
  themeOf(attributes);
  checkLoading(attributes);
  layoutOf(attributes);
  const figure = figureOf(lesson, attributes);
  const input = figure ? linkInto(figure, linkOf(attributes)) : linkOf(attributes);
  const run = play(lesson, input);
  const from = input.at ?? 'start';
  if (figure) return { run, input, cursor: boundsOf(run, figure, from, attributes).last, isFigure: true };
  requireMove(run, from);
  return { run, input, cursor: lastMove(run), isFigure: false };
}
