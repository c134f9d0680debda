/** Prints a figure. One past its limit makes the run exit with 1. */
export function report(label: string, value: number, unit: string, limit?: number): void {
  const isMissed = limit !== undefined && value > limit;
  const target = limit === undefined ? '' : `${isMissed ? 'MISSES' : 'within'} ${limit}`;
  console.log(`${label.padEnd(58)}${value.toFixed(1).padStart(7)} ${unit}  ${target}`);
  if (isMissed) process.exitCode = 1;
}
