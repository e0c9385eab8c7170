import type { Change } from '../git/change.ts';
import { loadCommits, type Commits } from '../git/load-change.ts';
import { gap, info, type Diagnostic } from '../runtime/diagnostic.ts';
import { KubeplanError } from '../runtime/errors.ts';
import type { Job } from './job.ts';
import { inferredStartNote, lastCommitNote, recordedStart, tagNote } from './push-start.ts';
import { ScratchRepository, unlessMissing } from './scratch-repository.ts';

type Revisions = Pick<Commits, 'base' | 'head' | 'merged' | 'baseBranch'> &
  Pick<Checkout, 'fetchFailure' | 'isStartInferred'> & { note?: Diagnostic };

export interface Checkout {
  change: Change;
  /** Says so if the base is not the one that readers would assume. */
  notes: Diagnostic[];
  /** The branch that the head is merged into. Undefined where two fixed commits are compared. */
  baseBranch: string | undefined;
  /** Why the base may be older than that branch's tip. */
  fetchFailure?: Error;
  /** The base is a tip from before the push, and perhaps not the last. */
  isStartInferred?: boolean;
  /** Undefined unless the base descends from that commit. */
  moveFrom(olderBase: string): Promise<BaseMove | undefined>;
}

/** One change on an earlier base and on the present one, and what the base gained between the two. */
export type BaseMove = Record<'before' | 'after' | 'gained', Change>;

const olderBaseNote = gap(
  'base-not-fetched',
  'The base branch could not be fetched, so the base is the commit that the event names, which may be older.',
);

const stackNote = (trunk: string): Diagnostic =>
  info(
    'stacked',
    `This pull request is a layer of a stack. The plan is for merging it, and the layers below it as of its last rebase, into \`${trunk}\`.`,
    { trunk },
  );

/** The change that a job is about. */
export async function checkOut(job: Job): Promise<Checkout> {
  const repository = new ScratchRepository(job, job.subject.head);
  const { urls: repositoryUrls, defaultBranch } = job.remote;
  const { note, fetchFailure, isStartInferred, ...revisions } = await fetchRevisions(repository, job);
  const { base, head, baseBranch } = revisions;
  const refs = (): Promise<string[]> => repository.remoteRefs();
  const load = (commits: Revisions): Promise<Change> =>
    loadCommits(repository.git, { ...commits, repositoryUrls, defaultBranch, refs });
  const change = await load(revisions);
  const isMerge = revisions.merged !== head;
  return {
    change,
    notes: note ? [note] : [],
    baseBranch: isMerge ? baseBranch : undefined,
    fetchFailure,
    isStartInferred,
    async moveFrom(olderBase) {
      if (!isMerge || !(await repository.isAncestor(olderBase, base))) return undefined;
      const [before, gained] = await Promise.all([
        load({ base: olderBase, head, baseBranch }),
        load({ base: olderBase, head: base, merged: base, baseBranch }),
      ]);
      return { before, after: change, gained };
    },
  };
}

async function fetchRevisions(repository: ScratchRepository, job: Job): Promise<Revisions> {
  const { subject, forge } = job;
  const { defaultBranch } = job.remote;
  const { head } = subject;
  const between = async (base: string, baseBranch: string | undefined): Promise<Revisions> => {
    await repository.fetchCommits(base, head);
    return { base, head, merged: head, baseBranch };
  };
  const mergedInto = async (baseBranch: string): Promise<Revisions> => {
    return { base: await repository.fetchForMerge(`refs/heads/${baseBranch}`, head), head, baseBranch };
  };

  switch (subject.kind) {
    case 'request': {
      const { testMerge, request } = subject;
      const { baseBranch, baseCommit, trunk } = request;
      if (trunk && trunk !== baseBranch) return { ...(await mergedInto(trunk)), note: stackNote(trunk) };
      // The event's base can be older than the test merge's first parent, and the test merge older than the head.
      const [base, second] = testMerge ? await repository.fetchParentsOf(testMerge).catch(() => []) : [];
      if (base && second === head) return { base, head, merged: testMerge, baseBranch };
      return mergedInto(baseBranch).catch(async (error: Error) => {
        const older = baseCommit && (await repository.fetchForMerge(baseCommit, head).catch(() => undefined));
        if (!older) throw error;
        return { base: older, head, baseBranch, note: olderBaseNote, fetchFailure: error };
      });
    }
    case 'queue':
      return between(subject.base, subject.branch);
    case 'drift':
      return between(head, subject.branch);
    case 'push': {
      const asRecorded = async (): Promise<Revisions | undefined> => {
        const start = await recordedStart(job, repository, subject.branch);
        const inferred = start?.isInferred && { isStartInferred: true, note: inferredStartNote(start.commit) };
        const doubt = subject.branch ? inferred : { note: tagNote() };
        return (
          start && { base: start.commit, head, merged: head, baseBranch: subject.branch ?? defaultBranch, ...doubt }
        );
      };
      const since = async (earlier: string, branch: string | undefined, isGuess = false): Promise<Revisions> => {
        // What a tag was before may be an annotated tag's object.
        if (!isGuess) return between(subject.branch ? earlier : await repository.peel(earlier), branch);
        return (await asRecorded()) ?? { ...(await between(earlier, branch)), note: lastCommitNote(head, earlier) };
      };
      const pushed = subject.base && (await unlessMissing(since(subject.base, subject.branch, subject.isStartUnknown)));
      if (pushed) return { note: subject.note, ...pushed };
      if (defaultBranch && subject.branch !== defaultBranch && subject.only !== 'push') {
        const { baseIfMerged, branch = defaultBranch } = subject;
        const merge = await mergedInto(defaultBranch);
        // A branch of rendered manifests often has a history of its own, so that no request can merge it.
        const mayStandAlone = subject.branch && subject.isTrusted && !forge.mergesUnrelatedHistories;
        // Only a new branch has changed nothing by starting at a commit of the default one.
        const hasMoved = baseIfMerged || subject.base || !subject.branch;
        const isOwnPush =
          (hasMoved && (await repository.isAncestor(head, merge.base))) ||
          (mayStandAlone && (await repository.areUnrelated(head, merge.base)));
        if (!isOwnPush) return merge;
        const earlier = baseIfMerged ?? (await repository.fetchParentsOf(head))[0];
        const landed =
          earlier && (await unlessMissing(since(earlier, branch, subject.isStartUnknown || !baseIfMerged)));
        if (landed) return landed;
      }
      // The CI names no earlier tip, or one that is gone.
      const recorded = await asRecorded();
      if (recorded) return recorded;
      const [parent] = subject.only === 'push' ? await repository.fetchParentsOf(head) : [];
      if (parent) return { ...(await between(parent, subject.branch)), note: lastCommitNote(head, parent) };
      throw new KubeplanError('there is no commit from before this push to compare with', {
        code: 'revision-not-found',
        remedy: 'Run a drift check to compare the whole branch with the cluster, or give `kubeplan ci` a --base.',
      });
    }
  }
}
