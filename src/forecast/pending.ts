import type { Cluster, PendingObjects } from '../cluster/types.ts';
import { deepEqual } from '../manifest/json.ts';
import type { KubeObject } from '../manifest/object.ts';
import { once } from '../runtime/memo.ts';
import type { Run } from './run.ts';
import type { Stage, Stages } from './stage.ts';

/** What the change brings to a cluster: `planned` are the stages at hand, and the rest is rendered only on demand. */
export function pendingObjects(cluster: Cluster, planned: readonly Stage[], stages: Stages, run: Run): PendingObjects {
  const brought = (all: readonly Stage[]): KubeObject[] =>
    all.filter((stage) => stage.site.cluster === cluster).flatMap(broughtBy);
  return {
    known: brought(planned),
    all: once(async () => {
      const reached = run.input.pairs.filter(({ affected, head }) => affected && head?.target.cluster === cluster);
      return brought([...new Set([...planned, ...(await Promise.all(reached.map((pair) => stages.of(pair))))])]);
    }),
  };
}

function broughtBy({ base, head, relocated }: Stage): KubeObject[] {
  const changed = [...(head?.objects ?? [])].filter(
    ([key, object]) => relocated || !deepEqual(base?.objects.get(key), object),
  );
  return [...changed.map(([, object]) => object), ...(head?.rendering.prerequisites ?? [])];
}
