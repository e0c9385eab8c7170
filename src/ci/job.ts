import type { ChangeRequest, ClientCertificate, Forge, RepositoryDetails } from '../forge/types.ts';
import type { Options } from '../options.ts';
import type { Plan } from '../plan/schema.ts';
import type { Diagnostic } from '../runtime/diagnostic.ts';
import type { Log } from '../runtime/log.ts';
import type { Workspace } from '../runtime/workspace.ts';

/** What a host, the Action or `kubeplan ci`, hands to the job. */
export interface Job {
  workspace: Workspace;
  log: Log;
  forge: Forge;
  remote: Remote;
  subject: Subject;
  publishing: Publishing;
  /** The forge shows this run's result on every request whose head is its commit. */
  sharesResult: boolean;
  /** The event that started the run may stand in for a forge that does not answer. Not so if it is replayed. */
  isEventFresh: boolean;
  /** The change can edit this job, so the job holds nothing that could be kept from it. */
  isDefinedByChange?: boolean;
  /** Called once the job has begun, so that a mistake in the settings is published like any other failure. */
  readSettings(): Settings;
  /** Shows the plan in the host's own ways, before anything is posted. Returns the full report's address, if any. */
  report(plan: Plan): Promise<string | undefined>;
  /** The page of this run. */
  url: string | undefined;
  /** In milliseconds. */
  started: number;
  /** Set if the CI keeps its secrets from this run, and so perhaps the kubeconfig. */
  withheldSecrets?: { brief: string; explanation: string };
}

/** How to plan. A new field of `Options` arrives here by itself; `trust.ts` says what a fork is denied. */
export interface Settings extends Omit<Options, 'workspace' | 'log' | 'change' | 'untrusted'> {
  allowForkClusterAccess: boolean;
  /** Finds the saved plans to join in place of computing one. */
  savedPlans?: () => Promise<string[]>;
}

/** Where the result goes. */
export interface Publishing {
  key: string;
  comment: boolean;
  reviewComments: boolean;
  commitStatus: boolean;
  /** A shard holds part of a plan, so it leaves the request to the job that joins them. */
  isShard: boolean;
  /** The saved plans may come from a workflow that the change can edit. */
  joinsForeignPlans?: boolean;
  /** This run is no check of the request, so only the status can hold up the merge. */
  reliesOnStatus?: boolean;
}

/** The repository on the forge, and where else its commits can be had. */
export interface Remote extends RepositoryDetails {
  /** What git fetches from. The login goes here and nowhere else. */
  url: string;
  login: { user: string; password: string } | undefined;
  /** The certificate authorities for `url`, in place of git's own. */
  authoritiesFile?: string;
  clientCertificate?: ClientCertificate;
  /** Tried if `url` fails. */
  fallbackUrl?: string;
  /** Where the CI, if it did, checked the repository out. */
  checkoutDirectory: string | undefined;
}

export interface Push {
  branch: string;
  /** The branch's earlier tip, if the CI names that. */
  before: string | undefined;
  /** That is only what the CI built last. Pushes that it did not build may lie between. */
  mayHaveSkipped?: boolean;
  /** The CI says that this push created the branch. */
  isNewBranch?: boolean;
}

/** What is to be planned. `head` and `base` are commits. */
export type Subject = {
  head: string;
  /** The forge has said that the repository's own people pushed the commit, or queued it to be merged. */
  isTrusted: boolean;
} & (
  | {
      kind: 'request';
      request: ChangeRequest;
      testMerge?: string;
      /** Set where the build is of the request's branch. */
      push?: Push;
    }
  | { kind: 'queue'; base: string; branch: string | undefined; requestNumber: number | undefined }
  | {
      kind: 'push';
      /** Undefined: the head is merged into the default branch. */
      base: string | undefined;
      branch: string | undefined;
      /** The tag that was pushed, for a build of no branch. */
      tag?: string;
      /** What to compare with if the default branch has the head already, as that merge would show nothing. */
      baseIfMerged?: string;
      mayHaveSkipped?: Push['mayHaveSkipped'];
      isNewBranch?: Push['isNewBranch'];
      /** The CI gave a tag's name as `branch`. */
      isTag?: boolean;
      /** The CI names no earlier tip, so `base` and `baseIfMerged` are only the head's first parent. */
      isStartUnknown?: boolean;
      /** Set for a build's second plan, where the other of the two has been made. */
      only?: 'push' | 'merge';
      /** Says what a `base` that the user chose leaves out. */
      note?: Diagnostic;
    }
  | { kind: 'drift'; branch: string | undefined }
);
