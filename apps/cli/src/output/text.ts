// Control characters, line separators and the marks that reverse the direction of text.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out whatever a terminal would obey instead of show. The spelling is also JSON's. */
export const plainText = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const jsonLine = (value: unknown): string => plainText(JSON.stringify(value));

/** 1234567 as 1,234,567, without the start-up cost of Intl. */
export const grouped = (value: number): string => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;

export const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** A name from the rules as words: `rowLaser` is "row laser". */
export const spoken = (name: string): string =>
  plainText(name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/** The first few names, and how many more there are. */
export function listed(names: readonly string[], most = 3): string {
  const more = names.length > most ? ` and ${grouped(names.length - most)} more` : '';
  return names.slice(0, most).join(', ') + more;
}
