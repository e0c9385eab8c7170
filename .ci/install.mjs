// Installs the npm packages if they are missing or older than the lock file. It can use none of them itself.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  execSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', { stdio: ['ignore', 2, 2] });
}
