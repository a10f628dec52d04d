// The rules that must always hold.
import { holds } from './evaluate.ts';
import type { Model } from './spec.ts';
import type { State } from './state.ts';
import { worldView } from './view.ts';

/** The state, with the rules that it breaks written into it. */
export function withBroken(model: Model, state: State): State {
  const broken = Object.keys(model.always).filter((id) => !holds(model.always[id], worldView(model, state)));
  return broken.length > 0 ? { ...state, broken } : state;
}
