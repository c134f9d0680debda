/** Least squares on the differences within groups of four, so that whatever a group has in common drops out. */
export class Regression {
  constructor(size) {
    this.size = size;
    /** The lower triangle of the sums of products. The target is the last variable. */
    this.products = new Float64Array((size + 1) ** 2);
    this.rows = 0;
    this.varying = new Int32Array(size + 1);
    this.contrasts = new Float64Array(3 * (size + 1));
  }

  /** Each of the four has its counts and then its target. They are recorded as three orthonormal contrasts. */
  add([first, second, third, fourth]) {
    const { size, products, varying, contrasts } = this;
    let count = 0;
    for (let at = 0; at <= size; at++) {
      const a = first[at];
      const b = second[at];
      const c = third[at];
      const d = fourth[at];
      if (a === b && b === c && c === d) continue;
      contrasts[3 * count] = (a + b - c - d) / 2;
      contrasts[3 * count + 1] = (a - b + c - d) / 2;
      contrasts[3 * count + 2] = (a - b - c + d) / 2;
      varying[count++] = at;
    }
    for (let i = 0; i < count; i++) {
      const row = varying[i] * (size + 1);
      const p = contrasts[3 * i];
      const q = contrasts[3 * i + 1];
      const r = contrasts[3 * i + 2];
      for (let j = 0; j <= i; j++)
        products[row + varying[j]] += p * contrasts[3 * j] + q * contrasts[3 * j + 1] + r * contrasts[3 * j + 2];
    }
    this.rows += 3;
  }

  /** Makes what has been recorded count for less. */
  fade(share) {
    for (let at = 0; at < this.products.length; at++) this.products[at] *= share;
    this.rows *= share;
  }

  /** Adds what another has recorded, counted for less the more its target varies. */
  include({ products, rows }, share) {
    const scale = rows > 0 ? (share * rows) / products.at(-1) : 0;
    for (let at = 0; at < products.length; at++) this.products[at] += scale * products[at];
  }

  /** The weights, by Cholesky's method. `ridge` pulls each towards 0. */
  solve(ridge) {
    const { size } = this;
    const stride = size + 1;
    const lower = this.products.slice();
    for (let i = 0; i <= size; i++) {
      for (let j = 0; j <= i && j < size; j++) {
        let sum = lower[i * stride + j];
        for (let k = 0; k < j; k++) sum -= lower[i * stride + k] * lower[j * stride + k];
        lower[i * stride + j] = i === j ? Math.sqrt(sum + ridge) : sum / lower[j * stride + j];
      }
    }
    const weights = lower.slice(size * stride, size * stride + size);
    for (let i = size - 1; i >= 0; i--) {
      for (let k = i + 1; k < size; k++) weights[i] -= lower[k * stride + i] * weights[k];
      weights[i] /= lower[i * stride + i];
    }
    return weights;
  }
}
