import type { ApplyPolicy, Cluster } from '../cluster/types.ts';
import type { Config } from '../config/schema.ts';
import type { Tree } from '../git/tree.ts';
import type { FieldPath, Json } from '../manifest/json.ts';
import type { KubeObject, ObjectRef } from '../manifest/object.ts';
import type { ManifestParser } from '../manifest/parse.ts';
import type { UnitType } from '../plan/schema.ts';
import type { ChartCapabilities, RenderedChart, Renderer } from '../render/types.ts';
import type { Diagnostic, Reason } from '../runtime/diagnostic.ts';
import type { Log } from '../runtime/log.ts';
import type { Workspace } from '../runtime/workspace.ts';
import type { KnownSecrets } from '../secrets/known-secrets.ts';
import type { Taint } from '../secrets/taint.ts';
import type { RunSources } from '../sources/types.ts';
import type { Glob } from './coverage/wildcards.ts';
import type { IndexedFile } from './file-index.ts';
import type { DeclarationReader, SyncRules } from './sync.ts';

/** What both sides of a run share. */
export interface Services {
  config: Config;
  log: Log;
  workspace: Workspace;
  secrets: KnownSecrets;
  parser: ManifestParser;
  sources: RunSources;
  renderer: Renderer;
  /** The change comes from a fork: it gets no decryption keys. */
  untrusted: boolean;
}

/** The repository before or after the merge. */
export interface Side extends Services {
  name: 'base' | 'head';
  tree: Tree;
  /** The opposite side's tree. */
  otherTree: Tree;
  /** Another commit of this repository, by its full id, if the clone holds it. */
  treeAt(commit: string): Promise<Tree | undefined>;
  /** The base's branch at that time, if it has changed these paths since and the clone goes back so far. */
  baseTreeAt(time: Date, paths: readonly string[]): Promise<Tree | undefined>;
  repositoryUrls: readonly string[];
  /** False if no remote is known. Then no URL is recognised, and a source can only be judged by its path. */
  hasRemote: boolean;
  isThisRepository(url: string): boolean;
  /** Whether a source at this revision (a branch, `refs/heads/…`, `HEAD` or '') moves with the merge. */
  followsChange(revision: string): boolean;
  /** Says that a source reads this repository at this revision, which tells whether any app tracks the base. */
  recordRevision(revision: string): void;
  /** The files that contain any of these texts, outside the excluded paths. */
  filesMentioning(...texts: string[]): Promise<string[]>;
  /** The files that may declare a unit of any controller. */
  declaringFiles(): Promise<ReadonlySet<string>>;
  /** A file as it is written, to search in. Each is read and parsed once. */
  indexed(file: string): Promise<IndexedFile>;
}

/** An object that one unit takes something from, and that another may render. */
export interface Reference extends ObjectRef {
  /** Where the object states this name, such as `spec.artifacts.*.name`. Without that field it goes by its own. */
  nameField?: string;
  /** Asks for the object in another namespace that a replicator copies to this name. */
  isReplica?: boolean;
}

/** The objects that a unit depends on and cannot name. */
export interface Selector {
  /** Equal for selectors that select the same. */
  key: string;
  selects: (object: KubeObject) => boolean;
  /** What the unit reads of one. If a secret made any of it, all that the unit renders is masked. */
  reads: (object: KubeObject) => FieldPath[];
}

/** An object as one side renders it, which the other side lacks or has otherwise. */
export interface EditedObject {
  object: KubeObject;
  /** The files of the unit that renders it. */
  inputs: readonly string[];
  /** That unit on the other side, if it is declared there. */
  twin?: { declaration: KubeObject; rendersNothing: boolean };
  /** A unit that the change reaches takes its values or variables from it. */
  isReferredTo?: boolean;
  /** It is a hook that is deleted once it has run, or that an upgrade does not run. */
  isPassing?: boolean;
}

export type Edits = Record<Side['name'], EditedObject[]>;

/** `inputs` are the files of the units that render the object, and `by` their names. */
export type Resolution =
  | { state: 'rendered'; object: KubeObject; inputs: readonly string[] }
  /** Several units render it differently. The object is that of one which the change reaches, if it reaches any. */
  | { state: 'ambiguous'; object: KubeObject; inputs: readonly string[]; by: string[] }
  /** The cluster may be asked for it. */
  | { state: 'not-in-repository'; object?: undefined }
  /** The cluster does not have it when the unit syncs, whatever it has now. */
  | { state: 'absent'; object?: undefined }
  /** A unit that may hold it does not render. */
  | { state: 'unknown'; object?: undefined; by: string };

/** What one unit can see while it is prepared and rendered. */
export interface UnitContext extends Side {
  /** Where its objects go, if that cluster can be consulted. */
  cluster: Cluster | undefined;
  /** Where its declaration lives and its controller runs. */
  controllerCluster: Cluster | undefined;
  /**
   * Declares a reference to an object that another unit under the same root renders, and gives what is known of it so
   * far. The graph builds the units that may hold it, and prepares this one again if the answer changes. So call it
   * only from `prepare`, and keep nothing that depends on the answer outside the recipe.
   */
  resolve(reference: Reference): Resolution;
  /**
   * Like `resolve`, for a unit that selects objects and cannot name them. It gives only those that the change edits,
   * since the units that render the others need not be built.
   */
  edited(selector: Selector): Promise<Edits & { holdSecrets: boolean }>;
  /** Objects that a sync leaves as given here, whatever git and the cluster hold. `resolve` has them already. */
  readsInstead?: readonly { ref: ObjectRef; object: KubeObject | undefined }[];
  /** On the head of a change: the base under the same root, even if this unit is absent there. Only from `prepare`. */
  base?: UnitContext;
  /** Gives namespaced objects without a namespace this one, and takes it from cluster-scoped objects. */
  assignNamespaces(objects: readonly KubeObject[], defaultNamespace: string | undefined): Promise<KubeObject[]>;
}

/** Whatever a controller reconciles as one. Making one is cheap and never throws: the work is in `prepare`. */
export interface Unit {
  type: UnitType;
  /** Unique among the units of its type under one root, and the same on both sides, such as `namespace/name`. */
  key: string;
  name: string;
  /** The object that defines it. */
  declaration?: KubeObject;
  /** In place of that, for a root that deploys its own declaration. */
  selfDeclaration?: KubeObject;
  /** The object whose rules say whether it may sync. Its namespace is the controller's, which may not be known yet. */
  project?: Pick<ObjectRef, 'kind' | 'name'>;
  /** Whether this edit to a setting of its controller may alter it. No reference of its own names such an object. */
  isAlteredBy?(before: KubeObject | undefined, after: KubeObject | undefined): boolean;
  /** Tells the live status and the dependencies of a declaration of its kind. */
  reader?: DeclarationReader;
  /** The same unit under another version of its declaration, such as the one that the cluster holds. */
  redeclared?(declaration: KubeObject): Unit;
  /** Where its objects go. Left out: wherever its parent's go. */
  destination?: Destination;
  /** For a root: the directory that stands for its cluster. Units under different such roots never share objects. */
  clusterRoot?: string;
  /** For a root: the configuration names it, so its failure is an error even if the change does not reach it. */
  isRequired?: boolean;
  /** For a root: others with the same text may deploy the same objects, and no other root does. */
  competesAs?: string;
  /** Why merging alone does not deploy it. */
  waiting?: string;
  /** For a root: whether it is deployed to this cluster, or undefined if only its objects can tell. */
  isDeployedTo?(cluster: Cluster): Promise<boolean | undefined>;
  /**
   * What it could read of this repository, from its declaration alone. It claims these files if it cannot be prepared,
   * or only in part. Values files are named one by one: that tells them from the other files of a chart.
   */
  mayRead?(side: Side): Glob[];
  /**
   * Given if its declaration only names an overlay in this tree. Units with the same `peers` differ in nothing else
   * that decides what they read, so where the change reaches none of their overlays, preparing one tells of all.
   */
  overlay?(tree: Tree): { directory: string; peers: string } | undefined;
  /** Finds what it is made from, without rendering or downloading more than it must. `Unsupported` skips it. */
  prepare(context: UnitContext): Promise<Recipe>;
}

export type Destination =
  /** The cluster that its controller runs in. */
  | { type: 'local' }
  /** Another cluster, by URL, or by a name that the configuration can map. */
  | { type: 'remote'; server?: string; name?: string };

export interface Recipe {
  /** Covers everything that decides the objects and how they are applied. If it is equal on both sides, they are too. */
  fingerprint: string;
  /** The repository's files that it reads. They are not planned again as plain overlays or directories. */
  inputs: readonly string[];
  /** Files of other units that also shape it, such as those that hold its variables. */
  indirectInputs?: readonly string[];
  /**
   * Set if it may read more than `inputs`. A change to its declaration, or to a file that it claims, is then unchecked.
   * It claims `mayRead`, or else what its unit may read.
   */
  incomplete?: { reason: Reason; mayRead?: Glob[] };
  /** What it assumes for want of knowledge, and the remedy. Its render then cannot prove that an edit changes nothing. */
  guess?: string;
  /** Confirms `Unit.overlay`: it is built from this repository, and nothing could make one of its peers read more. */
  readsOnlyOverlay?: boolean;
  /** Its directory in this repository. */
  path?: string;
  /** Where it comes from, for `kubeplan tree`. */
  source: string;
  /** Whether it must be rendered to find child units. Left out: if what it is made from names a controller's API group. */
  declaresUnits?: boolean;
  /** The addresses of the manifests from elsewhere that it builds on, which `inputs` do not show. */
  remoteBases?: readonly string[];
  /** What its declaration says to a chart. Many charts render the manifests that their values hold. */
  chartSettings?: Json;
  /** It renders a source from elsewhere, which may be a chart that takes any of `inputs` as values. */
  hasRemoteSource?: boolean;
  /** Shown even if the fingerprint is equal, provided that one of its inputs, direct or not, changed. */
  notes?: Diagnostic[];
  /** It renders no chart, so it need not wait for the cluster's capabilities. */
  ignoresCapabilities?: boolean;
  /** What would remove its objects, for when it does not render. */
  deployer?(): Promise<Deployer>;
  /** Whatever can fail here rather than in `prepare` should: then it is known which changes reach the unit. */
  render(capabilities: ChartCapabilities): Promise<Rendering>;
}

export interface Rendering extends Taint {
  /** Exactly what the controller would send: namespaces settled, its labels and annotations added. */
  objects: KubeObject[];
  hooks?: { object: KubeObject; phases: string[] }[];
  /** Objects that the controller makes sure of but does not own, such as a namespace. Created if absent, never removed. */
  prerequisites?: KubeObject[];
  notes?: Diagnostic[];
  charts?: RenderedChart[];
  /** Other capabilities could give other objects. */
  usesCapabilities?: boolean;
  /** Renders the same input again. Fields that then differ are generated. Present only if that can happen. */
  again?: () => Promise<KubeObject[]>;
  /** A sync may keep those values, by a `lookup` that could not be answered here. */
  mayKeepGenerated?: boolean;
  /** An input cannot be had and its effect cannot be located, for this reason: nothing live may be shown. */
  gitOnly?: string;
  /** It holds no placeholder for this, but an object in the cluster may override some of its input. */
  isProvisional?: boolean;
  /** If its parent does not apply its declaration, it was rendered with the one in force, so its differences are real. */
  followsAppliedSpec?: boolean;
  /** Why every object with `recreate: 'always'` is replaced, even if none differs. */
  reinstall?: string;
  /** Left out where the order is not known. Each object is then predicted by itself. */
  sync?: SyncRules;
  deployer: Deployer;
}

/** The habits of whatever deploys a unit, answered as data. `live` is undefined if absent or not consulted. */
export interface Deployer {
  /** `desired` may be returned altered, to carry over labels and annotations that depend on the live object. */
  apply(desired: KubeObject, live: KubeObject | undefined): Promise<{ desired: KubeObject; policy: ApplyPolicy }>;
  /** Asked of the head's deployer for an object that left the unit, and of the base's if the unit itself is deleted. */
  remove(request: RemovalRequest): Promise<Removal>;
  /** Whether an object that both sides render is deleted all the same. */
  deletesDespite?(before: KubeObject, after: KubeObject): boolean;
  /** What the controller has on record as this unit's, which may be more than the base renders. More may go with the unit itself. */
  inventory?(reason?: RemovalRequest['reason']): Promise<ObjectRef[]>;
}

export interface RemovalRequest {
  reason: 'left-unit' | 'unit-deleted';
  /** The sync that fails has put it on record, whatever the record says now. */
  isJustRecorded?: boolean;
  /** The base's object, or the live one if only the inventory names it. */
  object: KubeObject;
  live: KubeObject | undefined;
}

export interface Removal {
  action: 'delete' | 'orphan';
  /** It is deleted only by a sync that something else starts. */
  startsNoSync?: boolean;
  /** Why it stays, or on what the deletion waits. */
  message?: string;
}
