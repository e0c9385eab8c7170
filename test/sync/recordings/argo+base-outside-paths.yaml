syncs:
  s1896e5-app: succeeded
  s1896e5-root: succeeded
merged: {}
syncsBefore:
  s1896e5-app: succeeded
  s1896e5-root: succeeded
hasFault: false
safeClaims:
- data
id: s1896e5
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s1896e5
    labels:
      kubernetes.io/metadata.name: s1896e5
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
    name: shared
    namespace: s1896e5
    annotations:
      argocd.argoproj.io/tracking-id: s1896e5-app:/ConfigMap:s1896e5/shared
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"level":"info"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s1896e5-app:/ConfigMap:s1896e5/shared"},"name":"shared","namespace":"s1896e5"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:level":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    level: info
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: s1896e5
    annotations:
      argocd.argoproj.io/tracking-id: s1896e5-app:/PersistentVolumeClaim:s1896e5/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s1896e5-app:/PersistentVolumeClaim:s1896e5/data"},"name":"data","namespace":"s1896e5"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{}}}}'
    uid: '2'
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    volumeMode: Filesystem
  status:
    phase: Bound
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/manifest-generate-paths: '.'
      argocd.argoproj.io/tracking-id: s1896e5-root:argoproj.io/Application:argocd/s1896e5-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/manifest-generate-paths":".","argocd.argoproj.io/tracking-id":"s1896e5-root:argoproj.io/Application:argocd/s1896e5-app"},"name":"s1896e5-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s1896e5","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s1896e5.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/manifest-generate-paths":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s1896e5-app
    namespace: argocd
    uid: '3'
  spec:
    destination:
      namespace: s1896e5
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/s1896e5.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T18:01:02Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T18:00:56Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 3662f325cb3dca1c0f7d3a228e23debbaf2cc338
          source:
            path: app
            repoURL: http://git.invalid/s1896e5.git
      phase: Succeeded
      startedAt: '2027-01-04T18:00:18Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/shared created
          name: shared
          namespace: s1896e5
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/data created
          name: data
          namespace: s1896e5
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 3662f325cb3dca1c0f7d3a228e23debbaf2cc338
        source:
          path: app
          repoURL: http://git.invalid/s1896e5.git
    reconciledAt: '2027-01-04T18:01:02Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: shared
      namespace: s1896e5
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: s1896e5
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Kustomize
    sync:
      comparedTo:
        destination:
          namespace: s1896e5
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/s1896e5.git
      revision: 3662f325cb3dca1c0f7d3a228e23debbaf2cc338
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s1896e5-root
    namespace: argocd
    uid: '4'
  spec:
    destination:
      namespace: s1896e5
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/s1896e5.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T18:00:15Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T18:00:14Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 3662f325cb3dca1c0f7d3a228e23debbaf2cc338
          source:
            path: root
            repoURL: http://git.invalid/s1896e5.git
      phase: Succeeded
      startedAt: '2027-01-04T18:00:11Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/s1896e5-app created
          name: s1896e5-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 3662f325cb3dca1c0f7d3a228e23debbaf2cc338
        source:
          path: root
          repoURL: http://git.invalid/s1896e5.git
    reconciledAt: '2027-01-04T18:01:00Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: s1896e5-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s1896e5
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/s1896e5.git
      revision: 3662f325cb3dca1c0f7d3a228e23debbaf2cc338
      status: Synced
