import { mergePatch } from '../../../src/manifest/json.ts';
import { annotated, FINALIZER } from '../../argo/applications.ts';
import { claim, configMap, deployment, service } from '../../support/manifests.ts';
import {
  add,
  all,
  backlog,
  edit,
  keepMarks,
  patchDeclaration,
  pause,
  remove,
  respec,
  type Feature,
} from './features.ts';
import type { World } from './world.ts';

const mark = (file: string, annotations: object) => edit(file, { metadata: { annotations } });
const wave = (file: string, number: number) => mark(file, { 'argocd.argoproj.io/sync-wave': String(number) });
const syncOptions = (...options: string[]) => respec({ syncPolicy: { syncOptions: options } });
const serviceType = (type: string) => edit('service', { spec: { type } });
const undeclare = ({ units }: World) => void (units.app.isUndeclared = true);
const other = (objects: Record<string, any>) => (world: World) => void (world.units.other = { objects, spec: {} });
const login = (password: string) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'api' },
  stringData: { password },
});
const servedApi = (image: string) => ({
  api: deployment('api', { image, envFrom: [{ secretRef: { name: 'api' } }] }),
  service: service('api'),
});

/** Changes that take something back or correct it, often while a sync is still due. */
export const secondThoughts: Record<string, Feature> = {
  'retry-tuned': { for: ['argo'], isRace: true, change: respec({ revisionHistoryLimit: 3 }) },
  'confirmed-too-late': {
    for: ['argo'],
    isRace: true,
    byHand: () => [['delete', 'configmap/frozen']],
    change: syncOptions('Prune=confirm'),
  },
  'undeclared-too-late': {
    for: ['argo'],
    isRace: true,
    setUp: (world) => void (world.beside.note = configMap('note', {}, world.id)),
    byHand: () => [['delete', 'configmap/frozen']],
    change: undeclare,
  },
  'fixed-and-paused': {
    isRace: true,
    history: [all(serviceType('Nope'), backlog)],
    change: all(serviceType('ClusterIP'), pause(true)),
  },
  'resumed-without-pruning': {
    for: ['argo', 'kustomization'],
    history: [pause(true), backlog],
    change: (world) =>
      all(
        pause(false),
        respec(world.deployer === 'argo' ? { syncPolicy: { automated: { prune: false } } } : { prune: false }),
      )(world),
  },
  'kept-by-hand-then-resumed': {
    history: [pause(true), backlog],
    byHand: () => [
      ['annotate', 'persistentvolumeclaim/data', ...Object.entries(keepMarks).map(([key, value]) => `${key}=${value}`)],
    ],
    change: pause(false),
  },
  'unkept-by-hand': {
    setUp: mark('data', keepMarks),
    byHand: () => [['annotate', 'persistentvolumeclaim/data', ...Object.keys(keepMarks).map((key) => `${key}-`)]],
    change: remove('data'),
  },
  'other-rotated': {
    setUp: other({ ...servedApi('api:1'), login: login('one') }),
    change: other({ ...servedApi('api:2'), login: login('two'), cache: claim('cache') }),
  },
  'other-with-login': { change: other({ ...servedApi('api:1'), login: login('one'), cache: claim('cache') }) },
  'other-schedule': {
    setUp: other({ report: report('0 1 * * *') }),
    change: other({ report: report('0 2 * * *') }),
  },
  'prune-waves-spread': {
    for: ['argo'],
    setUp: all(
      add('spare', configMap('spare')),
      wave('extra', -2),
      wave('spare', 3),
      wave('data', 1),
      wave('settings', 2),
      wave('service', -1),
    ),
    change: all(remove('extra'), remove('spare'), remove('data'), remove('settings')),
  },
  'paused-then-cascaded': {
    for: ['argo'],
    recreatesClaims: true,
    setUp: (world) => void (world.beside.note = configMap('note', {}, world.id)),
    history: [pause(true), backlog],
    byHand: (world) => patchDeclaration(world, { metadata: { finalizers: [FINALIZER] } }),
    change: undeclare,
  },
  'failing-then-removed': {
    for: ['kustomization', 'release'],
    history: [all(serviceType('Nope'), backlog, add('cache', claim('cache')))],
    change: undeclare,
  },
  // The only claim came with the upgrade that failed.
  'failed-addition-uninstalled': {
    for: ['release'],
    setUp: remove('data'),
    history: [all(serviceType('Nope'), add('cache', claim('cache')))],
    change: undeclare,
  },
  'fixed-and-renamed': {
    for: ['release'],
    isRace: true,
    history: [all(serviceType('Nope'), remove('data'))],
    change: all(serviceType('ClusterIP'), respec({ releaseName: 'renamed' })),
  },
  'claim-deleted-then-fixed': {
    history: [all(edit('frozen', { data: { key: 'other' } }), wave('frozen', -1), backlog)],
    byHand: () => [
      ['patch', 'persistentvolumeclaim/data', '--type=merge', '--patch={"metadata":{"finalizers":null}}'],
      ['delete', 'persistentvolumeclaim/data', '--wait=false'],
    ],
    change: edit('frozen', { data: { key: 'value' } }),
  },
  'late-hook-refused': {
    for: ['argo', 'release'],
    isFault: true,
    change: all(
      remove('data'),
      add(
        'notice',
        annotated(configMap('notice', { 'not a key': '1' }), { 'helm.sh/hook': 'post-install,post-upgrade' }),
      ),
    ),
  },
  'prefix-race': {
    for: ['kustomization'],
    isRace: true,
    recreatesClaims: true,
    change: all(respec({ nameSuffix: '-v2', prune: false }), mark('data', { team: 'shop' })),
  },
  'drift-detection-on': {
    for: ['release'],
    byHand: () => [
      ['patch', 'configmap/settings', '--type=merge', '--patch={"data":{"mode":"safe"}}'],
      ['delete', 'configmap/extra'],
    ],
    change: respec({ driftDetection: { mode: 'enabled' } }),
  },
  'self-heal-on': {
    for: ['argo'],
    byHand: () => [
      ['patch', 'configmap/settings', '--type=merge', '--patch={"data":{"mode":"safe"}}'],
      ['delete', 'configmap/extra'],
    ],
    change: respec({ syncPolicy: { automated: { selfHeal: true } } }),
  },
};

function report(schedule: string) {
  const template = mergePatch((deployment('report') as any).spec.template, { spec: { restartPolicy: 'Never' } });
  return {
    apiVersion: 'batch/v1',
    kind: 'CronJob',
    metadata: { name: 'report' },
    spec: { schedule, jobTemplate: { spec: { template } } },
  };
}
