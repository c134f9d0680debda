/** Numbers the places so that two get the same number just when one-way steps lead from each to the other (Kosaraju). */
export function loopsOf(ways: readonly (readonly number[])[]): number[] {
  const onward: number[][] = [];
  const back: number[][] = [];
  for (const [from, to] of ways) {
    onward[from] = [...(onward[from] ?? []), to];
    back[to] = [...(back[to] ?? []), from];
  }
  const finished: number[] = [];
  const visit = (steps: number[][], marks: number[], place: number, mark: number): void => {
    if (place in marks) return;
    marks[place] = mark;
    for (const next of steps[place] ?? []) visit(steps, marks, next, mark);
    finished.push(place);
  };
  const seen: number[] = [];
  const loops: number[] = [];
  for (const [from] of ways) visit(onward, seen, from, 0);
  for (const place of finished.toReversed()) visit(back, loops, place, place);
  return loops;
}
