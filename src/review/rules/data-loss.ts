import { stringAt } from '../../manifest/json.ts';
import { isKind, refKey } from '../../manifest/object.ts';
import { operatorDeletesData } from '../../manifest/operator-data.ts';
import { isCrd } from '../../manifest/scope.ts';
import { ordinalsOf } from '../../manifest/workload.ts';
import { BACKLOG_MAY_LOSE_DATA, MAY_FREE_BACKLOG } from '../../plan/codes.ts';
import type { PlannedUnit, Resource, UnreviewedPlan } from '../../plan/schema.ts';
import { listed } from '../../runtime/text.ts';
import { changeNamedIn, eachResource, identityOf, isApplied, named, quoted, type Risk, type Rule } from '../rule.ts';
import { consequencesFor } from './consequences.ts';
import { claimTemplateNames } from './data-risk.ts';
import { remedyFor, removalOf, wording } from './removal.ts';

/** The labels and annotations by which a tool knows what it may prune. */
const trackingKeys = [
  'app.kubernetes.io/instance',
  'applyset.kubernetes.io/part-of',
  'argocd.argoproj.io/instance',
  'argocd.argoproj.io/tracking-id',
  'config.k8s.io/owning-inventory',
  'kapp.k14s.io/app',
  'kluctl.io/discriminator',
  'kustomize.toolkit.fluxcd.io/name',
  'meta.helm.sh/release-name',
  'objectset.rio.cattle.io/hash',
];

export const dataLoss: Rule = {
  name: 'data-loss',
  severity: 'block',
  find: (changed, plan) =>
    [
      ...eachResource((resource) => lossByRemoval(resource, plan) ?? claimsLostByScaling(resource))(changed),
      ...consequencesFor('data-loss')(changed, plan),
      ...plan.units.flatMap(lossByUnknownBacklog),
      ...lossByFreedBacklog(plan),
    ].map(forOneCluster),
};

/**
 * Accepting a loss in staging must not accept it in production. The live object tells them apart whatever the contexts
 * are called. Where it was not read, only the cluster's name can.
 */
function forOneCluster(risk: Risk): Risk {
  const place = risk.resource?.liveId ?? risk.resource?.cluster;
  return place ? { ...risk, facts: [risk.facts, place] } : risk;
}

function lossByRemoval(resource: Resource, plan: UnreviewedPlan): Risk | undefined {
  const removal = removalOf(resource);
  const data = removal && dataHeldBy(resource);
  if (!removal || !data || (removal === 'move' && leavesPlainDirectory(resource, plan))) return undefined;
  return {
    message: `${named(resource)} ${wording[removal].verb}, and with it ${data}.`,
    remedy: `${remedyFor(resource, removal)} If the loss is intended, back the data up.`,
    facts: [removal, resource.takesWithIt?.map(refKey).sort() ?? []],
    source: removal === 'replace' ? changeNamedIn(resource.message ?? '', resource)?.source : undefined,
  };
}

function lossByUnknownBacklog({ id, name, cluster, notes = [] }: PlannedUnit): Risk[] {
  return notes
    .filter(({ code }) => code === BACKLOG_MAY_LOSE_DATA)
    .map((note) => ({
      message: `${quoted(name)} may lose data. ${note.message}`,
      remedy: note.facts?.inRace
        ? wording.race.remedy
        : 'If a Secret is the cause, let the plan see it: give it the SOPS key, the rights of `kubeplan rbac --secrets`, and the git history. Or check by hand what has been waiting, and accept this.',
      facts: [identityOf(note), cluster],
      unit: id,
    }));
}

function lossByFreedBacklog({ notes = [] }: UnreviewedPlan): Risk[] {
  return notes
    .filter(({ code }) => code === MAY_FREE_BACKLOG)
    .map((note) => ({
      message: note.message,
      remedy:
        'Repair that unit in a change of its own first, or put back in git what it would delete. If this change cannot free it, or the loss is intended, accept this.',
      facts: identityOf(note),
    }));
}

/** What goes with the object, if that is data. */
function dataHeldBy(resource: Resource): string | undefined {
  if (resource.holdsNoData) return undefined;
  if (resource.takesWithIt?.length) return listed(resource.takesWithIt.map(named));
  if (isKind(resource, '', 'PersistentVolumeClaim')) return 'the data that it holds';
  if (isKind(resource, '', 'PersistentVolume')) return 'the data that it holds, or the way to it';
  if (isKind(resource, '', 'Namespace')) return 'everything in it';
  if (isCrd(resource)) return 'every resource of its kind';
  if (resource.before && operatorDeletesData(resource.before)) return 'the data that its operator keeps for it';
  return deletesClaims(resource, 'before', 'whenDeleted') ? 'the volume claims of its pods' : undefined;
}

/** Nothing prunes for such a directory, unless the object has the labels or annotations of a controller that git does not show. */
function leavesPlainDirectory({ movedFrom, before }: Resource, { units }: UnreviewedPlan): boolean {
  const { labels, annotations } = before?.metadata ?? {};
  const isTracked = trackingKeys.some((key) => labels?.[key] ?? annotations?.[key]);
  return !isTracked && units.some(({ id, type }) => id === movedFrom && (type === 'directory' || type === 'overlay'));
}

function deletesClaims(resource: Resource, side: 'before' | 'after', when: 'whenDeleted' | 'whenScaled'): boolean {
  return (
    isKind(resource, 'apps', 'StatefulSet') &&
    claimTemplateNames(resource[side]).length > 0 &&
    stringAt(resource[side], 'spec', 'persistentVolumeClaimRetentionPolicy', when) === 'Delete'
  );
}

/** A scale that was made by hand counts too: the merge applies the object, and that resets it. */
function claimsLostByScaling(resource: Resource): Risk | undefined {
  const { before, after } = resource;
  if (!before || !after || !isApplied(resource) || !deletesClaims(resource, 'after', 'whenScaled')) return undefined;
  if (resource.holdsNoData) return undefined;
  const [from, to] = [ordinalsOf(before), ordinalsOf(after)];
  if (from.count === 0 || (to.start <= from.start && to.end >= from.end)) return undefined;
  const isShifted = to.start !== from.start;
  const how = isShifted
    ? `moves its first ordinal from ${from.start} to ${to.start}`
    : `scales from ${from.count} to ${to.count}`;
  return {
    message: `${named(resource)} ${how}, which deletes the volume claims of the removed pods.`,
    remedy: 'Set `persistentVolumeClaimRetentionPolicy.whenScaled` to `Retain` first.',
    facts: ['scale', from.start, from.end, to.start, to.end],
    source: resource.changes.find(({ path }) => path.startsWith(isShifted ? 'spec.ordinals' : 'spec.replicas'))?.source,
  };
}
