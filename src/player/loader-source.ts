/** A host that may start workers says so here, as it does for the search. */
export const loaderSource: { create?: () => Worker } = {};
