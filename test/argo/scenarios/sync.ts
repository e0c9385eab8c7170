import { configMap, deployment, namespace, secret, service } from '../../support/manifests.ts';
import { annotated, definition, echoChart, pruning, under, withOptions } from '../applications.ts';
import type { Scenario, Scenarios, World } from './scenario.ts';

const edited = (name: string) => configMap(name, { key: 'edited' });
const env = (...names: string[]) => names.map((name) => ({ name, value: '1' }));

function web(container: object = {}, spec: object = {}) {
  const object = deployment('web', container);
  return { ...object, spec: { ...object.spec, replicas: 0, ...spec } };
}

/** One Application whose objects, and perhaps whose spec, the change edits. */
export function oneApplication(
  { id, application }: World,
  [before, after]: [object[], object[]],
  spec: object = {},
  changedSpec = spec,
): Scenario {
  const files = (objects: object[], fields: object) => ({
    'apps/web.yaml': application(`${id}-web`, { path: 'web' }, fields),
    'web/all.yaml': objects,
  });
  return { base: files(before, spec), change: files(after, changedSpec) };
}

const patch = (target: string, body: object, manager = 'kubectl-patch') => [
  'patch',
  target,
  `--field-manager=${manager}`,
  `--patch=${JSON.stringify(body)}`,
];

const rbac = (kind: string, name: string, fields: object) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind,
  metadata: { name },
  ...fields,
});
const reader = (name: string, ...resources: string[]) =>
  rbac('ClusterRole', name, { rules: [{ apiGroups: [''], resources, verbs: ['get'] }] });

/** Something has put a variable before the Application's own, and the Application ignores it. */
function injected(world: World, ...options: string[]): Scenario {
  const jqPathExpressions = ['.spec.template.spec.containers[].env[] | select(.name == "INJECTED")'];
  const own = (value: string) => web({ env: [{ name: 'OWN', value }] });
  const insertion = [{ op: 'add', path: '/spec/template/spec/containers/0/env/0', value: env('INJECTED')[0] }];
  return {
    ...oneApplication(world, [[own('1')], [own('2')]], {
      ...pruning(...options),
      ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jqPathExpressions }],
    }),
    drift: [['patch', 'deployment/web', '--type=json', `--patch=${JSON.stringify(insertion)}`]],
  };
}

export const syncScenarios: Scenarios = {
  'client-side': (world) => ({
    ...oneApplication(world, [
      [web({ env: env('A', 'B'), livenessProbe: { httpGet: { port: 80 } } }), secret('login', { user: 'before-user' })],
      [web({ env: env('B'), livenessProbe: { exec: { command: ['true'] } } }), secret('login', { user: 'after-user' })],
    ]),
    drift: [['set', 'env', 'deployment/web', 'ADDED=by-hand']],
  }),

  'server-side': (world) => ({
    ...oneApplication(
      world,
      [[web({ env: env('A', 'B') })], [web({ env: env('B'), image: 'web:2' })]],
      pruning('ServerSideApply=true'),
    ),
    drift: [['set', 'image', 'deployment/web', 'app=web:by-hand']],
  }),

  'to-server-side': (world) =>
    oneApplication(
      world,
      [[configMap('a', { kept: '1', dropped: '1' })], [configMap('a', { kept: '2' })]],
      {},
      pruning('ServerSideApply=true'),
    ),

  'method-per-object': (world) => {
    const both = (data: Record<string, string>) => [
      configMap('server', data),
      withOptions(configMap('client', data), 'ServerSideApply=false'),
      withOptions(configMap('replaced', data), 'Replace=true'),
    ];
    return {
      ...oneApplication(world, [both({ a: '1', b: '1' }), both({ a: '2' })], pruning('ServerSideApply=true')),
      drift: ['server', 'client', 'replaced'].map((name) => patch(`configmap/${name}`, { data: { foreign: '1' } })),
    };
  },

  replace: (world) => ({
    ...oneApplication(
      world,
      [
        [configMap('a'), configMap('bystander')],
        [edited('a'), configMap('bystander')],
      ],
      pruning('Replace=true'),
    ),
    drift: ['a', 'bystander'].map((name) => patch(`configmap/${name}`, { data: { foreign: '1' } })),
  }),

  'forced-replace': (world) => {
    const forced = (object: object) => withOptions(object, 'Force=true,Replace=true');
    return oneApplication(world, [[forced(configMap('a'))], [forced(edited('a'))]]);
  },

  'forced-bystander': (world) => {
    const job = withOptions(configMap('job'), 'Force=true,Replace=true');
    return oneApplication(world, [
      [configMap('a'), job],
      [edited('a'), job],
    ]);
  },

  'forced-immutable': (world) => {
    const frozen = (object: object) => withOptions({ ...object, immutable: true }, 'Force=true');
    const forced = (object: object) => withOptions(object, 'Force=true');
    return oneApplication(world, [
      [frozen(configMap('a')), forced(configMap('b'))],
      [frozen(edited('a')), forced(edited('b'))],
    ]);
  },

  'refused-immutable': (world) => ({
    ...oneApplication(world, [[{ ...configMap('a'), immutable: true }], [{ ...edited('a'), immutable: true }]]),
    alsoPlans: [`reject ConfigMap ${world.id}/a`],
  }),

  'rebound-role': (world) => {
    const binding = (name: string) =>
      rbac('RoleBinding', 'access', {
        roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name },
        subjects: [{ kind: 'ServiceAccount', name: 'default', namespace: world.id }],
      });
    return oneApplication(world, [[binding('view')], [binding('edit')]]);
  },

  scopes: (world) => {
    const { id } = world;
    const misplaced = reader(`${id}-misplaced`, 'pods');
    const added = [
      { ...misplaced, metadata: { ...misplaced.metadata, namespace: 'ignored' } },
      namespace(`${id}-own`),
      configMap('a', undefined, `${id}-own`),
    ];
    return oneApplication(world, [[reader(`${id}-reader`, 'pods')], [reader(`${id}-reader`, 'services'), ...added]]);
  },

  'new-definition': (world) => {
    const group = `${world.id}.example.test`;
    const widget = { apiVersion: `${group}/v1alpha1`, kind: 'Widget', metadata: { name: 'first' }, spec: { size: 1 } };
    return oneApplication(world, [[configMap('a')], [configMap('a'), definition(group, 'Widget'), widget]]);
  },

  'moved-destination': (world) => {
    const destination = { ...world.destination, namespace: `${world.id}-new` };
    return oneApplication(
      world,
      [[configMap('a')], [configMap('a')]],
      {},
      { destination, ...pruning('CreateNamespace=true') },
    );
  },

  'namespace-metadata': (world) => {
    const managed = (labels: object) => ({
      destination: { ...world.destination, namespace: `${world.id}-managed` },
      syncPolicy: { ...pruning('CreateNamespace=true').syncPolicy, managedNamespaceMetadata: { labels } },
    });
    return oneApplication(
      world,
      [[configMap('a')], [configMap('a')]],
      managed({ team: 'a', dropped: 'x' }),
      managed({ team: 'b' }),
    );
  },

  hooks: ({ id, application }) => {
    const hook = (name: string, key: string, value: string) => annotated(configMap(name), { [key]: value });
    return {
      base: { 'apps/web.yaml': application(`${id}-web`, { path: 'chart' }), ...under('chart', echoChart()) },
      change: {
        'chart/values.yaml': { colour: 'blue' },
        'chart/templates/hooks.yaml': [
          hook('migrate', 'argocd.argoproj.io/hook', 'PreSync'),
          hook('announce', 'helm.sh/hook', 'post-install,post-upgrade'),
          hook('never', 'argocd.argoproj.io/hook', 'Skip'),
          hook('check', 'helm.sh/hook', 'test'),
          hook('ordinary', 'helm.sh/hook', 'crd-install'),
        ],
      },
    };
  },

  'excluded-kinds': (world) => {
    const lease = { apiVersion: 'coordination.k8s.io/v1', kind: 'Lease', metadata: { name: 'lock' } };
    const range = { apiVersion: 'v1', kind: 'LimitRange', metadata: { name: 'limits' }, spec: { limits: [] } };
    return {
      ...oneApplication(world, [[configMap('a')], [edited('a'), lease, range]]),
      alsoPlans: [`skip Lease ${world.id}/lock`, `skip LimitRange ${world.id}/limits`],
    };
  },

  'overwritten-drift': (world) => ({
    ...oneApplication(world, [
      [configMap('a'), configMap('b'), configMap('c')],
      [edited('a'), configMap('b'), configMap('c')],
    ]),
    drift: [patch('configmap/b', { data: { key: 'by-hand' } }), ['delete', 'configmap/c']],
  }),

  'ignored-yet-written': (world) => ({
    ...oneApplication(world, [[web()], [web({ image: 'web:2' })]], {
      ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] }],
    }),
    drift: [patch('deployment/web', { spec: { replicas: 1 } })],
  }),

  'ignored-starts-nothing': (world) =>
    oneApplication(world, [[configMap('a')], [edited('a')]], {
      ignoreDifferences: [{ kind: 'ConfigMap', jsonPointers: ['/data/key'] }],
    }),

  'out-of-sync-only': (world) => ({
    ...oneApplication(
      world,
      [
        [configMap('a'), web()],
        [edited('a'), web()],
      ],
      {
        ...pruning('ApplyOutOfSyncOnly=true'),
        ignoreDifferences: [{ group: 'apps', kind: 'Deployment', jsonPointers: ['/spec/replicas'] }],
      },
    ),
    drift: [patch('deployment/web', { spec: { replicas: 1 } })],
  }),

  'forbidden-kind': (world) => {
    const { id, argo } = world;
    const spec = { sourceRepos: ['*'], destinations: [{ server: '*', namespace: `${id}*` }] };
    const project = {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'AppProject',
      metadata: { name: id, namespace: argo },
      spec,
    };
    const { base, change } = oneApplication(world, [[configMap('a')], [edited('a'), reader(`${id}-reader`, 'pods')]], {
      project: id,
    });
    return { base: { ...base, 'apps/project.yaml': project }, change, alsoPlans: [`skip ConfigMap ${id}/a`] };
  },

  'respected-pointer': (world) => ({
    ...oneApplication(world, [[web()], [web({ image: 'web:2' }, { replicas: 2 })]], {
      ...pruning('RespectIgnoreDifferences=true'),
      ignoreDifferences: [{ group: '*', kind: 'Deployment', name: 'web', jsonPointers: ['/spec/replicas'] }],
    }),
    drift: [patch('deployment/web', { spec: { replicas: 1 } })],
  }),

  'respected-jq': (world) => ({
    ...oneApplication(world, [[web({ env: env('A') })], [web({ env: env('A', 'B'), image: 'web:2' })]], {
      ...pruning('RespectIgnoreDifferences=true'),
      ignoreDifferences: [
        {
          group: 'apps',
          kind: 'Deployment',
          jqPathExpressions: ['.spec.template.spec.containers[] | select(.name == "app") | .image'],
        },
      ],
    }),
    drift: [['set', 'image', 'deployment/web', 'app=web:by-hand']],
  }),

  'ignored-item': (world) => injected(world),

  'respected-item': (world) => injected(world, 'RespectIgnoreDifferences=true'),

  'respected-secret': (world) => {
    const login = (user: string) => ({
      ...secret('login', {}),
      stringData: undefined,
      data: { user: btoa(user), token: btoa('placeholder') },
    });
    return {
      ...oneApplication(world, [[login('before-user')], [login('after-user')]], {
        ...pruning('RespectIgnoreDifferences=true', 'ServerSideApply=true'),
        ignoreDifferences: [{ kind: 'Secret', jsonPointers: ['/data/token'] }],
      }),
      drift: [patch('secret/login', { data: { token: btoa('rotated-token') } })],
    };
  },

  'respected-manager': (world) => ({
    ...oneApplication(
      world,
      [[configMap('a', { ours: '1', theirs: '1' })], [configMap('a', { ours: '2', theirs: '1' })]],
      {
        ...pruning('RespectIgnoreDifferences=true'),
        ignoreDifferences: [{ kind: 'ConfigMap', managedFieldsManagers: ['tuner'] }],
      },
    ),
    drift: [patch('configmap/a', { data: { theirs: 'tuned' } }, 'tuner')],
  }),

  'system-rule': (world) => {
    const front = (port: number) => service('web', { sessionAffinity: 'None', ports: [{ name: 'http', port }] });
    return {
      ...oneApplication(world, [[front(80)], [front(81)]], pruning('RespectIgnoreDifferences=true')),
      drift: [patch('service/web', { spec: { sessionAffinity: 'ClientIP' } })],
    };
  },

  'manual-sync': (world) => ({
    ...oneApplication(world, [[configMap('a'), configMap('left')], [edited('a')]], { syncPolicy: undefined }),
    syncedByHand: [`${world.id}-web`],
    alsoPlans: [`orphan ConfigMap ${world.id}/left`],
  }),

  adoption: ({ id, application }) => ({
    existing: [configMap('same'), configMap('differs', { key: 'value', dropped: '1' })],
    base: { 'apps/keep.yaml': configMap('keep') },
    change: {
      'apps/web.yaml': application(`${id}-web`, { path: 'web' }),
      'web/all.yaml': [configMap('same'), edited('differs')],
    },
  }),
};
