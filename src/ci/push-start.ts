// Where a push began, for a build whose CI does not say.
import { unlessRefused } from '../forge/failures.ts';
import { gap, type Diagnostic } from '../runtime/diagnostic.ts';
import type { Job } from './job.ts';
import { orWarn } from './or-warn.ts';
import { unlessMissing, type ScratchRepository } from './scratch-repository.ts';

/** The branch's tip before the push of the job's commit, if the forge has that on record and still has the commit. */
export async function recordedStart(
  { forge, log, subject: { head } }: Job,
  repository: ScratchRepository,
  branch: string | undefined,
): Promise<string | undefined> {
  if (!branch) return undefined;
  const before = await orWarn(log, "The forge's record of pushes could not be read", () =>
    unlessRefused(forge.tipBefore(branch, head)),
  );
  if (!before || before === head) return undefined;
  return unlessMissing(repository.fetchCommits(before, head).then(() => before));
}

export function lastCommitNote(head: string, parent: string): Diagnostic {
  const compared = `Only the last commit was planned: \`${head.slice(0, 7)}\` against its parent \`${parent.slice(0, 7)}\``;
  const problem = 'Neither the CI nor the forge names the tip before this push, so it may have changed more';
  return gap(
    'push-start-unknown',
    `${compared}. ${problem}. To plan it all, give \`kubeplan ci\` that tip as \`--base\`.`,
  );
}
