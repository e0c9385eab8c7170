syncs:
  flux-system: succeeded
merged:
  ConfigMap sab6c97/extra: null
  ConfigMap sab6c97/frozen: null
  ConfigMap sab6c97/settings: null
  Secret sab6c97/sh.helm.release.v1.app.v1: null
  Secret sab6c97/sh.helm.release.v1.app.v2: null
  Service sab6c97/web: null
  PersistentVolumeClaim sab6c97/cache: null
  Deployment sab6c97/web: null
  GitRepository sab6c97/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: ddb7fd3d-fb3d-4e14-ab80-e0ddddc5963d
  Kustomization sab6c97/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 4ba69ab2-f588-4dba-8f09-1ca7e273081a
  HelmRelease sab6c97/app: null
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release sab6c97/app with chart app@1.0.2: server-side apply failed for object sab6c97/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
hasFault: false
safeClaims: []
id: sab6c97
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sab6c97
    labels:
      kubernetes.io/metadata.name: sab6c97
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
    namespace: sab6c97
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sab6c97
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sab6c97
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sab6c97
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sab6c97
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sab6c97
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
    namespace: sab6c97
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sab6c97
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sab6c97
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: sab6c97
    labels:
      modifiedAt: '1799077267'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh5V2JXL2FPaHZIdjByayt5M1FKQlEySXUwRnNCRm94NnBTU2todWppYkhOb25CVDByTTQ5VHZmdVR3dk5PemR0V2sweWd2WXZ2eTMvK2ZMM1BoSDBCQVRvQUhvRktnQktpWVN1RDlBRk9hNWZvN0pvckpEY0hBQTY3dGZpamJUdG0rSGpvMTc5cng3R3FsV21zNEgrdjErc2NJbEFDRHZ6a0JreHhsVkdrcUJmQkFUK1FhTW1ZaHlSVWptb0FTeURYVWl4eDQ0S2o2VkFJb2haazJEam5SRUVNTnpmY0Z3cEprK1U3VHFkZ1ZCNVFBVkhSMDdGeTZSb1pKTkFlZVdEQldBcHB3eGFBbU9mRCtmOVE2ZGw2UnRjNWdaUU01TTZhTEZVRTRicWtSSDIyUXk1YnhUQ1o0OXVVV3Vtd1JmWmJKdmR0WVJKeUpZZEJadGJuRHNOK1poK05CZXBmSXBPZlgwamg0clBmODBUWHUzcVJ0UGtpeC82WGVwczBFdXFQYUhXMjVZYkIyb252NUNaUUFsMWpUd3M0enV4bUJwOUl6ZHFlWjNCTHh4LzFHbTdpcVdKeW9zekhOeUZBbW1IZHlIRHpld3NEUmVEeElRNzVtZDdSbEl6Rmk3ZVRUV3pseWtpMHBJcjhCOHVpT05waXpXWFN2ZERRZXBKSGZzY09odk8yMVc0c3djSXlwYWhUMGJsRzF4Y0p0MGIrTmdqVUxxNE1sbXBsMk0rbjVuUlg2TEJQc2pxaEpDdkliRzl6dEZ3bjYrbkRVa2JnN1dKbStYcnUxaXFzMzloMXRYdmViOHUyd1dsT1I1SDg2YmQxdkRIY0hLdVo0ZTM3VTRxQXhqNFl5UWU1NmlWZHZkcjBpOFF1R3czRnJoVFlOdDMrdk1oalU1bmUwOVNVYXQvSzR5blFVMU94L040NVptS2d0OGtlem9yLzdqY1grYUliOXhxWm90dzFFeHc3ZHRCOEdOeXplcCtpNUZHSi9wSkcvVHJIL3VJOXAvWFE4ZHZOaXYwT2pZTDA5NkQrblpZN00wVk1SMDVyRmJzME9BN2FJeGpmbmMvWHB0OU5ab2VhNUp0TmhnQS9Ic2Q1L3VGNTluVFZ2WDVHRXYwcGdDZG5DVktwZDZjcFJTamk4YkoxRWJOc29tSGRvMjE3eG1zSTdwZXlrOEdMZUFZZUNUa211Z1FmSzVmSkUvTTk2a0lzTUVjK0NTbDA5VnljbjRsUnhQV3ZwVElRNUh0NUVXTmFjYkR5cllKaUlPUlhZczlwU1RHblNoMm9pRGlXOWlHUXdKaXd2UGkwckpZeFh0SlJzVG5WbHloWnJoQ3RVWHBrVFdkaDRNU3BYMERqT1lWeEhqUThtZkRlM01EMFJFL0ZMdExPYStrbzJ5dmxDdzVnUno5TFplNEhkWWJ4SWUxR01mc0hMSlRhck1MbDZIM2dIMzY4QVBQMjEvSk52aC9Ld2kvbFBRRllrbm9oY0VWUXNwR1NtZDB1VzkrT3AxbnR4TStaWkgyM1R5Z2tqU010czd3NHF0VmQ2WVRjT1ZmeHlKNkJTK2RWcE96NFhWekJPaEg0SE8vSVRLWWNhcFYvUGZaelRXOVlCOVJCK2J0ODg3SExxNVdUTE9pNXJIaVNGaGxTUTdCUmZ0aWlIeWM2a1o2NmM5a25wakh3aXp1K21UZ2tjZVlFSDlzREZYVld4elhkT2RDck5MVHJQSVhqNk93QUEvLy9aQTVSc3BBc0FBQT09
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v2
    namespace: sab6c97
    labels:
      modifiedAt: '1799077267'
      name: app
      owner: helm
      status: failed
      version: '2'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WDIzUGFQaGIrVnpUYVZ5REdCSDdGTTMwSUpCaHlJUWtKTnZaNnB5TmJ3aGJJa3RjUzEwNy85eDNaM0pKTm16YlRtZGJqQit0STUrajdqajdyU0Y4aFJ5bUJGa1JaQml1UThxbUExbGM0cGJsVVh6REptTmdRREMxb0d1WS9WYU5lTmM2ZjYwM3J2RzRaalZxajJhNS9hclZhbjN4WWdReTk0MkNhdGJiUmJwKzNHKzJHZHNCRVJqbk5GQlVjV25DY3hUbkNCQVFhU0FEQkZGRkdzQVVreVpja3IwcUtDVUJaeGphN0hqQVZPUkRoakVRS1NCUzJvdlkvWnlzU2dyTmx2UUp1S01lZm4waStwQkd4d080REJIQkZ3Z0FDS2dIbFM4U29EcCtScUtZMkdiSEFtTXRGbG9sY0VReVdpQzJJQlFJNEZCa0pvQVZlZFVuZDEyVUxxVWcrZUFoZ0JRVHdhcTFJemhFYm9wU1VsbHVCY0FjeHhDT1NsNWFod09SQjVDcUFzQUtsUW1vaG9RVkxSdkJiQlVZSnlwWE9mMG9Vd2tnaC9mMWlnWllrbDJYRzZqV2pac0lLUkJsMURzYWxxY013RWMyaHhSZU1WYUFpYWNhUUloSmEvejdFT2hqUEloUWxwTFpCS2ROTFVzd0l2VWtuYzFKbkU1bHNHYzVFakdkWE44aGtDLzlTeEdPN3NHK3g3U3h3ejErR2ZVZjU0NkgwWEthNmFaMWh1emYzSnFQa1BoYnh3RzRtb1R0dURleGg0cGtKNi9MaHluZnZXbDE2RVh2dWNPWlBodHRudHozM0o2WHQ5cW56NUx1OXVkTzR6ckR0UElUcGtHbDdsRHJic09Gc1BOUFpGbkc3aFcyTlhXZUwrNld2dGczNlF5TnNYQ2UrT1c0TkxudDk5Q2crd3dwTUJWYTBvUDJHSm4zNHJmSkdXc2hhNWVnWDB2Sm90aGQreXZpejIxdDlQdzNPT2U1Zko5MTBsR0Q3cW9DTlRLZDVUenVtNTY3ci9zZmhUbk94SmZ5MzQvVTNZU05qWVp5ZDlDbEdua1dNMDU3RTd2Z0d1WFdGSjZQRVM5ZnNubmFNaUR1c0czLytLQTlaL3FxL29rZlQyZUNVemZ6SFRQbVRVZUxiUGNON0ZqZURibWZodVhVTnF1RzdnNXVvMFdIZXRyQnZmWGZOdk1ab0djMTAreUllMkwxVmRDbGliRHEwMEp2ZDN1eDFkZnQwaUNOd2Y3UXF0ZFpaaFkxcjQ1NWVuTjlkaUhqUUh6VWplOXdhWERXWGtUMisrVEI1cFNpUDVlOWV4djZRNGY0b0MxTzhQWlZlcVArOFp4Rkg1bnFKVngrVzNvcUU3d0QySnAxVnRHbWJkNDlaanR6bS9KNTJydnhKUjRZTnBueTNhWHdmT0daZW5HMGoyNWtWOXY2UWhiWXp3M1o3czk4R1FyZG5lR1p5NTduWExEemRDbDR0S2JZZEZkbnJCTnZqM1pqT0s3bVVmcUhkbzc2N1Btd3piOFhTRWpwZ0tzWjBacUhaTkR5WExmeko5YW12T3Y1THZWVjBjUnFUS2MvRmUzbTI3cDdPVjdlemk1K1J6bjhxc0t4Qit4MWVSZ2xKMGN2V01ZaGg2QWo2ZlRZTXEzaDE5WjFTZG96dzdyckRGSEU2SlZKQkMxYXIxWUQvQ3p5SlJhNnJLOHF5czdmMnpZQWZDNU1GbHZXQWEzbFlBUWRnVGpaV1dVY0RQcWNjVzZBcitKVEdkeWdMK0w3eUZTTVpDZ21UeFNjQUNXRnBUUW5CNWxUVnBteXhqbkNOaWpPdHlBTEd1Nk5raGpUaTNYRkJEeTk5QzlBQkQvZ1BxWjNzc1QvSmphYnBRcUdRRVF1by9HOGhXOUo0bCsyTHplZ0hmRk9COVN4TXJQNE9lbnZjN3hJOEhueituMTFKNUVHYnBDSmNPWUl0VXRKbGlLWi9oRlNCTmVENnNGcE1oYUtJU0hrbk1DbW5yb0lSUWRqTnFTTDNQQ0xhbEJOWjBONWp5OGwvRjBTcWZSTUFxVVNPWW1LQnVrMS9RZzNIdXZ5OWRPMk8yWDhrUWZwZ2YweVBQcW52RTFQMkowcnRndXMrQzN3eWRFc1NSaUlsOGgwNmxHVzdTQUNVVjRMaTlQOWVidllGOEdWZVVKYkpzMk55TG91TFVVcTQrZ3Z5ODRwM2lsU1UzSjdpZUpXTEhkWDk4RlA0K21FdlhWODZBM0NZVmorUjRBcFJUdkxqK0NxZ2FTSEVGUWt0ZmFreGpwRk9tQWY4OVBaalZ1Q0JMN1Rnam5CeEc4clk1a3RLVkNMMExWUktCTC85THdBQS8vOUZmdDFWNUE0QUFBPT0=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sab6c97
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sab6c97
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sab6c97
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
    name: cache
    namespace: sab6c97
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sab6c97
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sab6c97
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
    namespace: sab6c97
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sab6c97
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sab6c97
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
      reconcile.fluxcd.io/requestedAt: 484ae177-4898-4741-bc80-a4d51d262f6b
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sab6c97
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sab6c97
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/sab6c97.git
  status:
    artifact:
      digest: sha256:0741655678b47933ad8db877927530e123ae6b2d96ef0986d770bdc626978bd1
      lastUpdateTime: '2027-01-04T15:41:21Z'
      path: gitrepository/sab6c97/flux-system/aa454e25686ac4e6390ac98eb58cb000170f980a.tar.gz
      revision: main@sha1:aa454e25686ac4e6390ac98eb58cb000170f980a
      size: 972
      url: http://127.0.0.1:39433/gitrepository/sab6c97/flux-system/aa454e25686ac4e6390ac98eb58cb000170f980a.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:41:21Z'
      message: stored artifact for revision 'main@sha1:aa454e25686ac4e6390ac98eb58cb000170f980a'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:41:21Z'
      message: stored artifact for revision 'main@sha1:aa454e25686ac4e6390ac98eb58cb000170f980a'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 484ae177-4898-4741-bc80-a4d51d262f6b
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: a9c0a321-f0b4-453e-b620-636573004535
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sab6c97
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sab6c97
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
    - lastTransitionTime: '2027-01-04T15:41:42Z'
      message: 'Applied revision: main@sha1:aa454e25686ac4e6390ac98eb58cb000170f980a'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: sab6c97_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: sab6c97_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sab6c97_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:aa454e25686ac4e6390ac98eb58cb000170f980a
    lastAttemptedRevision: main@sha1:aa454e25686ac4e6390ac98eb58cb000170f980a
    lastHandledReconcileAt: a9c0a321-f0b4-453e-b620-636573004535
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: b7c13cd3-6663-415c-8f19-e708a303851c
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sab6c97
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: sab6c97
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
    - lastTransitionTime: '2027-01-04T15:41:43Z'
      message: Failed to upgrade after 1 attempt(s)
      observedGeneration: 1
      reason: RetriesExceeded
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2027-01-04T15:41:32Z'
      message: 'Helm upgrade failed for release sab6c97/app with chart app@1.0.2: server-side apply failed for object sab6c97/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:41:32Z'
      message: 'Helm upgrade failed for release sab6c97/app with chart app@1.0.2: server-side apply failed for object sab6c97/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: sab6c97/sab6c97-app
    history:
    - action: upgrade
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.2
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:a3ac644b74b53e91d0814fc1b4c847fb30c78977b4011f4dbd0d4ef6d953e4e2
      firstDeployed: '2027-01-04T15:41:03Z'
      lastDeployed: '2027-01-04T15:41:22Z'
      name: app
      namespace: sab6c97
      status: failed
      version: 2
    - apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:70b9a004474e1c48a8881afc6b09f5f68a60a29e0442ea4d3176e05ce5e9c83a
      firstDeployed: '2027-01-04T15:41:03Z'
      lastDeployed: '2027-01-04T15:41:03Z'
      name: app
      namespace: sab6c97
      status: deployed
      version: 1
    inventory:
      entries:
      - id: sab6c97_extra__ConfigMap
        v: v1
      - id: sab6c97_frozen__ConfigMap
        v: v1
      - id: sab6c97_settings__ConfigMap
        v: v1
      - id: sab6c97_cache__PersistentVolumeClaim
        v: v1
      - id: sab6c97_web__Service
        v: v1
      - id: sab6c97_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 10.176800306s
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: b7c13cd3-6663-415c-8f19-e708a303851c
    observedGeneration: 1
    storageNamespace: sab6c97
    upgradeFailures: 1
