// The widget as a figure. Loaded on demand, with its view.
import type { Figure } from '../lesson/types.ts';
import { Excerpt } from '../player/excerpt.ts';
import type { Layout } from '../player/layout.ts';
import type { Session } from '../player/session.svelte.ts';
import { layoutOf } from './attributes.ts';
import BoxedFigure from './BoxedFigure.svelte';
import type { Attributes } from './contract.ts';
import { boundsOf } from './figure-bounds.ts';

export interface Framed {
  View: typeof BoxedFigure;
  excerpt: Excerpt;
  /** The layout that its height follows. */
  room: Layout;
}

/** Arranges the session as the figure. Throws an InputError on a place or a member that its run lacks. */
export function frame(session: Session, figure: Figure, from: string, attributes: Attributes): Framed {
  const { first, last, members } = boundsOf(session.run, figure, from, attributes);
  const excerpt = new Excerpt(session, first, last);
  const layout = layoutOf({ panels: figure.panels?.join(), ...attributes });
  session.arrange({ ...layout, members });
  if (session.prompt || !excerpt.stops.includes(session.cursor)) excerpt.seek(session.cursor);
  // A lazy figure fills the room that it kept before the lesson could say what it shows.
  return { View: BoxedFigure, excerpt, room: attributes.loading === 'lazy' ? layoutOf(attributes) : layout };
}
