import { stringAt } from '../../manifest/json.ts';
import { describeRef, refOf, type KubeObject } from '../../manifest/object.ts';
import { digestOf } from '../../runtime/hash.ts';
import { groupBy } from '../../runtime/memo.ts';
import type { HookPolicy, Position, Step, SyncRules, SyncTask } from '../../units/sync.ts';
import { isDeletionApproved, runningSync } from './running-sync.ts';
import { annotationItems, applicationOptions, automates, objectOptions, optionValue, sourcesOf } from './spec.ts';
import { TRACKING_ID } from './tracking.ts';

const phases = ['PreSync', 'Sync', 'PostSync'];
const helmDeletePolicies = new Map([
  ['before-hook-creation', 'BeforeHookCreation'],
  ['hook-succeeded', 'HookSucceeded'],
  ['hook-failed', 'HookFailed'],
]);

/** How the application controller goes through one Application: by phase, then by wave. */
export function syncRules(application: KubeObject, liveApplication: KubeObject | undefined): SyncRules {
  const isApproved = isDeletionApproved(application, liveApplication);
  return {
    obstacle: runningSync(application, liveApplication),
    correctsDrift: automates(application, 'selfHeal'),
    attemptDigest: digestOf(sourcesOf(application)),
    hookPolicy,
    schedule(tasks) {
      const pruneWaves = pruneWavesOf(tasks, application);
      return tasks.map((task): Step => {
        const position = [phases.indexOf(task.phase ?? 'Sync'), pruneWaves.get(task) ?? waveOf(task.object)];
        const objection = isApproved && task.type === 'prune' ? undefined : objectionTo(task, position, application);
        return {
          position,
          // Kinds are looked up before anything is applied. Otherwise the rest of the wave is still tried.
          refusalStopsAt: task.refusal === 'unknown-kind' ? [] : [...position, Infinity],
          obstacle: task.hasFailed ? waitFor(task, position, application) : objection,
          awaitsPods: task.type !== 'prune' && task.object.kind !== 'CronJob',
        };
      });
    },
  };
}

export function waveOf(object: KubeObject): number {
  const texts = ['argocd.argoproj.io/sync-wave', 'helm.sh/hook-weight'].map((name) =>
    stringAt(object, 'metadata', 'annotations', name),
  );
  return Number(texts.find((text) => /^[+-]?\d+$/.test(text ?? '')) ?? 0);
}

/**
 * The waves of what is pruned are reversed, but anew after each one and without what is gone by then. So as a rule all
 * pruning takes place, highest wave first, between the lowest of those waves and the next wave that applies anything.
 */
function pruneWavesOf(tasks: readonly SyncTask[], application: KubeObject): Map<SyncTask, number> {
  const pruned = tasks.filter(({ type }) => type === 'prune');
  const current = ({ object, live }: SyncTask): KubeObject => live ?? object;
  const isLast = (task: SyncTask): boolean =>
    [...applicationOptions(application), ...objectOptions(current(task))].includes('PruneLast=true');
  const stays = (task: SyncTask): boolean =>
    isLast(task) || optionValue('Prune', current(task), application) === 'false';
  const groups = [...groupBy(pruned, (task) => waveOf(current(task)))].sort(([a], [b]) => a - b);
  const result = new Map<SyncTask, number>();
  let waves = groups.map(([wave]) => wave);
  let reached = -Infinity;
  for (const [wave, group] of groups.toReversed()) {
    const swapped = waves.at(-1 - waves.indexOf(wave)) ?? wave;
    if (!group.every(isLast)) reached = swapped > reached ? swapped : reached + 1 / groups.length;
    for (const task of group) result.set(task, isLast(task) ? Number.MAX_SAFE_INTEGER : reached);
    if (!group.some(stays)) waves = waves.filter((other) => other !== wave);
  }
  return result;
}

/** A wave waits for all its objects to be healthy, whether or not they change. */
function waitFor({ object }: SyncTask, position: Position, application: KubeObject): Step['obstacle'] {
  if (applicationOptions(application).includes('ApplyOutOfSyncOnly=true')) return undefined;
  const name = describeRef(refOf(object));
  const message = `it waits for ${name}, which is unhealthy`;
  return { code: 'unhealthy', facts: { object: name }, message, mayPass: true, stopsAt: [...position, Infinity] };
}

function objectionTo({ type, object, live }: SyncTask, position: Position, application: KubeObject): Step['obstacle'] {
  const name = describeRef(refOf(object));
  if (type === 'prune') {
    if (optionValue('Prune', live ?? object, application) !== 'confirm') return undefined;
    const message = `it waits until somebody confirms the deletion of ${name} in Argo CD`;
    return { code: 'prune-confirm', facts: { object: name }, message, isPause: true, stopsAt: position };
  }
  const [owner, claimant] = [live, object].map(
    (version) => stringAt(version, 'metadata', 'annotations', TRACKING_ID)?.split(':')[0],
  );
  const isShared = owner && claimant && owner !== claimant;
  if (!isShared || !applicationOptions(application).includes('FailOnSharedResource=true')) return undefined;
  const message = `${name} belongs to another Application, and FailOnSharedResource is set`;
  return { code: 'shared-resource', facts: { object: name }, message, stopsAt: [] };
}

function hookPolicy(hook: KubeObject, declared: readonly string[]): HookPolicy {
  const known = [...helmDeletePolicies.values()];
  const policies = [
    ...annotationItems(hook, 'argocd.argoproj.io/hook-delete-policy').filter((policy) => known.includes(policy)),
    ...annotationItems(hook, 'helm.sh/hook-delete-policy').flatMap((policy) => helmDeletePolicies.get(policy) ?? []),
  ];
  return {
    phase: phases.find((phase) => declared.includes(phase)),
    failurePhase: declared.find((phase) => phase === 'SyncFail'),
    deletedBeforeCreation: policies.length === 0 || policies.includes('BeforeHookCreation'),
    deletedOnSuccess: policies.includes('HookSucceeded'),
    deletedOnFailure: policies.includes('HookFailed'),
    goesWithUnit: true,
    outlivesPruning: true,
  };
}
