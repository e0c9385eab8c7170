syncs:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s837921/app with chart app@1.0.2: failed to create resource: server-side apply failed for object s837921/bad /v1, Kind=ConfigMap: ConfigMap "bad" is invalid: data[not a key]: Invalid value: "not a key": a valid config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')'
merged:
  PersistentVolumeClaim s837921/data:
    metadata:
      labels:
        app.kubernetes.io/managed-by: null
      annotations:
        meta.helm.sh/release-name: null
        meta.helm.sh/release-namespace: null
        helm.sh/hook: pre-install,pre-upgrade
      uid: '13'
  PersistentVolumeClaim s837921/scratch:
    metadata:
      uid: '14'
  GitRepository s837921/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 98543ad4-b26d-41c1-8cea-34331ef31fd7
  Kustomization s837921/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 35aa1f61-84c0-4514-9b7a-552999b4aafd
  HelmRelease s837921/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: ad38ab34-011d-4e26-9544-e1c9bba866e2
  Secret s837921/sh.helm.release.v1.app.v2:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v2
      namespace: s837921
      labels:
        modifiedAt: '1799073294'
        name: app
        owner: helm
        status: failed
        version: '2'
      uid: '12'
    data:
      release: SDRzSUFBQUFBQUFDLytSWWYzUGFPaGI5S2hydEg5bWRCV0liU01Bei9RTm9NQ0VOMmRLQXdTV1RrU1ZoQzJUTGE4a1E2UFM3NzhqbVY5cThwcSt2dTlzM2oyRUdTN3E2UHVmZUkzU2xUekJHRVlVMlJFa0NTNURGY3dIdFQzRE9VcWtlQ1UyNDJGQUNiV2daMW1YWk1NdEc3ZDZzMmRXYVhXdFVMazJ6ZWxtdEdVMFBsaUJIMzV4UXQydFc1YkxaYUJoMXk2enJDWVJLbkxKRU1SRkRHNDZTSUVXRWdwa0dNb05namhpbnhONzlBaVVBVGlsU0ZLUlVpaXpGMUFhU3BpdWFsaVVqRktBazRadTk4VnlrUVBnTGloV1FqZXBsMHpMUGZVVEErY29zZ1JzV2t6Y2RFYzlaY0lzU0d4d2V3UXo2aU13Z1lCS3dlSVU0SXpZZ1NLR1BzVkFBZ1NYZFBOamd1aGdCSzhRemFvTVpQQXpPb0EwUUtFWng3bFQzZ2lpVFNyY2xrd3FJT1VBOENWR2NSVFJsR09BUXBRZ3Jtc29TT0N1ZmxjRFo0eGtRS1Rpcm5JRy8wMHBRQVdkTHVxbm9ESjJWUUQ1eWN6VjlITFJ1ci9idEpkMlVkK01wRGVnVHlPUXVBamtVcE1PcktaMTlMRmNlVVhuYktudEd1Zm53ejdOL3dCS1VDcWxNUWhzV2dZT2ZTMUJEVWxvQkVWVkkwOWZQenlTeW9xa3NjbVpXaklvRlN4QWxiSHpvWEZuYURSZDRDZTA0NDd3RUZZMFNqaFNWMFA1NDhIWG8xS21wYkZERXRTVHk5OEhwcEoyTW8vRUdXM3psTDBSQUZsYzN5T0taOTFZRTc2MW01a1U4dm5lNzYwNWtjdUowbDlQSk1Md0xSSER0MUVQZkhWMWNPLzNRYXlXbi9TdlNhWWZYanVMMFhnVDk3VlhjQ2Q2OGdTVVlDYUpZRHVocnZab2UvRng2QWJCRytUc1FqNXk4ZjB1Y2NVYTYzc3J2alpVM0dzaXB5OVZ2TXhpR3hMbTZ1ZTYwUXorcXI0alROWkRielBCVzNGeDNXc0cxRTNMZk1USnNCU3ZrTkZkb0t3TGM2L04zTHM5d2RSajZ6bHJtN2NsNDdWWDdvZWVNYm5DMXphZjUvSFk0dFFZY1Z3Y0QzeHJ5blU5MTNlM3pxVHVjNElnYjNxaVpUYTJSdHQxNGs4R0tUUG9MYjNKNzBXR3RvT2pybXQ1a1lCendkRm9Ccmc1WE9PckczcjBJYmtjaytRTVJwazhxUlQ5ZEZPTWE2ZlhEVHBTSE5xZUNySEg5anJXdHFmdGtldS9GajhLZHAySkw0NStPMTl2NDFZVDd3YW1RQ3dHVHFDdUpPN3BCcnFuSVpCaE9veWQreDlvR2pzZjhENFJkNGhRcEhQNjN0ZDBiTEhEVU5hWlc4RmZWdDk2NUdLYS9KOURXZUVNaXZ2RGVKOHFiREVQUDZSclQrNXhzTm5WTm5mMnE1MTZmQm1IcnVVOThxa0V2OWtIdHJ2RmJFUkJyekRSUjdEUTNwRmVRZnZmaDRFZVEzbkM5QzhUYXIvYU5POWFxM2JiRWo1TlZpc1dCL05ucm96ZmdwRGRNL0loc1Q5ZTA3emFYT2tYWWVscVI5UStqWGxQL0ZjRFRTWHVOTjAzcjluMlNJcmUrdkdQdEsyL1NsbjZWSzgrdEc3OE5uUEJwa0d5eE0xN2svYjBCOTUzeGdqak5UZDd1YUJKNmZZUzNVN2ZQL2Q1ZWwxK25rRGhqaFoybmtEaWp2WGEva0VjeHozZTZ6SE9mdG52L0wvblNramxneW0zYUM5K3FHMU9YWjk2a2Z6cFhIZitrdW12Y092WEoxZFFsZXpsZUREN1UxdThXcmQwNmEwdmtEa0s4RmNGdDhGMkplU2pCdk5DUysxSkM0cEJHNkhucjZNUXd0QWY5dlRjTU8vL3FRblBPK05IRHExcUFFWXJabkVvRmJWZ3VsMmZ4MzhDSFhjR0prdVQ4NjdwbEZoL3JIeHVzekZtc0JXUFBZZ0FPeGFHdUZNMFpuTVZMRnBPVG9uTVc3OHVzM0o0am4zS1pQd0lRVWg1VmxCQjh5VlJsenJNblRDcE1uR3VsNWxCZXRaSUp5c3Zrb2dUTzhlUnpkWmtieitKdmtqdnV3TitnbHhQTEUvUnJFTXRCdjBydFpMZitUbTRzaWpLRmZFNXRvTkpmaFd4QjQxVzJ6LzU5djhFM0VrUy9oWXYxcjBGdmovczdDQjczMHEvNUZWUStGRGIvRnlKcjZzOWltVkNjdnlnUnFTcGVXZDZOaDBydG5Pc3hHelFNM1pLVVU2eEV1a09Ia21UbjZaVm83TGV0NTVGQVNTTFBqK0Y0bTUvU0l4cXJYeUFpS1UwNHcwamF3SHFCZUtRTDBuZW5zRTZEQWNDZStkNzhsSTMrOE9kVG4wOEc0SUJDZjdDSUZXSXhUWS8yWmNBaUZCU1k3WHJGcUJoSFR5ZUJtTVd3QkVNaGxzK091SG5kVUlJNjV0Q0cvOUxKa0lyR2FpeDRGdEVPUnl5Q0paZ2dGUlpuNi9PWGo1Z24rOUhMNm43Ujh4ZVpSWEVzVkg0WjhDeTlNanpYc0cyUXBMVE1ZcWtRNXlYOW5CWFhNZjg3VVdpa0o2cEFHRk1wYndXaCs5VXlwSWk0S1ZQMExzYTBFRTV4RWJTSGx0Si9aMVNxWS9La0VtbWVQTk5oZVlib2lzWktwd2llME5VcE9CS0dEN3VickRTTG9mMEpTb1ZTUmNralVpOVdETTFLelRDcVJyM2FNSFdsZ1VXVWNQcE4rOHQ2cmRFd3JYcEQyeWNoa2xvcEh6S01LU1hGRFF5aDJzVmpJampETEw4MGdUNmRpNVNXZGFySytUVVlFekY4T0tsYmR5ZTNIMVRiRitlK3Y0YmdkcVQvZEpxckc1V0dWVzhZRnhmVit2ZG9ybTVXelByRmhWVzlxUDhFeVQyYzNQOVpKWGdJc05aZ0VlSDhQakRobThlSXFsQm9MVXFKNE9mL0JBQUEvLzl5OFBvWWFCWUFBQT09
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: true
safeClaims: []
id: s837921
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s837921
    labels:
      kubernetes.io/metadata.name: s837921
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
    namespace: s837921
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s837921
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s837921
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s837921
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s837921
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s837921
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '2'
  immutable: true
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: settings
    namespace: s837921
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s837921
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s837921
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s837921
    labels:
      modifiedAt: '1799073294'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzlSWWJYUGFPaGIrS3g3dFZ5QzJlVW54elAwUWFER2hoV3hKd05oTHB5Tkx3amJJa3RhU2VldjB2Ky9JNW5WdjJyVFplL2YyWnNpTUxSOGRQYzl6anFRamZRRU1wZ1E0QUFvQktpQmhDdzZjTDJDUlpGSjl4a1JRdmlNWU9NQTI3ZHVxYVZYTnhwUFZjT29OcC9HbWRtdFo5ZHQ2dzJ3SG9BSW8vTWtPbUVpVUpVSWxuQUVIM0RPcElLVUc0cW1nUkJGUUFWSkJsVXZnZ0pQWHJ4V0FZcGdwalRBbENtS29vSDYrb3JBbW1TeDlXald6Wm9FS2dDS1puaHJYdG5aRE9Wb0JoK1dVVm9BaXFhQlFFUW1jZjUxOG5ScHY5Q0MxSFV5cHhsd01DUHhaUjB6VDZRN1pkQjB1ZVlTWDc5NURtK2JCV3g1TjNLSjlqOTFwam52Qk91eFBWVEFaU2QranFwdGFGTHU5bFQ4Ynh3OFJqKzdkWmh4Nms5YTlPNDZ4Kys0OXFuZW92K2Z2Nzd1ZDJMZEhGTlZIbzlBZVUxUzAzYW43M29ENjNuaUdVbW9HazNidTJ4TnR1d3Rtb3pXZURaYkJiTmpxSm5kUjJkYXpndG5JUFBTTjlEK3FqOWNvN2JIZ2lVZkRDUmJkNkxmZlFBV2tIS3VrWVAxTTBBTHd0ZktNS21TcnNwK1I1YVBkem9PVXNpZXZ0L20yRE5NRzdnL2libHJJVVZDQjlyVDVrSFJzMzl0YXdVZitXcmlMak84Sis4UHhCcnV3TG1nWWlZdHZpcEluSHVHMEo3RTNlUTg5UytIWk9QYlRMWDFJT2laaVUvby95QzVSQmhXSy8reDg3SStXS08yWnZoMFZ1UmltelRWMmV5YjAydmtwbjl5WWhxNlpJenRhUTdlOWhuc2VvZjZBZnZCb2p1cmpPSFEzc25pZlRUZEJmUkFIN3VUdmxOK1NaT3NFa1o4UjJwN3VjRXFYd1VlaGd0azREdHllNlQ4VlpIUGZzM1QwNjRGM2Z5bkNQdkMyMU5lZ2wwZFJleHYwbGtmWW5pYWFLSExiTzl3dlNYOTRQUG5odUQvZUhJVFloUFdCK1pEY05ZWjMvUFZrbFVwWUpQL28rZEVmVWR3Zml6REYrOHM1SFhydGxRNFJzcmRydkhrMTZnMEpYd0RzenpvYnRHdmJ3NDhpZzE1ejlaQjAzZ1d6amd6clZBVmUwL3cyY0V6OVNPeVJPMTBXN2YwUkRkM3BFcnZ0WGZIZTFTVDAvSWlIdmplZ1lmK1lsNzhQSVhhbkNybmJHTHVUWSs3K1YzcVUvVUszbHdUZWRuLzAvNXd2blRJblRJVk5aeG5hVGRQM2FCN01CcGQ5MVhtUjZtM1EzYVZQcW53UEg5T3hOWHhzYkQ0czd3N3pyQ09oTjRyUm5rZkQ2SWNDODZrQzFwRG1ldk1zZDFPSllwTEM2N2V6RTlQVUh2VHZ5VFNkNHFkcmdVVkN6eDVlekFXUVFwWXNpRlRBQWRWcWRjNytZVHp5UEVQRU1hQVFOODl0VW5OMkxnSWNZMjNObVU0Wlo4NE1ZMFYyamxGd21MTlZ3ckJqZERsYkpORVFpams3VmhtRkpZVWhvYko0Tkl5WTBMU21PS2VyUk5VV05OOGlYRXY0amM3U0FzYUxWbEpBalZpK3FkKzJiVXVibDMwTDBITTJaOStsZHJHaC9TQzNKRTF6QlVOS0hFTmx2d3Jaa3NhTGJLOFdxTy93VFRuV28xQysrVFhvSFhHL1NQQlVaUDZlWE1uam43cEpLc0xVbE5NOEpWMEtrL1F2NGFTSG16TXBDQ3BHZ2dnUktZY2NrM0xrcWpFbUVIdFpvc2dEUTBRM1pVUVdwSS9RTXZMdm5FaDFmRFVNcVhnR0krSVlscHY4UUM2Y2QrWnZxZlZZMnZ3bCtteEllQ0dQNEprNkNsTitqNVU2T05mZkhPT05xZDhrb1FRcG5oM1FRU0VPbmw1UTQ3Z0pYaXNCaFpBM1p6bmVGZ2VvbEREMUN5aVNFVUVUQktWajJNOFFUM1Y1KytFUzFxVVlobkZrZmpTL1pLUC82SFhYNjg2R2NVS2gveEJuQ2lhTVpHZjdxcEdrUlNadVNPam84Nk41OW5RaHhKeUJDb2c1WDEyZEdRL0ZPYWdBTFR0d3dMT1RGbFNBZ0NvdXo2czMzeXp0TC9hNDE2OElrREd1b0Q1aVh3Vlp4amNhdkdPSWpGU1Q4dVJkMGMrNWlES0l5Zjl4Z1N4Si82bnJDYWdBc2laTTZWaUJDOFk2RUdmTzROUGhEaVBMR1hDK0FLbGdwZ2orRE5WemhVaXpVYk9zMjNhejNtclp1b0E1WGx0OHg5NnV0MXBXcTlIUTVpS0dVbWZNWTQ0UUliaTgyc0JFZS9nc09FMVFVdHhHZ0pBc2VFYXFPbGhWbEpFaWt1QlRVWFFkTHpTc0NqZ0pySE93VkxpNDlSQjA5emtsS3VZNkY2V0U0T3QvQWdBQS8vOFZFa1BNN2hFQUFBPT0=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s837921
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s837921
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s837921
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{}}},"f:selector":{}}}}'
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
    namespace: s837921
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s837921
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s837921
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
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
    name: scratch
    namespace: s837921
    labels:
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s837921
    annotations:
      helm.sh/hook: pre-install,pre-upgrade
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:helm.sh/hook":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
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
    namespace: s837921
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s837921
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s837921
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
    - '{"manager":"kubectl","operation":"Update","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:replicas":{}}},"subresource":"scale"}'
    uid: '8'
  spec:
    replicas: 9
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
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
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
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 56818632-848f-4cee-8b69-b6f533b691b6
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s837921
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    name: flux-system
    namespace: s837921
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s837921.git
  status:
    artifact:
      digest: sha256:ab9e420f789d2bc4203e92d9ae5c546a113830132ff1b9fed23c2de0aa6af191
      lastUpdateTime: '2027-01-04T14:34:22Z'
      path: gitrepository/s837921/flux-system/9573e5c52ffcc6bc175625b5261d5cb7c2cdc553.tar.gz
      revision: main@sha1:9573e5c52ffcc6bc175625b5261d5cb7c2cdc553
      size: 1032
      url: http://127.0.0.1:36621/gitrepository/s837921/flux-system/9573e5c52ffcc6bc175625b5261d5cb7c2cdc553.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:34:22Z'
      message: stored artifact for revision 'main@sha1:9573e5c52ffcc6bc175625b5261d5cb7c2cdc553'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:34:22Z'
      message: stored artifact for revision 'main@sha1:9573e5c52ffcc6bc175625b5261d5cb7c2cdc553'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 56818632-848f-4cee-8b69-b6f533b691b6
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 3c1478a4-2974-4432-aaae-73e0326c5d20
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s837921
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s837921
    uid: '10'
  spec:
    force: false
    interval: 1h
    path: ./root
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:35:23Z'
      message: 'Applied revision: main@sha1:9573e5c52ffcc6bc175625b5261d5cb7c2cdc553'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s837921_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s837921_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s837921_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:9573e5c52ffcc6bc175625b5261d5cb7c2cdc553
    lastAttemptedRevision: main@sha1:9573e5c52ffcc6bc175625b5261d5cb7c2cdc553
    lastHandledReconcileAt: 3c1478a4-2974-4432-aaae-73e0326c5d20
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 9d4909fc-651d-4bef-bf16-270766752e9a
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s837921
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s837921
    uid: '11'
  spec:
    chart:
      spec:
        chart: ./app
        reconcileStrategy: ChartVersion
        sourceRef:
          kind: GitRepository
          name: flux-system
        version: '*'
    install:
      disableWait: true
    interval: 1h
    rollback:
      disableWait: true
    timeout: 15s
    uninstall:
      deletionPropagation: background
      disableWait: true
    upgrade:
      disableWait: true
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T14:34:54Z'
      message: Helm install succeeded for release s837921/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:34:54Z'
      message: Helm install succeeded for release s837921/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    helmChart: s837921/s837921-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:d20511f3d1e8596241756a469d4aa7e1166870aa1354e51895dbaf2c2561dbae
      firstDeployed: '2027-01-04T14:34:48Z'
      lastDeployed: '2027-01-04T14:34:48Z'
      name: app
      namespace: s837921
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s837921_extra__ConfigMap
        v: v1
      - id: s837921_frozen__ConfigMap
        v: v1
      - id: s837921_settings__ConfigMap
        v: v1
      - id: s837921_data__PersistentVolumeClaim
        v: v1
      - id: s837921_web__Service
        v: v1
      - id: s837921_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 5.868130531s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: 9d4909fc-651d-4bef-bf16-270766752e9a
    observedGeneration: 1
    storageNamespace: s837921
