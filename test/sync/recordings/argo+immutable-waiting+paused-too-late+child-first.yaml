syncs:
  sb2816f-app: succeeded
  sb2816f-root: succeeded
merged:
  ConfigMap sb2816f/settings:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"mode":"slow","queued":"yes"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sb2816f-app:/ConfigMap:sb2816f/settings"},"name":"settings","namespace":"sb2816f"}}
    data:
      queued: 'yes'
  PersistentVolumeClaim sb2816f/data: null
  Application argocd/sb2816f-app:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sb2816f-root:argoproj.io/Application:argocd/sb2816f-app"},"name":"sb2816f-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sb2816f","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sb2816f.git"},"syncPolicy":{"automated":{"enabled":false,"prune":true},"retry":{}}}}
    spec:
      syncPolicy:
        automated:
          enabled: false
  ConfigMap sb2816f/frozen:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: frozen
      namespace: sb2816f
      annotations:
        argocd.argoproj.io/sync-wave: '-1'
        argocd.argoproj.io/tracking-id: sb2816f-app:/ConfigMap:sb2816f/frozen
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"key":"other"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/sync-wave":"-1","argocd.argoproj.io/tracking-id":"sb2816f-app:/ConfigMap:sb2816f/frozen"},"name":"frozen","namespace":"sb2816f"}}
      uid: '8'
    immutable: true
    data:
      key: other
syncsBefore:
  sb2816f-app: 'Failed: ConfigMap/frozen: one or more objects failed to apply, reason: error when patching "/dev/shm/736321799": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
  sb2816f-root: succeeded
hasFault: false
safeClaims: []
id: sb2816f
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sb2816f
    labels:
      kubernetes.io/metadata.name: sb2816f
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
    namespace: sb2816f
    annotations:
      argocd.argoproj.io/tracking-id: sb2816f-app:/ConfigMap:sb2816f/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sb2816f-app:/ConfigMap:sb2816f/extra"},"name":"extra","namespace":"sb2816f"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: sb2816f
    annotations:
      argocd.argoproj.io/tracking-id: sb2816f-app:/ConfigMap:sb2816f/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sb2816f-app:/ConfigMap:sb2816f/settings"},"name":"settings","namespace":"sb2816f"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sb2816f
    annotations:
      argocd.argoproj.io/tracking-id: sb2816f-app:/Service:sb2816f/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sb2816f-app:/Service:sb2816f/web"},"name":"web","namespace":"sb2816f"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: sb2816f
    annotations:
      argocd.argoproj.io/tracking-id: sb2816f-app:/PersistentVolumeClaim:sb2816f/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sb2816f-app:/PersistentVolumeClaim:sb2816f/data"},"name":"data","namespace":"sb2816f"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    namespace: sb2816f
    annotations:
      argocd.argoproj.io/tracking-id: sb2816f-app:apps/Deployment:sb2816f/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sb2816f-app:apps/Deployment:sb2816f/web"},"name":"web","namespace":"sb2816f"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
      argocd.argoproj.io/tracking-id: sb2816f-root:argoproj.io/Application:argocd/sb2816f-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sb2816f-root:argoproj.io/Application:argocd/sb2816f-app"},"name":"sb2816f-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sb2816f","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sb2816f.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sb2816f-app
    namespace: argocd
    uid: '6'
  spec:
    destination:
      namespace: sb2816f
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/sb2816f.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:41:38Z'
      message: 'Failed last sync attempt to [2f5667d3eac2e466b002727fd6d430545c0a4001]: one or more objects failed to apply, reason: error when patching "/dev/shm/736321799": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:41:22Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:41:37Z'
      message: 'one or more objects failed to apply, reason: error when patching "/dev/shm/736321799": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 2f5667d3eac2e466b002727fd6d430545c0a4001
          source:
            path: app
            repoURL: http://git.invalid/sb2816f.git
      phase: Failed
      startedAt: '2027-01-04T15:41:27Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: ConfigMap
          message: 'error when patching "/dev/shm/736321799": ConfigMap "frozen" is invalid: data: Forbidden: field is immutable when `immutable` is set'
          name: frozen
          namespace: sb2816f
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 2f5667d3eac2e466b002727fd6d430545c0a4001
        source:
          path: app
          repoURL: http://git.invalid/sb2816f.git
    reconciledAt: '2027-01-04T15:41:43Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: sb2816f
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: sb2816f
      status: OutOfSync
      syncWave: -1
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: sb2816f
      status: OutOfSync
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: sb2816f
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: sb2816f
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: sb2816f
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sb2816f
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/sb2816f.git
      revision: 2f5667d3eac2e466b002727fd6d430545c0a4001
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sb2816f-root
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: sb2816f
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/sb2816f.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:40:56Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:40:56Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 4a6dac411152d57ebf3886ec311981fe51a9e241
          source:
            path: root
            repoURL: http://git.invalid/sb2816f.git
      phase: Succeeded
      startedAt: '2027-01-04T15:40:54Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/sb2816f-app created
          name: sb2816f-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 4a6dac411152d57ebf3886ec311981fe51a9e241
        source:
          path: root
          repoURL: http://git.invalid/sb2816f.git
    reconciledAt: '2027-01-04T15:41:43Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: sb2816f-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sb2816f
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/sb2816f.git
      revision: 2f5667d3eac2e466b002727fd6d430545c0a4001
      status: Synced
