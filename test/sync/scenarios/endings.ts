import { mergePatch } from '../../../src/manifest/json.ts';
import { annotated, FINALIZER } from '../../argo/applications.ts';
import { claim, configMap } from '../../support/manifests.ts';
import { applicationSets } from './application-sets.ts';
import { add, all, edit, keepMarks, patchDeclaration, remove, respec, withProject, type Feature } from './features.ts';
import { application, brokenImage, type World } from './world.ts';

const hookClaim = (annotations: Record<string, string>) =>
  all(remove('data'), add('scratch', annotated(claim('scratch'), annotations)));
const webImage = (image: string) => (world: World) =>
  void (world.units.app.objects.web.spec.template.spec.containers[0].image = image);
const uninstalling = respec({ upgrade: { remediation: { strategy: 'uninstall', remediateLastFailure: true } } });
const editSet = (patch: any) => (world: World) => void (world.beside.set = mergePatch(world.beside.set, patch));
const shrunk = applicationSets['set-shrunk']!;

/** What happens as a unit is deleted, or as its sync fails: hooks of their own, remediations and missing accounts. */
export const endings: Record<string, Feature> = {
  undeclared: {
    // A root with no file left does not render.
    setUp: (world) => void (world.beside.note = configMap('note', {}, world.id)),
    byHand: (world) =>
      world.deployer === 'argo' ? patchDeclaration(world, { metadata: { finalizers: [FINALIZER] } }) : [],
    change: ({ units }) => void (units.app.isUndeclared = true),
  },
  'install-hook-claim': { setUp: hookClaim({ 'helm.sh/hook': 'pre-install' }) },
  'claim-deleted-on-failure': {
    for: ['argo'],
    setUp: hookClaim({ 'argocd.argoproj.io/hook': 'PreSync', 'argocd.argoproj.io/hook-delete-policy': 'HookFailed' }),
  },
  'rollback-hook-claim': { for: ['release'], setUp: hookClaim({ 'helm.sh/hook': 'pre-install,pre-rollback' }) },
  'delete-hook-claim': { setUp: hookClaim({ 'helm.sh/hook': 'pre-install,post-delete' }) },
  'test-claim': {
    for: ['release'],
    setUp: all(hookClaim({ 'helm.sh/hook': 'test' }), respec({ test: { enable: true } })),
  },
  'scratch-dropped': { change: remove('scratch') },
  'only-hook-left': {
    for: ['argo'],
    setUp: add('notice', annotated(configMap('notice'), { 'argocd.argoproj.io/hook': 'PostSync' })),
    change: ({ units: { app } }) => void (app.objects = { notice: app.objects.notice }),
  },
  'claims-forbidden': {
    for: ['argo'],
    setUp: withProject({}),
    history: [withProject({ namespaceResourceBlacklist: [{ group: '', kind: 'PersistentVolumeClaim' }] })],
  },
  'base-outside-paths': {
    for: ['argo'],
    setUp(world) {
      const annotations = { 'argocd.argoproj.io/manifest-generate-paths': '.' };
      world.files['root/app.yaml'] = annotated(application(world, 'app', {}), annotations);
      world.files['base/kustomization.yaml'] = { resources: ['shared.yaml'] };
      world.files['base/shared.yaml'] = configMap('shared', { level: 'info' });
      world.units.app.objects = { data: claim('data'), kustomization: { resources: ['data.yaml', '../base'] } };
    },
    change: (world) => void (world.files['base/shared.yaml'] = configMap('shared', { level: 'debug' })),
  },
  'bound-then-replaced': {
    for: ['argo'],
    isFault: true,
    isRace: true,
    byHand: () => [['patch', 'persistentvolumeclaim/data', '--type=merge', '--patch={"spec":{"volumeName":"disk"}}']],
    change: all(respec({ syncPolicy: { syncOptions: ['Replace=true'] } }), webImage('web:2')),
  },
  'claim-shared': {
    history: [({ units }) => void (units.other = { objects: { data: claim('data') }, spec: {} })],
  },
  'set-preserved-too-late': {
    ...shrunk,
    change: all(shrunk.change!, editSet({ spec: { syncPolicy: { preserveResourcesOnDeletion: true } } })),
  },
  'set-stops-deleting': {
    ...shrunk,
    change: all(shrunk.change!, editSet({ spec: { syncPolicy: { applicationsSync: 'create-update' } } })),
  },
  'remediation-added': { for: ['release'], change: uninstalling },
  awaited: { for: ['release'], setUp: respec({ upgrade: { disableWait: false } }) },
  'chart-pinned': {
    for: ['release'],
    change: ({ files, version }) =>
      void (files['app/Chart.yaml'] = { apiVersion: 'v2', name: 'app', version: `1.0.${version}` }),
  },
  'pods-failing': { history: [webImage(brokenImage)] },
  'account-gone': {
    for: ['kustomization', 'release'],
    history: [(world) => void delete world.beside.tenant],
  },
  'chart-renamed': {
    for: ['release'],
    recreatesClaims: true,
    change: (world) => void (world.files['app/Chart.yaml'] = { apiVersion: 'v2', name: 'shop', version: '2.0.0' }),
  },
  'kept-and-renamed': {
    for: ['release'],
    isRace: true,
    recreatesClaims: true,
    change: all(edit('data', { metadata: { annotations: keepMarks } }), respec({ releaseName: 'renamed' })),
  },
  'policy-and-path-gone': {
    for: ['kustomization'],
    isRace: true,
    history: [respec({ deletionPolicy: 'Orphan' })],
    change: ({ units }) => {
      units.app.isUndeclared = true;
      units.app.objects = { extra: units.app.objects.extra };
    },
  },
};
