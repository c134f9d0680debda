export type Vector = readonly number[];
export type Matrix = readonly Vector[];

export const sum = (values: Vector): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: Vector): number => sum(values) / values.length;
export const dot = (a: Vector, b: Vector): number => a.reduce((total, value, index) => total + value * b[index], 0);
export const times = (matrix: Matrix, vector: Vector): number[] => matrix.map((row) => dot(row, vector));

export function deviation(values: Vector): number {
  const middle = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

/** Gauss-Jordan elimination. The matrix must be positive definite, so it needs no pivoting. */
export function inverse(matrix: Matrix): number[][] {
  const rows = matrix.map((row, index) => [...row, ...row.map((_, column) => Number(column === index))]);
  for (const pivot of rows.keys()) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    for (const [index, row] of rows.entries())
      rows[index] = index === pivot ? unit : row.map((value, column) => value - row[pivot] * unit[column]);
  }
  return rows.map((row) => row.slice(matrix.length));
}
