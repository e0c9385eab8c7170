syncs:
  sfbea0a-app: succeeded
  sfbea0a-root: succeeded
merged:
  ConfigMap sfbea0a/settings:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"mode":"slow","queued":"yes"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sfbea0a-app:/ConfigMap:sfbea0a/settings"},"name":"settings","namespace":"sfbea0a"}}
    data:
      queued: 'yes'
  PersistentVolumeClaim sfbea0a/data: null
  Application argocd/sfbea0a-app:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sfbea0a-root:argoproj.io/Application:argocd/sfbea0a-app"},"name":"sfbea0a-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sfbea0a","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sfbea0a.git"},"syncPolicy":{"automated":{"prune":true},"retry":{},"syncOptions":["Prune=confirm"]}}}
    spec:
      syncPolicy:
        syncOptions:
        - Prune=confirm
  ConfigMap sfbea0a/frozen:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: frozen
      namespace: sfbea0a
      annotations:
        argocd.argoproj.io/sync-wave: '-1'
        argocd.argoproj.io/tracking-id: sfbea0a-app:/ConfigMap:sfbea0a/frozen
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"key":"other"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/sync-wave":"-1","argocd.argoproj.io/tracking-id":"sfbea0a-app:/ConfigMap:sfbea0a/frozen"},"name":"frozen","namespace":"sfbea0a"}}
      uid: '8'
    immutable: true
    data:
      key: other
syncsBefore:
  sfbea0a-app: 'Failed: ConfigMap/frozen: one or more objects failed to apply, reason: error when patching "/dev/shm/4195888313": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
  sfbea0a-root: succeeded
hasFault: false
safeClaims: []
id: sfbea0a
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sfbea0a
    labels:
      kubernetes.io/metadata.name: sfbea0a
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
    namespace: sfbea0a
    annotations:
      argocd.argoproj.io/tracking-id: sfbea0a-app:/ConfigMap:sfbea0a/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sfbea0a-app:/ConfigMap:sfbea0a/extra"},"name":"extra","namespace":"sfbea0a"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: sfbea0a
    annotations:
      argocd.argoproj.io/tracking-id: sfbea0a-app:/ConfigMap:sfbea0a/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sfbea0a-app:/ConfigMap:sfbea0a/settings"},"name":"settings","namespace":"sfbea0a"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sfbea0a
    annotations:
      argocd.argoproj.io/tracking-id: sfbea0a-app:/Service:sfbea0a/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sfbea0a-app:/Service:sfbea0a/web"},"name":"web","namespace":"sfbea0a"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:internalTrafficPolicy":{},"f:ports":{".":{},"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{},"f:sessionAffinity":{},"f:type":{}}}}'
    uid: '3'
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
    namespace: sfbea0a
    annotations:
      argocd.argoproj.io/tracking-id: sfbea0a-app:/PersistentVolumeClaim:sfbea0a/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sfbea0a-app:/PersistentVolumeClaim:sfbea0a/data"},"name":"data","namespace":"sfbea0a"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{}}}}'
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
    namespace: sfbea0a
    annotations:
      argocd.argoproj.io/tracking-id: sfbea0a-app:apps/Deployment:sfbea0a/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sfbea0a-app:apps/Deployment:sfbea0a/web"},"name":"web","namespace":"sfbea0a"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}'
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
      argocd.argoproj.io/tracking-id: sfbea0a-root:argoproj.io/Application:argocd/sfbea0a-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sfbea0a-root:argoproj.io/Application:argocd/sfbea0a-app"},"name":"sfbea0a-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sfbea0a","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sfbea0a.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sfbea0a-app
    namespace: argocd
    uid: '6'
  spec:
    destination:
      namespace: sfbea0a
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/sfbea0a.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:33:44Z'
      message: 'Failed last sync attempt to [4cb02f7ff2929ae5630d17e8f711c73cf01fc465]: one or more objects failed to apply, reason: error when patching "/dev/shm/4195888313": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:32:49Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:33:43Z'
      message: 'one or more objects failed to apply, reason: error when patching "/dev/shm/4195888313": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 4cb02f7ff2929ae5630d17e8f711c73cf01fc465
          source:
            path: app
            repoURL: http://git.invalid/sfbea0a.git
      phase: Failed
      startedAt: '2027-01-04T15:32:59Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: ConfigMap
          message: 'error when patching "/dev/shm/4195888313": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
          name: frozen
          namespace: sfbea0a
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 4cb02f7ff2929ae5630d17e8f711c73cf01fc465
        source:
          path: app
          repoURL: http://git.invalid/sfbea0a.git
    reconciledAt: '2027-01-04T15:34:07Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: sfbea0a
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: sfbea0a
      status: OutOfSync
      syncWave: -1
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: sfbea0a
      status: OutOfSync
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: sfbea0a
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: sfbea0a
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: sfbea0a
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sfbea0a
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/sfbea0a.git
      revision: 4cb02f7ff2929ae5630d17e8f711c73cf01fc465
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sfbea0a-root
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: sfbea0a
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/sfbea0a.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:30:57Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:30:55Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 6ad6d742c6e016565bc920634f9ebe0f61e7602d
          source:
            path: root
            repoURL: http://git.invalid/sfbea0a.git
      phase: Succeeded
      startedAt: '2027-01-04T15:30:52Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/sfbea0a-app created
          name: sfbea0a-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 6ad6d742c6e016565bc920634f9ebe0f61e7602d
        source:
          path: root
          repoURL: http://git.invalid/sfbea0a.git
    reconciledAt: '2027-01-04T15:34:07Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: sfbea0a-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sfbea0a
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/sfbea0a.git
      revision: 4cb02f7ff2929ae5630d17e8f711c73cf01fc465
      status: Synced
