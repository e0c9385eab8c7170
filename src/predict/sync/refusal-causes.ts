import { presentObject } from '../../cluster/live-read.ts';
import type { Cluster } from '../../cluster/types.ts';
import { governsAdmission } from '../../manifest/admission.ts';
import { isBuiltIn } from '../../manifest/built-in.ts';
import { listAt, mapAt, stringAt, stringsAt, type Json } from '../../manifest/json.ts';
import { groupOf, hasOwner, isKind, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import { podSpecOf } from '../../manifest/workload.ts';
import { isData } from '../../units/graph/prepare.ts';
import type { PredictionContext } from '../context.ts';
import type { ObjectChange } from '../object/change.ts';
import { mayHaveSideEffects, mayMatter, type Alteration } from './alteration.ts';

type Test = (alteration: Alteration) => boolean;

/** Why a unit fails. Unless it says otherwise, whatever may have side effects may take it away, from any cluster. */
export interface Cause {
  /** What else may take it away, in the unit's cluster or its controller's. */
  liftedBy?: Test;
  /** All that it depends on is known, and `liftedBy` covers that. */
  isClosed?: boolean;
  /** The API server refuses by what it has stored, so it takes a write to end that. */
  isStored?: boolean;
  /** The dry-run has met it in spite of these. */
  survives?: Test;
}

/** The alterations of the merge, as one unit sees them. */
export interface Surroundings {
  near: readonly Alteration[];
  /** A git server, a vault or an operator may run in another cluster. */
  far: readonly Alteration[];
}

export const unknownCause: Cause = { liftedBy: mayMatter };

export function mayLift({ near, far }: Surroundings, { liftedBy, isClosed, isStored, survives }: Cause): boolean {
  if (liftedBy && near.some(liftedBy)) return true;
  const mayReach: Test = (one) => mayHaveSideEffects(one) && !(isStored && one.staysAmongApps);
  return !isClosed && [...near.filter((one) => !survives?.(one)), ...far].some(mayReach);
}

const ADMISSION = 'admissionregistration.k8s.io';

/** Of the refusal that an object's dry-run has met. */
export async function causeOf(refused: ObjectChange, cluster: Cluster, context: PredictionContext): Promise<Cause> {
  const { object } = refused;
  const cause = await causeByReason(refused, cluster, context);
  const removesIt: Test = ({ action, object: other }) =>
    action === 'delete' && isKind(other, '', 'Namespace') && other.metadata.name === object.metadata.namespace;
  return {
    ...cause,
    liftedBy: (one) => objectKey(one.object) === objectKey(object) || removesIt(one) || Boolean(cause.liftedBy?.(one)),
  };
}

async function causeByReason(
  { object, live, reason }: ObjectChange,
  cluster: Cluster,
  context: PredictionContext,
): Promise<Cause> {
  const said = String(reason?.facts.problems ?? '');
  switch (reason?.code) {
    case 'invalid':
    case 'undecodable':
    case 'too-large': {
      if (await mayBeMutated(object, cluster, context)) return {};
      // A node port or address may be given up, and a CRD updated.
      if (said.includes('allocate')) return { isStored: true, liftedBy: (one) => isKind(one.object, '', 'Service') };
      return isBuiltIn(object) ? { isClosed: true, liftedBy: mayMutate } : { isStored: true };
    }
    case 'immutable':
      return { isStored: isSettled(live) && !(await mayBeMutated(object, cluster, context)) };
    case 'no-namespace':
    case 'account-forbidden':
      return { isStored: true };
    // The operator that installs a CRD may be waiting for any server, and so may a webhook.
    case 'kind-not-served':
    case 'webhook-down':
      return {};
    case 'denied':
      return causeOfDenial(object, said, cluster, context);
    default:
      return unknownCause;
  }
}

async function causeOfDenial(
  refused: KubeObject,
  said: string,
  cluster: Cluster,
  context: PredictionContext,
): Promise<Cause> {
  const [, policy, binding] = /^ValidatingAdmissionPolicy '(.*?)' with binding '(.*?)'/.exec(said) ?? [];
  if (binding) {
    const survives: Test = ({ object: { kind, metadata }, action }) =>
      action === 'update' && kind === 'ValidatingAdmissionPolicy' && metadata.name === policy;
    const isStored = !(await mayBeMutated(refused, cluster, context));
    return { liftedBy: await parametersOf(binding, cluster, context), isStored, survives };
  }
  // A webhook may look at any other object, but has no reason to mind a workload's new version.
  if (said.startsWith('admission webhook ')) return { liftedBy: (one) => mayMatter(one) && !podSpecOf(one.object) };
  if (/^(exceeded|failed) quota/.test(said)) {
    // A rollout deletes pods.
    const freesQuota: Test = ({ object, action }) =>
      action === 'update' ? refused.kind === 'Pod' : action !== 'create' && object.kind === refused.kind;
    return { liftedBy: (one) => one.object.metadata.namespace === refused.metadata.namespace && freesQuota(one) };
  }
  if (!/usage per|ratio per|^violates PodSecurity/.test(said)) return unknownCause;
  return { isStored: !(await mayBeMutated(refused, cluster, context)) };
}

/** Kubernetes itself collects what has an owner, and binds or releases a claim as pods come and go. */
function isSettled(live: KubeObject | undefined): boolean {
  if (!live || !isBuiltIn(live) || live.metadata.deletionTimestamp || hasOwner(live)) return false;
  return !isKind(live, '', 'PersistentVolumeClaim') || stringAt(live, 'status', 'phase') === 'Bound';
}

/** The dry-run has been judged with edits to the content of a policy's parameters. They may also go, or be relabelled. */
async function parametersOf(name: string, cluster: Cluster, context: PredictionContext): Promise<Test> {
  const ref = { apiVersion: `${ADMISSION}/v1`, kind: 'ValidatingAdmissionPolicyBinding', name };
  const binding = presentObject(await context.read(cluster, ref));
  if (!binding) return ({ object }) => isData(refOf(object));
  const wanted = mapAt(binding, 'spec', 'paramRef');
  return ({ object, action, fields }) =>
    wanted.selector
      ? action === 'delete' || fields.some(({ path }) => path[0] === 'metadata' && path[1] === 'labels')
      : (action === 'delete' || !isData(refOf(object))) && object.metadata.name === wanted.name;
}

/** What alters objects on their way in may be what makes one invalid, and it may depend on anything. */
async function mayBeMutated(object: KubeObject, cluster: Cluster, context: PredictionContext): Promise<boolean> {
  const [configurations, policies, resource] = await Promise.all([
    context.list(cluster, { group: ADMISSION, kind: 'MutatingWebhookConfiguration' }),
    context.list(cluster, { group: ADMISSION, kind: 'MutatingAdmissionPolicy' }),
    cluster.resource(object.apiVersion, object.kind).catch(() => undefined),
  ]);
  if (!configurations || !policies || !resource) return true;
  const has = (rule: Json, field: string, name: string): boolean =>
    stringsAt(rule, field).some((one) => one === name || one.startsWith('*'));
  return [
    ...configurations.flatMap((one) => listAt(one, 'webhooks')).flatMap((webhook) => listAt(webhook, 'rules')),
    ...policies.flatMap((policy) => listAt(policy, 'spec', 'matchConstraints', 'resourceRules')),
  ].some((rule) => has(rule, 'apiGroups', groupOf(object.apiVersion)) && has(rule, 'resources', resource.plural));
}

function mayMutate(one: Alteration): boolean {
  return governsAdmission(one.object) && !one.object.kind.startsWith('Validating') && mayMatter(one);
}
