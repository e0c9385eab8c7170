import type { JsonMap } from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import type { Diagnostic } from '../../../runtime/diagnostic.ts';
import { Unsupported } from '../../../runtime/errors.ts';
import type { UnitContext } from '../../../units/types.ts';
import type { Jq } from '../jq.ts';
import type { RegisteredClusters } from './cluster-registry.ts';
import type { Templates } from './templates.ts';

/** One run of an ApplicationSet's generators. They add to `inputs` and `notes`. */
export interface Generation {
  context: UnitContext;
  set: KubeObject;
  templates: Templates;
  jq: Jq;
  clusters(): Promise<RegisteredClusters>;
  /** Set by the clusters generator if there may be more clusters than it was given. */
  unlistedClusters?: UnknownParameters;
  /** Set by the clusters generator if the change may alter the clusters in a way that is not known. */
  unfollowedEdits?: Diagnostic;
  /** The clusters are guesses, and in-cluster is among them if it fits the template. */
  hasInferredClusters?: boolean;
  /** It selected a cluster that the change edits or removes, so having no Applications is an answer. */
  hadEditedCluster?: boolean;
  /** A guess at the results of a generator that only Argo CD can run. */
  inferredResults?: JsonMap[];
  /** Set if a generator gave no answer. `hasLiveResults`: the cluster's Applications are planned in its place. */
  unanswered?: { reason: Diagnostic; hasLiveResults: boolean };
  /** Values that the generators took from the cluster. */
  liveParameters: string[];
  /** A secret had a part in what the generators gave. */
  holdsSecrets?: boolean;
  /** What the generators gave for the set as it is declared. */
  results?: GeneratorResult[];
  /** Live Applications had a part in the outcome. */
  usesLiveApplications?: boolean;
  inputs: Set<string>;
  /** Files that other units deploy, such as cluster Secrets. */
  indirectInputs: Set<string>;
  notes: Diagnostic[];
}

/** What one Application is made from. */
export interface GeneratorResult {
  template: JsonMap;
  parameters: JsonMap;
}

/** Gives one set of parameters for each Application. */
export type Generator = (spec: JsonMap, generation: Generation) => Promise<JsonMap[]>;

/** A generator's answer cannot be had here. The live Applications can stand in for it. */
export class UnknownParameters extends Unsupported {}
