import { loadConfig } from '../config/load.ts';
import type { Change } from '../git/change.ts';
import { BranchTracking } from '../git/tracking.ts';
import type { Options } from '../options.ts';
import { isIncomplete } from '../plan/result.ts';
import type { Plan, UnreviewedPlan } from '../plan/schema.ts';
import { review } from '../review/review.ts';
import { gap, info, type Diagnostic } from '../runtime/diagnostic.ts';
import { messageOf, reasonOf } from '../runtime/errors.ts';
import { acceptedOfPush, isVerdictOutdated, withAcceptances } from './accepting.ts';
import { checkOut, type Checkout } from './checkout.ts';
import { computePlan } from './compute.ts';
import type { Job, Settings } from './job.ts';
import { fetchLastPush, orLastPush, orLastPushOfShard, type Planning } from './last-push.ts';
import { withPushUnchecked } from './push-start.ts';
import { withoutTestMerge } from './subject.ts';
import { mayBeForged, settingsForFork } from './trust.ts';

const forkNote = info(
  'fork-without-cluster',
  "This change comes from a fork, or is in none of the repository's branches, so no cluster was consulted. See `allow-fork-cluster-access`.",
);

const forgeableNote = gap(
  'plan-forgeable',
  "This plan may come from the fork's own workflow, which can alter it, so it sets no commit status.",
);

/** Never throws: a failure becomes a plan that says so, and takes the place of the last good one. */
export async function planFor(job: Job): Promise<Plan> {
  return (await planningFor(job)).plan;
}

async function planningFor(job: Job, begun?: Promise<Checkout>): Promise<Planning> {
  const { subject, log } = job;
  let base = '';
  let pushCheckout: Promise<Checkout> | undefined;
  try {
    const settings = job.readSettings();
    // Saved plans may be of a later base than the forge's merge is.
    const checkingOut = begun ?? checkOut(settings.savedPlans ? { ...job, subject: withoutTestMerge(subject) } : job);
    pushCheckout = settings.savedPlans ? undefined : fetchLastPush(job);
    // The pipeline loads while git works.
    const [checkout, pipeline] = await Promise.all([checkingOut, import('../pipeline.ts')]);
    const { change, notes, baseBranch } = checkout;
    const make = subject.kind === 'drift' ? pipeline.makeDriftPlan : pipeline.makePlan;
    base = change.base.revision;
    log.progress(`Planning ${subject.head} against ${base}`);
    const tracking = new BranchTracking(change);
    const made = settings.savedPlans
      ? await joinSaved(await settings.savedPlans(), job, settings, checkout)
      : await compute(make, job, settings, { ...change, tracking });
    const plan = baseBranch ? { ...made, baseBranch } : made;
    // Saved plans have this note from their own jobs.
    if (!settings.savedPlans && lacksClusterForSecrets(job, plan)) {
      notes.push(info('secrets-withheld', job.withheldSecrets.explanation));
    }
    const gated = await withPushUnchecked(notes, job, checkout, tracking.named);
    const noted = gated.length > 0 ? await judge(plan, gated, settings) : plan;
    // They are read last, so that one given meanwhile counts.
    const judged = await withAcceptances(noted, job, settings.accepted);
    const planning = { plan: judged, tracked: tracking.named };
    if (settings.savedPlans) return { ...planning, plan: await unlessPushWithdrawn(judged, job) };
    if (!judged.gate.passed && (!job.publishing.isShard || isIncomplete(judged))) return planning;
    const withPush = judged.gate.passed ? orLastPush : orLastPushOfShard;
    return { ...planning, plan: await withPush({ ...planning, checkout, pushCheckout }, job, planningFor) };
  } catch (error) {
    const narrowed = await withoutAbsentPath(job, error, base);
    if (narrowed) return narrowed;
    if (error instanceof Error && error.stack) log.debug(error.stack);
    const mode = subject.kind === 'drift' ? 'drift' : 'change';
    const nothing = { units: [], resources: [], findings: [], gate: { passed: false } };
    const withheld = reasonOf(error).code === 'invalid-kubeconfig' && job.withheldSecrets;
    const errors = [messageOf(error), ...(withheld ? [withheld.explanation] : [])];
    return { plan: { version: 1, base, head: subject.head, mode, errors, ...nothing }, tracked: new Set() };
  } finally {
    // Git must not outlive the job's directory.
    await pushCheckout?.catch(() => {});
  }
}

/** The merge has vouched for the job's paths. A branch's own push may be from before one of them was added. */
async function withoutAbsentPath(job: Job, error: unknown, base: string): Promise<Planning | undefined> {
  const { subject } = job;
  const { code, facts } = reasonOf(error);
  if (subject.kind !== 'push' || subject.only !== 'push' || code !== 'unit-not-found') return undefined;
  const settings = job.readSettings();
  const paths = settings.paths.filter((path) => path !== facts.file);
  if (paths.length === settings.paths.length) return undefined;
  if (paths.length > 0) return planningFor({ ...job, readSettings: () => ({ ...settings, paths }) });
  const nothing = { units: [], resources: [], findings: [], gate: { passed: true } };
  return { plan: { version: 1, base, head: subject.head, ...nothing }, tracked: new Set() };
}

/** Only the jobs that saved the plans can judge the push again. */
async function unlessPushWithdrawn(joined: Plan, job: Job): Promise<Plan> {
  const isWithdrawn = joined.gate.passed && acceptedOfPush(joined).length > 0 && (await isVerdictOutdated(joined, job));
  const problem = "An acceptance that the branch's last push needs no longer holds. Run all jobs again.";
  return isWithdrawn ? failed(joined, problem) : joined;
}

export function failed(plan: Plan, problem: string): Plan {
  return { ...plan, errors: [...(plan.errors ?? []), problem], gate: { passed: false } };
}

/** The plan had no cluster, and that may be because the run got no secrets. */
export function lacksClusterForSecrets(job: Job, plan: Plan): job is Job & Required<Pick<Job, 'withheldSecrets'>> {
  if (!job.withheldSecrets || plan.clusters?.length) return false;
  return plan.units.length > 0 || Boolean(plan.errors?.includes(job.withheldSecrets.explanation));
}

async function joinSaved(files: string[], job: Job, settings: Settings, checkout: Checkout): Promise<Plan> {
  const { joinSavedPlans } = await import('./saved-plans.ts');
  const joined = await joinSavedPlans(files, checkout, job, settings);
  const { gate: policy } = await loadConfig(checkout.change.base, settings);
  return judge({ ...joined, policy }, mayBeForged(job) ? [forgeableNote] : [], settings);
}

function judge(plan: UnreviewedPlan, notes: readonly Diagnostic[], { accepted }: Settings): Promise<Plan> {
  // Saved plans bring the notes of their own jobs.
  const added = notes.filter(({ code }) => !plan.notes?.some((note) => note.code === code));
  const noted = added.length > 0 ? { ...plan, notes: [...added, ...(plan.notes ?? [])] } : plan;
  return review(noted, { gate: plan.policy, accepted });
}

async function compute(
  make: (options: Options) => Promise<Plan>,
  job: Job,
  settings: Settings,
  change: Change,
): Promise<Plan> {
  const plan = await computePlan(make, job, settings, change);
  const wasDeniedCluster = !job.subject.isTrusted && settings.cluster && !settingsForFork(settings).cluster;
  return wasDeniedCluster && plan.units.length > 0 ? judge(plan, [forkNote], settings) : plan;
}
