syncs:
  sae76f1-app: succeeded
  sae76f1-one: succeeded
  sae76f1-root: succeeded
  sae76f1-two: succeeded
merged:
  ConfigMap sae76f1/unrelated:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: unrelated
      namespace: sae76f1
      annotations:
        argocd.argoproj.io/tracking-id: sae76f1-root:/ConfigMap:sae76f1/unrelated
        kubectl.kubernetes.io/last-applied-configuration: |
          {"apiVersion":"v1","data":{"a":"1"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-root:/ConfigMap:sae76f1/unrelated"},"name":"unrelated","namespace":"sae76f1"}}
      uid: '17'
    data:
      a: '1'
syncsBefore:
  sae76f1-app: succeeded
  sae76f1-one: succeeded
  sae76f1-root: succeeded
  sae76f1-two: succeeded
hasFault: false
safeClaims:
- data
id: sae76f1
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sae76f1
    labels:
      kubernetes.io/metadata.name: sae76f1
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
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-app:/ConfigMap:sae76f1/extra
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-app:/ConfigMap:sae76f1/extra"},"name":"extra","namespace":"sae76f1"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-app:/ConfigMap:sae76f1/frozen
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-app:/ConfigMap:sae76f1/frozen"},"name":"frozen","namespace":"sae76f1"}}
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
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-one:/ConfigMap:sae76f1/one
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-one:/ConfigMap:sae76f1/one"},"name":"one","namespace":"sae76f1"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '3'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-app:/ConfigMap:sae76f1/settings
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"mode":"slow"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-app:/ConfigMap:sae76f1/settings"},"name":"settings","namespace":"sae76f1"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:mode":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '4'
  data:
    mode: slow
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: two
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-two:/ConfigMap:sae76f1/two
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"key":"value"},"kind":"ConfigMap","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-two:/ConfigMap:sae76f1/two"},"name":"two","namespace":"sae76f1"}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:key":{}},"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}}}'
    uid: '5'
  data:
    key: value
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-app:/Service:sae76f1/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-app:/Service:sae76f1/web"},"name":"web","namespace":"sae76f1"},"spec":{"ports":[{"name":"http","port":80}],"selector":{"app":"web"}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:internalTrafficPolicy":{},"f:ports":{".":{},"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:protocol":{},"f:targetPort":{}}},"f:selector":{},"f:sessionAffinity":{},"f:type":{}}}}'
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
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-app:/PersistentVolumeClaim:sae76f1/data
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-app:/PersistentVolumeClaim:sae76f1/data"},"name":"data","namespace":"sae76f1"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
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
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: one
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-one:/PersistentVolumeClaim:sae76f1/one
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-one:/PersistentVolumeClaim:sae76f1/one"},"name":"one","namespace":"sae76f1"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{}}}}'
    uid: '8'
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
    name: two
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-two:/PersistentVolumeClaim:sae76f1/two
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-two:/PersistentVolumeClaim:sae76f1/two"},"name":"two","namespace":"sae76f1"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{".":{},"f:storage":{}}},"f:volumeMode":{}}}}'
    uid: '9'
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
    namespace: sae76f1
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-app:apps/Deployment:sae76f1/web
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-app:apps/Deployment:sae76f1/web"},"name":"web","namespace":"sae76f1"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1.0.0","name":"app"}]}}}}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}}}}'
    uid: '10'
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
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: sae76f1-guard
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-root:admissionregistration.k8s.io/ValidatingWebhookConfiguration:sae76f1/sae76f1-guard
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"admissionregistration.k8s.io/v1","kind":"ValidatingWebhookConfiguration","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-root:admissionregistration.k8s.io/ValidatingWebhookConfiguration:sae76f1/sae76f1-guard"},"name":"sae76f1-guard"},"webhooks":[{"admissionReviewVersions":["v1"],"clientConfig":{"url":"https://127.0.0.1:9"},"failurePolicy":"Fail","matchConditions":[{"expression":"object.metadata.name == 'sae76f1-one' \u0026\u0026 has(object.spec.source.directory)","name":"edited"}],"name":"guard.example.test","rules":[{"apiGroups":["argoproj.io"],"apiVersions":["*"],"operations":["UPDATE"],"resources":["applications"]}],"sideEffects":"None"}]}
    managedFields:
    - '{"manager":"argocd-controller","operation":"Update","apiVersion":"admissionregistration.k8s.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:webhooks":{".":{},"k:{\"name\":\"guard.example.test\"}":{".":{},"f:admissionReviewVersions":{},"f:clientConfig":{".":{},"f:url":{}},"f:failurePolicy":{},"f:matchConditions":{".":{},"k:{\"name\":\"edited\"}":{".":{},"f:expression":{},"f:name":{}}},"f:matchPolicy":{},"f:name":{},"f:namespaceSelector":{},"f:objectSelector":{},"f:rules":{},"f:sideEffects":{},"f:timeoutSeconds":{}}}}}'
    uid: '11'
  webhooks:
  - name: guard.example.test
    clientConfig:
      url: https://127.0.0.1:9
    rules:
    - operations:
      - UPDATE
      apiGroups:
      - argoproj.io
      apiVersions:
      - '*'
      resources:
      - applications
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    sideEffects: None
    timeoutSeconds: 10
    admissionReviewVersions:
    - v1
    matchConditions:
    - name: edited
      expression: object.metadata.name == 'sae76f1-one' && has(object.spec.source.directory)
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-root:argoproj.io/Application:argocd/sae76f1-app
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-root:argoproj.io/Application:argocd/sae76f1-app"},"name":"sae76f1-app","namespace":"argocd"},"spec":{"destination":{"namespace":"sae76f1","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"app","repoURL":"http://git.invalid/sae76f1.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sae76f1-app
    namespace: argocd
    uid: '12'
  spec:
    destination:
      namespace: sae76f1
      server: https://kubernetes.default.svc
    project: default
    source:
      path: app
      repoURL: http://git.invalid/sae76f1.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:15:20Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:15:17Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 5ef3538f7c4b6d9c211297a1ca5196c15eafed35
          source:
            path: app
            repoURL: http://git.invalid/sae76f1.git
      phase: Succeeded
      startedAt: '2027-01-04T14:15:11Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/settings created
          name: settings
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/frozen created
          name: frozen
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/extra created
          name: extra
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/data created
          name: data
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: Service
          message: service/web created
          name: web
          namespace: sae76f1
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
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 5ef3538f7c4b6d9c211297a1ca5196c15eafed35
        source:
          path: app
          repoURL: http://git.invalid/sae76f1.git
    reconciledAt: '2027-01-04T14:15:44Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: extra
      namespace: sae76f1
      status: Synced
      version: v1
    - kind: ConfigMap
      name: frozen
      namespace: sae76f1
      status: Synced
      version: v1
    - kind: ConfigMap
      name: settings
      namespace: sae76f1
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: data
      namespace: sae76f1
      status: Synced
      version: v1
    - kind: Service
      name: web
      namespace: sae76f1
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: web
      namespace: sae76f1
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sae76f1
          server: https://kubernetes.default.svc
        source:
          path: app
          repoURL: http://git.invalid/sae76f1.git
      revision: 6e5c7b6a231e3c067f084b4245ec82a637ddf854
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"resources-finalizer.argocd.argoproj.io\"":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"69ce96a7-be61-40f9-aa7f-5268a04f110f\"}":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}},"f:status":{".":{},"f:health":{},"f:sourceHydrator":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{},"f:source":{}}}}},"manager":"argocd-applicationset-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:controllerNamespace":{},"f:health":{"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceType":{},"f:sync":{"f:comparedTo":{"f:destination":{"f:namespace":{},"f:server":{}},"f:source":{"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sae76f1-one
    namespace: argocd
    ownerReferences:
    - apiVersion: argoproj.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: ApplicationSet
      name: sae76f1-set
      uid: 69ce96a7-be61-40f9-aa7f-5268a04f110f
    uid: '13'
  spec:
    destination:
      namespace: sae76f1
      server: https://kubernetes.default.svc
    project: default
    source:
      path: tenants/one
      repoURL: http://git.invalid/sae76f1.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:15:25Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:15:24Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 5ef3538f7c4b6d9c211297a1ca5196c15eafed35
          source:
            path: tenants/one
            repoURL: http://git.invalid/sae76f1.git
      phase: Succeeded
      startedAt: '2027-01-04T14:15:20Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/one created
          name: one
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/one created
          name: one
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 5ef3538f7c4b6d9c211297a1ca5196c15eafed35
        source:
          path: tenants/one
          repoURL: http://git.invalid/sae76f1.git
    reconciledAt: '2027-01-04T14:15:44Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: one
      namespace: sae76f1
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: one
      namespace: sae76f1
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sae76f1
          server: https://kubernetes.default.svc
        source:
          path: tenants/one
          repoURL: http://git.invalid/sae76f1.git
      revision: 6e5c7b6a231e3c067f084b4245ec82a637ddf854
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:controllerNamespace":{},"f:health":{".":{},"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceHydrator":{},"f:sourceType":{},"f:summary":{".":{},"f:isAppOfApps":{}},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:source":{".":{},"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sae76f1-root
    namespace: argocd
    uid: '14'
  spec:
    destination:
      namespace: sae76f1
      server: https://kubernetes.default.svc
    project: default
    source:
      path: root
      repoURL: http://git.invalid/sae76f1.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:15:41Z'
      status: Degraded
    operationState:
      finishedAt: '2027-01-04T14:15:41Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 6e5c7b6a231e3c067f084b4245ec82a637ddf854
          source:
            path: root
            repoURL: http://git.invalid/sae76f1.git
      phase: Succeeded
      startedAt: '2027-01-04T14:15:39Z'
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/sae76f1-app unchanged
          name: sae76f1-app
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: admissionregistration.k8s.io
          hookPhase: Running
          kind: ValidatingWebhookConfiguration
          message: validatingwebhookconfiguration.admissionregistration.k8s.io/sae76f1-guard configured
          name: sae76f1-guard
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        - group: argoproj.io
          hookPhase: Running
          kind: ApplicationSet
          message: applicationset.argoproj.io/sae76f1-set configured
          name: sae76f1-set
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 6e5c7b6a231e3c067f084b4245ec82a637ddf854
        source:
          path: root
          repoURL: http://git.invalid/sae76f1.git
    reconciledAt: '2027-01-04T14:15:44Z'
    resourceHealthSource: appTree
    resources:
    - group: admissionregistration.k8s.io
      kind: ValidatingWebhookConfiguration
      name: sae76f1-guard
      status: Synced
      version: v1
    - group: argoproj.io
      kind: Application
      name: sae76f1-app
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      kind: ApplicationSet
      name: sae76f1-set
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sae76f1
          server: https://kubernetes.default.svc
        source:
          path: root
          repoURL: http://git.invalid/sae76f1.git
      revision: 6e5c7b6a231e3c067f084b4245ec82a637ddf854
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"resources-finalizer.argocd.argoproj.io\"":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"69ce96a7-be61-40f9-aa7f-5268a04f110f\"}":{}}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}},"f:status":{".":{},"f:health":{},"f:sourceHydrator":{},"f:summary":{},"f:sync":{".":{},"f:comparedTo":{".":{},"f:destination":{},"f:source":{}}}}},"manager":"argocd-applicationset-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:controllerNamespace":{},"f:health":{"f:lastTransitionTime":{},"f:status":{}},"f:history":{},"f:operationState":{".":{},"f:finishedAt":{},"f:message":{},"f:operation":{".":{},"f:initiatedBy":{".":{},"f:automated":{}},"f:retry":{},"f:sync":{".":{},"f:prune":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:phase":{},"f:startedAt":{},"f:syncResult":{".":{},"f:resources":{},"f:revision":{},"f:source":{".":{},"f:path":{},"f:repoURL":{}}}},"f:reconciledAt":{},"f:resourceHealthSource":{},"f:resources":{},"f:sourceType":{},"f:sync":{"f:comparedTo":{"f:destination":{"f:namespace":{},"f:server":{}},"f:source":{"f:path":{},"f:repoURL":{}}},"f:revision":{},"f:status":{}}}},"manager":"argocd-application-controller","operation":"Update"}'
    name: sae76f1-two
    namespace: argocd
    ownerReferences:
    - apiVersion: argoproj.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: ApplicationSet
      name: sae76f1-set
      uid: 69ce96a7-be61-40f9-aa7f-5268a04f110f
    uid: '15'
  spec:
    destination:
      namespace: sae76f1
      server: https://kubernetes.default.svc
    project: default
    source:
      path: tenants/two
      repoURL: http://git.invalid/sae76f1.git
    syncPolicy:
      automated:
        prune: true
      retry: {}
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: '2027-01-04T14:15:25Z'
      status: Healthy
    operationState:
      finishedAt: '2027-01-04T14:15:24Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry: {}
        sync:
          prune: true
          revision: 5ef3538f7c4b6d9c211297a1ca5196c15eafed35
          source:
            path: tenants/two
            repoURL: http://git.invalid/sae76f1.git
      phase: Succeeded
      startedAt: '2027-01-04T14:15:20Z'
      syncResult:
        resources:
        - group: ''
          hookPhase: Running
          kind: ConfigMap
          message: configmap/two created
          name: two
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ''
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/two created
          name: two
          namespace: sae76f1
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 5ef3538f7c4b6d9c211297a1ca5196c15eafed35
        source:
          path: tenants/two
          repoURL: http://git.invalid/sae76f1.git
    reconciledAt: '2027-01-04T14:15:44Z'
    resourceHealthSource: appTree
    resources:
    - kind: ConfigMap
      name: two
      namespace: sae76f1
      status: Synced
      version: v1
    - kind: PersistentVolumeClaim
      name: two
      namespace: sae76f1
      status: Synced
      version: v1
    sourceHydrator: {}
    sourceType: Directory
    sync:
      comparedTo:
        destination:
          namespace: sae76f1
          server: https://kubernetes.default.svc
        source:
          path: tenants/two
          repoURL: http://git.invalid/sae76f1.git
      revision: 6e5c7b6a231e3c067f084b4245ec82a637ddf854
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: sae76f1-root:argoproj.io/ApplicationSet:argocd/sae76f1-set
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"ApplicationSet","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"sae76f1-root:argoproj.io/ApplicationSet:argocd/sae76f1-set"},"name":"sae76f1-set","namespace":"argocd"},"spec":{"generators":[{"list":{"elements":[{"path.basename":"one"}]}}],"template":{"metadata":{"name":"sae76f1-{{path.basename}}"},"spec":{"destination":{"namespace":"sae76f1","server":"https://kubernetes.default.svc"},"project":"default","source":{"directory":{"recurse":true},"path":"tenants/{{path.basename}}","repoURL":"http://git.invalid/sae76f1.git"},"syncPolicy":{"automated":{"prune":true},"retry":{}}}}}}
    managedFields:
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:argocd.argoproj.io/tracking-id":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{".":{},"f:generators":{},"f:template":{".":{},"f:metadata":{".":{},"f:name":{}},"f:spec":{".":{},"f:destination":{".":{},"f:namespace":{},"f:server":{}},"f:project":{},"f:source":{".":{},"f:directory":{".":{},"f:recurse":{}},"f:path":{},"f:repoURL":{}},"f:syncPolicy":{".":{},"f:automated":{".":{},"f:prune":{}},"f:retry":{}}}}}},"manager":"argocd-controller","operation":"Update"}'
    - '{"apiVersion":"argoproj.io/v1alpha1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/application-set-refresh":{}}}},"manager":"recorder","operation":"Update"}'
    name: sae76f1-set
    namespace: argocd
    uid: '16'
  spec:
    generators:
    - list:
        elements:
        - path.basename: one
    template:
      metadata:
        name: sae76f1-{{path.basename}}
      spec:
        destination:
          namespace: sae76f1
          server: https://kubernetes.default.svc
        project: default
        source:
          directory:
            recurse: true
          path: tenants/{{path.basename}}
          repoURL: http://git.invalid/sae76f1.git
        syncPolicy:
          automated:
            prune: true
          retry: {}
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:15:40Z'
      message: 'Internal error occurred: failed calling webhook "guard.example.test": failed to call webhook: Post "https://127.0.0.1:9/?timeout=10s": dial tcp 127.0.0.1:9: connect: connection refused'
      reason: UpdateApplicationError
      status: 'True'
      type: ErrorOccurred
    - lastTransitionTime: '2027-01-04T14:15:19Z'
      message: Successfully generated parameters for all Applications
      reason: ParametersGenerated
      status: 'True'
      type: ParametersGenerated
    - lastTransitionTime: '2027-01-04T14:15:40Z'
      message: 'Internal error occurred: failed calling webhook "guard.example.test": failed to call webhook: Post "https://127.0.0.1:9/?timeout=10s": dial tcp 127.0.0.1:9: connect: connection refused'
      reason: ErrorOccurred
      status: 'False'
      type: ResourcesUpToDate
    health:
      message: 'Internal error occurred: failed calling webhook "guard.example.test": failed to call webhook: Post "https://127.0.0.1:9/?timeout=10s": dial tcp 127.0.0.1:9: connect: connection refused'
      status: Degraded
    resources:
    - group: argoproj.io
      health:
        status: Healthy
      kind: Application
      name: sae76f1-one
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      health:
        status: Healthy
      kind: Application
      name: sae76f1-two
      namespace: argocd
      status: Synced
      version: v1alpha1
    resourcesCount: 2
