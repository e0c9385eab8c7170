import { mergePatch } from '../../../src/manifest/json.ts';
import { annotated } from '../../argo/applications.ts';
import { claim, configMap, deployment, namespace, service } from '../../support/manifests.ts';
import { job, rbac } from '../../support/predicting.ts';
import {
  add,
  all,
  backlog,
  edit,
  histories,
  patchDeclaration,
  pause,
  remove,
  respec,
  type Feature,
} from './features.ts';
import { freed, onPort } from './freed.ts';
import type { World } from './world.ts';

const wave = (number: number) => ({ 'argocd.argoproj.io/sync-wave': String(number) });
/** Argo CD would prune within the wave that fails. */
const first = (file: string) => edit(file, { metadata: { annotations: wave(-1) } });

/** Another team's app: a Deployment that reads a ConfigMap, behind a Service. */
const neighbour =
  ({ image = 'api:1', level = 'info', replicas = 1 } = {}) =>
  (world: World) => {
    const api = deployment('api', { image, envFrom: [{ configMapRef: { name: 'api' } }] });
    const objects = {
      api: mergePatch(api, { spec: { replicas } }),
      service: service('api'),
      settings: configMap('api', { level }),
    };
    world.units.other = { objects, spec: {} };
  };

/** The apps may look up their peers. */
function reader({ beside, id }: World) {
  const rules = [{ apiGroups: [''], resources: ['endpoints', 'pods'], verbs: ['get', 'list', 'watch'] }];
  const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'reader' };
  const subjects = [{ kind: 'ServiceAccount', name: 'default', namespace: id }];
  beside.reader = [rbac('Role', 'reader', { rules }, id), rbac('RoleBinding', 'reader', { roleRef, subjects }, id)];
}

function database(storage: string) {
  const { metadata, spec } = mergePatch(claim('db'), { spec: { resources: { requests: { storage } } } }) as any;
  const patch = { kind: 'StatefulSet', spec: { serviceName: 'db', volumeClaimTemplates: [{ metadata, spec }] } };
  return add('db', mergePatch(deployment('db'), patch));
}

/** Common reasons to be stalled with a loss waiting, and the changes that most pull requests make. */
export const everyday: Record<string, Feature> = {
  'typo-waiting': { setUp: first('service'), history: [all(edit('service', { spec: { type: 'Nope' } }), backlog)] },
  'immutable-waiting': { setUp: first('frozen'), history: [all(edit('frozen', { data: { key: 'other' } }), backlog)] },
  'namespace-missing': {
    history: [
      all(backlog, (world) => {
        const far = configMap(`${world.id}-far`, { key: 'value' }, `${world.id}-far`);
        add('far', annotated(far, wave(-1)))(world);
      }),
    ],
    for: ['argo'],
  },
  'right-missing': { ...histories['rights-granted'], change: undefined },

  'port-taken': {
    ...freed['port-freed'],
    setUp: (world) => void (world.beside.old = mergePatch(onPort('old', world), { metadata: { namespace: world.id } })),
    change: undefined,
  },

  'printed-role': { usesPrintedRole: true },

  'served-image': { setUp: neighbour(), change: neighbour({ image: 'api:2' }) },
  'read-config': { setUp: neighbour(), change: neighbour({ level: 'debug' }) },
  'other-scaled': { setUp: neighbour(), change: neighbour({ replicas: 3 }) },
  'reader-image': { setUp: all(neighbour(), reader), change: neighbour({ image: 'api:2' }) },
  'other-added': { change: neighbour() },

  'pause-race': { isRace: true, change: all(pause(true), remove('data')) },
  'templates-grown': { isFault: true, setUp: database('1Gi'), change: all(database('2Gi'), remove('extra')) },
  'job-edited': {
    isFault: true,
    setUp: add('seed', job('seed', 'seed:1')),
    change: all(add('seed', job('seed', 'seed:2')), remove('data')),
  },
  'made-headless': { isFault: true, change: all(edit('service', { spec: { clusterIP: 'None' } }), remove('extra')) },
  'claim-renamed-while-paused': {
    history: [pause(true), add('data', claim('store'))],
    change: pause(false),
  },
  'key-by-hand': {
    byHand: () => [['patch', 'configmap/settings', '--type=merge', '--patch={"data":{"mode":"safe","debug":"1"}}']],
    change: edit('settings', { data: { mode: null, speed: 'slow' } }),
  },
  'destination-moved': {
    for: ['argo'],
    recreatesClaims: true,
    setUp: (world) => void (world.beside.next = namespace(`${world.id}-next`)),
    change: (world) => respec({ destination: { namespace: `${world.id}-next` } })(world),
  },
  'confirm-by-hand': {
    for: ['argo'],
    byHand: () => [['annotate', 'persistentvolumeclaim/data', 'argocd.argoproj.io/sync-options=Prune=confirm']],
    change: all(remove('data'), edit('settings', { data: { mode: 'fast' } })),
  },
  'prefix-by-hand': {
    for: ['kustomization'],
    recreatesClaims: true,
    byHand: (world) => patchDeclaration(world, { spec: { suspend: true, namePrefix: 'old-' } }),
    change: respec({ suspend: false }),
  },
  'post-rendered-away': {
    for: ['release'],
    recreatesClaims: true,
    change: respec({
      postRenderers: [
        {
          kustomize: {
            patches: [{ target: { name: 'data' }, patch: JSON.stringify({ ...claim('data'), $patch: 'delete' }) }],
          },
        },
      ],
    }),
  },
};
