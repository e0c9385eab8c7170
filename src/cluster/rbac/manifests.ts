import { withMarks, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import { digestOf } from '../../runtime/hash.ts';
import { groupBy, remember } from '../../runtime/memo.ts';
import { compareText } from '../../runtime/text.ts';
import type { Cluster } from '../types.ts';
import { admissionGroup, guardFor } from './guard.ts';
import { targetOf, unguardedGroups, type Target } from './kinds.ts';
import { needsOf } from './needs.ts';

export interface Subject {
  kind: 'ServiceAccount' | 'User' | 'Group';
  name: string;
  namespace?: string;
}

export interface RbacRequest {
  objects: readonly ObjectRef[];
  cluster?: Cluster;
  crds: readonly KubeObject[];
  subject: Subject;
  includeSecrets: boolean;
  readOnly: boolean;
}

interface Grant extends Target {
  /** Empty for the whole cluster. */
  namespace: string;
  verbs: string[];
}

const rbacGroup = 'rbac.authorization.k8s.io';

/** An identity that can plan these objects and cannot write, in the order to apply: the guard before any right. */
export async function rbacManifests(request: RbacRequest): Promise<KubeObject[]> {
  const { cluster, readOnly } = request;
  const subject = checked(request.subject);
  if (!readOnly && cluster && !(await cluster.resource(`${admissionGroup}/v1`, 'ValidatingAdmissionPolicy'))) {
    throw new KubeplanError(`cluster ${cluster.name} has no ValidatingAdmissionPolicy, so these roles could write`, {
      remedy: 'Use --read-only, or Kubernetes 1.30 or later.',
    });
  }
  const name = nameFor(subject);
  const grants = groupBy(await grantsFor(request), (grant) => grant.namespace);
  const scopes = await existingScopes([...grants.keys()].sort(), cluster);
  const roles = scopes.map((namespace) => roleOf(name, namespace, grants.get(namespace) ?? []));
  const objects = [
    ...(readOnly ? [] : guardFor(subject, name)),
    ...(await accountOf(subject, cluster)),
    ...roles,
    ...roles.map((role) => bindingOf(role, subject)),
  ];
  return objects.map((object) =>
    object.kind === 'Namespace' ? object : withMarks(object, { labels: { 'app.kubernetes.io/name': 'kubeplan' } }),
  );
}

function checked(subject: Subject): Subject {
  const isShared = /^system:(masters|(un)?authenticated|anonymous|nodes|serviceaccounts(:kube-system)?)$/.test(
    subject.name,
  );
  if (isShared || !subject.name) {
    throw new KubeplanError(
      `"${subject.name}" cannot be kubeplan's identity: all who share it would be unable to write`,
      {
        remedy: 'Name a user, group or service account that only kubeplan uses.',
      },
    );
  }
  return subject.kind === 'ServiceAccount' ? { ...subject, namespace: subject.namespace || 'default' } : subject;
}

/** Different for each subject, so that applying a second identity cannot take the guard off the first. */
function nameFor({ kind, name, namespace }: Subject): string {
  return `kubeplan-${digestOf(kind, namespace ?? '', name).slice(0, 10)}`;
}

async function grantsFor({ objects, cluster, crds, includeSecrets, readOnly }: RbacRequest): Promise<Grant[]> {
  const unguarded = readOnly ? undefined : await unguardedGroups(cluster);
  const targets = new Map<string, Promise<Target>>();
  const grants = needsOf(objects, cluster?.defaultNamespace ?? 'default').map(async (need) => {
    const target = await remember(targets, `${need.apiVersion} ${need.kind}`, () => targetOf(need, cluster, crds));
    const isSecret = target.group === '' && target.plural === 'secrets';
    // The answer to a dry-run holds the object, so leaving Secrets out means no verb at all.
    if (isSecret && !includeSecrets) return [];
    const dryRuns = need.access === 'dry-run' && unguarded && !unguarded.has(target.group);
    const verbs = ['get', 'list', ...(dryRuns ? ['create', 'patch'] : [])];
    return [{ ...target, namespace: target.namespaced ? (need.namespace ?? '') : '', verbs }];
  });
  return (await Promise.all(grants)).flat();
}

/** A Role cannot be applied to a namespace that is not there yet. */
async function existingScopes(scopes: string[], cluster: Cluster | undefined): Promise<string[]> {
  const live = await cluster?.read(scopes.map((name) => ({ apiVersion: 'v1', kind: 'Namespace', name })));
  return scopes.filter((namespace, index) => namespace === '' || live?.[index]?.state !== 'absent');
}

async function accountOf({ kind, name, namespace = '' }: Subject, cluster: Cluster | undefined): Promise<KubeObject[]> {
  if (kind !== 'ServiceAccount') return [];
  const account = { apiVersion: 'v1', kind, metadata: { name, namespace }, automountServiceAccountToken: false };
  // A namespace that others use stays out, or deleting these manifests would delete it too.
  const isOurs = namespace === 'kubeplan' || (await existingScopes([namespace], cluster)).length === 0;
  return isOurs ? [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } }, account] : [account];
}

function roleOf(name: string, namespace: string, grants: Grant[]): KubeObject {
  const strongest = [...groupBy(grants, ({ group, plural }) => `${group} ${plural}`).values()].map((same) =>
    same.reduce((a, b) => (b.verbs.length > a.verbs.length ? b : a)),
  );
  const rules = [...groupBy(strongest, ({ group, verbs }) => `${group} ${verbs.join()}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, same]) => ({
      apiGroups: [same[0]?.group ?? ''],
      resources: same.map(({ plural }) => plural).sort(),
      verbs: same[0]?.verbs,
    }));
  const metadata = namespace ? { name, namespace } : { name };
  return { apiVersion: `${rbacGroup}/v1`, kind: namespace ? 'Role' : 'ClusterRole', metadata, rules };
}

function bindingOf({ apiVersion, kind, metadata }: KubeObject, subject: Subject): KubeObject {
  return {
    apiVersion,
    kind: `${kind}Binding`,
    metadata,
    roleRef: { apiGroup: rbacGroup, kind, name: metadata.name },
    subjects: [
      subject.kind === 'ServiceAccount'
        ? { ...subject }
        : { apiGroup: rbacGroup, kind: subject.kind, name: subject.name },
    ],
  };
}
