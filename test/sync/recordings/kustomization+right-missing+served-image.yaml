syncs:
  app: |
    ReconciliationFailed: ClusterRole/s4967a6-reader dry-run failed (Forbidden): clusterroles.rbac.authorization.k8s.io "s4967a6-reader" is forbidden: User "system:serviceaccount:s4967a6:tenant" cannot patch resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope
  flux-system: succeeded
  other: succeeded
merged:
  Deployment s4967a6/api:
    spec:
      template:
        spec:
          containers:
          - name: app
            image: api:2
            envFrom:
            - configMapRef:
                name: api
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
  GitRepository s4967a6/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 83807e63-f19c-4600-8f36-6b348c7bf8ce
  Kustomization s4967a6/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 604078d8-3c26-4cb4-b3b8-69104ad8f693
  Kustomization s4967a6/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: e7b421ee-f9ff-4717-bd37-896f9f3e37c6
  Kustomization s4967a6/other:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 7b75b3cb-fd7a-41a4-92a7-2a4233763d0b
syncsBefore:
  app: |
    ReconciliationFailed: ClusterRole/s4967a6-reader dry-run failed (Forbidden): clusterroles.rbac.authorization.k8s.io "s4967a6-reader" is forbidden: User "system:serviceaccount:s4967a6:tenant" cannot patch resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope
  flux-system: succeeded
  other: succeeded
hasFault: false
safeClaims: []
id: s4967a6
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s4967a6
    labels:
      kubernetes.io/metadata.name: s4967a6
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
    name: api
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    level: info
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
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
      app: api
    type: ClusterIP
    sessionAffinity: None
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    internalTrafficPolicy: Cluster
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{}}}}'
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
  kind: ServiceAccount
  metadata:
    name: tenant
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '7'
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
    uid: '8'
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
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
    uid: '9'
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
          image: api:1
          envFrom:
          - configMapRef:
              name: api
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
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
    uid: '10'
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
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:rules":{}}}'
    uid: '11'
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
    namespace: s4967a6
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:roleRef":{},"f:subjects":{}}}'
    uid: '12'
  subjects:
  - kind: ServiceAccount
    name: tenant
    namespace: s4967a6
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: tenant
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 2b447956-cbf4-4123-b8fc-d6eebf28a040
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s4967a6
    uid: '13'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s4967a6.git
  status:
    artifact:
      digest: sha256:6c5eb37479116e06b40d1eaea73675e3ea74af7a10f1aa63e4fbdc8c2d8cfcb9
      lastUpdateTime: '2027-01-04T14:32:59Z'
      path: gitrepository/s4967a6/flux-system/256596750679ff8a6a0f691e496112405195e67f.tar.gz
      revision: main@sha1:256596750679ff8a6a0f691e496112405195e67f
      size: 1156
      url: http://127.0.0.1:42391/gitrepository/s4967a6/flux-system/256596750679ff8a6a0f691e496112405195e67f.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:32:59Z'
      message: stored artifact for revision 'main@sha1:256596750679ff8a6a0f691e496112405195e67f'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:32:59Z'
      message: stored artifact for revision 'main@sha1:256596750679ff8a6a0f691e496112405195e67f'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 2b447956-cbf4-4123-b8fc-d6eebf28a040
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 1d462b1f-a78d-487b-a268-21ff1ff49497
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:serviceAccountName":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s4967a6
    uid: '14'
  spec:
    force: false
    interval: 1h
    path: ./app
    prune: true
    serviceAccountName: tenant
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: s4967a6
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:34:25Z'
      message: Detecting drift for revision main@sha1:256596750679ff8a6a0f691e496112405195e67f with a timeout of 59m30s
      observedGeneration: 1
      reason: ProgressingWithRetry
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T14:34:25Z'
      message: |
        ClusterRole/s4967a6-reader dry-run failed (Forbidden): clusterroles.rbac.authorization.k8s.io "s4967a6-reader" is forbidden: User "system:serviceaccount:s4967a6:tenant" cannot patch resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope
      observedGeneration: 1
      reason: ReconciliationFailed
      status: 'False'
      type: Ready
    inventory:
      entries:
      - id: s4967a6_extra__ConfigMap
        v: v1
      - id: s4967a6_frozen__ConfigMap
        v: v1
      - id: s4967a6_settings__ConfigMap
        v: v1
      - id: s4967a6_web__Service
        v: v1
      - id: s4967a6_web_apps_Deployment
        v: v1
      - id: s4967a6_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:ccebd7b7761a1dcf0f1cbf4e72ac52b2e0112650
    lastAttemptedRevision: main@sha1:256596750679ff8a6a0f691e496112405195e67f
    lastHandledReconcileAt: 1d462b1f-a78d-487b-a268-21ff1ff49497
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 705cbd08-a6c4-4eb3-a4c9-d6efe2c6011b
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s4967a6
    uid: '15'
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
    - lastTransitionTime: '2027-01-04T14:34:34Z'
      message: 'Applied revision: main@sha1:256596750679ff8a6a0f691e496112405195e67f'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s4967a6_tenant__ServiceAccount
        v: v1
      - id: s4967a6_tenant_rbac.authorization.k8s.io_Role
        v: v1
      - id: s4967a6_tenant_rbac.authorization.k8s.io_RoleBinding
        v: v1
      - id: s4967a6_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s4967a6_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s4967a6_other_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s4967a6_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:256596750679ff8a6a0f691e496112405195e67f
    lastAttemptedRevision: main@sha1:256596750679ff8a6a0f691e496112405195e67f
    lastHandledReconcileAt: 705cbd08-a6c4-4eb3-a4c9-d6efe2c6011b
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 290e76cf-e628-4612-a504-9e6e564c1f98
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4967a6
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: other
    namespace: s4967a6
    uid: '16'
  spec:
    force: false
    interval: 1h
    path: ./other
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: s4967a6
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:34:42Z'
      message: 'Applied revision: main@sha1:256596750679ff8a6a0f691e496112405195e67f'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s4967a6_api__ConfigMap
        v: v1
      - id: s4967a6_api__Service
        v: v1
      - id: s4967a6_api_apps_Deployment
        v: v1
    lastAppliedRevision: main@sha1:256596750679ff8a6a0f691e496112405195e67f
    lastAttemptedRevision: main@sha1:256596750679ff8a6a0f691e496112405195e67f
    lastHandledReconcileAt: 290e76cf-e628-4612-a504-9e6e564c1f98
    observedGeneration: 1
