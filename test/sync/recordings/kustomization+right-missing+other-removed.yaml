syncs:
  app: |
    ReconciliationFailed: ClusterRole/sc99cd3-reader dry-run failed (Forbidden): clusterroles.rbac.authorization.k8s.io "sc99cd3-reader" is forbidden: User "system:serviceaccount:sc99cd3:tenant" cannot patch resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope
  flux-system: succeeded
  other: succeeded
merged:
  Deployment sc99cd3/api: null
  GitRepository sc99cd3/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 2e90721e-6f9f-4649-9eab-1e01727d5f0f
  Kustomization sc99cd3/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: a9c22f33-8bfc-4ac4-bc44-4069893cbc15
  Kustomization sc99cd3/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 21afe1af-d680-4977-9be8-1d5d535f6bed
  Kustomization sc99cd3/other:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 41bb81de-261d-453c-afdf-94b0295a9ea2
syncsBefore:
  app: |
    ReconciliationFailed: ClusterRole/sc99cd3-reader dry-run failed (Forbidden): clusterroles.rbac.authorization.k8s.io "sc99cd3-reader" is forbidden: User "system:serviceaccount:sc99cd3:tenant" cannot patch resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope
  flux-system: succeeded
  other: succeeded
hasFault: false
safeClaims: []
id: sc99cd3
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sc99cd3
    labels:
      kubernetes.io/metadata.name: sc99cd3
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
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: notes
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{}}}}'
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
  kind: ServiceAccount
  metadata:
    name: tenant
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '6'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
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
    name: api
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
    uid: '8'
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: api
    template:
      metadata:
        labels:
          app: api
      spec:
        containers:
        - name: app
          image: api:1.0.0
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
    uid: '9'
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
    name: tenant
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:rules":{}}}'
    uid: '10'
  rules:
  - verbs:
    - '*'
    apiGroups:
    - '*'
    resources:
    - '*'
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: tenant
    namespace: sc99cd3
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:roleRef":{},"f:subjects":{}}}'
    uid: '11'
  subjects:
  - kind: ServiceAccount
    name: tenant
    namespace: sc99cd3
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: tenant
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 63b1bd96-0196-41bf-bfb7-a3ff4a82edff
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sc99cd3
    uid: '12'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/sc99cd3.git
  status:
    artifact:
      digest: sha256:fd4b7ca4fc94cf89fa9aa6a6f65518a549e6b45464a4f0c884955b289acb9e67
      lastUpdateTime: '2027-01-04T15:10:12Z'
      path: gitrepository/sc99cd3/flux-system/fb9f6df903952d7075fcb8245e8e5c7d3b633410.tar.gz
      revision: main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410
      size: 1087
      url: http://127.0.0.1:35881/gitrepository/sc99cd3/flux-system/fb9f6df903952d7075fcb8245e8e5c7d3b633410.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:10:12Z'
      message: stored artifact for revision 'main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:10:12Z'
      message: stored artifact for revision 'main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 63b1bd96-0196-41bf-bfb7-a3ff4a82edff
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 4d7c87f6-2639-42b6-aeb2-62789c34b30b
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:serviceAccountName":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: sc99cd3
    uid: '13'
  spec:
    force: false
    interval: 1h
    path: ./app
    prune: true
    serviceAccountName: tenant
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: sc99cd3
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:10:27Z'
      message: Detecting drift for revision main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410 with a timeout of 59m30s
      observedGeneration: 1
      reason: ProgressingWithRetry
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T15:10:27Z'
      message: |
        ClusterRole/sc99cd3-reader dry-run failed (Forbidden): clusterroles.rbac.authorization.k8s.io "sc99cd3-reader" is forbidden: User "system:serviceaccount:sc99cd3:tenant" cannot patch resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope
      observedGeneration: 1
      reason: ReconciliationFailed
      status: 'False'
      type: Ready
    inventory:
      entries:
      - id: sc99cd3_extra__ConfigMap
        v: v1
      - id: sc99cd3_frozen__ConfigMap
        v: v1
      - id: sc99cd3_settings__ConfigMap
        v: v1
      - id: sc99cd3_web__Service
        v: v1
      - id: sc99cd3_web_apps_Deployment
        v: v1
      - id: sc99cd3_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:90003a85a584049bb4cd0693016c49d5339d807b
    lastAttemptedRevision: main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410
    lastHandledReconcileAt: 4d7c87f6-2639-42b6-aeb2-62789c34b30b
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: e7feff66-b6b0-49a3-8d12-b8b55e503895
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sc99cd3
    uid: '14'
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
    - lastTransitionTime: '2027-01-04T15:10:28Z'
      message: 'Applied revision: main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: sc99cd3_tenant__ServiceAccount
        v: v1
      - id: sc99cd3_tenant_rbac.authorization.k8s.io_Role
        v: v1
      - id: sc99cd3_tenant_rbac.authorization.k8s.io_RoleBinding
        v: v1
      - id: sc99cd3_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sc99cd3_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sc99cd3_other_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sc99cd3_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410
    lastAttemptedRevision: main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410
    lastHandledReconcileAt: e7feff66-b6b0-49a3-8d12-b8b55e503895
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: f8de7ee9-88ee-4186-8074-8e63bf19ac56
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sc99cd3
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: other
    namespace: sc99cd3
    uid: '15'
  spec:
    force: false
    interval: 1h
    path: ./other
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: sc99cd3
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:10:28Z'
      message: 'Applied revision: main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: sc99cd3_notes__ConfigMap
        v: v1
      - id: sc99cd3_api_apps_Deployment
        v: v1
    lastAppliedRevision: main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410
    lastAttemptedRevision: main@sha1:fb9f6df903952d7075fcb8245e8e5c7d3b633410
    lastHandledReconcileAt: f8de7ee9-88ee-4186-8074-8e63bf19ac56
    observedGeneration: 1
