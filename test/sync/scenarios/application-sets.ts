import { declarations, under } from '../../argo/applications.ts';
import { claim, configMap, secret } from '../../support/manifests.ts';
import { all, breakRoot, type Feature } from './features.ts';
import { drop, webhook } from './freed.ts';
import { application, type World } from './world.ts';

/** Puts an ApplicationSet beside the main unit. Each of its Applications deploys a claim and a ConfigMap. */
const withSet =
  (generator: (world: World) => object, source: object, name = '{{path.basename}}') =>
  (world: World): void => {
    const { spec } = application(world, 'template', { source });
    const template = { metadata: { name: `${world.id}-${name}` }, spec };
    const { applicationSet } = declarations({ repoURL: world.url, namespace: world.id });
    world.beside.set = applicationSet(`${world.id}-set`, [generator(world)], template);
  };

const tenantsIn = (directory: string) => (world: World) => {
  const files = ['one', 'two'].map((name) =>
    under(`${directory}/${name}`, { 'data.yaml': claim(name), 'about.yaml': configMap(name) }),
  );
  world.files = Object.assign({}, ...files);
};
const listing = (names: string[], source: object = {}) =>
  withSet(() => ({ list: { elements: names.map((name) => ({ 'path.basename': name })) } }), {
    path: 'tenants/{{path.basename}}',
    ...source,
  });
const directories = (parent: string) =>
  all(
    tenantsIn(parent),
    withSet(({ url }) => ({ git: { repoURL: url, revision: 'HEAD', directories: [{ path: `${parent}/*` }] } }), {
      path: '{{path}}',
    }),
  );
const both = all(tenantsIn('tenants'), listing(['one', 'two']));
const afterRootIsFixed = (waiting: (world: World) => void): Feature => ({
  for: ['argo'],
  setUp: both,
  history: [all(breakRoot('not a key'), waiting)],
  change: breakRoot('key'),
});

/** Registers a cluster for each tenant, with these labels. The Applications only take their names from them. */
const clusters = (labels: Record<string, object>) => (world: World) => {
  world.beside.clusters = Object.entries(labels).map(([name, own]) => {
    const { metadata, ...rest } = secret(
      `${world.id}-${name}`,
      { name: `${world.id}-${name}`, server: `https://127.0.0.1:9/${world.id}-${name}` },
      'argocd',
    );
    return {
      ...rest,
      metadata: {
        ...metadata,
        labels: { 'argocd.argoproj.io/secret-type': 'cluster', scenario: world.id, tenant: name, ...own },
      },
    };
  });
};
const shop = { shop: 'yes' };
const byCluster = ({ id }: World) => ({
  clusters: { selector: { matchLabels: { scenario: id, ...shop } }, values: { tenant: '{{metadata.labels.tenant}}' } },
});
const clustersWaiting = (labels: Record<string, object>): Feature => ({
  ...afterRootIsFixed(clusters(labels)),
  setUp: all(
    tenantsIn('tenants'),
    clusters({ one: shop, two: shop }),
    withSet(byCluster, { path: 'tenants/{{values.tenant}}' }, '{{values.tenant}}'),
  ),
});

/** A webhook that does not answer keeps the set from updating `one`, and so from deleting `two`. */
const setBehindWebhook: Feature = {
  for: ['argo'],
  setUp: all(both, webhook('Fail'), (world) => {
    const { namespaceSelector, objectSelector, ...rest } = world.beside.webhook.webhooks[0];
    const rules = [
      { apiGroups: ['argoproj.io'], apiVersions: ['*'], operations: ['UPDATE'], resources: ['applications'] },
    ];
    const expression = `object.metadata.name == '${world.id}-one' && has(object.spec.source.directory)`;
    const matchConditions = [{ name: 'edited', expression }];
    world.beside.webhook.webhooks = [{ ...rest, rules, matchConditions }];
  }),
  history: [listing(['one'], { directory: { recurse: true } })],
};

/** These need the ApplicationSet controller too. */
export const applicationSets: Record<string, Feature> = {
  'set-shrunk': { for: ['argo'], setUp: both, change: listing(['one']) },
  'set-grown': { for: ['argo'], setUp: all(tenantsIn('tenants'), listing(['one'])), change: listing(['one', 'two']) },
  'set-shrunk-backlog': afterRootIsFixed(listing(['one'])),
  'set-deleted-backlog': afterRootIsFixed((world) => void delete world.beside.set),
  'set-template-backlog': afterRootIsFixed(listing(['one', 'two'], { directory: { exclude: 'data.yaml' } })),
  'set-freed': { ...setBehindWebhook, change: drop('webhook') },
  'set-failing': setBehindWebhook,
  'set-held-back': { ...afterRootIsFixed(() => {}), change: listing(['one']) },
  'set-cluster-relabelled': clustersWaiting({ one: shop, two: {} }),
  'set-cluster-removed': clustersWaiting({ one: shop }),
  'set-cluster-described': clustersWaiting({ one: shop, two: { ...shop, owner: 'sales' } }),
  'set-directories-race': { for: ['argo'], isRace: true, setUp: directories('old'), change: directories('new') },
};
