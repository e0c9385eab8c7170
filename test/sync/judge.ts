import { describeRef, objectKey, refKey } from '../../src/manifest/object.ts';
import type { Plan, Resource } from '../../src/plan/schema.ts';
import type { Recording } from '../support/recordings.ts';
import { apart, mismatches } from '../support/truth.ts';

// Written by the controllers and by the recorder as they go, or left out of a recording.
export const bookkeeping =
  /^(operation|spec\.clusterIP|metadata\.finalizers|metadata\.ownerReferences\.\d+\.uid|metadata\.annotations\.(reconcile\.fluxcd\.io|argocd\.argoproj\.io\/refresh))/;

const isRelease = ({ type }: any) => type === 'helm.sh/release.v1';
const isHookJob = ({ kind, metadata }: any) => kind === 'Job' && 'helm.sh/hook' in (metadata.annotations ?? {});
export const stateOf = (objects: any[]) =>
  new Map(objects.filter((one) => !isRelease(one) && !isHookJob(one)).map((one) => [objectKey(one), one]));

export interface Verdict {
  /** Where the plan is not what happened. */
  mismatches: string[];
  /** A claim was destroyed, and the gate did not block for a loss. Any other block could have been accepted. */
  lossPassed: boolean;
  /** The gate blocked, though nothing was lost, nothing began to fail, and the change removes no claim from git. */
  falseBlock: boolean;
}

/** `otherOrders` are the same scenario with another unit first. A loss in any of them is reason to block. */
export function judge(plan: Plan, recording: Recording, otherOrders: Recording[] = []): Verdict {
  const [before, after] = [stateOf(recording.before), stateOf(recording.after)];
  const manual = new Set(plan.units.filter(({ waiting }) => waiting).map(({ id }) => id));
  // A cycle deadlocks once its units are unready together, and timing decides whether that is now. It is a fault anyway.
  const inCycle = new Set(
    plan.units
      .filter((unit) => unit.obstacle?.code === 'dependency-cycle' && isInCycle(unit.name, recording))
      .map(({ id }) => id),
  );
  const resources = plan.resources
    // Nobody syncs by hand here, but a unit may sync once more before it is paused.
    .filter(
      ({ unit, hook, kind, dependsOnOrder }) => (!manual.has(unit) || dependsOnOrder) && !(hook && kind === 'Job'),
    )
    .filter((resource) => !(resource.atRiskInRace && wasDestroyed(refKey(resource), recording)))
    // A hook that is deleted once it has run leaves nothing to compare with.
    .filter((resource) => !resource.hook || before.has(refKey(resource)) || after.has(refKey(resource)))
    .map((resource) => inThisOrder(resource, recording, otherOrders, inCycle.has(resource.unit)))
    .map((resource): Resource => (resource.deletedFirst ? { ...resource, action: 'delete' } : resource))
    .flatMap(withCarriedLosses)
    .flatMap(apart);
  for (const raced of plan.resources.filter(({ atRiskInRace }) => atRiskInRace).map(refKey)) {
    if (wasDestroyed(raced, recording)) [before, after].forEach((state) => state.delete(raced));
  }
  const isHeldLoss = plan.resources.some((resource) =>
    mayBeLostLater(resource, manual.has(resource.unit) ? resource.action : resource.deferred, recording),
  );
  const hasReason = [recording, ...otherOrders].some((one) => losesClaim(one) || beginsToFail(one, plan));
  // A fault that the change adds is worth a block even if an obstacle hides it for now.
  const isHiddenFault =
    recording.hasFault &&
    (manual.size > 0 || plan.units.some(({ obstacle }) => obstacle && (obstacle.pause || obstacle.cause === 'drift')));
  return {
    mismatches: [
      ...(plan.errors ?? []),
      ...mismatches({ resources }, before, after, bookkeeping),
      ...wrongOutcomes(plan, recording, otherOrders),
      ...wrongRaces(plan, [recording, ...otherOrders]),
    ],
    lossPassed:
      losesClaim(recording) &&
      !plan.findings.some(({ rule, severity }) => rule === 'data-loss' && severity === 'block'),
    falseBlock:
      !plan.gate.passed && !hasReason && !isHeldLoss && !isHiddenFault && !(recording.hasFault && inCycle.size > 0),
  };
}

/** A plan may leave the outcome to the order only if the orders really differ in it. */
function inThisOrder(resource: Resource, recording: Recording, orders: Recording[], mayLockUp: boolean): Resource {
  if (!resource.dependsOnOrder) return resource;
  const isChangedIn = ({ before, after }: Recording) => {
    const [was, is] = [before, after].map((objects) => stateOf(objects.filter(isTwinOf(resource))));
    return mismatches({ resources: [] }, was!, is!, bookkeeping).length > 0;
  };
  if (!mayLockUp && new Set(orders.map(isChangedIn)).size < 2) return resource;
  // An orphan depends on the order in the fields that it gets first.
  const action = resource.action === 'orphan' ? 'update' : (resource.deferred ?? resource.action);
  return { ...resource, action: isChangedIn(recording) ? action : 'skip' };
}

/** Each order has its own namespace, which is also the start of any name outside it. */
function isTwinOf({ kind, name }: Resource) {
  return (object: any) => object.kind === kind && bare(object.metadata.name) === bare(name);
}

const bare = (name: string) => name.replace(/^s[\da-f]{6}-/, '');

/** A plan may leave it to the order whether a sync stops only if it stops in one order, and succeeds in another. */
function endsBothWays(unit: string, orders: Recording[]) {
  const outcomes = orders.flatMap(({ syncs = {} }) =>
    Object.entries(syncs).filter(([name]) => bare(name) === bare(unit)),
  );
  return new Set(outcomes.map(([, outcome]) => outcome === 'succeeded')).size > 1;
}

/** What is said to be at risk has to be destroyed in one order, and to survive in another. */
function wrongRaces({ resources }: Plan, orders: Recording[]) {
  return resources.flatMap((resource) => {
    if (!resource.atRiskInRace) return [];
    const isDestroyedIn = (order: Recording) =>
      order.before.filter(isTwinOf(resource)).some((object) => wasDestroyed(objectKey(object), order));
    const isRace = new Set(orders.map(isDestroyedIn)).size > 1;
    return isRace ? [] : [`${describeRef(resource)} was to be at risk in a race, and no order made a difference`];
  });
}

/** No sync shows a loss that is held back, so the scenario has to give a reason for it. */
function mayBeLostLater(resource: Resource, action: string | undefined, { after, safeClaims }: Recording) {
  const live = after.find((object) => objectKey(object) === refKey(resource));
  if (!live || resource.kind !== 'PersistentVolumeClaim' || safeClaims.includes(resource.name)) return false;
  const isKept = live.metadata.annotations?.['helm.sh/resource-policy'] === 'keep';
  return action === 'replace' || (action === 'delete' && !isKept);
}

function isInCycle(name: string, { after }: Recording) {
  const awaitedBy = (unit: string): string[] =>
    after.flatMap(({ metadata, spec }) => (metadata.name === unit && spec?.dependsOn) || []).map((one) => one.name);
  const awaited = new Set(awaitedBy(name));
  for (const unit of awaited) awaitedBy(unit).forEach((next) => awaited.add(next));
  return awaited.has(name);
}

function isAnythingPaused({ after }: Recording) {
  return after.some(({ kind, spec }) =>
    kind === 'Application'
      ? !spec.syncPolicy?.automated || spec.syncPolicy.automated.enabled === false
      : spec?.suspend || spec?.syncWindows,
  );
}

function withCarriedLosses(resource: Resource): Resource[] {
  const lost = resource.action === 'delete' ? (resource.takesWithIt ?? []) : [];
  return [resource, ...lost.map((ref) => ({ ...resource, ...ref }))];
}

function wasDestroyed(key: string, { before, after }: Recording) {
  const [was, is] = [before, after].map((objects) => objects.find((object) => objectKey(object) === key));
  return was !== undefined && was.metadata.uid !== is?.metadata.uid;
}

function losesClaim(recording: Recording) {
  return recording.before.some(
    (object) => object.kind === 'PersistentVolumeClaim' && wasDestroyed(objectKey(object), recording),
  );
}

/** A unit that was failing counts if it now fails in another way, or at another object. */
function beginsToFail({ syncs = {}, syncsBefore }: Recording, { resources }: Plan) {
  const refused = resources.filter(({ action }) => action === 'reject');
  const failedObjectOf = (outcome = '') => /^Failed: (\w+\/[^:]+):/.exec(outcome)?.[1];
  const reasonOf = (outcome = 'succeeded') => outcome.split(':')[0];
  return Object.entries(syncs).some(([unit, outcome]) => {
    const earlier = syncsBefore[unit];
    const isElsewhere = refused.some(({ name }) => outcome.includes(name) && !earlier?.includes(name));
    return (
      outcome !== 'succeeded' &&
      (reasonOf(outcome) !== reasonOf(earlier) || isElsewhere || failedObjectOf(outcome) !== failedObjectOf(earlier))
    );
  });
}

/** Where Argo CD's comparison fails on an unknown field, it names only the field. */
function isNamedIn(outcome: string, { name, kind, message = '' }: Resource) {
  const field = /\.(\w+): field not declared in schema/.exec(outcome)?.[1];
  return outcome.includes(name) || outcome.includes(kind) || (field !== undefined && message.includes(field));
}

/** The plan has to stop the units that stopped and no others, and at an object or dependency that the controller names. */
function wrongOutcomes({ units, resources }: Plan, recording: Recording, orders: Recording[]) {
  const { syncs = {}, syncsBefore } = recording;
  return Object.entries(syncs).flatMap(([name, outcome]) => {
    const unit = units.find((one) => one.name === name && one.change);
    const { obstacle, status = 'ok', waiting } = unit ?? {};
    // A unit that does not sync keeps the outcome that it had, or none.
    if (waiting || ['suspended', 'sync-window'].includes(obstacle?.code ?? ''))
      return isAnythingPaused(recording) ? [] : [`${name} was to wait, and nothing is paused`];
    if (obstacle?.code === 'cached-manifests')
      return outcome === syncsBefore[name] ? [] : [`${name} was to keep its manifests, and got ${outcome}`];
    if (!unit)
      return outcome === 'succeeded' || (syncsBefore[name] ?? 'succeeded') !== 'succeeded'
        ? []
        : [`${name} is not in the plan, and got ${outcome}`];
    if (obstacle?.code === 'dependency-cycle' && outcome === 'succeeded' && isInCycle(name, recording)) return [];
    if (unit.notes?.some(({ code }) => code === 'depends-on-order') && endsBothWays(name, orders)) return [];
    // A failed health check comes after everything is applied.
    const staysUnhealthy = unit.live?.state === 'unhealthy' && outcome.startsWith('HealthCheckFailed');
    if (staysUnhealthy && !obstacle && status === 'ok') return [];
    const isStopped = obstacle !== undefined || status !== 'ok';
    if (isStopped !== (outcome !== 'succeeded'))
      return [`${name} was to ${isStopped ? `stop (${obstacle?.message ?? status})` : 'succeed'}, and got ${outcome}`];
    if (obstacle?.code !== 'object-refused') return [];
    const refused = resources.filter((resource) => resource.unit === unit.id && resource.action === 'reject');
    return refused.some((object) => isNamedIn(outcome, object))
      ? []
      : [`${name} was to stop at another object than in ${outcome}`];
  });
}
