import type { ApplyPolicy } from '../../cluster/types.ts';
import type { KubeObject } from '../../manifest/object.ts';
import type { Deployer } from '../../units/types.ts';
import { refilledFinalizer } from '../refilled-finalizer.ts';
import { methodOf, wasServerSide, whyKept } from './apply-policy.ts';
import type { LiveRelease } from './find-release.ts';
import { isChartCrd } from './ownership.ts';
import type { Release } from './release.ts';
import { followingStoredManifest } from './stored-manifest.ts';

const fieldManager = 'helm';

export interface CommandRun extends LiveRelease {
  isInstalled: boolean;
  isRemoved: boolean;
  /** Helm 4 installs server-side, and upgrades as it installed. Helm 3 does neither. */
  isHelm4: boolean;
}

/** What `helm upgrade --install` and `helm uninstall` do with each object. */
export function commandDeployer({ flags, isUninstalled, staysBecause }: Release, run: CommandRun): Deployer {
  const { stored, isInstalled, isRemoved, isHelm4 } = run;

  function policyFor(desired: KubeObject, live: KubeObject | undefined): ApplyPolicy {
    const serverSide = stored?.isServerSide ?? wasServerSide(live, fieldManager) ?? isHelm4;
    if (isChartCrd(desired)) {
      const skip = isInstalled ? 'Helm applies the CRDs in crds/ only when it installs a release.' : undefined;
      const isLeft = live && !serverSide ? 'Helm does not update a CRD in crds/.' : undefined;
      return { method: 'server-side', fieldManager, ignoreDrift: [[]], skip: skip ?? isLeft };
    }
    return {
      ...methodOf(serverSide, fieldManager),
      ...(flags.forceReplace &&
        !serverSide && { method: 'replace', validation: 'Strict', ...refilledFinalizer(desired, live) }),
      forceConflicts: flags.forceConflicts ?? false,
    };
  }

  const deployer: Deployer = {
    apply: async (desired, live) => ({ desired, policy: policyFor(desired, live) }),
    async remove(request) {
      const reason = isUninstalled || isRemoved ? 'unit-deleted' : request.reason;
      const message = (isRemoved && staysBecause) || whyKept({ ...request, reason });
      return message ? { action: 'orphan', message } : { action: 'delete' };
    },
  };
  return followingStoredManifest(deployer, stored, isUninstalled || isRemoved);
}
