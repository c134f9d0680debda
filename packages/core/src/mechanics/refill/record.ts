export const enum Source {
  Cell,
  /** The cells of its column that it fills straight down. */
  Stretch,
  CursorAt,
  Size,
}
