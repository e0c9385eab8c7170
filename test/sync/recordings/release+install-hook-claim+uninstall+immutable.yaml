syncs:
  flux-system: succeeded
  app: succeeded
merged:
  ConfigMap sf459eb/extra:
    metadata:
      uid: '11'
  ConfigMap sf459eb/frozen:
    metadata:
      uid: '12'
    data:
      key: other
  ConfigMap sf459eb/settings:
    metadata:
      uid: '13'
  Secret sf459eb/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        modifiedAt: '1799085624'
      uid: '14'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGJYUGFPQkQrS3g3ZFZ5REd2RFI0cGg4Q0xZWWtrQXRKTVBiUnljaVNzQTJ5cExOazNqcjk3emV5ZVczVHB1MTE3c3J3d1paWGo1NW5kNlhWZmdRTUpnVFlBQW9CU2lCbU13N3NqMkFXcDFJOVl5SW8zeEFNYkdDWjFwdXlXUzJiOWNmcXBXMmFkclZXYVRYTWVxTmV2V3o2b0FRby9NRUptRWlVeGtMRm5BRWI5SmxVa0ZJRDhVUlFvZ2dvQWFtZ3lpU3d3UUgxVXdtZ0NLWktNMHlJZ2hncXFKL1BKQ3hKS2d2TWFzV3NXS0FFb0lqSGg4R2xwV0VvUnd0Z3M0elNFbEFrRVJRcUlvSDkxd0hyTUhoQjFpcUZsUTFNcUNhZHJ3aThTVnVNay9FR1dYUVp6SG1JNSs5dm9FVXoveDBQNzYxVzVpZVVQYnJkVlNlcFV1eDBGOTVrRk4yRlBPdzdqU2h3bjVwOVoxekh2ZXVvazR3aTdMeHZkdUtyRUZyanhsM2N0angzWGZYditWdFFBZ25IS3M3cG5IcnpqZDFvMlZiVkI1OUtMOUNkcFh4TDJDL242MitDbXFCQktFNitLVW9lZVJqVVJ0eWY5RytnVzFWNE1vcThaRTN2NHJhSjJKaDJ3cmMvcTBPaUZDb1UvWUNRSnljZjMySm5uT0d1dnd4NlkrVS9EYVhuVXZWVlliM2hIQ1ZkMDdQQ20zNm5IUVZKWTRtZHJnbmRWb2EyL0tiZnVRcjdUa1FEeDh5UUZTNmgwMXJDTFE5Ujc1cmV1alJEdFZFVU9Lc2JWR3RUTDdkdlI1NDFwS2cySEFiV2lPNHdWTDk3VFQxM05FRUpOZjJuVnVaWlQ5cDI0MCtHU3p5NW52dVRRWjRFeFZpMzZrK0c1bUg5emxXSWFxTWxTcnJNZitUaDRBbUxmK05Za2k1alJIN0VzZFo0Z3hNNjkrK0Y4aWVqeUhlNnB2ZVlpODA4dDZxalhmUGQvcWtUdHI2N3BwNG1QZDg3c2J0QzczaUlyWEdzaFNLbnRjRzlRdlR0d3dHSDQ5NW90WFBFS3FoZG0zZnhWWDF3eFg5ZXJGSXhDK1d2M2crOUljVzlrUWdTdkQzZHc0SGJXdWdRSVd1OXhLdWZacjBpd1N1RXZVbDdoVFl0YTNBdlV1ZzJGbmR4KzcwL2FjdWdScFh2TnN5dkU4ZlVDOFVXT2VONVB0NGIwc0FaejdIVDJ1VHZIUzFDNzRkbzRMblhOT2p0OC9MTEVHSm5ySkN6anJEenRNL2R6OUtqbUJjNDNkaDMxOXM5L2t0WU9tVU9uSEtiOWp5d0dxYm4wc3lmWEovT1ZjZERxYnRDVjZlWVZIa3UzcWRqYy9CUVg5M09yMjYrSXdnZlNtQUphYVpMUUZFVEpJcElBcy9mamlDbXFSSDAvOUUwN2Z5dks5b3Nwa2VFVitNT0VzamlHWkVLMktCY0xrL1pIOFlEejFKRWJBTUtjZkZTQVpxeVl5bXpqV1YxeW5SNjJGTm1HQXV5c1kxY3c1UXRZb1p0bzhQWkxBNEhVRXpadmxibWxoUUdoTXI4MFRBaVFwT0s0cHd1WWxXWjBXeU5jQ1htRnpvamN4cXZXa2tCTldNNXF6ZGFKTkRteGR5YzlKUk4yVGVsblJTcjE3UnhGWkYweXVJa3lSUU1LTEVObGY0dVlnc1pyNm85TzR5K29UZmhXSzlDK2VyM2tMZm4vUjBDajZYbFMzMkZsSWZDNW44UnN0SXZVaENVTHlSNHFvb2x5N3Z2a1ZJN2NQM05OaTVOL1NZSkpVanhkTWNPQ3JGRGVzVWIrMVA4M0JOUUNIbHhkTWU3L0c2YkVLWitBNDk4cGpUUkY3RGJVeDZuNmcxakwzVnZma3BmLytqNTFQUEpobkZZVnY4UVp3ckdqS1JIKzdJUkp6QXNTTnI2TG04ZWtVNlVUeGtvZ1lqenhkbjlmWGQ5QkNXZy9ReHM4S2NPZ0ZTRXFUR25XVUk2Rk1ZSktBRUJWVlQwRGhkZnZYeWVuTlF2Si9XTDRKOEZGRExHRmRUdHpsbFVaWFNoeWR1R1NFazVMcnFnLzNCckYwSlBjZ0FpUktRY2NFejJlMk5FSUhiVFdKRTdwdmV0WWFSRTVnbS9aNWVTdnpNaTFURnlVdkUwajF6VmlmUHdrQ1ZoU3NjSG5LZ0VIM1pkWTVveDNjVkpCVk5GOEROVUw3V1BWcTN5cG5sWmE1bk5aa01YMjMyaitBMzdWcjFlTTV2VjNGeEVVT3E4ZU1nUUlnUVh6U1FtR3VGWmNCcWpPTy8vUUVCbVBDVmxIWkl5U2trZUwvQWh2eURzVzhocUNSeGNxak90OEduZVp3cTZlVTZJaXJqT09Da2grUFJQQUFBQS8vOWZObmEvWUE4QUFBPT0=
  Service sf459eb/web:
    metadata:
      uid: '15'
  PersistentVolumeClaim sf459eb/scratch:
    metadata:
      uid: '16'
  Deployment sf459eb/web:
    metadata:
      uid: '17'
  GitRepository sf459eb/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: f7017929-fe1c-4bed-80ab-b06ffec65f6d
  Kustomization sf459eb/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: ab8e14be-a386-4a3a-ae45-b369354022d6
  HelmRelease sf459eb/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 1958bd1d-c5b2-43f1-8622-9c72cd59c168
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: true
safeClaims: []
id: sf459eb
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sf459eb
    labels:
      kubernetes.io/metadata.name: sf459eb
    managedFields:
    - '{"manager":"flux","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}'
    uid: '0'
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
    namespace: sf459eb
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sf459eb
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sf459eb
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sf459eb
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sf459eb
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sf459eb
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: sf459eb
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sf459eb
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sf459eb
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: sf459eb
    labels:
      modifiedAt: '1799085470'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WFczUGlPaEwrS3k3dEt4QmpMZ211T2crQkdReEpJQnNTTVBZeWxaSWxZUnRrU1d2SjNFN05mOStTelhWT2NqSXpPN1U3RkErMjNQcjBmZDB0dGZwUHdHQkNnQTJnRUtBRVlqYm53UDRUek9OVXFsZE1CT1ZiZ29FTkxOTzZMcHZWc2xsL3FWN2JqV3U3VnEvY05CczMxL1ZXcys2REVxRHdCeWRnSWxFYUN4VnpCbXpRWjFKQlNnM0VFMEdKSXFBRXBJSXFrOEFHUjlTdkpZQWltQ3JOTUNFS1lxaWdmcjZRc0NLcExEQ3JGYk5TQlNVQVJUdzVEcTRzRFVNNVdnS2JaWlNXZ0NLSm9GQVJDZXgvSGJHT2cxZGtvMUpZMmNLRWF0TDVpc0NidHNVa21XeVJSVmZCZ29kNDhma2VXalR6UC9Id3lXcGxma0xaaTl0ZGQ1SXF4VTUzNlUxSDBXUEl3NzdUaUFKMzNPdzdrenJ1M1VXZFpCUmg1M096RTkrRzBKbzBIdU8yNWJtYnF2L0Uvd0Fsa0hDczRwek9HOTcwd2RmU0czVG5LZDhSOXN2NSt0dWdKbWdRaXJOdmlwSVhIdUtrSzdFN3ZvZHVWZUhwS1BLU0RYMk0yeVppRTlvSi8vaFpIUktsVUtIb0I0U01uWHg4aDUxSmhyditLdWhObEQ4ZVNzK2w2bDFodmVFQ0pWM1RzOEw3ZnFjZEJVbGpoWjJ1Q2QxV2huYjh2dCs1RGZ0T1JBUEh6SkFWcnFEVFdzRWREMUh2amo2NE5FTzFVUlE0NjN0VWExTXZ0MjlIbmpXa3FEWWNCdGFJN2pGVXYzdEhQWGMwUlFrMS9YRXI4Nnl4dHQzNjArRUtUKzhXL25TUUowRXgxcTM2MDZGNVhMOXpHNkxhYUlXU0x2TmZlRGdZWS9IZk9KYWtxeGlSSDNHc05kbmloQzc4SjZIODZTanluYTdwdmVSaU04K3Q2bWpYZkxkLzdvU2Q3MjZvcDBrdkRrN3NydEVuSG1KckVtdWh5R2x0Y2E4US9mQjh4T0c0TjFydkhiRU9hbmZtWTN4Ykg5enlueGVyVk14QythdjNRMjlJY1c4a2dnVHZ6dmR3NExhV09rVEkycXp3K3FkWnIwbndBV0Z2Mmw2amJjc2FQSWtVdW8zbFk5eis3RS9iTXFoUjVic044MzNpbUhxaDJDRm5zc2pIZTBNYU9KTUZkbHJiL0wyalJlajlFQTA4OTQ0R3ZVTmUvaldFMkprbzVHd2k3SXdQdWZ0TmVoVHpBcWNiKys1bWQ4Qi9DMHVuekpGVGJ0TmVCRmJEOUZ5YStkTzc4N25xZENoMTErajJISk1xejhXSGRHd09udXZyaDhYdC9YY0U0VXNKckNETmRBa29hb0pFRVVuZzVkc0p4RFExZ3Y2L21LYWQvM1ZGbThmMGhQQmgzRUVDV1R3blVnRWJsTXZsR2Z1SDhjeXpGQkhiZ0VKY3ZWV0FadXhVeW14alZaMHhuUjcyakJuR2tteHRJOWN3WTh1WVlkdm9jRGFQd3dFVU0zYW9sYmtsaFFHaE1uODBqSWpRcEtJNHA4dFlWZVkwMnlCY2lmbVZ6c2ljeG9kV1VrRE5XTTdyalJZSnRIa3hOeWM5WXpQMnQ5TE9pdFYzYW91VEpGTXdvTVEyVlBxN2lDMWtmS2oyNGpENkc3MEp4M29WeXRlL2g3d0Q3KzhRZUNvdGY5VlhTSGt1YlA0dlF0YjZSUXFDOG9VRVQxV3haSG4vUFZKcUQ2Ni8yY2FOcWQ4a29RUXBudTdaUVNIMlNCOTQ0M0NLWDNvQ0NpR3ZUdTc0bE45dEU4TFViK0NSYjVRbStnTDJjTTdqWEwxaEhLUWV6TS9wNngrOW5IbzUyVENPeStvZjRrekJtSkgwWkY4MjRnU0dCVWxiMytYTkU5S1o4aGtESlJCeHZyeTR2Kyt2ajZBRXRKK0JEZjZwQXlBVllXckNhWmFRRG9WeEFrcEFRQlVWdmNQVnU1ZlBzNVA2N2FSK0UveWJnRUxHdUlLNjNibUlxb3l1TkhuYkVDa3B4MFVYOUQvYzJvWFFzeHlBQ0JFcEJ4eVR3OTRZRVlqZE5GYmtrZWw5YXhncGtYbkNIOWlsNU44Wmtlb1VPYWw0bWtldTZzUjVlTWlLTUtYakE4NVVnaS83cmpITm1PN2lwSUtwSXZnVnFyZUtadjI2MHFyV210ZlhyYWF1dFljKzhWM3ptMHFyYnQ3VTYwMnJwdTFGQktYT2krY01JVUp3MFV4aW9pRmVCYWN4aXZQK0R3Umt6bE5TMWlFcG81VGs4UUpmOGd2Q29ZV3Nsc0RScFRyVENwL21mYWFnMjllRXFJanJqSk1TZ3EvL0NRQUEvLy93THkzTFlBOEFBQT09
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sf459eb
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sf459eb
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sf459eb
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{}}},"f:selector":{}}}}'
    uid: '5'
  spec:
    ports:
    - name: http
      protocol: TCP
      port: 80
      targetPort: 80
    selector:
      app: web
    type: ClusterIP
    sessionAffinity: None
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    internalTrafficPolicy: Cluster
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: scratch
    namespace: sf459eb
    labels:
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sf459eb
    annotations:
      helm.sh/hook: pre-install
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:helm.sh/hook":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
    uid: '6'
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: sf459eb
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sf459eb
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sf459eb
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
    uid: '7'
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: app
          image: web:1.0.0
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        securityContext: {}
        schedulerName: default-scheduler
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxUnavailable: 25%
        maxSurge: 25%
    revisionHistoryLimit: 10
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastUpdateTime: null
      lastTransitionTime: null
    - type: Progressing
      status: 'True'
      lastUpdateTime: null
      lastTransitionTime: null
      reason: NewReplicaSetAvailable
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: bf1dfe1c-2328-44f0-bb34-47d888dd59d8
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sf459eb
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    name: flux-system
    namespace: sf459eb
    uid: '8'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/sf459eb.git
  status:
    artifact:
      digest: sha256:26baa658abd6ddfc5e1a78bddeb06c477a1e81bdecb7369c4288c4e5465f0b50
      lastUpdateTime: '2027-01-04T17:56:46Z'
      path: gitrepository/sf459eb/flux-system/9c496e4a038f84a619cc24b39e33c16e553df784.tar.gz
      revision: main@sha1:9c496e4a038f84a619cc24b39e33c16e553df784
      size: 1023
      url: http://127.0.0.1:39677/gitrepository/sf459eb/flux-system/9c496e4a038f84a619cc24b39e33c16e553df784.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T17:56:46Z'
      message: stored artifact for revision 'main@sha1:9c496e4a038f84a619cc24b39e33c16e553df784'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:56:46Z'
      message: stored artifact for revision 'main@sha1:9c496e4a038f84a619cc24b39e33c16e553df784'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: bf1dfe1c-2328-44f0-bb34-47d888dd59d8
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 4f305fc0-5449-4723-9134-d8932f51492f
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sf459eb
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sf459eb
    uid: '9'
  spec:
    force: false
    interval: 1h
    path: ./root
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T17:58:16Z'
      message: 'Applied revision: main@sha1:9c496e4a038f84a619cc24b39e33c16e553df784'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: sf459eb_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: sf459eb_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sf459eb_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:9c496e4a038f84a619cc24b39e33c16e553df784
    lastAttemptedRevision: main@sha1:9c496e4a038f84a619cc24b39e33c16e553df784
    lastHandledReconcileAt: 4f305fc0-5449-4723-9134-d8932f51492f
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: a4e3d476-7640-445c-ba43-dd91ec06d69a
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sf459eb
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{},"f:remediation":{"f:remediateLastFailure":{},"f:strategy":{}}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: sf459eb
    uid: '10'
  spec:
    chart:
      spec:
        chart: ./app
        reconcileStrategy: ChartVersion
        sourceRef:
          kind: GitRepository
          name: flux-system
        version: '*'
    install:
      disableWait: true
    interval: 1h
    rollback:
      disableWait: true
    timeout: 15s
    uninstall:
      deletionPropagation: background
      disableWait: true
    upgrade:
      disableWait: true
      remediation:
        remediateLastFailure: true
        strategy: uninstall
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T17:57:50Z'
      message: Helm install succeeded for release sf459eb/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:57:50Z'
      message: Helm install succeeded for release sf459eb/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    helmChart: sf459eb/sf459eb-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:8bb1fda80319aa8a1fca3bd109db846b0abc584350ebcf1ba4a7533adcf970d1
      firstDeployed: '2027-01-04T17:57:34Z'
      lastDeployed: '2027-01-04T17:57:34Z'
      name: app
      namespace: sf459eb
      status: deployed
      version: 1
    inventory:
      entries:
      - id: sf459eb_extra__ConfigMap
        v: v1
      - id: sf459eb_frozen__ConfigMap
        v: v1
      - id: sf459eb_settings__ConfigMap
        v: v1
      - id: sf459eb_web__Service
        v: v1
      - id: sf459eb_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 16.327567599s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: a4e3d476-7640-445c-ba43-dd91ec06d69a
    observedGeneration: 1
    storageNamespace: sf459eb
