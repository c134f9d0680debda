export const enum Portal {
  Start,
  End,
  Size,
}
