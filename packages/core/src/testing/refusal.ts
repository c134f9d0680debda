import { GemfallError } from '../index.js';

/** What a reader gives for an input: its result, or our own error. Any other error escapes and fails the test. */
export function outcomeOf<Result>(read: () => Result): Result | GemfallError {
  try {
    return read();
  } catch (error) {
    if (error instanceof GemfallError) return error;
    throw error;
  }
}

/** The message with which an input is refused. */
export function refusalOf(read: () => unknown): string {
  const outcome = outcomeOf(read);
  if (outcome instanceof GemfallError) return outcome.message;
  throw new Error('the input was accepted');
}
