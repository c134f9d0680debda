export interface Noun {
  readonly one: string;
  readonly many: string;
}

const UNCOUNTED = ['jelly', 'moss', 'ice', 'paint', 'popcorn', 'gum', 'chocolate', 'sugar'];

export function pluralOf(one: string): string {
  if (UNCOUNTED.includes(one)) return one;
  if (/[^aeiou]y$/.test(one)) return `${one.slice(0, -1)}ies`;
  return `${one}${/(s|x|ch|sh)$/.test(one) ? 'es' : 's'}`;
}

/** The noun for a word, or for a table's key such as `rowLaser`. */
export function plain(key: string): Noun {
  const one = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).trim();
  return { one, many: pluralOf(one) };
}

/** Such as "1 crate" or "1,200 points". */
export const counted = (count: number, { one, many }: Noun): string =>
  `${count < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Such as "an acorn", "2 acorns" or "1 jelly". */
export const some = (count: number, noun: Noun): string =>
  count === 1 && noun.one !== noun.many
    ? `${/^[aeiou]/i.test(noun.one) ? 'an' : 'a'} ${noun.one}`
    : counted(count, noun);
