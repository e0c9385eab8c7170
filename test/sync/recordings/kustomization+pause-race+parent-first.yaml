syncs:
  app: succeeded
  flux-system: succeeded
merged:
  GitRepository sada38d/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 5a6d4679-1771-4ba6-85d4-146685d7fc58
  Kustomization sada38d/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 699827fe-640a-432c-b635-a730cf7b028d
    spec:
      suspend: true
  Kustomization sada38d/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: ae386959-c8a7-4dac-8110-1dbe072bf586
syncsBefore:
  app: succeeded
  flux-system: succeeded
hasFault: false
safeClaims: []
id: sada38d
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sada38d
    labels:
      kubernetes.io/metadata.name: sada38d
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
    namespace: sada38d
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sada38d
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sada38d
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sada38d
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
    namespace: sada38d
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sada38d
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sada38d
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sada38d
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
    namespace: sada38d
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sada38d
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
    namespace: sada38d
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sada38d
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
      reconcile.fluxcd.io/requestedAt: 3e43efb5-8095-4487-9286-0d372d57919f
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sada38d
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sada38d
    uid: '7'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/sada38d.git
  status:
    artifact:
      digest: sha256:1a4b6057def0d8c98647e9ce57128de173ca2feae386baa4d98dc6717cff93ac
      lastUpdateTime: '2027-01-04T14:43:01Z'
      path: gitrepository/sada38d/flux-system/55bf2289fddba7a990c6205536eae81ab5ae26cd.tar.gz
      revision: main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd
      size: 836
      url: http://127.0.0.1:33771/gitrepository/sada38d/flux-system/55bf2289fddba7a990c6205536eae81ab5ae26cd.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:43:01Z'
      message: stored artifact for revision 'main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:43:01Z'
      message: stored artifact for revision 'main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 3e43efb5-8095-4487-9286-0d372d57919f
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 2ceb9aa2-520c-4604-a97f-96306a3b4e19
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sada38d
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: sada38d
    uid: '8'
  spec:
    force: false
    interval: 1h
    path: ./app
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: sada38d
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:43:11Z'
      message: 'Applied revision: main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: sada38d_extra__ConfigMap
        v: v1
      - id: sada38d_frozen__ConfigMap
        v: v1
      - id: sada38d_settings__ConfigMap
        v: v1
      - id: sada38d_web__Service
        v: v1
      - id: sada38d_web_apps_Deployment
        v: v1
      - id: sada38d_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd
    lastAttemptedRevision: main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd
    lastHandledReconcileAt: 2ceb9aa2-520c-4604-a97f-96306a3b4e19
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 2de0ed36-4542-44dd-aa7d-393eca914c07
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sada38d
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sada38d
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
    - lastTransitionTime: '2027-01-04T14:43:12Z'
      message: 'Applied revision: main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: sada38d_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sada38d_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sada38d_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd
    lastAttemptedRevision: main@sha1:55bf2289fddba7a990c6205536eae81ab5ae26cd
    lastHandledReconcileAt: 2de0ed36-4542-44dd-aa7d-393eca914c07
    observedGeneration: 1
