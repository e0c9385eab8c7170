import { mapAt, setAt, stringAt, stringsAt, type JsonMap } from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import { gap, type Diagnostic } from '../../../runtime/diagnostic.ts';
import type { SyncRules } from '../../../units/sync.ts';
import type { Deployer } from '../../../units/types.ts';
import { ignoredFields } from '../ignore-differences.ts';
import { withLiveFields } from '../ignored-fields.ts';
import { asDeclared } from '../live.ts';
import { isSet, mapsAt } from '../spec.ts';
import type { Generation } from './types.ts';

const controllerAnnotations = [
  'notified.notifications.argoproj.io',
  'argocd.argoproj.io/refresh',
  'argocd.argoproj.io/hydrate',
];

/** The controller tries to write every Application, and deletes only if it could. */
export const setRules: SyncRules = {
  correctsDrift: true,
  schedule: (tasks) => tasks.map(({ type }) => ({ position: [type === 'prune' ? 1 : 0], refusalStopsAt: [1] })),
};

function policyOf(set: KubeObject): { name: string; updates: boolean; deletes: boolean } {
  const name = stringAt(set, 'spec', 'syncPolicy', 'applicationsSync') ?? 'sync';
  return {
    name,
    updates: !['create-only', 'create-delete'].includes(name),
    deletes: !['create-only', 'create-update'].includes(name),
  };
}

/** Whether a live Application can keep a part of its spec against the set's template. */
export function defersToLive(set: KubeObject): boolean {
  return !policyOf(set).updates || mapsAt(set, 'spec', 'ignoreApplicationDifferences').length > 0;
}

/** A generated Application with what the set leaves alone in the live one. */
export async function deferredToLive(
  { set, jq }: Generation,
  generated: KubeObject,
  live: KubeObject,
): Promise<KubeObject> {
  if (!policyOf(set).updates) return asDeclared(live);
  const rules = mapsAt(set, 'spec', 'ignoreApplicationDifferences').filter(
    ({ name }) => !name || name === live.metadata.name,
  );
  return withLiveFields(await ignoredFields(rules, generated, live, jq), generated, live);
}

/** The controller deletes only once it has written every Application, which it cannot if a name is invalid. */
export function obstacleAmong(applications: readonly KubeObject[]): Diagnostic | undefined {
  const invalid = applications.find(({ metadata }) => !/^(?![-.])[a-z\d.-]{1,253}(?<![-.])$/.test(metadata.name));
  if (!invalid) return undefined;
  const { name } = invalid.metadata;
  const message = `Argo CD cannot create an Application named ${name}, and the set deletes none until that is corrected.`;
  return gap('invalid-application-name', message, { name });
}

/** The ApplicationSet controller overwrites an Application's spec, labels, annotations and finalizers, and nothing else. */
export function setDeployer(set: KubeObject, obstacle: string | undefined, inventory: Deployer['inventory']): Deployer {
  const policy = policyOf(set);
  const whyKept = policy.deletes
    ? obstacle
    : `The ApplicationSet's policy is ${policy.name}, so it deletes no Application.`;
  const preserved = (live: KubeObject, field: string, always: string[] = []): JsonMap => {
    const keys = [...always, ...stringsAt(set, 'spec', 'preservedFields', field)];
    return Object.fromEntries(Object.entries(mapAt(live, 'metadata', field)).filter(([key]) => keys.includes(key)));
  };
  const overwritten = (live: KubeObject, { metadata, spec }: KubeObject): KubeObject => {
    const hookFinalizers = stringsAt(live, 'metadata', 'finalizers').filter((name) =>
      /^(pre|post)-delete-finalizer/.test(name),
    );
    const merged = {
      labels: { ...metadata.labels, ...preserved(live, 'labels') },
      annotations: { ...metadata.annotations, ...preserved(live, 'annotations', controllerAnnotations) },
      finalizers: [...new Set([...stringsAt(metadata, 'finalizers'), ...hookFinalizers])],
    };
    return Object.entries(merged).reduce<KubeObject>(
      (object, [field, value]) => setAt(object, ['metadata', field], isSet(value) ? value : undefined),
      setAt({ ...live, spec }, ['metadata', 'managedFields'], undefined),
    );
  };
  // The set's UID is left out, as every other is.
  const owner = {
    apiVersion: set.apiVersion,
    kind: set.kind,
    name: set.metadata.name,
    controller: true,
    blockOwnerDeletion: true,
  };
  return {
    apply: async (desired, live) => ({
      desired: live ? overwritten(live, desired) : desired,
      policy: { method: 'replace', fieldManager: 'argocd-applicationset-controller', validation: 'Ignore', owner },
    }),
    remove: async ({ reason }) =>
      reason === 'unit-deleted' || !whyKept ? { action: 'delete' } : { action: 'orphan', message: whyKept },
    inventory,
  };
}
