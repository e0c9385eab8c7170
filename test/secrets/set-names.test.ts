import assert from 'node:assert/strict';
import { test } from 'node:test';
import { argoApplication, fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { kubeplan } from '../support/kubeplan.ts';
import { configMap, secret } from '../support/manifests.ts';
import { createRepository } from '../support/repository.ts';

const set = {
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'ApplicationSet',
  metadata: { name: 'shops', namespace: 'argocd' },
  spec: {
    generators: [
      {
        list: {
          elements: [
            { id: '${ID:1:15}', path: 'chart' },
            { id: 'other', path: 'tenants/${ID:2:12}' },
          ],
        },
      },
    ],
    template: { metadata: { name: 'shop-{{id}}' }, spec: argoApplication('', { path: '{{path}}' }, 'shop').spec },
  },
};

for (const command of ['a plan', 'build', 'tree']) {
  test(`${command} and its log show no piece of a secret in the name or path of a set's Application`, async () => {
    const repository = createRepository({
      ...fluxBootstrap('cluster'),
      'cluster/ids.yaml': secret('ids', { ID: 'zebra7quartz9mango4' }, 'flux-system'),
      'cluster/sets.yaml': fluxKustomization('sets', 'sets', {
        postBuild: { substituteFrom: [{ kind: 'Secret', name: 'ids' }] },
      }),
      'sets/map.yaml': configMap('map', {}, 'argocd'),
      'chart/Chart.yaml': { apiVersion: 'v2', name: 'chart', version: '1.0.0' },
      'chart/templates/map.yaml': configMap('map'),
    });
    repository.write({ 'sets/set.yaml': set });
    const { stdout, stderr } = await kubeplan(repository, [
      ...(command === 'a plan' ? [] : [command]),
      '--no-cluster',
      '--verbose',
    ]);
    assert.match(stdout, /\(sensitive\)/);
    assert.doesNotMatch(stdout + stderr, /quartz/);
  });
}
