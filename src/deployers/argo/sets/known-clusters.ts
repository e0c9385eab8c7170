import type { KubeObject } from '../../../manifest/object.ts';
import { digestOf } from '../../../runtime/hash.ts';
import type { UnitContext } from '../../../units/types.ts';
import type { Installation } from '../installation.ts';
import { configuredFor } from '../instances.ts';
import type { FoundObject } from '../repository-index.ts';
import { argoNamespace } from '../settings.ts';
import {
  clusterIn,
  declaredClusters,
  liveClusters,
  registeredClusters,
  type DeclaredSecret,
  type RegisteredClusters,
} from './cluster-registry.ts';
import { clusterSources, declaredSources } from './cluster-sources.ts';
import { asRendered, clusterEdits, disputedAmong, withEdits, withoutThoseOf } from './edited-clusters.ts';
import { guessedAmong, withoutIdleMakers } from './made-clusters.ts';
import {
  refilledAmong,
  signsOfInstances,
  sortedEdits,
  unfollowedAmong,
  unfollowedNote,
} from './unfollowed-clusters.ts';

/** The clusters that a set's generators see on one side, from the cluster, the repository and the configuration. */
export async function clustersKnownTo(
  set: KubeObject,
  context: UnitContext,
  installation: Installation,
): Promise<RegisteredClusters> {
  const namespace = argoNamespace(set, await installation.settings(context, set));
  const origin = installation.originOf(set);
  const inNamespace = (found: FoundObject[]): FoundObject[] => {
    const own = found.filter(({ object }) => (object.metadata.namespace ?? namespace) === namespace);
    // A kustomization may move them all.
    return own.length > 0 ? own : found;
  };
  const waiting = context.readsInstead?.filter(({ ref }) => ref.kind === 'Secret' && ref.namespace === namespace) ?? [];
  const live = await installation.ask(context, `the cluster Secrets in ${namespace}`, (cluster) =>
    liveClusters(cluster, namespace),
  );
  const selector = await installation.once(context, 'the sources of cluster Secrets', async () => {
    const declared = await installation.found(context.base ?? context, declaredSources);
    return clusterSources(declared.map(({ object }) => object));
  });
  // Outside `once`, so that every set is prepared again when a unit turns out to edit one.
  const selected = await context.edited(selector);
  const { direct, makers: allMakers, others: otherEdits } = sortedEdits(selected, namespace);
  const makers = withoutIdleMakers(allMakers);
  const edits = clusterEdits(direct, makers, { namespace, live, context });
  const subject = `clusters in ${namespace} from ${origin.join()} after ${digestOf(edits)}`;
  const written = async (side: UnitContext): Promise<{ all: DeclaredSecret[]; disputed: DeclaredSecret[] }> => {
    const [found, own] = await Promise.all([
      installation.found(side, declaredClusters),
      installation.declared(side, origin, declaredClusters),
    ]);
    const others = found.filter((one) => !own.includes(one));
    const all = await withEdits(inNamespace(own), withoutThoseOf(others, edits), side);
    return { all, disputed: live ? disputedAmong(all, live, side.tree) : [] };
  };
  const on = async (side: UnitContext): Promise<{ secrets: DeclaredSecret[]; settled: DeclaredSecret[] }> => {
    const { all, disputed } = await installation.once(context, `${subject} on the ${side.name}`, () => written(side));
    if (disputed.length === 0) return { secrets: all, settled: [] };
    const names = live?.map(({ metadata }) => metadata.name) ?? [];
    const settled = disputed.flatMap((one) => asRendered(one, namespace, names, side));
    return { secrets: [...all.filter((one) => !disputed.includes(one)), ...settled], settled };
  };
  const [own, inBase] = await Promise.all([on(context), on(context.base ?? context)]);
  const version = [context.name, digestOf(waiting, own.settled, inBase.settled)].join();
  const registered = await installation.once(context, `${subject}, registered on the ${version}`, async () =>
    registeredClusters({
      declared: own.secrets,
      inBase: inBase.secrets,
      live,
      waiting,
      configured: configuredFor(context.config.clusters ?? [], namespace, origin),
    }),
  );
  const { holdSecrets } = selected;
  if (context.name === 'base') return { ...registered, holdSecrets };
  const hasOtherEdits = otherEdits.base.length + otherEdits.head.length > 0;
  const instances = hasOtherEdits ? await installation.found(context, signsOfInstances) : [];
  const unfollowed = [
    ...refilledAmong(direct),
    ...guessedAmong(makers, live),
    ...unfollowedAmong(
      otherEdits,
      instances.map(({ object }) => object.metadata.namespace),
    ),
  ];
  const [former, edited] = [edits.base, edits.head].map((side) => side.map(({ object }) => clusterIn(object)));
  return { ...registered, former, edited, holdSecrets, unfollowed: unfollowedNote(unfollowed, context) };
}
