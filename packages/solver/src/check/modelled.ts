// The keys whose effects the checks know. A level that uses any other gets warnings where it would get errors.
import type { RuleKey } from '@gemfall/core/internal';

type Table = RuleKey extends `${infer Name}.${string}` ? Name : never;
type KeyOf<Name extends Table, Key = RuleKey> = Key extends `${Name}.${infer Own}` ? Own : never;

// biome-ignore format: a few lines for each table
const MODELLED: { readonly [Name in Table]?: readonly KeyOf<Name>[] } = {
  level: [
    'name', 'meta', 'seed', 'reseed', 'stars', 'par', 'moves', 'colors', 'reserveColors', 'width', 'height', 'board',
    'rules', 'goals', 'plugins', 'covers', 'jelly', 'paint', 'sources', 'exits', 'walls', 'edges', 'groups', 'portals',
    'belts', 'spawners', 'refill',
  ],
  rules: [
    'shapes', 'effects', 'combos', 'blockers', 'specials', 'tapToFire', 'rainbowHitsBeside', 'blastsHitBareJelly',
    'doubleBombs', 'scoring', 'minRun', 'maxCascades', 'swapIntoEmpty', 'freeSwaps', 'fallPastHoles', 'diagonalSlide',
    'shuffle', 'finale',
  ],
  shape: ['run', 'runs', 'cells', 'priority', 'reward'],
  special: ['symbol', 'area', 'colorless', 'passive', 'onBreak'],
  area: ['rows', 'columns', 'cells', 'color', 'board', 'seeks', 'carries'],
  blocker: [
    'symbol', 'place', 'hitBy', 'color', 'stopsLasers', 'hides', 'spreads', 'endless', 'opensBy', 'patience', 'onHit',
    'onBreak', 'onIdle',
  ],
  group: ['blocker', 'from', 'to', 'layers', 'colors', 'opensBy'],
  action: ['leave', 'put', 'count', 'within', 'fire'],
  tile: [
    'hole', 'empty', 'gem', 'blocker', 'ingredient', 'litBomb', 'random', 'special', 'countdown', 'cover', 'coat',
    'jelly', 'paint',
  ],
  goal: ['collect', 'score', 'clear', 'jelly', 'ingredients', 'break', 'destroy', 'fire', 'combo', 'defuse', 'paint', 'custom'],
};

const KEYS = new Set(Object.entries(MODELLED).flatMap(([table, keys]) => keys.map((key) => `${table}.${key}`)));

export const isModelled = (keys: Iterable<string>): boolean => [...keys].every((key) => KEYS.has(key));
