import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { projectRoot } from '../support/kubeplan.ts';
import { exec } from '../support/programs.ts';
import { toolDirectory, useTools } from '../support/toolchain.ts';

// act opens a socket towards a public address to learn its own, so it runs where there is only loopback.
const isolated = ['--net', '--map-root-user', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
const skip = spawnSync('unshare', [...isolated, 'true']).status !== 0 && 'no network namespace can be made here';

test('act runs the first example workflow as it is, through action.yml', { skip }, async () => {
  // Installed now, while there is a network.
  useTools();
  toolDirectory('node24');
  const script = [process.execPath, '--import=tsx', 'test/action/under-act.ts'];
  assert.match(await exec('unshare', [...isolated, ...script], { cwd: projectRoot }), /web:1\.1\.0/);
});
