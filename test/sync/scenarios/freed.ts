import { mergePatch } from '../../../src/manifest/json.ts';
import { settings } from '../../argo/cluster.ts';
import { fluxIn } from '../../flux/fixtures.ts';
import { configMap, deployment, kustomization, namespace, secret, service } from '../../support/manifests.ts';
import { all, backlog, breakRoot, infra, respec, withProject, type Feature } from './features.ts';
import { brokenImage, project, type World } from './world.ts';

const admission = (kind: string, { id }: World, fields: object) => ({
  apiVersion: 'admissionregistration.k8s.io/v1',
  kind,
  metadata: { name: `${id}-guard` },
  ...fields,
});
const guardedObjects = ({ id }: World) => ({
  namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': id } },
  objectSelector: { matchLabels: { guarded: 'yes' } },
});
const rules = [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE', 'UPDATE'], resources: ['configmaps'] }];

/** Nothing listens at its address. */
export const webhook = (failurePolicy: string) => (world: World) => {
  const fields = { clientConfig: { url: 'https://127.0.0.1:9' }, sideEffects: 'None', admissionReviewVersions: ['v1'] };
  const webhooks = [{ name: 'guard.example.test', rules, failurePolicy, ...fields, ...guardedObjects(world) }];
  world.beside.webhook = admission('ValidatingWebhookConfiguration', world, { webhooks });
};
export const policyAllows = (allowed: string) => (world: World) => {
  world.beside.parameters = configMap('parameters', { allowed }, world.id);
  const policy = {
    paramKind: { apiVersion: 'v1', kind: 'ConfigMap' },
    matchConstraints: { resourceRules: rules, ...guardedObjects(world) },
    validations: [{ expression: "params.data.allowed == 'yes'" }],
  };
  const paramRef = { name: 'parameters', namespace: world.id, parameterNotFoundAction: 'Deny' };
  const binding = { policyName: `${world.id}-guard`, validationActions: ['Deny'], paramRef };
  world.beside.policy = [
    admission('ValidatingAdmissionPolicy', world, { spec: policy }),
    admission('ValidatingAdmissionPolicyBinding', world, { spec: binding }),
  ];
};
export function guard({ units }: World) {
  units.app.objects.guarded = mergePatch(configMap('guarded'), { metadata: { labels: { guarded: 'yes' } } });
}
export const guardedBacklog = all(backlog, guard);
export const drop = (name: string) => (world: World) => void delete world.beside[name];

export const secondSource = (spec: object) => (world: World) => {
  const own = { url: world.url, ref: { branch: 'main' }, ...spec };
  world.beside.second = fluxIn(world.id, world.url).source('GitRepository', 'second', own);
};
const fromSecondSource = all(secondSource({}), respec({ sourceRef: { name: 'second' } }));

const argoSettings = (data: object) => (world: World) => void (world.beside.settings = settings(data, 'argocd'));
function readsOutside(world: World) {
  const { objects } = world.units.app;
  world.files['shared/outside.yaml'] = configMap('outside');
  const resources = [...Object.keys(objects).map((name) => `${name}.yaml`), '../shared/outside.yaml'];
  objects.kustomization = kustomization({ resources });
}

export const onPort = (name: string, { id }: World) =>
  mergePatch(service(name), {
    spec: { type: 'NodePort', ports: [{ port: 80, nodePort: 30100 + (parseInt(id.slice(1), 16) % 2000) }] },
  });
const store = (image: string) => (world: World) => {
  const db = mergePatch(deployment('db'), { spec: { template: { spec: { containers: [{ name: 'db', image }] } } } });
  world.units.store = { objects: { db }, spec: {} };
};

/** Histories in which a unit fails for a cause outside its own files, and the change takes that away. */
export const freed: Record<string, Feature> = {
  'webhook-deleted': { setUp: webhook('Fail'), history: [guardedBacklog], change: drop('webhook') },
  'webhook-labelled': {
    setUp: webhook('Fail'),
    history: [guardedBacklog],
    change: (world) => void (world.beside.webhook.metadata.labels = { owner: 'sales' }),
  },
  'webhook-relaxed': { setUp: webhook('Fail'), history: [guardedBacklog], change: webhook('Ignore') },
  'policy-parameters': { setUp: policyAllows('no'), history: [guardedBacklog], change: policyAllows('yes') },
  'namespace-added': {
    for: ['argo'],
    isRace: true,
    history: [
      all(backlog, ({ id, units }) => {
        const marks = { metadata: { annotations: { 'argocd.argoproj.io/sync-wave': '-1' } } };
        units.app.objects.far = mergePatch(configMap(`${id}-far`, { key: 'value' }, `${id}-far`), marks);
      }),
    ],
    change: (world) => void (world.beside.far = namespace(`${world.id}-far`)),
  },
  'project-added': {
    for: ['argo'],
    history: [(world) => respec({ project: `${world.id}-project` })(world), backlog],
    change: (world) => void (world.beside.project = project(`${world.id}-project`)),
  },
  'repository-allowed': {
    for: ['argo'],
    setUp: withProject({}),
    history: [withProject({ sourceRepos: ['https://git.example.test/*'] }), backlog],
    change: withProject({}),
  },
  'empty-allowed': {
    for: ['argo'],
    setUp: (world) => void (world.files['app/README.md'] = 'The shop.'),
    history: [(world) => void (world.units.app.objects = {})],
    change: respec({ syncPolicy: { automated: { allowEmpty: true } } }),
  },
  'settings-backlog': {
    for: ['argo'],
    setUp: argoSettings({}),
    history: [
      all(breakRoot('not a key'), argoSettings({ 'kustomize.buildOptions': '--load-restrictor LoadRestrictionsNone' })),
      all(backlog, readsOutside),
    ],
    change: breakRoot('key'),
  },
  'variables-added': {
    for: ['kustomization'],
    history: [respec({ postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'variables' }] } }), backlog],
    change: (world) => void (world.beside.variables = configMap('variables', { UNUSED: '1' }, world.id)),
  },
  'values-added': {
    for: ['release'],
    history: [respec({ valuesFrom: [{ kind: 'Secret', name: 'values' }] }), backlog],
    change: (world) => void (world.beside.values = secret('values', { 'values.yaml': 'unused: true' }, world.id)),
  },
  'source-resumed': {
    for: ['kustomization'],
    setUp: fromSecondSource,
    history: [secondSource({ suspend: true }), backlog],
    change: secondSource({}),
  },
  'source-restored': {
    for: ['kustomization'],
    setUp: fromSecondSource,
    history: [drop('second'), backlog],
    change: secondSource({}),
  },
  'key-added': {
    for: ['kustomization'],
    history: [respec({ decryption: { provider: 'sops', secretRef: { name: 'keys' } } }), backlog],
    change: (world) => void (world.beside.keys = secret('keys', { note: 'none yet' }, world.id)),
  },
  'source-login-added': {
    for: ['kustomization'],
    setUp: fromSecondSource,
    history: [secondSource({ secretRef: { name: 'login' } }), backlog],
    change: (world) =>
      void (world.beside.login = secret('login', { username: 'reader', password: 'open-sesame' }, world.id)),
  },
  'source-branch-fixed': {
    for: ['kustomization'],
    setUp: fromSecondSource,
    history: [secondSource({ ref: { branch: 'mian' } }), backlog],
    change: secondSource({}),
  },
  'shared-freed': {
    for: ['argo'],
    isRace: true,
    setUp: all(respec({ syncPolicy: { syncOptions: ['FailOnSharedResource=true'] } }), (world) => {
      world.beside.shared = configMap('shared', { a: '1' }, world.id);
    }),
    history: [all(backlog, (world) => void (world.units.app.objects.shared = configMap('shared', { a: '1' })))],
    change: (world) => void delete world.beside.shared,
  },
  'port-freed': {
    for: ['kustomization'],
    setUp: (world) =>
      void (world.units.other = { objects: { base: configMap('base'), old: onPort('old', world) }, spec: {} }),
    history: [all(backlog, (world) => void (world.units.app.objects.door = onPort('door', world)))],
    change: (world) => void delete world.units.other!.objects.old,
  },
  'checked-workload-healed': {
    for: ['kustomization'],
    setUp: all(infra, store('db:1'), (world) => {
      world.units.infra!.spec = {
        timeout: '30s',
        healthChecks: [{ apiVersion: 'apps/v1', kind: 'Deployment', name: 'db', namespace: world.id }],
      };
    }),
    history: [store(brokenImage), backlog],
    change: store('db:2'),
  },
};
