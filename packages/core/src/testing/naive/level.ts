export interface NaiveArea {
  readonly rows?: number;
  readonly columns?: number;
  readonly cells?: readonly string[];
  readonly color?: 'commonest' | 'own';
  readonly board?: boolean;
  readonly seeks?: number;
  readonly carries?: boolean | string;
}

/** Things are written as cells, never by a special's name. */
export interface NaiveAction {
  readonly leave?: readonly string[];
  readonly put?: readonly string[];
  readonly count?: number | 'all';
  readonly within?: number;
  readonly fire?: NaiveArea;
}

export interface NaiveSpecial {
  readonly symbol: string;
  readonly area?: NaiveArea;
  readonly colorless?: boolean;
  readonly passive?: boolean;
  readonly onBreak?: readonly NaiveAction[];
}

export interface NaiveShape {
  readonly run?: number;
  readonly runs?: number;
  readonly cells?: readonly string[];
  readonly priority: number;
  readonly reward: string | null;
}

export interface NaiveBlocker {
  readonly symbol?: string;
  readonly place: 'fixed' | 'loose' | 'cover' | 'coat' | 'edge';
  readonly hitBy: readonly ('run' | 'beside' | 'blast')[];
  readonly spreads?: string;
  readonly stopsLasers?: boolean;
  readonly color?: string;
  readonly hides?: boolean;
  readonly endless?: boolean;
  readonly opensBy?: NaiveGoal;
  readonly patience?: number;
  readonly onHit?: readonly NaiveAction[];
  readonly onBreak?: readonly NaiveAction[];
  readonly onIdle?: readonly NaiveAction[];
}

export interface NaiveGroup {
  readonly blocker: string;
  /** The top left and bottom right cells. */
  readonly at: string;
  readonly layers?: number;
  readonly colors?: readonly string[];
  readonly opensBy?: NaiveGoal;
}

export interface NaiveCombo {
  readonly pair: readonly [string, string];
  readonly area: NaiveArea;
}

export interface NaiveSwitches {
  readonly specials: boolean;
  readonly diagonalSlide: boolean;
  readonly swapIntoEmpty: boolean;
  readonly freeSwaps: boolean;
  readonly shuffle: boolean;
  readonly minRun: number;
  readonly maxCascades: number;
  readonly tapToFire: boolean;
  readonly rainbowHitsBeside: boolean;
  readonly blastsHitBareJelly: boolean;
  readonly finale: boolean;
  readonly doubleBombs: boolean;
  readonly fallPastHoles: boolean;
}

export interface NaiveRuleChanges extends Partial<NaiveSwitches> {
  readonly preset?: 'classic' | 'modern' | 'powerups';
  readonly shapes?: Readonly<Record<string, NaiveShape | null>>;
  readonly effects?: Readonly<Record<string, Partial<NaiveSpecial>>>;
  readonly combos?: readonly NaiveCombo[];
  readonly blockers?: Readonly<Record<string, Partial<NaiveBlocker>>>;
}

export interface NaiveGoal {
  readonly type: string;
  readonly color?: string;
  readonly count?: number;
  readonly blocker?: string;
  readonly special?: string;
  readonly pair?: readonly [string, string];
}

export interface NaiveSpawner {
  /** Written as a cell. */
  readonly piece: string;
  readonly at?: readonly string[];
  readonly every?: number;
  readonly min?: number;
  readonly max?: number;
  readonly total?: number;
  readonly share?: number;
}

export type Layer = readonly (readonly number[])[];

/** Level file data with no `?` on the board, and no ranges in its lists of cells. */
export interface NaiveLevel {
  readonly board: readonly (readonly string[])[];
  readonly jelly?: Layer;
  readonly locks?: Layer;
  readonly covers?: Readonly<Record<string, Layer>>;
  readonly paint?: Layer;
  readonly sources?: readonly string[];
  readonly exits?: readonly string[];
  readonly portals?: readonly string[];
  readonly walls?: readonly string[];
  readonly groups?: readonly NaiveGroup[];
  readonly belts?: readonly (readonly string[])[];
  readonly spawners?: readonly NaiveSpawner[];
  readonly moves?: number;
  readonly rules: NaiveRuleChanges;
  readonly refill: { readonly queues: readonly (readonly string[])[]; readonly then: 'random' | 'none' };
  readonly goals: readonly NaiveGoal[];
}
