import type { Position } from './position.js';

export interface LevelWarning {
  /** `doubtful-reading` comes from reading a file, and the others from `levelWarnings`. */
  readonly code: 'drawn-run' | 'drawn-gap' | 'drawn-slide' | 'shuffled-opening' | 'doubtful-reading';
  readonly message: string;
  readonly cells: readonly Position[];
}
