syncs:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s786a2a/app with chart app@1.0.2: execution error at (app/templates/broken.yaml:1:3): not yet'
merged:
  GitRepository s786a2a/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 44e8dbc5-cbf2-4d73-8955-e958ab487fbf
  Kustomization s786a2a/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 07542245-bca1-4c54-9098-ed4895c7d472
  HelmRelease s786a2a/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 769af683-b02b-4a47-9bf2-a5ad4aa47d18
    spec:
      suspend: true
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s786a2a/app with chart app@1.0.2: execution error at (app/templates/broken.yaml:1:3): not yet'
hasFault: false
safeClaims: []
id: s786a2a
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s786a2a
    labels:
      kubernetes.io/metadata.name: s786a2a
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
    namespace: s786a2a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s786a2a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s786a2a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s786a2a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s786a2a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s786a2a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s786a2a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s786a2a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s786a2a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s786a2a
    labels:
      modifiedAt: '1799082436'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGUzUGFQaGI5S2g3dHYwQnNreGVlNlIrQkZwT2trQTBKTnZheTA1RWxZUXYwOEZveXIwNi8rNDdNTTMybDdhOHpMV05tck91cm8zT3VqaVhySXhDUUUrQUJtT2VnQnFpWVN1QjlCRk5hS1AwQms1ekpOY0hBQTY3dFh0VnRwMjZmUHp0WG5uM2xPVzdqMm5aYUxlZmF2b2hCRFRENGt4MHdVYWlndWFaU0FBL2NDcVVoWXhhU1BHZEVFMUFEU2tOZEt1Q0JBK3FuR2tBWkxMUmh5SW1HR0dwbzdsOUlXSkJDYlRHZGh0MXdRQTNBbkFhSDRNSTFNRXlpT2ZCRXlWZ05hTUp6QmpWUndQdlBBZXNRUERPRE5OYVFNOE81R2hCRTQzWWU4R0NOWExaSVpqTEZzM2YzMEdWbC9GYW1JNytLYjdBZmxMZ2JMNUplb09QUlFFVWgweDN1TU94MzU5RjRtRDJrTXIzMUw3SWtIRjNlK3NNTSsrL3VVYlBOb28yOHYrMjBzOGdkTU5RY0RCSjN5RkFWdTlHMzNUc1doY014NHN5T1I2MHlja2NtZHgyUEJ3czh2cHZGNC81bGg5NmsyMWpYaWNjRGU5YzNOWC9VSEM0UTc0cjRXYWI5RWM0NzZaczNvQWE0eEpwV3FyK2N0R1lNUHRXK1VoV3kwc1hQbE9YUmJaVXhaK0k1N0M2L1hZYmdIUGZ1c2c2dnlsRkpnVzV3OFVEYmJoU3VuUGhSL2lyZGFTRTNSUHgydnZFNmFlWXNTZk9UWjVxUlo1bGkzbFU0SE4zRDBORjRQTXdpdm1JUHRHMGpFYkIvVUhaRmlnVkY1R2Y4NkFacnpOa3Nmc3gxUEI1bXNkKzFvK2ZLWTJVVU9vWlVNdzV2VDcyM2ljTVZpNHhYWmp2ditOMGxlaXRUN0FiVVRBcnlXMnZjMjNydC9kTUJSK0xlY0xuejN6SnAzdGtQOU9hOGZ5Ti9YYXpXVktUcWQwOWJiOEJ3YjVnbkhHOU9yWmFFcmJsNU01QzdXdURsTDdOZWt1UVZ3dEc0dlVUcmx0dC96QXNZWHN3ZmFQdGRQRzZycE1sMEhGN1kzeWFPV1pUbUcrUUhzeXJlRzdERUQyYlliNjJyZHNlSTZOcVJtL1dqOEk0bHZmMXk4T1VVWWovUXlGOWwyQi90bDR6UDdMSHRsL2hkR29lcnpSNy9hMWpHTWdkT1ZVNTdscmdYZGhTeU1oN2ZuZmJWeDNlbnUwUTNwNWhNUnlIZTIvR3kvM1MrZkQrN3VmK0JTZmh2RFN3Z0s4MzZ2VjNRRmNvSWh5OWJSeERiTmdqbWVyWnRyN3JNZGpTbDdJanc2cndERGdXZEVxV0JCK3IxK2tUOHkzcVNaWUdJWjhFOFAvdmFPamtSeDMzSXN4Yk9SQmg3ZUJOaFdYT3k5cXhLdzBUTXFjQ2UxWkZpU3RNK3pDZGl2OUZWbVF3bWhLbnExckl5d25oRFM4bm1WRGVtckZ3aDNLRHl6RGl5b3ZGcWxzcWhZYXl1cmkraEMwMzZ0bTlGZWlJbTRydlNUdGJVSDlSR09TODFUQmp4TEYzOExXSzNNbDVWKzJJeCtvNWVMckVaaGNubDN5RnZ6L3RWZ1lmdm5DL0ZiWFg4MjRTVUprSUhrcFdjZEJpay9JOW9Nc05OaE1vSnFrYUNDQkdsK2hLVDdjaDFhMGdnRGd1cXlZTkF4SVFLb2lyUmUyb0YrVjlKbE40M0xVdHBXY0NVZUpiajB4L3d3bkVYL2xhMW5yWTVmNlErUzVLY2xDZVhoZDRYWnZzODAzb0hicDU1MXJWdFdvb3dnclFzZHV4Z251K1FYcW5HZnNON1dRbVk1K3JzV0k2MzFUYzhKMEwvQlJYNVRDbUhHbVh2VDNtY3FyZXN2ZFI5K2lsOTgyTXZ1NzdzYkZtSFljMFBTYUVoRmFRNDV0Y3R5aXZyTFVuaW1UT0xmVVE2VVQ0UnA0Y2Jwd1lPZW9FSGRvS3J3MDdPMWg4NDBaazB4ekNsSVBqMC93QUFBUC8vZkRqWlBPVU5BQUE9
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s786a2a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s786a2a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s786a2a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{}}},"f:selector":{}}}}'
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
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: s786a2a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s786a2a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s786a2a
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
    uid: '6'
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
    namespace: s786a2a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s786a2a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s786a2a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
    uid: '7'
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
      reconcile.fluxcd.io/requestedAt: 4925cad8-beea-41e3-817c-83470895cd10
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s786a2a
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s786a2a
    uid: '8'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s786a2a.git
  status:
    artifact:
      digest: sha256:275214e09384bcf641bbc68e32156c8b5284383685ad3a9f5b830c406602c8cf
      lastUpdateTime: '2027-01-04T17:07:29Z'
      path: gitrepository/s786a2a/flux-system/dc32fed08442ca0d59eb26dd020239facb4a205c.tar.gz
      revision: main@sha1:dc32fed08442ca0d59eb26dd020239facb4a205c
      size: 928
      url: http://127.0.0.1:39797/gitrepository/s786a2a/flux-system/dc32fed08442ca0d59eb26dd020239facb4a205c.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T17:07:29Z'
      message: stored artifact for revision 'main@sha1:dc32fed08442ca0d59eb26dd020239facb4a205c'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:07:29Z'
      message: stored artifact for revision 'main@sha1:dc32fed08442ca0d59eb26dd020239facb4a205c'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 4925cad8-beea-41e3-817c-83470895cd10
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 2ea1a579-bdd7-4412-aa6a-86b77f8b3f30
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s786a2a
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s786a2a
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
    - lastTransitionTime: '2027-01-04T17:07:41Z'
      message: 'Applied revision: main@sha1:dc32fed08442ca0d59eb26dd020239facb4a205c'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s786a2a_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s786a2a_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s786a2a_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:dc32fed08442ca0d59eb26dd020239facb4a205c
    lastAttemptedRevision: main@sha1:dc32fed08442ca0d59eb26dd020239facb4a205c
    lastHandledReconcileAt: 2ea1a579-bdd7-4412-aa6a-86b77f8b3f30
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 0fc040ea-4953-4b9d-ab4a-64626623f424
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s786a2a
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s786a2a
    uid: '10'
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
    - lastTransitionTime: '2027-01-04T17:07:42Z'
      message: Running 'upgrade' action with timeout of 15s
      observedGeneration: 1
      reason: Progressing
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T17:07:42Z'
      message: 'Helm upgrade failed for release s786a2a/app with chart app@1.0.2: execution error at (app/templates/broken.yaml:1:3): not yet'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:07:30Z'
      message: 'Helm upgrade failed for release s786a2a/app with chart app@1.0.2: execution error at (app/templates/broken.yaml:1:3): not yet'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 5
    helmChart: s786a2a/s786a2a-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:6b7b78e819586c46fc968642857f6533e2993fa2687302085cc556a6e74b536b
      firstDeployed: '2027-01-04T17:07:12Z'
      lastDeployed: '2027-01-04T17:07:12Z'
      name: app
      namespace: s786a2a
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s786a2a_extra__ConfigMap
        v: v1
      - id: s786a2a_frozen__ConfigMap
        v: v1
      - id: s786a2a_settings__ConfigMap
        v: v1
      - id: s786a2a_data__PersistentVolumeClaim
        v: v1
      - id: s786a2a_web__Service
        v: v1
      - id: s786a2a_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 18.756491ms
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: 0fc040ea-4953-4b9d-ab4a-64626623f424
    observedGeneration: 1
    storageNamespace: s786a2a
