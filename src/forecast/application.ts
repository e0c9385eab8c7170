import type { Cluster } from '../cluster/types.ts';
import { withoutNoise } from '../diff/noise.ts';
import { deepEqual } from '../manifest/json.ts';
import { refOf, type KubeObject } from '../manifest/object.ts';
import { remember } from '../runtime/memo.ts';
import { DryRun } from './dry-run.ts';
import { editOf, gitOutcome, type Subject } from './git-outcome.ts';
import { isInSync } from './in-sync.ts';
import { withMessage, type Outcome } from './outcome.ts';
import { requestFor } from './request.ts';
import type { Run } from './run.ts';
import { keyOfObject } from './side.ts';
import type { Stage } from './stage.ts';

/** The outcome of applying each object of a head, worked out once: a declaration's is also needed for its unit. */
export class Applications {
  private readonly outcomes = new Map<Stage, Map<KubeObject, Promise<Outcome | undefined>>>();

  constructor(private readonly run: Run) {}

  of(stage: Stage, object: KubeObject): Promise<Outcome | undefined> {
    const outcomes = remember(this.outcomes, stage, () => new Map<KubeObject, Promise<Outcome | undefined>>());
    return remember(outcomes, object, async () => {
      const earlier = stage.relocated ? undefined : stage.base?.objects.get(keyOfObject(object));
      const base = stage.base && earlier && { object: earlier, side: stage.base };
      return stage.head && forecastApplication({ base, head: { object, side: stage.head } }, stage.cluster, this.run);
    });
  }
}

/** What applying one object of the head does. Undefined if it differs neither in git nor in the cluster. */
export async function forecastApplication(
  subject: Subject,
  cluster: Cluster | undefined,
  run: Run,
): Promise<Outcome | undefined> {
  const { base, head } = subject;
  const isUntouched = base !== undefined && deepEqual(base.object, head.object);
  const read = cluster && (await run.read(cluster, refOf(head.object)));
  const predictor = cluster && run.predictors.get(cluster);
  const live = read?.state === 'present' ? read.object : undefined;
  const request = await requestFor(head, base?.object, live);
  const { desired, policy } = request;
  const isConsulted = predictor !== undefined && (read?.state === 'present' || read?.state === 'absent');
  const isAtRest = !isConsulted || Boolean(policy.skip) || (live !== undefined && isInSync(desired, live, policy));
  if (isUntouched && isAtRest && read?.state !== 'failed') {
    // Whether such an object is recreated depends on the rest of its unit.
    const isAtRisk = policy.recreate === 'always' && !policy.skip;
    return isAtRisk ? atRest({ base, head, policy }, live) : undefined;
  }

  const edit = await editOf(subject);
  if (isConsulted && !policy.skip) return new DryRun(subject, edit, live, predictor).outcome(request);
  const outcome = gitOutcome(subject, edit, request, live);
  if (!read) return outcome;
  if (!('message' in read)) return { ...outcome, verified: 'partial' };
  return { ...withMessage(outcome, `Compared git to git: ${read.message}`), faulty: read.state === 'failed' };
}

/** The outcome of an object that differs nowhere. */
export function atRest(subject: Subject & Pick<Outcome, 'policy'>, live: KubeObject | undefined): Outcome {
  const { object } = subject.head;
  const same = withoutNoise(live ?? object);
  const verified = live ? 'partial' : 'git';
  return {
    ...subject,
    object,
    live,
    action: 'unchanged',
    cause: 'drift',
    verified,
    before: same,
    after: same,
    fields: [],
  };
}
