import { groupOf } from './object.ts';

// Other groups under k8s.io, such as gateway.networking.k8s.io, are custom resources.
const builtInGroups = new Set(
  `admissionregistration apiextensions apiregistration certificates coordination discovery events flowcontrol.apiserver
  internal.apiserver networking node rbac.authorization resource scheduling storage storagemigration`
    .split(/\s+/)
    .map((name) => `${name}.k8s.io`),
);

export const builtInClusterKinds = new Set(
  `APIService CertificateSigningRequest ClusterRole ClusterRoleBinding ClusterTrustBundle ComponentStatus CSIDriver
  CSINode CustomResourceDefinition DeviceClass FlowSchema IngressClass IPAddress MutatingAdmissionPolicy
  MutatingAdmissionPolicyBinding MutatingWebhookConfiguration Namespace Node PersistentVolume PodSecurityPolicy
  PriorityClass PriorityLevelConfiguration ResourceSlice RuntimeClass ServiceCIDR StorageClass ValidatingAdmissionPolicy
  ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration VolumeAttachment VolumeAttributesClass`.split(/\s+/),
);
const builtInNamespacedKinds = new Set(
  `ConfigMap ControllerRevision CronJob CSIStorageCapacity DaemonSet Deployment Endpoints EndpointSlice Event
  HorizontalPodAutoscaler Ingress Job Lease LimitRange NetworkPolicy PersistentVolumeClaim Pod PodDisruptionBudget
  PodTemplate ReplicaSet ReplicationController ResourceClaim ResourceClaimTemplate ResourceQuota Role RoleBinding Secret
  Service ServiceAccount StatefulSet`.split(/\s+/),
);
const shortGroupOrVersion = /^(apps|autoscaling|batch|extensions|policy|v\d((alpha|beta)\d)?)$/;

/** Whether Kubernetes itself has an API group, a version or a kind of this name. */
export function isBuiltInTypePart(name: string): boolean {
  const lists = [builtInGroups, builtInClusterKinds, builtInNamespacedKinds];
  return shortGroupOrVersion.test(name) || lists.some((names) => names.has(name));
}

/** Known without a request, which spares a custom resource's patch the download of its group's schemas. */
export function isBuiltIn({ apiVersion }: { apiVersion: string }): boolean {
  const group = groupOf(apiVersion);
  return !group.includes('.') || builtInGroups.has(group);
}
