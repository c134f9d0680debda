const Z_95 = 1.959964;

/** The 95% Wilson score interval for a win rate. */
export function wilsonInterval(wins: number, games: number): [number, number] {
  if (games === 0) return [0, 1];
  const squared = Z_95 * Z_95;
  const centre = (wins + squared / 2) / (games + squared);
  const spread = (Z_95 * Math.sqrt((wins * (games - wins)) / games + squared / 4)) / (games + squared);
  return [wins === 0 ? 0 : centre - spread, wins === games ? 1 : centre + spread];
}
