#!/usr/bin/env node
import { endQuietlyOnClosedPipe, exit } from './output/streams.js';
import { runProgram } from './program.js';

endQuietlyOnClosedPipe();
runProgram(process.argv.slice(2)).then(exit);
