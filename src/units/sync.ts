import type { KubeObject, ObjectRef } from '../manifest/object.ts';
import type { Reason } from '../runtime/diagnostic.ts';

/** How a controller goes through the objects of one unit, as data. `predict/sync/` draws the consequences. */
export interface SyncRules {
  /** Why no sync starts at all, such as a closed sync window. */
  obstacle?: Obstacle;
  /** Its project, as the cluster has that now, lets no sync start. */
  isHeldByLiveProject?: boolean;
  /** Its source is suspended, so it goes on applying an earlier commit. */
  hasStaleSource?: boolean;
  /** It reverts drift by itself, with or without a new commit. */
  correctsDrift: boolean;
  /** For a controller that acts on new inputs and not on differences: a sync starts when this changes. */
  inputsDigest?: string;
  /** For a controller that tries each commit once: it tries the same one again if this changes. */
  attemptDigest?: string;
  /** The values that it reads only fill in fields. They cannot add or remove an object, as a chart's can. */
  onlySubstitutes?: boolean;
  /** After a failed sync it deletes all its objects, and starts afresh. */
  uninstallsOnFailure?: boolean;
  /** That fresh start succeeds whether or not its workloads become ready. */
  reinstallsWithoutWait?: boolean;
  /** A failed install is uninstalled, with the objects that it has taken over. `retry` installs once more after that. */
  afterFailedInstall?: 'uninstall' | 'retry';
  /** For a sync that is under way, and ends before the merge's starts: says so if it deletes this object. */
  prunedFirst?(live: KubeObject): Promise<string | undefined>;
  /** The step of each task, in the same order. */
  schedule(tasks: readonly SyncTask[]): Step[];
  hookPolicy?(hook: KubeObject, phases: readonly string[]): HookPolicy;
}

/** Something at which a sync stops. The message is a clause, such as `a sync window is closed`. */
export interface Obstacle extends Reason {
  /** It is a pause that somebody asked for, and no fault. */
  isPause?: boolean;
  /** It rests on the health of pods, which the change may restore in ways that cannot be seen. */
  mayPass?: boolean;
}

/** One thing that a sync does. */
export interface SyncTask {
  type: 'apply' | 'prune' | 'hook';
  object: KubeObject;
  live: KubeObject | undefined;
  /** The cluster does not hold the object yet. */
  isNew: boolean;
  /** Its pods have failed, and the sync changes nothing about them. */
  hasFailed?: boolean;
  /** Of a hook. */
  phase?: string;
  /** Why the API server refuses it, if it does. */
  refusal?: 'unknown-kind' | 'no-right' | 'invalid';
}

/** A point in a sync. Positions are compared number by number, and `[]` comes before all others. */
export type Position = readonly number[];

export interface Step {
  position: Position;
  /** The first position that is not reached if the task is refused. */
  refusalStopsAt: Position;
  /** The controller itself does not go on from `stopsAt`, because of this task. With `failsSync`, even if nothing is left to do. */
  obstacle?: Obstacle & { stopsAt: Position; failsSync?: boolean };
  /** If its object has to be recreated, that is deleted before a refusal at this same position stops the sync. */
  deletesAhead?: boolean;
  /** If the sync fails, it is deleted again. */
  isTakenBack?: boolean;
  /** Later positions wait until the pods of this task have run or are ready. */
  awaitsPods?: boolean;
}

export interface HookPolicy {
  /** The first phase of this sync in which it runs. Undefined if it runs on another occasion, such as a deletion. */
  phase: string | undefined;
  /** The phase in which it runs once the sync has failed. */
  failurePhase?: string;
  /** The phase in which it runs as a failed sync is rolled back. It is then the earlier version's hook. */
  undoPhase?: string;
  /** The phase in which it runs as its unit is deleted. */
  deletionPhase?: string;
  /** It is deleted with its unit, as an ordinary object is. */
  goesWithUnit?: boolean;
  deletedBeforeCreation: boolean;
  deletedOnSuccess: boolean;
  /** A sync that fails deletes it, wherever that fails. */
  deletedOnFailure?: boolean;
  /** If it was an ordinary object before, the pruning of that does not take the hook away. */
  outlivesPruning: boolean;
}

/** How to read the objects that declare one type of unit. */
export interface DeclarationReader {
  /** Undefined if all is well. */
  statusOf(live: KubeObject): LiveStatus | undefined;
  /** The last commit that it has applied in full, if it tells. */
  appliedCommitOf?(live: KubeObject): string | undefined;
  /** The declaration that has deployed a live object, by its marks. Without a namespace if they give none. */
  deployerOf?(object: KubeObject): ObjectRef | undefined;
  /** Whether somebody has suspended it in the cluster, in a way that applying the declaration does not undo. */
  isSuspendedByHand?(declaration: KubeObject, live: KubeObject): boolean;
  /** The object that a running sync is waiting for, and since when that sync runs. */
  awaitedBy?(live: KubeObject): { ref: ObjectRef; since: number } | undefined;
  /** The object that fetches its commits, if that can be suspended apart from it. */
  repositoryOf?(declaration: KubeObject): ObjectRef | undefined;
  /** What a declaration or source cannot become ready without, though no render reads it. */
  needsOf?(object: KubeObject): ObjectRef[];
  /** The ServiceAccount without which the controller drops a deleted declaration, and leaves its objects. */
  accountOf?(declaration: KubeObject): ObjectRef | undefined;
  /** The objects of the same kind that have to be ready before this one is synced. */
  dependenciesOf?(declaration: KubeObject): Dependency[];
  /** Whether the dependency must also have applied the same commit, which a suspended one never does. */
  needsSameRevision?(declaration: KubeObject, dependency: KubeObject): boolean;
}

export interface Dependency extends ObjectRef {
  /** An expression decides when it is ready, so only its absence is sure to hold the unit back. */
  hasOwnCondition?: boolean;
}

export interface LiveStatus {
  /** `unhealthy` has applied everything, `failing` has not, and `waiting` waits for a dependency. */
  state: 'failing' | 'unhealthy' | 'waiting' | 'suspended' | 'syncing' | 'out-of-sync';
  /** The controller's one word for it. Its messages can quote secrets, and are left out. */
  reason?: string;
}
