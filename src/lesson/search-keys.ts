/** The keys of an expectation that are about every schedule, and so take a search. */
export const SEARCH_KEYS = ['reaches', 'broken', 'loop'] as const;
