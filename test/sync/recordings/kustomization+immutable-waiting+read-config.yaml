syncs:
  app: |
    ReconciliationFailed: ConfigMap/seb6573/frozen dry-run failed (Invalid): ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set
  flux-system: succeeded
  other: succeeded
merged:
  ConfigMap seb6573/api:
    data:
      level: debug
  GitRepository seb6573/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 816edd5c-ce56-43b6-a2da-91a5de2c5aa8
  Kustomization seb6573/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 1add4cdc-eec2-4ced-9b7b-32832ad4f97f
  Kustomization seb6573/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 43ff8670-9e41-47e2-8f4c-b754ca47e0f6
  Kustomization seb6573/other:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 533d16fb-9f0b-4d8f-8726-0071df7ca641
syncsBefore:
  app: |
    ReconciliationFailed: ConfigMap/seb6573/frozen dry-run failed (Invalid): ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set
  flux-system: succeeded
  other: succeeded
hasFault: false
safeClaims: []
id: seb6573
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: seb6573
    labels:
      kubernetes.io/metadata.name: seb6573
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
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    level: info
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    annotations:
      argocd.argoproj.io/sync-wave: '-1'
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/sync-wave":{}},"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: seb6573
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
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: seb6573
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
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: seb6573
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
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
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
    namespace: seb6573
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: seb6573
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
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: ae097ed7-bc65-44a5-a6b6-2ffd1cb053e1
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: seb6573
    uid: '10'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/seb6573.git
  status:
    artifact:
      digest: sha256:f60aa3c60e2799c5183176c1764b50ba07fafa1866aff13a4fe9f62af6f427f8
      lastUpdateTime: '2027-01-04T14:29:00Z'
      path: gitrepository/seb6573/flux-system/accbb06662e5811344bab65d55f9a3767040484b.tar.gz
      revision: main@sha1:accbb06662e5811344bab65d55f9a3767040484b
      size: 975
      url: http://127.0.0.1:42391/gitrepository/seb6573/flux-system/accbb06662e5811344bab65d55f9a3767040484b.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:29:00Z'
      message: stored artifact for revision 'main@sha1:accbb06662e5811344bab65d55f9a3767040484b'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:29:00Z'
      message: stored artifact for revision 'main@sha1:accbb06662e5811344bab65d55f9a3767040484b'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: ae097ed7-bc65-44a5-a6b6-2ffd1cb053e1
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 780b88e6-bd1c-483d-88fb-a7955cf7e97d
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: seb6573
    uid: '11'
  spec:
    force: false
    interval: 1h
    path: ./app
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: seb6573
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:29:53Z'
      message: Detecting drift for revision main@sha1:accbb06662e5811344bab65d55f9a3767040484b with a timeout of 59m30s
      observedGeneration: 1
      reason: ProgressingWithRetry
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T14:29:53Z'
      message: |
        ConfigMap/seb6573/frozen dry-run failed (Invalid): ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set
      observedGeneration: 1
      reason: ReconciliationFailed
      status: 'False'
      type: Ready
    inventory:
      entries:
      - id: seb6573_extra__ConfigMap
        v: v1
      - id: seb6573_frozen__ConfigMap
        v: v1
      - id: seb6573_settings__ConfigMap
        v: v1
      - id: seb6573_web__Service
        v: v1
      - id: seb6573_web_apps_Deployment
        v: v1
      - id: seb6573_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:d49c3fc879ad27c796296f91b5036079d17e799b
    lastAttemptedRevision: main@sha1:accbb06662e5811344bab65d55f9a3767040484b
    lastHandledReconcileAt: 780b88e6-bd1c-483d-88fb-a7955cf7e97d
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 5e26fb55-fd4f-4203-a144-f9c3d296434a
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: seb6573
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
    - lastTransitionTime: '2027-01-04T14:29:58Z'
      message: 'Applied revision: main@sha1:accbb06662e5811344bab65d55f9a3767040484b'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: seb6573_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: seb6573_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: seb6573_other_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: seb6573_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:accbb06662e5811344bab65d55f9a3767040484b
    lastAttemptedRevision: main@sha1:accbb06662e5811344bab65d55f9a3767040484b
    lastHandledReconcileAt: 5e26fb55-fd4f-4203-a144-f9c3d296434a
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 23254632-d1fa-4684-ae44-4d1c183d615c
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: seb6573
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: other
    namespace: seb6573
    uid: '13'
  spec:
    force: false
    interval: 1h
    path: ./other
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: seb6573
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:30:03Z'
      message: 'Applied revision: main@sha1:accbb06662e5811344bab65d55f9a3767040484b'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: seb6573_api__ConfigMap
        v: v1
      - id: seb6573_api__Service
        v: v1
      - id: seb6573_api_apps_Deployment
        v: v1
    lastAppliedRevision: main@sha1:accbb06662e5811344bab65d55f9a3767040484b
    lastAttemptedRevision: main@sha1:accbb06662e5811344bab65d55f9a3767040484b
    lastHandledReconcileAt: 23254632-d1fa-4684-ae44-4d1c183d615c
    observedGeneration: 1
