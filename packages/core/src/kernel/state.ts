declare const stateBrand: unique symbol;

/** One position of one kernel. Its contents are private; make one with `kernel.createState()`. */
export type State = { readonly [stateBrand]: true };

export const wordsOf = (state: State): Int32Array => state as unknown as Int32Array;
export const stateOf = (words: Int32Array): State => words as unknown as State;
