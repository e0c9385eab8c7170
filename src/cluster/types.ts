import type { FieldPath, JsonMap } from '../manifest/json.ts';
import type { KubeObject, ObjectRef } from '../manifest/object.ts';
import type { Reason } from '../runtime/diagnostic.ts';
import type { Schema } from './offline/schema.ts';

/** One API server, as the rest of kubeplan sees it. It can read and dry-run; it has no way to write. */
export interface Cluster {
  /** The name in the configuration, else the kubeconfig context. */
  readonly name: string;
  readonly server: string;
  /** The context's namespace, else `default`. */
  readonly defaultNamespace: string;
  /** It holds all that is deployed, so an object that it lacks does not exist. A throwaway server does not. */
  readonly vouchesForAbsence?: boolean;
  /** Rejects with the cause and remedy if the server cannot be reached or refuses the login. */
  capabilities(): Promise<Capabilities>;
  /** Undefined if the kind is not served at that version. Rejects if discovery of its group is broken. */
  resource(apiVersion: string, kind: string): Promise<ApiResource | undefined>;
  /** The served `group/version` of a kind that the server prefers, if any. */
  preferredVersion(group: string, kind: string): Promise<string | undefined>;
  /** One answer per ref, in order, by lists or single reads, whichever is cheaper. Never rejects for one object. */
  read(refs: readonly ObjectRef[]): Promise<LiveRead[]>;
  /** Every page. Empty if the kind is not served; rejects if the list is forbidden or fails. */
  list(query: ListQuery): Promise<KubeObject[]>;
  /** What lists have returned in this run. It asks the server nothing. */
  listedSoFar?(): KubeObject[];
  /** A GET of any path, such as an OpenAPI document, with retries. */
  get(path: string): Promise<ApiResponse>;
  /** Always sent with `dryRun=All`, with retries. Rejects only if no answer came. */
  dryRun(request: DryRunRequest): Promise<ApiResponse>;
  close(): void;
}

export interface Capabilities {
  /** As the server reports it, such as `v1.34.3-eks-1`. */
  version: string;
  /** `group/version` and `group/version/Kind`, sorted. */
  apiVersions: readonly string[];
}

export interface ApiResource {
  apiVersion: string;
  kind: string;
  plural: string;
  namespaced: boolean;
}

export type LiveRead =
  | { state: 'present'; object: KubeObject }
  | { state: 'absent' }
  /** The object may or may not exist. */
  | { state: 'forbidden' | 'failed'; message: string };

export interface ListQuery {
  group: string;
  kind: string;
  /** All namespaces if left out. */
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
  /** Stop after this many objects. */
  limit?: number;
  /** Return only `metadata`, under the right apiVersion and kind. */
  metadataOnly?: boolean;
}

export interface DryRunRequest {
  method: 'POST' | 'PUT' | 'PATCH';
  resource: ApiResource;
  namespace?: string;
  /** Left out for POST. */
  name?: string;
  query: Record<string, string>;
  contentType: string;
  body: unknown;
}

export interface ApiResponse {
  status: number;
  /** Parsed JSON, or the text of any other answer. */
  body: unknown;
  /** The text of each `Warning` header. */
  warnings: string[];
}

/** How a deploying tool writes one object. */
export interface ApplyPolicy {
  /**
   * `client-side` is kubectl's three-way patch against the last-applied annotation. `helm` is Helm's client-side
   * update: three-way against `previous` for built-in kinds, two-way for custom resources. `replace` is a PUT.
   */
  method: 'server-side' | 'client-side' | 'helm' | 'replace';
  fieldManager: string;
  /** The object as last deployed: Helm patches against it, and a locally computed result needs it. Defaults to the base's. */
  previous?: KubeObject;
  /** For `server-side`; true unless set. */
  forceConflicts?: boolean;
  /** When the object is deleted and created again: if the server finds the update invalid, or on every change. */
  recreate?: 'when-invalid' | 'always';
  /** What the server does with unknown fields; `Strict` unless set. `IgnoreBuiltIn` drops them from built-in kinds only. */
  validation?: 'Strict' | 'Warn' | 'Ignore' | 'IgnoreBuiltIn';
  /** Managers whose fields become the tool's own before a server-side apply, so that those absent from git are removed. */
  takeOver?: readonly { managerPrefix: string; operation: 'Apply' | 'Update' }[];
  /** The takeover precedes the first apply, as in Argo CD and Helm, so retained fields cannot make that apply invalid. */
  takesOverFirst?: boolean;
  /** The tool first compares it with the live object by its schema. An unknown field fails that, and no sync starts. */
  comparesBySchema?: boolean;
  /** The reference that the tool gives an object which it creates. It is not sent: that can take rights on the owner. */
  owner?: JsonMap;
  /** Its kind need not be served yet: what the tool applies earlier may bring that about. */
  kindMayFollow?: boolean;
  /** The ServiceAccount that the tool impersonates. */
  actsAs?: { namespace: string; name: string };
  /** Fields that the tool removes from the live object by a patch of its own. */
  removes?: readonly FieldPath[];
  /** The tool will not write this object, for this reason. */
  skip?: string;
  /** Fields of an existing object that the tool leaves at their live values, whatever git says. */
  keepLive?: readonly FieldPath[];
  /** Fields whose drift the tool does not count, though an apply still writes them. `[]` is the whole object. */
  ignoreDrift?: readonly FieldPath[];
  /** Fields that do not make the tool apply: a change confined to them lands only with the next sync of the unit. */
  startsNoSync?: readonly FieldPath[];
  /** A sync of the unit passes over the object unless it differs outside `ignoreDrift`. */
  onlyIfOutOfSync?: boolean;
}

export interface PredictionRequest {
  desired: KubeObject;
  /** Undefined if it is known to be absent. */
  live: KubeObject | undefined;
  policy: ApplyPolicy;
}

export type Prediction =
  | {
      outcome: 'applied' | 'recreated';
      /** The object as the cluster would hold it. */
      object: KubeObject;
      verified: 'server' | 'partial';
      /** Why it is only partly verified, or why it is recreated. */
      message?: string;
      /** The first reason why it is only partly verified. */
      doubt?: Reason;
      warnings: string[];
      /** Why Pod Security enforcement would refuse this workload's pods. */
      podsRefused?: string;
    }
  /** One line that names the field. It can quote values, so scrub it before showing it. */
  | (Reason & { outcome: 'rejected'; verified: 'server' | 'partial'; warnings: string[] })
  /** No verdict could be had. */
  | { outcome: 'failed'; message: string };

/** What the server says to one pod of a workload. `insecure` is a refusal by Pod Security, and `refused` any other. */
export type PodVerdict = { outcome: 'admitted' | 'unknown' } | { outcome: 'insecure' | 'refused'; message: string };

/** Says what an apply would do, given what else the same change creates. One per cluster and run. */
export interface Predictor {
  /** Never rejects. */
  predict(request: PredictionRequest): Promise<Prediction>;
  /** Asks once for each object, and never rejects. */
  verdictOnPods(workload: KubeObject): Promise<PodVerdict>;
  /** The schema of its kind after the merge, if that can be had. */
  schemaOf(object: KubeObject): Promise<Schema | undefined>;
}

/** What else the change brings to a cluster, such as Namespaces, CRDs, Roles and ServiceAccounts. */
export interface PendingObjects {
  /** The added or changed objects that are at hand already. */
  known: readonly KubeObject[];
  /** Those of other shards too. It may have to render them, so ask only before refusing an object. */
  all(): Promise<readonly KubeObject[]>;
  /** The objects that the change takes out of git. */
  removed?(): Promise<readonly KubeObject[]>;
  /** The Service whose unit gives up this node port. */
  releaserOf?(nodePort: number): Promise<KubeObject | undefined>;
}
