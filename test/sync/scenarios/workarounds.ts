import { mergePatch } from '../../../src/manifest/json.ts';
import { annotated } from '../../argo/applications.ts';
import { claim, configMap, deployment, namespace, secret } from '../../support/manifests.ts';
import { job } from '../../support/predicting.ts';
import { add, all, backlog, edit, guardedClaim, pause, remove, respec, type Feature } from './features.ts';
import type { World } from './world.ts';

const mark = (file: string, annotations: object) => edit(file, { metadata: { annotations } });
const wave = (file: string, number: number) => mark(file, { 'argocd.argoproj.io/sync-wave': String(number) });
const options = (file: string, value: string) => mark(file, { 'argocd.argoproj.io/sync-options': value });
const undeclare = (world: World) => void (world.units.app.isUndeclared = true);
const other = (objects: Record<string, any>) => (world: World) => void (world.units.other = { objects, spec: {} });
const login = (token: string) =>
  other({ api: deployment('api', { envFrom: [{ secretRef: { name: 'api' } }] }), login: secret('api', { token }) });
const template = (object: object) => JSON.stringify(object).replaceAll('\\"', '"');
const ignoredReplicas = [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] }];

const password = (expression: string) =>
  add('password', `apiVersion: v1\nkind: Secret\nmetadata: { name: password }\ndata:\n  password: ${expression}\n`);
const checksum = (file: string) => (world: World) => {
  const annotations = { checksum: `{{ include (print $.Template.BasePath "/${file}.yaml") . | sha256sum }}` };
  add(
    'worker',
    template(mergePatch(deployment('worker'), { spec: { template: { metadata: { annotations } } } })!),
  )(world);
};
/** Makes the Application's files the templates of a chart. */
const asChart = ({ deployer, units: { app } }: World) => {
  if (deployer !== 'argo') return;
  const templates = Object.entries(app.objects).map(([file, object]) => [`templates/${file}.yaml`, object]);
  app.chart = { 'Chart.yaml': { apiVersion: 'v2', name: 'app', version: '1.0.0' }, ...Object.fromEntries(templates) };
};

/** What people do to get around an obstacle without removing it, and settings that change what a sync deletes. */
export const workarounds: Record<string, Feature> = {
  'dry-run-skipped': {
    for: ['argo'],
    change: all(options('widget', 'SkipDryRunOnMissingResource=true'), wave('widget', 1)),
  },
  'immutable-forced': {
    change: all(
      options('frozen', 'Force=true,Replace=true'),
      mark('frozen', { 'kustomize.toolkit.fluxcd.io/force': 'enabled' }),
    ),
  },
  'immutable-created-once': {
    for: ['kustomization'],
    change: mark('frozen', { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' }),
  },
  'immutable-ignored': {
    for: ['argo'],
    isRace: true,
    change: respec({
      ignoreDifferences: [{ kind: 'ConfigMap', name: 'frozen', jsonPointers: ['/data'] }],
      syncPolicy: { syncOptions: ['RespectIgnoreDifferences=true'] },
    }),
  },
  'pruning-stopped-too-late': {
    for: ['argo'],
    isRace: true,
    byHand: () => [['delete', 'configmap/frozen']],
    change: respec({ syncPolicy: { automated: { prune: false } } }),
  },
  'pruning-stopped': { for: ['argo'], isRace: true, change: respec({ syncPolicy: { automated: { prune: false } } }) },
  'paused-too-late': {
    for: ['argo'],
    isRace: true,
    byHand: () => [['delete', 'configmap/frozen']],
    change: pause(true),
  },
  'typo-postponed': { for: ['argo'], change: wave('service', 5) },
  'typo-patched': {
    for: ['kustomization'],
    change: respec({ patches: [{ target: { kind: 'Service' }, patch: '[{"op":"remove","path":"/spec/type"}]' }] }),
  },
  'hook-refused': {
    for: ['release'],
    history: [all(backlog, add('check', annotated(job('Check', 'check:1'), { 'helm.sh/hook': 'pre-upgrade' })))],
  },
  'hooks-disabled': { for: ['release'], change: respec({ upgrade: { disableHooks: true } }) },
  'timeout-raised': { for: ['release'], change: respec({ timeout: '20s' }) },
  'other-login': { setUp: login('first-token'), change: login('second-token') },
  'other-removed': {
    setUp: other({ api: deployment('api'), notes: configMap('notes') }),
    change: other({ notes: configMap('notes') }),
  },
  'other-claim': {
    setUp: other({ notes: configMap('notes') }),
    change: other({ notes: configMap('notes'), files: claim('files') }),
  },

  'prune-waves-reversed': {
    for: ['argo'],
    setUp: all(wave('data', 2), wave('extra', -1)),
    change: all(remove('data'), remove('extra')),
  },
  'prune-waves-around-kept': {
    for: ['argo'],
    setUp: all(wave('frozen', 3), options('frozen', 'Prune=false'), wave('data', 2), wave('extra', -1)),
    change: all(remove('frozen'), remove('data'), remove('extra')),
  },
  'claim-in-lowest-wave': {
    for: ['argo'],
    setUp: all(wave('data', -1), wave('extra', 2)),
    change: all(remove('data'), remove('extra')),
  },
  'prune-waves-from-refusal': { for: ['argo'], setUp: wave('extra', 2), change: all(remove('data'), remove('extra')) },
  'claim-pruned-last': { for: ['argo'], setUp: options('data', 'PruneLast=true'), change: remove('data') },
  'ignoring-ended': {
    for: ['argo'],
    isRace: true,
    setUp: all(edit('web', { spec: { replicas: 2 } }), respec({ ignoreDifferences: ignoredReplicas })),
    byHand: () => [['scale', 'deployment/web', '--replicas=7']],
    change: respec({ ignoreDifferences: null }),
  },
  'recursion-race': {
    for: ['argo'],
    isRace: true,
    change: all(
      remove('data'),
      add('storage/data', claim('data')),
      respec({ source: { directory: { recurse: true } } }),
    ),
  },
  'deleted-by-policy': {
    for: ['kustomization'],
    recreatesClaims: true,
    setUp: respec({ prune: false, deletionPolicy: 'Delete' }),
    change: undeclare,
  },
  'orphaned-by-hand': {
    for: ['kustomization'],
    byHand: () => [['patch', 'kustomization/app', '--type=merge', '--patch={"spec":{"deletionPolicy":"Orphan"}}']],
    change: undeclare,
  },
  'storage-moved': {
    for: ['release'],
    recreatesClaims: true,
    setUp: (world) => void (world.beside.records = namespace(`${world.id}-records`)),
    change: (world) => respec({ storageNamespace: `${world.id}-records` })(world),
  },
  'default-race': {
    for: ['release'],
    isRace: true,
    setUp: all(guardedClaim('cache'), (world) => void (world.files['app/values.yaml'] = { cache: true })),
    change: all(
      respec({ values: { cache: true } }),
      (world) => void (world.files['app/values.yaml'] = { cache: false }),
    ),
  },
  'revision-named': {
    for: ['release'],
    setUp: add('stamp', configMap('stamp-{{ .Release.Revision }}', { upgrade: '{{ .Release.IsUpgrade }}' })),
  },
  'password-looked-up': {
    for: ['release'],
    setUp: all(
      password(
        '{{ dig "data" "password" (randAlphaNum 12 | b64enc) (lookup "v1" "Secret" .Release.Namespace "password") }}',
      ),
    ),
  },
  'password-random': {
    for: ['argo', 'release'],
    setUp: all(password('{{ randAlphaNum 12 | b64enc }}'), checksum('password'), asChart),
    change: all(edit('settings', { data: { mode: 'fast' } }), asChart),
  },
};
