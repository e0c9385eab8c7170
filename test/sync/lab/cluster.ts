import { setTimeout as sleep } from 'node:timers/promises';
import { referencesOf } from '../../../src/predict/impact/references.ts';
import type { ControlPlane } from '../../support/control-plane.ts';
import { applyAs } from '../../support/gitops.ts';
import { rbac } from '../../support/predicting.ts';
import { startDaemon } from '../../support/programs.ts';
import { brokenImage } from '../scenarios/world.ts';

const collections = {
  'api/v1': 'namespaces configmaps secrets services serviceaccounts persistentvolumeclaims limitranges',
  'apis/apps/v1': 'deployments statefulsets daemonsets',
  'apis/batch/v1': 'jobs cronjobs',
  'apis/policy/v1': 'poddisruptionbudgets',
  'apis/networking.k8s.io/v1': 'networkpolicies ingressclasses',
  'apis/admissionregistration.k8s.io/v1':
    'validatingwebhookconfigurations validatingadmissionpolicies validatingadmissionpolicybindings',
  'apis/rbac.authorization.k8s.io/v1': 'roles rolebindings clusterroles clusterrolebindings',
};

/** Lets nothing that is started here reach beyond loopback. */
export const offline = {
  ...Object.fromEntries(['HTTP_PROXY', 'HTTPS_PROXY'].map((name) => [name, 'http://127.0.0.1:9'])),
  NO_PROXY: '127.0.0.1,localhost',
};

/** Lets the user `planner` do anything but touch Secrets. */
export async function admitPlanner(plane: ControlPlane) {
  const { body: core } = await plane.request('GET', '/api/v1');
  const { body: others } = await plane.request('GET', '/apis');
  const namesOf = (all: any[]) => all.map(({ name }) => name).filter((name) => name !== 'secrets');
  const rules = [
    { apiGroups: [''], resources: namesOf(core.resources), verbs: ['*'] },
    { apiGroups: namesOf(others.groups), resources: ['*'], verbs: ['*'] },
  ];
  const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'planner' };
  await applyAs(plane, 'set-up', [
    rbac('ClusterRole', 'planner', { rules }),
    rbac('ClusterRoleBinding', 'planner', { roleRef, subjects: [{ kind: 'User', name: 'planner' }] }),
  ]);
}

export async function list(plane: ControlPlane, root: string, plural: string): Promise<any[]> {
  const { body } = await plane.request('GET', `/${root}/${plural}`);
  return body.items.map((item: object) => ({
    apiVersion: body.apiVersion,
    kind: body.kind.replace(/List$/, ''),
    ...item,
  }));
}

export function pathOf({ apiVersion, kind, metadata }: any) {
  const plural = `${kind.toLowerCase().replace(/y$/, 'ie')}s`;
  return `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}/namespaces/${metadata.namespace}/${plural}/${metadata.name}`;
}

export function patch(plane: ControlPlane, path: string, body: object) {
  return plane.request('PATCH', `${path}?fieldManager=recorder`, body, 'application/merge-patch+json');
}

/** A scenario keeps to the namespace `id`, and to names that start with `id-`. */
export function belongsTo(id: string) {
  return ({ metadata: { name, namespace } }: any) => namespace === id || name === id || name.startsWith(`${id}-`);
}

/** All objects of one scenario, of the usual kinds and of the controller's own. */
export async function objectsOf(plane: ControlPlane, id: string, own: Record<string, string>) {
  const lists = Object.entries({ ...collections, ...own }).flatMap(([root, plurals]) =>
    plurals.split(' ').map((plural) => list(plane, root, plural)),
  );
  return (await Promise.all(lists)).flat().filter((object) => belongsTo(id)(object) || isDeployedBy(id, object));
}

/** What has a fixed name, such as `argocd-cm` or a chart's IngressClass, tells by its deployer's mark. */
function isDeployedBy(id: string, { metadata: { annotations = {} } }: any) {
  const application = annotations['argocd.argoproj.io/tracking-id'];
  return application?.startsWith(`${id}-`) || annotations['meta.helm.sh/release-namespace'] === id;
}

/** Collects garbage, and stands in for nodes and storage: claims bind, and pods run once what they refer to exists. */
export function startNodes(plane: ControlPlane) {
  const controllers = 'garbage-collector namespace persistentvolumeclaim-protection clusterrole-aggregation';
  startDaemon('kube-controller-manager', [
    `--kubeconfig=${plane.kubeconfig}`,
    '--leader-elect=false',
    '--secure-port=0',
    `--controllers=${controllers.split(' ').map((name) => `${name}-controller`)}`,
  ]);
  void (async () => {
    for (; ; await sleep(2000, undefined, { ref: false })) await reportStatuses(plane).catch(() => {});
  })();
}

async function reportStatuses(plane: ControlPlane) {
  const kinds = [
    'apis/apps/v1 deployments',
    'apis/apps/v1 statefulsets',
    'apis/batch/v1 jobs',
    'api/v1 persistentvolumeclaims',
  ];
  const lists = await Promise.all(kinds.map((kind) => list(plane, ...(kind.split(' ') as [string, string]))));
  for (const object of lists.flat()) {
    const status = statusFor(object);
    if (status && (await canStart(plane, object))) await patch(plane, `${pathOf(object)}/status`, { status });
  }
}

function statusFor({ kind, metadata, spec, status }: any) {
  if (kind === 'PersistentVolumeClaim') return status.phase !== 'Bound' && { phase: 'Bound' };
  if (kind === 'Job') {
    const now = new Date().toISOString();
    const conditions = ['SuccessCriteriaMet', 'Complete'].map((type) => ({ type, status: 'True' }));
    return !status.succeeded && { succeeded: 1, startTime: now, completionTime: now, conditions };
  }
  const counts = ['replicas', 'updatedReplicas', 'readyReplicas', 'availableReplicas'].map((name) => [
    name,
    spec.replicas,
  ]);
  const observedGeneration = metadata.generation;
  if (status.observedGeneration === observedGeneration) return false;
  const isBroken = spec.template.spec.containers[0].image === brokenImage;
  const conditions = [
    { type: 'Available', status: 'True' },
    isBroken
      ? { type: 'Progressing', status: 'False', reason: 'ProgressDeadlineExceeded' }
      : { type: 'Progressing', status: 'True', reason: 'NewReplicaSetAvailable' },
  ];
  return { observedGeneration, conditions, ...Object.fromEntries(counts) };
}

async function canStart(plane: ControlPlane, workload: any) {
  for (const { to, optional } of referencesOf(workload)) {
    if (optional || !['ConfigMap', 'Secret', 'ServiceAccount'].includes(to.kind) || to.name === 'default') continue;
    if ((await plane.request('GET', pathOf({ ...to, metadata: to }))).status !== 200) return false;
  }
  return true;
}
