syncs:
  s3385ed-app: 'ComparisonError: Failed to compare desired state to live state: failed to calculate diff: error calculating structured merge diff: error building typed value from config resource: .spec.template.spec.containers[name="app"].securityContext.fsGroup: field not declared in schema'
  s3385ed-root: succeeded
merged: {}
syncsBefore:
  s3385ed-app: succeeded
  s3385ed-root: succeeded
hasFault: true
safeClaims: []
id: s3385ed
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s3385ed
    labels:
      kubernetes.io/metadata.name: s3385ed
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
    namespace: s3385ed
    annotations:
      argocd.argoproj.io/tracking-id: s3385ed-app:/ConfigMap:s3385ed/extra
    managedFields:
    - '{"manager":"argocd-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/tracking-id":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s3385ed
    annotations:
      argocd.argoproj.io/tracking-id: s3385ed-app:/ConfigMap:s3385ed/frozen
    managedFields:
    - '{"manager":"argocd-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/tracking-id":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s3385ed
    annotations:
      argocd.argoproj.io/tracking-id: s3385ed-app:/ConfigMap:s3385ed/settings
    managedFields:
    - '{"manager":"argocd-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/tracking-id":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: s3385ed
    annotations:
      argocd.argoproj.io/tracking-id: s3385ed-app:/PersistentVolumeClaim:s3385ed/data
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/tracking-id":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
    uid: '4'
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
    namespace: s3385ed
    annotations:
      argocd.argoproj.io/tracking-id: s3385ed-app:apps/Deployment:s3385ed/web
    managedFields:
    - '{"manager":"argocd-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/tracking-id":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
    uid: '5'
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
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: s3385ed-root:argoproj.io/Application:argocd/s3385ed-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s3385ed-root:argoproj.io/Application:argocd/s3385ed-app"},"name":"s3385ed-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s3385ed","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s3385ed.git"},"syncPolicy":{"automated":{"prune":true},"retry":{},"syncOptions":["ServerSideApply=true"]}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{},"f:syncOptions":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncOptions":{}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s3385ed-app
    namespace: argocd
    uid: '6'
  spec:
    destination:
      namespace: s3385ed
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/s3385ed.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
      syncOptions:
      - ServerSideApply=true
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:27:48Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:27:47Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 3ae0417ffbd06178ea6c13d031fd2c37948b35e0
          source:
            path: app
            repoURL: http://git.invalid/s3385ed.git
          syncOptions:
          - ServerSideApply=true
      phase: Succeeded
      startedAt: '2027-01-04T14:27:36Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/frozen serverside-applied
          name: frozen
          namespace: s3385ed
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/settings serverside-applied
          name: settings
          namespace: s3385ed
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/extra serverside-applied
          name: extra
          namespace: s3385ed
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/data serverside-applied
          name: data
          namespace: s3385ed
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: Service
          message: service/web serverside-applied
          name: web
          namespace: s3385ed
          status: Synced
          syncPhase: Sync
          version: v1
        - group: apps
          hookPhase: Running
          images:
          - web:1.0.0
          kind: Deployment
          message: deployment.apps/web serverside-applied
          name: web
          namespace: s3385ed
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 3ae0417ffbd06178ea6c13d031fd2c37948b35e0
        source:
          path: app
          repoURL: http://git.invalid/s3385ed.git
    reconciledAt: '2027-01-04T14:27:56Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: s3385ed
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: s3385ed
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: s3385ed
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: s3385ed
      status: Synced
      version: v1
    - kind: Service
      name: web
      namespace: s3385ed
      status: OutOfSync
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: s3385ed
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s3385ed
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/s3385ed.git
      revision: 3ae0417ffbd06178ea6c13d031fd2c37948b35e0
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s3385ed-root
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: s3385ed
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/s3385ed.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:27:35Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:27:35Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 3ae0417ffbd06178ea6c13d031fd2c37948b35e0
          source:
            path: root
            repoURL: http://git.invalid/s3385ed.git
      phase: Succeeded
      startedAt: '2027-01-04T14:27:34Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/s3385ed-app created
          name: s3385ed-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 3ae0417ffbd06178ea6c13d031fd2c37948b35e0
        source:
          path: root
          repoURL: http://git.invalid/s3385ed.git
    reconciledAt: '2027-01-04T14:27:56Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: s3385ed-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s3385ed
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/s3385ed.git
      revision: 3ae0417ffbd06178ea6c13d031fd2c37948b35e0
      status: Synced
