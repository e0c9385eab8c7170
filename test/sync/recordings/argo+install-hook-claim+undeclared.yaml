syncs:
  seedce6-root: succeeded
merged:
  ConfigMap seedce6/extra: null
  ConfigMap seedce6/frozen: null
  ConfigMap seedce6/settings: null
  Service seedce6/web: null
  PersistentVolumeClaim seedce6/scratch: null
  Deployment seedce6/web: null
  Application argocd/seedce6-app: null
syncsBefore:
  seedce6-app: succeeded
  seedce6-root: succeeded
hasFault: false
safeClaims: []
id: seedce6
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: seedce6
    labels:
      kubernetes.io/metadata.name: seedce6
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
    namespace: seedce6
    annotations:
      argocd.argoproj.io/tracking-id: seedce6-app:/ConfigMap:seedce6/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"seedce6-app:/ConfigMap:seedce6/extra"},"name":"extra","namespace":"seedce6"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: seedce6
    annotations:
      argocd.argoproj.io/tracking-id: seedce6-app:/ConfigMap:seedce6/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"seedce6-app:/ConfigMap:seedce6/frozen"},"name":"frozen","namespace":"seedce6"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: note
    namespace: seedce6
    annotations:
      argocd.argoproj.io/tracking-id: seedce6-root:/ConfigMap:seedce6/note
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"seedce6-root:/ConfigMap:seedce6/note"},"name":"note","namespace":"seedce6"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: seedce6
    annotations:
      argocd.argoproj.io/tracking-id: seedce6-app:/ConfigMap:seedce6/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"seedce6-app:/ConfigMap:seedce6/settings"},"name":"settings","namespace":"seedce6"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: seedce6
    annotations:
      argocd.argoproj.io/tracking-id: seedce6-app:/Service:seedce6/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"seedce6-app:/Service:seedce6/web"},"name":"web","namespace":"seedce6"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    name: scratch
    namespace: seedce6
    annotations:
      argocd.argoproj.io/tracking-id: seedce6-app:/PersistentVolumeClaim:seedce6/scratch
      helm.sh/hook: pre-install
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"seedce6-app:/PersistentVolumeClaim:seedce6/scratch","helm.sh/hook":"pre-install"},"finalizers":["argocd.argoproj.io/hook-finalizer"],"name":"scratch","namespace":"seedce6"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:helm.sh/hook":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}},"f:finalizers":{}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{}}}}'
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
    namespace: seedce6
    annotations:
      argocd.argoproj.io/tracking-id: seedce6-app:apps/Deployment:seedce6/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"seedce6-app:apps/Deployment:seedce6/web"},"name":"web","namespace":"seedce6"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
      argocd.argoproj.io/tracking-id: seedce6-root:argoproj.io/Application:argocd/seedce6-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"seedce6-root:argoproj.io/Application:argocd/seedce6-app"},"name":"seedce6-app","namespace":"argocd"},"spec":{"destination":{"namespace":"seedce6","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/seedce6.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"resources-finalizer.argocd.argoproj.io\"":{}}}},"manager":"operator","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: seedce6-app
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: seedce6
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/seedce6.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T17:58:35Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T17:58:32Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 71b37b864ca17b84bf631f003f7ce60233bc49c5
          source:
            path: app
            repoURL: http://git.invalid/seedce6.git
      phase: Succeeded
      startedAt: '2027-01-04T17:57:26Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Succeeded
          hookType: PreSync
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/scratch created
          name: scratch
          namespace: seedce6
          status: Synced
          syncPhase: PreSync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/extra created
          name: extra
          namespace: seedce6
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/frozen created
          name: frozen
          namespace: seedce6
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/settings created
          name: settings
          namespace: seedce6
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: Service
          message: service/web created
          name: web
          namespace: seedce6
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
          namespace: seedce6
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 71b37b864ca17b84bf631f003f7ce60233bc49c5
        source:
          path: app
          repoURL: http://git.invalid/seedce6.git
    reconciledAt: '2027-01-04T17:58:48Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: seedce6
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: seedce6
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: seedce6
      status: Synced
      version: v1
    - hook: true
      kind: PersistentVolumeClaim
      name: scratch
      namespace: seedce6
      requiresPruning: true
      version: v1
    - kind: Service
      name: web
      namespace: seedce6
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: seedce6
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: seedce6
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/seedce6.git
      revision: 71b37b864ca17b84bf631f003f7ce60233bc49c5
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: seedce6-root
    namespace: argocd
    uid: '9'
  spec:
    destination:
      namespace: seedce6
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/seedce6.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T17:57:22Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T17:57:23Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 71b37b864ca17b84bf631f003f7ce60233bc49c5
          source:
            path: root
            repoURL: http://git.invalid/seedce6.git
      phase: Succeeded
      startedAt: '2027-01-04T17:57:00Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/note created
          name: note
          namespace: seedce6
          status: Synced
          syncPhase: Sync
          version: v1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/seedce6-app created
          name: seedce6-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 71b37b864ca17b84bf631f003f7ce60233bc49c5
        source:
          path: root
          repoURL: http://git.invalid/seedce6.git
    reconciledAt: '2027-01-04T17:58:48Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: note
      namespace: seedce6
      status: Synced
      version: v1
    - group: argoproj.io
      kind: Application
      name: seedce6-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: seedce6
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/seedce6.git
      revision: 71b37b864ca17b84bf631f003f7ce60233bc49c5
      status: Synced
