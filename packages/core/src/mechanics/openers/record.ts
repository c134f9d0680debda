/**
 * What an `opensBy` has gained in a round. Its goal is listed after the level's own, and counts down in Left, so that
 * whatever advances a goal advances it too. The engine writes both words.
 */
export const enum Counter {
  Left,
  Gained,
  Size,
}
