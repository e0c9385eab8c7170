import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { Change } from '../git/change.ts';
import { joinPlans } from '../plan/join.ts';
import { parsePlan } from '../plan/parse.ts';
import type { UnreviewedPlan } from '../plan/schema.ts';
import { KubeplanError } from '../runtime/errors.ts';
import { groupBy } from '../runtime/memo.ts';
import { decodeText } from '../runtime/text.ts';
import { survivesMove } from './base-move.ts';
import type { Checkout } from './checkout.ts';
import type { Job, Settings, Subject } from './job.ts';
import { withOmissions } from './omissions.ts';

interface SavedPlan {
  file: string;
  plan: UnreviewedPlan;
}

/** Joins the plans that earlier jobs saved. Their findings and gates are dropped: the caller judges the whole. */
export async function joinSavedPlans(
  files: string[],
  checkout: Checkout,
  job: Job,
  settings: Settings,
): Promise<UnreviewedPlan> {
  requirePaths(settings.paths, checkout.change);
  const read = async (path: string): Promise<SavedPlan> => {
    const file = relative('.', path);
    const plan = parsePlan(decodeText(await readFile(path)), file);
    const problem = mismatchOf(plan, checkout, job.subject);
    if (problem) throw refusal(problem, file);
    return { file, plan };
  };
  const saved = await Promise.all([...new Set(files)].sort().map(read));
  // A job that failed may have found no base. Its own error says more, and fails the whole.
  if (!saved.some(({ plan }) => plan.errors?.length)) await requirePresentBase(saved, checkout, job, settings);
  const plans = saved.map(({ plan }) => ({ ...plan, base: checkout.change.base.revision }));
  return withOmissions(joinPlans(plans), plans, settings.paths);
}

/** The base can move on between two jobs, also between those that made the parts. */
async function requirePresentBase(saved: SavedPlan[], checkout: Checkout, job: Job, settings: Settings): Promise<void> {
  const present = checkout.change.base.revision;
  for (const [base, parts] of groupBy(saved, ({ plan }) => plan.base)) {
    if (base === present) continue;
    const move = await checkout.moveFrom(base);
    const plans = parts.map(({ plan }) => plan);
    if (move && (await survivesMove(plans, move, job, settings))) continue;
    if (checkout.baseBranch && plans.some(isOfPushAlone)) throw blockedPush(parts[0]?.file, job.subject);
    const reason = move ? 'and what the base has gained since may alter it' : `not against ${present}`;
    throw refusal(`it was made against ${base}, ${reason}`, parts[0]?.file);
  }
}

/** A shard saves the plan of a push in place of the merge's only if that blocks. */
function isOfPushAlone({ shard, baseBranch }: UnreviewedPlan): boolean {
  return Boolean(shard) && !baseBranch;
}

function blockedPush(file: string | undefined, { kind }: Subject): KubeplanError {
  const way =
    kind === 'request'
      ? 'If that is intended, accept it on the request, and run all jobs again.'
      : 'To join the plans of a push, give every job its earlier tip as --base.';
  const remedy = `The job that saved it shows what blocks. ${way}`;
  const problem = "it is the plan of the branch's last push, which is gated too, and not of its merge";
  return new KubeplanError(problem, { code: 'invalid-saved-plan', file, remedy });
}

function refusal(problem: string, file: string | undefined): KubeplanError {
  const remedy = 'Run all jobs again, to make the plans for this commit and its base.';
  return new KubeplanError(problem, { code: 'invalid-saved-plan', file, remedy });
}

/** A mistyped path must not excuse everything that the plans leave out. */
function requirePaths(paths: readonly string[], { base, merged }: Change): void {
  const file = paths.find((path) => [base, merged].every((tree) => tree.filesUnder(path).length === 0));
  if (file === undefined) return;
  const remedy = "Correct the job's paths.";
  throw new KubeplanError('the repository has no such path', { code: 'unit-not-found', file, remedy });
}

/** A plan counts only if it says that it is of this change. One that the change commits cannot name its own commit. */
function mismatchOf(plan: UnreviewedPlan, { baseBranch }: Checkout, { kind, head }: Subject): string | undefined {
  const isDrift = kind === 'drift';
  if ((plan.mode === 'drift') !== isDrift) return `it is ${isDrift ? 'not ' : ''}a drift check`;
  if (plan.head !== head) return `it is the plan of ${plan.head ?? 'a working tree'}, not of ${head}`;
  // Two branches can be at one commit.
  const isOfOtherBranch = plan.baseBranch && baseBranch && plan.baseBranch !== baseBranch;
  return isOfOtherBranch ? `it was made against ${plan.baseBranch}, not against ${baseBranch}` : undefined;
}
