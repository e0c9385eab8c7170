syncs:
  sdb933c-app: 'Failed: ConfigMap/sdb933c-far: one or more objects failed to apply, reason: namespaces "sdb933c-far" not found'
  sdb933c-other: succeeded
  sdb933c-root: succeeded
merged:
  Secret sdb933c/api:
    apiVersion: v1
    kind: Secret
    metadata:
      name: api
      namespace: sdb933c
      annotations:
        argocd.argoproj.io/tracking-id: sdb933c-other:/Secret:sdb933c/api
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","kind":"Secret","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-other:/Secret:sdb933c/api"},"name":"api","namespace":"sdb933c"},"stringData":{"password":"one"}}
      uid: '9'
    data:
      password: b25l
    type: Opaque
  Service sdb933c/api:
    apiVersion: v1
    kind: Service
    metadata:
      name: api
      namespace: sdb933c
      annotations:
        argocd.argoproj.io/tracking-id: sdb933c-other:/Service:sdb933c/api
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-other:/Service:sdb933c/api"},"name":"api","namespace":"sdb933c"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"api"}}}
      uid: '10'
    spec:
      ports:
      - name: http
        protocol: TCP
        port: 80
        targetPort: 80
      selector:
        app: api
      type: ClusterIP
      sessionAffinity: None
      ipFamilies:
      - IPv4
      ipFamilyPolicy: SingleStack
      internalTrafficPolicy: Cluster
  PersistentVolumeClaim sdb933c/cache:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: cache
      namespace: sdb933c
      annotations:
        argocd.argoproj.io/tracking-id: sdb933c-other:/PersistentVolumeClaim:sdb933c/cache
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-other:/PersistentVolumeClaim:sdb933c/cache"},"name":"cache","namespace":"sdb933c"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
  Deployment sdb933c/api:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
      namespace: sdb933c
      annotations:
        argocd.argoproj.io/tracking-id: sdb933c-other:apps/Deployment:sdb933c/api
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-other:apps/Deployment:sdb933c/api"},"name":"api","namespace":"sdb933c"},"spec":{"selector":{"matchLabels":{"app":"api"}},"template":{"metadata":{"labels":{"app":"api"}},"spec":{"containers":[{"envFrom":[{"secretRef":{"name":"api"}}],"image":"api:1","name":"app"}]}}}}
      uid: '12'
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: api
      template:
        metadata:
          labels:
            app: api
        spec:
          containers:
          - name: app
            image: api:1
            envFrom:
            - secretRef:
                name: api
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
  Application argocd/sdb933c-other:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      annotations:
        argocd.argoproj.io/tracking-id: sdb933c-root:argoproj.io/Application:argocd/sdb933c-other
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-root:argoproj.io/Application:argocd/sdb933c-other"},"name":"sdb933c-other","namespace":"argocd"},"spec":{"destination":{"namespace":"sdb933c","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"other","repoURL":"http://git.invalid/sdb933c.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
      name: sdb933c-other
      namespace: argocd
      uid: '13'
    spec:
      destination:
        namespace: sdb933c
        server: https://kubernetes.default.svc
      project: default
      source:
        path: other
        repoURL: http://git.invalid/sdb933c.git
      syncPolicy:
        automated:
          prune: true
        retry: {}
syncsBefore:
  sdb933c-app: 'Failed: ConfigMap/sdb933c-far: one or more objects failed to apply, reason: namespaces "sdb933c-far" not found'
  sdb933c-root: succeeded
hasFault: false
safeClaims:
- cache
id: sdb933c
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sdb933c
    labels:
      kubernetes.io/metadata.name: sdb933c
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
    namespace: sdb933c
    annotations:
      argocd.argoproj.io/tracking-id: sdb933c-app:/ConfigMap:sdb933c/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-app:/ConfigMap:sdb933c/extra"},"name":"extra","namespace":"sdb933c"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sdb933c
    annotations:
      argocd.argoproj.io/tracking-id: sdb933c-app:/ConfigMap:sdb933c/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-app:/ConfigMap:sdb933c/frozen"},"name":"frozen","namespace":"sdb933c"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: sdb933c
    annotations:
      argocd.argoproj.io/tracking-id: sdb933c-app:/ConfigMap:sdb933c/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-app:/ConfigMap:sdb933c/settings"},"name":"settings","namespace":"sdb933c"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sdb933c
    annotations:
      argocd.argoproj.io/tracking-id: sdb933c-app:/Service:sdb933c/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-app:/Service:sdb933c/web"},"name":"web","namespace":"sdb933c"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: sdb933c
    annotations:
      argocd.argoproj.io/tracking-id: sdb933c-app:/PersistentVolumeClaim:sdb933c/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-app:/PersistentVolumeClaim:sdb933c/data"},"name":"data","namespace":"sdb933c"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    namespace: sdb933c
    annotations:
      argocd.argoproj.io/tracking-id: sdb933c-app:apps/Deployment:sdb933c/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-app:apps/Deployment:sdb933c/web"},"name":"web","namespace":"sdb933c"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
      argocd.argoproj.io/tracking-id: sdb933c-root:argoproj.io/Application:argocd/sdb933c-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sdb933c-root:argoproj.io/Application:argocd/sdb933c-app"},"name":"sdb933c-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sdb933c","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sdb933c.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sdb933c-app
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: sdb933c
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/sdb933c.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T15:36:24Z'
      message: 'Failed last sync attempt to [0f0afdc257788285492ac005242b0b79f48dcc9f]: one or more objects failed to apply, reason: namespaces "sdb933c-far" not found'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:36:14Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:36:24Z'
      message: 'one or more objects failed to apply, reason: namespaces "sdb933c-far" not found'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 0f0afdc257788285492ac005242b0b79f48dcc9f
          source:
            path: app
            repoURL: http://git.invalid/sdb933c.git
      phase: Failed
      startedAt: '2027-01-04T15:36:18Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: ConfigMap
          message: namespaces "sdb933c-far" not found
          name: sdb933c-far
          namespace: sdb933c-far
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 0f0afdc257788285492ac005242b0b79f48dcc9f
        source:
          path: app
          repoURL: http://git.invalid/sdb933c.git
    reconciledAt: '2027-01-04T15:36:25Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: sdb933c-far
      namespace: sdb933c-far
      status: OutOfSync
      syncWave: -1
      version: v1
    - kind: ConfigMap
      name: extra
      namespace: sdb933c
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: sdb933c
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: sdb933c
      status: OutOfSync
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: sdb933c
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: sdb933c
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: sdb933c
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sdb933c
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/sdb933c.git
      revision: 0f0afdc257788285492ac005242b0b79f48dcc9f
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sdb933c-root
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: sdb933c
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/sdb933c.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T15:35:38Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T15:35:38Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: e98dd4c540d5bc7a43efc5beabb1cd028110791e
          source:
            path: root
            repoURL: http://git.invalid/sdb933c.git
      phase: Succeeded
      startedAt: '2027-01-04T15:35:32Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/sdb933c-app created
          name: sdb933c-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: e98dd4c540d5bc7a43efc5beabb1cd028110791e
        source:
          path: root
          repoURL: http://git.invalid/sdb933c.git
    reconciledAt: '2027-01-04T15:36:25Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: sdb933c-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sdb933c
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/sdb933c.git
      revision: 0f0afdc257788285492ac005242b0b79f48dcc9f
      status: Synced
