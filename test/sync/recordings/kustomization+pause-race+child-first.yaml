syncs:
  app: succeeded
  flux-system: succeeded
merged:
  PersistentVolumeClaim s650622/data: null
  GitRepository s650622/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 98717fe4-ccc0-4278-90bb-6035c02c2b9a
  Kustomization s650622/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: bddadd3f-bb2a-417b-9114-4f63b875a17e
    spec:
      suspend: true
  Kustomization s650622/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: cb6a6ba5-2dbe-4fac-81b0-1e07396a20e5
syncsBefore:
  app: succeeded
  flux-system: succeeded
hasFault: false
safeClaims: []
id: s650622
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s650622
    labels:
      kubernetes.io/metadata.name: s650622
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
    namespace: s650622
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s650622
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s650622
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s650622
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s650622
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s650622
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s650622
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s650622
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{}}}}'
    uid: '4'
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
    namespace: s650622
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s650622
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
    uid: '5'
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
    namespace: s650622
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s650622
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
    uid: '6'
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
      reconcile.fluxcd.io/requestedAt: 8ee557f5-c18c-48dd-be76-1278676fe79e
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s650622
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s650622
    uid: '7'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s650622.git
  status:
    artifact:
      digest: sha256:78204f8a9ea854765df38427d237d40ccbb793031a59400bc700e701ada6a9cd
      lastUpdateTime: '2027-01-04T14:43:02Z'
      path: gitrepository/s650622/flux-system/a01281524e31a421875f94674783202e9bbc3581.tar.gz
      revision: main@sha1:a01281524e31a421875f94674783202e9bbc3581
      size: 835
      url: http://127.0.0.1:33771/gitrepository/s650622/flux-system/a01281524e31a421875f94674783202e9bbc3581.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:43:02Z'
      message: stored artifact for revision 'main@sha1:a01281524e31a421875f94674783202e9bbc3581'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:43:02Z'
      message: stored artifact for revision 'main@sha1:a01281524e31a421875f94674783202e9bbc3581'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 8ee557f5-c18c-48dd-be76-1278676fe79e
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: c92bb944-17dd-44fb-b96b-ad34c6183e6c
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s650622
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s650622
    uid: '8'
  spec:
    force: false
    interval: 1h
    path: ./app
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: s650622
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:43:12Z'
      message: 'Applied revision: main@sha1:a01281524e31a421875f94674783202e9bbc3581'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s650622_extra__ConfigMap
        v: v1
      - id: s650622_frozen__ConfigMap
        v: v1
      - id: s650622_settings__ConfigMap
        v: v1
      - id: s650622_web__Service
        v: v1
      - id: s650622_web_apps_Deployment
        v: v1
      - id: s650622_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:a01281524e31a421875f94674783202e9bbc3581
    lastAttemptedRevision: main@sha1:a01281524e31a421875f94674783202e9bbc3581
    lastHandledReconcileAt: c92bb944-17dd-44fb-b96b-ad34c6183e6c
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 998cc931-5b12-4ab9-b406-a9d0f877ad0f
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s650622
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s650622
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
    - lastTransitionTime: '2027-01-04T14:43:13Z'
      message: 'Applied revision: main@sha1:a01281524e31a421875f94674783202e9bbc3581'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s650622_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s650622_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s650622_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:a01281524e31a421875f94674783202e9bbc3581
    lastAttemptedRevision: main@sha1:a01281524e31a421875f94674783202e9bbc3581
    lastHandledReconcileAt: 998cc931-5b12-4ab9-b406-a9d0f877ad0f
    observedGeneration: 1
