/** The closing section of a command's help, from its arguments and what each does. */
export function examples(purposes: Record<string, string>): string {
  const lines = Object.entries(purposes).map(([args, purpose]) => `  gemfall ${args}\n      ${purpose}`);
  return ['', 'Examples:', ...lines].join('\n');
}
