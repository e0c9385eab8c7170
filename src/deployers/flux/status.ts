import { deepEqual, getAt, listAt, mapAt, stringAt } from '../../manifest/json.ts';
import type { KubeObject, ObjectRef } from '../../manifest/object.ts';
import { isFluxReason } from '../../secrets/api-names.ts';
import type { DeclarationReader, Dependency, LiveStatus } from '../../units/sync.ts';
import { isKustomization, isSet, namespaceOf, ownerRefOf, sourceRefOf } from './api.ts';
import { isSuspendedByHand } from './live-state.ts';

export const fluxReader: DeclarationReader = {
  statusOf,
  appliedCommitOf,
  deployerOf,
  isSuspendedByHand,
  repositoryOf,
  needsOf,
  accountOf,
  dependenciesOf,
  needsSameRevision,
};

function statusOf(live: KubeObject): LiveStatus | undefined {
  if (isSet(live, 'spec', 'suspend')) return { state: 'suspended' };
  const ready = listAt(live, 'status', 'conditions').find((condition) => stringAt(condition, 'type') === 'Ready');
  const status = stringAt(ready, 'status');
  if (status !== 'False' && status !== 'Unknown') return undefined;
  if (hasGivenUp(live)) return { state: 'failing', reason: 'RetriesExceeded' };
  // While it tries again, only its history tells how the last attempt ended.
  const hasFailedUpgrade = Number(getAt(live, ['status', 'upgradeFailures'])) > 0;
  const last = hasFailedUpgrade ? 'UpgradeFailed' : stringAt(live, 'status', 'history', 0, 'lastReconciledStatus');
  if (status === 'Unknown' && !last?.endsWith('Failed')) return { state: 'syncing' };
  const stated = status === 'False' ? stringAt(ready, 'reason') : last;
  const reason = stated && isFluxReason(stated) ? stated : undefined;
  if (reason === 'DependencyNotReady') return { state: 'waiting', reason };
  return { state: reason === 'HealthCheckFailed' ? 'unhealthy' : 'failing', reason };
}

/** A chart that is packaged anew at each commit gives a release new retries. */
function hasGivenUp(live: KubeObject): boolean {
  const stalled = listAt(live, 'status', 'conditions').find((condition) => stringAt(condition, 'type') === 'Stalled');
  return (
    stringAt(stalled, 'status') === 'True' &&
    stringAt(stalled, 'reason') === 'RetriesExceeded' &&
    stringAt(live, 'spec', 'chart', 'spec', 'reconcileStrategy') !== 'Revision' &&
    (stringAt(live, 'spec', 'chartRef', 'kind') ?? 'OCIRepository') === 'OCIRepository'
  );
}

function appliedCommitOf(live: KubeObject): string | undefined {
  return /\bsha1:([\da-f]{40})$/.exec(stringAt(live, 'status', 'lastAppliedRevision') ?? '')?.[1];
}

function deployerOf(object: KubeObject): ObjectRef | undefined {
  return ownerRefOf(object, ['HelmRelease', 'Kustomization']);
}

function accountOf(declaration: KubeObject): ObjectRef | undefined {
  const name = stringAt(declaration, 'spec', 'serviceAccountName');
  const isChecked = isKustomization(declaration) || declaration.kind === 'HelmRelease';
  if (!name || !isChecked || getAt(declaration, ['spec', 'kubeConfig'])) return undefined;
  return { apiVersion: 'v1', kind: 'ServiceAccount', namespace: namespaceOf(declaration), name };
}

function repositoryOf(declaration: KubeObject): ObjectRef | undefined {
  const reference = mapAt(declaration, 'spec', ...(isKustomization(declaration) ? [] : ['chart', 'spec']), 'sourceRef');
  return reference.kind === 'GitRepository' ? sourceRefOf(reference, declaration) : undefined;
}

/** Its logins, keys and certificates, and the objects whose health it checks. */
function needsOf(object: KubeObject): ObjectRef[] {
  const [{ values: _values, ...spec }, namespace] = [mapAt(object, 'spec'), namespaceOf(object)];
  // They lie in the spec, or one step down as in `decryption`, `verify` and `kubeConfig`.
  const secrets = [spec, ...Object.values(spec)]
    .flatMap((part) => Object.entries(mapAt(part)))
    .filter(([field]) => /secretRef$/i.test(field))
    .map(([, reference]) => ({ apiVersion: 'v1', kind: 'Secret', name: stringAt(reference, 'name') ?? '', namespace }));
  const checked = listAt(spec, 'healthChecks').map((check) => ({
    apiVersion: stringAt(check, 'apiVersion') ?? 'apps/v1',
    kind: stringAt(check, 'kind') ?? '',
    name: stringAt(check, 'name') ?? '',
    namespace: stringAt(check, 'namespace'),
  }));
  return [...secrets, ...checked];
}

export function dependenciesOf(declaration: KubeObject): Dependency[] {
  const { apiVersion, kind } = declaration;
  return (
    listAt(declaration, 'spec', 'dependsOn')
      // A ResourceSet may wait for an object of any kind, which is no order between units.
      .filter((entry) => stringAt(entry, 'kind') === undefined)
      .map((entry) => ({
        apiVersion,
        kind,
        namespace: stringAt(entry, 'namespace') || namespaceOf(declaration),
        name: stringAt(entry, 'name') ?? '',
        hasOwnCondition: Boolean(stringAt(entry, 'readyExpr')),
      }))
  );
}

function needsSameRevision(declaration: KubeObject, dependency: KubeObject): boolean {
  const [own, other] = [declaration, dependency].map((one) => sourceRefOf(mapAt(one, 'spec', 'sourceRef'), one));
  return isKustomization(declaration) && deepEqual(own, other);
}
