syncs:
  s5b00eb-root: succeeded
merged:
  ConfigMap s5b00eb/settings:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"mode":"slow","queued":"yes"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s5b00eb-app:/ConfigMap:s5b00eb/settings"},"name":"settings","namespace":"s5b00eb"}}
    data:
      queued: 'yes'
  PersistentVolumeClaim s5b00eb/data: null
  Application argocd/s5b00eb-app: null
  ConfigMap s5b00eb/frozen:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: frozen
      namespace: s5b00eb
      annotations:
        argocd.argoproj.io/sync-wave: '-1'
        argocd.argoproj.io/tracking-id: s5b00eb-app:/ConfigMap:s5b00eb/frozen
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"key":"other"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/sync-wave":"-1","argocd.argoproj.io/tracking-id":"s5b00eb-app:/ConfigMap:s5b00eb/frozen"},"name":"frozen","namespace":"s5b00eb"}}
      uid: '9'
    immutable: true
    data:
      key: other
syncsBefore:
  s5b00eb-app: 'Failed: ConfigMap/frozen: one or more objects failed to apply, reason: error when patching "/dev/shm/881689168": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
  s5b00eb-root: succeeded
hasFault: false
safeClaims: []
id: s5b00eb
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s5b00eb
    labels:
      kubernetes.io/metadata.name: s5b00eb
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
    namespace: s5b00eb
    annotations:
      argocd.argoproj.io/tracking-id: s5b00eb-app:/ConfigMap:s5b00eb/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s5b00eb-app:/ConfigMap:s5b00eb/extra"},"name":"extra","namespace":"s5b00eb"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: note
    namespace: s5b00eb
    annotations:
      argocd.argoproj.io/tracking-id: s5b00eb-root:/ConfigMap:s5b00eb/note
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s5b00eb-root:/ConfigMap:s5b00eb/note"},"name":"note","namespace":"s5b00eb"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s5b00eb
    annotations:
      argocd.argoproj.io/tracking-id: s5b00eb-app:/ConfigMap:s5b00eb/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s5b00eb-app:/ConfigMap:s5b00eb/settings"},"name":"settings","namespace":"s5b00eb"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s5b00eb
    annotations:
      argocd.argoproj.io/tracking-id: s5b00eb-app:/Service:s5b00eb/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s5b00eb-app:/Service:s5b00eb/web"},"name":"web","namespace":"s5b00eb"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:internalTrafficPolicy":{},"f:ports":{".":{},"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{},"f:sessionAffinity":{},"f:type":{}}}}'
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
    namespace: s5b00eb
    annotations:
      argocd.argoproj.io/tracking-id: s5b00eb-app:/PersistentVolumeClaim:s5b00eb/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s5b00eb-app:/PersistentVolumeClaim:s5b00eb/data"},"name":"data","namespace":"s5b00eb"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{}}}}'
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
    namespace: s5b00eb
    annotations:
      argocd.argoproj.io/tracking-id: s5b00eb-app:apps/Deployment:s5b00eb/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s5b00eb-app:apps/Deployment:s5b00eb/web"},"name":"web","namespace":"s5b00eb"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}'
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
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: s5b00eb-root:argoproj.io/Application:argocd/s5b00eb-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s5b00eb-root:argoproj.io/Application:argocd/s5b00eb-app"},"name":"s5b00eb-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s5b00eb","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s5b00eb.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s5b00eb-app
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: s5b00eb
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/s5b00eb.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:33:44Z'
      message: 'Failed last sync attempt to [3c9605bfc4d785d4b1c7424eb8801231209c2286]: one or more objects failed to apply, reason: error when patching "/dev/shm/881689168": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:32:49Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:33:44Z'
      message: 'one or more objects failed to apply, reason: error when patching "/dev/shm/881689168": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 3c9605bfc4d785d4b1c7424eb8801231209c2286
          source:
            path: app
            repoURL: http://git.invalid/s5b00eb.git
      phase: Failed
      startedAt: '2027-01-04T15:32:58Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: ConfigMap
          message: 'error when patching "/dev/shm/881689168": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
          name: frozen
          namespace: s5b00eb
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 3c9605bfc4d785d4b1c7424eb8801231209c2286
        source:
          path: app
          repoURL: http://git.invalid/s5b00eb.git
    reconciledAt: '2027-01-04T15:34:05Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: s5b00eb
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: s5b00eb
      status: OutOfSync
      syncWave: -1
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: s5b00eb
      status: OutOfSync
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: s5b00eb
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: s5b00eb
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: s5b00eb
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s5b00eb
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/s5b00eb.git
      revision: 3c9605bfc4d785d4b1c7424eb8801231209c2286
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s5b00eb-root
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: s5b00eb
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/s5b00eb.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:31:19Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:31:22Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: c95a85987322c26d08b88da59d8a0c25e350c6d9
          source:
            path: root
            repoURL: http://git.invalid/s5b00eb.git
      phase: Succeeded
      startedAt: '2027-01-04T15:30:54Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/note created
          name: note
          namespace: s5b00eb
          status: Synced
          syncPhase: Sync
          version: v1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/s5b00eb-app created
          name: s5b00eb-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: c95a85987322c26d08b88da59d8a0c25e350c6d9
        source:
          path: root
          repoURL: http://git.invalid/s5b00eb.git
    reconciledAt: '2027-01-04T15:34:06Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: note
      namespace: s5b00eb
      status: Synced
      version: v1
    - group: argoproj.io
      kind: Application
      name: s5b00eb-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s5b00eb
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/s5b00eb.git
      revision: 3c9605bfc4d785d4b1c7424eb8801231209c2286
      status: Synced
