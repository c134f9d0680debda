// npm runs this when it installs the repository from a git URL, which holds no built program.
import { basename } from 'node:path';
import { asideOutput, pnpm } from './workspace.mjs';

// pnpm runs it too, on every install of the workspace, where building is a separate step.
if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) {
  pnpm(['turbo', 'run', 'build', '--filter=gemfall'], asideOutput);
}
