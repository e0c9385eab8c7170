import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { after, test } from 'node:test';
import { startControlPlane } from '../support/control-plane.ts';
import {
  applyAs,
  argoApplication,
  fluxBootstrap,
  fluxKustomization,
  installGitOpsApis,
  openCrd,
} from '../support/gitops.ts';
import { kubeplan } from '../support/kubeplan.ts';
import { configMap, deployment, kustomization, namespace, secret, service } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';

const plane = await startControlPlane();
after(() => plane.stop());
await installGitOpsApis(plane);
await applyAs(plane, 'someone', [namespace('shop'), secret('vars', { TEAM: 'ZQXWV-Team' }, 'flux-system')]);

function planOfReference(source: object) {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    '.kubeplan.yaml': { clusters: [{ name: 'test', paths: ['cluster'] }] },
    'cluster/web.yaml': fluxKustomization('web', 'web', {
      postBuild: { substituteFrom: [{ kind: 'Secret', name: 'vars' }] },
    }),
    'web/map.yaml': configMap('web', {}, 'shop'),
  });
  const labels = { app: 'web' };
  repository.write({
    'web/web.yaml': {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: 'web', namespace: 'shop' },
      spec: {
        selector: { matchLabels: labels },
        template: {
          metadata: { labels },
          spec: { containers: [{ name: 'web', image: 'nginx:1', envFrom: [source] }] },
        },
      },
    },
  });
  return kubeplan(repository, [`--kubeconfig=${plane.kubeconfig}`, '--format=json', '--verbose']);
}

test('a missing name that is made from a secret is in neither the finding nor the log', async () => {
  const { stdout, stderr } = await planOfReference({ configMapRef: { name: 'c-${TEAM,,}' } });
  assert.match(
    stdout,
    /`ConfigMap shop\/\(sensitive\)` is neither in the cluster nor in git, but is needed by `Deployment shop\/web`/,
  );
  assert.doesNotMatch(stdout + stderr, /zqxwv/i);
});

test('a finding masks such a name however short it is', async () => {
  await applyAs(plane, 'someone', [secret('vars', { TEAM: 'zqxwv-team' }, 'flux-system')]);
  const { stdout, stderr } = await planOfReference({ configMapRef: { name: '${TEAM:0:4}' } });
  assert.match(stdout, /`ConfigMap shop\/\(sensitive\)` is neither/, stderr);
  assert.doesNotMatch(stdout, /zqxw/);
});

const takesLogin = {
  ...fluxBootstrap('cluster'),
  '.kubeplan.yaml': { clusters: [{ name: 'test', paths: ['cluster'] }] },
  'cluster/web.yaml': fluxKustomization('web', 'web', {
    postBuild: { substituteFrom: [{ kind: 'Secret', name: 'login' }] },
  }),
  'web/map.yaml': configMap('web', {}, 'shop'),
};

const withoutTwins: Record<string, Files> = {
  'that a chart renders only for the true secret': {
    'web/release.yaml': {
      apiVersion: 'helm.toolkit.fluxcd.io/v2',
      kind: 'HelmRelease',
      metadata: { name: 'db', namespace: 'flux-system' },
      spec: {
        interval: '1h',
        chart: { spec: { chart: './chart', sourceRef: { kind: 'GitRepository', name: 'flux-system' } } },
        valuesFrom: [{ kind: 'Secret', name: 'login', valuesKey: 'URL', targetPath: 'url' }],
      },
    },
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'db', version: '1.0.0' },
    'chart/templates/map.yaml': [
      '{{ if hasPrefix "postgres:" .Values.url }}',
      'apiVersion: v1',
      'kind: ConfigMap',
      'metadata:',
      '  name: {{ base .Values.url }}-alertmanager',
      '{{ end }}',
    ].join('\n'),
  },
  'of an Application that holds a secret': {
    'web/app.yaml': argoApplication('db', { path: 'db', kustomize: { namePrefix: '${URL:24}-' } }, 'shop'),
    'db/kustomization.yaml': kustomization({ resources: ['map.yaml'] }),
    'db/map.yaml': configMap('alertmanager'),
  },
};

for (const [which, files] of Object.entries(withoutTwins)) {
  test(`a piece of a secret is masked in the name of an object ${which}`, async () => {
    const login = secret('login', { URL: 'postgres://alertmanager/zqxwvpl' }, 'flux-system');
    await applyAs(plane, 'someone', [login]);
    const repository = createRepository(takesLogin);
    repository.write(files);
    const flags = [`--kubeconfig=${plane.kubeconfig}`, '--verbose'];
    for (const command of ['diff', 'build']) {
      const { stdout, stderr } = await kubeplan(repository, [command, ...flags]);
      assert.match(stdout, /\(sensitive\)-alertmanager/, stdout + stderr);
      assert.doesNotMatch(stdout + stderr, /zqxwv/);
    }
  });
}

async function outputsWith(objects: object[], commands: string[]) {
  const login = secret('login', { NAME: 'zqxwvplk-team', PORT: '28431', IP: '10.96.0.187' }, 'flux-system');
  await applyAs(plane, 'someone', [login]);
  const repository = createRepository(takesLogin);
  repository.write({ 'web/objects.yaml': objects });
  const flags = [`--kubeconfig=${plane.kubeconfig}`, '--format=json', '--verbose'];
  const runs = await Promise.all(commands.map((command) => kubeplan(repository, [command, ...flags])));
  return runs.map(({ stdout, stderr }) => stdout + stderr);
}

test('what the API server copies from a field that is made from a secret is masked', async () => {
  const workloads = ['serviceAccount', 'serviceAccountName'].map((field, index) => {
    const workload = deployment(`web-${index}`, {}, 'shop');
    workload.spec.template.spec[field] = '${NAME:0:4}';
    return workload;
  });
  const exposed = service('web', { clusterIP: '${IP}', ports: [{ name: 'http', port: '${PORT}' }] }, 'shop');
  const [plan = ''] = await outputsWith([...workloads, exposed], ['diff']);
  assert.match(plan, /"serviceAccountName": "\(sensitive\)"/);
  assert.doesNotMatch(plan, /"reject"/);
  assert.doesNotMatch(plan, /zqxw|\b28431\b|10\.96\.0\.187/);
});

test('the names that the API server derives from the kind in a CRD are masked like that kind', async () => {
  const crd = openCrd('made.test', 'v1', 'Widget');
  crd.spec.names = { plural: 'widgets', kind: 'W${NAME:0:5}' };
  const [plan = ''] = await outputsWith([crd], ['diff']);
  assert.match(plan, /"listKind": "\(sensitive\)"/);
  assert.doesNotMatch(plan, /zqxw/);
});

test('an API group that is made from a secret is masked', async () => {
  const widget = { apiVersion: '${NAME:0:8}.test/v1', kind: 'Widget', metadata: { name: 'web', namespace: 'shop' } };
  for (const output of await outputsWith([widget], ['diff', 'build'])) {
    assert.match(output, /\(sensitive\)\/v1/);
    assert.doesNotMatch(output, /zqxwv/);
  }
});

test('a kind or a version that is made from a secret is masked, however short, and the kind blocks', async () => {
  const metadata = { name: 'web', namespace: 'shop' };
  const objects = [
    { apiVersion: 'made.test/v${NAME:0:4}', kind: 'Widget', metadata },
    { apiVersion: 'made.test/v1', kind: 'K${NAME:0:4}', metadata },
  ];
  const [plan = '', build = ''] = await outputsWith(objects, ['diff', 'build']);
  for (const output of [plan, build]) {
    assert.match(output, /made\.test\/\(sensitive\)/);
    assert.match(output, /kind"?: "?\(sensitive\)/);
    assert.doesNotMatch(output, /zqxw/);
  }
  assert.match(plan, /no rule can judge the object/);
});

test('a name is masked if it holds a hash or a short piece of a secret, and shown if the chart spells it out', async () => {
  const url = 'postgres://db/zqxw';
  await applyAs(plane, 'someone', [secret('login', { URL: url }, 'flux-system')]);
  const repository = createRepository(takesLogin);
  const maps = [
    'job-{{ sha256sum .Values.url | trunc 8 }}',
    'user-{{ base .Values.url }}',
    '{{ .Release.Name }}-metrics',
  ];
  const documents = maps.map((name) => `---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`);
  repository.write({
    ...withoutTwins['that a chart renders only for the true secret'],
    'chart/templates/map.yaml': `{{ if hasPrefix "postgres:" .Values.url }}\n${documents.join('')}{{ end }}`,
  });
  for (const command of ['diff', 'build']) {
    const { stdout, stderr } = await kubeplan(repository, [command, `--kubeconfig=${plane.kubeconfig}`, '--verbose']);
    assert.match(stdout, /job-\(sensitive\)/, stdout + stderr);
    assert.match(stdout, /db-metrics/);
    assert.doesNotMatch(
      stdout + stderr,
      new RegExp(`zqxw|${createHash('sha256').update(url).digest('hex').slice(0, 8)}`),
    );
  }
});

/** The outputs for a chart that renders these objects only for the true secret. */
async function outputsWithoutTwins(url: string, documents: string[], files: Files = {}) {
  await applyAs(plane, 'someone', [secret('login', { URL: url }, 'flux-system')]);
  const repository = createRepository(takesLogin);
  repository.write({
    ...withoutTwins['that a chart renders only for the true secret'],
    'chart/templates/map.yaml': `{{ if hasPrefix "postgres:" .Values.url }}\n---\n${documents.join('\n---\n')}\n{{ end }}`,
    ...files,
  });
  const flags = [`--kubeconfig=${plane.kubeconfig}`, '--verbose'];
  const runs = await Promise.all(['diff', 'build'].map((command) => kubeplan(repository, [command, ...flags])));
  return runs.map(({ stdout, stderr }) => stdout + stderr);
}

const mapNamed = (name: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}`;

test('a piece of a secret is masked if it looks like a hash, is not in ASCII or starts a generated name', async () => {
  const piece = (index: number) => `{{ index (splitList "/" .Values.url) ${index} }}`;
  const outputs = await outputsWithoutTwins('postgres://k7t9m2h5g8/пароль/zqxwvpl', [
    mapNamed(`db-${piece(2)}`),
    `apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata:\n  name: user-${piece(3)}`,
    `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  generateName: job-${piece(4)}-\n  annotations: {helm.sh/hook: post-install}`,
  ]);
  for (const output of outputs) {
    assert.match(output, /db-\(sensitive\)/);
    assert.doesNotMatch(output, /k7t9m2h5g8|пароль|zqxwvpl/);
  }
});

test('a piece of a secret is masked as a key of an object or of its metadata', async () => {
  const repository = createRepository({
    ...fluxBootstrap('cluster'),
    '.kubeplan.yaml': { clusters: [{ name: 'test', paths: ['cluster'] }] },
    'cluster/web.yaml': fluxKustomization('web', 'web', {
      postBuild: { substituteFrom: [{ kind: 'Secret', name: 'vars' }] },
    }),
    'web/map.yaml': configMap('web', {}, 'shop'),
  });
  repository.write({ 'web/odd.yaml': `${mapNamed('odd')}\n  namespace: shop\n\${TEAM,,}: x\nmisspelt: x\n` });
  const flags = [`--kubeconfig=${plane.kubeconfig}`, '--verbose'];
  const plain = await Promise.all(['diff', 'build'].map((command) => kubeplan(repository, [command, ...flags])));
  const withoutTwin = await outputsWithoutTwins('postgres://db/zqxwvpl', [
    `${mapNamed('odd')}\n  {{ base .Values.url }}: x\nmisspelt: x`,
  ]);
  for (const output of [...plain.map(({ stdout, stderr }) => stdout + stderr), ...withoutTwin]) {
    assert.match(output, /misspelt/);
    assert.doesNotMatch(output, /zqxwv/i);
  }
});

test('names and kinds are shown if a parent patches them in, or a chart counts, respells or cuts them', async () => {
  const spec = { targetNamespace: 'payments', values: { kind: 'PodMonitor' } };
  const patch = JSON.stringify(
    Object.entries(spec).map(([field, value]) => ({ op: 'add', path: `/spec/${field}`, value })),
  );
  const parent = takesLogin['cluster/web.yaml'];
  const outputs = await outputsWithoutTwins(
    'postgres://db/zqxwvpl',
    [
      mapNamed('shard-{{ add 3 4 }}'),
      mapNamed('{{ kebabcase "nightlyBackup" }}'),
      mapNamed('{{ trunc 10 "db-exporter" }}'),
      'apiVersion: made.test/v1\nkind: {{ .Values.kind }}\nmetadata:\n  name: scrape',
    ],
    {
      'cluster/web.yaml': {
        ...parent,
        spec: { ...parent.spec, patches: [{ target: { kind: 'HelmRelease' }, patch }] },
      },
    },
  );
  for (const output of outputs)
    for (const shown of ['payments', 'PodMonitor', 'shard-7', 'nightly-backup', 'db-exporte'])
      assert.ok(output.includes(shown), `${shown} is not in:\n${output}`);
});

test('the default that the cluster gives a reference to a Secret is no departure from git', async () => {
  const declared = [takesLogin['cluster/web.yaml'], ...fluxBootstrap('cluster')['cluster/flux-system/gotk-sync.yaml']];
  await applyAs(plane, 'kustomize-controller', declared);
  const [plan = ''] = await outputsWith([configMap('more', {}, 'shop')], ['diff']);
  assert.match(plan, /"name": "more"/);
  assert.doesNotMatch(plan, /differs from git/);
});
