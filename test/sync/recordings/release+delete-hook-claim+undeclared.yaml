syncs:
  flux-system: succeeded
merged:
  ConfigMap s49ab48/extra: null
  ConfigMap s49ab48/frozen: null
  ConfigMap s49ab48/settings: null
  Secret s49ab48/sh.helm.release.v1.app.v1: null
  Service s49ab48/web: null
  PersistentVolumeClaim s49ab48/scratch:
    metadata:
      uid: '12'
  Deployment s49ab48/web: null
  GitRepository s49ab48/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 33552f28-5faa-488a-9252-6747d6a6aa5a
  Kustomization s49ab48/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: eb3f4298-698b-4c06-926f-120b50b3bf20
  HelmRelease s49ab48/app: null
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: false
safeClaims: []
id: s49ab48
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s49ab48
    labels:
      kubernetes.io/metadata.name: s49ab48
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
    namespace: s49ab48
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s49ab48
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s49ab48
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s49ab48
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s49ab48
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s49ab48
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
    namespace: s49ab48
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s49ab48
    managedFields:
    - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s49ab48
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s49ab48
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s49ab48
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s49ab48
    labels:
      modifiedAt: '1799085480'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGJYUGFPQkQrS3g3ZFZ5QzJnUkE4MHcrQkZrTVN5SVVFakgxME1ySWtiSU1zK1N5WnQwNy8rNDFzWHR1a2FYdWR1eko4c09YVm8rZlpYV20xbndDRE1RRVdnRWtDU2lCaU13NnNUMkFXcFVJK1k1SlF2aUVZV01EVXpVWlpOOHA2N2Nsb1dQV0dWYnVzNkRXalVUV05adDBESlVEaEQwN0FSS0EwU21URUdiQkFqd2tKS2RVUWp4TktKQUVsSUNTVW1RQVdPS0IrTGdFVXdsUXFoakdSRUVNSjFmT1poQ1ZKUllGcFZQU0tBVW9BSnRINE1MZzBGUXpsYUFFc2xsRmFBcExFQ1lXU0NHRDlkY0E2REY2UXRVeGhaUU5qcWtqbkt3SjMwa3JHOFhpRFRMcjA1enpBOHcrMzBLU1o5NTRIRDJZejgyTEtucHpPcWgwYkZOdWRoVHNaaHZjQkQzcDJQZlNkMFdYUEh0ZHc5eVpzeDhNUTJ4OHUyOUYxQU0xeC9UNXFtYTZ6TnJ3SC9nNlVRTXl4akhJNlgzdXo3b0hQcFJmb3psSytKZXlYOC9VMmZqV2hmcENjZkpPVVBQRUF4eDJCbmRFdGRBeUpKOFBRamRmMFBtcnBpSTFwTzNqM3N6b0VTcUZFNFE4SUdkbjUrQmJiNHd4M3ZLWGZIVXR2TkJDdVErV3J3cnFET1lvN3Vtc0d0NzEySy9UaitoTGJIUjA2elF4dCtXMnZmUjMwN0pENnRwNGhNMWhDdTdtRVd4Nmc3ZzI5YzJpR3FzUFF0MWNDMmMwdGJoc0x6MWxUYkk5dVViVkYzWHgrSzNUTkFVWFZ3Y0EzaDNTSEtYdWRHK282d3dtS3FlNk5tcGxyanBUdHhwc01sbmh5TS9jbS9Ud3BpckdPNFUwRytvRlArenBBMWVFU3hSM21QZkdnUDhMSnYzRTBTWmNSSWovaWFITzh3VEdkZXcrSjlDYkQwTE03dXZ1VWk4MWN4MURScjNwTzc5UUpXK1VZVjVHZTc1M2FXYUgzUE1EbU9GSkNrZDNjNEc0aCt1N3hnTU54ZDdqYU9XTGxWMi8wKytpNjFyL21QeTlXeW9nRjRsZnZqKzZBNHU0dzhXTzhQZDNUdnROY3FCQWhjNzNFcTU5bXZTTCtHNFRkU1d1Rk5rMnovNUNrMEtrdjdxUFdCMi9TRW42VlNzK3A2NjhUeDlRTmtpMnl4L044dkR1Z3ZqMmVZN3U1eWQvYlNvVGFIMkhmZFc2bzM5M241ZGNoeFBaWUluc2RZbnUwejkwdjBxT1k1OXVkeUhQVzJ6MytTMWdxWlE2Y2NwdlczRGZydXV2UXpKdmNuTTZWeDBPcXMwTFhwNWhVdWc3ZXArTmwvN0cydXB0ZjMzNUhFRDZXd0JMU1RKV0Vva1lJRkpJWW5yOGRRWFJkSWFqL2s2NWIrVjlWdUZsRWp3aHZ4aDNFa0VVeklpU3dRTGxjbnJJL3RFZWVwWWhZR2t5U2k1Y0swcFFkUzV1bExZMHBVK2xoVFptbUxjakcwbklOVTdhSUdMYTBObWV6S09qRFpNcjJ0VE8zcE5BblZPU1BtaFlTR2xjazUzUVJ5Y3FNWm11RUt4Ry9VQm1aMDNqVFNpUlFNUmExSnZSclY4cThtSnVUbnJJcCs2YTBrK0wxbmRxaU9NNGs5Q214TkpuK0xtSUxHVytxUFR1TXZxRTM1bGl0UXZucTk1QzM1LzBkQW8rbDVXdDloWlRId3VaL0ViSWkvcFNKaEtCOG9ZU25zbGl5dlBzZVNya0RWOThzN1VwWGI0SlFnaVJQZCt4Z2t1eVEzdkRHL2hRLzl3Uk1FbkZ4ZE1mNy9LNGJFeVovQTQ5OG9UUldGN0s3VXg2bjZqVnRMM1Z2ZmtwZi9lajUxUFBKbW5aWVZ2MFFaeEpHaktSSCs3SVd4VEFvU0ZycWJxOGZrVTZVVHhrb2daRHp4ZGw5Zm5lZEJDV2cvQXdzOEtjS2dKQ0V5VEduV1V6YUZFWXhLSUVFeXJEb0pTNWV2WXllbk5RdkovV0w0RjhFRkRMR0pWVHR6MWxVUlhpaHlGdGFrcEp5VkhSRnBZUUxXY1pFTlViLzRUWXZSSi9rQTBTSUNOSG5tT3ozeVpCQTdLU1JKUGNNNWRSU0l2TGszN05MeWQ4WkVmSVlSU0Y1bWtmUnNLTThWR1JKbUZTeEFpZUtWU0NPbXNISFhYK1paa3oxZTBMQ1ZCTDhET1ZMNWJUZXFGd2FqVWE5Y2RXc3FqSzhieWxmdFc5V3FrM2owakN1ekpxeVQwSW9WTW84WmdnUmdvdStzeUR5bkhBYW9TaHZGWUZQWmp3bFpSV3RNa3BKSGtyd01iODc3THROb3dRT0hsWkpXTGc0YjBrVHVubU9pUXk1U2tZaElQajhUd0FBQVAvL3puM1I0b3NQQUFBPQ==
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s49ab48
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s49ab48
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s49ab48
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
    name: scratch
    namespace: s49ab48
    labels:
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s49ab48
    annotations:
      helm.sh/hook: pre-install,post-delete
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:helm.sh/hook":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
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
    namespace: s49ab48
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s49ab48
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s49ab48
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
      reconcile.fluxcd.io/requestedAt: 70c39505-2226-435d-9752-9a5cc9c5c18e
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s49ab48
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s49ab48
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s49ab48.git
  status:
    artifact:
      digest: sha256:9bd141d80819de8f10f4927106e9cdf6d569948ae826634fd620c39e102b661b
      lastUpdateTime: '2027-01-04T17:56:49Z'
      path: gitrepository/s49ab48/flux-system/2e0827be319321bd5e6279c26f64dd7f69b0083b.tar.gz
      revision: main@sha1:2e0827be319321bd5e6279c26f64dd7f69b0083b
      size: 1040
      url: http://127.0.0.1:39677/gitrepository/s49ab48/flux-system/2e0827be319321bd5e6279c26f64dd7f69b0083b.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T17:56:50Z'
      message: stored artifact for revision 'main@sha1:2e0827be319321bd5e6279c26f64dd7f69b0083b'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:56:49Z'
      message: stored artifact for revision 'main@sha1:2e0827be319321bd5e6279c26f64dd7f69b0083b'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 70c39505-2226-435d-9752-9a5cc9c5c18e
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 6dfbfed8-03fb-4b35-a9fe-ceb0705637a6
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s49ab48
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s49ab48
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
    - lastTransitionTime: '2027-01-04T17:58:29Z'
      message: 'Applied revision: main@sha1:2e0827be319321bd5e6279c26f64dd7f69b0083b'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s49ab48_note__ConfigMap
        v: v1
      - id: s49ab48_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s49ab48_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s49ab48_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:2e0827be319321bd5e6279c26f64dd7f69b0083b
    lastAttemptedRevision: main@sha1:2e0827be319321bd5e6279c26f64dd7f69b0083b
    lastHandledReconcileAt: 6dfbfed8-03fb-4b35-a9fe-ceb0705637a6
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: e1147587-f700-45a0-b85e-5e3fd8db1b93
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s49ab48
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s49ab48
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
    timeout: 15s
    uninstall:
      deletionPropagation: background
      disableWait: true
    upgrade:
      disableWait: true
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T17:58:00Z'
      message: Helm install succeeded for release s49ab48/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:58:00Z'
      message: Helm install succeeded for release s49ab48/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    helmChart: s49ab48/s49ab48-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:04ee63bc10ec691dc193275dc1526c0c4006306bde3bc58a43a8417ef1a76f5e
      firstDeployed: '2027-01-04T17:57:46Z'
      lastDeployed: '2027-01-04T17:57:46Z'
      name: app
      namespace: s49ab48
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s49ab48_extra__ConfigMap
        v: v1
      - id: s49ab48_frozen__ConfigMap
        v: v1
      - id: s49ab48_settings__ConfigMap
        v: v1
      - id: s49ab48_web__Service
        v: v1
      - id: s49ab48_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 15.00381665s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: e1147587-f700-45a0-b85e-5e3fd8db1b93
    observedGeneration: 1
    storageNamespace: s49ab48
