export type Screen = 'edit' | 'loss';

export const PACK = '#/';

export const hashOf = (screen: Screen, file: string): string => `#/${new URLSearchParams({ [screen]: file })}`;

/** Null for the pack. */
export function routeOf(hash: string): { screen: Screen; file: string } | null {
  const [[screen, file] = []] = new URLSearchParams(hash.slice(PACK.length));
  return file && (screen === 'edit' || screen === 'loss') ? { screen, file } : null;
}
