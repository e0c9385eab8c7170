import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
import{c as r,e as a}from"./chunk-I7TIIPO3.js";import{h as i,j as o}from"./chunk-4ANRABNI.js";var u=new Set(`APIService CertificateSigningRequest ComponentStatus CSIDriver CSINode CustomResourceDefinition DeviceClass
  FlowSchema IngressClass IPAddress MutatingAdmissionPolicy MutatingAdmissionPolicyBinding MutatingWebhookConfiguration
  Namespace Node PersistentVolume PodSecurityPolicy PriorityClass PriorityLevelConfiguration ResourceSlice RuntimeClass
  ServiceCIDR StorageClass ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration
  VolumeAttachment VolumeAttributesClass
  CiliumClusterwideNetworkPolicy ConstraintTemplate GatewayClass VolumeSnapshotClass`.split(/\s+/));function p(e){return!u.has(e)&&!/^Cluster[A-Z]/.test(e)}function d(e){return a(e,"apiextensions.k8s.io","CustomResourceDefinition")}function g(e,s){return i(e,"spec","group")===r(s.apiVersion)&&i(e,"spec","names","kind")===s.kind}function m(e){return o(e,"spec","versions").filter(n=>n?.served!==!1).flatMap(n=>{let t=`${i(e,"spec","group")}/${i(n,"name")}`;return[t,`${t}/${i(e,"spec","names","kind")}`]})}export{p as a,d as b,g as c,m as d};
