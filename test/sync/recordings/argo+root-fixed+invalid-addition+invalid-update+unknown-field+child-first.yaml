syncs:
  sc6381c-app: 'Failed: ConfigMap/bad: Service/web: one or more synchronization tasks completed unsuccessfully, reason: ConfigMap "bad" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+''),error when patching "/dev/shm/2907725400": Service "web" is invalid: spec.sessionAffinity: Unsupported value: "Sticky": supported values: "ClientIP", "None"'
  sc6381c-root: succeeded
merged:
  Deployment sc6381c/web:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-app:apps/Deployment:sc6381c/web"},"name":"web","namespace":"sc6381c"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:3.0.0","name":"app","securityContext":{"fsGroup":2000}}]}}}}
    spec:
      template:
        spec:
          containers:
          - name: app
            image: web:3.0.0
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
            securityContext: {}
  Application argocd/sc6381c-app:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-root:argoproj.io/Application:argocd/sc6381c-app"},"name":"sc6381c-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sc6381c","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sc6381c.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    spec:
      syncPolicy:
        automated:
          prune: true
  ConfigMap sc6381c/first:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: first
      namespace: sc6381c
      annotations:
        argocd.argoproj.io/sync-wave: '-1'
        argocd.argoproj.io/tracking-id: sc6381c-root:/ConfigMap:sc6381c/first
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/sync-wave":"-1","argocd.argoproj.io/tracking-id":"sc6381c-root:/ConfigMap:sc6381c/first"},"name":"first","namespace":"sc6381c"}}
      uid: '9'
    data:
      key: '1'
syncsBefore:
  sc6381c-app: succeeded
  sc6381c-root: 'Failed: ConfigMap/first: one or more objects failed to apply, reason: ConfigMap "first" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
hasFault: true
safeClaims: []
id: sc6381c
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sc6381c
    labels:
      kubernetes.io/metadata.name: sc6381c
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
    namespace: sc6381c
    annotations:
      argocd.argoproj.io/tracking-id: sc6381c-app:/ConfigMap:sc6381c/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-app:/ConfigMap:sc6381c/extra"},"name":"extra","namespace":"sc6381c"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sc6381c
    annotations:
      argocd.argoproj.io/tracking-id: sc6381c-app:/ConfigMap:sc6381c/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-app:/ConfigMap:sc6381c/frozen"},"name":"frozen","namespace":"sc6381c"}}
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
    namespace: sc6381c
    annotations:
      argocd.argoproj.io/tracking-id: sc6381c-app:/ConfigMap:sc6381c/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-app:/ConfigMap:sc6381c/settings"},"name":"settings","namespace":"sc6381c"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sc6381c
    annotations:
      argocd.argoproj.io/tracking-id: sc6381c-app:/Service:sc6381c/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-app:/Service:sc6381c/web"},"name":"web","namespace":"sc6381c"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: sc6381c
    annotations:
      argocd.argoproj.io/tracking-id: sc6381c-app:/PersistentVolumeClaim:sc6381c/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-app:/PersistentVolumeClaim:sc6381c/data"},"name":"data","namespace":"sc6381c"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    namespace: sc6381c
    annotations:
      argocd.argoproj.io/tracking-id: sc6381c-app:apps/Deployment:sc6381c/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-app:apps/Deployment:sc6381c/web"},"name":"web","namespace":"sc6381c"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
      argocd.argoproj.io/tracking-id: sc6381c-root:argoproj.io/Application:argocd/sc6381c-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sc6381c-root:argoproj.io/Application:argocd/sc6381c-app"},"name":"sc6381c-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sc6381c","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sc6381c.git"},"syncPolicy":{"automated":{"prune":false},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sc6381c-app
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: sc6381c
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/sc6381c.git
    syncPolicy:
      automated:
        prune: false
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:41:57Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:41:56Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 52c94fdebc3a91a89e379e6c061fb17d1336a615
          source:
            path: app
            repoURL: http://git.invalid/sc6381c.git
      phase: Succeeded
      startedAt: '2027-01-04T14:41:50Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/frozen created
          name: frozen
          namespace: sc6381c
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/extra created
          name: extra
          namespace: sc6381c
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/settings created
          name: settings
          namespace: sc6381c
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/data created
          name: data
          namespace: sc6381c
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: Service
          message: service/web created
          name: web
          namespace: sc6381c
          status: Synced
          syncPhase: Sync
          version: v1
        - group: apps
          hookPhase: Running
          images:
          - web:1.0.0
          kind: Deployment
          message: deployment.apps/web created
          name: web
          namespace: sc6381c
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 52c94fdebc3a91a89e379e6c061fb17d1336a615
        source:
          path: app
          repoURL: http://git.invalid/sc6381c.git
    reconciledAt: '2027-01-04T14:42:10Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: sc6381c
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: sc6381c
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: sc6381c
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: sc6381c
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: sc6381c
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: sc6381c
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sc6381c
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/sc6381c.git
      revision: 1befa28ff537d1d4b622346ae55d0e2a377a257f
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sc6381c-root
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: sc6381c
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/sc6381c.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:42:09Z'
      message: 'Failed last sync attempt to [1befa28ff537d1d4b622346ae55d0e2a377a257f]: one or more objects failed to apply, reason: ConfigMap "first" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:41:50Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:42:09Z'
      message: 'one or more objects failed to apply, reason: ConfigMap "first" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 1befa28ff537d1d4b622346ae55d0e2a377a257f
          source:
            path: root
            repoURL: http://git.invalid/sc6381c.git
      phase: Failed
      startedAt: '2027-01-04T14:42:08Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: ConfigMap
          message: 'ConfigMap "first" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
          name: first
          namespace: sc6381c
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 1befa28ff537d1d4b622346ae55d0e2a377a257f
        source:
          path: root
          repoURL: http://git.invalid/sc6381c.git
    reconciledAt: '2027-01-04T14:42:10Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: first
      namespace: sc6381c
      status: OutOfSync
      syncWave: -1
      version: v1
    - group: argoproj.io
      kind: Application
      name: sc6381c-app
      namespace: argocd
      status: OutOfSync
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sc6381c
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/sc6381c.git
      revision: 1befa28ff537d1d4b622346ae55d0e2a377a257f
      status: OutOfSync
