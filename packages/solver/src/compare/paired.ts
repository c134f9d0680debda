/** The point at which a falling function crosses zero. */
function crossing(low: number, high: number, falling: (at: number) => number): number {
  let [above, below] = [low, high];
  for (let step = 0; step < 50; step++) {
    const middle = (above + below) / 2;
    if (falling(middle) > 0) above = middle;
    else below = middle;
  }
  return (above + below) / 2;
}

/** The chance that a standard normal value lies further than `z` from 0, by the Taylor series of its integral. */
function normalTails(z: number): number {
  let sum = 0;
  for (let term = z, odd = 3; sum + term !== sum; term *= (z * z) / odd, odd += 2) sum += term;
  return 1 - Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2) * sum;
}

/**
 * Tango's score interval for the change in a rate, from pairs of games in which only the second was won (`gained`) or
 * only the first (`lost`). It misses the true change with a chance of about `risk`, and leaves out 0 exactly when
 * McNemar's test finds a change.
 */
export function pairedInterval(gained: number, lost: number, games: number, risk: number): [number, number] {
  const z = crossing(0, 8, (at) => normalTails(at) - risk);
  const scoreOf = (change: number): number => {
    const linear = change * (2 * games - gained + lost) - gained - lost;
    const root = Math.sqrt(Math.max(0, linear ** 2 + 8 * games * lost * change * (1 - change)));
    const likeliestLoss = (root - linear) / (4 * games);
    return (gained - lost - games * change) / Math.sqrt(games * (2 * likeliestLoss + change * (1 - change)));
  };
  const seen = (gained - lost) / games;
  return [crossing(-1, seen, (change) => scoreOf(change) - z), crossing(seen, 1, (change) => scoreOf(change) + z)];
}
