import { getAt, isMap, stringAt } from '../../manifest/json.ts';
import { describeRef, isKind, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { guessNamespaced } from '../../manifest/scope.ts';
import type { Note } from '../../plan/schema.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import type { Deployer, Rendering } from '../types.ts';
import { applyPolicy } from './apply-policy.ts';
import { exclusionTest } from './exclusions.ts';
import { hookPhases } from './hooks.ts';
import { ignoredFields, rulesFor, systemRules } from './ignore-differences.ts';
import { ignoring } from './ignored-fields.ts';
import type { Jq } from './jq.ts';
import { recordedObjects } from './live.ts';
import { removalOf } from './removal.ts';
import { instanceName } from './settings.ts';
import type { ApplicationScope, SourceOutput } from './sources/types.ts';
import { applicationOptions, destinationNamespace, IN_CLUSTER, mapsAt, SYNC_OPTIONS } from './spec.ts';
import { FIELD_MANAGER, sampleLive, trackingOf, withTracking } from './tracking.ts';

/** Turns what the sources gave into what the application controller syncs. */
export async function renderingOf(
  { context, application, settings }: ApplicationScope,
  outputs: readonly SourceOutput[],
  liveApplication: KubeObject | undefined,
  jq: Jq,
): Promise<Rendering> {
  const namespace = destinationNamespace(application);
  const options = applicationOptions(application);
  const recorded = recordedObjects(liveApplication);
  const placed = await context.place(
    outputs.flatMap(({ objects }) => objects),
    namespace,
  );
  const tracking = await trackingOf(instanceName(application, settings), settings, () =>
    sampleLive(context.cluster, [...recorded, ...placed.map(refOf)]),
  );
  const settle = (all: KubeObject[]): SyncSet =>
    splitSyncSet(all.map((object) => withTracking(object, tracking, namespace)));
  const { objects, hooks, notes } = settle(placed);
  for (const object of objects) refuseUnappliable(object);

  const needsNamespace =
    options.includes('CreateNamespace=true') &&
    !objects.some((object) => isKind(object, '', 'Namespace') && object.metadata.name === namespace);
  const created = namespace && needsNamespace ? createdNamespace(application, namespace) : undefined;
  const isManaged = created?.metadata.annotations !== undefined;
  const withManaged = (list: KubeObject[]): KubeObject[] => (created && isManaged ? [created, ...list] : list);

  const isExcluded = exclusionTest(
    settings,
    stringAt(application, 'spec', 'destination', 'server') ?? IN_CLUSTER.server,
  );
  const rendersNothing = objects.every(isExcluded);
  const ignoreRules = [...mapsAt(application, 'spec', 'ignoreDifferences'), ...systemRules(settings)];
  const deployer: Deployer = {
    async apply(desired, live) {
      if (created && objectKey(desired) === objectKey(created) && isManaged) {
        return { desired, policy: { method: 'server-side', fieldManager: FIELD_MANAGER } };
      }
      const policy = applyPolicy(application, desired, live);
      if (isExcluded(desired))
        return { desired, policy: { ...policy, skip: 'Argo CD excludes this kind from every sync.' } };
      const ignored = await ignoredFields(rulesFor(ignoreRules, desired), desired, live ?? desired, jq);
      return ignoring({ desired, policy }, live, ignored, options.includes('RespectIgnoreDifferences=true'));
    },
    remove: async (request) =>
      removalOf(request, { application, liveApplication, tracking, rendersNothing, isExcluded }),
    inventory: () => Promise.resolve(recorded),
  };

  const again = async (): Promise<KubeObject[]> => {
    const repeated = await Promise.all(outputs.map((output) => output.again?.() ?? output.objects));
    const second = settle(await context.place(repeated.flat(), namespace));
    return [...withManaged(second.objects), ...second.hooks.map(({ object }) => object)];
  };
  return {
    objects: withManaged(objects),
    hooks,
    prerequisites: created && !isManaged ? [created] : [],
    notes,
    charts: outputs.flatMap(({ charts }) => charts ?? []),
    usesCapabilities: outputs.some(({ usesCapabilities }) => usesCapabilities),
    again: outputs.some((output) => output.again) ? again : undefined,
    deployer,
  };
}

type SyncSet = Required<Pick<Rendering, 'objects' | 'hooks' | 'notes'>>;

function splitSyncSet(all: readonly KubeObject[]): SyncSet {
  const unique = new Map<string | number, KubeObject>();
  const notes: Note[] = [];
  for (const [index, object] of all.entries()) {
    const key = object.metadata.name ? objectKey(object) : index;
    if (unique.has(key)) {
      notes.push({
        level: 'info',
        message: `${describeRef(refOf(object))} is rendered more than once; the last one wins.`,
      });
    }
    unique.set(key, object);
  }
  const classified = [...unique.values()].map((object) => ({ object, phases: hookPhases(object) }));
  return {
    objects: classified.flatMap(({ object, phases }) => (phases ? [] : [object])),
    hooks: classified.flatMap(({ object, phases }) => (phases?.length ? [{ object, phases }] : [])),
    notes,
  };
}

function refuseUnappliable({ apiVersion, kind, metadata }: KubeObject): void {
  if (!metadata.name) {
    const remedy = 'Give it a name, or make it a hook.';
    throw new KubeplanError(
      `${kind} ${String(metadata.generateName)} has only generateName, which Argo CD cannot apply`,
      { remedy },
    );
  }
  // The scope of a custom kind may be a guess, which is no ground for an error.
  if (!metadata.namespace && !apiVersion.includes('.') && guessNamespaced(kind)) {
    const remedy = 'Give it one, or set spec.destination.namespace.';
    throw new KubeplanError(`${kind} ${metadata.name} has no namespace, so Argo CD refuses to sync`, { remedy });
  }
}

/** The namespace of `CreateNamespace=true`. It is never tracked, and it is kept up to date only if metadata is given. */
function createdNamespace(application: KubeObject, name: string): KubeObject {
  const managed = getAt(application, ['spec', 'syncPolicy', 'managedNamespaceMetadata']);
  if (!isMap(managed)) return { apiVersion: 'v1', kind: 'Namespace', metadata: { name } };
  const { labels, annotations } = managed as Partial<KubeObject['metadata']>;
  const marks = { ...(labels && { labels }), annotations: { ...annotations, [SYNC_OPTIONS]: 'ServerSideApply=true' } };
  return { apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...marks } };
}
