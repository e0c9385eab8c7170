syncs:
  app: |
    ReconciliationFailed: ConfigMap/s9cb4dd/guarded dry-run failed (Invalid): configmaps "guarded" is forbidden: ValidatingAdmissionPolicy 's9cb4dd-guard' with binding 's9cb4dd-guard' denied request: failed expression: params.data.allowed == 'yes'
  flux-system: succeeded
  other: succeeded
merged:
  Deployment s9cb4dd/api:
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
  GitRepository s9cb4dd/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 70bd878c-d212-4c0c-94b7-df97b80644e8
  Kustomization s9cb4dd/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 64ae3e76-ef81-40c6-9c5c-84b79275be2d
  Kustomization s9cb4dd/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 777bf2d4-db46-408c-b701-b75a27199e3d
  Kustomization s9cb4dd/other:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 739802d6-ef87-4288-94a0-cfdb6e1b8d5e
syncsBefore:
  app: |
    ReconciliationFailed: ConfigMap/s9cb4dd/guarded dry-run failed (Invalid): configmaps "guarded" is forbidden: ValidatingAdmissionPolicy 's9cb4dd-guard' with binding 's9cb4dd-guard' denied request: failed expression: params.data.allowed == 'yes'
  flux-system: succeeded
  other: succeeded
hasFault: false
safeClaims: []
id: s9cb4dd
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s9cb4dd
    labels:
      kubernetes.io/metadata.name: s9cb4dd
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
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    level: info
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: parameters
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:allowed":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '4'
  data:
    allowed: 'no'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '5'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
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
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{}}}}'
    uid: '7'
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
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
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
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: other
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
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
    namespace: s9cb4dd
    labels:
      kustomize.toolkit.fluxcd.io/name: app
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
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
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    name: s9cb4dd-guard
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:matchConstraints":{},"f:paramKind":{},"f:validations":{}}}}'
    uid: '11'
  spec:
    paramKind:
      apiVersion: v1
      kind: ConfigMap
    matchConstraints:
      namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: s9cb4dd
      objectSelector:
        matchLabels:
          guarded: 'yes'
      resourceRules:
      - operations:
        - CREATE
        - UPDATE
        apiGroups:
        - ''
        apiVersions:
        - v1
        resources:
        - configmaps
        scope: '*'
      matchPolicy: Equivalent
    validations:
    - expression: params.data.allowed == 'yes'
    failurePolicy: Fail
  status: {}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    name: s9cb4dd-guard
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:paramRef":{},"f:policyName":{},"f:validationActions":{"v:\"Deny\"":{}}}}}'
    uid: '12'
  spec:
    policyName: s9cb4dd-guard
    paramRef:
      name: parameters
      namespace: s9cb4dd
      parameterNotFoundAction: Allow
    validationActions:
    - Deny
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 95b35ee1-32f0-4beb-b7cc-229e81a426fa
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s9cb4dd
    uid: '13'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s9cb4dd.git
  status:
    artifact:
      digest: sha256:eaf4e96c5a9eece127f6912406b4317bcc0503d9cda37bd0e3ea337536030eff
      lastUpdateTime: '2027-01-04T14:33:50Z'
      path: gitrepository/s9cb4dd/flux-system/b1b79655aab492ccbb07ccdf573b7cd4d52ec895.tar.gz
      revision: main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895
      size: 1342
      url: http://127.0.0.1:42391/gitrepository/s9cb4dd/flux-system/b1b79655aab492ccbb07ccdf573b7cd4d52ec895.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:33:50Z'
      message: stored artifact for revision 'main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:33:50Z'
      message: stored artifact for revision 'main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 95b35ee1-32f0-4beb-b7cc-229e81a426fa
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 57dcc8cf-1d97-4c65-bc91-ae650ffba635
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s9cb4dd
    uid: '14'
  spec:
    force: false
    interval: 1h
    path: ./app
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: s9cb4dd
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:35:06Z'
      message: Detecting drift for revision main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895 with a timeout of 59m30s
      observedGeneration: 1
      reason: ProgressingWithRetry
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T14:35:06Z'
      message: |
        ConfigMap/s9cb4dd/guarded dry-run failed (Invalid): configmaps "guarded" is forbidden: ValidatingAdmissionPolicy 's9cb4dd-guard' with binding 's9cb4dd-guard' denied request: failed expression: params.data.allowed == 'yes'
      observedGeneration: 1
      reason: ReconciliationFailed
      status: 'False'
      type: Ready
    inventory:
      entries:
      - id: s9cb4dd_extra__ConfigMap
        v: v1
      - id: s9cb4dd_frozen__ConfigMap
        v: v1
      - id: s9cb4dd_settings__ConfigMap
        v: v1
      - id: s9cb4dd_web__Service
        v: v1
      - id: s9cb4dd_web_apps_Deployment
        v: v1
      - id: s9cb4dd_data__PersistentVolumeClaim
        v: v1
    lastAppliedRevision: main@sha1:fab73fbda18d3140508f1dcb61d116e5b5a223f0
    lastAttemptedRevision: main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895
    lastHandledReconcileAt: 57dcc8cf-1d97-4c65-bc91-ae650ffba635
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: eaeabf06-9dc3-4c5a-afbb-d284d17ef16c
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s9cb4dd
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
    - lastTransitionTime: '2027-01-04T14:35:23Z'
      message: 'Applied revision: main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s9cb4dd_parameters__ConfigMap
        v: v1
      - id: _s9cb4dd-guard_admissionregistration.k8s.io_ValidatingAdmissionPolicy
        v: v1
      - id: _s9cb4dd-guard_admissionregistration.k8s.io_ValidatingAdmissionPolicyBinding
        v: v1
      - id: s9cb4dd_app_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s9cb4dd_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s9cb4dd_other_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s9cb4dd_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895
    lastAttemptedRevision: main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895
    lastHandledReconcileAt: eaeabf06-9dc3-4c5a-afbb-d284d17ef16c
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 580c2ed3-6c96-41c0-b753-0653daf8bfcd
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s9cb4dd
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: other
    namespace: s9cb4dd
    uid: '16'
  spec:
    force: false
    interval: 1h
    path: ./other
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    targetNamespace: s9cb4dd
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:35:32Z'
      message: 'Applied revision: main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s9cb4dd_api__ConfigMap
        v: v1
      - id: s9cb4dd_api__Service
        v: v1
      - id: s9cb4dd_api_apps_Deployment
        v: v1
    lastAppliedRevision: main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895
    lastAttemptedRevision: main@sha1:b1b79655aab492ccbb07ccdf573b7cd4d52ec895
    lastHandledReconcileAt: 580c2ed3-6c96-41c0-b753-0653daf8bfcd
    observedGeneration: 1
