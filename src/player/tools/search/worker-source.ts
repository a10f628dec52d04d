/**
 * A host that may start workers says so here. Merely trying would be reported as a violation
 * by a page with a strict security policy, so the player never tries by itself.
 */
export const workerSource: { create?: () => Worker } = {};
