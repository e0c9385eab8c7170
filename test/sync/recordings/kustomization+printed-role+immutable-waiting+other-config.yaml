syncs:
  app: |
    ReconciliationFailed: ConfigMap/s857d78/frozen dry-run failed (Invalid): ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set
  flux-system: succeeded
merged:
  GitRepository s857d78/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 1f6c07f3-4875-4e38-a06a-b8d8240f29d4
  Kustomization s857d78/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: fe3d4497-d651-4c83-8b4a-790db3ebc022
  Kustomization s857d78/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 3276a6e1-f05c-4eb1-9013-6d95a8de8e41
  ConfigMap s857d78/unrelated:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: unrelated
      namespace: s857d78
      labels:
        kustomize.toolkit.fluxcd.io/name: flux-system
        kustomize.toolkit.fluxcd.io/namespace: s857d78
      uid: '13'
    data:
      a: '1'
syncsBefore:
  app: |
    ReconciliationFailed: ConfigMap/s857d78/frozen dry-run failed (Invalid): ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set
  flux-system: succeeded
hasFault: false
safeClaims: []
id: s857d78
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s857d78
    labels:
      kubernetes.io/metadata.name: s857d78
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
    namespace: s857d78
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s857d78
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s857d78
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s857d78
    annotations:
      argocd.argoproj.io/sync-wave: '-1'
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/sync-wave":{}},"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s857d78
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s857d78
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s857d78
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s857d78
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
    namespace: s857d78
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s857d78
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
    namespace: s857d78
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s857d78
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
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: kubeplan-6bf1211133
    namespace: s857d78
    labels:
      app.kubernetes.io/name: kubeplan
    managedFields:
    - '{"manager":"kubectl","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:rules":{}}}'
    uid: '7'
  rules:
  - verbs:
    - get
    - list
    apiGroups:
    - ''
    resources:
    - configmaps
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: kubeplan-6bf1211133
    namespace: s857d78
    labels:
      app.kubernetes.io/name: kubeplan
    managedFields:
    - '{"manager":"kubectl","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:roleRef":{},"f:subjects":{}}}'
    uid: '8'
  subjects:
  - kind: User
    apiGroup: rbac.authorization.k8s.io
    name: s857d78
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: kubeplan-6bf1211133
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: kubeplan-6bf1211133-namespaced
    namespace: s857d78
    labels:
      app.kubernetes.io/name: kubeplan
    managedFields:
    - '{"manager":"kubectl","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:roleRef":{},"f:subjects":{}}}'
    uid: '9'
  subjects:
  - kind: User
    apiGroup: rbac.authorization.k8s.io
    name: s857d78
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: kubeplan-6bf1211133-namespaced
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: b79056c3-68cb-46c8-a974-9983a180cf41
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s857d78
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s857d78
    uid: '10'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s857d78.git
  status:
    artifact:
      digest: sha256:5d994ae319e8892e60c2f2cde8544debb1247f8b48026207752cc07ca41b6e2b
      lastUpdateTime: '2027-01-04T14:31:58Z'
      path: gitrepository/s857d78/flux-system/8fa9e92e15421a3d2852210a03156a66d34ff0dc.tar.gz
      revision: main@sha1:8fa9e92e15421a3d2852210a03156a66d34ff0dc
      size: 795
      url: http://127.0.0.1:44239/gitrepository/s857d78/flux-system/8fa9e92e15421a3d2852210a03156a66d34ff0dc.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:31:58Z'
      message: stored artifact for revision 'main@sha1:8fa9e92e15421a3d2852210a03156a66d34ff0dc'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:31:58Z'
      message: stored artifact for revision 'main@sha1:8fa9e92e15421a3d2852210a03156a66d34ff0dc'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: b79056c3-68cb-46c8-a974-9983a180cf41
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: f4cf5355-5279-457c-b4e0-cb8ed68676fd
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s857d78
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s857d78
    uid: '11'
  spec:
    force: false
    interval: 1h
    path: ./app
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: s857d78
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:32:13Z'
      message: Detecting drift for revision main@sha1:8fa9e92e15421a3d2852210a03156a66d34ff0dc with a timeout of 59m30s
      observedGeneration: 1
      reason: ProgressingWithRetry
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T14:32:13Z'
      message: |
        ConfigMap/s857d78/frozen dry-run failed (Invalid): ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set
      observedGeneration: 1
      reason: ReconciliationFailed
      status: 'False'
      type: Ready
    inventory:
      entries:
      - id: s857d78_extra__ConfigMap
        v: v1
      - id: s857d78_frozen__ConfigMap
        v: v1
      - id: s857d78_settings__ConfigMap
        v: v1
      - id: s857d78_web__Service
        v: v1
      - id: s857d78_web_apps_Deployment
        v: v1
      - id: s857d78_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:c0d96b8cb86c9f64082a0f37506cbcf5b3d892b4
    lastAttemptedRevision: main@sha1:8fa9e92e15421a3d2852210a03156a66d34ff0dc
    lastHandledReconcileAt: f4cf5355-5279-457c-b4e0-cb8ed68676fd
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: ed84a03a-02a2-4995-aac0-263fc604a6b7
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s857d78
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s857d78
    uid: '12'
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
    - lastTransitionTime: '2027-01-04T14:32:15Z'
      message: 'Applied revision: main@sha1:8fa9e92e15421a3d2852210a03156a66d34ff0dc'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s857d78_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s857d78_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s857d78_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:8fa9e92e15421a3d2852210a03156a66d34ff0dc
    lastAttemptedRevision: main@sha1:8fa9e92e15421a3d2852210a03156a66d34ff0dc
    lastHandledReconcileAt: ed84a03a-02a2-4995-aac0-263fc604a6b7
    observedGeneration: 1
