import type { Cluster } from '../../cluster/types.ts';
import { formatPath } from '../../diff/path.ts';
import { mapAt } from '../../manifest/json.ts';
import { describeRef, groupOf, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { groupBy, remember } from '../../runtime/memo.ts';
import { withFacts, type Outcome } from '../outcome.ts';
import type { Run } from '../run.ts';
import type { Stage } from '../stage.ts';

/** Names the autoscaler of a workload whose replica count differs. */
export class Autoscalers {
  private readonly scalers = new WeakMap<readonly KubeObject[], Map<string, KubeObject[]>>();

  constructor(private readonly run: Run) {}

  async add(outcome: Outcome, stage: Stage): Promise<Outcome> {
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
