declare const stateBrand: unique symbol;

/** One position of one kernel. Its contents are private; make one with `kernel.createState()`. */
export type State = { readonly [stateBrand]: true };
