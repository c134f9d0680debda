import { parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { SelfPlay } from '../bots/self-play.js';
import { finishWork } from '../work/work.js';
import { weightsFor } from './profile.js';

const GAMES = 40;
const open = (rows) => Array(rows).fill('? ? ? ? ? ? ?');
const modern = (settings) => parseLevel({ rules: 'modern', colors: 5, moves: 20, board: open(7), ...settings });

function winRate(level, bot, weights?) {
  const games = new SelfPlay(level, bot, { nodes: 100, weights });
  const records = Array.from({ length: GAMES }, (_, seed) => finishWork(games.play(seed, seed)));
  return records.filter(({ won }) => won).length / GAMES;
}

/** Skilled play that clears all it can, and knows nothing of goals or threats. */
function blind(level) {
  const unseen = ['collect', 'jelly', 'layers', 'ingredients', 'fire', 'combo', 'defuse', 'countdown', 'growth'];
  const zeros = [...unseen, 'win', 'fixed', 'targetPairs'].map((name) => [name, 0]);
  return { ...weightsFor(level), ...Object.fromEntries(zeros), cleared: 0.1, foresight: 5 };
}

const AIMS = {
  'break loose blockers': {
    board: [...open(5), 'D2 ? ? D2 ? ? D2', '? D2 ? ? ? D2 ?'],
    goals: [{ type: 'break', blocker: 'barrel' }],
    moves: 12,
  },
  'break covers': {
    covers: { ice: [...Array(5).fill('0000000'), '2000002', '0202020'] },
    goals: [{ type: 'break', blocker: 'ice' }],
    moves: 12,
  },
  'clear moss': {
    board: [...open(5), 'M M M M M M M', 'M M M M M M M'],
    goals: [{ type: 'break', blocker: 'moss' }],
    moves: 12,
  },
  'let moss grow until there is enough': {
    board: [...open(3), '? ? ? M ? ? ?', ...open(3)],
    colors: 6,
    goals: [{ type: 'break', blocker: 'moss', count: 6 }],
    moves: 30,
  },
  'keep moss down': {
    board: [...open(5), 'M ? ? ? ? ? M'],
    colors: 6,
    goals: [{ type: 'score', count: 6000 }],
    moves: 45,
  },
  'fire lasers': { goals: [{ type: 'fire', special: 'laser', count: 5 }] },
  'fire rainbows': { goals: [{ type: 'fire', special: 'rainbow', count: 2 }] },
  'swap a pair': { goals: [{ type: 'combo', pair: ['laser', 'bomb'], count: 1 }] },
  paint: { paint: [...Array(3).fill('0000000'), '0011100', ...Array(3).fill('0000000')], goals: [{ type: 'paint' }] },
  'defuse countdowns': { spawners: [{ piece: '?(9)', min: 2 }], goals: [{ type: 'defuse', count: 10 }], moves: 15 },
  'beat countdowns that no goal names': {
    colors: 6,
    spawners: [{ piece: '?(5)', every: 2 }],
    goals: [{ type: 'collect', color: 'red', count: 35 }],
    moves: 40,
  },
  'bring ingredients through a portal': {
    board: ['? I ? _ ? ? ?', ...Array(4).fill('? ? ? _ ? ? ?')],
    portals: ['a5-e1', 'b5-f1', 'c5-g1'],
    goals: [{ type: 'ingredients' }],
    moves: 12,
    colors: 4,
  },
};

describe('greedy beats random play, and hints lose a third fewer games than blind skill, when they must', () => {
  it.each(Object.entries(AIMS))('%s', (_, settings) => {
    const level = modern(settings);
    expect(winRate(level, 'greedy')).toBeGreaterThan(winRate(level, 'random'));
    expect(1 - winRate(level, 'hint')).toBeLessThan((2 / 3) * (1 - winRate(level, 'hint', blind(level))));
  });
});
