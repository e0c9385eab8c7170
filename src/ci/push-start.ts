// Where a push began, for a build whose CI does not say.
import { isRefusal, statusOf, unlessRefused } from '../forge/failures.ts';
import type { Forge } from '../forge/types.ts';
import { PUSH_UNCHECKED } from '../plan/codes.ts';
import type { Plan } from '../plan/schema.ts';
import { gap, type Diagnostic } from '../runtime/diagnostic.ts';
import { KubeplanError, messageOf } from '../runtime/errors.ts';
import type { Job, Push } from './job.ts';
import { recordOf } from './push-record.ts';
import { isBranchName, unlessMissing, type ScratchRepository } from './scratch-repository.ts';

export interface Start {
  commit: string;
  /** The record lacks the push, and this is the last tip that it has before it. */
  isInferred?: boolean;
}

/**
 * The branch's tip before the push of the job's commit, if the forge's record tells and the commit still exists.
 * With no branch, as for a tag, it is the push that brought the commit to the default one.
 */
export async function recordedStart(
  { forge, remote: { defaultBranch }, subject: { head } }: Job,
  repository: ScratchRepository,
  branch: string | undefined,
): Promise<Start | undefined> {
  const reading = branch ? latestStart(forge, branch, head) : firstStart(forge, defaultBranch, head);
  const start = await reading.catch(unlessOutage);
  if (!start || start.commit === head) return undefined;
  const isFetched = await unlessMissing(repository.fetchCommits(start.commit, head).then(() => true));
  // A rollback brings no commit.
  return isFetched && (branch || !(await repository.precedes(head, start.commit))) ? start : undefined;
}

/** The record can have gaps, so an entry for the commit may be of an earlier time that the branch was there. */
async function latestStart(forge: Forge, branch: string, head: string): Promise<Start | undefined> {
  /** Where the branch was after the entry at hand, as the later ones or its tip tell. */
  let next: string | undefined;
  let inferred: Start | undefined;
  let hasBlankEntry = false;
  for await (const { before, after } of recordOf(forge, branch)) {
    if (after === head) return inferred ?? (before ? { commit: before } : undefined);
    next ??= (await unlessRefused(forge.tipOf(branch))) ?? '';
    if (!after) {
      hasBlankEntry ||= next === head;
      continue;
    }
    if (next === head) inferred ??= { commit: after, isInferred: true };
    // Without a sign of this push, the last tip on record may be any number of pushes old.
    if (hasBlankEntry) return inferred;
    next = before ?? '';
  }
  return undefined;
}

async function firstStart(forge: Forge, branch: string | undefined, head: string): Promise<Start | undefined> {
  if (!branch) return undefined;
  let commit: string | undefined;
  for await (const { before, after } of recordOf(forge, branch)) if (after === head) commit = before;
  return commit ? { commit } : undefined;
}

/** A force push can take a commit out of its branch before it is built. It may have been deployed meanwhile. */
export async function wasPushedTo(forge: Forge, branch: string | undefined, commit: string): Promise<boolean> {
  if (!branch || !isBranchName(branch)) return false;
  try {
    for await (const { after } of recordOf(forge, branch)) if (after === commit) return true;
  } catch (error) {
    unlessOutage(error);
  }
  return false;
}

/** A record that is not there for this token never will be. One that is out of reach can be read by the next run. */
function unlessOutage(error: unknown): undefined {
  if (isRefusal(error) || statusOf(error) === 401) return undefined;
  throw new KubeplanError(`the forge's record of where this push began could not be read (${messageOf(error)})`, {
    code: 'forge-unreadable',
    remedy: 'Run the job again, or give `kubeplan ci` the earlier tip as --base.',
    cause: error,
  });
}

const START_UNKNOWN = 'push-start-unknown';
/** The plan is of the merge, and the push has a risk that it does not show. */
export const PUSH_NOT_GATED = 'push-not-gated';

/** The push may have changed more than the plan shows. */
export function isPushInDoubt({ notes = [] }: Plan): boolean {
  return notes.some(({ code = '' }) => [START_UNKNOWN, PUSH_UNCHECKED, PUSH_NOT_GATED].includes(code));
}

/**
 * What else the push may have changed is unchecked, on any branch: the apps that track it may be defined elsewhere.
 * `tracked` are the branches that the plan found apps to read.
 */
export async function withPushUnchecked(
  notes: Diagnostic[],
  job: Job,
  { isStartInferred }: { isStartInferred?: boolean },
  tracked: ReadonlySet<string>,
): Promise<Diagnostic[]> {
  const { subject, remote } = job;
  if (subject.kind !== 'push' || !subject.branch || !notes.some(({ code }) => code === START_UNKNOWN)) return notes;
  const { branch, head, isTag } = subject;
  const mustBlock = isStartInferred || branch === remote.defaultBranch || tracked.has(branch);
  if (!mustBlock && (isTag || (await isFirstPush(job, subject)))) return notes;
  return notes.map((note) => (note.code === START_UNKNOWN ? pushUnchecked(note.message, head) : note));
}

/** A branch that is deleted and pushed again has moved, for an app that tracks it. */
export async function isFirstPush(
  { forge, subject }: Job,
  { branch, isNewBranch = false }: Partial<Push>,
): Promise<boolean> {
  if (!branch) return false;
  let isEmpty = true;
  let isCreated = false;
  try {
    for await (const { before, after } of recordOf(forge, branch)) {
      if (isCreated || (after === subject.head && before)) return false;
      isEmpty = false;
      isCreated = after === subject.head;
    }
  } catch (error) {
    unlessOutage(error);
  }
  return isEmpty ? isNewBranch : isCreated;
}

/** An acceptance holds for one head. */
function pushUnchecked(message: string, head: string): Diagnostic {
  return gap(PUSH_UNCHECKED, message, { head });
}

const problem = 'Neither the CI nor the forge names the tip before this push, so it may have changed more';

function doubtNote(compared: string): Diagnostic {
  const remedy = 'To plan it all, give `kubeplan ci` that tip as `--base`';
  return gap(START_UNKNOWN, `${compared}. ${problem}. ${remedy}.`);
}

export function lastCommitNote(head: string, parent: string): Diagnostic {
  return doubtNote(
    `Only the last commit was planned: \`${head.slice(0, 7)}\` against its parent \`${parent.slice(0, 7)}\``,
  );
}

/** No forge records a tag's moves, and this one may have come a longer way than its commit's push. */
export function tagNote(): Diagnostic {
  const planned = 'This is the plan of the push that brought the commit to the default branch';
  const remedy = 'To plan all of its move, give `kubeplan ci` its earlier commit as `--base`';
  return gap(START_UNKNOWN, `${planned}. Nothing says where the tag was before, if anywhere. ${remedy}.`);
}

export function lastBuiltNote(commit: string): Diagnostic {
  return doubtNote(`This is compared with \`${commit.slice(0, 7)}\`, which the CI built last, but it may skip pushes`);
}

export function inferredStartNote(start: string): Diagnostic {
  return doubtNote(`This is compared with \`${start.slice(0, 7)}\`, the last earlier tip on record`);
}
