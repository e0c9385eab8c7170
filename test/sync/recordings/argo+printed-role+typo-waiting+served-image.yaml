syncs:
  sef1f27-app: 'Failed: Service/web: one or more objects failed to apply, reason: error when patching "/dev/shm/1030724739": Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
  sef1f27-other: succeeded
  sef1f27-root: succeeded
merged:
  Deployment sef1f27/api:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-other:apps/Deployment:sef1f27/api"},"name":"api","namespace":"sef1f27"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"api"}},"template":{"metadata":{"labels":{"app":"api"}},"spec":{"containers":[{"envFrom":[{"configMapRef":{"name":"api"}}],"image":"api:2","name":"app"}]}}}}
    spec:
      template:
        spec:
          containers:
          - name: app
            image: api:2
            envFrom:
            - configMapRef:
                name: api
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
syncsBefore:
  sef1f27-app: 'Failed: Service/web: one or more objects failed to apply, reason: error when patching "/dev/shm/67068388": Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
  sef1f27-other: succeeded
  sef1f27-root: succeeded
hasFault: false
safeClaims: []
id: sef1f27
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sef1f27
    labels:
      kubernetes.io/metadata.name: sef1f27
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
    name: api
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-other:/ConfigMap:sef1f27/api
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"level":"info"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-other:/ConfigMap:sef1f27/api"},"name":"api","namespace":"sef1f27"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:level":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    level: info
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: extra
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-app:/ConfigMap:sef1f27/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-app:/ConfigMap:sef1f27/extra"},"name":"extra","namespace":"sef1f27"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '2'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-app:/ConfigMap:sef1f27/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-app:/ConfigMap:sef1f27/frozen"},"name":"frozen","namespace":"sef1f27"}}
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
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-app:/ConfigMap:sef1f27/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-app:/ConfigMap:sef1f27/settings"},"name":"settings","namespace":"sef1f27"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: api
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-other:/Service:sef1f27/api
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-other:/Service:sef1f27/api"},"name":"api","namespace":"sef1f27"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"api"}}}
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
      app: api
    type: ClusterIP
    sessionAffinity: None
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    internalTrafficPolicy: Cluster
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/sync-wave: '-1'
      argocd.argoproj.io/tracking-id: sef1f27-app:/Service:sef1f27/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/sync-wave":"-1","argocd.argoproj.io/tracking-id":"sef1f27-app:/Service:sef1f27/web"},"name":"web","namespace":"sef1f27"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/sync-wave":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:internalTrafficPolicy":{},"f:ports":{".":{},"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{},"f:sessionAffinity":{},"f:type":{}}}}'
    uid: '6'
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
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-app:/PersistentVolumeClaim:sef1f27/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-app:/PersistentVolumeClaim:sef1f27/data"},"name":"data","namespace":"sef1f27"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    name: api
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-other:apps/Deployment:sef1f27/api
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-other:apps/Deployment:sef1f27/api"},"name":"api","namespace":"sef1f27"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"api"}},"template":{"metadata":{"labels":{"app":"api"}},"spec":{"containers":[{"envFrom":[{"configMapRef":{"name":"api"}}],"image":"api:1","name":"app"}]}}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:envFrom":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}'
    uid: '8'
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
          - configMapRef:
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: sef1f27
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-app:apps/Deployment:sef1f27/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-app:apps/Deployment:sef1f27/web"},"name":"web","namespace":"sef1f27"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}'
    uid: '9'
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
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: kubeplan-65c34bbd85-namespaced
    namespace: sef1f27
    labels:
      app.kubernetes.io/name: kubeplan
    managedFields:
    - '{"manager":"kubectl","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:roleRef":{},"f:subjects":{}}}'
    uid: '10'
  subjects:
  - kind: User
    apiGroup: rbac.authorization.k8s.io
    name: sef1f27
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: kubeplan-65c34bbd85-namespaced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-root:argoproj.io/Application:argocd/sef1f27-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-root:argoproj.io/Application:argocd/sef1f27-app"},"name":"sef1f27-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sef1f27","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sef1f27.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sef1f27-app
    namespace: argocd
    uid: '11'
  spec:
    destination:
      namespace: sef1f27
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/sef1f27.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:30:15Z'
      message: 'Failed last sync attempt to [b1a629d1d6196731448d815e6dab8f03ffe8bb33]: one or more objects failed to apply, reason: error when patching "/dev/shm/67068388": Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:30:06Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:30:15Z'
      message: 'one or more objects failed to apply, reason: error when patching "/dev/shm/67068388": Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: b1a629d1d6196731448d815e6dab8f03ffe8bb33
          source:
            path: app
            repoURL: http://git.invalid/sef1f27.git
      phase: Failed
      startedAt: '2027-01-04T14:30:11Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Failed
          kind: Service
          message: 'error when patching "/dev/shm/67068388": Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
          name: web
          namespace: sef1f27
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: b1a629d1d6196731448d815e6dab8f03ffe8bb33
        source:
          path: app
          repoURL: http://git.invalid/sef1f27.git
    reconciledAt: '2027-01-04T14:30:16Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: sef1f27
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: sef1f27
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: sef1f27
      status: OutOfSync
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: sef1f27
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: sef1f27
      status: OutOfSync
      syncWave: -1
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: sef1f27
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sef1f27
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/sef1f27.git
      revision: b1a629d1d6196731448d815e6dab8f03ffe8bb33
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: sef1f27-root:argoproj.io/Application:argocd/sef1f27-other
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sef1f27-root:argoproj.io/Application:argocd/sef1f27-other"},"name":"sef1f27-other","namespace":"argocd"},"spec":{"destination":{"namespace":"sef1f27","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"other","repoURL":"http://git.invalid/sef1f27.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sef1f27-other
    namespace: argocd
    uid: '12'
  spec:
    destination:
      namespace: sef1f27
      server: https://kubernetes.default.svc
    project: default
    source:
      path: other
      repoURL: http://git.invalid/sef1f27.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:30:04Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:30:02Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 47b1e7dbd9dd507e1238572216c1dbef8d0db3cc
          source:
            path: other
            repoURL: http://git.invalid/sef1f27.git
      phase: Succeeded
      startedAt: '2027-01-04T14:29:52Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/api created
          name: api
          namespace: sef1f27
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: Service
          message: service/api created
          name: api
          namespace: sef1f27
          status: Synced
          syncPhase: Sync
          version: v1
        - group: apps
          hookPhase: Running
          images:
          - api:1
          kind: Deployment
          message: deployment.apps/api created
          name: api
          namespace: sef1f27
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 47b1e7dbd9dd507e1238572216c1dbef8d0db3cc
        source:
          path: other
          repoURL: http://git.invalid/sef1f27.git
    reconciledAt: '2027-01-04T14:30:16Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: api
      namespace: sef1f27
      status: Synced
      version: v1
    - kind: Service
      name: api
      namespace: sef1f27
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: api
      namespace: sef1f27
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sef1f27
          server: https://kubernetes.default.svc
        source:
          path: other
          repoURL: http://git.invalid/sef1f27.git
      revision: b1a629d1d6196731448d815e6dab8f03ffe8bb33
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sef1f27-root
    namespace: argocd
    uid: '13'
  spec:
    destination:
      namespace: sef1f27
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/sef1f27.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:29:52Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:29:51Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 47b1e7dbd9dd507e1238572216c1dbef8d0db3cc
          source:
            path: root
            repoURL: http://git.invalid/sef1f27.git
      phase: Succeeded
      startedAt: '2027-01-04T14:29:50Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/sef1f27-other created
          name: sef1f27-other
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/sef1f27-app created
          name: sef1f27-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 47b1e7dbd9dd507e1238572216c1dbef8d0db3cc
        source:
          path: root
          repoURL: http://git.invalid/sef1f27.git
    reconciledAt: '2027-01-04T14:30:16Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: sef1f27-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      kind: Application
      name: sef1f27-other
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sef1f27
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/sef1f27.git
      revision: b1a629d1d6196731448d815e6dab8f03ffe8bb33
      status: Synced
