syncs:
  s72ee71-app: succeeded
  s72ee71-root: succeeded
merged:
  Deployment s72ee71/web:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-app:apps/Deployment:s72ee71/web"},"name":"web","namespace":"s72ee71"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:2.0.0","name":"app"}]}}}}
    spec:
      template:
        spec:
          containers:
          - name: app
            image: web:2.0.0
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
syncsBefore:
  s72ee71-app: 'Failed: PersistentVolumeClaim/data: one or more synchronization tasks are not valid: resource :PersistentVolumeClaim is not permitted in project s72ee71-project'
  s72ee71-root: succeeded
hasFault: false
safeClaims: []
id: s72ee71
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s72ee71
    labels:
      kubernetes.io/metadata.name: s72ee71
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
    namespace: s72ee71
    annotations:
      argocd.argoproj.io/tracking-id: s72ee71-app:/ConfigMap:s72ee71/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-app:/ConfigMap:s72ee71/extra"},"name":"extra","namespace":"s72ee71"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s72ee71
    annotations:
      argocd.argoproj.io/tracking-id: s72ee71-app:/ConfigMap:s72ee71/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-app:/ConfigMap:s72ee71/frozen"},"name":"frozen","namespace":"s72ee71"}}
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
    namespace: s72ee71
    annotations:
      argocd.argoproj.io/tracking-id: s72ee71-app:/ConfigMap:s72ee71/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-app:/ConfigMap:s72ee71/settings"},"name":"settings","namespace":"s72ee71"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s72ee71
    annotations:
      argocd.argoproj.io/tracking-id: s72ee71-app:/Service:s72ee71/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-app:/Service:s72ee71/web"},"name":"web","namespace":"s72ee71"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: s72ee71
    annotations:
      argocd.argoproj.io/tracking-id: s72ee71-app:/PersistentVolumeClaim:s72ee71/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-app:/PersistentVolumeClaim:s72ee71/data"},"name":"data","namespace":"s72ee71"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    namespace: s72ee71
    annotations:
      argocd.argoproj.io/tracking-id: s72ee71-app:apps/Deployment:s72ee71/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-app:apps/Deployment:s72ee71/web"},"name":"web","namespace":"s72ee71"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
      argocd.argoproj.io/tracking-id: s72ee71-root:argoproj.io/Application:argocd/s72ee71-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-root:argoproj.io/Application:argocd/s72ee71-app"},"name":"s72ee71-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s72ee71","server":"https://kubernetes.default.svc"},"project":"s72ee71-project","source":{"path":"app","repoURL":"http://git.invalid/s72ee71.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s72ee71-app
    namespace: argocd
    uid: '7'
  spec:
    destination:
      namespace: s72ee71
      server: https://kubernetes.default.svc
    project: s72ee71-project
    source:
      path: app
      repoURL: http://git.invalid/s72ee71.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T18:01:49Z'
      message: 'Failed last sync attempt to [70df2f8a33daf51b850c3b40a130a1ef85c0b9c5]: one or more synchronization tasks are not valid: resource :PersistentVolumeClaim is not permitted in project s72ee71-project'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T18:01:09Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T18:01:47Z'
      message: 'one or more synchronization tasks are not valid: resource :PersistentVolumeClaim is not permitted in project s72ee71-project'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 70df2f8a33daf51b850c3b40a130a1ef85c0b9c5
          source:
            path: app
            repoURL: http://git.invalid/s72ee71.git
      phase: Failed
      startedAt: '2027-01-04T18:01:44Z'
      syncResult:
        resources:
        - group: ''
          kind: PersistentVolumeClaim
          message: resource :PersistentVolumeClaim is not permitted in project s72ee71-project
          name: data
          namespace: s72ee71
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 70df2f8a33daf51b850c3b40a130a1ef85c0b9c5
        source:
          path: app
          repoURL: http://git.invalid/s72ee71.git
    reconciledAt: '2027-01-04T18:01:52Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: s72ee71
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: s72ee71
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: s72ee71
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: s72ee71
      status: Unknown
      version: v1
    - kind: Service
      name: web
      namespace: s72ee71
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: s72ee71
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s72ee71
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/s72ee71.git
      revision: 70df2f8a33daf51b850c3b40a130a1ef85c0b9c5
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s72ee71-root
    namespace: argocd
    uid: '8'
  spec:
    destination:
      namespace: s72ee71
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/s72ee71.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T17:59:55Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T18:01:39Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 70df2f8a33daf51b850c3b40a130a1ef85c0b9c5
          source:
            path: root
            repoURL: http://git.invalid/s72ee71.git
      phase: Succeeded
      startedAt: '2027-01-04T18:01:29Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/s72ee71-app unchanged
          name: s72ee71-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: argoproj.io
          hookPhase: Running
          kind: AppProject
          message: appproject.argoproj.io/s72ee71-project configured
          name: s72ee71-project
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 70df2f8a33daf51b850c3b40a130a1ef85c0b9c5
        source:
          path: root
          repoURL: http://git.invalid/s72ee71.git
    reconciledAt: '2027-01-04T18:01:52Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: AppProject
      name: s72ee71-project
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      kind: Application
      name: s72ee71-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s72ee71
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/s72ee71.git
      revision: 70df2f8a33daf51b850c3b40a130a1ef85c0b9c5
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: s72ee71-root:argoproj.io/AppProject:argocd/s72ee71-project
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"AppProject","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s72ee71-root:argoproj.io/AppProject:argocd/s72ee71-project"},"name":"s72ee71-project","namespace":"argocd"},"spec":{"clusterResourceWhitelist":[{"group":"*","kind":"*"}],"destinations":[{"namespace":"*","server":"*"}],"namespaceResourceBlacklist":[{"group":"","kind":"PersistentVolumeClaim"}],"sourceRepos":["*"]}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:clusterResourceWhitelist":{},"f:destinations":{},"f:namespaceResourceBlacklist":{},"f:sourceRepos":{}}},"manager":"argocd-controller","operation":"Update"}'
    name: s72ee71-project
    namespace: argocd
    uid: '9'
  spec:
    clusterResourceWhitelist:
    - group: '*'
      kind: '*'
    destinations:
    - namespace: '*'
      server: '*'
    namespaceResourceBlacklist:
    - group: ''
      kind: PersistentVolumeClaim
    sourceRepos:
    - '*'
