import { mergePatch } from '../../../src/manifest/json.ts';
import { annotated } from '../../argo/applications.ts';
import { claim, configMap, deployment } from '../../support/manifests.ts';
import { job, rbac } from '../../support/predicting.ts';
import { brokenImage, project, type Deployer, type World } from './world.ts';

/** One trait of a scenario. Its parts take effect in the order in which they are declared here. */
export interface Feature {
  for?: Deployer[];
  /** Shapes the first commit. */
  setUp?(world: World): void;
  /** Each makes one commit that is merged and synced. */
  history?: ((world: World) => void)[];
  /** kubectl commands that somebody runs before the change is planned. */
  byHand?(world: World): string[][];
  /** Shapes the change. */
  change?(world: World): void;
  /** The outcome depends on which unit sees the change first, so it is run in both orders. */
  isRace?: boolean;
  /** The change adds something that may be refused, which deserves a block even if no sync gets to it yet. */
  isFault?: boolean;
  /** A sync deletes even the claims that stay in git as they are. */
  recreatesClaims?: boolean;
  /** The plan is made by an identity that may not read Secrets. */
  hidesSecrets?: boolean;
  /** The plan is made with the rights that `kubeplan rbac` prints. */
  usesPrintedRole?: boolean;
}

const argo: Deployer[] = ['argo'];
const flux: Deployer[] = ['kustomization', 'release'];
const hooked: Deployer[] = ['argo', 'release'];
const pruning: Deployer[] = ['argo', 'kustomization'];

/** Patches an object of the main unit, if that still has it. */
export const edit = (file: string, patch: any) => (world: World) => {
  const { objects } = world.units.app;
  if (objects[file]) objects[file] = mergePatch(objects[file], patch);
};
export const add = (file: string, object: any) => (world: World) => void (world.units.app.objects[file] = object);
export const remove = (file: string) => (world: World) => void delete world.units.app.objects[file];
export const respec = (patch: any) => (world: World) =>
  void (world.units.app.spec = layered(world.units.app.spec, patch));
export const all =
  (...steps: ((world: World) => void)[]) =>
  (world: World) =>
    steps.forEach((step) => step(world));
const marks = (annotations: object) => ({ metadata: { annotations } });
const wave = (file: string, number: number) => edit(file, marks({ 'argocd.argoproj.io/sync-wave': String(number) }));
const container = (fields: object) => (world: World) =>
  Object.assign(world.units.app.objects.web.spec.template.spec.containers[0], fields);
const options = (option: string) => (world: World) =>
  respec({ syncPolicy: { syncOptions: [...(world.units.app.spec.syncPolicy?.syncOptions ?? []), option] } })(world);

/** As a merge patch, but a null stays, since the result is itself a patch. */
function layered(under: any, over: any): any {
  if (over?.constructor !== Object) return over;
  return {
    ...under,
    ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, layered(under?.[key], value)])),
  };
}

export const prune = (on: boolean) => (world: World) =>
  respec(world.deployer === 'argo' ? { syncPolicy: { automated: { prune: on } } } : { prune: on })(world);
export const pause = (on: boolean) => (world: World) =>
  respec(world.deployer === 'argo' ? { syncPolicy: { automated: { enabled: !on } } } : { suspend: on })(world);
const serviceType = (type: string) => edit('service', { spec: { type } });
export const backlog = all(remove('data'), edit('settings', { data: { queued: 'yes' } }));
export const withProject = (spec: object) => (world: World) => {
  world.beside.project = project(`${world.id}-project`, spec);
  respec({ project: `${world.id}-project` })(world);
};
export const denyAlways = {
  syncWindows: [{ kind: 'deny', schedule: '* * * * *', duration: '1h', applications: ['*'] }],
};

function hook(object: any, when: 'pre' | 'post', policy?: string) {
  return annotated(object, {
    'helm.sh/hook': `${when}-install,${when}-upgrade`,
    ...(policy && { 'helm.sh/hook-delete-policy': policy }),
  });
}

export function patchDeclaration({ deployer, id }: World, patch: object, name = 'app') {
  const target =
    deployer === 'argo'
      ? ['--namespace=argocd', `application/${id}-${name}`]
      : [`${deployer === 'release' && name === 'app' ? 'helmrelease' : 'kustomization'}/${name}`];
  return [['patch', ...target, '--type=merge', '--field-manager=operator', `--patch=${JSON.stringify(patch)}`]];
}

export const infra = (world: World) => {
  world.units.infra = { objects: { base: configMap('base') }, spec: {} };
  respec({ dependsOn: [{ name: 'infra' }] })(world);
};
export const breakInfra = (value: unknown) => (world: World) =>
  void (world.units.infra!.objects.base = configMap('base', { [String(value)]: '1' }));
const infraImage = (image: string) => (world: World) => void (world.units.infra!.objects.db = workload(image));
const awaitedInfra = all(
  infra,
  infraImage('db:1'),
  (world) => void (world.units.infra!.spec = { wait: true, timeout: '30s' }),
);
const workload = (image: string) =>
  mergePatch(deployment('db'), { spec: { template: { spec: { containers: [{ name: 'db', image }] } } } });
const firstWave = (image: string) => all(add('db', workload(image)), wave('db', -5));
export const breakRoot = (key: string) => (world: World) =>
  void (world.beside.first = annotated(configMap('first', { [key]: '1' }, world.id), {
    'argocd.argoproj.io/sync-wave': '-1',
  }));
const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'migrator' } };
export const keepMarks = {
  'argocd.argoproj.io/sync-options': 'Prune=false',
  'kustomize.toolkit.fluxcd.io/prune': 'disabled',
  'helm.sh/resource-policy': 'keep',
};

/** Gives the unit another directory. Its old one keeps the files that are named. */
const moveFiles =
  (...staying: string[]) =>
  (world: World) => {
    const { app } = world.units;
    app.leftBehind = Object.fromEntries(Object.entries(app.objects).filter(([file]) => staying.includes(file)));
    respec(world.deployer === 'argo' ? { source: { path: 'moved' } } : { path: './moved' })(world);
  };

/** How the unit is set up. */
export const settings: Record<string, Feature> = {
  waves: { for: argo, setUp: all(wave('settings', 1), wave('web', 2), wave('extra', -1), wave('data', 1)) },
  'self-heal': { for: argo, setUp: respec({ syncPolicy: { automated: { selfHeal: true } } }) },
  'server-side': { for: argo, setUp: options('ServerSideApply=true') },
  'out-of-sync-only': { for: argo, setUp: options('ApplyOutOfSyncOnly=true') },
  'prune-last': { for: argo, setUp: options('PruneLast=true') },
  'prune-confirm': {
    for: argo,
    setUp: edit('extra', marks({ 'argocd.argoproj.io/sync-options': 'Prune=confirm' })),
    change: remove('extra'),
  },
  'pre-hook': { for: hooked, setUp: add('migrate', hook(job('migrate', 'migrate:1'), 'pre')) },
  'post-hook': { for: hooked, setUp: add('notice', hook(configMap('notice'), 'post')) },
  'hook-claim': { for: hooked, setUp: add('scratch', hook(claim('scratch'), 'pre')) },
  rollback: { for: ['release'], setUp: respec({ upgrade: { remediation: { remediateLastFailure: true } } }) },
  uninstall: {
    for: ['release'],
    setUp: respec({ upgrade: { remediation: { strategy: 'uninstall', remediateLastFailure: true } } }),
  },
  'no-secrets': { for: flux, hidesSecrets: true },
  'client-side': { for: ['release'], setUp: respec({ install: { serverSideApply: false } }) },
  'drift-detection': { for: ['release'], setUp: respec({ driftDetection: { mode: 'enabled' } }) },
  force: { for: ['kustomization'], setUp: respec({ force: true }) },
  dependency: { for: flux, setUp: infra },
  tenant: { for: flux, setUp: tenant },
  'claim-kept': { setUp: edit('data', marks(keepMarks)) },
  'claim-replaced': {
    for: argo,
    setUp: edit('data', marks({ 'argocd.argoproj.io/sync-options': 'Force=true,Replace=true' })),
  },
};

/** What has happened before the change, and what the change does about it. A scenario has at most one. */
export const histories: Record<string, Feature> = {
  failing: { history: [all(serviceType('Nope'), backlog)] },
  fixed: { history: [all(serviceType('Nope'), backlog)], change: serviceType('ClusterIP') },
  paused: { history: [pause(true), backlog] },
  resumed: { history: [pause(true), backlog], change: pause(false) },
  'prune-on': { for: pruning, isRace: true, history: [prune(false), backlog], change: prune(true) },
  'paused-by-hand': { for: flux, byHand: (world) => patchDeclaration(world, { spec: { suspend: true } }) },
  'scaled-by-hand': {
    setUp: edit('web', { spec: { replicas: 2 } }),
    byHand: () => [['scale', 'deployment/web', '--replicas=9']],
  },
  'deleted-by-hand': { byHand: () => [['delete', 'service/web']] },
  'prune-by-hand': {
    for: argo,
    setUp: respec({ syncPolicy: { automated: { prune: null } } }),
    byHand: (world) => patchDeclaration(world, { spec: { syncPolicy: { automated: { prune: true } } } }),
    change: remove('data'),
  },
  'extraneous-claim': {
    for: argo,
    setUp: all(
      respec({ syncPolicy: { automated: { selfHeal: true } } }),
      edit('data', marks({ 'argocd.argoproj.io/compare-options': 'IgnoreExtraneous' })),
    ),
    history: [remove('data')],
  },
  'root-fixed-rename': {
    recreatesClaims: true,
    for: ['release'],
    history: [all(breakRoot('not a key'), respec({ releaseName: 'renamed' }))],
    change: breakRoot('key'),
  },
  'root-fixed-removal': {
    for: flux,
    setUp: (world) => void (world.units.old = { objects: { old: claim('old') }, spec: {} }),
    history: [all(breakRoot('not a key'), (world) => void (world.units.old!.isUndeclared = true))],
    change: breakRoot('key'),
  },
  'exclude-by-hand': {
    for: argo,
    byHand: (world) => patchDeclaration(world, { spec: { source: { directory: { exclude: 'settings.yaml' } } } }),
  },
  'image-by-hand': {
    for: ['kustomization'],
    byHand: (world) => patchDeclaration(world, { spec: { images: [{ name: 'web', newTag: '7' }] } }),
  },
  'root-paused': {
    for: pruning,
    byHand: (world) =>
      world.deployer === 'argo'
        ? patchDeclaration(world, { spec: { syncPolicy: { automated: null } } }, 'root')
        : patchDeclaration(world, { spec: { suspend: true } }, 'flux-system'),
    change: all(prune(false), remove('data')),
  },
  'window-closed': { for: argo, setUp: withProject({}), history: [withProject(denyAlways)] },
  'window-opened': {
    for: argo,
    setUp: withProject({}),
    history: [withProject(denyAlways), backlog],
    change: withProject({}),
  },
  'dependency-failing': { for: flux, setUp: infra, history: [breakInfra('not a key')] },
  'dependency-fixed': {
    for: flux,
    setUp: infra,
    history: [breakInfra('not a key'), backlog],
    change: breakInfra('key'),
  },
  'dependency-unhealthy': {
    for: ['kustomization'],
    setUp: awaitedInfra,
    history: [infraImage(brokenImage)],
    change: breakInfra('key'),
  },
  'dependency-healed': {
    for: ['kustomization'],
    setUp: awaitedInfra,
    history: [infraImage(brokenImage), backlog],
    change: infraImage('db:2'),
  },
  'wave-unhealthy': { for: argo, setUp: firstWave('db:1'), history: [firstWave(brokenImage)] },
  'root-fixed': {
    for: argo,
    isRace: true,
    history: [prune(false), remove('data'), all(breakRoot('not a key'), prune(true))],
    change: breakRoot('key'),
  },
  'dependency-deleted': { for: flux, isRace: true, setUp: infra, change: (world) => void delete world.units.infra },
  'dependency-missing': { for: flux, isRace: true, change: respec({ dependsOn: [{ name: 'typo' }] }) },
  'dependency-cycle': {
    for: flux,
    isRace: true,
    isFault: true,
    setUp: infra,
    change: (world) => void (world.units.infra!.spec.dependsOn = [{ name: 'app' }]),
  },
  'rights-granted': {
    for: ['kustomization'],
    setUp: tenant,
    history: [all(addClusterRole, backlog)],
    change(world) {
      const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'cluster-admin' };
      const subjects = [{ kind: 'ServiceAccount', name: 'tenant', namespace: world.id }];
      world.beside.grant = rbac('ClusterRoleBinding', `${world.id}-tenant`, { roleRef, subjects });
    },
  },
  'prune-race': { for: pruning, isRace: true, change: all(prune(false), remove('data')) },
  'ordered-race': {
    for: ['kustomization'],
    isRace: true,
    setUp: respec({ dependsOn: [{ name: 'flux-system' }] }),
    change: all(prune(false), remove('data')),
  },
  'ready-expression-race': {
    for: ['kustomization'],
    isRace: true,
    setUp: respec({ dependsOn: [{ name: 'flux-system', readyExpr: 'true' }] }),
    change: all(prune(false), remove('data')),
  },
  'path-race': { for: pruning, isRace: true, change: moveFiles('extra') },
  'emptied-path-race': { for: pruning, isRace: true, change: moveFiles() },
  'force-on': {
    for: ['kustomization'],
    history: [edit('data', { spec: { storageClassName: 'fast' } })],
    change: respec({ force: true }),
  },
  'values-race': {
    for: ['release'],
    isRace: true,
    setUp: all(guardedClaim('persistence'), respec({ values: { persistence: true } })),
    change: all(guardedClaim('storage'), respec({ values: { persistence: null, storage: true } })),
  },
  'config-map-race': {
    for: ['release'],
    isRace: true,
    setUp: all(claimFromConfigMap('persistence'), respec({ valuesFrom: [{ kind: 'ConfigMap', name: 'values' }] })),
    change: claimFromConfigMap('storage'),
  },
  'null-value': {
    for: argo,
    setUp(world) {
      const data = { tag: '{{ .Values.tag }}', limits: '{{ .Values.limits | toJson | b64enc }}' };
      const chart = {
        'Chart.yaml': { apiVersion: 'v2', name: 'app', version: '1.0.0' },
        'values.yaml': { limits: { cpu: 1, memory: 1 } },
        'templates/values.yaml': configMap('values', data),
      };
      world.units.app.chart = chart;
      respec({ source: { helm: { valuesObject: { tag: 'old' } } } })(world);
    },
    change: respec({ source: { helm: { valuesObject: { tag: 'new', limits: { cpu: null } } } } }),
  },
  'source-race': {
    for: argo,
    isRace: true,
    setUp: respec({ source: { directory: { exclude: 'spare.yaml' } } }),
    change: all(
      (world) => add('spare', world.units.app.objects.data)(world),
      remove('data'),
      respec({ source: { directory: { exclude: 'none.yaml' } } }),
    ),
  },
};

export function claimFromConfigMap(value: string) {
  return all(guardedClaim(value), (world) => {
    world.beside.values = configMap('values', { 'values.yaml': `${value}: true` }, world.id);
  });
}

export function guardedClaim(value: string) {
  return add('cache', `{{- if .Values.${value} }}\n${JSON.stringify(claim('cache'))}\n{{- end }}\n`);
}

/** What the change edits. */
export const edits: Record<string, Feature> = {
  image: { change: container({ image: 'web:2.0.0' }) },
  config: { change: edit('settings', { data: { mode: 'fast' } }) },
  addition: { change: add('added', configMap('added')) },
  removal: { change: remove('extra') },
  'claim-removed': { change: remove('data') },
  'claim-to-hook': {
    for: hooked,
    change: all(edit('data', marks({ 'helm.sh/hook': 'pre-install,pre-upgrade' })), container({ image: 'web:5.0.0' })),
  },
  'unused-value': { for: ['release'], change: respec({ values: { unused: true } }) },
  'release-renamed': { for: ['release'], recreatesClaims: true, change: respec({ releaseName: 'renamed' }) },
  'invalid-update': { isFault: true, change: edit('service', { spec: { sessionAffinity: 'Sticky' } }) },
  'invalid-addition': { isFault: true, change: add('bad', configMap('bad', { 'not a key': '1' })) },
  immutable: { isFault: true, change: edit('frozen', { data: { key: 'other' } }) },
  'unknown-field': { isFault: true, change: container({ image: 'web:3.0.0', securityContext: { fsGroup: 2000 } }) },
  'unknown-kind': {
    isFault: true,
    change: add('widget', { apiVersion: 'example.test/v1', kind: 'Widget', metadata: { name: 'widget' } }),
  },
  'cluster-role': { isFault: true, change: addClusterRole },
  'new-hook': { for: hooked, change: add('seed', hook(job('seed', 'seed:1'), 'post', 'hook-succeeded')) },
  'invalid-hook': {
    isFault: true,
    for: hooked,
    change: all(add('check', hook(job('Check', 'check:1'), 'pre')), container({ image: 'web:4.0.0' })),
  },
  'hook-account': {
    isFault: true,
    for: hooked,
    change: all(
      add('account', account),
      add(
        'prepare',
        hook(
          mergePatch(job('prepare', 'prepare:1'), { spec: { template: { spec: { serviceAccountName: 'migrator' } } } }),
          'pre',
        ),
      ),
    ),
  },
  'forbidden-kind': {
    isFault: true,
    for: argo,
    setUp: withProject({ namespaceResourceBlacklist: [{ group: '', kind: 'ServiceAccount' }] }),
    change: add('account', account),
  },
};

/** The unit acts as an account that may do anything in its namespace, and nothing beyond. */
function tenant(world: World) {
  const rules = [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }];
  const binding = {
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'tenant' },
    subjects: [{ kind: 'ServiceAccount', name: 'tenant', namespace: world.id }],
  };
  world.beside.tenant = [
    { ...account, metadata: { name: 'tenant', namespace: world.id } },
    rbac('Role', 'tenant', { rules }, world.id),
    rbac('RoleBinding', 'tenant', binding, world.id),
  ];
  respec({ serviceAccountName: 'tenant' })(world);
}

function addClusterRole(world: World) {
  const rules = [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }];
  add('role', rbac('ClusterRole', `${world.id}-reader`, { rules }))(world);
}
