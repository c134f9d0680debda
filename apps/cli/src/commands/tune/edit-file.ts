// Changes numbers in a level file and nothing else. It knows no format: it tries an edit, and asks the reader whether
// exactly the wanted value changed. So comments, layout, spelling and encoding all stay.
import { type Level, makeLevel } from '@gemfall/core';

/** Each try reads the whole file. The likeliest places come first, so the first nearly always does. */
const MAX_TRIES = 100;
const CONTEXT_LENGTH = 80;

interface Change {
  /** What usually stands shortly before the number. */
  readonly hint: RegExp;
  readonly from: number | null;
  readonly to: number;
  apply(level: Level): Level;
}

interface Splice {
  readonly at: number;
  readonly length: number;
  readonly text: string;
}

function changesTo(level: Level, wanted: Level): Change[] {
  const countOf = (goal: Level['goals'][number]): number => ('count' in goal && goal.count) || 0;
  const moves: Change = {
    ...{ hint: /moves/i, from: level.moves, to: wanted.moves ?? 0 },
    apply: (now) => ({ ...now, moves: wanted.moves }),
  };
  const counts = wanted.goals.map(
    (goal, index): Change => ({
      ...{ hint: /goal|count/i, from: countOf(level.goals[index]), to: countOf(goal) },
      apply: (now) => ({ ...now, goals: now.goals.with(index, goal) }),
    }),
  );
  const stars = wanted.stars.map(
    (to, index): Change => ({
      ...{ hint: /stars/i, from: level.stars[index], to },
      apply: (now) => ({ ...now, stars: now.stars.with(index, to) }),
    }),
  );
  // In this order the stars keep rising at every step, as the reader demands.
  const isRaised = ({ from, to }: Change): boolean => to > (from ?? 0);
  const all = [moves, ...counts, ...stars.filter(isRaised).reverse(), ...stars.filter((star) => !isRaised(star))];
  return all.filter(({ from, to }) => from !== to);
}

function replacements(text: string, { hint, from, to }: Change): Splice[] {
  const isHinted = ({ at }: Splice): number => Number(hint.test(text.slice(Math.max(0, at - CONTEXT_LENGTH), at)));
  const places = [...text.matchAll(from === null ? /null|~/g : /\d+(?:\.\d+)?(?:e\+?\d+)?/gi)]
    .filter(([written]) => from === null || Number(written) === from)
    .map(({ index, 0: written }) => ({ at: index, length: written.length, text: String(to) }));
  return [...places.filter(isHinted), ...places.filter((place) => !isHinted(place))];
}

/** For a level that had no limit: a new key after the opening brace, or a new line before the goals or at the end. */
function insertions(text: string, moves: number): Splice[] {
  const end = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const afterBraces = [...text.matchAll(/(?<=\{)\s*(?=["'\w/])/g)].slice(0, 3);
  const goalLines = [...text.matchAll(/^( *)"?goals?"? *([:=] ?|[,;\t])/gim)].slice(0, 3);
  return [
    ...goalLines.map(({ index, 1: indent, 2: mark }) => ({
      at: index,
      text: `${indent}moves${mark.replace(/^:$/, ': ')}${moves}${end}`,
    })),
    ...afterBraces.map(({ index, 0: gap }) => ({ at: index, text: `${gap}"moves": ${moves},` })),
    { at: text.length, text: `${/[\r\n]$/.test(text) ? '' : end}moves: ${moves}${end}` },
  ].map((splice) => ({ ...splice, length: 0 }));
}

/** Digits are single bytes in UTF-8, so such a file is edited byte for byte. Only UTF-16 holds zero bytes. */
function codecOf(bytes: Buffer): { decode(): string; encode(text: string): Buffer } {
  const encoding = bytes.includes(0) ? 'utf16le' : 'latin1';
  const isBigEndian = encoding === 'utf16le' && (bytes[0] === 0xfe || bytes[0] === 0);
  const ordered = (units: Buffer): Buffer => (isBigEndian ? Buffer.from(units).swap16() : units);
  return { decode: () => ordered(bytes).toString(encoding), encode: (text) => ordered(Buffer.from(text, encoding)) };
}

/** Gives a file the limit, counts and stars of `wanted`. Null if that cannot be done by changing only those numbers. */
export function editLevelFile(bytes: Uint8Array, wanted: Level, read: (bytes: Uint8Array) => Level): Buffer | null {
  const { decode, encode } = codecOf(Buffer.from(bytes));
  const spelled = (level: Level): string => JSON.stringify(makeLevel(level));
  const readsAs = (text: string, expected: string): boolean => {
    try {
      return spelled(read(encode(text))) === expected;
    } catch {
      return false;
    }
  };
  let [text, level] = [decode(), read(bytes)];
  for (const change of changesTo(level, wanted)) {
    level = change.apply(level);
    const expected = spelled(level);
    const edited = ({ at, length, text: put }: Splice): string => text.slice(0, at) + put + text.slice(at + length);
    const splices = [...(change.from === null ? insertions(text, change.to) : []), ...replacements(text, change)];
    const right = splices.slice(0, MAX_TRIES).find((splice) => readsAs(edited(splice), expected));
    if (!right) return null;
    text = edited(right);
  }
  return encode(text);
}
