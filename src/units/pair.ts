import type { Cluster } from '../cluster/types.ts';
import type { KubeObject, ObjectRef } from '../manifest/object.ts';
import type { UnitType } from '../plan/schema.ts';
import type { Diagnostic } from '../runtime/diagnostic.ts';
import type { Deployer, Rendering, Side, Unit } from './types.ts';

/** One unit on both sides of the change: what the graph hands to the prediction. */
export interface UnitPair {
  id: string;
  type: UnitType;
  name: string;
  path: string | undefined;
  parent: UnitPair | undefined;
  /** Undefined where it does not exist. */
  base: UnitState | undefined;
  head: UnitState | undefined;
  /** The change reaches it. */
  affected: boolean;
  notes: Diagnostic[];
  /** Prepares another version of the unit on the files of one side. The graph stays as it is. */
  prepareAs(
    side: Side['name'],
    unit: Unit,
    options: { hasLiveValues: boolean; readsBaseData?: boolean; readsInstead?: readonly InterimObject[] },
  ): Promise<UnitState>;
  /** The record of a unit that is declared by this live object of its own, and by nothing in git. */
  recordOf?(declaration: KubeObject): Promise<{ deployer: Deployer; cluster: Cluster } | undefined>;
  /** Whether this object of its own declares a unit. */
  declares?(object: KubeObject): boolean;
  /** Every object that its head takes something from. */
  references?(): ObjectRef[];
  /** The ConfigMaps and Secrets that its head takes values from. */
  dataInputs?(): DataInput[];
  /** For each ConfigMap or Secret that it reads and the change edits or removes, the files of the unit that applies it. */
  editedData?(): (readonly string[])[];
}

export interface DataInput {
  ref: ObjectRef;
  /** As git has it, on either side. Empty if only the cluster can have it. */
  versions: KubeObject[];
  head: KubeObject | undefined;
  /** The base has it, so the cluster should. */
  isOnBase: boolean;
  /** Of the unit that applies it. */
  files: readonly string[];
}

/** An object as a sync may leave it, which is not how the head has it. */
export interface InterimObject {
  ref: ObjectRef;
  /** Undefined if it is deleted, or not created yet. */
  object: KubeObject | undefined;
}

export interface UnitState {
  unit: Unit;
  binding: ClusterBinding;
  /** Where its declaration lives and its controller runs. */
  controllerBinding: ClusterBinding;
  source: string | undefined;
  /** Its declaration holds a secret that its controller cannot trace. */
  holdsSecrets?: boolean;
  inputs: readonly string[];
  indirectInputs: readonly string[];
  /** By its declaration alone. That covers a directory which it lists and does not read. */
  mayRead?(file: string): boolean;
  /** Why it could not be prepared or rendered, as far as that has been tried. */
  failure?: unknown;
  /** Rendered once, on first use. Rejects with `Unsupported` if it is skipped, with any other error if it failed. */
  render(): Promise<Rendering>;
  /** For when it does not render. Undefined unless its controller has objects on record for it. */
  inventory?(): Promise<Inventory | undefined>;
}

export interface Inventory {
  deployer: Deployer;
  /** Some of the objects declare units, whose own objects are on other records. */
  hidesUnits: boolean;
}

/** Where a unit is deployed, as far as declarations and the configuration tell. */
export interface ClusterBinding {
  /** Equal for units that share a cluster, consulted or not. */
  key: string;
  name: string | null;
  /** Undefined if the unit is to be compared git to git. */
  cluster: Cluster | undefined;
  /** If false, the cluster is only the current context: use it only once the unit's objects are seen there. */
  certain: boolean;
  /** Why no cluster is used although one was given, with the setting that would settle it. */
  reason?: string;
}
