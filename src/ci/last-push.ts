// A branch that an app tracks is deployed by its pushes, whatever its merge into another branch would do.
import { hasChanges, isIncomplete } from '../plan/result.ts';
import type { Plan } from '../plan/schema.ts';
import { review } from '../review/review.ts';
import { info } from '../runtime/diagnostic.ts';
import { withAcceptances } from './accepting.ts';
import type { Checkout } from './checkout.ts';
import type { Job, Push, Settings, Subject } from './job.ts';
import { isStartInDoubt, pushUnchecked, recordedStart } from './push-start.ts';
import { isNamedAsRevision } from './revision-mentions.ts';
import { ScratchRepository } from './scratch-repository.ts';

export interface Planning {
  plan: Plan;
  /** The revisions of this repository that the plan found apps to read. */
  tracked: ReadonlySet<string>;
}

/** For a build of a branch whose merge has passed: the plan of the push itself, where that is the one to show. */
export async function orLastPush(
  asMerge: Planning,
  job: Job,
  { change, baseBranch, isStartInferred }: Checkout,
  plan: (job: Job) => Promise<Planning>,
): Promise<Plan> {
  const { subject } = job;
  const { branch, before, mayHaveSkipped } = pushOf(subject);
  if ((mayHaveSkipped || isStartInferred) && !baseBranch)
    return (await blockerOfLastPush(asMerge.plan, job, plan)) ?? asMerge.plan;
  if (!branch || !baseBranch || !subject.isTrusted) return asMerge.plan;
  const { head } = subject;
  const tried = subject.kind === 'push' ? subject.base : undefined;
  // A push to the default branch is judged whatever the apps track.
  const isKnown = asMerge.tracked.has(branch) || branch === job.remote.defaultBranch;
  // A merge that changes nothing reads no app. The text only says whether to look.
  if (!isKnown && (await change.filesMentioning('merged', branch)).length === 0) return asMerge.plan;

  const [parent] = await new ScratchRepository(job, head).fetchParentsOf(head);
  // A base that was tried already is gone.
  const base = [before, parent].find((commit) => commit && commit !== tried);
  if (!base || tried === parent) return asMerge.plan;
  const start = { base, mayHaveSkipped, isStartUnknown: base !== before };
  const pushed = await plan({ ...job, subject: { kind: 'push', head, branch, ...start, isTrusted: true } });
  const mayBeTracked = pushed.tracked.size === 0 && isIncomplete(pushed.plan);
  const isGated = isKnown || pushed.tracked.has(branch) || mayBeTracked || (await isNamedAsRevision(branch, change));
  if (!isGated) return asMerge.plan;

  // Shards have to save plans of one base, and the push may change nothing in some of them.
  const isShown = hasChanges(pushed.plan) && !job.publishing.isShard;
  if (subject.kind !== 'request' && (!pushed.plan.gate.passed || isShown)) return pushed.plan;
  return (await blockerOfRequest(pushed.plan, branch, job)) ?? withDoubtOf(pushed.plan, asMerge.plan, branch, job);
}

/** The merge's plan stands for the push too, so it has to say if only part of that was planned. */
async function withDoubtOf(pushed: Plan, merge: Plan, branch: string, job: Job): Promise<Plan> {
  if (!isStartInDoubt(pushed)) return merge;
  const [parent] = await new ScratchRepository(job, job.subject.head).fetchParentsOf(job.subject.head);
  const judged =
    pushed.base === parent ? 'only the last commit was judged as one' : 'it was judged from the last tip on record';
  const message = `Pushes to \`${branch}\` are gated too. Neither the CI nor the forge names its tip before this push, so ${judged}.`;
  const noted = { ...merge, notes: [pushUnchecked(message, job.subject.head), ...(merge.notes ?? [])] };
  const accepted = acceptedIn(job, merge, pushed);
  return withAcceptances(await review(noted, { gate: merge.policy, accepted }), job, accepted);
}

function acceptedIn(job: Job, ...plans: Plan[]): Settings['accepted'] {
  const findings = plans.flatMap((plan) => plan.findings);
  const given = findings.flatMap(({ id, acceptedBy }) => (acceptedBy ? [[id, acceptedBy] as const] : []));
  return new Map([...job.readSettings().accepted, ...given]);
}

function pushOf(subject: Subject): Partial<Push> {
  if (subject.kind === 'push') return { ...subject, before: subject.isStartUnknown ? undefined : subject.baseIfMerged };
  return (subject.kind === 'request' && subject.push) || {};
}

/** What an unbuilt push added and this one deletes is in neither the last built commit nor the head. */
async function blockerOfLastPush(
  { base }: Plan,
  job: Job,
  plan: (job: Job) => Promise<Planning>,
): Promise<Plan | undefined> {
  const { head, isTrusted } = job.subject;
  const { branch } = pushOf(job.subject);
  const repository = new ScratchRepository(job, head);
  const found = await recordedStart(job, repository, branch);
  const recorded = found?.isInferred ? undefined : found?.commit;
  const start = recorded ?? (await repository.fetchParentsOf(head))[0];
  if (!start || start === base || !(await repository.precedes(base, head))) return undefined;
  const { plan: last } = await plan({ ...job, subject: { kind: 'push', head, base: start, branch, isTrusted } });
  if (last.gate.passed) return undefined;
  if (recorded) return last;
  const message = `The CI does not say where this push began, and this is the plan of its last commit. If it began at \`${base.slice(0, 7)}\`, pass \`--base ${base}\`.`;
  return { ...last, notes: [info('last-commit', message), ...(last.notes ?? [])] };
}

/** The push's findings are shown on the branch's open request, so they can be accepted there too. */
async function blockerOfRequest(pushed: Plan, branch: string, job: Job): Promise<Plan | undefined> {
  if (pushed.gate.passed) return undefined;
  const judged = await withAcceptances(pushed, job, acceptedIn(job, pushed));
  if (judged.gate.passed) return undefined;
  const message = `Pushes to \`${branch}\` are gated too, and this is the plan of the last push. The merge itself passes.`;
  // That note's remedy is not open to a request, whose --base has to be of its base branch.
  const notes = judged.notes?.filter(({ code }) => code !== 'last-commit') ?? [];
  return { ...judged, notes: [info('last-push', message, { branch }), ...notes] };
}
