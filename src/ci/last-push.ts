// Any branch or tag may be deployed by its pushes, perhaps by apps in another repository. So a build of one plans the
// push beside the merge. Only on an open request's branch, with no sign that it deploys, is a blocker a mere warning.
import { hasChanges, isIncomplete } from '../plan/result.ts';
import type { Plan } from '../plan/schema.ts';
import { isBlocker } from '../report/model/verdict.ts';
import { info } from '../runtime/diagnostic.ts';
import { withAcceptances } from './accepting.ts';
import { checkOut, type Checkout } from './checkout.ts';
import { fileNaming, signOfDeploying } from './deploy-signs.ts';
import type { Job, Push, Subject } from './job.ts';
import { withConfigOf } from './push-config.ts';
import {
  acceptedIn,
  assumedNote,
  findingsBeyond,
  gatedNote,
  withAcceptedPush,
  withChangesOf,
  withLossesOf,
  withNote,
  withRisksOf,
  withWarning,
} from './push-notes.ts';
import { isFirstPush, isPushInDoubt, lastBuiltNote, recordedStart } from './push-start.ts';
import { ScratchRepository } from './scratch-repository.ts';

export interface Planning {
  plan: Plan;
  /** The revisions of this repository that the plan found apps to read. */
  tracked: ReadonlySet<string>;
}

/** Takes the job's checkout if that has begun. */
type Planner = (job: Job, checkingOut?: Promise<Checkout>) => Promise<Planning>;

/** The plan that has passed, and what it was made from. */
interface Passed extends Planning {
  checkout: Checkout;
  /** From `fetchLastPush`. */
  pushCheckout: Promise<Checkout> | undefined;
}

/** Where a merge is likely to be planned, the push is fetched meanwhile, so that it adds no wait for the forge. */
export function fetchLastPush(job: Job): Promise<Checkout> | undefined {
  const { subject, remote } = job;
  const push = pushOf(subject);
  const isPushItself =
    subject.kind === 'push' && (subject.only || subject.base || subject.branch === remote.defaultBranch);
  if (!push || isPushItself || !subject.isTrusted) return undefined;
  const checkingOut = checkOut(jobOfPush(job, push));
  // The push's plan reports a failure, if that plan is needed.
  checkingOut.catch(() => {});
  return checkingOut;
}

/** The plan to show, once the build's push is judged too. */
export async function orLastPush(passed: Passed, job: Job, plan: Planner): Promise<Plan> {
  const { subject } = job;
  const { checkout } = passed;
  const push = pushOf(subject);
  if (!push) return passed.plan;
  if (!checkout.baseBranch) {
    const ofTag = asMoveOfTag(passed, push);
    if (ofTag) return (await plan(job, Promise.resolve(ofTag))).plan;
    if (subject.kind === 'push' && subject.note) return withLossesOfMerge(passed.plan, job, plan);
    const spansPushes = push.mayHaveSkipped || checkout.isStartInferred;
    return spansPushes ? withOwnStart(passed.plan, job, plan) : passed.plan;
  }
  // A fork's push moves nothing here.
  if (!subject.isTrusted) return passed.plan;

  const { branch, before } = push;
  const isTrackedIn = ({ tracked }: Planning): boolean =>
    trackedTag(tracked, push) !== undefined ||
    (branch !== undefined && (tracked.has(branch) || branch === job.remote.defaultBranch));
  // A new branch had nothing to lose, unless an app has been waiting for it. The push's plan reports an outage.
  const isNew = branch && !before && !isTrackedIn(passed) && (await isFirstPush(job, push).catch(() => false));
  if (isNew && !(await fileNaming(branch, checkout.change))) return passed.plan;
  const pushed = await plan(
    await withConfigOf(checkout, jobOfPush(job, push), passed.pushCheckout),
    passed.pushCheckout,
  );
  if (isNew && !isTrackedIn(pushed)) return passed.plan;
  const isTracked = isTrackedIn(passed) || isTrackedIn(pushed);

  if (subject.kind !== 'request') {
    if (!pushed.plan.gate.passed) return isTracked ? pushed.plan : withNote(pushed.plan, assumedNote(branch));
    // Shards have to save plans of one base, and the push may change nothing in some of them.
    const isShown = hasChanges(pushed.plan) && (isTracked || !hasChanges(passed.plan)) && !job.publishing.isShard;
    return isShown ? pushed.plan : withRisksOf(pushed.plan, withChangesOf(pushed.plan, passed.plan), branch, job);
  }
  // The push's findings are shown on the request, so they can be accepted there too.
  const judged = await withAcceptances(pushed.plan, job, acceptedIn(job, pushed.plan));
  const known = (isTracked && 'it deploys') || (!subject.request.isOpen && 'it has no open request');
  if (judged.gate.passed || !branch) {
    const merge = known ? withChangesOf(judged, passed.plan) : passed.plan;
    return withRisksOf(judged, withAcceptedPush(merge, judged), branch, job);
  }
  const reason = known || (await signOfDeploying(branch, checkout.change, job));
  if (!reason) return withRisksOf(judged, passed.plan, branch, job);
  // That note's remedy is not open to a request, whose --base has to be of its base branch.
  const notes = judged.notes?.filter(({ code }) => code !== 'last-commit');
  return withNote({ ...judged, notes }, gatedNote(branch, reason));
}

/**
 * The join may clear what blocks a shard, such as an object that moves to another one. It plans no push, so the shard
 * has to. The merge's plan stays unless the push has a blocker of its own.
 */
export async function orLastPushOfShard(blocked: Passed, job: Job, plan: Planner): Promise<Plan> {
  const shown = await orLastPush(blocked, job, plan);
  const isOfPush = shown.base !== blocked.plan.base;
  const addsNothing = !isIncomplete(shown) && !findingsBeyond(shown, blocked.plan).some(isBlocker);
  return isOfPush && addsNothing ? blocked.plan : shown;
}

type BuiltPush = Partial<Push> & { isTag?: boolean; tag?: string };

function jobOfPush(job: Job, { before, branch, ...more }: BuiltPush): Job {
  const { head } = job.subject;
  return { ...job, subject: { ...more, kind: 'push', only: 'push', head, branch, base: before, isTrusted: true } };
}

/** An app that names the pushed tag moves with it. Undefined if none does, or if it has been planned so. */
function asMoveOfTag({ checkout, tracked }: Passed, { tag }: BuiltPush): Checkout | undefined {
  const name = trackedTag(tracked, { tag });
  if (!name || checkout.change.baseBranch?.replace(/^refs\/tags\//, '') === tag) return undefined;
  return { ...checkout, change: { ...checkout.change, baseBranch: name } };
}

/** The pushed tag as an app spells it, if one does. */
function trackedTag(tracked: Planning['tracked'], { tag }: BuiltPush): string | undefined {
  return tag ? [tag, `refs/tags/${tag}`].find((each) => tracked.has(each)) : undefined;
}

/** Undefined where no push is to be judged. */
function pushOf(subject: Subject): BuiltPush | undefined {
  if (subject.kind !== 'push') return subject.kind === 'request' ? subject.push : undefined;
  if (subject.only === 'merge') return undefined;
  const { branch, tag, mayHaveSkipped, isNewBranch, isTag, isStartUnknown, baseIfMerged } = subject;
  return { branch, tag, mayHaveSkipped, isNewBranch, isTag, before: isStartUnknown ? undefined : baseIfMerged };
}

/** A `--base` inside the branch leaves its earlier commits out, yet a request that is opened later inherits the pass. */
async function withLossesOfMerge(part: Plan, job: Job, plan: Planner): Promise<Plan> {
  const { head, isTrusted } = job.subject;
  const branch = pushOf(job.subject)?.branch;
  const whole = await plan({
    ...job,
    subject: { kind: 'push', only: 'merge', head, base: undefined, branch, isTrusted },
  });
  return withLossesOf(whole.plan, part, branch, job);
}

/** What an unbuilt push added and this one deletes is in neither the last built commit nor the head. */
async function withOwnStart(spanning: Plan, job: Job, plan: Planner): Promise<Plan> {
  const { base } = spanning;
  const { head, isTrusted } = job.subject;
  const { branch, tag } = pushOf(job.subject) ?? {};
  const repository = new ScratchRepository(job, head);
  const found = await recordedStart(job, repository, branch);
  const recorded = found?.isInferred ? undefined : found?.commit;
  const parents = recorded ? [] : await repository.fetchParentsOf(head);
  const start = recorded ?? (parents.includes(base) ? base : (parents[0] ?? base));
  let shown = spanning;
  // The last commit is no part of a rollback.
  if (start !== base && (recorded || (await repository.precedes(base, head)))) {
    const { plan: last } = await plan({ ...job, subject: { kind: 'push', head, base: start, branch, tag, isTrusted } });
    const message = `The CI does not say where this push began, and this is the plan of its last commit. If it began at \`${base.slice(0, 7)}\`, pass \`--base ${base}\`.`;
    if (!last.gate.passed) return recorded ? last : withNote(last, info('last-commit', message));
    if (recorded && branch && hasChanges(last) && !hasChanges(spanning) && !job.publishing.isShard) return last;
    if (recorded) shown = withChangesOf(last, spanning);
  }
  // What is on record for a tag is a push to the default branch.
  const isSaid = (recorded && branch) || isPushInDoubt(spanning);
  return isSaid ? shown : withWarning(shown, lastBuiltNote(base), job, spanning);
}
