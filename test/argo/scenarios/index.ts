import { configMap, kustomization } from '../../support/manifests.ts';
import { echoChart, under } from '../applications.ts';
import { deletionScenarios } from './deletion.ts';
import type { Scenarios } from './scenario.ts';
import { setScenarios } from './sets.ts';
import { sourceScenarios } from './sources.ts';
import { oneApplication, syncScenarios } from './sync.ts';

const labelled = (object: any, labels: object) => ({ ...object, metadata: { ...object.metadata, labels } });

const labelScenarios: Scenarios = {
  'label-tracking': (world) => {
    const own = (key: string) => labelled(configMap('a', { key }), { 'example.test/app': 'overwritten' });
    return oneApplication(world, [
      [own('value'), configMap('gone')],
      [own('edited'), configMap('new')],
    ]);
  },

  'build-options': ({ id, application }) => ({
    base: {
      'apps/web.yaml': application(`${id}-web`, { path: 'web' }),
      'web/kustomization.yaml': kustomization({
        resources: ['../outside.yaml'],
        helmCharts: [{ name: 'echo', releaseName: 'inflated', namespace: id }],
      }),
      ...under('web/charts/echo', echoChart()),
      'outside.yaml': configMap('outside'),
    },
    change: {
      'outside.yaml': configMap('outside', { key: 'edited' }),
      'web/charts/echo/values.yaml': { colour: 'blue' },
    },
  }),
};

const bothMarksScenarios: Scenarios = {
  'both-marks': (world) =>
    oneApplication(world, [
      [configMap('a'), configMap('gone')],
      [configMap('a', { key: 'edited' }), configMap('new')],
    ]),

  'any-namespace': ({ id, application }) => {
    const helm = { parameters: [{ name: 'app', value: '$ARGOCD_APP_NAME' }] };
    return {
      base: {
        'apps/web.yaml': application(`${id}-web`, { path: 'chart', helm }, {}, { namespace: id }),
        ...under('chart', echoChart()),
      },
      change: { 'chart/values.yaml': { colour: 'blue' }, 'chart/templates/new.yaml': configMap('new') },
    };
  },
};

/** Each Argo CD that the scenarios ran on: its namespace, the data of its `argocd-cm`, and its scenarios. */
export const installations = [
  {
    argo: 'argocd',
    settings: {
      'resource.exclusions': "- {apiGroups: [''], kinds: [LimitRange]}",
      'resource.customizations.ignoreDifferences.Service':
        'jqPathExpressions: [.spec.sessionAffinity, .spec.sessionAffinityConfig]',
    },
    scenarios: { ...sourceScenarios, ...syncScenarios, ...deletionScenarios, ...setScenarios },
  },
  {
    argo: 'argocd-labels',
    settings: {
      'application.resourceTrackingMethod': 'label',
      'application.instanceLabelKey': 'example.test/app',
      'kustomize.buildOptions': '--enable-helm --load-restrictor LoadRestrictionsNone',
    },
    scenarios: labelScenarios,
  },
  {
    argo: 'argocd-both',
    settings: { 'application.resourceTrackingMethod': 'annotation+label', installationID: 'second' },
    scenarios: bothMarksScenarios,
  },
];
