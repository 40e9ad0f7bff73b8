// npm's `prepare` step. Installing from a clone runs it before the clone has its own tools, so it fetches them.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild') || !existsSync('node_modules/typescript')) {
  // The flags override what npm hands down from the install that is running this step.
  execSync('npm ci --ignore-scripts --include=dev --no-global --no-dry-run --no-audit --no-fund', {
    stdio: ['ignore', 2, 2],
  });
}
await import('./bundle.js');
await import('./build.js');
