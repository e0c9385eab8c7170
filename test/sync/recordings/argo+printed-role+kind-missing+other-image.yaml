syncs:
  se1ceaa-app: 'Failed: Widget/widget: one or more synchronization tasks are not valid: failed to discover server resources for group version example.test/v1: the server could not find the requested resource'
  se1ceaa-other: succeeded
  se1ceaa-root: succeeded
merged:
  Deployment se1ceaa/api:
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-other:apps/Deployment:se1ceaa/api"},"name":"api","namespace":"se1ceaa"},"spec":{"selector":{"matchLabels":{"app":"api"}},"template":{"metadata":{"labels":{"app":"api"}},"spec":{"containers":[{"image":"api:2","name":"app"}]}}}}
    spec:
      template:
        spec:
          containers:
          - name: app
            image: api:2
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
syncsBefore:
  se1ceaa-app: 'Failed: Widget/widget: one or more synchronization tasks are not valid: failed to discover server resources for group version example.test/v1: the server could not find the requested resource'
  se1ceaa-other: succeeded
  se1ceaa-root: succeeded
hasFault: false
safeClaims: []
id: se1ceaa
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: se1ceaa
    labels:
      kubernetes.io/metadata.name: se1ceaa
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
    namespace: se1ceaa
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-app:/ConfigMap:se1ceaa/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-app:/ConfigMap:se1ceaa/extra"},"name":"extra","namespace":"se1ceaa"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: se1ceaa
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-app:/ConfigMap:se1ceaa/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-app:/ConfigMap:se1ceaa/frozen"},"name":"frozen","namespace":"se1ceaa"}}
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
    namespace: se1ceaa
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-app:/ConfigMap:se1ceaa/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-app:/ConfigMap:se1ceaa/settings"},"name":"settings","namespace":"se1ceaa"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: se1ceaa
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-app:/Service:se1ceaa/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-app:/Service:se1ceaa/web"},"name":"web","namespace":"se1ceaa"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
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
    namespace: se1ceaa
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-app:/PersistentVolumeClaim:se1ceaa/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-app:/PersistentVolumeClaim:se1ceaa/data"},"name":"data","namespace":"se1ceaa"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
    name: api
    namespace: se1ceaa
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-other:apps/Deployment:se1ceaa/api
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-other:apps/Deployment:se1ceaa/api"},"name":"api","namespace":"se1ceaa"},"spec":{"selector":{"matchLabels":{"app":"api"}},"template":{"metadata":{"labels":{"app":"api"}},"spec":{"containers":[{"image":"api:1","name":"app"}]}}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}'
    uid: '6'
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
    namespace: se1ceaa
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-app:apps/Deployment:se1ceaa/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-app:apps/Deployment:se1ceaa/web"},"name":"web","namespace":"se1ceaa"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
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
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: kubeplan-e38b1f095b-namespaced
    namespace: se1ceaa
    labels:
      app.kubernetes.io/name: kubeplan
    managedFields:
    - '{"manager":"kubectl","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:roleRef":{},"f:subjects":{}}}'
    uid: '8'
  subjects:
  - kind: User
    apiGroup: rbac.authorization.k8s.io
    name: se1ceaa
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: kubeplan-e38b1f095b-namespaced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-root:argoproj.io/Application:argocd/se1ceaa-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-root:argoproj.io/Application:argocd/se1ceaa-app"},"name":"se1ceaa-app","namespace":"argocd"},"spec":{"destination":{"namespace":"se1ceaa","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/se1ceaa.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: se1ceaa-app
    namespace: argocd
    uid: '9'
  spec:
    destination:
      namespace: se1ceaa
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/se1ceaa.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:31:07Z'
      message: 'Failed last sync attempt to [8b9811e9045cb5a205c8928cc9da85e6be90ef5e]: one or more synchronization tasks are not valid: failed to discover server resources for group version example.test/v1: the server could not find the requested resource'
      type: SyncError
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:30:59Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:31:07Z'
      message: 'one or more synchronization tasks are not valid: failed to discover server resources for group version example.test/v1: the server could not find the requested resource'
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 8b9811e9045cb5a205c8928cc9da85e6be90ef5e
          source:
            path: app
            repoURL: http://git.invalid/se1ceaa.git
      phase: Failed
      startedAt: '2027-01-04T14:31:06Z'
      syncResult:
        resources:
        - group: example.test
          kind: Widget
          message: The Kubernetes API could not find example.test/Widget for requested resource se1ceaa/widget. Make sure the "Widget" CRD is installed on the destination cluster.
          name: widget
          namespace: se1ceaa
          status: SyncFailed
          syncPhase: Sync
          version: v1
        revision: 8b9811e9045cb5a205c8928cc9da85e6be90ef5e
        source:
          path: app
          repoURL: http://git.invalid/se1ceaa.git
    reconciledAt: '2027-01-04T14:31:08Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: se1ceaa
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: se1ceaa
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: se1ceaa
      status: OutOfSync
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: se1ceaa
      requiresPruning: true
      status: OutOfSync
      version: v1
    - kind: Service
      name: web
      namespace: se1ceaa
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: se1ceaa
      status: Synced
      version: v1
    - group: example.test
      kind: Widget
      name: widget
      namespace: se1ceaa
      status: OutOfSync
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: se1ceaa
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/se1ceaa.git
      revision: 8b9811e9045cb5a205c8928cc9da85e6be90ef5e
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: se1ceaa-root:argoproj.io/Application:argocd/se1ceaa-other
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"se1ceaa-root:argoproj.io/Application:argocd/se1ceaa-other"},"name":"se1ceaa-other","namespace":"argocd"},"spec":{"destination":{"namespace":"se1ceaa","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"other","repoURL":"http://git.invalid/se1ceaa.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: se1ceaa-other
    namespace: argocd
    uid: '10'
  spec:
    destination:
      namespace: se1ceaa
      server: https://kubernetes.default.svc
    project: default
    source:
      path: other
      repoURL: http://git.invalid/se1ceaa.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:30:51Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:30:49Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: ef1be29a3ff8a424238296a3c413199cf546da0d
          source:
            path: other
            repoURL: http://git.invalid/se1ceaa.git
      phase: Succeeded
      startedAt: '2027-01-04T14:30:45Z'
      syncResult:
        resources:
        - group: apps
          hookPhase: Running
          images:
          - api:1
          kind: Deployment
          message: deployment.apps/api created
          name: api
          namespace: se1ceaa
          status: Synced
          syncPhase: Sync
          version: v1
        revision: ef1be29a3ff8a424238296a3c413199cf546da0d
        source:
          path: other
          repoURL: http://git.invalid/se1ceaa.git
    reconciledAt: '2027-01-04T14:31:09Z'
    resourceHealthSource: appTree
    resources:
    - group: apps
      kind: Deployment
      name: api
      namespace: se1ceaa
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: se1ceaa
          server: https://kubernetes.default.svc
        source:
          path: other
          repoURL: http://git.invalid/se1ceaa.git
      revision: 8b9811e9045cb5a205c8928cc9da85e6be90ef5e
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: se1ceaa-root
    namespace: argocd
    uid: '11'
  spec:
    destination:
      namespace: se1ceaa
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/se1ceaa.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:30:44Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:30:44Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: ef1be29a3ff8a424238296a3c413199cf546da0d
          source:
            path: root
            repoURL: http://git.invalid/se1ceaa.git
      phase: Succeeded
      startedAt: '2027-01-04T14:30:42Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/se1ceaa-other created
          name: se1ceaa-other
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/se1ceaa-app created
          name: se1ceaa-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: ef1be29a3ff8a424238296a3c413199cf546da0d
        source:
          path: root
          repoURL: http://git.invalid/se1ceaa.git
    reconciledAt: '2027-01-04T14:31:09Z'
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: se1ceaa-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      kind: Application
      name: se1ceaa-other
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: se1ceaa
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/se1ceaa.git
      revision: 8b9811e9045cb5a205c8928cc9da85e6be90ef5e
      status: Synced
