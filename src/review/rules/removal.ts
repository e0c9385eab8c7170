import { getAt, listAt, stringAt } from '../../manifest/json.ts';
import { isKind, refKey } from '../../manifest/object.ts';
import { isCrd } from '../../manifest/scope.ts';
import type { Resource } from '../../plan/schema.ts';
import {
  changeNamedIn,
  clause,
  eachResource,
  isApplied,
  listed,
  named,
  ownChangeAt,
  ownChanges,
  quoted,
} from '../rule.ts';
import type { Risk, Rule } from '../rule.ts';

type Removal = 'delete' | 'replace' | 'move';

const wording: Record<Removal, { verb: string; remedy: string }> = {
  delete: { verb: 'is deleted', remedy: 'Keep the manifest, or turn off pruning for it in an earlier change.' },
  replace: { verb: 'is deleted and created again', remedy: 'Revert the field that cannot be changed in place.' },
  move: {
    verb: 'may be deleted by the unit that it leaves before its new unit takes it over',
    remedy: 'Turn off pruning for it in an earlier change, then move it.',
  },
};

function removalOf({ action, mayBeRecreated }: Resource): Removal | undefined {
  if (action === 'delete' || action === 'replace') return action;
  return action === 'move' && mayBeRecreated ? action : undefined;
}

/** What goes with the object, if that is data. */
function dataHeldBy(resource: Resource): string | undefined {
  if (resource.takesWithIt?.length) return listed(resource.takesWithIt.map(named));
  if (isKind(resource, '', 'PersistentVolumeClaim')) return 'the data that it holds';
  if (isKind(resource, '', 'PersistentVolume')) return 'the data that it holds, or the way to it';
  if (isKind(resource, '', 'Namespace')) return 'everything in it';
  if (isCrd(resource)) return 'every resource of its kind';
  return deletesClaims(resource, 'before', 'whenDeleted') ? 'the volume claims of its pods' : undefined;
}

function deletesClaims(resource: Resource, side: 'before' | 'after', when: 'whenDeleted' | 'whenScaled'): boolean {
  return (
    isKind(resource, 'apps', 'StatefulSet') &&
    listAt(resource[side], 'spec', 'volumeClaimTemplates').length > 0 &&
    stringAt(resource[side], 'spec', 'persistentVolumeClaimRetentionPolicy', when) === 'Delete'
  );
}

function claimsLostByScaling(resource: Resource): Risk | undefined {
  if (!isApplied(resource) || !deletesClaims(resource, 'after', 'whenScaled')) return undefined;
  const change = ownChangeAt(resource, 'spec.replicas');
  const [from, to] = [resource.before, resource.after].map((object) =>
    Number(getAt(object, ['spec', 'replicas']) ?? 1),
  );
  if (!change || !resource.before || Number(to) >= Number(from)) return undefined;
  return {
    message: `${named(resource)} scales from ${from} to ${to}, which deletes the volume claims of the removed pods.`,
    remedy: 'Set `persistentVolumeClaimRetentionPolicy.whenScaled` to `Retain` first.',
    facts: ['scale', from, to],
    source: change.source,
  };
}

export const dataLoss: Rule = {
  name: 'data-loss',
  severity: 'block',
  find: eachResource((resource) => {
    const removal = removalOf(resource);
    const data = removal && dataHeldBy(resource);
    if (!removal || !data) return claimsLostByScaling(resource);
    return {
      message: `${named(resource)} ${wording[removal].verb}, and with it ${data}.`,
      remedy: `${wording[removal].remedy} If the loss is intended, back the data up.`,
      facts: [removal, resource.takesWithIt?.map(refKey).sort() ?? []],
      source: removal === 'replace' ? changeNamedIn(resource.message ?? '', resource)?.source : undefined,
    };
  }),
};

export const deletion: Rule = {
  name: 'deletion',
  severity: 'warn',
  yieldsTo: ['data-loss', 'dangling-reference', 'exposure'],
  find: eachResource((resource) => {
    if (removalOf(resource) !== 'delete' || resource.previousName) return undefined;
    return { message: `${named(resource)} is deleted.`, remedy: 'Check that nothing still needs it.', facts: [] };
  }),
};

export const replacement: Rule = {
  name: 'replacement',
  severity: 'warn',
  yieldsTo: ['data-loss'],
  find: eachResource((resource) => {
    const removal = removalOf(resource);
    // A hash-suffixed object is rolled as a matter of routine.
    if (!removal || removal === 'delete' || resource.previousName) return undefined;
    const reason = removal === 'replace' && resource.message ? `: ${clause(resource.message)}` : '';
    return {
      message: `${named(resource)} ${wording[removal].verb}${reason}.`,
      remedy: `Expect an interruption. To avoid it: ${wording[removal].remedy.replace(/^./, (c) => c.toLowerCase())}`,
      facts: [removal, ownChanges(resource).map((change) => change.path)],
      source: changeNamedIn(reason, resource)?.source,
    };
  }),
};

export const danglingReference: Rule = {
  name: 'dangling-reference',
  severity: 'warn',
  find: eachResource((resource) => {
    const users = resource.usedBy ?? [];
    if (resource.action !== 'delete' || users.length === 0) return undefined;
    return {
      message: `${named(resource)} is deleted while still used by ${listed(users.map(named))}.`,
      remedy: `Keep it, or remove the references to ${quoted(resource.name)}: new pods may fail to start.`,
      facts: users.map(refKey).sort(),
    };
  }),
};
