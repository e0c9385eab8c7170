import {
  configMap,
  deployment,
  kustomization as overlay,
  namespace,
  secret,
  service,
} from '../../support/manifests.ts';
import { Link, type Files } from '../../support/repository.ts';
import { ageKey, annotated, encrypt, marked } from '../fixtures.ts';
import type { Script, Stage } from './scenario.ts';

const key = (name: string) => `kustomize.toolkit.fluxcd.io/${name}`;
const settings = (colour: string, ns?: string) => configMap('settings', { colour }, ns);
const frozen = (colour: string) => ({ ...settings(colour), immutable: true });
const pair = { 'app/settings.yaml': settings('blue'), 'app/extra.yaml': configMap('extra') };
const green = { 'app/settings.yaml': settings('green') };
const fromVariables = (kind: string, more: object = {}) => ({
  postBuild: { substituteFrom: [{ kind, name: 'variables' }], ...more },
});
const decryption = { decryption: { provider: 'sops', secretRef: { name: 'age' } } };
const keySecret = (ns: string) => secret('age', { 'test.agekey': ageKey().identity }, ns);

/** The Kustomization `app`, which applies ./app to the scenario's namespace. */
const app = ({ kustomization, ns }: Stage, spec: object = {}): Files => ({
  'cluster/app.yaml': kustomization('app', { targetNamespace: ns, ...spec }),
});

/** Only the files under ./app change. */
const edit =
  (base: Files, change: Files, spec: object = {}): Script =>
  (stage) => ({ base: { ...app(stage, spec), ...base }, change });

/** Only the Kustomization's spec changes. */
const respec =
  (files: Files, before: object, after: object): Script =>
  (stage) => ({ base: { ...app(stage, before), ...files }, change: app(stage, after) });

const byHand =
  (script: Script, ...commands: string[][]): Script =>
  (stage) => ({ ...script(stage), byHand: commands });

const withSettingsMarked = (annotations: object) =>
  edit(
    { 'app/settings.yaml': annotated(settings('blue'), annotations) },
    { 'app/settings.yaml': annotated(settings('green'), annotations) },
  );

const removeApp = (spec: object) => edit(pair, { 'cluster/app.yaml': null }, spec);
const addByHand = ['patch', 'configmap', 'settings', '--patch={"data":{"debug":"true"}}'];
const suspend = (name: string) => [
  'patch',
  'kustomization',
  name,
  '--type=merge',
  '--field-manager=flux',
  '--patch={"spec":{"suspend":true}}',
];
const web = (container: object = {}) => ({ 'app/web.yaml': deployment('web', container) });

const usesLogin = { envFrom: [{ secretRef: { name: 'login' } }] };
const encryptedLogin = (password: string) => ({
  'app/login.env': encrypt(`PASSWORD=${password}\n`, { name: 'login.env' }),
});

function withGeneratedLogin(stage: Stage, change: Files) {
  const generator = overlay({ resources: ['web.yaml'], secretGenerator: [{ name: 'login', envs: ['login.env'] }] });
  const base = { ...web(usesLogin), ...encryptedLogin('first-value'), 'app/kustomization.yaml': generator };
  return { ...edit(base, change, decryption)(stage), given: [keySecret(stage.ns)] };
}

export const kustomizationScenarios: Record<string, Script> = {
  'image-bump': edit(web(), web({ image: 'web:2.0.0' })),
  'env-removed': edit(
    web({
      env: [
        { name: 'A', value: '1' },
        { name: 'B', value: '2' },
      ],
    }),
    web({ env: [{ name: 'B', value: '2' }] }),
  ),
  'unknown-field-dropped': edit(web(), web({ imagePolicy: 'Always', ports: [{ containerPort: 80 }] })),
  'same-quantity': edit(web({ resources: { limits: { cpu: '1' } } }), web({ resources: { limits: { cpu: '1000m' } } })),
  'service-port': edit(
    { 'app/web.yaml': service('web') },
    { 'app/web.yaml': service('web', { ports: [{ name: 'http', port: 8080 }] }) },
  ),
  'string-data-key-removed': edit(
    { 'app/s.yaml': secret('login', { user: 'admin', old: 'gone' }) },
    { 'app/s.yaml': secret('login', { user: 'admin' }) },
  ),
  'new-namespace': ({ kustomization, ns }) => ({
    base: {},
    change: {
      'cluster/app.yaml': kustomization('app'),
      'app/all.yaml': [namespace(`${ns}--new`), settings('blue', `${ns}--new`), deployment('web', {}, `${ns}--new`)],
    },
  }),
  'no-namespace': (stage) => ({
    base: { 'cluster/app.yaml': stage.kustomization('app'), 'app/settings.yaml': settings('blue', stage.ns) },
    change: { 'app/extra.yaml': configMap('extra') },
  }),
  'generated-walk': edit(pair, {
    'app/.hidden/a.yml': configMap('hidden'),
    'app/b.json': JSON.stringify(configMap('json')),
    'app/c.YAML': configMap('upper'),
    'app/comment.yaml': '# nothing yet\n',
    'app/sub/kustomization.yaml': overlay({ resources: ['used.yaml'] }),
    'app/sub/used.yaml': configMap('used'),
    'app/sub/unused.yaml': configMap('unused'),
  }),
  'stray-values-file': edit(pair, { 'app/values.yaml': { replicas: 2 } }),
  'path-emptied': edit(pair, { 'app/settings.yaml': null, 'app/extra.yaml': null, 'app/README.md': 'Nothing.' }),
  'path-removed': edit(pair, { app: null }),
  'link-dropped': edit(
    { ...pair, 'shared/one.txt': configMap('linked') },
    { ...green, 'app/linked.yaml': new Link('../shared/one.txt') },
  ),
  'source-ignore': edit(pair, { '.sourceignore': 'app/*\n!app/settings.yaml\n' }),
  'source-ignore-nested': edit(pair, {
    'app/.sourceignore': '/extra.yaml\n',
    'app/deep/extra.yaml': configMap('deep'),
  }),
  'spec-ignore': (stage) => ({
    base: { ...app(stage), ...pair },
    change: stage.bootstrap('cluster', { ignore: 'extra.yaml' }),
  }),
  'default-ignores': edit(pair, {
    ...green,
    'app/.sops.yaml': { creation_rules: [] },
    'app/.github/ci.yaml': { on: 'push' },
  }),
  'prefix-replaces': respec(
    { ...pair, 'app/kustomization.yaml': overlay({ namePrefix: 'old-', resources: ['settings.yaml'] }) },
    {},
    { namePrefix: 'new-', nameSuffix: '-x' },
  ),
  'spec-patches': respec(
    web(),
    { namePrefix: 'a-' },
    {
      namePrefix: 'a-',
      patches: [{ target: { kind: 'Deployment', name: 'web' }, patch: '- {op: add, path: /spec/replicas, value: 3}' }],
    },
  ),
  'images-merge': respec(
    {
      ...web(),
      'app/kustomization.yaml': overlay({ resources: ['web.yaml'], images: [{ name: 'web', newName: 'mirror/web' }] }),
    },
    {},
    { images: [{ name: 'web', newTag: '3.0.0' }] },
  ),
  components: respec(
    {
      ...web(),
      'parts/scale/kustomization.yaml': {
        apiVersion: 'kustomize.config.k8s.io/v1alpha1',
        kind: 'Component',
        replicas: [{ name: 'web', count: 4 }],
      },
    },
    {},
    { components: ['../parts/scale', '../parts/absent'], ignoreMissingComponents: true },
  ),
  'common-metadata': respec(
    web(),
    { commonMetadata: { labels: { old: 'x' } } },
    { commonMetadata: { labels: { team: 'a' }, annotations: { note: '${A}' } } },
  ),
  'generator-only': edit(
    { 'app/kustomization.yaml': overlay({ configMapGenerator: [{ name: 'settings', literals: ['colour=blue'] }] }) },
    {
      'app/kustomization.yaml': overlay({
        configMapGenerator: [{ name: 'settings', literals: ['colour=green'] }],
        unknown: true,
      }),
    },
  ),
  'build-metadata': respec(pair, {}, { buildMetadata: ['originAnnotations'] }),

  'substitute-inline': respec(
    {
      'app/web.yaml': {
        ...deployment('web', { image: 'web:${TAG/v/}', args: ['$$HOME', '$${TAG}', '${MODE:=fast}'] }),
      },
    },
    { postBuild: { substitute: { TAG: 'v1.0.0' } } },
    { postBuild: { substitute: { TAG: 'v1.1.0', MODE: 'slow' } } },
  ),
  'substitute-from-change': (stage) => ({
    base: {
      ...app(stage, fromVariables('ConfigMap')),
      'app/settings.yaml': settings('${COLOUR}'),
      'cluster/variables.yaml': configMap('variables', { COLOUR: 'blue' }, stage.ns),
    },
    change: { 'cluster/variables.yaml': configMap('variables', { COLOUR: 'gr\neen\n' }, stage.ns) },
  }),
  'substitute-from-cluster': (stage) => ({
    ...edit(
      { 'app/settings.yaml': settings('${COLOUR}') },
      { 'app/settings.yaml': settings('light-${COLOUR^^}') },
      fromVariables('ConfigMap'),
    )(stage),
    given: [configMap('variables', { COLOUR: 'blue' }, stage.ns)],
  }),
  'substitute-from-own': edit(
    {
      'app/settings.yaml': settings('${COLOUR:=none}'),
      'app/variables.yaml': configMap('variables', { COLOUR: 'blue' }),
    },
    { 'app/variables.yaml': configMap('variables', { COLOUR: 'green' }) },
    { postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'variables', optional: true }] } },
  ),
  'variables-deleted': (stage) => ({
    base: {
      ...app(stage, {
        postBuild: {
          substitute: { A: 'a' },
          substituteFrom: [{ kind: 'ConfigMap', name: 'variables', optional: true }],
        },
      }),
      'app/settings.yaml': settings('${COLOUR:=none}'),
      'cluster/variables.yaml': configMap('variables', { COLOUR: 'blue' }, stage.ns),
    },
    change: { 'cluster/variables.yaml': null },
  }),
  'variable-unset': edit(
    pair,
    { 'app/settings.yaml': settings('a${TYPO}') },
    { postBuild: { substitute: { A: 'a' } } },
  ),
  'variable-empty': edit(
    pair,
    { 'app/settings.yaml': settings('${EMPTY}') },
    { postBuild: { substitute: { EMPTY: '' } } },
  ),
  'variable-retypes': edit(pair, { 'app/settings.yaml': settings('${N}') }, { postBuild: { substitute: { N: '1' } } }),
  'variable-in-annotation': edit(
    pair,
    { 'app/settings.yaml': annotated(settings('blue'), { count: '${N}', kept: 'yes please' }) },
    { postBuild: { substitute: { N: '1' } } },
  ),
  'variable-in-label': edit(
    pair,
    { 'app/settings.yaml': marked(settings('blue'), { labels: { count: '${N}', kept: 'a' } }) },
    { postBuild: { substitute: { N: '1' } } },
  ),
  'variable-empty-marks': edit(
    pair,
    {
      'app/settings.yaml': marked(settings('blue'), {
        labels: { a: '${EMPTY}', b: 'b' },
        annotations: { a: '${EMPTY}' },
      }),
    },
    { postBuild: { substitute: { EMPTY: '' } } },
  ),
  'no-variables': edit(pair, { 'app/settings.yaml': settings('${A:=x}$$') }, { postBuild: {} }),
  'substitute-always': edit(
    pair,
    { 'app/settings.yaml': settings('${A:=x}$$') },
    { postBuild: { substituteStrategy: 'Always' } },
  ),
  'substitute-disabled': edit(
    pair,
    { 'app/settings.yaml': annotated(settings('${A}'), { [key('substitute')]: 'disabled' }) },
    { postBuild: { substitute: { A: 'a' } } },
  ),

  'sops-with-key': (stage) => ({
    ...edit(
      { 'app/s.yaml': encrypt(secret('login', { user: 'admin', password: 'first-value' })) },
      { 'app/s.yaml': encrypt(secret('login', { user: 'admin', password: 'second-value' })) },
      decryption,
    )(stage),
    given: [keySecret(stage.ns)],
    hasKey: true,
  }),
  'sops-generator-with-key': (stage) => ({
    ...withGeneratedLogin(stage, encryptedLogin('second-value')),
    hasKey: true,
  }),
  'sops-generator-untouched': (stage) => withGeneratedLogin(stage, web({ ...usesLogin, image: 'web:2.0.0' })),
  'sops-variables-untouched': (stage) => ({
    base: {
      ...stage.bootstrap('cluster', {}, decryption),
      ...app(stage, fromVariables('Secret')),
      'cluster/variables.yaml': encrypt(secret('variables', { DOMAIN: 'private.example.test' }, stage.ns)),
      'app/settings.yaml': configMap('settings', { host: 'www.${DOMAIN}', colour: 'blue' }),
    },
    change: { 'app/settings.yaml': configMap('settings', { host: 'www.${DOMAIN}', colour: 'green' }) },
    given: [keySecret(stage.ns)],
  }),
  'sops-not-configured': (stage) =>
    edit(pair, { 'app/s.yaml': encrypt(secret('login', { password: 'first-value' })) })(stage),

  'sops-data-not-configured': (stage) =>
    edit(pair, {
      'app/s.yaml': encrypt({ ...secret('login', {}), stringData: undefined, data: { password: btoa('first-value') } }),
    })(stage),

  'immutable-refused': edit({ 'app/settings.yaml': frozen('blue') }, { 'app/settings.yaml': frozen('green') }),
  'immutable-forced': edit(
    { 'app/settings.yaml': frozen('blue') },
    { 'app/settings.yaml': frozen('green') },
    { force: true },
  ),
  'immutable-forced-by-mark': edit(
    { 'app/settings.yaml': frozen('blue') },
    { 'app/settings.yaml': annotated(frozen('green'), { [key('force')]: 'Enabled' }) },
  ),
  'if-not-present': withSettingsMarked({ [key('ssa')]: 'IfNotPresent' }),
  'if-not-present-created': edit(pair, {
    'app/new.yaml': annotated(configMap('new'), { [key('ssa')]: 'IfNotPresent' }),
  }),
  'ssa-ignore': withSettingsMarked({ [key('ssa')]: 'Ignore' }),
  'disabled-by-hand': byHand(edit(pair, green), ['annotate', 'configmap', 'settings', `${key('reconcile')}=disabled`]),
  'kubectl-field-taken': byHand(edit(pair, green), addByHand),
  'kubectl-field-merged': byHand(withSettingsMarked({ [key('ssa')]: 'Merge' }), addByHand),
  'other-field-stays': byHand(edit(pair, green), [...addByHand, '--field-manager=operator']),
  'adopts-existing': (stage) => ({
    ...edit({ 'app/extra.yaml': configMap('extra') }, green)(stage),
    given: [configMap('settings', { colour: 'red', stale: 'true' }, stage.ns)],
  }),
  'ignore-rule': edit(
    { 'app/settings.yaml': configMap('settings', { colour: 'blue', size: 's' }) },
    { 'app/settings.yaml': configMap('settings', { colour: 'green', size: 'm' }) },
    { ignore: [{ paths: ['/data/size'], target: { kind: 'Config.*' } }] },
  ),
  // Suspended by hand first, or the new commit would race the new spec.
  suspended: byHand(
    (stage) => ({
      base: { ...app(stage), ...pair },
      change: { ...app(stage, { suspend: true }), ...green, 'app/extra.yaml': null },
    }),
    suspend('app'),
  ),
  'suspended-by-hand': byHand(edit(pair, green), suspend('app')),
  'parent-suspended': byHand(
    (stage) => ({ base: { ...app(stage), ...pair }, change: { ...app(stage, { namePrefix: 'new-' }), ...green } }),
    suspend('flux-system'),
  ),
  'account-lacks-rights': (stage) => {
    const rbac = 'rbac.authorization.k8s.io';
    const metadata = { name: 'tenant', namespace: stage.ns };
    return {
      ...edit(pair, web(), { serviceAccountName: 'tenant' })(stage),
      given: [
        { apiVersion: 'v1', kind: 'ServiceAccount', metadata },
        {
          apiVersion: `${rbac}/v1`,
          kind: 'Role',
          metadata,
          rules: [{ apiGroups: [''], resources: ['configmaps'], verbs: ['*'] }],
        },
        {
          apiVersion: `${rbac}/v1`,
          kind: 'RoleBinding',
          metadata,
          roleRef: { apiGroup: rbac, kind: 'Role', name: 'tenant' },
          subjects: [{ kind: 'ServiceAccount', ...metadata }],
        },
      ],
    };
  },

  pruned: edit(pair, { 'app/extra.yaml': null }),
  'prune-off': edit(pair, { 'app/extra.yaml': null }, { prune: false }),
  'prune-disabled': edit(
    { ...pair, 'app/extra.yaml': annotated(configMap('extra'), { [key('prune')]: 'disabled' }) },
    { 'app/extra.yaml': null },
  ),
  'prune-disabled-by-hand': byHand(edit(pair, { 'app/extra.yaml': null }), [
    'label',
    'configmap',
    'extra',
    `${key('prune')}=disabled`,
    '--field-manager=operator',
  ]),
  'prune-other-owner': byHand(edit(pair, { 'app/extra.yaml': null }), [
    'label',
    '--overwrite',
    'configmap',
    'extra',
    `${key('name')}=other`,
  ]),
  'prune-cluster-role': ({ kustomization, ns }) => ({
    base: {
      'cluster/app.yaml': kustomization('app'),
      'app/settings.yaml': settings('blue', ns),
      'app/role.yaml': {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        kind: 'ClusterRole',
        metadata: { name: `${ns}--a:b`, namespace: ns },
        rules: [],
      },
    },
    change: { 'app/role.yaml': null },
  }),
  'unit-removed': removeApp({}),
  'unit-removed-no-prune': removeApp({ prune: false }),
  'unit-removed-orphan': removeApp({ deletionPolicy: 'Orphan' }),
  'unit-removed-delete': removeApp({ prune: false, deletionPolicy: 'Delete' }),
  'unit-removed-cascade': (stage) =>
    edit(
      { 'app/inner.yaml': stage.kustomization('inner'), 'inner/settings.yaml': settings('blue', stage.ns) },
      { 'cluster/app.yaml': null },
    )(stage),
  'unit-left-running': (stage) => ({
    base: { ...stage.bootstrap('cluster', {}, { prune: false }), ...app(stage), ...pair },
    change: { 'cluster/app.yaml': null },
  }),
  'root-drops-itself': edit(pair, { 'cluster/flux-system': null }),
  'object-moves': (stage) => ({
    base: {
      ...app(stage),
      ...pair,
      'cluster/other.yaml': stage.kustomization('other', { targetNamespace: stage.ns }),
      'other/own.yaml': configMap('own'),
    },
    change: { 'app/extra.yaml': null, 'other/extra.yaml': configMap('extra') },
  }),

  'pinned-to-tag': (stage) => ({
    base: {
      ...app(stage, { sourceRef: { kind: 'GitRepository', name: 'stable' } }),
      ...pair,
      'cluster/stable.yaml': stage.source('GitRepository', 'stable', {
        url: stage.url,
        ref: { tag: 'v1.0.0', branch: 'main' },
      }),
    },
    change: green,
    tagsBase: true,
  }),
  'git-include': (stage) => ({
    base: {
      ...app(stage, { sourceRef: { kind: 'GitRepository', name: 'joined' } }),
      ...pair,
      'shared/more/more.yaml': configMap('more'),
      'cluster/joined.yaml': stage.source('GitRepository', 'joined', {
        url: stage.url,
        ref: { semver: '>=1' },
        include: [{ repository: { name: 'flux-system' }, fromPath: 'shared/more', toPath: 'app/more' }],
      }),
    },
    change: { ...green, 'shared/more/more.yaml': configMap('more', { key: 'other' }) },
    tagsBase: true,
  }),
  'oci-manifests': (stage) => {
    const repository = (ref: object) => ({
      'cluster/source.yaml': stage.source('OCIRepository', 'manifests', {
        url: `${stage.origin.replace('http', 'oci')}/manifests`,
        insecure: true,
        ref,
      }),
    });
    return {
      base: {
        ...app(stage, { sourceRef: { kind: 'OCIRepository', name: 'manifests' } }),
        ...repository({ tag: '1.0.0' }),
      },
      change: repository({ semver: '1.x' }),
    };
  },
  'artifact-generator': (stage) => {
    const generator = (...copy: object[]) => ({
      'cluster/artifacts.yaml': stage.object('source.extensions.fluxcd.io/v1beta1', 'ArtifactGenerator', 'parts', {
        sources: [{ alias: 'repo', kind: 'GitRepository', name: 'flux-system' }],
        artifacts: [
          {
            name: 'app',
            copy: [{ from: '@repo/parts/main/**', to: '@artifact/app/', exclude: ['*.off.yaml'] }, ...copy],
          },
        ],
      }),
    });
    return {
      base: {
        ...app(stage, { sourceRef: { kind: 'ExternalArtifact', name: 'app' } }),
        ...generator(),
        'parts/main/settings.yaml': configMap('settings', { colour: 'blue', size: 's' }),
      },
      change: {
        ...generator(
          { from: '@repo/parts/size.yaml', to: '@artifact/app/settings.yaml', strategy: 'Merge' },
          { from: '@repo/parts/directory', to: '@artifact/app/' },
          { from: '@repo/parts/globbed/*.yaml', to: '@artifact/app/' },
        ),
        'parts/main/old.off.yaml': configMap('excluded'),
        'parts/size.yaml': { data: { size: 'm' } },
        'parts/directory/one.yaml': configMap('from-directory'),
        'parts/globbed/one.yaml': configMap('from-glob'),
        'parts/globbed/two.yml': configMap('unmatched'),
      },
    };
  },
  'resource-set': (stage) => {
    const set = (...inputs: object[]) => ({
      'cluster/set.yaml': stage.object('fluxcd.controlplane.io/v1', 'ResourceSet', 'tenants', {
        inputs,
        commonMetadata: { labels: { team: 'platform' } },
        resources: [
          configMap(
            '<< inputs.name | slugify >>',
            { size: '<< inputs.size | quote >>' },
            '<< inputs.provider.namespace >>',
          ),
          configMap('shared', { first: '<< inputs.name >>' }, stage.ns),
          annotated(configMap('<< inputs.name | slugify >>-large', {}, stage.ns), {
            'fluxcd.controlplane.io/reconcile': '<< if gt (int inputs.size) 1 >>enabled<< else >>disabled<< end >>',
          }),
        ],
      }),
    });
    return {
      base: set({ name: 'Team A', size: 1 }, { name: 'b', size: 2 }),
      change: set({ name: 'Team A', size: 3 }, { name: 'c', size: 1 }),
    };
  },
  'resource-set-child': (stage) => {
    const set = (...colours: string[]) => ({
      'cluster/set.yaml': stage.object('fluxcd.controlplane.io/v1', 'ResourceSet', 'my-apps', {
        inputStrategy: { name: 'Permute' },
        inputs: colours.map((colour) => ({ colour })),
        resourcesTemplate: JSON.stringify(
          stage.kustomization('<< inputs.my_apps.colour >>', {
            path: './app',
            targetNamespace: stage.ns,
            nameSuffix: '-<< inputs.my_apps.colour >>',
            postBuild: { substitute: { COLOUR: '<< inputs.my_apps.colour >>' } },
          }),
        ),
      }),
    });
    return {
      base: { ...set('blue', 'red'), 'app/settings.yaml': settings('${COLOUR}') },
      change: set('blue', 'green'),
    };
  },
};
