import type { ApplyPolicy } from '../../cluster/types.ts';
import { getAt, stringAt } from '../../manifest/json.ts';
import { ownershipsOf } from '../../manifest/managed-fields.ts';
import { groupOf, LAST_APPLIED, withLabelsAndAnnotations, type KubeObject } from '../../manifest/object.ts';
import { isCrd } from '../../manifest/scope.ts';
import { refilledFinalizer } from '../refilled-finalizer.ts';
import { applicationOptions, objectOptions } from './spec.ts';
import { FIELD_MANAGER, INSTALLATION_ID, isManagedByArgo, TRACKING_ID, USUAL_LABELS } from './tracking.ts';

/** How a sync writes one object, from the Application's options and those in the object's annotation. */
export function applyPolicy(application: KubeObject, desired: KubeObject, live: KubeObject | undefined): ApplyPolicy {
  const migratedManager = stringAt(
    application,
    'metadata',
    'annotations',
    'argocd.argoproj.io/client-side-apply-migration-manager',
  );
  return policyFor(applicationOptions(application), desired, live, migratedManager);
}

function policyFor(
  shared: readonly string[],
  desired: KubeObject,
  live: KubeObject | undefined,
  migratedManager = 'kubectl-client-side-apply',
): ApplyPolicy {
  const own = objectOptions(desired);
  const isOn = (option: string): boolean => shared.includes(option) || own.includes(option);
  const isForced = [...own, ...objectOptions(live)].includes('Force=true');
  const common = {
    fieldManager: FIELD_MANAGER,
    validation: isOn('Validate=false') ? 'Ignore' : 'Strict',
    ...(shared.includes('ApplyOutOfSyncOnly=true') && { onlyIfOutOfSync: true }),
  } as const;

  if (isOn('Replace=true') || objectOptions(live).includes('Replace=true')) {
    const isRecreated = isForced && !isCrd(desired) && desired.kind !== 'Namespace';
    if (isRecreated) return { ...common, method: 'replace', recreate: 'always' };
    return { ...common, method: 'replace', ...refilledFinalizer(desired, live) };
  }
  if (isOn('ServerSideApply=true') && !own.includes('ServerSideApply=false')) {
    // Argo CD migrates one manager by name; kubectl's code then migrates whichever wrote the last-applied annotation.
    const managers = shared.includes('ClientSideApplyMigration=false') ? [] : [migratedManager];
    for (const { manager, operation, fields } of live ? ownershipsOf(live) : []) {
      const wroteIt = getAt(fields, ['f:metadata', 'f:annotations', `f:${LAST_APPLIED}`]) !== undefined;
      if (wroteIt && operation === 'Update') managers.push(manager);
    }
    const takeOver = [...new Set(managers)].map((managerPrefix) => ({ managerPrefix, operation: 'Update' as const }));
    return { ...common, method: 'server-side', takeOver, takesOverFirst: true, comparesBySchema: true };
  }
  // `kubectl auth reconcile` runs first, and makes a new binding if its role has changed.
  const isBinding = groupOf(desired.apiVersion) === 'rbac.authorization.k8s.io' && desired.kind.endsWith('Binding');
  // kubectl's client-side code sends no wish for strictness here, so the server drops an unknown field and warns.
  const validation = isOn('Validate=false') ? 'Ignore' : 'Warn';
  // A hook is applied with a finalizer, so the first patch after that drops the whole list.
  const hadFinalizers = live?.metadata.annotations?.[LAST_APPLIED]?.includes('"finalizers":');
  return {
    ...common,
    validation,
    method: 'client-side',
    ...((isForced || isBinding) && { recreate: 'when-invalid' }),
    ...(hadFinalizers && refilledFinalizer(desired, live)),
  };
}

/** For an object that Argo CD deploys through an Application that is out of sight: its tracking and method, as live shows them. */
export function adopt(desired: KubeObject, live: KubeObject): { desired: KubeObject; policy: ApplyPolicy } | undefined {
  const isAnnotated = live.metadata.annotations?.[TRACKING_ID] !== undefined;
  if (!isAnnotated && !isManagedByArgo(live)) return undefined;
  const carried = (entries: Record<string, string> | undefined, keys: readonly string[]): Record<string, string> =>
    Object.fromEntries(Object.entries(entries ?? {}).filter(([key]) => keys.includes(key)));
  const labels = carried(live.metadata.labels, USUAL_LABELS);
  const tracked = withLabelsAndAnnotations(desired, {
    annotations: carried(live.metadata.annotations, [TRACKING_ID, INSTALLATION_ID]),
    // Under annotation tracking the label may be the manifest's own, and then git decides its value.
    labels: isAnnotated ? { ...labels, ...desired.metadata.labels } : labels,
  });
  const isServerSide = ownershipsOf(live).some(
    ({ manager, operation }) => manager === FIELD_MANAGER && operation === 'Apply',
  );
  return { desired: tracked, policy: policyFor(isServerSide ? ['ServerSideApply=true'] : [], tracked, live) };
}
