import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { mergePatch } from '../../src/manifest/json.ts';
import { fluxIn, ownSource } from '../flux/fixtures.ts';
import { applyAs } from '../support/gitops.ts';
import { planOf } from '../support/kubeplan.ts';
import { claim, configMap, deployment, kustomization, namespace, secret, service } from '../support/manifests.ts';
import { rbac } from '../support/predicting.ts';
import { createRepository, yamlStream, type Files } from '../support/repository.ts';
import { admitPlanner } from './lab/cluster.ts';
import { startFluxPlane } from './lab/flux.ts';

// No controller runs here, so a unit can report a failure that no dry-run shows.

const plane = await startFluxPlane();
after(() => plane.stop());

const notReady = (reason: string, ...more: object[]) => ({
  conditions: [{ type: 'Ready', status: 'False', reason }, ...more],
});
const failing = notReady('ReconciliationFailed');
const waiting = notReady('DependencyNotReady');
const loss = (unit: string, id: string) => new RegExp(`^data-loss: .*${unit}.*PersistentVolumeClaim ${id}/data`);

interface Setting {
  /** Declarations that the root applies, each with the status that it reports. */
  declared: [any, object?][];
  /** Objects that only the cluster has. */
  live?: [any, object?][];
  /** More of those, which have no status. */
  beside?: object[];
  files?: Files;
  change?: Files;
  /** The claim `data` is on its record, and has left git. */
  holder?: string;
}

/** By default the change is a new image in a namespace that the other units have nothing to do with. */
async function findingsOf(level: string, id: string, describe: (flux: ReturnType<typeof fluxIn>) => Setting) {
  const url = `https://git.example.test/${id}.git`;
  const flux = fluxIn(id, url);
  const { declared, live = [], beside = [], files, change, holder = 'app' } = describe(flux);
  const ownedBy = (name: string, object: any, group = 'kustomize') => {
    const labels = { [`${group}.toolkit.fluxcd.io/name`]: name, [`${group}.toolkit.fluxcd.io/namespace`]: id };
    return mergePatch(object, { metadata: { labels } }) as any;
  };
  const far = (image: string) => deployment('far', { image }, `${id}-far`);
  const isRelease = [...declared, ...live].some(([one]) => one.kind === 'HelmRelease' && one.metadata.name === holder);
  const annotations = { 'meta.helm.sh/release-name': holder, 'meta.helm.sh/release-namespace': id };
  const data = isRelease
    ? mergePatch(ownedBy(holder, claim('data', id), 'helm'), {
        metadata: { annotations, labels: { 'app.kubernetes.io/managed-by': 'Helm' } },
      })
    : ownedBy(holder, claim('data', id));
  const declarations = [flux.kustomization('other'), ...declared.map(([object]) => object)];
  await plane.kubectl(
    ['apply', '--server-side', '--filename=-', '--field-manager=kustomize-controller'],
    yamlStream([
      namespace(id),
      namespace(`${id}-far`),
      ...[...Object.values(flux.bootstrap()).flat(), ...declarations].map((one) => ownedBy('flux-system', one)),
      ...live.map(([object]) => object),
      ownedBy('other', far('far:1')),
      data,
      ...beside,
    ]),
  );
  const inventory = { entries: [{ id: `${id}_data__PersistentVolumeClaim`, v: 'v1' }] };
  const history = [{ name: holder, namespace: id, version: 1, status: 'deployed' }];
  for (const [{ kind, metadata }, reported] of [...declared, ...live]) {
    const status = { ...reported, ...(metadata.name === holder && { inventory, history }) };
    const target = [`--namespace=${id}`, `${kind}/${metadata.name}`, '--subresource=status'];
    await plane.kubectl(['patch', ...target, '--type=merge', `--patch=${JSON.stringify({ status })}`]);
  }
  const own = { 'other/far.yaml': far('far:1'), 'app/a.yaml': configMap('a', {}, id) };
  const repository = createRepository(
    { ...flux.bootstrap(), 'cluster/all.yaml': declarations, ...own, ...files },
    { url },
  );
  repository.write(change ?? { 'other/far.yaml': far('far:2') });
  const { findings, errors } = await planOf(repository, [`--kubeconfig=${plane.kubeconfigFor('planner')}`]);
  assert.deepEqual(errors ?? [], []);
  return findings
    .flatMap(({ severity, rule, message }) => (severity === level ? `${rule}: ${message}` : []))
    .join('\n');
}

const blocks = findingsOf.bind(undefined, 'block');

const chart = {
  'chart/Chart.yaml': { apiVersion: 'v2', name: 'db', version: '1.0.0' },
  'chart/templates/about.yaml': configMap('about'),
};

test('any change may free a Kustomization whose failure no dry-run shows', async () => {
  assert.match(
    await blocks('unknown', (flux) => ({ declared: [[flux.kustomization('app'), failing]] })),
    loss('app', 'unknown'),
  );
});

test('a Kustomization that only waits for a healthy one blocks nothing', async () => {
  const setting = (flux: any): Setting => ({
    declared: [[flux.kustomization('app', { dependsOn: [{ name: 'flux-system' }] }), waiting]],
  });
  assert.equal(await blocks('passing', setting), '');
});

for (const [id, status] of [
  ['chained', failing],
  ['unhealthy', notReady('HealthCheckFailed')],
] as const) {
  test(`the backlog of a unit that waits for another counts: ${id}`, async () => {
    const setting = (flux: any): Setting => ({
      declared: [
        [flux.kustomization('infra'), status],
        [flux.kustomization('app', { dependsOn: [{ name: 'infra' }] }), waiting],
      ],
      files: { 'infra/base.yaml': configMap('base', {}, id) },
    });
    assert.match(await blocks(id, setting), loss('app', id));
  });
}

test("so does that of a unit which waits for another repository's", async () => {
  const setting = (flux: any): Setting => ({
    declared: [[flux.kustomization('app', { dependsOn: [{ name: 'platform' }] }), waiting]],
    live: [[flux.kustomization('platform', { sourceRef: { kind: 'GitRepository', name: 'elsewhere' } }), failing]],
  });
  assert.match(await blocks('foreign', setting), loss('app', 'foreign'));
});

test('a new image may be what the git server of a failing source lacks', async () => {
  const setting = (flux: any): Setting => ({
    declared: [
      [
        flux.source('GitRepository', 'second', { url: 'https://git.example.test/stale.git', ref: { branch: 'main' } }),
        notReady('GitOperationFailed'),
      ],
      [flux.kustomization('app', { sourceRef: { ...ownSource, name: 'second' } })],
    ],
  });
  assert.match(await blocks('stale', setting), loss('app', 'stale'));
});

/** The release is declared by a unit that the change does not reach. */
const nestedRelease =
  (status: object) =>
  (flux: any): Setting => ({
    declared: [[flux.kustomization('app')]],
    live: [
      [
        mergePatch(flux.release('db'), {
          metadata: {
            labels: {
              'kustomize.toolkit.fluxcd.io/name': 'app',
              'kustomize.toolkit.fluxcd.io/namespace': flux.release('db').metadata.namespace,
            },
          },
        }),
        status,
      ],
    ],
    files: { ...chart, 'app/db.yaml': flux.release('db') },
    holder: 'db',
  });

test('a failing HelmRelease is found while every Kustomization is ready', async () => {
  assert.match(await blocks('release', nestedRelease(notReady('UpgradeFailed'))), loss('db', 'release'));
});

test('no other unit frees a HelmRelease that has run out of retries', async () => {
  const stalled = { type: 'Stalled', status: 'True', reason: 'RetriesExceeded' };
  assert.equal(await blocks('given-up', nestedRelease(notReady('UpgradeFailed', stalled))), '');
});

test("a failing unit's backlog is followed into the release that it declares", async () => {
  const setting = (flux: any): Setting => {
    const { live, ...rest } = nestedRelease({})(flux);
    const template = `{{- if .Values.persistence }}\n${JSON.stringify(claim('data'))}\n{{- end }}\n`;
    return {
      ...rest,
      declared: [[flux.kustomization('app'), failing]],
      live: [[mergePatch(live![0]![0], { spec: { values: { persistence: true } } })]],
      files: {
        ...chart,
        'chart/templates/data.yaml': template,
        'app/db.yaml': flux.release('db', { values: { persistence: false } }),
      },
    };
  };
  assert.match(await blocks('handed', setting), loss('db', 'handed'));
});

test('a failing unit that does not render blocks for the claims on its record, unless its own files are at fault', async () => {
  const fromBucket = (flux: any): Setting => ({
    declared: [[flux.kustomization('app', { sourceRef: { kind: 'Bucket', name: 'files' } }), failing]],
  });
  assert.match(
    await blocks('bucket', fromBucket),
    /^data-loss: .app. is failing.*cannot be worked out.*PersistentVolumeClaim/,
  );
  const broken = (flux: any): Setting => ({
    declared: [[flux.kustomization('app'), notReady('BuildFailed')]],
    files: { 'app/kustomization.yaml': kustomization({ resources: ['missing.yaml'] }) },
  });
  assert.equal(await blocks('broken', broken), '');
});

const widget = (id: string) => ({
  apiVersion: 'example.test/v1',
  kind: 'Widget',
  metadata: { name: 'one', namespace: id },
});

test('pods that serve nobody and have no rights cannot bring the kind that a unit lacks', async () => {
  const lacking =
    (id: string, pod: object) =>
    (flux: any): Setting => ({
      declared: [[flux.kustomization('app'), failing]],
      files: { 'app/widget.yaml': widget(id) },
      change: {
        'other/far.yaml': mergePatch(deployment('far', { image: 'far:2' }, `${id}-far`), {
          spec: { template: { spec: pod } },
        }),
      },
    });
  assert.equal(await blocks('plain', lacking('plain', {})), '');
  assert.match(
    await blocks('operator', lacking('operator', { serviceAccountName: 'operator' })),
    loss('app', 'operator'),
  );
});

const binding = (namespace: string, name: string) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind: 'RoleBinding',
  metadata: { name: 'operator', namespace },
  roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'edit' },
  subjects: [{ kind: 'ServiceAccount', name, namespace }],
});
const operatorIn = (namespace: string) =>
  mergePatch(deployment('operator', {}, namespace), {
    spec: { template: { spec: { serviceAccountName: 'operator' } } },
  });
const policy = { apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', spec: { podSelector: {}, egress: [{}] } };

/** Each takes the namespace of the other unit. */
const detours: Record<string, (far: string) => Partial<Setting>> = {
  'a right for an operator': (far) => ({ change: { 'other/right.yaml': binding(far, 'operator') } }),
  'a way out for its pods': (far) => ({
    change: { 'other/egress.yaml': { ...policy, metadata: { name: 'egress', namespace: far } } },
  }),
  'a ConfigMap that an operator may read through the API': (far) => ({
    beside: [operatorIn(far) as object],
    change: { 'other/settings.yaml': configMap('settings', {}, far) },
  }),
  'a new image for a server': (far) => ({ beside: [service('far', {}, far)] }),
  'a new image whose default account has rights': (far) => ({ beside: [binding(far, 'default')] }),
  'a change to a cluster that cannot be seen': (far) => ({
    files: {
      'elsewhere/kustomization.yaml': kustomization({ resources: ['vault.yaml'] }),
      'elsewhere/vault.yaml': deployment('vault', {}, `${far}-away`),
    },
    change: { 'elsewhere/vault.yaml': deployment('vault', { image: 'vault:2' }, `${far}-away`) },
  }),
};

for (const [index, [name, detour]] of Object.entries(detours).entries()) {
  test(`${name} may bring the kind that a unit lacks`, async () => {
    const id = `detour-${index}`;
    const { files, ...rest } = detour(`${id}-far`);
    const setting = (flux: any): Setting => ({
      declared: [[flux.kustomization('app'), failing]],
      files: { 'app/widget.yaml': widget(id), ...files },
      ...rest,
    });
    assert.match(await blocks(id, setting), loss('app', id));
  });
}

/** The unit fails at an immutable ConfigMap, and the other unit's pods have a Service and an account. */
const frozen =
  (id: string, more: (far: string, flux: any) => Partial<Setting> = () => ({}), pod: object = {}) =>
  (flux: any): Setting => {
    const far = `${id}-far`;
    const version = (key: string) => ({ ...configMap('frozen', { key }, id), immutable: true });
    const { declared = [], beside = [], files, change } = more(far, flux);
    const spec = { template: { spec: { serviceAccountName: 'far', ...pod } } };
    return {
      declared: [[flux.kustomization('app'), failing], ...declared],
      beside: [version('old'), service('far', {}, far), ...beside],
      files: { 'app/frozen.yaml': version('new'), ...files },
      change: change ?? { 'other/far.yaml': mergePatch(deployment('far', { image: 'far:2' }, far), { spec }) },
    };
  };

test('a server with no rights cannot delete the immutable object that a unit fails at', async () => {
  assert.equal(await blocks('frozen', frozen('frozen')), '');
});

const writers: Record<string, (id: string) => (flux: any) => Setting> = {
  'pods whose account has rights': (id) => frozen(id, (far) => ({ beside: [binding(far, 'far')] })),
  'pods that reach their node': (id) => frozen(id, undefined, { volumes: [{ name: 'root', hostPath: { path: '/' } }] }),
  'a new right': (id) => frozen(id, (far) => ({ change: { 'other/right.yaml': binding(far, 'far') } })),
  'a ConfigMap beside an operator': (id) =>
    frozen(id, (far) => ({
      beside: [operatorIn(far) as object, binding(far, 'operator')],
      change: { 'other/settings.yaml': configMap('settings', {}, far) },
    })),
  'a Secret that no pod reads': (id) =>
    frozen(id, (far) => ({ change: { 'other/login.yaml': secret('login', { token: 'new-token' }, far) } })),
  'a Secret that is marked for a controller': (id) =>
    frozen(id, (far) => ({
      beside: [deployment('reader', { envFrom: [{ secretRef: { name: 'login' } }] }, far)],
      change: {
        'other/login.yaml': mergePatch(secret('login', { token: 'new-token' }, far), {
          metadata: { labels: { 'argocd.argoproj.io/secret-type': 'cluster' } },
        }),
      },
    })),
  'the backlog of another unit that the server may free': (id) =>
    frozen(id, (far, flux) => ({
      declared: [[flux.kustomization('infra'), failing]],
      files: { 'infra/operator.yaml': operatorIn(far) as object },
    })),
};

for (const [index, [name, writer]] of Object.entries(writers).entries()) {
  test(`${name} may delete the immutable object that a unit fails at`, async () => {
    const id = `writer-${index}`;
    assert.match(await blocks(id, writer(id)), loss('app', id));
  });
}

test('a role that only reads cannot delete the immutable object, unless it reads Secrets or runs commands', async () => {
  const reading = (id: string, verb: string, resource: string) =>
    frozen(id, (far) => ({
      beside: [
        mergePatch(binding(far, 'far'), { roleRef: { kind: 'Role', name: 'reader' } }) as object,
        rbac('Role', 'reader', { rules: [{ apiGroups: [''], resources: [resource], verbs: [verb] }] }, far),
      ],
    }));
  assert.equal(await blocks('reader', reading('reader', 'list', 'pods')), '');
  for (const [id, verb, resource] of [
    ['reader-secrets', 'get', 'secrets'],
    ['reader-exec', 'get', 'pods/exec'],
    ['reader-deletes', 'delete', 'configmaps'],
  ] as const)
    assert.match(await blocks(id, reading(id, verb, resource)), loss('app', id));
});

test('the old spec of a failing unit counts only if another edit may free it first', async () => {
  const setting =
    (id: string, isAlone: boolean) =>
    (flux: any): Setting => ({
      declared: [[flux.kustomization('app'), failing]],
      change: {
        'cluster/all.yaml': [flux.kustomization('other'), flux.kustomization('app', { prune: false })],
        ...(!isAlone && { 'other/right.yaml': binding(`${id}-far`, 'operator') }),
      },
    });
  assert.equal(await blocks('spec-alone', setting('spec-alone', true)), '');
  assert.match(await blocks('spec-beside', setting('spec-beside', false)), loss('app', 'spec-beside'));
});

test('an invalid object stays invalid, unless a webhook may be altering it', async (t) => {
  const invalid =
    (id: string) =>
    (flux: any): Setting => ({
      declared: [[flux.kustomization('app'), failing]],
      files: { 'app/door.yaml': service('door', { type: 'Clusterip' }, id) },
      change: { 'other/right.yaml': binding(`${id}-far`, 'operator') },
    });
  assert.equal(await blocks('invalid', invalid('invalid')), '');

  const webhook = {
    name: 'injector.example.test',
    rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['services'] }],
    clientConfig: { url: 'https://127.0.0.1:9' },
    failurePolicy: 'Ignore',
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
  };
  const kind = 'MutatingWebhookConfiguration';
  await applyAs(plane, 'set-up', [
    { apiVersion: 'admissionregistration.k8s.io/v1', kind, metadata: { name: 'injector' }, webhooks: [webhook] },
  ]);
  t.after(() => plane.kubectl(['delete', `${kind}/injector`]));
  assert.match(await blocks('mutated', invalid('mutated')), loss('app', 'mutated'));
});

test('values that an operator writes may free a HelmRelease that has run out of retries', async () => {
  const stalled = { type: 'Stalled', status: 'True', reason: 'RetriesExceeded' };
  const setting = (flux: any): Setting => {
    const valuesFrom = [{ kind: 'ConfigMap', name: 'written' }];
    const { live, files, ...rest } = nestedRelease(notReady('UpgradeFailed', stalled))(flux);
    return {
      ...rest,
      live: [[mergePatch(live![0]![0], { spec: { valuesFrom } }), live![0]![1]]],
      beside: [configMap('written', { 'values.yaml': '{}' }, 'written')],
      files: { ...files, 'app/db.yaml': flux.release('db', { valuesFrom }) },
      change: { 'other/right.yaml': binding('written-far', 'operator') },
    };
  };
  assert.match(await blocks('written', setting), loss('db', 'written'));
});

test('a status that may not be read is not taken for a healthy one', async (t) => {
  const { body: role } = await plane.request('GET', '/apis/rbac.authorization.k8s.io/v1/clusterroles/planner');
  const rules = role.rules.map((rule: any) => ({
    ...rule,
    apiGroups: rule.apiGroups.filter((group: string) => group !== 'kustomize.toolkit.fluxcd.io'),
  }));
  await plane.kubectl([
    'patch',
    'clusterrole/planner',
    '--field-manager=set-up',
    `--patch=${JSON.stringify({ rules })}`,
  ]);
  t.after(() => plane.kubectl(['delete', 'clusterrole/planner']).then(() => admitPlanner(plane)));
  // The claims of the other tests would pass for those of units that have left git.
  await plane.kubectl([
    'label',
    'persistentvolumeclaims',
    '--all',
    '--all-namespaces',
    'kustomize.toolkit.fluxcd.io/name-',
    'helm.toolkit.fluxcd.io/name-',
  ]);
  const unread =
    (spec: object, more: Partial<Setting> = {}) =>
    (flux: any): Setting => ({ declared: [[flux.kustomization('app', spec), failing]], ...more });
  const found = async (level: string, id: string, setting: (flux: any) => Setting) => {
    const findings = await findingsOf(level, id, setting);
    await plane.kubectl([
      'label',
      `--namespace=${id}`,
      'persistentvolumeclaim/data',
      'kustomize.toolkit.fluxcd.io/name-',
    ]);
    return findings;
  };
  const atRisk = /^unchecked: .*may not be read.*could delete data: PersistentVolumeClaim\./m;
  const harmless = /^unverified: .*The status of \d+ units? may not be read.*its backlog is applied unseen.*no data/m;
  const inGit = (id: string, spec = {}) => ({ files: { 'app/data.yaml': mergePatch(claim('data', id), { spec }) } });

  assert.match(await found('block', 'unread', unread({})), atRisk);
  assert.match(await found('block', 'unread-left', unread({}, { holder: 'gone' })), atRisk);
  const forced = unread({ force: true }, inGit('unread-forced', { accessModes: ['ReadWriteMany'] }));
  assert.match(await found('block', 'unread-forced', forced), atRisk);
  assert.match(await found('warn', 'unread-kept', unread({}, inGit('unread-kept'))), harmless);
  assert.match(await found('warn', 'unread-unpruned', unread({ prune: false })), harmless);
});
