import { stringAt, toJson } from '../../manifest/json.ts';
import { groupOf, refKey } from '../../manifest/object.ts';
import type { Resource } from '../../plan/schema.ts';
import { changeNamedIn, clause, eachResource, listed, named, ownChanges, quoted } from '../rule.ts';
import type { Risk, Rule } from '../rule.ts';
import { consequencesFor } from './consequences.ts';
import { claimTemplateNames } from './data-risk.ts';
import { keepsPods } from './workloads.ts';

type Removal = 'delete' | 'replace' | 'move' | 'race';

export const wording: Record<Removal, { verb: string; remedy: string }> = {
  delete: { verb: 'is deleted', remedy: 'Keep the manifest, or turn off pruning for it in an earlier change.' },
  replace: { verb: 'is deleted and created again', remedy: 'Revert the field that cannot be changed in place.' },
  race: {
    verb: 'is deleted if its unit syncs the new files before it gets its new spec or values',
    remedy: 'Split the change: merge the edit to the spec first, and the edit to the files once that is applied.',
  },
  move: {
    verb: 'may be deleted by the unit that it leaves before its new unit takes it over',
    remedy: 'Turn off pruning for it in an earlier change, then move it.',
  },
};

export function removalOf({ action, deletedFirst, mayBeRecreated, atRiskInRace }: Resource): Removal | undefined {
  if (action === 'delete' || action === 'replace') return action;
  if (deletedFirst) return 'delete';
  if (atRiskInRace) return 'race';
  return action === 'move' && mayBeRecreated ? action : undefined;
}

export function remedyFor({ hook, prunedByRunningSync }: Resource, removal: Removal): string {
  // That sync keeps to its own commit, so no edit reaches it.
  if (prunedByRunningSync) return 'Terminate the running sync in Argo CD first, and keep the manifest in git.';
  return hook ? 'Make it an ordinary object, and no hook.' : wording[removal].remedy;
}

export const deletion: Rule = {
  name: 'deletion',
  severity: 'warn',
  yieldsTo: ['data-loss', 'dangling-reference', 'traffic', 'exposure'],
  find: eachResource((resource) => {
    if (removalOf(resource) !== 'delete' || resource.previousName || resource.hook) return undefined;
    const message = `${named(resource)} is deleted.${remarkOn(resource)}`;
    return { message, remedy: 'Check that nothing still needs it.', facts: [] };
  }),
};

function remarkOn({ holdsNoData, liveId, apiVersion, kind, before }: Resource): string {
  if (holdsNoData) return ' The cluster shows no data that goes with it.';
  const asksForStorage = /"(storageClass(Name)?|volumeClaimTemplates?|persistence|storage)":/;
  if (!liveId && groupOf(apiVersion).includes('.') && asksForStorage.test(toJson(before?.spec ?? null)))
    return ' It asks for storage, which its operator may delete with it.';
  const isBalancer = kind === 'Service' && stringAt(before, 'spec', 'type') === 'LoadBalancer';
  return isBalancer ? ' Its load balancer goes with it, and a new one may get another address.' : '';
}

export const replacement: Rule = {
  name: 'replacement',
  severity: 'warn',
  yieldsTo: ['data-loss'],
  find: eachResource((resource) => {
    const removal = removalOf(resource);
    // A hash-suffixed object or a hook is made anew as a matter of routine, but a workload stops serving meanwhile.
    const isRoutine = resource.previousName || (resource.hook && !keepsPods(resource));
    if (!removal || removal === 'delete' || isRoutine) return undefined;
    const remedy = remedyFor(resource, removal);
    const reason = removal === 'replace' && resource.message ? `: ${clause(resource.message)}` : '';
    return {
      message: `${named(resource)} ${wording[removal].verb}${reason}.`,
      remedy: `Expect an interruption. To avoid it: ${remedy.replace(/^./, (c) => c.toLowerCase())}`,
      facts: [removal, ownChanges(resource).map((change) => change.path), claimTemplateNames(resource.after)],
      source: changeNamedIn(reason, resource)?.source,
    };
  }),
};

export const danglingReference: Rule = {
  name: 'dangling-reference',
  severity: 'warn',
  find: (changed, plan) => [
    ...eachResource(deletedInUse)(changed),
    ...consequencesFor('dangling-reference')(changed, plan),
  ],
};

function deletedInUse(resource: Resource): Risk | undefined {
  const users = resource.usedBy ?? [];
  if (resource.action !== 'delete' || users.length === 0) return undefined;
  return {
    message: `${named(resource)} is deleted while still used by ${listed(users.map(named))}.`,
    remedy: `Keep it, or remove the references to ${quoted(resource.name)}: new pods may fail to start.`,
    facts: users.map(refKey).sort(),
  };
}
