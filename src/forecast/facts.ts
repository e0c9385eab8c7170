import type { Cluster, ListQuery } from '../cluster/types.ts';
import { formatPath } from '../diff/path.ts';
import { listAt, mapAt, stringAt } from '../manifest/json.ts';
import { describeRef, groupOf, isKind, objectKey, refOf, type KubeObject } from '../manifest/object.ts';
import { isCrd } from '../manifest/scope.ts';
import { groupBy, remember } from '../runtime/memo.ts';
import { compareText } from '../runtime/text.ts';
import type { UnitState } from '../units/types.ts';
import type { Neighbours } from './neighbours.ts';
import { withFacts, withMessage, type Outcome } from './outcome.ts';
import { referencesOf, reloadsOn } from './references.ts';
import type { Run } from './run.ts';
import type { RenderedSide } from './side.ts';
import type { Stage } from './stage.ts';

const workloadKinds = [
  { group: 'apps', kind: 'Deployment' },
  { group: 'apps', kind: 'StatefulSet' },
  { group: 'apps', kind: 'DaemonSet' },
  { group: 'batch', kind: 'CronJob' },
];

type Index<Item> = Map<string, Item[]>;
type User = { workload: KubeObject; optional: boolean };

/** Adds to an outcome what the review needs to know of the object's surroundings. */
export class Facts {
  private readonly users = new WeakMap<readonly KubeObject[], Index<User>>();
  private readonly scalers = new WeakMap<readonly KubeObject[], Index<KubeObject>>();

  constructor(
    private readonly run: Run,
    private readonly neighbours: Neighbours,
  ) {}

  async add(outcome: Outcome, stage: Stage): Promise<Outcome> {
    return this.withAutoscaler(await this.withUsers(await this.withLosses(outcome, stage), stage), stage);
  }

  private async withLosses(outcome: Outcome, { baseCluster }: Stage): Promise<Outcome> {
    const { live, action } = outcome;
    const dependents = live && (action === 'delete' || action === 'replace') ? dependentsOf(live) : undefined;
    if (!baseCluster || !dependents) return outcome;
    const listed = await this.run.list(baseCluster, { ...dependents.query, metadataOnly: true });
    if (!listed)
      return withMessage(outcome, `The ${dependents.query.kind} objects that go with it could not be listed.`);
    const lost = inOrder(listed.filter(({ metadata }) => dependents.includes?.(metadata.name) ?? true));
    return withFacts(outcome, { takesWithIt: lost.map(refOf) });
  }

  private async withUsers(outcome: Outcome, stage: Stage): Promise<Outcome> {
    const { object, action, cause, fields } = outcome;
    const isReferable = ['ConfigMap', 'Secret', 'ServiceAccount'].some((kind) => isKind(object, '', kind));
    const isEdited = action === 'update' || action === 'replace' || (action === 'move' && fields.length > 0);
    if (!isReferable || cause !== 'pr' || !(isEdited || action === 'delete')) return outcome;

    const own = stage.head && !stage.relocated ? this.usersIn(stage.head.rendering.objects, object) : [];
    const users = isEdited
      ? own.length > 0
        ? own
        : await this.liveUsers(object, stage, [])
      : [...own, ...(await this.usersElsewhere(object, stage))].filter(({ optional }) => !optional);
    const usedBy = inOrder(users.map(({ workload }) => workload)).map((workload) => ({
      ...refOf(workload),
      ...(isEdited && reloadsOn(workload, object) && { reloads: true }),
    }));
    return usedBy.length > 0 ? withFacts(outcome, { usedBy }) : outcome;
  }

  /** Workloads of other units, and live ones that no unit at hand speaks for. */
  private async usersElsewhere(object: KubeObject, stage: Stage): Promise<User[]> {
    const state = stage.pair.base as UnitState;
    const sides: RenderedSide[] = await this.neighbours.sidesAround(stage.pair, state, object);
    const rendered = sides.flatMap((side) => this.usersIn(side.rendering.objects, object));
    const staying: User[] = [];
    for (const user of await this.liveUsers(object, stage, sides)) {
      if (!(await this.neighbours.isLeaving(state, user.workload))) staying.push(user);
    }
    return [...rendered, ...staying];
  }

  /** Live workloads that neither this unit nor these sides render. */
  private async liveUsers(
    object: KubeObject,
    { baseCluster: cluster, base, head }: Stage,
    sides: RenderedSide[],
  ): Promise<User[]> {
    if (!cluster) return [];
    const { namespace } = object.metadata;
    const lists = await Promise.all(workloadKinds.map((kind) => this.run.list(cluster, { ...kind, namespace })));
    return lists
      .flatMap((list) => (list ? this.usersIn(list, object) : []))
      .filter(({ workload }) => {
        // What an operator made goes, or changes, with the resource that it was made for.
        const isOwned = listAt(workload, 'metadata', 'ownerReferences').length > 0;
        return !isOwned && ![base, head, ...sides].some((side) => side?.objects.has(objectKey(workload)));
      });
  }

  private usersIn(objects: readonly KubeObject[], { kind, metadata }: KubeObject): User[] {
    const index = remember(this.users, objects, () => {
      const all = objects.flatMap((workload) =>
        referencesOf(workload).map((reference) => ({ ...reference, workload })),
      );
      return groupBy(all, ({ kind, name, workload }) => `${kind}/${workload.metadata.namespace}/${name}`);
    });
    return index.get(`${kind}/${metadata.namespace}/${metadata.name}`) ?? [];
  }

  private async withAutoscaler(outcome: Outcome, stage: Stage): Promise<Outcome> {
    if (!outcome.fields.some(({ path }) => formatPath(path) === 'spec.replicas')) return outcome;
    const scaler =
      this.scalersIn(stage.head?.rendering.objects ?? [], outcome.object)[0] ??
      (stage.cluster && (await this.liveScaler(stage.cluster, outcome.object, stage)));
    return scaler ? withFacts(outcome, { autoscaler: describeRef(refOf(scaler)) }) : outcome;
  }

  private async liveScaler(cluster: Cluster, workload: KubeObject, { base }: Stage): Promise<KubeObject | undefined> {
    const { namespace } = workload.metadata;
    const listed = await this.run.list(cluster, { group: 'autoscaling', kind: 'HorizontalPodAutoscaler', namespace });
    // One that the base renders and the head does not is on its way out.
    return this.scalersIn(listed ?? [], workload).find((scaler) => !base?.objects.has(objectKey(scaler)));
  }

  private scalersIn(objects: readonly KubeObject[], { kind, metadata }: KubeObject): KubeObject[] {
    const index = remember(this.scalers, objects, () =>
      groupBy(objects.filter(isAutoscaler), (scaler) => {
        const target = mapAt(scaler, 'spec', 'scaleTargetRef');
        return `${target.kind ?? 'Deployment'}/${scaler.metadata.namespace}/${target.name}`;
      }),
    );
    return index.get(`${kind}/${metadata.namespace}/${metadata.name}`) ?? [];
  }
}

function isAutoscaler(object: KubeObject): boolean {
  return (
    object.kind === 'HorizontalPodAutoscaler' ||
    (object.kind === 'ScaledObject' && groupOf(object.apiVersion) === 'keda.sh')
  );
}

/** The live objects that hold data and are deleted along with this one. */
function dependentsOf(live: KubeObject): { query: ListQuery; includes?: (name: string) => boolean } | undefined {
  const claims = { group: '', kind: 'PersistentVolumeClaim' };
  const { name, namespace } = live.metadata;
  if (isKind(live, '', 'Namespace')) return { query: { ...claims, namespace: name } };
  if (isCrd(live)) {
    return {
      query: { group: stringAt(live, 'spec', 'group') ?? '', kind: stringAt(live, 'spec', 'names', 'kind') ?? '' },
    };
  }
  const retention = stringAt(live, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted');
  if (!isKind(live, 'apps', 'StatefulSet') || retention !== 'Delete') return undefined;
  const stems = listAt(live, 'spec', 'volumeClaimTemplates').map(
    (claim) => `${stringAt(claim, 'metadata', 'name')}-${name}`,
  );
  return { query: { ...claims, namespace }, includes: (claim) => stems.includes(/^(.*)-\d+$/.exec(claim)?.[1] ?? '') };
}

/** Each object once, in a stable order. */
function inOrder(objects: readonly KubeObject[]): KubeObject[] {
  const byKey = new Map(objects.map((object) => [objectKey(object), object]));
  return [...byKey].sort(([a], [b]) => compareText(a, b)).map(([, object]) => object);
}
