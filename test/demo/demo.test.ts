import assert from 'node:assert/strict';
import { test } from 'node:test';
import { actionsOf, bundleDirectory, projectRoot } from '../support/kubeplan.ts';
import { exec } from '../support/programs.ts';

test('the demo plans its overlay, its Applications and its Kustomization against the server', async () => {
  const options = { cwd: projectRoot, env: { KUBEPLAN_BUNDLE: await bundleDirectory() } };
  const output = await exec(process.execPath, ['--import=tsx', 'test/demo/run.ts', '--format=json'], options);
  const plan = JSON.parse(output);
  assert.deepEqual(
    actionsOf(plan).map((line) => line.replace(/settings-\w+/, 'settings')),
    [
      'delete Application argocd/reports',
      'delete PersistentVolumeClaim default/report-archive',
      'update Application argocd/search',
      'update ConfigMap shop/settings',
      'update Deployment default/billing',
      'update Deployment default/search',
      'update Deployment shop/web',
      'update Kustomization flux-system/billing',
      'update Secret shop/database',
    ],
  );
  const drift = plan.resources.flatMap(({ changes }: any) => changes).filter(({ cause }: any) => cause === 'drift');
  assert.deepEqual(
    drift.map(({ path }: any) => path),
    ['spec.replicas'],
  );
  assert.doesNotMatch(output, /example-password/);
});
