#!/usr/bin/env node
import { giveHeadStart } from './jobs/head-start.js';
import { endQuietlyOnClosedPipe, exit } from './output/streams.js';

async function main(args: readonly string[]): Promise<void> {
  await giveHeadStart(args);
  await (await import('./program.js')).runProgram(args);
  await exit();
}

endQuietlyOnClosedPipe();
main(process.argv.slice(2));
