import { webhooksOf } from '../../manifest/admission.ts';
import { isBuiltIn } from '../../manifest/built-in.ts';
import { nodePortsOf } from '../../manifest/node-ports.ts';
import { describeRef, isKind, refOf, type KubeObject } from '../../manifest/object.ts';
import type { Reason } from '../../runtime/diagnostic.ts';
import { editsOnlyMetadata, type ObjectChange } from '../object/change.ts';
import { isLimit } from './pending-objects.ts';

const prerequisiteKinds = /^(Namespace|CustomResourceDefinition|(Cluster)?Role(Binding)?)$/;
/** What a dry-run says of an object that gets through only with the help of another one of the change. */
const helpedCodes = ['new-namespace', 'new-crd', 'changed-crd', 'depends-on-change', 'account-forbidden'];

/** Whether a unit may be failing over this object. A ConfigMap or a custom resource may be a policy's parameters. */
export function mayEnable(change: ObjectChange): boolean {
  const { object, base, facts } = change;
  // The labels of a Namespace, a role or a policy's parameters can matter. Those of a limit cannot.
  if (isLimit(object) && editsOnlyMetadata(change)) return false;
  if (facts?.alsoClaimedBy) return true;
  const heldPort = nodePortsOf(base?.object ?? object).length > 0;
  return heldPort || isPrerequisite(object) || isKind(object, '', 'ConfigMap') || !isBuiltIn(object);
}

/** Whether these changes may take away what a dry-run has met. */
export function isLiftedBy(changes: readonly ObjectChange[], { code, facts }: Omit<Reason, 'message'>): boolean {
  if (code === 'webhook-down') return changes.some(({ live }) => webhooksOf(live).includes(String(facts.webhook)));
  return (
    helpedCodes.includes(code) &&
    changes.some(({ object }) => isPrerequisite(object) || describeRef(refOf(object)) === facts.object)
  );
}

/** Whether it gets through only with the help of another object of the change. */
export function isHelped({ action, reason }: ObjectChange): boolean {
  return action !== 'reject' && helpedCodes.includes(reason?.code ?? '');
}

function isPrerequisite(object: KubeObject): boolean {
  return prerequisiteKinds.test(object.kind) || isLimit(object);
}
