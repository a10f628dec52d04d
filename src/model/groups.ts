import { own } from './json.ts';
import type { Groups } from './spec.ts';

/** The tasks or members that a name stands for: those of the group, or else just the one named. */
export function meantBy(groups: Groups, kind: keyof Groups, name: string): string[] {
  return own(groups[kind], name) ?? [name];
}
