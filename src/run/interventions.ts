// The schedule entries that come from outside the members' scripts.
import { isFault } from '../model/faults.ts';

const actionIn = (entry = '') => entry.split(':')[1];

/** Whether it is a fault or an action played by hand, as against a member's own move or decision. */
export const isIntervention = (entry?: string): boolean => (actionIn(entry) ?? 'choose') !== 'choose';

/** Whether it is a fault. */
export const isInjected = (entry?: string): boolean => isFault(actionIn(entry));

export const interventionsIn = (schedule: readonly string[]): string[] => schedule.filter(isIntervention);
