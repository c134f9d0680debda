import type { Color } from '@gemfall/core';
import type { SetUps } from '@gemfall/core/internal';

/**
 * One thing a move does. It happens whatever is hidden, unless it is marked `likely`, and a `count` is the least that
 * happens. Later releases may add types.
 */
export type Reason = (
  | { readonly type: 'wins'; readonly moves: number }
  | { readonly type: 'combo' }
  | { readonly type: 'makes' | 'fires'; readonly special: string; readonly count: number }
  | { readonly type: 'collects'; readonly color: Color; readonly count: number }
  | {
      readonly type: 'jelly' | 'delivers' | 'lowers' | 'cascade' | 'clears';
      readonly count: number;
    }
  | { readonly type: 'defuses' | 'paints'; readonly count: number }
  | { readonly type: 'hits'; readonly blocker: string; readonly count: number }
  | { readonly type: 'sets-up'; readonly shape: keyof SetUps }
) & { readonly likely?: true };
