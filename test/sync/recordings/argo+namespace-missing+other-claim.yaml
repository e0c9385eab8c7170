syncs:
  s4a4a04-app: 'Failed: ConfigMap/s4a4a04-far: one or more objects failed to apply, reason: namespaces "s4a4a04-far" not found'
  s4a4a04-other: succeeded
  s4a4a04-root: succeeded
merged:
  PersistentVolumeClaim s4a4a04/files:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: files
      namespace: s4a4a04
      annotations:
        argocd.argoproj.io/tracking-id: s4a4a04-other:/PersistentVolumeClaim:s4a4a04/files
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-other:/PersistentVolumeClaim:s4a4a04/files"},"name":"files","namespace":"s4a4a04"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
      finalizers:
      - kubernetes.io/pvc-protection
      uid: '11'
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
syncsBefore:
  s4a4a04-app: 'Failed: ConfigMap/s4a4a04-far: one or more objects failed to apply, reason: namespaces "s4a4a04-far" not found'
  s4a4a04-other: succeeded
  s4a4a04-root: succeeded
hasFault: false
safeClaims:
- files
id: s4a4a04
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s4a4a04
    labels:
      kubernetes.io/metadata.name: s4a4a04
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
    namespace: s4a4a04
    annotations:
      argocd.argoproj.io/tracking-id: s4a4a04-app:/ConfigMap:s4a4a04/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-app:/ConfigMap:s4a4a04/extra"},"name":"extra","namespace":"s4a4a04"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s4a4a04
    annotations:
      argocd.argoproj.io/tracking-id: s4a4a04-app:/ConfigMap:s4a4a04/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-app:/ConfigMap:s4a4a04/frozen"},"name":"frozen","namespace":"s4a4a04"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: notes
    namespace: s4a4a04
    annotations:
      argocd.argoproj.io/tracking-id: s4a4a04-other:/ConfigMap:s4a4a04/notes
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-other:/ConfigMap:s4a4a04/notes"},"name":"notes","namespace":"s4a4a04"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s4a4a04
    annotations:
      argocd.argoproj.io/tracking-id: s4a4a04-app:/ConfigMap:s4a4a04/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-app:/ConfigMap:s4a4a04/settings"},"name":"settings","namespace":"s4a4a04"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s4a4a04
    annotations:
      argocd.argoproj.io/tracking-id: s4a4a04-app:/Service:s4a4a04/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-app:/Service:s4a4a04/web"},"name":"web","namespace":"s4a4a04"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:internalTrafficPolicy":{},"f:ports":{".":{},"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{},"f:sessionAffinity":{},"f:type":{}}}}'
    uid: '5'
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
    namespace: s4a4a04
    annotations:
      argocd.argoproj.io/tracking-id: s4a4a04-app:/PersistentVolumeClaim:s4a4a04/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-app:/PersistentVolumeClaim:s4a4a04/data"},"name":"data","namespace":"s4a4a04"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{}}}}'
    uid: '6'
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
    namespace: s4a4a04
    annotations:
      argocd.argoproj.io/tracking-id: s4a4a04-app:apps/Deployment:s4a4a04/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-app:apps/Deployment:s4a4a04/web"},"name":"web","namespace":"s4a4a04"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}'
    uid: '7'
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
      argocd.argoproj.io/tracking-id: s4a4a04-root:argoproj.io/Application:argocd/s4a4a04-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-root:argoproj.io/Application:argocd/s4a4a04-app"},"name":"s4a4a04-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s4a4a04","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s4a4a04.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s4a4a04-app
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: s4a4a04
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/s4a4a04.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:10:26Z'
      message: 'Failed last sync attempt to [2768e9eecebb9c5db3cbc8e25660a4cb5b207980]: one or more objects failed to apply, reason: namespaces "s4a4a04-far" not found'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:10:24Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:10:26Z'
      message: 'one or more objects failed to apply, reason: namespaces "s4a4a04-far" not found'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 2768e9eecebb9c5db3cbc8e25660a4cb5b207980
          source:
            path: app
            repoURL: http://git.invalid/s4a4a04.git
      phase: Failed
      startedAt: '2027-01-04T15:10:25Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: ConfigMap
          message: namespaces "s4a4a04-far" not found
          name: s4a4a04-far
          namespace: s4a4a04-far
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 2768e9eecebb9c5db3cbc8e25660a4cb5b207980
        source:
          path: app
          repoURL: http://git.invalid/s4a4a04.git
    reconciledAt: '2027-01-04T15:10:27Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: s4a4a04-far
      namespace: s4a4a04-far
      status: OutOfSync
      syncWave: -1
      version: v1
    - kind: ConfigMap
      name: extra
      namespace: s4a4a04
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: s4a4a04
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: s4a4a04
      status: OutOfSync
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: s4a4a04
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: s4a4a04
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: s4a4a04
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s4a4a04
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/s4a4a04.git
      revision: 2768e9eecebb9c5db3cbc8e25660a4cb5b207980
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: s4a4a04-root:argoproj.io/Application:argocd/s4a4a04-other
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s4a4a04-root:argoproj.io/Application:argocd/s4a4a04-other"},"name":"s4a4a04-other","namespace":"argocd"},"spec":{"destination":{"namespace":"s4a4a04","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"other","repoURL":"http://git.invalid/s4a4a04.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s4a4a04-other
    namespace: argocd
    uid: '9'
  spec:
    destination:
      namespace: s4a4a04
      server: https://kubernetes.default.svc
    project: default
    source:
      path: other
      repoURL: http://git.invalid/s4a4a04.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:10:18Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:10:18Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 2e561682d98205ac7e6aed110db088fffd70363b
          source:
            path: other
            repoURL: http://git.invalid/s4a4a04.git
      phase: Succeeded
      startedAt: '2027-01-04T15:10:14Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/notes created
          name: notes
          namespace: s4a4a04
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 2e561682d98205ac7e6aed110db088fffd70363b
        source:
          path: other
          repoURL: http://git.invalid/s4a4a04.git
    reconciledAt: '2027-01-04T15:10:27Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: notes
      namespace: s4a4a04
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s4a4a04
          server: https://kubernetes.default.svc
        source:
          path: other
          repoURL: http://git.invalid/s4a4a04.git
      revision: 2768e9eecebb9c5db3cbc8e25660a4cb5b207980
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s4a4a04-root
    namespace: argocd
    uid: '10'
  spec:
    destination:
      namespace: s4a4a04
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/s4a4a04.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:10:14Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:10:13Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 2e561682d98205ac7e6aed110db088fffd70363b
          source:
            path: root
            repoURL: http://git.invalid/s4a4a04.git
      phase: Succeeded
      startedAt: '2027-01-04T15:10:12Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/s4a4a04-other created
          name: s4a4a04-other
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/s4a4a04-app created
          name: s4a4a04-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 2e561682d98205ac7e6aed110db088fffd70363b
        source:
          path: root
          repoURL: http://git.invalid/s4a4a04.git
    reconciledAt: '2027-01-04T15:10:27Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: s4a4a04-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      kind: Application
      name: s4a4a04-other
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s4a4a04
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/s4a4a04.git
      revision: 2768e9eecebb9c5db3cbc8e25660a4cb5b207980
      status: Synced
