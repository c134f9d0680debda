import picocolors from 'picocolors';

function wantsColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && TERM !== 'dumb';
}

/** For standard output. */
export const colors = picocolors.createColors(wantsColor(process.stdout));

/** For standard error. */
export const asideColors = picocolors.createColors(wantsColor(process.stderr));
