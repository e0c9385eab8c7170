import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { actionsOf, planOf } from '../support/kubeplan.ts';
import { configMap, kustomization } from '../support/manifests.ts';
import { createRepository } from '../support/repository.ts';

test('a root whose kustomization leaves out flux-system is planned once', async () => {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/flux-system/kustomization.yaml': kustomization({ resources: ['gotk-sync.yaml'] }),
    'cluster/kustomization.yaml': kustomization({ resources: ['web.yaml'] }),
    'cluster/web.yaml': fluxKustomization('web', 'web'),
    'web/map.yaml': configMap('web', { size: 'small' }, 'shop'),
  });
  repository.write({ 'web/map.yaml': configMap('web', { size: 'large' }, 'shop') });
  assert.deepEqual(actionsOf(await planOf(repository)), ['update ConfigMap shop/web']);
});

test('a template of the bootstrap, whose address a script fills in, stands for this repository', async () => {
  const [source, sync] = fluxBootstrap('cluster')['cluster/flux-system/gotk-sync.yaml'];
  const variables = { postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'vars' }] } };
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'tmpl/gotk-sync.yaml': [{ ...source, spec: { ...source.spec, url: '${REPOSITORY}' } }, sync],
    'cluster/vars.yaml': configMap('vars', { SIZE: 'small' }, 'flux-system'),
    'cluster/web.yaml': fluxKustomization('web', 'web', variables),
    'web/map.yaml': configMap('web', { size: '${SIZE}' }, 'shop'),
  });
  repository.write({ 'cluster/vars.yaml': configMap('vars', { SIZE: 'large' }, 'flux-system') });
  const plan = await planOf(repository);
  assert.deepEqual([...new Set(actionsOf(plan))], ['update ConfigMap flux-system/vars', 'update ConfigMap shop/web']);
  assert.equal(plan.exitCode, 1);
});
