/** Numbers the places so that two get the same number just when one-way steps lead from each to the other (Kosaraju). */
export function groupsOf(count: number, ways: readonly (readonly number[])[]): number[] {
  const [onward, back] = [0, 1].map((end) => {
    const steps = Array.from({ length: count }, (): number[] => []);
    for (const way of ways) steps[way[end]].push(way[1 - end]);
    return steps;
  });
  const finished: number[] = [];
  const visit = (steps: number[][], marks: number[], place: number, mark: number): void => {
    if (marks[place] !== undefined) return;
    marks[place] = mark;
    for (const next of steps[place]) visit(steps, marks, next, mark);
    finished.push(place);
  };
  const seen: number[] = [];
  const groups: number[] = [];
  for (let place = 0; place < count; place++) visit(onward, seen, place, 0);
  for (const place of [...finished].reverse()) visit(back, groups, place, place);
  return groups;
}
