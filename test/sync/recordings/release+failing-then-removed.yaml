syncs:
  flux-system: succeeded
merged:
  ConfigMap sd97fff/extra: null
  ConfigMap sd97fff/frozen: null
  ConfigMap sd97fff/settings: null
  Secret sd97fff/sh.helm.release.v1.app.v1: null
  Secret sd97fff/sh.helm.release.v1.app.v2: null
  Service sd97fff/web: null
  PersistentVolumeClaim sd97fff/cache: null
  Deployment sd97fff/web: null
  GitRepository sd97fff/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: c542043e-d699-49dd-a824-ab92ec139df2
  Kustomization sd97fff/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: d3355159-d9fc-4936-b453-5b1637e8c2dd
  HelmRelease sd97fff/app: null
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release sd97fff/app with chart app@1.0.2: server-side apply failed for object sd97fff/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
hasFault: false
safeClaims: []
id: sd97fff
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sd97fff
    labels:
      kubernetes.io/metadata.name: sd97fff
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
    namespace: sd97fff
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd97fff
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd97fff
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sd97fff
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd97fff
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd97fff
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
    namespace: sd97fff
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd97fff
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd97fff
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{},"f:queued":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
    queued: 'yes'
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: sd97fff
    labels:
      modifiedAt: '1799076957'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGFPQlQ5S3g3dFYwSnNFOUxGTS8wUWFERkpDdG1RWUdNdk94MVpFclpBRDY4bDgrcjB2Ky9JUE5PbVRkdnRUTXVZR2V2NjZ1aWNxMlBKK2dBRTVBUjRBT1k1cUFFcXBoSjRIOENVRmtxL3h5Um5jazB3OElCcnU2L09iT2ZNdm5oMG1sNmo2VFdkZXRPOWRGcXRsbjBSZ3hwZzhEczdZS0pRUVhOTnBRQWV1QlpLUThZc0pIbk9pQ2FnQnBTR3VsVEFBd2ZVanpXQU1saG93NUFURFRIVTBOdy9rYkFnaGRwaU9uVzc3b0FhZ0RrTkRzR0ZhMkNZUkhQZ2laS3hHdENFNXd4cW9vRDM5d0hyRUR3M2c5VFhrRFBEdVJvUVJPTjJIdkJnalZ5MlNHWXl4Yk8zdDlCbFpmeEdwaU8vaW0rd0g1UzRHeStTWHFEajBVQkZJZE1kN2pEc2QrZlJlSmpkcFRLOTlwdFpFbzR1ci8xaGh2MjN0NmpSWnRGRzNsNTMybG5rRGhocURBYUpPMlNvaWwzcDYrNE5pOExoR0hGbXg2TldHYmtqazd1T3g0TUZIdC9NNG5IL3NrT3YwbTJzNjhUamdiM3JtNW8vYWd3WGlIZEYvQ2pUL2dqbm5mVDFhMUFEWEdKTks5WFBURm9NUHRhZXFRcFo2ZUo3eW5MdnRzcVlNL0VZZHBkZkxrTndnWHMzV1lkWDVhaWtRRGRvM3RHMkc0VXJKNzZYUDBwM1dzZ05FVCtkYjd4T0dqbEwwdnprbVdia1VhYVlkeFVPUjdjd2REUWVEN09JcjlnZGJkdElCT3gvbEYyUllrRVIrUjQvdXNFYWN6YUw3M01kajRkWjdIZnQ2TEh5V0JtRmppSFZpTVByVSs5dDRuREZJdU9WMmM0N2ZuZUozc2dVdXdFMWs0TDgxaHIzdGw1NzkzREFrYmczWE83OHQwd2FOL1lkdmJyb1g4a2ZGNnMxRmFuNjJkUFdHekRjRytZSng1dFRxeVZoYTI3ZURPU3VGbmo1dzZ5WEpIbUJjRFJ1TDlHNjVmYnY4d0tHemZrZGJiK054MjJWTkppT3c2YjlaZUtZUldtK1FYNHdxK0s5QVV2OFlJYjkxcnBxZDR5SXJoMjVXVDhLYjFqUzJ5OEhuMDhoOWdPTi9GV0cvZEYreWZqRUh0dCtpZCtsY2JqYTdQR2Z3ektXT1hDcWN0cXp4RzNhVWNqS2VIeHoybGNmMzUzdUVsMmRZaklkaFhodng4dit3OFh5M2V6cTloc200WjhhV0VCV212Vjd1NkFybEJFT243YU9JTFp0RU16MWFOdGVkWm50YUVyWkVlSEZlUWNjQ2pvbFNnTVBuSjJkVGNRZjFvTXNDMFE4QytiNStYUHI1RVFjOXlIUFdqZ1RZZXpoVFlSbHpjbmFzeW9ORXpHbkFudFdSNG9wVGZzd240ajlSbGRsTXBnUXBxcGJ5OG9JNDNVdEpadFRYWit5Y29Wd25jcHo0OGlLeG90WktvZUdzY0t0VjlQcDFLUnYrMWFrSjJJaXZpcnRaRTM5Um0yVTgxTERoQkhQMHNYdkluWXI0MFcxVHhhanIramxFcHRSbUZ6K0h2TDJ2RjhVZVBqTytWemNWc2RmSnFRMEVUcVFyT1Nrd3lEbHYwU1RHVzRpVkU1UU5SSkVpQ2pWbDVoc1J6NnpoZ1Rpc0tDYTNBbEVUS2dncWhLOXAxYVFmMHVpOUw1cFdVckxBcWJFc3h5ZmZvTVhqcnZ3bDZyMXNNMzVKZlZaa3VTa1BMa3M5TDR3MitlWjFqdHc4OHl6L3JSTlN4RkdrSmJGamgzTTh4M1NDOVhZYjNoUEt3SHpYSjBmeS9HbStvYm5ST2pmb0NLZktPVlFvK3pkS1k5VDlaYTFsN3BQUDZWdmZ1eHAxNmVkTGVzd3JQa2hLVFNrZ2hUSC9ET0w4c3A2UzVKNDVzeGlINUZPbEUvRTZlSEdxWUdEWHVDQm5lRHFzSk96OVh0T2RDYk5NVXdwQ0Q3K0Z3QUEvLzhaNXo1YzVRMEFBQT09
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v2
    namespace: sd97fff
    labels:
      modifiedAt: '1799076957'
      name: app
      owner: helm
      status: failed
      version: '2'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGJYT2JPaGIrS3hydFY4ZkJPRTdYelBSRDdNYlllWEZhSndiRHNuTkhTRExJRVJJWENiL2Q2WC9mRWZndDJiYnB6ZHlabHVFRE90STVlcDVIQngzcEx5aFFScUVEVVo3REJtUmlMcUh6RjV5elF1ay9DTTI1M0ZBQ0hXaGI5b2N6cTNWbVhUeTFPazY3NDNSYXpZNTkyZXAydTlaRkNCdVFveDg2WERxMjNXeFpGeGNmT3AzYWdWQ0ZDNVpySmdWMDREUlBDa1FvaUF5UUNJSTVZcHdTQnloYUxHbHhwaGloQU9VNTMreDZ3RndXUU1ZTGlqVlFwUHRoUHArZnIyZ016cGV0QnJobGdueDhwTVdTWWVxQTNRZUk0SXJHRVFSTUFTYVdpRE1UUHFlNHFUYzVkY0JVcURMUFphRXBBVXZFUytxQUNJNWxUaVBvZ0ZkZHl2VDFlYWswTFVhZkk5Z0FFYnhlYTFvSXhNY29vN1hsVGlMU1F4d0pUSXZhTXBhRWZwYUZqaUJzUUtXUkxoVjBZTTBJZm0xQW5LSkNHLzB6cWhGQkdwbnZGd3UwcElXcUZXczFyYVlOR3hEbHpEc1lsN1lKd3lWK2hvNG9PVzlBVGJPY0kwMFZkUDV6aUhVd25tT0VVOXJjb0l5YkphbG1oTUdzbDN1WnQ4RTJYOFlMbVpERjlTMnllUmwra3NuVXJleGI0bm9sR1lUTGVPanBjRHBXZ2M5MVAydHg0ZzZlZzlra2ZVaGtNbkk3YWV4UEwwZnVPQTNzbFBmRmVCWDY5NWQ5ZHBVRS9uZ1J6c2JiSjcvN0hNNXEyOTFqN3pIMEI4OWUreVlucnZjNXpzYmMySEhtYmVPMnR3bHNiMXZGN1ZlMk5mRzlMUm5XdnNZMkdvNnR1SDJUaHZiMGN2UnBNRVJmNUVmWWdKa2ttbFcwdjVHVElmemErSVlzZEswTDlEZGsrV0ozeXpEajRza2ZyTDR2ZzNkQmhqZHBQNXVreEwydVlDUGI2enl3bmgzNDYxYjRmcmp6UW02cCtNZnhocHU0bmZNNHlVLzZOS2RQTWlIWlFCRi9lb3Y4bGlhelNScGthLzdBZWhZV0h1OG5IOS9MUTlXLzZ0L0pSOXZia0l3dndpKzVEbWVUTkhRSFZ2QWtiMGY5WGhuNExRT3FIZnFqVzl6dThXQmIyYmVoditaQmU3TEVDOU8rU2tidVlJVS95WVRZSHF2eXplMXU5bmwxOTNpSUk4bHdzcXB6cmJlSzJ6ZldBN3U2dUwrU3lXZzQ2V0IzZWptNjdpeXhPNzE5TjNtdG1ValVQNzJNd3pFbncwa2VaMlI3bW5xeCtmT2VaSUx0OVpLc0RJdEJLNXg1M01TOWFYT09OL2k5VEZZMGZvTkVNT3V0OEtacjMzL0pDK1Izbmg5WTd6cWM5VlRjNWpyME85YjN5UkFlSlBrV3U5NmlzZy9IUEhhOUJYRzdtLzNXRVBzREs3RFQrOEMvNGZIcDl2QnFtWW5yYWV5dVUrSk9kMk42cjFLbzlvdmRBUXY5OVdIcitWWXNrMVlIVE5XWTNpSzJPMWJnOHpLYzNaejY2dVAvTlZqaHE5T1lYQWMrMmFmczVmM2p4ZXB1Y2ZVemkvRGZCcXpyMG43WFZ6aWxHWHJaT2dheExCUEJ2RStXNVZTdnFjaHp4bzhSM2x4M21DSEI1bFJwNk1DenM3TkkvQXM4eXJJd0ZSZmwrZm0zOXRKSUhJdVZBNWF0U0pqMGNDSUJ3RFBkT0hWdGpjUXpFOFFCZlNubUxMbEhlU1QyMWJBYXlWRk11YW8rQVVncHo1cGFTdjdNZEhQT3l6VW1UU2JQVFVaV01ONGNwWEprRU8rT0VHWjQ3VnVCamtRa2ZranRaTi85U1c0c3kwcU5ZazRkb0l2ZmhXeE40MDIyTHphb0gvRE5KREd6Y0xreXJUOUxXcHFUWEFRM1ZFWHc5MkM4cC9JbTUrUDU2UDhKMTBRK0c1UFNWR2hQOGpLamZZNVk5a3RJVlZnalljNjAxVlFJWTZyVXZTUzBudm9NVENnaWZzRTBmUkNZR2xOQlZVVjdqNjJnZjVaVTZYMFRBS1ZsZ1JMcWdKYkxmaUpCanVYN2UzTHRUdU8vUkNCei9qL0tZdzcwZTJIcS9sVHJYWERUNTRCL1c2YWxLS2RZeTJLSER1WDVMaElBOWMyaHVpUzhwYzIrSnI3VUJlVzVPaitLODZtNlAyVlU2TjlBbjFlOE02UnhlbmVLNDVVV082cjc0YWZ3emNOZnVyNTBCdUF3clhtd0ZCb3hRWXZqK0RQQXNpb1JWelIyek4zSE9rWTZZUjZKMDB1UzNZQUh2dENCTzhMVnBTbm5tejh5cWxOcExxdEtJZmoxZndFQUFQLy8yK09HM2dzUEFBQT0=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sd97fff
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd97fff
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd97fff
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
    namespace: sd97fff
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd97fff
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd97fff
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
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: sd97fff
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd97fff
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd97fff
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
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
    name: web
    namespace: sd97fff
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd97fff
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd97fff
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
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
      reconcile.fluxcd.io/requestedAt: d461ff21-791e-4c0d-924c-b9e29eb8c488
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sd97fff
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sd97fff
    uid: '10'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/sd97fff.git
  status:
    artifact:
      digest: sha256:78b1958f30efa0a8ced5f16f0a6c6b9b9000c275a68674e6ba6e318d1f20a47e
      lastUpdateTime: '2027-01-04T15:36:21Z'
      path: gitrepository/sd97fff/flux-system/f6692828e4833f3eeecd0c6946e6625499990a0f.tar.gz
      revision: main@sha1:f6692828e4833f3eeecd0c6946e6625499990a0f
      size: 987
      url: http://127.0.0.1:44093/gitrepository/sd97fff/flux-system/f6692828e4833f3eeecd0c6946e6625499990a0f.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:36:21Z'
      message: stored artifact for revision 'main@sha1:f6692828e4833f3eeecd0c6946e6625499990a0f'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:36:21Z'
      message: stored artifact for revision 'main@sha1:f6692828e4833f3eeecd0c6946e6625499990a0f'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: d461ff21-791e-4c0d-924c-b9e29eb8c488
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 126cf962-9ea3-4f51-9b43-a7f776ab87aa
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sd97fff
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sd97fff
    uid: '11'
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
    - lastTransitionTime: '2027-01-04T15:36:42Z'
      message: 'Applied revision: main@sha1:f6692828e4833f3eeecd0c6946e6625499990a0f'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: sd97fff_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: sd97fff_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sd97fff_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:f6692828e4833f3eeecd0c6946e6625499990a0f
    lastAttemptedRevision: main@sha1:f6692828e4833f3eeecd0c6946e6625499990a0f
    lastHandledReconcileAt: 126cf962-9ea3-4f51-9b43-a7f776ab87aa
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: bb5306b7-d99b-47d7-90a4-1167648b69c3
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sd97fff
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: sd97fff
    uid: '12'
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
    - lastTransitionTime: '2027-01-04T15:36:43Z'
      message: Failed to upgrade after 1 attempt(s)
      observedGeneration: 1
      reason: RetriesExceeded
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2027-01-04T15:36:26Z'
      message: 'Helm upgrade failed for release sd97fff/app with chart app@1.0.2: server-side apply failed for object sd97fff/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:36:26Z'
      message: 'Helm upgrade failed for release sd97fff/app with chart app@1.0.2: server-side apply failed for object sd97fff/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: sd97fff/sd97fff-app
    history:
    - action: upgrade
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.2
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:792921729f98ad6c1ae953424d3564d817c3a3021d5e0f73b40ce7e00a98c953
      firstDeployed: '2027-01-04T15:35:51Z'
      lastDeployed: '2027-01-04T15:36:22Z'
      name: app
      namespace: sd97fff
      status: failed
      version: 2
    - apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:62cd0bbdd53764d42ec59346b3a4c7539c82003b032b02940a584aabcb741cf2
      firstDeployed: '2027-01-04T15:35:51Z'
      lastDeployed: '2027-01-04T15:35:51Z'
      name: app
      namespace: sd97fff
      status: deployed
      version: 1
    inventory:
      entries:
      - id: sd97fff_extra__ConfigMap
        v: v1
      - id: sd97fff_frozen__ConfigMap
        v: v1
      - id: sd97fff_settings__ConfigMap
        v: v1
      - id: sd97fff_cache__PersistentVolumeClaim
        v: v1
      - id: sd97fff_web__Service
        v: v1
      - id: sd97fff_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 4.531100733s
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: bb5306b7-d99b-47d7-90a4-1167648b69c3
    observedGeneration: 1
    storageNamespace: sd97fff
    upgradeFailures: 1
