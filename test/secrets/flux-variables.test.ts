import assert from 'node:assert/strict';
import { test } from 'node:test';
import { argoApplication, fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { kubeplan } from '../support/kubeplan.ts';
import { configMap, secret } from '../support/manifests.ts';
import { createRepository } from '../support/repository.ts';

/** What a command prints once this object joins a unit that takes its variables from a Secret. */
async function outputWith(object: object, command: string[] = []) {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    'cluster/vars.yaml': secret('vars', { LOGIN: 'zqxwv7plumtree4' }, 'flux-system'),
    'cluster/web.yaml': fluxKustomization('web', 'web', {
      postBuild: { substituteFrom: [{ kind: 'Secret', name: 'vars' }] },
    }),
    'web/map.yaml': configMap('web', {}, 'shop'),
  });
  repository.write({ 'web/added.yaml': object, 'spoke/map.yaml': configMap('spoke', {}, 'shop') });
  const { stdout, stderr } = await kubeplan(repository, [...command, '--no-cluster', '--verbose']);
  return stdout + stderr;
}

function applicationFor(destination: object) {
  const application = argoApplication('spoke', { path: 'spoke' }, 'shop');
  return { ...application, spec: { ...application.spec, destination } };
}

const spokes = {
  'a kubeconfig': fluxKustomization('spoke', 'spoke', {
    kubeConfig: { secretRef: { name: '${LOGIN:0:9}-kubeconfig' } },
  }),
  "an Application's destination": applicationFor({ name: '${LOGIN:0:9}' }),
  "an Application's server": applicationFor({ server: 'https://${LOGIN:0:9}.test:443/' }),
  "a set's template": {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name: 'spokes', namespace: 'argocd' },
    spec: {
      generators: [{ list: { elements: [{ site: '${LOGIN:0:9}' }] } }],
      template: { metadata: { name: 'spoke' }, spec: applicationFor({ name: '{{site}}-eu' }).spec },
    },
  },
  'a slice that a template makes': {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name: 'spokes', namespace: 'argocd' },
    spec: {
      goTemplate: true,
      generators: [{ list: { elements: [{ site: '${LOGIN}' }] } }],
      template: { metadata: { name: 'spoke' }, spec: applicationFor({ name: '{{ trunc 8 .site }}' }).spec },
    },
  },
};

for (const [place, spoke] of Object.entries(spokes)) {
  test(`a cluster that a secret names in ${place} is masked`, async () => {
    for (const command of [['--format=json'], ['tree']]) {
      const output = await outputWith(spoke, command);
      assert.match(output, /cluster\W+sensitive/);
      assert.doesNotMatch(output, /zqxwv/);
    }
  });
}

test('a cluster is named if the secret is elsewhere in the declaration', async () => {
  const output = await outputWith(applicationFor({ name: 'northern', namespace: '${LOGIN:0:9}' }), ['tree']);
  assert.match(output, /cluster northern/);
});

test('a variable that nothing sets is named, though the unit holds a secret', async () => {
  const output = await outputWith(configMap('added', { login: '${LOGIN}', host: '${TYPO}' }, 'shop'));
  assert.match(output, /no value is set for \$\{TYPO\}/);
  assert.doesNotMatch(output, /zqxwv|withheld/);
});

test('the containers of a workload that is named like a credential are not one', async () => {
  const env = { DATA_HOME: '/storage', API_TOKEN: 'zqxwv9fig2' };
  const values = { controllers: { onepassword: { containers: { api: { env } } } } };
  const object = { apiVersion: 'example.org/v1', kind: 'App', metadata: { name: 'a', namespace: 'shop' } };
  const output = await outputWith({ ...object, spec: { values } }, ['--format=json']);
  assert.match(output, /"DATA_HOME": "\/storage"/);
  assert.doesNotMatch(output, /zqxwv/);
});
