import { operatorKinds } from '../../cluster/data-kinds.ts';
import type { Cluster } from '../../cluster/types.ts';
import { groupOf, objectKey, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { holdsData } from '../../manifest/operator-data.ts';
import { isCrd } from '../../manifest/scope.ts';
import { BACKLOG_UNREAD } from '../../plan/codes.ts';
import { gap, type Diagnostic } from '../../runtime/diagnostic.ts';
import { filterAsync } from '../../runtime/lists.ts';
import { plural } from '../../runtime/text.ts';
import { objectsAndHooksOf } from '../../secrets/taint.ts';
import type { UnitPair } from '../../units/pair.ts';
import type { PredictionContext } from '../context.ts';
import { losesData } from './backlog.ts';
import { liveUnitOf, ownObjectOf } from './live-declaration.ts';
import type { Syncs } from './syncs.ts';

const builtInKinds = [
  ...['PersistentVolumeClaim', 'PersistentVolume', 'Namespace'].map((kind) => ({ group: '', kind })),
  { group: 'apps', kind: 'StatefulSet' },
  { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition' },
];

/**
 * A unit whose status may not be read may be stalled, and its record is as unreadable. So the objects that hold data
 * have to tell, by their marks, whether its backlog could delete one.
 */
export class UnreadStatuses {
  private readonly supposed: Syncs;

  constructor(
    private readonly units: readonly UnitPair[],
    syncs: Syncs,
    private readonly context: PredictionContext,
  ) {
    const freeing = { lifted: new Set<string>(), passesDependency: true };
    this.supposed = syncs.supposing(new Map(units.map((pair) => [pair, freeing])));
  }

  async note(): Promise<Diagnostic> {
    const holder = this.units[0]?.head?.controllerBinding.cluster;
    const cluster = holder?.name;
    const destinations = new Set(this.units.flatMap(({ head }) => head?.binding.cluster ?? []));
    const found = await Promise.all([...destinations].map((one) => this.kindsAtRiskIn(one)));
    const kinds = [...new Set(found.flat())].sort();
    const cause = `The status of ${plural(this.units.length, 'unit')} may not be read in ${cluster}. If one is failing and this change frees it, its backlog is applied unseen`;
    const isDown = holder && 'error' in (await this.context.contact(holder));
    const remedy = isDown ? 'Run again when the cluster answers.' : 'Apply what `kubeplan rbac` prints.';
    return kinds.length === 0
      ? gap('status-unread', `${cause}. The cluster shows no data that it could delete. ${remedy}`, { cluster })
      : gap(BACKLOG_UNREAD, `${cause}, and could delete data: ${kinds.join(', ')}. ${remedy}`, { cluster, kinds });
  }

  /** A kind that may not be listed is among them. */
  private async kindsAtRiskIn(cluster: Cluster): Promise<string[]> {
    // A cluster that is down lists no built-in kind either.
    const served = await operatorKinds(cluster).catch(() => []);
    const custom = served.map(({ apiVersion, kind }) => ({ group: groupOf(apiVersion), kind }));
    const atRisk = await filterAsync([...builtInKinds, ...custom], async (query) => {
      const objects = await this.context.list(cluster, query);
      const stores = objects?.filter((one) => holdsData(one) || one.kind === 'StatefulSet');
      return !stores || (await filterAsync(stores, (one) => this.mayLoseData(one, cluster))).length > 0;
    });
    return atRisk.map(({ kind }) => kind);
  }

  private async mayLoseData(live: KubeObject, cluster: Cluster): Promise<boolean> {
    const { ref, by } = this.deployerOf(live) ?? {};
    if (!ref || !by) return false;
    const owners = this.context.input.pairs.filter((pair) => pair.head?.binding.cluster === cluster && is(pair, ref));
    // A CRD outlives most of those that deploy one.
    if (owners.length === 0) return !isCrd(live) && holdsData(live) && (await this.mayBePruned(ref, by));
    const unread = owners.filter((pair) => this.units.includes(pair));
    return (await filterAsync(unread, (pair) => this.isLostBy(pair, live))).length > 0;
  }

  private async isLostBy(pair: UnitPair, live: KubeObject): Promise<boolean> {
    const sync = await this.supposed.of(pair).catch(() => undefined);
    const rendering = sync?.comparison.head?.rendering;
    if (!sync || !rendering) return true;
    if (sync.paused?.pair === pair && !sync.oldSpec) return false;
    const isIt = (object: KubeObject): boolean => objectKey(object) === objectKey(live);
    // What the change itself deletes is in the plan.
    if (sync.comparison.base?.rendering.objects.some(isIt) && !rendering.objects.some(isIt)) return false;
    if ([...objectsAndHooksOf(rendering), ...(rendering.prerequisites ?? [])].some(isIt))
      return (sync.pending ?? []).some((one) => isIt(one.object) && losesData(one));
    const deployers = [rendering, sync.oldSpec?.comparison.head?.rendering].flatMap((one) => one?.deployer ?? []);
    const removals = await Promise.all(deployers.map((one) => one.remove({ reason: 'left-unit', object: live, live })));
    return holdsData(live) && removals.some(({ action }) => action === 'delete');
  }

  /** Of a declaration that git does not have: whether it may be in the backlog of one of the units. */
  private async mayBePruned(ref: ObjectRef, beside: UnitPair): Promise<boolean> {
    const { read } = await liveUnitOf(beside, true, this.context);
    const namespace = ref.namespace ?? ownObjectOf(beside.head?.unit)?.metadata.namespace;
    const found = await read({ ...ref, namespace });
    if (found?.state !== 'present') return !found;
    const above = this.deployerOf(found.object)?.ref;
    return above !== undefined && this.units.some((pair) => is(pair, above));
  }

  private deployerOf(live: KubeObject): { ref: ObjectRef; by: UnitPair } | undefined {
    for (const by of this.units) {
      const ref = by.head?.unit.reader?.deployerOf?.(live);
      if (ref) return { ref, by };
    }
    return undefined;
  }
}

function is({ head }: UnitPair, { kind, namespace, name }: ObjectRef): boolean {
  const own = ownObjectOf(head?.unit);
  return own?.kind === kind && own.metadata.name === name && (!namespace || own.metadata.namespace === namespace);
}
