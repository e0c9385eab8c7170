import type { Cluster } from '../../cluster/types.ts';
import { setAt, stringAt } from '../../manifest/json.ts';
import { groupOf, withMarks, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { isCrd } from '../../manifest/scope.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import type { Settings } from './settings.ts';

export const TRACKING_ID = 'argocd.argoproj.io/tracking-id';
export const INSTALLATION_ID = 'argocd.argoproj.io/installation-id';
export const FIELD_MANAGER = 'argocd-controller';
const defaultLabel = 'app.kubernetes.io/instance';
/** The default, and the key that Argo CD's own Helm chart configures. */
export const USUAL_LABELS = ['argocd.argoproj.io/instance', defaultLabel];
const sampleSize = 5;

/** How Argo CD marks the objects of one Application. */
export interface Tracking {
  instance: string;
  annotated: boolean;
  /** The key of the label, if one is written. */
  label: string | undefined;
  installationId: string | undefined;
}

/** The default method changed with Argo CD 3.0. Unless one is configured, live objects tell which applies. */
export async function trackingOf(
  instance: string,
  settings: Settings,
  liveSample: () => Promise<KubeObject[]>,
): Promise<Tracking> {
  const method = settings.data['application.resourceTrackingMethod'];
  const configuredLabel = settings.data['application.instanceLabelKey'];
  const label = configuredLabel || defaultLabel;
  const installationId = settings.data.installationID || undefined;
  if (method) {
    return {
      instance,
      annotated: method !== 'label',
      label: method === 'annotation' ? undefined : label,
      installationId,
    };
  }
  for (const live of await liveSample()) {
    const labels = configuredLabel || settings.complete ? [label] : USUAL_LABELS;
    const carried = labels.find((key) => live.metadata.labels?.[key] === instance);
    if (live.metadata.annotations?.[TRACKING_ID]?.startsWith(`${instance}:`)) {
      if (settings.complete) break;
      return { instance, annotated: true, label: carried, installationId: live.metadata.annotations[INSTALLATION_ID] };
    }
    if (carried && isManagedByArgo(live)) return { instance, annotated: false, label: carried, installationId };
  }
  return { instance, annotated: true, label: undefined, installationId };
}

/** A few of these objects as the cluster holds them. */
export async function sampleLive(cluster: Cluster | undefined, refs: readonly ObjectRef[]): Promise<KubeObject[]> {
  const chosen = refs.filter((ref) => ref.name && !isCrd(ref)).slice(0, sampleSize);
  const reads = (await cluster?.read(chosen).catch(() => undefined)) ?? [];
  return reads.flatMap((read) => (read.state === 'present' ? [read.object] : []));
}

export function isManagedByArgo(live: KubeObject): boolean {
  const entries = live.metadata.managedFields;
  return Array.isArray(entries) && entries.some((entry) => stringAt(entry, 'manager') === FIELD_MANAGER);
}

/** `namespace` is the destination's, which also goes into the id of a cluster-scoped object. */
export function withTracking(object: KubeObject, tracking: Tracking, namespace: string | undefined): KubeObject {
  if (isCrd(object)) return object;
  const { instance, annotated, label, installationId } = tracking;
  for (const field of [annotated && 'annotations', label && 'labels'] as const) if (field) refuseNonText(object, field);
  const value = annotated ? instance.slice(0, 63).replace(/[^a-z\d]+$/i, '') : instance;
  const labelled = withMarks(object, { labels: label ? { [label]: value } : {} });
  if (!annotated) return labelled;
  const id = trackingId(instance, object, object.metadata.namespace ?? namespace ?? '');
  const tracked = withMarks(labelled, { annotations: { [TRACKING_ID]: id } });
  return setAt(tracked, ['metadata', 'annotations', INSTALLATION_ID], installationId);
}

/** Whether Argo CD counts a live object as the Application's own. A copy made by another controller is not. */
export function isTracked(live: KubeObject, { instance, annotated, label, installationId }: Tracking): boolean {
  const { labels, annotations, namespace } = live.metadata;
  if (!annotated) return label !== undefined && labels?.[label] === instance;
  if (installationId && annotations?.[INSTALLATION_ID] !== installationId) return false;
  const id = annotations?.[TRACKING_ID] ?? '';
  return id === trackingId(instance, live, namespace ?? /:([^:/]*)\//.exec(id.slice(id.indexOf('/')))?.[1] ?? '');
}

function trackingId(instance: string, { apiVersion, kind, metadata }: KubeObject, namespace: string): string {
  return `${instance}:${groupOf(apiVersion)}/${kind}:${namespace}/${metadata.name}`;
}

function refuseNonText({ kind, metadata }: KubeObject, field: 'labels' | 'annotations'): void {
  const entries = Object.entries<unknown>(metadata[field] ?? {});
  const [key] = entries.find(([, value]) => value !== null && typeof value !== 'string') ?? [];
  if (key === undefined) return;
  throw new KubeplanError(`${kind} ${metadata.name}: the value of ${key} in metadata.${field} is not text`, {
    remedy: 'Put it in quotes; Argo CD refuses the whole Application otherwise.',
  });
}
