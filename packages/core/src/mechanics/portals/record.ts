export const enum Portal {
  Start,
  End,
  /** The cells of the start's column that fall straight to it. */
  Stretch,
  Size,
}
