import type { ApplyPolicy } from '../../cluster/types.ts';
import { listAt, stringAt, toJson } from '../../manifest/json.ts';
import { LAST_APPLIED, type KubeObject } from '../../manifest/object.ts';
import type { Controller, Deployer } from '../types.ts';

/** Nothing in the repository says what deploys an overlay or a directory, so each live object has to tell. */
export function plainDeployer(controllers: readonly Controller[]): Deployer {
  return {
    async apply(desired, live) {
      const adopted = live && controllers.map((controller) => controller.adopt(desired, live)).find(Boolean);
      return adopted ?? { desired, policy: policyOf(desired, live) };
    },
    remove: async () => ({ action: 'delete' }),
  };
}

const annotationLimitBytes = 256 * 1024;

function policyOf(desired: KubeObject, live: KubeObject | undefined): ApplyPolicy {
  // Creating is the same either way, except that only a server-side apply can create a very large object.
  if (!live) return { method: 'server-side', fieldManager: 'kubectl' };
  const entries = listAt(live, 'metadata', 'managedFields').filter((entry) => !stringAt(entry, 'subresource'));
  const appliers = entries.filter((entry) => stringAt(entry, 'operation') === 'Apply');
  const hasLastApplied = live.metadata.annotations?.[LAST_APPLIED] !== undefined;
  // Operators apply their few fields server-side too: the deploying tool is the one that owns the most.
  const [applier] = (
    hasLastApplied ? appliers.filter((entry) => stringAt(entry, 'manager') === 'kubectl') : appliers
  ).toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length);
  if (applier) return { method: 'server-side', fieldManager: stringAt(applier, 'manager') ?? 'kubectl' };
  if (hasLastApplied || toJson(desired).length < annotationLimitBytes) {
    return { method: 'client-side', fieldManager: 'kubectl-client-side-apply' };
  }
  return { method: 'server-side', fieldManager: 'kubectl' };
}
