syncs:
  s7833a8-app: succeeded
  s7833a8-root: succeeded
merged:
  ConfigMap s7833a8/extra: null
  ConfigMap s7833a8/frozen: null
  ConfigMap s7833a8/settings: null
  Service s7833a8/web: null
  PersistentVolumeClaim s7833a8/data: null
  Deployment s7833a8/web: null
  Application argocd/s7833a8-app:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-root:argoproj.io/Application:argocd/s7833a8-app"},"name":"s7833a8-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s7833a8-next","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s7833a8.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    spec:
      destination:
        namespace: s7833a8-next
  ConfigMap s7833a8-next/extra:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: extra
      namespace: s7833a8-next
      annotations:
        argocd.argoproj.io/tracking-id: s7833a8-app:/ConfigMap:s7833a8-next/extra
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/ConfigMap:s7833a8-next/extra"},"name":"extra","namespace":"s7833a8-next"}}
      uid: '10'
    data:
      key: value
  ConfigMap s7833a8-next/frozen:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: frozen
      namespace: s7833a8-next
      annotations:
        argocd.argoproj.io/tracking-id: s7833a8-app:/ConfigMap:s7833a8-next/frozen
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/ConfigMap:s7833a8-next/frozen"},"name":"frozen","namespace":"s7833a8-next"}}
      uid: '11'
    immutable: true
    data:
      key: value
  ConfigMap s7833a8-next/settings:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: s7833a8-next
      annotations:
        argocd.argoproj.io/tracking-id: s7833a8-app:/ConfigMap:s7833a8-next/settings
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/ConfigMap:s7833a8-next/settings"},"name":"settings","namespace":"s7833a8-next"}}
      uid: '12'
    data:
      mode: slow
  Service s7833a8-next/web:
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      namespace: s7833a8-next
      annotations:
        argocd.argoproj.io/tracking-id: s7833a8-app:/Service:s7833a8-next/web
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/Service:s7833a8-next/web"},"name":"web","namespace":"s7833a8-next"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
      uid: '13'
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
  PersistentVolumeClaim s7833a8-next/data:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
      namespace: s7833a8-next
      annotations:
        argocd.argoproj.io/tracking-id: s7833a8-app:/PersistentVolumeClaim:s7833a8-next/data
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/PersistentVolumeClaim:s7833a8-next/data"},"name":"data","namespace":"s7833a8-next"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
      finalizers:
      - kubernetes.io/pvc-protection
      uid: '14'
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
  Deployment s7833a8-next/web:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: s7833a8-next
      annotations:
        argocd.argoproj.io/tracking-id: s7833a8-app:apps/Deployment:s7833a8-next/web
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:apps/Deployment:s7833a8-next/web"},"name":"web","namespace":"s7833a8-next"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
      uid: '15'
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
syncsBefore:
  s7833a8-app: succeeded
  s7833a8-root: succeeded
hasFault: false
safeClaims: []
id: s7833a8
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s7833a8
    labels:
      kubernetes.io/metadata.name: s7833a8
    managedFields:
    - '{"manager":"flux","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}'
    uid: '0'
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s7833a8-next
    labels:
      kubernetes.io/metadata.name: s7833a8-next
    annotations:
      argocd.argoproj.io/tracking-id: s7833a8-root:/Namespace:s7833a8/s7833a8-next
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Namespace","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-root:/Namespace:s7833a8/s7833a8-next"},"name":"s7833a8-next"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}},"f:labels":{".":{},"f:kubernetes.io/metadata.name":{}}}}}'
    uid: '1'
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
    namespace: s7833a8
    annotations:
      argocd.argoproj.io/tracking-id: s7833a8-app:/ConfigMap:s7833a8/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/ConfigMap:s7833a8/extra"},"name":"extra","namespace":"s7833a8"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s7833a8
    annotations:
      argocd.argoproj.io/tracking-id: s7833a8-app:/ConfigMap:s7833a8/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/ConfigMap:s7833a8/frozen"},"name":"frozen","namespace":"s7833a8"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s7833a8
    annotations:
      argocd.argoproj.io/tracking-id: s7833a8-app:/ConfigMap:s7833a8/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/ConfigMap:s7833a8/settings"},"name":"settings","namespace":"s7833a8"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s7833a8
    annotations:
      argocd.argoproj.io/tracking-id: s7833a8-app:/Service:s7833a8/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/Service:s7833a8/web"},"name":"web","namespace":"s7833a8"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: s7833a8
    annotations:
      argocd.argoproj.io/tracking-id: s7833a8-app:/PersistentVolumeClaim:s7833a8/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:/PersistentVolumeClaim:s7833a8/data"},"name":"data","namespace":"s7833a8"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    namespace: s7833a8
    annotations:
      argocd.argoproj.io/tracking-id: s7833a8-app:apps/Deployment:s7833a8/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-app:apps/Deployment:s7833a8/web"},"name":"web","namespace":"s7833a8"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
      argocd.argoproj.io/tracking-id: s7833a8-root:argoproj.io/Application:argocd/s7833a8-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s7833a8-root:argoproj.io/Application:argocd/s7833a8-app"},"name":"s7833a8-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s7833a8","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s7833a8.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s7833a8-app
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: s7833a8
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/s7833a8.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:39:25Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:39:24Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 0725cb33060eb690ade773a2a4e0d4c08c2a95d4
          source:
            path: app
            repoURL: http://git.invalid/s7833a8.git
      phase: Succeeded
      startedAt: '2027-01-04T14:39:15Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/extra created
          name: extra
          namespace: s7833a8
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/settings created
          name: settings
          namespace: s7833a8
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/frozen created
          name: frozen
          namespace: s7833a8
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/data created
          name: data
          namespace: s7833a8
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: Service
          message: service/web created
          name: web
          namespace: s7833a8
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
          namespace: s7833a8
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 0725cb33060eb690ade773a2a4e0d4c08c2a95d4
        source:
          path: app
          repoURL: http://git.invalid/s7833a8.git
    reconciledAt: '2027-01-04T14:39:26Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: s7833a8
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: s7833a8
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: s7833a8
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: s7833a8
      status: Synced
      version: v1
    - kind: Service
      name: web
      namespace: s7833a8
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: s7833a8
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s7833a8
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/s7833a8.git
      revision: 0725cb33060eb690ade773a2a4e0d4c08c2a95d4
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s7833a8-root
    namespace: argocd
    uid: '9'
  spec:
    destination:
      namespace: s7833a8
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/s7833a8.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:39:13Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:39:14Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 0725cb33060eb690ade773a2a4e0d4c08c2a95d4
          source:
            path: root
            repoURL: http://git.invalid/s7833a8.git
      phase: Succeeded
      startedAt: '2027-01-04T14:39:10Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: Namespace
          message: namespace/s7833a8-next created
          name: s7833a8-next
          namespace: s7833a8
          status: Synced
          syncPhase: Sync
          version: v1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/s7833a8-app created
          name: s7833a8-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 0725cb33060eb690ade773a2a4e0d4c08c2a95d4
        source:
          path: root
          repoURL: http://git.invalid/s7833a8.git
    reconciledAt: '2027-01-04T14:39:25Z'
    resourceHealthSource: appTree
    resources:
    - kind: Namespace
      name: s7833a8-next
      status: Synced
      version: v1
    - group: argoproj.io
      kind: Application
      name: s7833a8-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s7833a8
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/s7833a8.git
      revision: 0725cb33060eb690ade773a2a4e0d4c08c2a95d4
      status: Synced
