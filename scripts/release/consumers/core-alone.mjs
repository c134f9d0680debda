import { createRequire } from 'node:module';
import { createGame } from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import { makeLink, parseLink } from '@gemfall/core/link';

const game = createGame(readLevel('refill: none\nboard: |\n  R R B R\n  B G Y G\n', { format: 'yaml' }));
const steps = [];
game.steps$.subscribe(({ type }) => steps.push(type));
game.play('c1-d1');

const { moves } = parseLink(makeLink(game.save()));
const { title } = createRequire(import.meta.url)('@gemfall/core/level.schema.json');
console.log(JSON.stringify({ score: game.state.score, firstStep: steps[0], moves, title }));
