syncs:
  flux-system: succeeded
  app: succeeded
merged:
  ConfigMap s0a997a/extra:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '12'
  ConfigMap s0a997a/frozen:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '13'
  ConfigMap s0a997a/settings:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '14'
  Secret s0a997a/sh.helm.release.v1.app.v1: null
  Secret s0a997a/sh.helm.release.v1.app.v2: null
  Service s0a997a/web:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '16'
  Deployment s0a997a/web:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '17'
  GitRepository s0a997a/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: ee062967-03c5-4a6d-93f3-4acc4c1fc21f
  Kustomization s0a997a/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: ab4f1e15-bf06-4154-b485-20f234295355
  HelmRelease s0a997a/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: daab6fd3-9900-40ae-a249-88df4be413b8
    spec:
      releaseName: renamed
  Secret s0a997a/sh.helm.release.v1.renamed.v1:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.renamed.v1
      namespace: s0a997a
      labels:
        modifiedAt: '1799077512'
        name: renamed
        owner: helm
        status: deployed
        version: '1'
      uid: '15'
    data:
      release: SDRzSUFBQUFBQUFDLzh4V1czUGlPQlA5S3k1OXIwQ01nY3lIcStZQm1HQWdRN0loZ0xHWHJTbFpFclpBdDdMRmRXcisrNWJNTmRuc0pKT2FxbzNMRDViVWZYUk9kOVAwZHlBZ0o4QUZLVEVmR0JRQUZUTUozTzlnUnROTWY4TkVNYmtsR0xqQXNaMVBSYnRjdEt2RGNzMnQxbHk3WHZwVXJ0aDJ4UzdYUTFBQURQNmlBeVlaU3FuU1ZBcmdncTdJTkdUTVFwSXJSalFCQlpCcHFKY1pjTUVKOVVjQm9BU20yakRrUkVNTU5UVGZCeGxRS1ZBQUs1Sm1lOHh5eVM1VlFBRkFSY2VuelpWallKaEVDK0NLSldNRm9BbFhER3FTQWZmUEU5WnA4NHBzZEFwTFc4aVpJWjNmQ0lKSlU0MzVlSXNjdG9ybU1zYnptMXZvc0dYNFJjWVBUbjBaY2lhR2ZudmQ0bVdHdmZZaW1BeVMrMWpHWGErV1JQN291dXVOcTdqVFMxcDhrR0R2NXJwRkd6RjB4clY3Mm5RQ2YxTU9IK1JuVUFCY1lrMXpPcytpV1hWcmRnaCtGRjZnTzB2bGpvamZ6amZjUmhYRm9saGRuR2xHaGpMR3ZKMWhmM1FML2JMR2swRVM4QTI3cDAwYmlURnJ4Wi9mcXlNajZZb2k4Z3RDUnM1NGl6bWJodzlLaDVOQkVucHRPeGpLMjI2cnVRejhzaUZWQ2YzdUxhbzBXYkRMOTNlaHYyRkJaYkJDYzdOdXhGMnZ2VVpmWkl5ZE1UVkpRVjU5aXp2OVBFRmZIMDg0RW5jR2E3UFhiVFhYVWFWbjM5Tkd0ZCtRY2JjenFDRnZkTjI5dWN2dzVNNE9KNzNlcUNIZkh3U3RxWWl6MzUzT3poM0RuWUdLT041ZGxtRGsxeGZoVU1iSTJhencrdDJzMXlSNmhYQXdhYTdSdHU3MEgxUUsvZHJpbmpadndra3ppeXBNaDM3Ti9uZmltQVd4MmlGdlBNLzNPM2NzOHNaejdOVzMrYnBsUkxUdHdFbjZnZDlqMFNGMUw2VVdlMk9OdkUyQ3ZkSEJwdm1zYlBaK2tkZW1vYi9aSGZGZndqS2xkT0tVMnpUbmtWT3pBNTh0dzBudjBsZWZmMVB0TldwY1lqSWQrUGhZcHRmOXgrcjY2N3h4KzRZay9GVUFLOGlXcG9QdFcxcUdFc0xoMDlVWnhMWU5nbm1IdHUzbXIybklNOHJPQ0svbUhYQW82SXhrR3JpZ1dDeE94ZitzUjdsTUVYRXRxTlRWUy8xektzNmQyTFZXNWFrdzVlRk9oV1V0eU5hMWNnMVRzYUFDdTFaTGlobU4rMUJOeGJIVjU1WU1Sb1JsK2FkbEpZVHhrcGFTTGFndXpkaHlnM0NKeWl0VGtUbU5WNjB5QlEzanpJYjEraWRvelBlK09lbXBtSXFmU3J2b3RXL1VSamxmYWhneDRsbzYvU2hpOXpKZVZmdWtHZjFFTDVmWTNNTGsrbVBJTy9KK2c4RHpYODQvOWUybFBPNXQvaE1oYXhKTlJhWUl5aTlTTXRYN0s0dUg4MFRyQTdnNWM2My8yMmFWRVVhUWx1bUJIVlRxZ0dSWmVxdUlhN1hZTXRNazdmN3hhb0NPamYxcGNLQlMyZFU1UWwveWFZMFRvVDlBa0o2SjUxQ2o1T3NsajJjQk9VZzltbC9TTnc5NzZ2clUyYkpPMTVvSFNhRWhGU1E5MnhjdHltRzhKK21hNmRRK0kxMG9uNHJMTWJaY0FDZTl3QVVId2ZsWXE5ajJHeWM2a1diZ3pqSUlmdndkQUFELy83UW1vV25UQ3dBQQ==
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s0a997a/app with chart app@1.0.2: server-side apply failed for object s0a997a/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
hasFault: false
safeClaims: []
id: s0a997a
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s0a997a
    labels:
      kubernetes.io/metadata.name: s0a997a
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
    namespace: s0a997a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s0a997a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s0a997a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s0a997a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s0a997a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s0a997a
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
    namespace: s0a997a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s0a997a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s0a997a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s0a997a
    labels:
      modifiedAt: '1799077427'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGF1aGI5S3g3ZHIwQ01nZVRpbVg0SXRKZ2toZHlRWUdOZnpuUmtTZGdDUFh3c21WZW4vLzJNekROdDJyUTluV2taTTJOdGJ5MnR0YlVzV1IrQmdKd0FGOEFzQXhWQXhVd0M5eU9ZMFZ6cEQ1aGtURzRJQmk1d2JPZXFhdGVyZHZPcDNuS2JEYmZacURsTzYrclNhZHBYRWFnQUJuK3dBeVlLNVRUVFZBcmdnaHVoTkdUTVFwSm5qR2dDS2tCcHFBc0ZYSEJFL1ZRQktJVzVOZ3c1MFJCRERjMzlNd2xMa3FzZFpyMW0xK3FnQW1CRy9XTnc2UmdZSnRFQ3VLSmdyQUkwNFJtRG1pamcvditJZFF4ZW1FRnFHOGlaNFZ3T0NNSkpKL081djBFT1c4WnptZUQ1dXp2b3NDSjZLNU94VjhhMzJQTUwzSXVXY2QvWDBYaW93b0RwTHE4ejdQVVc0V1NVM2ljeXVmRmFhUnlNTDIrOFVZcTlkM2VvMFdIaFZ0N2RkRHRwNkF3WmFneUhzVE5pcUl4ZDY1dmVMUXVEMFFSeFprZmpkaEU2WTVPN2lTYkRKWjdjenFQSjRMSkxyNU5kckZlUEprTjczemN4ZjlRWUxSSHZpZWhKSm9NeHpyckptemVnQXJqRW1wYXFYNWkwQ0h5cXZGQVZzdGI1ajVUbHdXa1hFV2ZpS2VpdHZsNEd2NG43dDJtWGwrVW9wVURIYjkzVGpoTUc2M3IwSUgrVzdpeVhXeUorT2Q5b0V6Y3lGaWZaMlRQTnlKTk1NTzhwSEl6dllGRFhlREpLUTc1bTk3UmpJK0d6ZjFGMlJmSWxSZVJIL09qNEc4elpQSHJJZERRWnBaSFhzOE9uMG1ORkdOUU5xVVlVM0p4N2J4c0ZheFlhcjh6MzN2RjZLL1JXSnRqeHFaa1U1TFUzdUwvejJ2dkhJNDdFL2RGcTc3OVYzTGkxNytsMWMzQXRmMTZzMWxRazZsZFBXMy9JY0grVXhSeHZ6NjBXQisyRmVUT1FzMTdpMVUrelhwSDRGY0xocExOQ203WXplTWh5R0xRVzk3VHpMcHAwVk54Z09ncGE5dGVKWXhZbTJSWjUvcnlNOTRjczl2dzU5dHFic3QwMUlucDI2S1NETUxobGNmK3dISHc1aGRqek5mTFdLZmJHaHlYak0zdnMrc1ZlajBiQmVudkFmd25MV09iSXFjenB6R09uWlljQks2TEo3WGxmZlhwM2VpdDBmWTdKZEJqZ2d4MHZCNC9OMWZ2NTlkMTNUTUpmRmJDRXJERHI5MjVCVnlnbEhENXZuVUJzMnlDWTY4bTIzZkl5MjlHTXNoUENxL01PT0JSMFJwUUdMcWhXcTFQeEgrdFJGamtpcmdXejdPS2xkWElxVHZ1UWF5M3JVMkhzNFU2RlpTM0l4clZLRFZPeG9BSzdWbGVLR1UwR01KdUt3MFpYWmpJWUU2YktXOHRLQ2VNMUxTVmJVRjJic1dLTmNJM0tDK1BJa3NhcldTcURockd5WWJ0OUJVMzZybTlKZWlxbTRwdlN6dGJVNzlSR09TODBqQmx4TFozL0tXSjNNbDVWKzJ3eCtvWmVMckVaaGNuVm55SHZ3UHRWZ2Nmdm5DL0Y3WFQ4ejRTVUprTDdraFdjZEJtay9MZG9Nc05OaGNvSUtrZUNDQkdsQmhLVDNjaFZhMFFnRG5LcXliMUF4SVJ5b2tyUkIybzUrYnNnU2grYWxxVzB6R0ZDWEt2dTBlL3d3bWtYL2xxMUhuYzV2NlUrS3hLZmxTZVR1VDRVWnZjODFYb1BicDY1MW45dDAxS0VFYVJsdm1jSHMyeVA5RW8xRGh2ZTgwckFMRk1YcDNLOExiL2hPUkg2RDZqSVowbzUxQ2g5Zjg3alhMMWxIYVFlMHMvcG14OTczdlY1WjhzNkRtdCtTQW9OcVNENUtiOXFVVjVhYjBWaTE1eFo3QlBTbWZLcE9EL2MxQ3ZncUJlNFlDKzRQT3hrYlBPQkU1MUtjd3hUQ29KUC93UUFBUC8vc09BdVgrVU5BQUE9
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v2
    namespace: s0a997a
    labels:
      modifiedAt: '1799077427'
      name: app
      owner: helm
      status: failed
      version: '2'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WFhYUGFPaFArS3hxOXQwQ01nYVI0cGhlQkJrTStHeEl3OXVzekhka1N0a0NXTkpiNFNxZi8vWXhzUHRPY3BxZlRtVk9QTDZ6Vjd1cDVkcGZWOGhWeWxCSG9RQ1FsckVES3B3STZYK0dVNWtwL3dVUXlzU0VZT3RDMjdJdXFWYTlhemVkNnkyazJuR2FqWnR1dGkzTzdhVjBFc0FJWitxRkIwN0ZhTmF0eGNWRnZmVGh2R2dOTVZKeFRxYW5nMElFam1lUUlFeEFhSUNFRVUwUVp3UTVRSkYrU3ZLb29KZ0JKeVRiYkhUQVZPUkRSak1RYUtBdTEyeGZvYkVVaWNMYXNWOEFONWZqakU4bVhOQ1lPMkg2QUVLNUlGRUpBRmFCOGlSZzE3aVdKYTNvamlRTkdYQzJrRkxrbUdDd1JXeEFIaFBCZVNCSkNCN3phVW1hdnl4WktrM3p3T1lRVkVNS3J0U1k1Uit3ZVphU1UzQXFFTzRnaEhwTzhsTndMVEQ2TFhJY1FWcURTU0M4VWRHREpDSDZyd0RoRnVUYnh6NGhHR0dsa3ZrOFN0Q1M1S2lOV3IxazFHMVlna25TOEZ5NXQ0NGFKZUE0ZHZtQ3NBalhKSkVPYUtPajhmKzlyTHp3amE1MmoyZ1psektTa09CSDZrNDRjWitOTmJMTmxOQk1KbmwzZElKc3RnazhpZWJUYml5QmovTm5ycmJwWm5XRzNOL2Nudy9RaEVjbkFiYVdSTnpvZnVPTW03bCtuM1d5WVl2ZnF2RXN2RTJTUFd3KzBZL3ZldWg0OGlvK3dBak9CTlMzZ2ZGOHJqUUIrcTd3QmQ1cUxGOEovTzk1Z0V6VWtpeEo1dEtjWmVSWUp6bm9LZTZNYjVOVTFuZ3hUUDF1ekI5cXhZajVtM2VUanIvSlFaVTMrQ3lJamU3ekJHWnNGajFJSGsyRWF1RDNMZnhZM2cyNW40WHQxQTZvUmVJT2J1TkZoL2tzaGZ3bThOZk1idzJVOE0rdkxaT0QyVnZFbmtXQjdURTFTWXJlOXdmMjdJa0czVDNzL0F2ZUhLeU1iZER1cnFIRnRQZERMNXQybFNBYjlZU3QyUitlRHE5WXlka2MzdjB4ZWE4b1Q5YnZUMkw5bnVEK1VVWVpmamtzdjh0cno0Rmtrc2IxZTR0VXZsOTZLUk84QTlpZWRWYnhwMjNlUE1rZGVhLzVBTzFmQnBLT2lCdE9CMTdMK0dUaG1maUpmWW5jOEsrVDlleGE1NHhsMjI1dGkzVFVrZXBadnAzZStkODJpYmNyZVNpbDJ4enAyMXlsMlIxdWR6cXR5S2UwaXQwY0RiLzJ5OC8rV0wxTkNlMHlGVG1jVzJTM0w5OWdpbUZ3ZjIrckRiNm0zaWkrUGZUTHRlM2hYbnVkM1Q4M1Y3ZXp5WjBybnJ3b3NtKzJ1bGFrNEpSazZYUjJjV0pieFlONW55M0tLMTF3elU4b09IdDdOTzh3UXAxT2lOSFJndFZvTitmL0FrMWprNWhwQlVwNjkxVGREZnVqQURsaldRMjdLd3drNUFIT3ljY29MSStSenlyRUR1b0pQYVhLSFpNaDNMYjdRWkNnaVRCV2ZBS1NFWlRVdEJKdFRYWnV5eFRyR05Tck9URVVXTU43VlVoSVp4TnQ3MGFpWHRnWG9rSWY4aDlTT2V1eFBjcU5adHRBb1lzUUJPdjlUeUpZMDNtVjcwb3grd0RjVDJKekN4T3JQb0xmRC9STUVEMWZOOS94S0t0c1I2VDhoWW9ZeWJ1YXc0aUF6WlpWSFZyZjdxZFpiNTJiUEFSOHNzMUtFa1ZpTGZJc09TYm4xQkVBNXpoV1QyM3V4MmZYMDA3Z2dLZFhaSVRpZmlxRTJJMXovQWZGNXhUdERPazV2ajNHOGlzV1c2azc5R0w1NTJLbnBxVEVBKzJQTkV3dXVFZVVrUCtoWEFjMVFVb0owekVCcUhUd2RNUS81OGVScVYrQ2VMM1RnbG5BeHlVcTIrWklSblFyekQwSXBCTC85SFFBQS8vOXpyUXFsb0F3QUFBPT0=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s0a997a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s0a997a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s0a997a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{}}},"f:selector":{}}}}'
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
    namespace: s0a997a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s0a997a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s0a997a
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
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
    namespace: s0a997a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s0a997a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s0a997a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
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
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 9203d471-32b3-48c8-9bf5-d6483cf24056
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s0a997a
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s0a997a
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s0a997a.git
  status:
    artifact:
      digest: sha256:c46acb8975315599e4d85621f7bcfd5e6c9f1ff59e3f8310396f7fa3218fd37e
      lastUpdateTime: '2027-01-04T15:44:02Z'
      path: gitrepository/s0a997a/flux-system/913d3be53d86190bf16e0c28cf73e660ceb007c1.tar.gz
      revision: main@sha1:913d3be53d86190bf16e0c28cf73e660ceb007c1
      size: 882
      url: http://127.0.0.1:46315/gitrepository/s0a997a/flux-system/913d3be53d86190bf16e0c28cf73e660ceb007c1.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:44:02Z'
      message: stored artifact for revision 'main@sha1:913d3be53d86190bf16e0c28cf73e660ceb007c1'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:44:02Z'
      message: stored artifact for revision 'main@sha1:913d3be53d86190bf16e0c28cf73e660ceb007c1'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 9203d471-32b3-48c8-9bf5-d6483cf24056
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 39600d66-38d4-4607-ae10-85a4c204d458
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s0a997a
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s0a997a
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
    - lastTransitionTime: '2027-01-04T15:44:20Z'
      message: 'Applied revision: main@sha1:913d3be53d86190bf16e0c28cf73e660ceb007c1'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s0a997a_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s0a997a_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s0a997a_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:913d3be53d86190bf16e0c28cf73e660ceb007c1
    lastAttemptedRevision: main@sha1:913d3be53d86190bf16e0c28cf73e660ceb007c1
    lastHandledReconcileAt: 39600d66-38d4-4607-ae10-85a4c204d458
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 520f6969-b1b9-4358-9e64-fc9d287382d5
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s0a997a
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s0a997a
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
    - lastTransitionTime: '2027-01-04T15:44:21Z'
      message: Failed to upgrade after 1 attempt(s)
      observedGeneration: 1
      reason: RetriesExceeded
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2027-01-04T15:44:10Z'
      message: 'Helm upgrade failed for release s0a997a/app with chart app@1.0.2: server-side apply failed for object s0a997a/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:44:10Z'
      message: 'Helm upgrade failed for release s0a997a/app with chart app@1.0.2: server-side apply failed for object s0a997a/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: s0a997a/s0a997a-app
    history:
    - action: upgrade
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.2
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:d0a24824724a854c025d094915a3f0e3972e348fd5be771714626ead16ba4b3d
      firstDeployed: '2027-01-04T15:43:43Z'
      lastDeployed: '2027-01-04T15:44:05Z'
      name: app
      namespace: s0a997a
      status: failed
      version: 2
    - apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:fc111f6ca6d23edf294becd1deef148efed6f99e6f90f41d25579862f6739204
      firstDeployed: '2027-01-04T15:43:43Z'
      lastDeployed: '2027-01-04T15:43:43Z'
      name: app
      namespace: s0a997a
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s0a997a_extra__ConfigMap
        v: v1
      - id: s0a997a_frozen__ConfigMap
        v: v1
      - id: s0a997a_settings__ConfigMap
        v: v1
      - id: s0a997a_web__Service
        v: v1
      - id: s0a997a_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 5.695446515s
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: 520f6969-b1b9-4358-9e64-fc9d287382d5
    observedGeneration: 1
    storageNamespace: s0a997a
    upgradeFailures: 1
