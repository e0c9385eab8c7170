// Rebuilds dist/ and the published JSON Schemas. With --check, fails if the committed ones are out of date.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { configSchema } from '../src/config/schema.ts';
import { planSchema } from '../src/plan/schema.ts';
import { bundle } from './bundler.mjs';

const isCheck = process.argv.includes('--check');
const root = isCheck ? mkdtempSync(join(tmpdir(), 'kubeplan-bundle-')) : '.';

await bundle(join(root, 'dist'));
mkdirSync(join(root, 'docs/schemas'), { recursive: true });
for (const [name, schema] of Object.entries({ config: configSchema, plan: planSchema })) {
  // As input, a plan may hold fields that a later release adds.
  const jsonSchema = { title: `kubeplan ${name}`, ...z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }) };
  writeFileSync(join(root, `docs/schemas/${name}.schema.json`), `${JSON.stringify(jsonSchema, null, 2)}\n`);
}

if (isCheck) {
  const differs = (path) => spawnSync('git', ['diff', '--no-index', '--quiet', path, join(root, path)]).status !== 0;
  const stale = ['dist', 'docs/schemas'].filter(differs);
  rmSync(root, { recursive: true });
  if (stale.length > 0) {
    console.error(`Out of date: ${stale.join(', ')}. Run \`npm run bundle\` and commit the result.`);
    process.exit(1);
  }
}
