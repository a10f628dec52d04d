// The lessons that an author starts from. Each works as played, hides a race, and hints at the cure.
import handover from './handover.yaml?raw';
import lock from './lock.yaml?raw';
import pool from './pool.yaml?raw';
import review from './review.yaml?raw';
import timeout from './timeout.yaml?raw';

export const STARTERS = { handover, pool, review, lock, timeout };
export type Starter = keyof typeof STARTERS;

export const STARTER_NAMES = Object.keys(STARTERS) as Starter[];
export const DEFAULT_STARTER: Starter = 'handover';
