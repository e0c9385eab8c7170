syncs:
  sd6ef67-root: succeeded
merged:
  Application argocd/sd6ef67-app: null
syncsBefore:
  sd6ef67-app: 'Failed: ConfigMap/frozen: one or more objects failed to apply, reason: error when patching "/dev/shm/4770899": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
  sd6ef67-root: succeeded
hasFault: false
safeClaims: []
id: sd6ef67
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sd6ef67
    labels:
      kubernetes.io/metadata.name: sd6ef67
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
    namespace: sd6ef67
    annotations:
      argocd.argoproj.io/tracking-id: sd6ef67-app:/ConfigMap:sd6ef67/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sd6ef67-app:/ConfigMap:sd6ef67/extra"},"name":"extra","namespace":"sd6ef67"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: note
    namespace: sd6ef67
    annotations:
      argocd.argoproj.io/tracking-id: sd6ef67-root:/ConfigMap:sd6ef67/note
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sd6ef67-root:/ConfigMap:sd6ef67/note"},"name":"note","namespace":"sd6ef67"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: sd6ef67
    annotations:
      argocd.argoproj.io/tracking-id: sd6ef67-app:/ConfigMap:sd6ef67/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sd6ef67-app:/ConfigMap:sd6ef67/settings"},"name":"settings","namespace":"sd6ef67"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sd6ef67
    annotations:
      argocd.argoproj.io/tracking-id: sd6ef67-app:/Service:sd6ef67/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sd6ef67-app:/Service:sd6ef67/web"},"name":"web","namespace":"sd6ef67"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: sd6ef67
    annotations:
      argocd.argoproj.io/tracking-id: sd6ef67-app:/PersistentVolumeClaim:sd6ef67/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sd6ef67-app:/PersistentVolumeClaim:sd6ef67/data"},"name":"data","namespace":"sd6ef67"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    namespace: sd6ef67
    annotations:
      argocd.argoproj.io/tracking-id: sd6ef67-app:apps/Deployment:sd6ef67/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sd6ef67-app:apps/Deployment:sd6ef67/web"},"name":"web","namespace":"sd6ef67"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
      argocd.argoproj.io/tracking-id: sd6ef67-root:argoproj.io/Application:argocd/sd6ef67-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sd6ef67-root:argoproj.io/Application:argocd/sd6ef67-app"},"name":"sd6ef67-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sd6ef67","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sd6ef67.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sd6ef67-app
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: sd6ef67
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/sd6ef67.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:33:44Z'
      message: 'Failed last sync attempt to [d7777acd70f3b749e6155e28426e575e46e31b6d]: one or more objects failed to apply, reason: error when patching "/dev/shm/4770899": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:32:49Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:33:43Z'
      message: 'one or more objects failed to apply, reason: error when patching "/dev/shm/4770899": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: d7777acd70f3b749e6155e28426e575e46e31b6d
          source:
            path: app
            repoURL: http://git.invalid/sd6ef67.git
      phase: Failed
      startedAt: '2027-01-04T15:32:58Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: ConfigMap
          message: 'error when patching "/dev/shm/4770899": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
          name: frozen
          namespace: sd6ef67
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: d7777acd70f3b749e6155e28426e575e46e31b6d
        source:
          path: app
          repoURL: http://git.invalid/sd6ef67.git
    reconciledAt: '2027-01-04T15:34:06Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: sd6ef67
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: sd6ef67
      status: OutOfSync
      syncWave: -1
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: sd6ef67
      status: OutOfSync
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: sd6ef67
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: sd6ef67
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: sd6ef67
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sd6ef67
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/sd6ef67.git
      revision: d7777acd70f3b749e6155e28426e575e46e31b6d
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sd6ef67-root
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: sd6ef67
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/sd6ef67.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:31:27Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:31:28Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 603b50e8ff8a95e4cd3af34d498f467a0ad23d78
          source:
            path: root
            repoURL: http://git.invalid/sd6ef67.git
      phase: Succeeded
      startedAt: '2027-01-04T15:30:54Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/note created
          name: note
          namespace: sd6ef67
          status: Synced
          syncPhase: Sync
          version: v1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/sd6ef67-app created
          name: sd6ef67-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 603b50e8ff8a95e4cd3af34d498f467a0ad23d78
        source:
          path: root
          repoURL: http://git.invalid/sd6ef67.git
    reconciledAt: '2027-01-04T15:34:06Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: note
      namespace: sd6ef67
      status: Synced
      version: v1
    - group: argoproj.io
      kind: Application
      name: sd6ef67-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sd6ef67
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/sd6ef67.git
      revision: d7777acd70f3b749e6155e28426e575e46e31b6d
      status: Synced
