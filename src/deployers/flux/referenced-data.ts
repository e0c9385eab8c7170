import { pathMatcher } from '../../config/globs.ts';
import { stringAt, type Json } from '../../manifest/json.ts';
import { describeRef, refOf, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { replicatedFrom } from '../../manifest/replicas.ts';
import { dataOf } from '../../manifest/secret.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import { alterInput } from '../../secrets/cluster-inputs.ts';
import { eachVariant, type Variants } from '../../secrets/variants.ts';
import { entriesAddedTo } from './added-keys.ts';
import { isKustomization, isSet, KUSTOMIZE, namespaceOf, ownerOf, qualifiedName } from './api.ts';
import type { Lookup } from './lookup.ts';
import { originalOf } from './operator/copies.ts';
import { findSecretMaker } from './secret-makers.ts';
import type { Trace } from './trace.ts';

type Data = ReadonlyMap<string, string>;

/** The fingerprint of an object that git neither declares, prunes nor has an operator make. */
const noTraceInGit = [undefined, false, undefined];

export type ReferencedData =
  /** `mayGrow` says why it may come to hold more keys, or other values, than these. */
  | { state: 'present'; data: Variants<Data>; mayGrow?: string }
  /** Absent, and optional. */
  | { state: 'absent' }
  | { state: 'unknown'; reason: string };

/** An entry of `substituteFrom` or `valuesFrom`. */
export interface DataReference {
  entry: Json;
  ref: ObjectRef;
  isSecret: boolean;
  /** Covers what the repository says of it. The cluster says the same to both sides. */
  fingerprint: unknown;
  /** `own` is the object if the unit that refers to it also renders it. */
  read(trace: Trace, own?: Variants<KubeObject>): Promise<ReferencedData>;
}

/** The change's own ConfigMap or Secret comes first, then the cluster's. Only from `prepare`; `read` is for later. */
export async function referToAll(
  entries: readonly Json[],
  holder: KubeObject,
  lookup: Lookup,
): Promise<DataReference[]> {
  const references: DataReference[] = [];
  for (const entry of entries) references.push(await referTo(entry, holder, lookup));
  return references;
}

async function referTo(entry: Json, holder: KubeObject, lookup: Lookup): Promise<DataReference> {
  const kind = stringAt(entry, 'kind') ?? '';
  const named = { apiVersion: 'v1', kind, namespace: namespaceOf(holder), name: stringAt(entry, 'name') ?? '' };
  const isSecret = kind === 'Secret';
  if (!isSecret && kind !== 'ConfigMap') {
    throw new KubeplanError(`cannot take values from kind "${kind}"`, {
      code: 'broken-reference',
      remedy: 'Use ConfigMap or Secret.',
    });
  }
  const rendered = lookup.rendered(named);
  const ref = (rendered && originalOf(rendered)) ?? replicaSourceOf(named, rendered, lookup) ?? named;
  const inGit = await lookup.declared(ref);
  const resolution = lookup.context.resolve(ref);
  const removed = inGit ? undefined : await lookup.removed(ref);
  const pruned = removed === 'pruned' || resolution.state === 'absent';
  const maker = isSecret && !inGit ? findSecretMaker(ref, lookup) : undefined;
  const declared = inGit ?? (pruned || maker ? undefined : removed);
  const onBase = lookup.base?.rendered(ref);
  // What becomes of the holder's own object is covered by the fingerprint of its files.
  const isOwn = isKustomization(holder) && onBase && ownerOf(KUSTOMIZE, onBase) === qualifiedName(holder);
  const before = isSecret && onBase ? (await lookup.variantsOf(onBase)).actual : undefined;
  // While its unit is suspended the cluster's version is read, so resuming that unit changes what this one gets.
  const isHeld = declared && Boolean(await lookup.whySkipped(declared.variants.actual, declared.variants.actual));

  /** What is encrypted in git and untouched by the change is what the cluster holds. */
  async function withLiveValues(data: Variants<Data>): Promise<Variants<Data>> {
    const isUntouched = (key: string): boolean => !lookup.base || dataOf(before).get(key) === data.actual.get(key);
    const keys = [...data.actual.keys()].filter((key) => data.actual.get(key) !== data.placeholdersAltered.get(key));
    const live = keys.length > 0 ? dataOf(await lookup.liveObject(ref)) : [];
    const known = [...live].filter(([key]) => keys.includes(key) && isUntouched(key));
    return eachVariant((variant) => new Map([...data[variant], ...known]));
  }

  function fromCluster(data: Data): Variants<Data> {
    // A Secret's values are altered as secrets.
    const liveAltered = isSecret ? data : new Map([...data].map(([key, value]) => [key, alterInput(value)]));
    return { ...eachVariant(() => data), liveAltered };
  }

  async function addedTo(object: KubeObject): Promise<Data> {
    const live = await lookup.liveObject(ref);
    const applying = live && lookup.shared.provenance.get(object)?.deployer.apply(object, live);
    const applied = await applying?.catch(() => undefined);
    return new Map(entriesAddedTo(live, dataOf(object), applied?.policy));
  }

  async function load(own: Variants<KubeObject> | undefined): Promise<ReferencedData> {
    const variants = declared?.held ? undefined : (declared?.variants ?? own);
    // An object that Flux creates once and then leaves alone is a placeholder: the cluster has the real values.
    const isLeftAlone = variants && (await lookup.whySkipped(variants.actual, variants.actual));
    if (variants && !(isLeftAlone && (await lookup.liveObject(ref)))) {
      const added = fromCluster(await addedTo(variants.actual));
      const data = eachVariant((variant) => new Map([...dataOf(variants[variant]), ...added[variant]]));
      return { state: 'present', data: isSecret ? await withLiveValues(data) : data };
    }
    const read = pruned && !maker ? ({ state: 'absent' } as const) : await lookup.live(ref);
    if (read.state === 'present') {
      const mayGrow = maker?.isEdited ? `${describeRef(ref)} is yet to be updated from its ${maker.kind}` : undefined;
      return { state: 'present', data: fromCluster(dataOf(read.object)), mayGrow };
    }
    if (read.state !== 'absent') {
      const configured = configuredData(ref, lookup);
      if (configured) return { state: 'present', data: eachVariant(() => configured) };
      return { state: 'unknown', reason: `${describeRef(ref)} is not in the repository, and ${read.message}` };
    }
    if (maker) return { state: 'unknown', reason: `${describeRef(ref)} is yet to be made from its ${maker.kind}` };
    if (resolution.state === 'unknown') {
      return { state: 'unknown', reason: `${describeRef(ref)} may come from ${resolution.by}, which does not render` };
    }
    if (isSet(entry, 'optional')) return read;
    const problem = pruned ? 'is deleted by this change' : 'is neither in the repository nor in the cluster';
    throw new KubeplanError(`${describeRef(ref)} ${problem}`, {
      code: 'broken-reference',
      remedy: 'Add it, or mark the reference optional.',
    });
  }

  return {
    entry,
    ref,
    isSecret,
    fingerprint:
      isOwn && !inGit
        ? noTraceInGit
        : [declared && [isHeld, ...dataOf(declared.variants.actual)], pruned, maker?.contents],
    async read(trace, own) {
      const result = await load(own);
      if (isSecret && result.state !== 'absent') trace.holdsSecrets = true;
      if (isSecret && result.state === 'present') {
        for (const value of result.data.actual.values()) lookup.learn(value);
      }
      return result;
    },
  };
}

/** The object of the repository from which a replicator makes or fills this one. */
function replicaSourceOf(named: ObjectRef, rendered: KubeObject | undefined, lookup: Lookup): ObjectRef | undefined {
  const wanted = rendered ? replicatedFrom(rendered) : { ...named, isReplica: true };
  const original = wanted && lookup.rendered(wanted);
  if (original) return refOf(original);
  // A replica that no unit declares is deleted with its original.
  const former = wanted && !rendered ? lookup.base?.rendered(wanted) : undefined;
  return former && !lookup.rendered(refOf(former)) ? refOf(former) : undefined;
}

/** What `variables` in the configuration gives in place of an object that cannot be read. */
function configuredData({ name }: ObjectRef, { context, scope }: Lookup): Data | undefined {
  const entry = context.config.variables?.find(
    ({ from, root }) => from === name && (!root || pathMatcher([root])(scope.root ?? '')),
  );
  return entry && new Map(Object.entries(entry.values).map(([key, value]) => [key, String(value)]));
}
