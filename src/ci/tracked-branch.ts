// Whether an app tracks a branch, where the plan has not shown that one does.
import type { Change } from '../git/change.ts';
import { BranchTracking } from '../git/tracking.ts';
import type { Checkout } from './checkout.ts';
import { computePlan } from './compute.ts';
import type { Job, Settings } from './job.ts';
import { isNamedAsRevision } from './revision-mentions.ts';

/**
 * A commit that reaches no app reads none, and the apps of a branch of rendered manifests are in the default branch.
 * So this lists the apps of both, and adds what they read to `tracking`.
 */
export async function isTracked(
  branch: string,
  tracking: BranchTracking,
  { change, loadDefaultBranch }: Checkout,
  job: Job,
  settings: Settings,
): Promise<boolean> {
  if (branch === job.remote.defaultBranch || tracking.named.has(branch)) return true;
  const { listUnits } = await import('../pipeline.ts');
  let isComplete = true;
  async function list(commits: Change | undefined): Promise<void> {
    if (!commits) return;
    const own = new BranchTracking(commits);
    const { rows, errors } = await computePlan(listUnits, job, settings, { ...commits, tracking: own });
    for (const name of own.named) tracking.record(name);
    isComplete &&= errors.length === 0 && rows.every(({ status }) => status !== 'failed');
  }
  if (tracking.named.size === 0) await list(change);
  if (!tracking.named.has(branch)) await list(await loadDefaultBranch());
  if (tracking.named.has(branch)) return true;
  const isAnyAppKnown = tracking.named.size > 0;
  // Every app may be out of sight.
  if (!isAnyAppKnown && !isComplete) return (await change.filesMentioning('merged', branch)).length > 0;
  return isNamedAsRevision(branch, change, !isAnyAppKnown);
}
