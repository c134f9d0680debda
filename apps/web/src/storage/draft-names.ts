/** A draft's record is named by this and its id. There is no index, so damage to one record never hides another. */
export const DRAFT_PREFIX = 'draft:';

/** Sorts by age, and is never used again. Drafts from the first release keep their slot numbers as ids. */
export const newDraftId = (): string => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
