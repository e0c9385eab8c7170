import { claim, configMap, kustomization } from '../../support/manifests.ts';
import { add, all, backlog, breakRoot, edit, pause, prune, remove, respec, type Feature } from './features.ts';
import type { World } from './world.ts';

const serviceType = (type: string) => edit('service', { spec: { type } });
const brokenTemplate = add('broken', '{{ fail "not yet" }}');
const breakRender = (world: World) =>
  world.deployer === 'release'
    ? brokenTemplate(world)
    : add('kustomization', kustomization({ resources: ['no.yaml'] }))(world);
const mendRender = all(remove('broken'), remove('kustomization'));
const follower = (objects: Record<string, any>) => (world: World) =>
  void (world.units.follower = { objects, spec: { dependsOn: [{ name: 'app' }] } });
const note = { note: configMap('note') };

/** A stalled unit gets going in the change that also gives it a new spec. */
export const oldSpecs: Record<string, Feature> = {
  'render-fixed': { history: [all(backlog, breakRender)], change: mendRender },
  unpruned: { for: ['argo', 'kustomization'], isRace: true, change: prune(false) },
  suspended: { isRace: true, change: pause(true) },
  'follower-waiting': {
    for: ['kustomization'],
    setUp: follower({ ...note, store: claim('store') }),
    history: [serviceType('Nope'), follower(note)],
    change: serviceType('ClusterIP'),
  },
  'follower-unpruned': {
    for: ['kustomization'],
    setUp: follower({ ...note, store: claim('store') }),
    change: all(follower(note), ({ units }) => void (units.follower!.spec.prune = false)),
  },
  'added-and-suffixed': {
    for: ['kustomization'],
    isRace: true,
    recreatesClaims: true,
    change: all(respec({ nameSuffix: '-v2', prune: false }), add('added', configMap('added'))),
  },
  'resumed-onto-force': {
    for: ['kustomization'],
    setUp: respec({ force: true }),
    history: [pause(true), all(edit('data', { spec: { accessModes: ['ReadWriteMany'] } }), serviceType('Nope'))],
    change: pause(false),
  },
  // The order that would prevent the race is itself in the parent's backlog.
  'ordered-too-late': {
    for: ['kustomization'],
    isRace: true,
    history: [all(breakRoot('not a key'), respec({ dependsOn: [{ name: 'flux-system' }] }), prune(false))],
    change: all(breakRoot('key'), remove('data')),
  },
};
