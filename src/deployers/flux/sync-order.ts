import { getAt, listAt, mapAt, stringAt } from '../../manifest/json.ts';
import type { KubeObject } from '../../manifest/object.ts';
import { digestOf } from '../../runtime/hash.ts';
import type { SyncRules, SyncTask } from '../../units/sync.ts';
import { helmOrder, type HelmRun, type HookEvent } from '../helm/sync-order.ts';
import { isSet } from './api.ts';
import { releaseTargetOf } from './helm/target.ts';

const definitions = ['CustomResourceDefinition', 'Namespace', 'ClusterRole'];

/**
 * kustomize-controller dry-runs a whole stage before it applies any of it, and prunes only after the last. What `force`
 * recreates it deletes during those dry-runs.
 */
export const kustomizationRules: SyncRules = {
  correctsDrift: true,
  onlySubstitutes: true,
  schedule: (tasks) =>
    tasks.map((task) => ({ position: [stageOf(task)], refusalStopsAt: [stageOf(task)], deletesAhead: true })),
};

function stageOf({ type, object: { kind } }: SyncTask): number {
  if (type === 'prune') return 3;
  return definitions.includes(kind) ? 0 : kind.endsWith('Class') ? 1 : 2;
}

/** `inputs` stands for all that makes helm-controller upgrade the release. */
export function releaseRules(
  release: KubeObject,
  run: Pick<HelmRun, 'action' | 'objects'> & { reinstalls: boolean },
  inputs: unknown,
): SyncRules {
  const cleansUp = run.action === 'upgrade' && isSet(release, 'spec', 'upgrade', 'cleanupOnFail');
  // The old release's objects are gone by the time that a renamed one is installed.
  const takesOver = run.reinstalls || !isSet(release, 'spec', run.action, 'disableTakeOwnership');
  const keepsTo = takesOver ? undefined : releaseTargetOf(release);
  const isAtomic = undoesFailure(release, run.action);
  const waits = !isSet(release, 'spec', run.action, 'disableWait');
  return {
    ...helmOrder({ ...run, isAtomic, cleansUp, keepsTo, waits, ...hookSettingsOf(release, run.action) }),
    correctsDrift: stringAt(release, 'spec', 'driftDetection', 'mode') === 'enabled',
    inputsDigest: digestOf(inputs),
    uninstallsOnFailure: run.action === 'upgrade' && uninstallsFailedUpgrade(release),
    reinstallsWithoutWait: isSet(release, 'spec', 'install', 'disableWait'),
    afterFailedInstall: run.action === 'install' ? afterFailedInstall(release) : undefined,
  };
}

const eventFields = { install: 'install', upgrade: 'upgrade', rollback: 'rollback', delete: 'uninstall' };

function hookSettingsOf(
  release: KubeObject,
  action: HelmRun['action'],
): Pick<HelmRun, 'remediation' | 'withoutHooks' | 'runsTest'> {
  const events = Object.keys(eventFields) as HookEvent[];
  return {
    remediation: remediationOf(release, action),
    withoutHooks: events.filter((event) => isSet(release, 'spec', eventFields[event], 'disableHooks')),
    runsTest: (hook) => runsTest(release, hook),
  };
}

function remediationOf(release: KubeObject, action: HelmRun['action']): HookEvent[] {
  if (action === 'install') return afterFailedInstall(release) ? ['delete'] : [];
  if (uninstallsFailedUpgrade(release)) return ['delete', 'install'];
  // A retry starts with a rollback too.
  const retries = getAt(release, ['spec', 'upgrade', 'remediation', 'retries']) && !onlyRetries(release, action);
  return retries || undoesFailure(release, action) ? ['rollback'] : [];
}

function runsTest(release: KubeObject, { metadata }: KubeObject): boolean {
  const filters = listAt(release, 'spec', 'test', 'filters');
  const namesOf = (excluded: boolean): (string | undefined)[] =>
    filters.filter((one) => Boolean(getAt(one, ['exclude'])) === excluded).map((one) => stringAt(one, 'name'));
  const isChosen = namesOf(false).length === 0 || namesOf(false).includes(metadata.name);
  return isSet(release, 'spec', 'test', 'enable') && isChosen && !namesOf(true).includes(metadata.name);
}

function afterFailedInstall(release: KubeObject): SyncRules['afterFailedInstall'] {
  if (undoesFailure(release, 'install')) return 'uninstall';
  const retries = getAt(release, ['spec', 'install', 'remediation', 'retries']);
  return retries && !onlyRetries(release, 'install') ? 'retry' : undefined;
}

/** Any retry starts with the remediation, even if the last failure is left as it is. */
export function uninstallsFailedUpgrade(release: KubeObject): boolean {
  const { strategy, retries, remediateLastFailure } = mapAt(release, 'spec', 'upgrade', 'remediation');
  return strategy === 'uninstall' && !onlyRetries(release, 'upgrade') && Boolean(retries || remediateLastFailure);
}

function onlyRetries(release: KubeObject, action: HelmRun['action']): boolean {
  return stringAt(release, 'spec', action, 'strategy', 'name') === 'RetryOnFailure';
}

/** Whether the last failed attempt is remediated. By default that of an upgrade is if there are retries. */
function undoesFailure(release: KubeObject, action: HelmRun['action']): boolean {
  if (onlyRetries(release, action)) return false;
  const remediation = mapAt(release, 'spec', action, 'remediation');
  const retries = Number(getAt(remediation, ['retries']) ?? 0);
  return retries < 0 || (remediation.remediateLastFailure ?? (action === 'upgrade' && retries > 0)) === true;
}
