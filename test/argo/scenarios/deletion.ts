import { claim, configMap } from '../../support/manifests.ts';
import { annotated, cascading, definition, withOptions } from '../applications.ts';
import type { Scenarios } from './scenario.ts';
import { oneApplication } from './sync.ts';

const edited = configMap('a', { key: 'edited' });
const orphans = (id: string, ...names: string[]) => names.map((name) => `orphan ConfigMap ${id}/${name}`);

const guarded = [
  configMap('plain'),
  withOptions(configMap('no-prune'), 'Prune=false'),
  withOptions(configMap('no-delete'), 'Delete=false'),
  annotated(configMap('kept'), { 'helm.sh/resource-policy': 'keep' }),
];

export const deletionScenarios: Scenarios = {
  'prune-opt-outs': (world) => {
    const extraneous = annotated(configMap('extraneous'), { 'argocd.argoproj.io/compare-options': 'IgnoreExtraneous' });
    const crd = definition(`${world.id}.example.test`, 'Relic');
    return {
      ...oneApplication(world, [
        [configMap('a'), ...guarded, configMap('saved'), extraneous, crd, claim('data')],
        [edited],
      ]),
      drift: [['annotate', 'configmap/saved', 'argocd.argoproj.io/sync-options=Prune=false']],
      alsoPlans: [...orphans(world.id, 'no-prune', 'saved'), `orphan CustomResourceDefinition ${crd.metadata.name}`],
    };
  },

  'prune-off': (world) => ({
    ...oneApplication(world, [[configMap('a'), configMap('left')], [edited]], { syncPolicy: { automated: {} } }),
    alsoPlans: orphans(world.id, 'left'),
  }),

  'prune-switched-on': (world) => ({
    ...oneApplication(world, [[configMap('a')], [configMap('a')]], { syncPolicy: { automated: {} } }, {}),
    existing: [
      annotated(configMap('leftover'), {
        'argocd.argoproj.io/tracking-id': `${world.id}-web:/ConfigMap:${world.id}/leftover`,
      }),
      annotated(configMap('copy'), { 'argocd.argoproj.io/tracking-id': `${world.id}-web:/ConfigMap:${world.id}/a` }),
    ],
  }),

  emptied: (world) => ({ ...oneApplication(world, [[configMap('a')], []]), alsoPlans: orphans(world.id, 'a') }),

  'allowed-empty': (world) =>
    oneApplication(world, [[configMap('a')], []], { syncPolicy: { automated: { prune: true, allowEmpty: true } } }),

  cascade: ({ id, application }) => ({
    base: {
      'apps/keep.yaml': configMap('keep'),
      'apps/web.yaml': application(`${id}-web`, { path: 'web' }, {}, cascading),
      'web/all.yaml': guarded,
    },
    change: { 'apps/web.yaml': null, web: null },
    alsoPlans: orphans(id, 'no-delete', 'kept'),
  }),

  'no-finalizer': ({ id, application }) => ({
    base: {
      'apps/keep.yaml': configMap('keep'),
      'apps/web.yaml': application(`${id}-web`, { path: 'web' }),
      'web/a.yaml': configMap('a'),
    },
    change: { 'apps/web.yaml': null },
    alsoPlans: orphans(id, 'a'),
  }),

  'live-finalizer': ({ id, argo, application }) => ({
    base: {
      'apps/keep.yaml': configMap('keep'),
      'apps/web.yaml': application(`${id}-web`, { path: 'web' }),
      'web/a.yaml': configMap('a'),
    },
    drift: [
      [
        'patch',
        `application/${id}-web`,
        `--namespace=${argo}`,
        '--type=merge',
        `--patch=${JSON.stringify({ metadata: cascading })}`,
      ],
    ],
    change: { 'apps/web.yaml': null, web: null },
  }),

  'unpruned-child': ({ id, argo, application }) => ({
    base: {
      'apps/keep.yaml': configMap('keep'),
      'apps/web.yaml': withOptions(application(`${id}-web`, { path: 'web' }, {}, cascading), 'Prune=false'),
      'web/a.yaml': configMap('a'),
    },
    change: { 'apps/web.yaml': null },
    alsoPlans: [`orphan Application ${argo}/${id}-web`, ...orphans(id, 'a')],
  }),

  'deep-cascade': ({ id, application }) => ({
    base: {
      'apps/keep.yaml': configMap('keep'),
      'apps/middle.yaml': application(`${id}-middle`, { path: 'middle' }, {}, cascading),
      'middle/all.yaml': [
        application(`${id}-taken`, { path: 'taken' }, {}, cascading),
        application(`${id}-left`, { path: 'left' }),
      ],
      'taken/a.yaml': configMap('taken'),
      'left/a.yaml': configMap('left'),
    },
    change: { 'apps/middle.yaml': null },
    alsoPlans: orphans(id, 'left'),
  }),

  'renamed-app': ({ id, application }) => ({
    base: { 'apps/web.yaml': application(`${id}-old`, { path: 'web' }), 'web/a.yaml': configMap('a') },
    change: { 'apps/web.yaml': application(`${id}-new`, { path: 'web' }) },
  }),

  'handed-over': ({ id, application }) => ({
    base: {
      'apps/all.yaml': [
        application(`${id}-giver`, { path: 'giver' }, { syncPolicy: { automated: {} } }),
        application(`${id}-taker`, { path: 'taker' }),
      ],
      'giver/own.yaml': configMap('giver'),
      'giver/a.yaml': configMap('a'),
      'taker/own.yaml': configMap('taker'),
    },
    change: { 'giver/a.yaml': null, 'taker/a.yaml': edited },
  }),
};
