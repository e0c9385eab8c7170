syncs:
  s47e799-app: 'Failed: ConfigMap/bad: Service/web: one or more synchronization tasks completed unsuccessfully, reason: ConfigMap "bad" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+''),error when patching "/dev/shm/3872982584": Service "web" is invalid: spec.sessionAffinity: Unsupported value: "Sticky": supported values: "ClientIP", "None"'
  s47e799-root: succeeded
merged:
  PersistentVolumeClaim s47e799/data: null
  Deployment s47e799/web:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-app:apps/Deployment:s47e799/web"},"name":"web","namespace":"s47e799"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:3.0.0","name":"app","securityContext":{"fsGroup":2000}}]}}}}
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
  Application argocd/s47e799-app:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-root:argoproj.io/Application:argocd/s47e799-app"},"name":"s47e799-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s47e799","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s47e799.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    spec:
      syncPolicy:
        automated:
          prune: true
  ConfigMap s47e799/first:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: first
      namespace: s47e799
      annotations:
        argocd.argoproj.io/sync-wave: '-1'
        argocd.argoproj.io/tracking-id: s47e799-root:/ConfigMap:s47e799/first
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/sync-wave":"-1","argocd.argoproj.io/tracking-id":"s47e799-root:/ConfigMap:s47e799/first"},"name":"first","namespace":"s47e799"}}
      uid: '9'
    data:
      key: '1'
syncsBefore:
  s47e799-app: succeeded
  s47e799-root: 'Failed: ConfigMap/first: one or more objects failed to apply, reason: ConfigMap "first" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
hasFault: true
safeClaims: []
id: s47e799
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s47e799
    labels:
      kubernetes.io/metadata.name: s47e799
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
    namespace: s47e799
    annotations:
      argocd.argoproj.io/tracking-id: s47e799-app:/ConfigMap:s47e799/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-app:/ConfigMap:s47e799/extra"},"name":"extra","namespace":"s47e799"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s47e799
    annotations:
      argocd.argoproj.io/tracking-id: s47e799-app:/ConfigMap:s47e799/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-app:/ConfigMap:s47e799/frozen"},"name":"frozen","namespace":"s47e799"}}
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
    namespace: s47e799
    annotations:
      argocd.argoproj.io/tracking-id: s47e799-app:/ConfigMap:s47e799/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-app:/ConfigMap:s47e799/settings"},"name":"settings","namespace":"s47e799"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s47e799
    annotations:
      argocd.argoproj.io/tracking-id: s47e799-app:/Service:s47e799/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-app:/Service:s47e799/web"},"name":"web","namespace":"s47e799"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: s47e799
    annotations:
      argocd.argoproj.io/tracking-id: s47e799-app:/PersistentVolumeClaim:s47e799/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-app:/PersistentVolumeClaim:s47e799/data"},"name":"data","namespace":"s47e799"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    namespace: s47e799
    annotations:
      argocd.argoproj.io/tracking-id: s47e799-app:apps/Deployment:s47e799/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-app:apps/Deployment:s47e799/web"},"name":"web","namespace":"s47e799"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
      argocd.argoproj.io/tracking-id: s47e799-root:argoproj.io/Application:argocd/s47e799-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s47e799-root:argoproj.io/Application:argocd/s47e799-app"},"name":"s47e799-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s47e799","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s47e799.git"},"syncPolicy":{"automated":{"prune":false},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s47e799-app
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: s47e799
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/s47e799.git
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
          revision: 6235488a95f43c16a1aaa62e72018974da66b07f
          source:
            path: app
            repoURL: http://git.invalid/s47e799.git
      phase: Succeeded
      startedAt: '2027-01-04T14:41:50Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/frozen created
          name: frozen
          namespace: s47e799
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/settings created
          name: settings
          namespace: s47e799
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/extra created
          name: extra
          namespace: s47e799
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/data created
          name: data
          namespace: s47e799
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: Service
          message: service/web created
          name: web
          namespace: s47e799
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
          namespace: s47e799
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 6235488a95f43c16a1aaa62e72018974da66b07f
        source:
          path: app
          repoURL: http://git.invalid/s47e799.git
    reconciledAt: '2027-01-04T14:42:11Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: s47e799
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: s47e799
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: s47e799
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: s47e799
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: s47e799
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: s47e799
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s47e799
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/s47e799.git
      revision: 75b6b36790206c88a6c586da58577ae64ae41f57
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s47e799-root
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: s47e799
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/s47e799.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:42:09Z'
      message: 'Failed last sync attempt to [75b6b36790206c88a6c586da58577ae64ae41f57]: one or more objects failed to apply, reason: ConfigMap "first" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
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
          revision: 75b6b36790206c88a6c586da58577ae64ae41f57
          source:
            path: root
            repoURL: http://git.invalid/s47e799.git
      phase: Failed
      startedAt: '2027-01-04T14:42:09Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: ConfigMap
          message: 'ConfigMap "first" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
          name: first
          namespace: s47e799
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 75b6b36790206c88a6c586da58577ae64ae41f57
        source:
          path: root
          repoURL: http://git.invalid/s47e799.git
    reconciledAt: '2027-01-04T14:42:11Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: first
      namespace: s47e799
      status: OutOfSync
      syncWave: -1
      version: v1
    - group: argoproj.io
      kind: Application
      name: s47e799-app
      namespace: argocd
      status: OutOfSync
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s47e799
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/s47e799.git
      revision: 75b6b36790206c88a6c586da58577ae64ae41f57
      status: OutOfSync
