import { createGame, type Level } from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import { createKernel } from '@gemfall/core/kernel';
import { parseLink } from '@gemfall/core/link';
import { hint, type SolveResult, solve } from '@gemfall/solver';

const level: Level = readLevel('goal: collect red 3\nrefill: none\nR R B R\nB G Y G');
const { moves, optimal }: SolveResult = await solve(level);
const { move } = hint(createGame(level).view(), { nodes: 100 });
console.log(JSON.stringify({ moves, optimal, move }));

export function neverRun(): void {
  // @ts-expect-error: were the packages' types lost, this would pass as `any`
  createKernel(parseLink('').moves);
}
