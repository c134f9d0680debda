/** Reads pairs such as `apple=R, #=S`, split by commas, semicolons, spaces or lines. A symbol may itself be `=`. */
export function parseLegend(text: string): Record<string, string> {
  const pair = /(\S[^=\s]*)\s*=\s*([^,;\s]+)[\s,;]*/gy;
  const written = text.trim();
  const pairs = [...written.matchAll(pair)];
  const rest = written.slice(pairs.reduce((length, [whole]) => length + whole.length, 0));
  if (rest) throw new RangeError(`legend: expected their symbol and ours, such as apple=R, at “${rest.slice(0, 20)}”`);
  const legend = new Map<string, string>();
  for (const [, theirs, ours] of pairs) {
    if ((legend.get(theirs) ?? ours) !== ours) throw new RangeError(`legend: “${theirs}” is given two meanings`);
    legend.set(theirs, ours);
  }
  return Object.fromEntries(legend);
}
