import type { ApplyPolicy } from '../../cluster/types.ts';
import type { Difference } from '../../diff/compare.ts';
import type { Path } from '../../diff/path.ts';
import type { KubeObject, ObjectRef } from '../../manifest/object.ts';
import type { Action, Consequence, Resource } from '../../plan/schema.ts';
import type { Reason } from '../../runtime/diagnostic.ts';
import type { RenderedSide } from '../unit/rendered-side.ts';

export interface FieldEdit extends Difference {
  cause: Resource['cause'];
  uncertain?: boolean;
  manager?: string;
  source?: Resource['source'];
}

/** An object and the side that renders it. */
export interface Version {
  object: KubeObject;
  side: RenderedSide;
}

/** Why a change does not happen with the merge. */
export interface Hold {
  message: string;
  /** It happens once the obstacle is gone, so the gate judges it now. */
  isDeferred: boolean;
  /** The sync may delete the object before it stops. */
  mayBeDeleted?: boolean;
}

/** What the merge does to one object. It still holds secrets: only `toResource` makes it a resource of the plan. */
export interface ObjectChange {
  /** The head's object, else the base's, else the live one. */
  object: KubeObject;
  base?: Version;
  head?: Version;
  live?: KubeObject;
  policy?: ApplyPolicy;
  action: Action;
  cause: Resource['cause'];
  verified: Resource['verified'];
  /** Without noise. */
  before: KubeObject | null;
  after: KubeObject | null;
  fields: FieldEdit[];
  /** How the head differs from the base, apart from what is generated. */
  authored?: Difference[];
  /** Fields whose value each render makes up, and how many differences were set aside for that. */
  generated?: { paths: Path[]; hidden: number };
  message?: string;
  source?: Resource['source'];
  /** What the server said, which may quote values. */
  server?: { message?: string; warnings?: string[]; podsRefused?: string };
  /** Why the server refused it, or could not confirm it. */
  reason?: Pick<Reason, 'code' | 'facts'>;
  /** The base's version is refused too. */
  wasRefused?: boolean;
  /** It is deleted only by a sync that something else starts. */
  startsNoSync?: boolean;
  /** Its name may have come from a Secret that could not be read. */
  hasSecretName?: boolean;
  /** A read or a dry-run failed, so the run is incomplete. */
  faulty?: boolean;
  /** The sync does not get to it, so the plan lists it as `skip`. */
  unreached?: Hold;
  consequences?: Consequence[];
  facts?: Pick<
    Resource,
    | 'previousName'
    | 'prerequisite'
    | 'movedFrom'
    | 'autoscaler'
    | 'alsoClaimedBy'
    | 'checkedBy'
    | 'holdsNoData'
    | 'hook'
    | 'backlog'
    | 'deferred'
    | 'deletedFirst'
    | 'prunedByRunningSync'
    | 'atRiskInRace'
    | 'dependsOnOrder'
  > & {
    takesWithIt?: ObjectRef[];
    usedBy?: (ObjectRef & { reloads?: boolean })[];
  };
}

export function withMessage(change: ObjectChange, message: string | undefined): ObjectChange {
  return message ? { ...change, message: sentences(change.message, message) } : change;
}

export function withFacts(change: ObjectChange, facts: ObjectChange['facts']): ObjectChange {
  return { ...change, facts: { ...change.facts, ...facts } };
}

/** One text from several, with a full stop between them. */
export function sentences(...parts: (string | undefined)[]): string {
  const present = parts.filter((part) => part !== undefined && part !== '') as string[];
  return present.map((part, index) => (index < present.length - 1 ? part.replace(/\.?$/, '.') : part)).join(' ');
}

export function editsOnlyMetadata({ action, fields }: ObjectChange): boolean {
  return action === 'update' && fields.length > 0 && fields.every(({ path }) => path[0] === 'metadata');
}

/** Whether the object is written or removed. */
export function hasEffect({ action }: ObjectChange): boolean {
  return action !== 'unchanged' && action !== 'skip' && action !== 'orphan';
}
