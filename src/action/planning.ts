import { loadConfig } from '../config/load.ts';
import type { Change } from '../git/change.ts';
import { readAcceptances } from '../github/acceptances.ts';
import { getPull, isFromFork, listComments, pullMergedAs, type PullRequest } from '../github/pulls.ts';
import type { ClusterAccess, Options } from '../options.ts';
import type { Forecast, Note, Plan } from '../plan/schema.ts';
import { review } from '../review/review.ts';
import { messageOf } from '../runtime/errors.ts';
import { CarriedCache } from './carried-cache.ts';
import { checkOut } from './checkout.ts';
import { readPlanningInputs, type PlanningInputs } from './inputs.ts';
import { orWarn, runnerLog } from './log.ts';
import { oidcToken } from './oidc.ts';
import { mayBeForged } from './publisher.ts';
import type { Run } from './run.ts';
import { gitLogin, ScratchRepository } from './scratch-repository.ts';

const forkNote: Note = {
  level: 'info',
  message: 'This change comes from a fork, so no cluster was consulted. See `allow-fork-cluster-access`.',
};

const forgeableNote: Note = {
  level: 'warn',
  message: "This plan may come from the fork's own workflow, which can alter it, so it sets no commit status.",
};

/** Never throws: a failure becomes a plan that says so, and takes the place of the last good one. */
export async function planFor(run: Run): Promise<Plan> {
  const { workspace, job, subject, publishing } = run;
  let base = '';
  try {
    const inputs = readPlanningInputs();
    const repository = new ScratchRepository(workspace, job, publishing.token);
    // The pipeline loads while git works.
    const [change, pipeline] = await Promise.all([checkOut(repository, job, subject), import('../pipeline.ts')]);
    const make = subject.kind === 'drift' ? pipeline.makeDriftPlan : pipeline.makePlan;
    base = change.base.revision;
    runnerLog.progress(`Planning ${subject.head} against ${base}`);
    const judge = async (forecast: Forecast, withAcceptances: boolean): Promise<Plan> => {
      const { gate } = await loadConfig(change.base, inputs);
      const accepted = withAcceptances ? await acceptancesFor(run, gate?.authorMayAccept ?? true) : undefined;
      return review(forecast, { gate, accepted: accepted ?? new Map() });
    };
    const plan =
      inputs.plans.length > 0
        ? await judge(await joinSaved(run, inputs.plans, change), false)
        : await compute(make, run, inputs, change);
    // Read last, and only when there is something to accept.
    return plan.findings.some(({ severity }) => severity !== 'info') ? await judge(plan, true) : plan;
  } catch (error) {
    if (error instanceof Error && error.stack) runnerLog.debug(error.stack);
    const mode = subject.kind === 'drift' ? 'drift' : 'change';
    const nothing = { units: [], resources: [], findings: [], gate: { passed: false } };
    return { version: 1, base, head: subject.head, mode, errors: [messageOf(error)], ...nothing };
  }
}

async function joinSaved(run: Run, patterns: string[], change: Change): Promise<Forecast> {
  const { joinSavedPlans } = await import('./saved-plans.ts');
  const joined = await joinSavedPlans(patterns, change, run.subject.kind === 'drift');
  return mayBeForged(run) ? withNote(joined, forgeableNote) : joined;
}

function withNote<Result extends Forecast>(plan: Result, note: Note): Result {
  return { ...plan, notes: [note, ...(plan.notes ?? [])] };
}

async function compute(
  make: (options: Options) => Promise<Plan>,
  run: Run,
  inputs: PlanningInputs,
  change: Change,
): Promise<Plan> {
  const { workspace, job, github, subject, publishing } = run;
  const untrusted = subject.kind === 'pull' && isFromFork(github, subject.pull);
  const isBarred = untrusted && !inputs.allowForkClusterAccess && !inputs.noCluster;
  const cache = inputs.cache ? new CarriedCache(job, [publishing.key, inputs.paths, inputs.shard]) : undefined;
  // For sources that name this repository at another revision.
  if (!untrusted) Object.assign(process.env, gitLogin(job, publishing.token));

  const plan = await make({
    workspace,
    // A terminal shows progress on one line. A log would keep them all.
    log: { ...runnerLog, progress: runnerLog.debug },
    change,
    paths: inputs.paths,
    configPath: inputs.configPath,
    shard: inputs.shard,
    cluster: inputs.noCluster || isBarred ? false : clusterAccess(inputs),
    untrusted,
    accepted: new Map(),
    cacheDirectory: cache?.directory,
    restoreCache: cache?.restore,
    async installProgram(name) {
      const { install, pinnedRelease } = await import('./programs.ts');
      return install(pinnedRelease(name, process.platform, process.arch), workspace);
    },
  });
  if (cache && !untrusted) run.afterwards.push(() => cache.save());
  return isBarred && plan.units.length > 0 ? withNote(plan, forkNote) : plan;
}

function clusterAccess({ kubeconfig, context, oidcAudience }: PlanningInputs): ClusterAccess {
  return { kubeconfig, context, token: oidcAudience ? (server) => oidcToken(oidcAudience, server) : undefined };
}

/** If the comments cannot be read, nothing is accepted. */
function acceptancesFor(run: Run, authorMayAccept: boolean): Promise<Map<string, string> | undefined> {
  return orWarn('Acceptances could not be read, so none counts', async () => {
    const pull = await pullBehind(run);
    if (!pull) return undefined;
    const comments = await listComments(run.github, pull);
    return readAcceptances(run.github, comments, authorMayAccept ? undefined : pull.user?.login);
  });
}

/** What was accepted on a pull request holds in the merge queue, and for the push that merges it. */
async function pullBehind({ github, subject }: Run): Promise<PullRequest | undefined> {
  if (subject.kind === 'pull') return subject.pull;
  if (subject.kind === 'push') return pullMergedAs(github, subject.head);
  return subject.kind === 'queue' && subject.pullNumber ? getPull(github, subject.pullNumber) : undefined;
}
