syncs:
  app: succeeded
  flux-system: succeeded
merged:
  ConfigMap s605ba6/extra: null
  ConfigMap s605ba6/frozen: null
  ConfigMap s605ba6/settings: null
  Service s605ba6/web: null
  PersistentVolumeClaim s605ba6/data: null
  Deployment s605ba6/web: null
  GitRepository s605ba6/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 041f9e1c-94e2-4ffb-a81d-6ec45a21dc5d
  Kustomization s605ba6/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: cd8fa7b1-858d-4235-bbf1-f8af9b9f46da
    spec:
      suspend: false
  Kustomization s605ba6/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: f7baf6a4-67d8-43f6-956f-8c7881d23035
  ConfigMap s605ba6/old-extra:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: old-extra
      namespace: s605ba6
      labels:
        kustomize.toolkit.fluxcd.io/name: app
        kustomize.toolkit.fluxcd.io/namespace: s605ba6
      uid: '10'
    data:
      key: value
  ConfigMap s605ba6/old-frozen:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: old-frozen
      namespace: s605ba6
      labels:
        kustomize.toolkit.fluxcd.io/name: app
        kustomize.toolkit.fluxcd.io/namespace: s605ba6
      uid: '11'
    immutable: true
    data:
      key: value
  ConfigMap s605ba6/old-settings:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: old-settings
      namespace: s605ba6
      labels:
        kustomize.toolkit.fluxcd.io/name: app
        kustomize.toolkit.fluxcd.io/namespace: s605ba6
      uid: '12'
    data:
      mode: slow
  Service s605ba6/old-web:
    apiVersion: v1
    kind: Service
    metadata:
      name: old-web
      namespace: s605ba6
      labels:
        kustomize.toolkit.fluxcd.io/name: app
        kustomize.toolkit.fluxcd.io/namespace: s605ba6
      uid: '13'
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
  PersistentVolumeClaim s605ba6/old-data:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: old-data
      namespace: s605ba6
      labels:
        kustomize.toolkit.fluxcd.io/name: app
        kustomize.toolkit.fluxcd.io/namespace: s605ba6
      finalizers:
      - kubernetes.io/pvc-protection
      uid: '14'
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
  Deployment s605ba6/old-web:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: old-web
      namespace: s605ba6
      labels:
        kustomize.toolkit.fluxcd.io/name: app
        kustomize.toolkit.fluxcd.io/namespace: s605ba6
      uid: '15'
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
syncsBefore:
  app: succeeded
  flux-system: succeeded
hasFault: false
safeClaims: []
id: s605ba6
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s605ba6
    labels:
      kubernetes.io/metadata.name: s605ba6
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
    namespace: s605ba6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s605ba6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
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
    namespace: s605ba6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s605ba6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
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
    namespace: s605ba6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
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
    namespace: s605ba6
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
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
      reconcile.fluxcd.io/requestedAt: dc07f0cd-bcd1-4ecc-892a-c0e26251d827
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    name: flux-system
    namespace: s605ba6
    uid: '7'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s605ba6.git
  status:
    artifact:
      digest: sha256:c88eaa1a61328b09d1370b159e02283c31b26b50df1be29bac78ce8c4bf490f1
      lastUpdateTime: '2027-01-04T14:40:01Z'
      path: gitrepository/s605ba6/flux-system/9df62f796d5d11b933dc7abb14466724b49af4c9.tar.gz
      revision: main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9
      size: 835
      url: http://127.0.0.1:42391/gitrepository/s605ba6/flux-system/9df62f796d5d11b933dc7abb14466724b49af4c9.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:40:01Z'
      message: stored artifact for revision 'main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:40:01Z'
      message: stored artifact for revision 'main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: dc07f0cd-bcd1-4ecc-892a-c0e26251d827
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 84395a91-33f6-4d31-afb7-792fb21eb17d
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:namePrefix":{},"f:suspend":{}}},"manager":"operator","operation":"Update"}'
    name: app
    namespace: s605ba6
    uid: '8'
  spec:
    force: false
    interval: 1h
    namePrefix: old-
    path: ./app
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    suspend: true
    targetNamespace: s605ba6
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:40:21Z'
      message: 'Applied revision: main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s605ba6_extra__ConfigMap
        v: v1
      - id: s605ba6_frozen__ConfigMap
        v: v1
      - id: s605ba6_settings__ConfigMap
        v: v1
      - id: s605ba6_web__Service
        v: v1
      - id: s605ba6_web_apps_Deployment
        v: v1
      - id: s605ba6_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9
    lastAttemptedRevision: main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9
    lastHandledReconcileAt: 84395a91-33f6-4d31-afb7-792fb21eb17d
    observedGeneration: 2
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 61a8f484-1ad5-445f-9e38-e0f54a213da4
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s605ba6
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s605ba6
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
    - lastTransitionTime: '2027-01-04T14:40:25Z'
      message: 'Applied revision: main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s605ba6_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s605ba6_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s605ba6_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9
    lastAttemptedRevision: main@sha1:9df62f796d5d11b933dc7abb14466724b49af4c9
    lastHandledReconcileAt: 61a8f484-1ad5-445f-9e38-e0f54a213da4
    observedGeneration: 1
