import { listAt } from '../../manifest/json.ts';
import { isKind, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { groupBy, remember } from '../../runtime/memo.ts';
import type { UnitState } from '../../units/types.ts';
import type { Neighbours } from '../neighbours.ts';
import { withFacts, type Outcome } from '../outcome.ts';
import type { Run } from '../run.ts';
import type { RenderedSide } from '../side.ts';
import type { Stage } from '../stage.ts';
import { inOrder } from './in-order.ts';
import { referencesOf, reloadsOn } from './references.ts';

const workloadKinds = [
  { group: 'apps', kind: 'Deployment' },
  { group: 'apps', kind: 'StatefulSet' },
  { group: 'apps', kind: 'DaemonSet' },
  { group: 'batch', kind: 'CronJob' },
];

type User = { workload: KubeObject; optional: boolean };

/** Names the workloads that still refer to a ConfigMap, Secret or ServiceAccount that is edited or deleted. */
export class Users {
  private readonly users = new WeakMap<readonly KubeObject[], Map<string, User[]>>();

  constructor(
    private readonly run: Run,
    private readonly neighbours: Neighbours,
  ) {}

  async add(outcome: Outcome, stage: Stage): Promise<Outcome> {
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
}
