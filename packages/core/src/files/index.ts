export { FILE_LIMITS } from './limits.js';
export { type FileFormat, type ReadOptions, readGame, readLevel } from './read.js';
export { writeLevel } from './write.js';
