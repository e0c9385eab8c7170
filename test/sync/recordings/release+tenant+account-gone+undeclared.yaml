syncs:
  flux-system: succeeded
merged:
  GitRepository s5d1772/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: b7683319-29d1-45dd-b59b-e4426db814dd
  Kustomization s5d1772/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 57970d6e-0280-4d5a-b9c3-2b9942caf7c1
  HelmRelease s5d1772/app: null
syncsBefore:
  flux-system: succeeded
  app: 'StateError: Could not determine release state: failed to retrieve last release from storage: query: failed to query with labels: secrets is forbidden: User "system:serviceaccount:s5d1772:tenant" cannot list resource "secrets" in API group "" in the namespace "s5d1772"'
hasFault: false
safeClaims: []
id: s5d1772
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s5d1772
    labels:
      kubernetes.io/metadata.name: s5d1772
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
    namespace: s5d1772
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s5d1772
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s5d1772
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s5d1772
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s5d1772
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s5d1772
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: note
    namespace: s5d1772
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s5d1772
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s5d1772
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s5d1772
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s5d1772
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s5d1772
    labels:
      modifiedAt: '1799085707'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGFPQnY5S3g2OVh3bXhUVWlLWi9vaDBHS1NGUEtHQkJ0NzJlbklrckFGdW5ndG1WdW4vMzFINXByZTBuWTcwekpteG5yODZPaWNSOGVTOVFFSXlBbndBTXh6VUFOVVRDWHdQb0FwTFpSK2owbk81SnBnNEFIWGRxL09iT2ZNdm5oeVhubTI0elZlMVcyN2RkVzRhalN2WWxBRERQNWdCMHdVS21pdXFSVEFBemRDYWNpWWhTVFBHZEVFMUlEU1VKY0tlT0NBK3JFR1VBWUxiUmh5b2lHR0dwcjdaeElXcEZCYlRLZHUxeDFRQXpDbndTRzRjQTBNazJnT1BGRXlWZ09hOEp4QlRSVHcvanBnSFlMblpwRDZHbkptT0ZjRGdtamN6Z01lckpITEZzbE1wbmoyOWc2NnJJemZ5SFRrVi9FTjlvTVNkK05GMGd0MFBCcW9LR1M2d3gyRy9lNDhHZyt6KzFTbU4zNHpTOExSNVkwL3pMRC85ZzQxMml6YXlMdWJUanVMM0FGRGpjRWdjWWNNVmJGcmZkTzlaVkU0SENQTzdIalVLaU4zWkhMWDhYaXd3T1BiV1R6dVgzYm9kYnFOZFoxNFBMQjNmVlB6UjQzaEF2R3VpSjlrMmgvaHZKTytmZzFxZ0V1c2FhWDY4MG03ak1ISDJoZXFRbGE2K0pHeVBMaXRNdVpNUElYZDVkZkxFRnpnM20zVzRWVTVLaW5RRFpyM3RPMUc0Y3FKSCtUUDBwMFdja1BFTCtjYnI1Tkd6cEkwUDNtbUdYbVNLZVpkaGNQUkhRd2RqY2ZETE9JcmRrL2JOaElCK3c5bFY2UllVRVIreEk5dXNNYWN6ZUtIWE1mallSYjdYVHQ2cWp4V1JxRmpTRFhpOE9iVWU1czRYTEhJZUdXMjg0N2ZYYUkzTXNWdVFNMmtJTCsxeHIydDE5NDlIbkFrN2cyWE8vOHRrOGF0ZlUrdkwvclg4dWZGYWsxRnFuNzF0UFVHRFBlR2VjTHg1dFJxU2RpYW16Y0R1YXNGWHY0MDZ5VkpYaUFjamR0THRHNjUvWWU4Z0dGemZrL2JiK054V3lVTnB1T3dhWCtkT0daUm1tK1FIOHlxZUcvQUVqK1lZYisxcnRvZEk2SnJSMjdXajhKYmx2VDJ5OEhuVTRqOVFDTi9sV0YvdEY4eVBySEh0bC9pZDJrY3JqWjcvQzloR2NzY09GVTU3Vm5pTnUwb1pHVTh2ajN0cTQvdlRuZUpyazh4bVk1Q3ZMZmpaZi94WXZsdWRuMzNIWlB3ZHcwc0lDdk4rcjFkMEJYS0NJZlBXMGNRMnpZSTVucXliYSs2ekhZMHBleUk4T0s4QXc0Rm5SS2xnUWZPenM0bTRuL1dveXdMUkR3TDV2bjVsOWJKaVRqdVE1NjFjQ2JDMk1PYkNNdWFrN1ZuVlJvbVlrNEY5cXlPRkZPYTltRStFZnVOcnNwa01DRk1WYmVXbFJIRzYxcEtOcWU2UG1YbEN1RTZsZWZHa1JXTkY3TlVEZzFqMWNUTzFaVnIwcmQ5SzlJVE1SSGZsSGF5cG42bk5zcDVxV0hDaUdmcDRrOFJ1NVh4b3Rwbmk5RTM5SEtKelNoTUx2OE1lWHZlTHdvOGZPZDhMbTZyNC84bXBEUVJPcENzNUtURElPVy9SWk1aYmlKVVRsQTFFa1NJS05XWG1HeEhQck9HQk9Ld29KcmNDMFJNcUNDcUVyMm5WcEIvU3FMMHZtbFpTc3NDcHNTekhKOStoeGVPdS9EWHF2VzR6Zmt0OVZtUzVLUTh1U3owdmpEYjU1bldPM0R6ekxOZTJhYWxDQ05JeTJMSER1YjVEdW1GYXV3M3ZPZVZnSG11em8vbGVGTjl3M01pOUI5UWtVK1VjcWhSOXU2VXg2bDZ5OXBMM2FlZjBqYy85cnpyODg2V2RSalcvSkFVR2xKQmltUCttVVY1WmIwbFNUeHpackdQU0NmS0orTDBjT1BVd0VFdjhNQk9jSFhZeWRuNlBTYzZrK1lZcGhRRUgvOE5BQUQvLzAxWCtncmxEUUFB
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s5d1772
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s5d1772
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s5d1772
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{}}},"f:selector":{}}}}'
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
    namespace: s5d1772
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s5d1772
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s5d1772
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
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
    name: web
    namespace: s5d1772
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s5d1772
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s5d1772
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
    uid: '8'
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
      reconcile.fluxcd.io/requestedAt: b0d138eb-b42a-4fb7-85ea-684367a81c99
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s5d1772
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s5d1772
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s5d1772.git
  status:
    artifact:
      digest: sha256:10bfa3988324400c09c5380288e8782acb904278848ec98b38e4212a192416f9
      lastUpdateTime: '2027-01-04T18:02:12Z'
      path: gitrepository/s5d1772/flux-system/3a47dd86d86d12325c135d589a5018acb323e66f.tar.gz
      revision: main@sha1:3a47dd86d86d12325c135d589a5018acb323e66f
      size: 1018
      url: http://127.0.0.1:39677/gitrepository/s5d1772/flux-system/3a47dd86d86d12325c135d589a5018acb323e66f.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T18:02:12Z'
      message: stored artifact for revision 'main@sha1:3a47dd86d86d12325c135d589a5018acb323e66f'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T18:02:12Z'
      message: stored artifact for revision 'main@sha1:3a47dd86d86d12325c135d589a5018acb323e66f'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: b0d138eb-b42a-4fb7-85ea-684367a81c99
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: a1b6f159-ca57-4ad7-892f-d6450dc9943b
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s5d1772
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s5d1772
    uid: '10'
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
    - lastTransitionTime: '2027-01-04T18:02:51Z'
      message: 'Applied revision: main@sha1:3a47dd86d86d12325c135d589a5018acb323e66f'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s5d1772_note__ConfigMap
        v: v1
      - id: s5d1772_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s5d1772_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s5d1772_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:3a47dd86d86d12325c135d589a5018acb323e66f
    lastAttemptedRevision: main@sha1:3a47dd86d86d12325c135d589a5018acb323e66f
    lastHandledReconcileAt: a1b6f159-ca57-4ad7-892f-d6450dc9943b
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 57af94d2-88db-4707-a441-ea9137b3d4be
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s5d1772
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:serviceAccountName":{},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s5d1772
    uid: '11'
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
    serviceAccountName: tenant
    timeout: 15s
    uninstall:
      deletionPropagation: background
      disableWait: true
    upgrade:
      disableWait: true
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T18:02:23Z'
      message: Fulfilling prerequisites
      observedGeneration: 1
      reason: Progressing
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T18:02:23Z'
      message: 'Could not determine release state: failed to retrieve last release from storage: query: failed to query with labels: secrets is forbidden: User "system:serviceaccount:s5d1772:tenant" cannot list resource "secrets" in API group "" in the namespace "s5d1772"'
      observedGeneration: 1
      reason: StateError
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T18:02:23Z'
      message: 'Helm upgrade failed for release s5d1772/app with chart app@1.0.2: query: failed to query with labels: secrets is forbidden: User "system:serviceaccount:s5d1772:tenant" cannot list resource "secrets" in API group "" in the namespace "s5d1772"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: s5d1772/s5d1772-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:1ffa158fcf365d5d76dd7dcc86ec1c5fdf5b880d881e791060d2ba65df91a447
      firstDeployed: '2027-01-04T18:01:38Z'
      lastDeployed: '2027-01-04T18:01:38Z'
      name: app
      namespace: s5d1772
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s5d1772_extra__ConfigMap
        v: v1
      - id: s5d1772_frozen__ConfigMap
        v: v1
      - id: s5d1772_settings__ConfigMap
        v: v1
      - id: s5d1772_data__PersistentVolumeClaim
        v: v1
      - id: s5d1772_web__Service
        v: v1
      - id: s5d1772_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 8.90058326s
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: 57af94d2-88db-4707-a441-ea9137b3d4be
    observedGeneration: 1
    storageNamespace: s5d1772
