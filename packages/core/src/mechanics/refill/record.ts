export const enum Source {
  Cell,
  CursorAt,
  Size,
}
