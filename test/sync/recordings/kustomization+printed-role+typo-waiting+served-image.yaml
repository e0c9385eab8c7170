syncs:
  app: |
    ReconciliationFailed: Service/scd914c/web dry-run failed (Invalid): Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
  flux-system: succeeded
  other: succeeded
merged:
  Deployment scd914c/api:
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
  GitRepository scd914c/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 26815e8e-ab32-4a38-9a6a-ebbe72e7cb95
  Kustomization scd914c/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: df4dcd82-84cb-4b45-932d-1724faba3141
  Kustomization scd914c/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 21cf76bc-e28e-48c2-be21-e40036b8b400
  Kustomization scd914c/other:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 54de7fcf-e4a7-43a3-8b4d-f3e9a415bd95
syncsBefore:
  app: |
    ReconciliationFailed: Service/scd914c/web dry-run failed (Invalid): Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
  flux-system: succeeded
  other: succeeded
hasFault: false
safeClaims: []
id: scd914c
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: scd914c
    labels:
      kubernetes.io/metadata.name: scd914c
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
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: scd914c
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    level: info
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: scd914c
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: scd914c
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
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: scd914c
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: scd914c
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
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: scd914c
    annotations:
      argocd.argoproj.io/sync-wave: '-1'
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/sync-wave":{}},"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{}}}}'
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
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: scd914c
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
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: scd914c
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
    namespace: scd914c
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: scd914c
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
    name: kubeplan-a340b851af
    namespace: scd914c
    labels:
      app.kubernetes.io/name: kubeplan
    managedFields:
    - '{"manager":"kubectl","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:rules":{}}}'
    uid: '10'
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
    name: kubeplan-a340b851af
    namespace: scd914c
    labels:
      app.kubernetes.io/name: kubeplan
    managedFields:
    - '{"manager":"kubectl","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:roleRef":{},"f:subjects":{}}}'
    uid: '11'
  subjects:
  - kind: User
    apiGroup: rbac.authorization.k8s.io
    name: scd914c
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: kubeplan-a340b851af
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: kubeplan-a340b851af-namespaced
    namespace: scd914c
    labels:
      app.kubernetes.io/name: kubeplan
    managedFields:
    - '{"manager":"kubectl","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:roleRef":{},"f:subjects":{}}}'
    uid: '12'
  subjects:
  - kind: User
    apiGroup: rbac.authorization.k8s.io
    name: scd914c
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: kubeplan-a340b851af-namespaced
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 7362a7be-6237-4816-aa5e-4f47906e3089
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: scd914c
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: scd914c
    uid: '13'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/scd914c.git
  status:
    artifact:
      digest: sha256:c8c6459e6958bcd130edffd7000d8bd69a2ef9fc2e2ab24b4b84eaa1a0956b91
      lastUpdateTime: '2027-01-04T14:30:19Z'
      path: gitrepository/scd914c/flux-system/89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4.tar.gz
      revision: main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4
      size: 987
      url: http://127.0.0.1:44239/gitrepository/scd914c/flux-system/89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:30:19Z'
      message: stored artifact for revision 'main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:30:19Z'
      message: stored artifact for revision 'main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 7362a7be-6237-4816-aa5e-4f47906e3089
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 74568319-3e59-4c74-9dd9-b3cf239d2c66
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: scd914c
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: scd914c
    uid: '14'
  spec:
    force: false
    interval: 1h
    path: ./app
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: scd914c
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:30:43Z'
      message: Detecting drift for revision main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4 with a timeout of 59m30s
      observedGeneration: 1
      reason: ProgressingWithRetry
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T14:30:43Z'
      message: |
        Service/scd914c/web dry-run failed (Invalid): Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
      observedGeneration: 1
      reason: ReconciliationFailed
      status: 'False'
      type: Ready
    inventory:
      entries:
      - id: scd914c_extra__ConfigMap
        v: v1
      - id: scd914c_frozen__ConfigMap
        v: v1
      - id: scd914c_settings__ConfigMap
        v: v1
      - id: scd914c_web__Service
        v: v1
      - id: scd914c_web_apps_Deployment
        v: v1
      - id: scd914c_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:85223466c82c166381624c6990ee8324564b884a
    lastAttemptedRevision: main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4
    lastHandledReconcileAt: 74568319-3e59-4c74-9dd9-b3cf239d2c66
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 1f27c3b1-7194-4df9-8e4e-131e96968d2a
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: scd914c
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: scd914c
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
    - lastTransitionTime: '2027-01-04T14:30:47Z'
      message: 'Applied revision: main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: scd914c_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: scd914c_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: scd914c_other_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: scd914c_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4
    lastAttemptedRevision: main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4
    lastHandledReconcileAt: 1f27c3b1-7194-4df9-8e4e-131e96968d2a
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: d112b09f-dd30-4a84-88cc-7a682f7d1069
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: scd914c
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: other
    namespace: scd914c
    uid: '16'
  spec:
    force: false
    interval: 1h
    path: ./other
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: scd914c
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:30:51Z'
      message: 'Applied revision: main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: scd914c_api__ConfigMap
        v: v1
      - id: scd914c_api__Service
        v: v1
      - id: scd914c_api_apps_Deployment
        v: v1
    lastAppliedRevision: main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4
    lastAttemptedRevision: main@sha1:89dbf0617b6f82a2cf7b31c35d9b68c12f4395f4
    lastHandledReconcileAt: d112b09f-dd30-4a84-88cc-7a682f7d1069
    observedGeneration: 1
