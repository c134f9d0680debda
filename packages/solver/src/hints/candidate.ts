/** A first move and what the planner found out about it. */
export class Candidate {
  readonly move: number;
  /** Its worth by the gems in sight: for the move alone, and with those that may follow. */
  glance = 0;
  foreseen = 0;
  /** Sums over the samples of the move alone. */
  samples = 0;
  gain = 0;
  promise = 0;
  wins = 0;
  points = 0;
  cleared = 0;
  readonly goalGains: number[];
  /** Sums over the samples that were searched further. */
  searches = 0;
  later = 0;
  /** In moves. Comparable only among candidates searched equally deep. */
  value = Number.NEGATIVE_INFINITY;

  constructor(move: number, goals: number) {
    this.move = move;
    this.goalGains = new Array(goals).fill(0);
  }
}

/** Sorts the first `count`, best first. The rest keep their places below them. */
export function sortFirst(ranking: Candidate[], count: number): void {
  for (let next = 1; next < count; next++) {
    const candidate = ranking[next];
    let place = next;
    for (; place > 0 && ranking[place - 1].value < candidate.value; place--) ranking[place] = ranking[place - 1];
    ranking[place] = candidate;
  }
}
