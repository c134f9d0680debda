import { makeLevel, parseLevel } from '../../index.js';
import { editLevel, type ReadOptions, readLevel } from '../index.js';

/** The file once its level has these keys. */
export function edit<File extends string | Uint8Array>(file: File, changes: object, options: ReadOptions = {}): File {
  return editLevel(file, parseLevel({ ...makeLevel(readLevel(file, options)), ...changes }), options);
}
