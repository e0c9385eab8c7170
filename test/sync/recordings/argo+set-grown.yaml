syncs:
  s80ec73-app: succeeded
  s80ec73-one: succeeded
  s80ec73-root: succeeded
  s80ec73-two: succeeded
merged:
  ApplicationSet argocd/s80ec73-set:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"argoproj.io/v1alpha1","kind":"ApplicationSet","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-root:argoproj.io/ApplicationSet:argocd/s80ec73-set"},"name":"s80ec73-set","namespace":"argocd"},"spec":{"generators":[{"list":{"elements":[{"path.basename":"one"},{"path.basename":"two"}]}}],"template":{"metadata":{"name":"s80ec73-{{path.basename}}"},"spec":{"destination":{"namespace":"s80ec73","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"tenants/{{path.basename}}","repoURL":"http://git.invalid/s80ec73.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}}}
    spec:
      generators:
      - list:
          elements:
          - path.basename: one
          - path.basename: two
  ConfigMap s80ec73/two:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: two
      namespace: s80ec73
      annotations:
        argocd.argoproj.io/tracking-id: s80ec73-two:/ConfigMap:s80ec73/two
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-two:/ConfigMap:s80ec73/two"},"name":"two","namespace":"s80ec73"}}
      uid: '13'
    data:
      key: value
  PersistentVolumeClaim s80ec73/two:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: two
      namespace: s80ec73
      annotations:
        argocd.argoproj.io/tracking-id: s80ec73-two:/PersistentVolumeClaim:s80ec73/two
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-two:/PersistentVolumeClaim:s80ec73/two"},"name":"two","namespace":"s80ec73"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
  Application argocd/s80ec73-two:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      finalizers:
      - resources-finalizer.argocd.argoproj.io
      name: s80ec73-two
      namespace: argocd
      ownerReferences:
      - apiVersion: argoproj.io/v1alpha1
        blockOwnerDeletion: true
        controller: true
        kind: ApplicationSet
        name: s80ec73-set
        uid: 137fce05-990a-42ae-b6b9-85bd35ec0e5a
      uid: '15'
    spec:
      destination:
        namespace: s80ec73
        server: https://kubernetes.default.svc
      project: default
      source:
        path: tenants/two
        repoURL: http://git.invalid/s80ec73.git
      syncPolicy:
        automated:
          prune: true
        retry: {}
syncsBefore:
  s80ec73-app: succeeded
  s80ec73-one: succeeded
  s80ec73-root: succeeded
hasFault: false
safeClaims:
- data
id: s80ec73
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s80ec73
    labels:
      kubernetes.io/metadata.name: s80ec73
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
    namespace: s80ec73
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-app:/ConfigMap:s80ec73/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-app:/ConfigMap:s80ec73/extra"},"name":"extra","namespace":"s80ec73"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s80ec73
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-app:/ConfigMap:s80ec73/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-app:/ConfigMap:s80ec73/frozen"},"name":"frozen","namespace":"s80ec73"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: one
    namespace: s80ec73
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-one:/ConfigMap:s80ec73/one
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-one:/ConfigMap:s80ec73/one"},"name":"one","namespace":"s80ec73"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s80ec73
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-app:/ConfigMap:s80ec73/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-app:/ConfigMap:s80ec73/settings"},"name":"settings","namespace":"s80ec73"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s80ec73
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-app:/Service:s80ec73/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-app:/Service:s80ec73/web"},"name":"web","namespace":"s80ec73"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: s80ec73
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-app:/PersistentVolumeClaim:s80ec73/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-app:/PersistentVolumeClaim:s80ec73/data"},"name":"data","namespace":"s80ec73"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: one
    namespace: s80ec73
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-one:/PersistentVolumeClaim:s80ec73/one
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-one:/PersistentVolumeClaim:s80ec73/one"},"name":"one","namespace":"s80ec73"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{}}}}'
    uid: '7'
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
    namespace: s80ec73
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-app:apps/Deployment:s80ec73/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-app:apps/Deployment:s80ec73/web"},"name":"web","namespace":"s80ec73"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}'
    uid: '8'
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
      argocd.argoproj.io/tracking-id: s80ec73-root:argoproj.io/Application:argocd/s80ec73-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-root:argoproj.io/Application:argocd/s80ec73-app"},"name":"s80ec73-app","namespace":"argocd"},"spec":{"destination":{"namespace":"s80ec73","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/s80ec73.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s80ec73-app
    namespace: argocd
    uid: '9'
  spec:
    destination:
      namespace: s80ec73
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/s80ec73.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:40:31Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:40:26Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 405f97d83688e24fb18a7201b128582755267965
          source:
            path: app
            repoURL: http://git.invalid/s80ec73.git
      phase: Succeeded
      startedAt: '2027-01-04T14:40:17Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/extra created
          name: extra
          namespace: s80ec73
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/frozen created
          name: frozen
          namespace: s80ec73
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/settings created
          name: settings
          namespace: s80ec73
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/data created
          name: data
          namespace: s80ec73
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: Service
          message: service/web created
          name: web
          namespace: s80ec73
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
          namespace: s80ec73
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 405f97d83688e24fb18a7201b128582755267965
        source:
          path: app
          repoURL: http://git.invalid/s80ec73.git
    reconciledAt: '2027-01-04T14:40:35Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: s80ec73
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: s80ec73
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: s80ec73
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: s80ec73
      status: Synced
      version: v1
    - kind: Service
      name: web
      namespace: s80ec73
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: s80ec73
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s80ec73
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/s80ec73.git
      revision: 405f97d83688e24fb18a7201b128582755267965
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"resources-finalizer.argocd.argoproj.io\"":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"137fce05-990a-42ae-b6b9-85bd35ec0e5a\"}":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}},"f:status":{".":{},"f:health":{},"f:sourceHydrator":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{},"f:source":{}}}}},"manager":"argocd-applicationset-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:controllerNamespace":{},"f:health":{"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceType":{},"f:sync":{"f:comparedTo":{"f:destination":{"f:namespace":{},"f:server":{}},"f:source":{"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s80ec73-one
    namespace: argocd
    ownerReferences:
    - apiVersion: argoproj.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: ApplicationSet
      name: s80ec73-set
      uid: 137fce05-990a-42ae-b6b9-85bd35ec0e5a
    uid: '10'
  spec:
    destination:
      namespace: s80ec73
      server: https://kubernetes.default.svc
    project: default
    source:
      path: tenants/one
      repoURL: http://git.invalid/s80ec73.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:40:34Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:40:32Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 405f97d83688e24fb18a7201b128582755267965
          source:
            path: tenants/one
            repoURL: http://git.invalid/s80ec73.git
      phase: Succeeded
      startedAt: '2027-01-04T14:40:31Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/one created
          name: one
          namespace: s80ec73
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/one created
          name: one
          namespace: s80ec73
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 405f97d83688e24fb18a7201b128582755267965
        source:
          path: tenants/one
          repoURL: http://git.invalid/s80ec73.git
    reconciledAt: '2027-01-04T14:40:35Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: one
      namespace: s80ec73
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: one
      namespace: s80ec73
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s80ec73
          server: https://kubernetes.default.svc
        source:
          path: tenants/one
          repoURL: http://git.invalid/s80ec73.git
      revision: 405f97d83688e24fb18a7201b128582755267965
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: s80ec73-root
    namespace: argocd
    uid: '11'
  spec:
    destination:
      namespace: s80ec73
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/s80ec73.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:40:31Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:40:16Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 405f97d83688e24fb18a7201b128582755267965
          source:
            path: root
            repoURL: http://git.invalid/s80ec73.git
      phase: Succeeded
      startedAt: '2027-01-04T14:40:15Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/s80ec73-app created
          name: s80ec73-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: argoproj.io
          hookPhase: Running
          kind: ApplicationSet
          message: applicationset.argoproj.io/s80ec73-set created
          name: s80ec73-set
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 405f97d83688e24fb18a7201b128582755267965
        source:
          path: root
          repoURL: http://git.invalid/s80ec73.git
    reconciledAt: '2027-01-04T14:40:35Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: s80ec73-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      kind: ApplicationSet
      name: s80ec73-set
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: s80ec73
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/s80ec73.git
      revision: 405f97d83688e24fb18a7201b128582755267965
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: s80ec73-root:argoproj.io/ApplicationSet:argocd/s80ec73-set
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"ApplicationSet","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"s80ec73-root:argoproj.io/ApplicationSet:argocd/s80ec73-set"},"name":"s80ec73-set","namespace":"argocd"},"spec":{"generators":[{"list":{"elements":[{"path.basename":"one"}]}}],"template":{"metadata":{"name":"s80ec73-{{path.basename}}"},"spec":{"destination":{"namespace":"s80ec73","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"tenants/{{path.basename}}","repoURL":"http://git.invalid/s80ec73.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:template":{".":{},"f:metadata":{".":{},"f:name":{}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:generators":{}}},"manager":"recorder","operation":"Update"}'
    name: s80ec73-set
    namespace: argocd
    uid: '12'
  spec:
    generators:
    - list:
        elements:
        - path.basename: one
    template:
      metadata:
        name: s80ec73-{{path.basename}}
      spec:
        destination:
          namespace: s80ec73
          server: https://kubernetes.default.svc
        project: default
        source:
          path: tenants/{{path.basename}}
          repoURL: http://git.invalid/s80ec73.git
        syncPolicy:
          automated:
            prune: true
          retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:40:31Z'
      message: All applications have been generated successfully
      reason: ApplicationSetUpToDate
      status: 'False'
      type: ErrorOccurred
    - lastTransitionTime: '2027-01-04T14:40:31Z'
      message: Successfully generated parameters for all Applications
      reason: ParametersGenerated
      status: 'True'
      type: ParametersGenerated
    - lastTransitionTime: '2027-01-04T14:40:31Z'
      message: All applications have been generated successfully
      reason: ApplicationSetUpToDate
      status: 'True'
      type: ResourcesUpToDate
    health:
      message: All applications have been generated successfully
      status: Healthy
    resources:
    - group: argoproj.io
      health:
        status: Healthy
      kind: Application
      name: s80ec73-one
      namespace: argocd
      status: Synced
      version: v1alpha1
    resourcesCount: 1
