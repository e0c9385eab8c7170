import { serverWords } from '../../cluster/dry-run/refusal.ts';
import { presentObject } from '../../cluster/live-read.ts';
import { compareObjects, withoutNoise } from '../../diff/noise.ts';
import { setAt, stringAt } from '../../manifest/json.ts';
import { objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { podSpecOf } from '../../manifest/workload.ts';
import type { HookPolicy } from '../../units/sync.ts';
import type { PredictionContext } from '../context.ts';
import { withFacts, withMessage, type FieldEdit, type ObjectChange } from '../object/change.ts';
import { editOf, gitChange, type Subject } from '../object/git-change.ts';
import { requestFor, type Request } from '../object/request.ts';
import type { Comparison } from '../unit/comparison.ts';
import { hooksByKey, isRandomlyNamed } from './hooks.ts';

/** A hook, and what a sync that runs it does to the object. */
export interface HookRun {
  change: ObjectChange;
  /** Undefined if this sync does not run it. */
  phase: string | undefined;
  /** It is neither edited nor refused, and takes nothing away. The unit's list of hooks says that it runs. */
  isRoutine: boolean;
  outlivesPruning?: boolean;
}

/** The hooks that run if the unit `syncs`, and those that the change edits. */
export function hookRuns(comparison: Comparison, syncs: boolean, context: PredictionContext): Promise<HookRun[]> {
  return runsIn(({ phase }) => (syncs ? phase : undefined), comparison, context);
}

/** The hooks for which `phaseOf` gives a phase, and those that the change edits. `rules` are the head's by default. */
export async function runsIn(
  phaseOf: (policy: HookPolicy) => string | undefined,
  comparison: Comparison,
  context: PredictionContext,
  rules = comparison.head?.rendering.sync,
): Promise<HookRun[]> {
  const { base, head, cluster } = comparison;
  const policyOf = rules?.hookPolicy;
  if (!head || !policyOf) return [];
  const [before, after] = await Promise.all([hooksByKey(base), hooksByKey(head)]);
  const runs = [...after].map(async ([key, { object, phases }]): Promise<HookRun[]> => {
    const ordinary = base?.objects.get(objectKey(object));
    const earlier = isRandomlyNamed(key) && before.has(key) ? object : (before.get(key)?.object ?? ordinary);
    const subject = { base: base && earlier && { object: earlier, side: base }, head: { object, side: head } };
    const policy = policyOf(object, phases);
    const phase = phaseOf(policy);
    const edit = await editOf(subject);
    const isEdited = !earlier || edit.authored.length > 0;
    if (!phase && !isEdited) return [];

    const read = cluster && object.metadata.name ? await context.read(cluster, refOf(object)) : undefined;
    const live = presentObject(read);
    const mayRemain = Boolean(earlier && object.metadata.name) && (earlier === ordinary || !policy.deletedOnSuccess);
    const exists = live !== undefined || (read?.state !== 'absent' && mayRemain);
    const request = await requestFor(subject.head, earlier, live);
    if (request.policy.skip) return [];
    context.learnSecrets(live ? [live] : [], comparison.pair.head, head);
    const inGit = withDeletePolicy(gitChange(subject, edit, request, live), policy, exists);
    const judged = await withVerdict(inGit, subject, request, policy, comparison, context);
    const change = withFacts(judged, { hook: phases });
    if (!phase) return [{ change: notRun(change, policy), phase, isRoutine: false }];
    const takesAway = exists && change.action !== 'unchanged' && !podSpecOf(object);
    const isRoutine = !isEdited && !takesAway && change.action !== 'reject';
    // An old refusal stays the base's fault, but a hook runs only because of the merge.
    const cause = isEdited || (takesAway && change.action !== 'reject') ? 'pr' : 'drift';
    return [{ change: { ...change, cause }, phase, isRoutine, outlivesPruning: policy.outlivesPruning }];
  });
  return (await Promise.all(runs)).flat();
}

/** What the hook's delete policy makes of a difference in git. */
function withDeletePolicy(change: ObjectChange, policy: HookPolicy, exists: boolean): ObjectChange {
  if (exists && policy.deletedOnSuccess && !podSpecOf(change.object)) {
    return withMessage(
      { ...change, action: 'delete', after: null, fields: [] },
      'It is a hook, and deleted once it has succeeded.',
    );
  }
  if (exists && policy.deletedBeforeCreation) {
    return withMessage({ ...change, action: 'replace' }, 'It is a hook, which each sync deletes and creates again.');
  }
  if (exists) return change;
  // Against its last run, the reader sees what is different this time.
  const isRerun = change.action === 'update' && (policy.deletedOnSuccess || podSpecOf(change.object) !== undefined);
  if (isRerun) return withMessage(change, 'It is a hook, which each sync creates anew.');
  return { ...change, action: 'create', before: null, after: withoutNoise(change.object), fields: [] };
}

async function withVerdict(
  change: ObjectChange,
  { head }: Subject,
  { desired, policy }: Request,
  { deletedBeforeCreation }: HookPolicy,
  { cluster }: Comparison,
  context: PredictionContext,
): Promise<ObjectChange> {
  const predictor = cluster && context.predictors.get(cluster);
  if (!predictor) return change;
  const prediction = await predictor.predict({
    desired: head.object.metadata.name ? desired : withSampleName(desired),
    live: change.live,
    policy: deletedBeforeCreation ? { ...policy, recreate: 'always' } : policy,
  });
  if (prediction.outcome === 'failed') return { ...change, server: prediction, faulty: true };
  const { verified, warnings } = prediction;
  if (prediction.outcome === 'rejected')
    return {
      ...change,
      action: 'reject',
      verified,
      message: undefined,
      server: { message: serverWords(prediction), warnings },
      reason: { code: prediction.code, facts: prediction.facts },
    };
  const answered = head.object.metadata.name ? withAnswer(change, withoutNoise(prediction.object)) : change;
  return { ...answered, verified, server: { warnings, podsRefused: prediction.podsRefused } };
}

/** A hook that is not in the cluster any more stays compared with its last run, as git has that. */
function withAnswer(change: ObjectChange, after: KubeObject): ObjectChange {
  const { action, live } = change;
  if (action === 'create') return { ...change, after };
  if (!live || action === 'delete') return change;
  const before = withoutNoise(live);
  const fields = compareObjects(before, after).map((difference): FieldEdit => ({ ...difference, cause: 'pr' }));
  const inPlace = fields.length > 0 ? 'update' : 'unchanged';
  return { ...change, before, after, fields, action: action === 'replace' ? action : inPlace };
}

function withSampleName(hook: KubeObject): KubeObject {
  return setAt(hook, ['metadata', 'name'], `${stringAt(hook, 'metadata', 'generateName') ?? ''}hook`);
}

function notRun(change: ObjectChange, { phase }: HookPolicy): ObjectChange {
  const message = phase
    ? 'An edit to a hook alone starts no sync. It runs with the next one.'
    : `This sync does not run it: it is a ${change.facts?.hook?.join(', ')} hook.`;
  const edited: ObjectChange = { ...change, cause: 'pr' };
  // It would fail the next sync, so a refusal counts now. What its run would take away is judged when it is due.
  if (change.action === 'reject') return phase ? edited : { ...edited, action: 'skip', message };
  const action = change.before ? 'update' : 'create';
  return {
    ...edited,
    action,
    after: withoutNoise(change.object),
    message: undefined,
    unreached: { message, isDeferred: true },
  };
}
