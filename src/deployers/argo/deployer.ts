import { stringAt } from '../../manifest/json.ts';
import { objectKey, type KubeObject } from '../../manifest/object.ts';
import { once } from '../../runtime/memo.ts';
import type { Deployer } from '../../units/types.ts';
import { applyPolicy } from './apply-policy.ts';
import { exclusionTest } from './exclusions.ts';
import { isSkipped } from './hooks.ts';
import { ignoredFields, rulesFor, systemRules } from './ignore-differences.ts';
import { ignoring } from './ignored-fields.ts';
import type { Jq } from './jq.ts';
import { recordedHooks, recordedObjects } from './live.ts';
import { removalOf } from './removal.ts';
import type { ApplicationScope } from './sources/types.ts';
import { applicationOptions, IN_CLUSTER, mapsAt, objectOptions } from './spec.ts';
import { waveOf } from './sync-order.ts';
import { FIELD_MANAGER, withoutGuessedTracking, type Tracking } from './tracking.ts';

interface Sync {
  objects: readonly KubeObject[];
  /** The destination namespace, if `managedNamespaceMetadata` has it kept up to date. */
  managedNamespace: KubeObject | undefined;
  tracking: Tracking;
  liveApplication: KubeObject | undefined;
  jq: Jq;
  isUnrendered: boolean;
}

/** How the application controller applies and removes the objects of one Application. */
export function applicationDeployer(
  { application, settings }: ApplicationScope,
  { objects, managedNamespace, tracking, liveApplication, jq, isUnrendered }: Sync,
): Deployer {
  const server = stringAt(application, 'spec', 'destination', 'server') ?? IN_CLUSTER.server;
  const isExcluded = exclusionTest(settings, server);
  const removal = {
    application,
    liveApplication,
    tracking,
    rendersNothing: objects.every(isExcluded),
    isUnrendered,
    isExcluded,
  };
  const ignoreRules = [...mapsAt(application, 'spec', 'ignoreDifferences'), ...systemRules(settings)];
  const respectsRules = applicationOptions(application).includes('RespectIgnoreDifferences=true');
  const firstWave = once(() => objects.reduce((first, object) => Math.min(first, waveOf(object)), 0));
  return {
    async apply(tracked, live) {
      const desired = withoutGuessedTracking(tracked, live, tracking);
      if (managedNamespace && objectKey(desired) === objectKey(managedNamespace)) {
        return { desired, policy: { method: 'server-side', fieldManager: FIELD_MANAGER } };
      }
      const options = [...applicationOptions(application), ...objectOptions(desired)];
      const kindMayFollow = options.includes('SkipDryRunOnMissingResource=true') && waveOf(desired) > firstWave();
      const policy = { ...applyPolicy(application, desired, live), ...(kindMayFollow && { kindMayFollow }) };
      if (isExcluded(desired)) {
        return { desired, policy: { ...policy, skip: 'Argo CD excludes this kind from every sync.' } };
      }
      if (isSkipped(desired))
        return { desired, policy: { ...policy, skip: 'It is marked argocd.argoproj.io/hook: Skip.' } };
      const ignored = await ignoredFields(rulesFor(ignoreRules, desired), desired, live ?? desired, jq);
      return ignoring({ desired, policy }, live, ignored, respectsRules);
    },
    remove: async (request) => removalOf(request, removal),
    inventory: async (reason) => [
      ...recordedObjects(liveApplication),
      ...(reason === 'unit-deleted' ? recordedHooks(liveApplication) : []),
    ],
  };
}
