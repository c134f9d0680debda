import type { Color } from '../rules/colors.js';

/**
 * One thing a move does. It happens whatever is hidden, unless it is marked `likely`, and a `count` is the least that
 * happens. Later releases may add types.
 */
export type Reason = (
  | { readonly type: 'wins'; readonly moves: number }
  | { readonly type: 'combo' }
  | { readonly type: 'makes' | 'fires' | 'takes'; readonly special: string; readonly count: number }
  | { readonly type: 'collects'; readonly color: Color; readonly count: number }
  | {
      readonly type: 'jelly' | 'delivers' | 'lowers' | 'cascade' | 'clears' | 'defuses' | 'paints';
      readonly count: number;
    }
  | { readonly type: 'hits' | 'opens' | 'destroys'; readonly blocker: string; readonly count: number }
  | { readonly type: 'sets-up'; readonly shape: 'five' | 'tee' | 'ell' | 'four' }
) & { readonly likely?: true };
