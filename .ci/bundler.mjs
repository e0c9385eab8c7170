import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

// Bundled CommonJS packages call require() for Node's own modules and read __dirname.
const commonJsGlobals = [
  "import { createRequire as __createRequire } from 'node:module';",
  'const require = __createRequire(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;',
].join('\n');

/** Bundles the CLI and the Action. Each dynamic import becomes a chunk, which is loaded only by the runs that need it. */
export async function bundle(directory, { minify = true } = {}) {
  rmSync(directory, { recursive: true, force: true });
  const entries = Object.entries({ cli: 'src/cli/main.ts', action: 'src/action/main.ts' });
  await build({
    absWorkingDir: root,
    entryPoints: Object.fromEntries(entries.filter(([, file]) => existsSync(join(root, file)))),
    outdir: directory,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.20',
    minify,
    legalComments: 'linked',
    banner: { js: commonJsGlobals },
    logLevel: 'error',
  });
  writeFileSync(join(directory, 'package.json'), '{ "type": "module" }\n');
}
