syncs:
  flux-system: succeeded
  app: succeeded
merged:
  ConfigMap s4f3dab/extra:
    metadata:
      uid: '12'
  ConfigMap s4f3dab/frozen:
    metadata:
      uid: '13'
  ConfigMap s4f3dab/settings:
    metadata:
      uid: '14'
  Secret s4f3dab/sh.helm.release.v1.app.v1: null
  Service s4f3dab/web:
    metadata:
      uid: '15'
  PersistentVolumeClaim s4f3dab/data:
    metadata:
      uid: '16'
  Deployment s4f3dab/web:
    metadata:
      uid: '17'
  GitRepository s4f3dab/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: b8e1a968-887b-4dc1-ab8e-c24819743b92
  Kustomization s4f3dab/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: b166b522-1e28-425f-9938-c48bb7da56cc
  HelmRelease s4f3dab/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 6d34637e-6511-4aed-9f62-46d033957905
    spec:
      storageNamespace: s4f3dab-records
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: false
safeClaims: []
id: s4f3dab
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s4f3dab
    labels:
      kubernetes.io/metadata.name: s4f3dab
    managedFields:
    - '{"manager":"flux","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}'
    uid: '0'
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s4f3dab-records
    labels:
      kubernetes.io/metadata.name: s4f3dab-records
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4f3dab
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{}}}'
    uid: '1'
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
    namespace: s4f3dab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4f3dab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4f3dab
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s4f3dab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4f3dab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4f3dab
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s4f3dab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4f3dab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4f3dab
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s4f3dab
    labels:
      modifiedAt: '1799075463'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGFPQlQ5S3g3dFZ5QzJDZTNHTS8wUWFERkpDdG1RWUdNdk94MVpFclpBRDY4bDgrcjB2Ky9JUE5PbVRkdnRUTU9ZR2V2NjZ1aWNxMlBKK2dnRTVBUjRBT1k1cUFFcXBoSjRIOEdVRmtwL3dDUm5jazB3OElCcnU2L3J0bE8zengrY2x1YzRudTAybWkzSGJUbXZIVGNHTmNEZ0QzYkFSS0dDNXBwS0FUeHdKWlNHakZsSThwd1JUVUFOS0ExMXFZQUhEcWlmYWdCbHNOQ0dJU2NhWXFpaHVYOGtZVUVLdGNWMEduYkRBVFVBY3hvY2dndlh3RENKNXNBVEpXTTFvQW5QR2RSRUFlL3ZBOVloZUdZR2Fhd2haNFp6TlNDSXh1MDg0TUVhdVd5UnpHU0taKzl1b012SytLMU1SMzRWMzJBL0tIRTNYaVM5UU1lamdZcENwanZjWWRqdnpxUHhNTHROWlhybHQ3SWtITDI2OG9jWjl0L2RvR2FiUlJ0NWM5VnBaNUU3WUtnNUdDVHVrS0VxZHFtdnV0Y3NDb2RqeEprZGp5N0t5QjJaM0hVOEhpencrSG9Xai91dk92UXkzY2E2VGp3ZTJMdStxZm1qNW5DQmVGZkVEekx0ajNEZVNkKzhBVFhBSmRhMFV2M0VwTVhnVSsySnFwQ1ZMbjZrTEhmdVJSbHpKaDdDN3ZMclpRak9jZTg2Ni9DcUhKVVU2QWF0VzlwMm8zRGx4SGZ5WitsT0M3a2g0cGZ6amRkSk0yZEptcDg4MDR3OHlCVHpyc0xoNkFhR2pzYmpZUmJ4RmJ1bGJSdUpnUDJQc2l0U0xDZ2lQK0pITjFoanptYnhYYTdqOFRDTC9hNGRQVlFlSzZQUU1hU2FjWGgxNnIxTkhLNVlaTHd5MjNuSDd5N1JXNWxpTjZCbVVwQi9zY2E5cmRmZTN4OXdKTzRObHp2L0xaUG10WDFMTDgvN2wvTG54V3BOUmFwKzliVDFCZ3ozaG5uQzhlYlVha2w0TVRkdkJuSlhDN3o4YWRaTGtqeERPQnEzbDJoOTRmYnY4Z0tHcmZrdGJiK0x4MjJWTkptT3c1YjlkZUtZUldtK1FYNHdxK0s5QVV2OFlJYjlpM1hWN2hnUlhUdHlzMzRVWHJPa3QxOE92cHhDN0FjYSthc00rNlA5a3ZHWlBiYjlFcjlMNDNDMTJlTS9oV1VzYytCVTViUm5pZHV5bzVDVjhmajZ0Szgrdmp2ZEpibzh4V1E2Q3ZIZWpxLzY5K2ZMOTdQTG0rK1loSDlxWUFGWmFkYnY3WUt1VUVZNGZOdzZndGkyUVREWGcyMTcxV1cyb3lsbFI0Um41eDF3S09pVUtBMDhVSy9YSitJUDYxNldCU0tlQmZQODdLbDFjaUtPKzVCbkxaeUpNUGJ3SnNLeTVtVHRXWldHaVpoVGdUMnJJOFdVcG4yWVQ4UitvNnN5R1V3SVU5V3RaV1dFOFlhV2tzMnBia3hadVVLNFFlV1pjV1JGNDlrc2xVUERXSjFQbXhnbUpuM2J0eUk5RVJQeFRXa25hK3AzYXFPY2x4b21qSGlXTGw2SzJLMk1aOVUrV295K29aZExiRVpoY3ZreTVPMTVQeXZ3OEozenBiaXRqcjlNU0draWRDQlp5VW1IUWNwL2l5WXozRVNvbktCcUpJZ1FVYW92TWRtT1hMZUdCT0t3b0pyY0NrUk1xQ0NxRXIyblZwQi9TNkwwdm1sWlNzc0Nwc1N6SEo5K2h4ZU91L0RYcW5XL3pma3Q5Vm1TNUtROHVTejB2akRiNTVuV08zRHp6TFArdEUxTEVVYVFsc1dPSGN6ekhkSXoxZGh2ZUk4ckFmTmNuUjNMOGJiNmh1ZEU2QmRRa2MrVWNxaFI5djZVeDZsNnk5cEwzYWVmMGpjLzlyanI0ODZXZFJqVy9KQVVHbEpCaW1OKzNhSzhzdDZTSko0NXM5aEhwQlBsRTNGNnVIRnE0S0FYZUdBbnVEcnM1R3o5Z1JPZFNYTU1Vd3FDVC84RkFBRC8vMExaMDZQbERRQUE=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s4f3dab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4f3dab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4f3dab
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{}}},"f:selector":{}}}}'
    uid: '6'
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
    name: data
    namespace: s4f3dab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4f3dab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4f3dab
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
    uid: '7'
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
    namespace: s4f3dab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4f3dab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4f3dab
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
    uid: '8'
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
      reconcile.fluxcd.io/requestedAt: 44d39585-6b7d-4fe8-b23f-dd94a02c4922
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4f3dab
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    name: flux-system
    namespace: s4f3dab
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s4f3dab.git
  status:
    artifact:
      digest: sha256:1c043eeb8cb1aca090b1138c2db5c4f358b0df97db938936a6574fadc03f3684
      lastUpdateTime: '2027-01-04T15:10:55Z'
      path: gitrepository/s4f3dab/flux-system/729a2b7b14b5a7db09c8a3f62a547e012d3c58d2.tar.gz
      revision: main@sha1:729a2b7b14b5a7db09c8a3f62a547e012d3c58d2
      size: 1009
      url: http://127.0.0.1:35881/gitrepository/s4f3dab/flux-system/729a2b7b14b5a7db09c8a3f62a547e012d3c58d2.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:10:55Z'
      message: stored artifact for revision 'main@sha1:729a2b7b14b5a7db09c8a3f62a547e012d3c58d2'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:10:55Z'
      message: stored artifact for revision 'main@sha1:729a2b7b14b5a7db09c8a3f62a547e012d3c58d2'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 44d39585-6b7d-4fe8-b23f-dd94a02c4922
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: f98c8d96-cf28-490d-9126-66fd5ab8d2a7
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4f3dab
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s4f3dab
    uid: '10'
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
    - lastTransitionTime: '2027-01-04T15:11:09Z'
      message: 'Applied revision: main@sha1:729a2b7b14b5a7db09c8a3f62a547e012d3c58d2'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: _s4f3dab-records__Namespace
        v: v1
      - id: s4f3dab_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s4f3dab_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s4f3dab_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:729a2b7b14b5a7db09c8a3f62a547e012d3c58d2
    lastAttemptedRevision: main@sha1:729a2b7b14b5a7db09c8a3f62a547e012d3c58d2
    lastHandledReconcileAt: f98c8d96-cf28-490d-9126-66fd5ab8d2a7
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: d2e1a62e-64e7-4bcb-9d7b-2c4dc47c57ee
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4f3dab
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s4f3dab
    uid: '11'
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
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:11:03Z'
      message: Helm install succeeded for release s4f3dab/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:03Z'
      message: Helm install succeeded for release s4f3dab/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    helmChart: s4f3dab/s4f3dab-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:079797d8e28f42a4501f044f2002f73cfca10a97c60fa1db5985f2176dd1c05d
      firstDeployed: '2027-01-04T15:11:02Z'
      lastDeployed: '2027-01-04T15:11:02Z'
      name: app
      namespace: s4f3dab
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s4f3dab_extra__ConfigMap
        v: v1
      - id: s4f3dab_frozen__ConfigMap
        v: v1
      - id: s4f3dab_settings__ConfigMap
        v: v1
      - id: s4f3dab_data__PersistentVolumeClaim
        v: v1
      - id: s4f3dab_web__Service
        v: v1
      - id: s4f3dab_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 1.021222457s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: d2e1a62e-64e7-4bcb-9d7b-2c4dc47c57ee
    observedGeneration: 1
    storageNamespace: s4f3dab
