import { InvalidArgumentError } from 'commander';

/** For a comma-separated list of known names, in an option that may also be repeated. */
export function namesFrom<Name extends string>(known: readonly Name[]): (text: string, earlier?: Name[]) => Name[] {
  return (text, earlier = []) => {
    const names = text
      .toLowerCase()
      .split(',')
      .map((name) => name.trim() as Name);
    if (names.every((name) => known.includes(name))) return [...earlier, ...names];
    throw new InvalidArgumentError(`Expected one or more of ${known.join(', ')}.`);
  };
}

export function band(text: string): [number, number] {
  const [low, high] = (/^\s*([\d.]+)\s*-\s*([\d.]+)\s*$/.exec(text) ?? []).slice(1).map(Number);
  if (low < high && high <= 1) return [low, high];
  throw new InvalidArgumentError('Expected two fractions from 0 to 1, the lower first, such as 0.3-0.5.');
}

export function boardSize(text: string): { width: number; height: number } {
  const parts = /^(\d+)(?:x(\d+))?$/i.exec(text.trim());
  if (!parts) throw new InvalidArgumentError('Expected columns and rows, such as 8x9.');
  return { width: Number(parts[1]), height: Number(parts[2] ?? parts[1]) };
}

/** For bounds such as `10-30`, or one value that is both. `edge` reads each. */
export function bounds(edge: (text: string) => number): (text: string) => [number, number] {
  return (text) => {
    const [least, most = least, ...surplus] = text.split('-').map(edge);
    if (least <= most && surplus.length === 0) return [least, most];
    throw new InvalidArgumentError('Expected one value, or two with the lower first.');
  };
}

/** Reads `level=Stage,wins=Passes, paid`, in an option that may also be repeated. */
export function columnTitles(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const pairs = text.split(/,(?=\s*\w+\s*=)/).map((pair) => /^\s*(\w+)\s*=\s*(\S.*)$/.exec(pair));
  if (!pairs.every((pair) => pair !== null))
    throw new InvalidArgumentError('Expected what each column holds and its title, such as "level=Stage".');
  return { ...earlier, ...Object.fromEntries(pairs.map(([, role, title]) => [role.toLowerCase(), title])) };
}
