// Each player gives its own session to the views inside it, so two on a page share nothing.
import { createContext } from 'svelte';
import type { Focus } from './focus.ts';
import type { Session } from './session.svelte.ts';

export const [useSession, provideSession] = createContext<Session>();
export const [useFocus, provideFocus] = createContext<Focus>();

/** What a host can add to its player. */
export interface Host {
  /** Where to go when the lesson has nothing left, such as the next one of a course. */
  beyond?: () => { label: string; go: () => void } | undefined;
}

export const [useHost, provideHost] = createContext<Host>();

/** What a player offers its host, through `bind:this`. */
export interface Entrance {
  enter: (scroll?: ScrollLogicalPosition) => void;
}
