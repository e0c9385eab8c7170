syncs:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s8460ea/app with chart app@1.0.3: failed early due to stalled resources: [Deployment/s8460ea/web status: ''Failed'']'
merged:
  ConfigMap s8460ea/settings:
    data:
      mode: fast
  GitRepository s8460ea/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 1e5d87f9-8d22-418c-9e82-38cb0cb96442
  Kustomization s8460ea/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 359aa65b-bc59-4574-85e9-d4286c55b89b
  HelmRelease s8460ea/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 265ded58-dc12-4e2d-890b-3e78048c6517
  Secret s8460ea/sh.helm.release.v1.app.v3:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v3
      namespace: s8460ea
      labels:
        modifiedAt: '1799086053'
        name: app
        owner: helm
        status: failed
        version: '3'
      uid: '12'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WFczUGFPaGY5S3hwOUQzMGh4QmlTRnMvMElkQmlraFR5aFFhTVhUb2RXUksyUUJjZlMrYlc2WDgvSTNOTmIybDdPdE42ekdCdDc4dGFXOHVTL1JGS0pDajBJTW95V0lGTVRoWDBQc0lweTdYNVFHakcxWm9TNkVIWGNaK2ZPYlV6cC9GUWUrRTV6NzNhWmZWNXMxNXZOSnB1TTRJVnlORjNBNXBlbzFhOXFEdk5SdE54TDJ3QW9Scm5MRE5NU2VqQllaYmtpRkF3c1VBbUVFd1I0NVI0dTM5QVVjN1hnQlFVR0FXMFFkd2FjNnBWa1dPcVBmRHVWVmxaVUduTzlZdkdwVVBSK1pMRzF0VVUyZ1BQT21XZVorOWhCVzV0MElQYjNQQlRCZUlVNWNieUZ0UWdnZ3l5MTQ4YXM2QzUzaUt0VloxcUhWWWd5dGpvWUZ5NE5nMVhlQTQ5V1hCZWdZYUtqQ05ETmZUZUhYSWRqT2UyU0hXTkJMZWRLQXZDY056S1JtSzB4aTVmeERPVmtObnJXK1R5SW5xbGtxRmYyamZFSHhXa0V5M2k3c2hFdzc0T0EyN2Fvc2FKMzVtSDQwRjZsNmprMnI5STQyQjRlZTBQVXVLL3ZzWDFGZzgzNnZhNjNVcER0ODl4dmQrUDNRSEhwZTNLWEhkdWVCZ014bGh3SnhvMmk5QWRXdDkxTk80dnlQaG1GbzE3bDIxMmxXeHRuVm8wN2p1NzJNVCtjSDJ3d0tJam93ZVY5SVlrYXljdlg4SUtGSW9ZVnJMK1VncE9CRDlWdnRJVnVqTDV6N1RsM20wV2tlRHlJZWdzdjkyR1VZTjBiOUsyS050UlVrSHU2T0tPdGR3d1dOV2llL1dyY0tlNTJsRDUyL0ZHNjdpZThUakpUdTRaVGg5VVFrUkhrMkI0aTRLYUllTkJHb29WdjJNdEI4c1Ivdzl0MXpSZk1FeC9Sby91YUUwRW4wWDNtWW5HZ3pUeU8wNzRVR3FzQ0lPYUJWV1BndXRUN1cyaVlNVkRxNVhaVGp0K1o0bGZxWVM0STJZbkJmdk5OZWx1dGZibTdTR1BJdDNCY3FlL1pWeS9jZTdZVmFOM3BYNmRyREZNSnZwM1QxdTN6MGwza01XQ2JFNmxGZ2ZOdVgweUl0SFprRjlIdmFUeEU0RERjV3VKMTAyM2Q1L2xLTGlZMzdIVzYyamMwbkdkbXlpNGNMNE5uUEF3eVRiWUg4MUtlN2ZQWTM4MEkzNXpYWTdibGtUSENkMjBGd1kzUE83dWw0TXZwNUQ0STRQOVZVcjg0WDdKK0V3ZTI3alk3N0FvV0czMitiK1d5MHJtZ0tuMGFjMWk5OElKQTE1RTQ1dlRXSE44ZGpwTGZIV2FrNXN3SUZaR0RJdG1IZ1dOeTk2UFBlL3ZLM0NCZUdIWDcrMkNybkZLQlhvOE9pWnhISnZCbmcrTzQ1V24zZVNtakI4elBEbnZVQ0RKcGxRYjZNR3pzN09KL0I5NFcrNXdIa0JaZHY2MWRYSWlqL3VRQnhhMWliVHk4Q1lTZ0RsZGU2RGtNSkZ6Sm9rSDJrcE9XZEpEMlVUdU43clNrNk9ZY2wxZUFwQlNMcXBHS1Q1bnBqcmx4UXFUS2xQblZwRWxqQ2U5ZElZczR0MDJiTjIzc1NYb2laekk3MUk3V1ZOL2tCc1RvakFvNXRRREp2OWJ5RzVwUE1uMjBXTDBIYjVDRVpzVWFmTjMwTnZqZnBMZzRUM25TM0piSHYrM0ptMm9OQ1BGQzBIYkhESHhSempaY2hPcE00ckxTZ2hqcW5WUEVicXRmQVlHRkpFZ1o0YmVTVXl0NmZnQ3VpMmEwMzhLcXMxK0NJQTJLa2NKOVVETlp6K2doZU11L0sxdXZkMzYvSkgrTEdsODBwNU01V2JmbU8zOTFKaGRjbnZQQXk4Y085S1VVMnhVdmtPSHNteVg2WWx1N0RlOHg1MUFXYWJQaiswNHZ2WC9CUjM1aktsQUJxZHZUbkdjc2dkZ1QzWHZmZ3JmSHZ4eDZPTmdBQTVsN1lHVk5JaEptaC85endBVHBmVGlYTTJwOUdySFJDZkVKL0wwMjZaZWdRZTYwSU03dnVXM1RzYlhId1ExcWJMZmRsb2orT25mQUFBQS8vL2JLZHdDT2c0QUFBPT0=
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s8460ea/app with chart app@1.0.2: failed early due to stalled resources: [Deployment/s8460ea/web status: ''Failed'']'
hasFault: false
safeClaims:
- data
id: s8460ea
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s8460ea
    labels:
      kubernetes.io/metadata.name: s8460ea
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
    namespace: s8460ea
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s8460ea
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s8460ea
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s8460ea
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s8460ea
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s8460ea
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
    namespace: s8460ea
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s8460ea
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s8460ea
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s8460ea
    labels:
      modifiedAt: '1799086053'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGUzUGFQaGI5S2g3dHYwQnNROUxpbWY0UmFERkpDdG1RWUdNdk94MVpFclpBRDY4bDgrcjB1Ky9JUE5OWDJ2NDYwekpteHJxK09qcm42bGl5UGdJQk9RRWVnSGtPYW9DS21RVGVSekNqaGRJZk1NbVozQkFNUE9EYTdxdTY3ZFR0MXBQejJyTmZlYzVWNDFXNzJXeTEybTQ3QmpYQTRFOTJ3RVNoZ3VhYVNnRThjQ09VaG94WlNQS2NFVTFBRFNnTmRhbUFCNDZvbjJvQVpiRFFoaUVuR21Lb29ibC9KbUZKQ3JYRGRCcDJ3d0UxQUhNYUhJTkwxOEF3aVJiQUV5VmpOYUFKenhuVVJBSHZQMGVzWS9EQ0ROTFlRTTRNNTJwQUVFMDZlY0NERFhMWk1wbkxGTS9mM1VHWGxmRmJtWTc5S3I3RmZsRGlYcnhNK29HT3gwTVZoVXgzdWNPdzMxdEVrMUYybjhyMHhyL01rbkI4ZGVPUE11eS91MFBORG91Mjh1Nm0yOGtpZDhoUWN6aE0zQkZEVmV4YTMvUnVXUlNPSm9nek94NjN5OGdkbTl4TlBCa3U4ZVIySGs4R1YxMTZuZTVpUFNlZURPMTkzOVQ4VVhPMFJMd240aWVaRHNZNDc2WnYzb0FhNEJKcldxbitjdEl1WS9DcDlwV3FrTFV1ZnFZc0QyNjdqRGtUVDJGdjllMHlCQzNjdjgyNnZDcEhKUVc2d2VVOTdiaFJ1SGJpQi9tcmRHZUYzQkx4Mi9uR202U1pzeVROejU1cFJwNWtpbmxQNFhCOEIwTkg0OGtvaS9pYTNkT09qVVRBL2tIWkZTbVdGSkdmOGFNYmJEQm44L2doMS9Ga2xNVit6NDZlS28rVlVlZ1lVczA0dkRuMzNqWU8xeXd5WHBudnZlUDNWdWl0VExFYlVETXB5Rzl2Y0gvbnRmZVBSeHlKKzZQVjNuK3JwSGxyMzlQcjF1QmEvcnBZcmFsSTFlK2V0djZRNGY0b1R6amVubHN0Q2RzTDgyWWdkNzNFcTE5bXZTTEpDNFNqU1dlRk5tMTM4SkFYTUx4YzNOUE91M2pTVVVtVDZUaTh0TDlOSExNb3piZklEK1pWdkQ5a2lSL01zZC9lVk8ydUVkR3pJemNiUk9FdFMvcUg1ZURMS2NSK29KRy96ckEvUGl3Wm45bGoxeS94ZXpRTzE5c0QvdGV3akdXT25LcWN6anh4TCswb1pHVTh1VDN2cTAvdlRtK0Zyczh4bVk1Q2ZMRGoxZUN4dFhvL3Y3NzdnVW40Yncwc0lTdk4rcjFiMEJYS0NJZlBXeWNRMnpZSTVucXliYSs2ekhZMG8reUU4T0s4QXc0Rm5SR2xnUWZxOWZwVS9NdDZsR1dCaUdmQlBMLzQyam81RmFkOXlMT1d6bFFZZTNoVFlWa0xzdkdzU3NOVUxLakFudFdWWWtiVEFjeW40ckRSVlprTUpvU3A2dGF5TXNKNFEwdkpGbFEzWnF4Y0k5eWc4c0k0c3FMeFlwYktvV0dzWHJldWJBSk4rcTV2UlhvcXB1SzcwczdXMUIvVVJqa3ZOVXdZOFN4ZC9DMWlkekplVlB0c01mcU9YaTZ4R1lYSjFkOGg3OEQ3UllISDc1d3Z4ZTEwL051RWxDWkNCNUtWbkhRWnBQeVBhRExEVFlYS0NhcEdnZ2dScFFZU2s5M0lkV3RFSUE0THFzbTlRTVNFQ3FJcTBRZHFCZmxmU1pRK05DMUxhVm5BbEhpVzQ5TWY4TUpwRi81V3RSNTNPWCtrUGl1U25KVW5sNFUrRkdiM1BOTjZEMjZlZWRacjI3UVVZUVJwV2V6WndUemZJNzFRamNPRzk3d1NNTS9WeGFrY2I2dHZlRTZFL2dzcThwbFNEalhLM3Avek9GZHZXUWVwaC9Seit1YkhubmQ5M3RteWpzT2FINUpDUXlwSWNjcXZXNVJYMWx1UnhETm5GdnVFZEtaOEtzNFBOMDROSFBVQ0Qrd0ZWNGVkbkcwK2NLSXphWTVoU2tIdzZmOEJBQUQvL3lNbWRNdmxEUUFB
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v2
    namespace: s8460ea
    labels:
      modifiedAt: '1799086053'
      name: app
      owner: helm
      status: failed
      version: '2'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WFdYUGFPaHYrS3hwOUY3MGh4Qml5NEpsZUJGcE1ra0srMElDeFM2Y2pTOElXYVBHeFpKWjArdC9QeUt6cGxyYW5NNjNIRE5icmQzbWVWNDhsK3lPVVNGRG9RWlJsc0FLWm5Dcm9mWVJUbG12emdkQ01xelVsMElPdTQxNmNPTFVUcC9GUXUvU2NDNjkyWHIxbzF1dU5SdE50UnJBQ09mcHV3S1ZYYTFUclR1UENiVHJuWlFDaEd1Y3NNMHhKNk1GaGx1U0lVREN4UUNZUVRCSGpsSGpiZjBCUnp0ZUFGQlFZQmJSQjNCcHpxbFdSWTZvOThPNVZXVmxRYVU3MVplUGNvZWgwU1dQcmFncnRnUmVkTXMrTDk3QUNOemJvd1UxdStLa0NjWXB5WTNrTGFoQkJCdG5ySjQxWjBGeHZrTmFxVHRXRkZZZ3lOdG9iRjY1Tnd4V2VRMDhXbkZlZ29TTGp5RkFOdlhmN1hIdmpxUzFTWFNQQmJTZktnakFjdDdLUkdLMnh5eGZ4VENWazl2b1d1YnlJWHFsazZKZjJSK0tQQ3RLSkZuRjNaS0poWDRjQk4yMVI0OFR2ek1QeElMMUxWSEx0bjZWeE1EeS85Z2NwOFYvZjRucUxoNC9xOXJyZFNrTzN6M0c5MzQvZEFjZWw3Y3BjZDI1NEdBekdXSEFuR2phTDBCMWEzM1UwN2kvSStHWVdqWHZuYlhhVmJHeWRXalR1Tzl2WXhQNXdmYkRBb2lPakI1WDBoaVJySnk5Zndnb1VpaGhXc3Y1U0NrNEVQMVcrMGhXNk12blB0T1hlYlJhUjRQSWg2Q3kvM1laUmczUnYwcllvMjFGU1FlN283STYxM0RCWTFhSjc5YXR3cDdsNnBQSzM0NDNXY1QzamNaSWQzVE9jUHFpRWlJNG13ZkFXQlRWRHhvTTBGQ3QreDFvT2xpUCtIOXF1YWI1Z21QNk1IdDNSbWdnK2krNHpFNDBIYWVSM25QQ2gxRmdSQmpVTHFoNEYxOGZhZTR5Q0ZRK3RWbVpiN2ZpZEpYNmxFdUtPbUowVTdEZlhwTHZSMnB1Myt6eUtkQWZMcmY2V2NmM0d1V05YamQ2VituV3l4akNaNk44OWJkMCtKOTFCRmd2eWVDeTFPR2pPN1pPQjNkV0NMSDhaOVpMR3p3QU94NjBsWGpmZDNuMldvK0JzZnNkYXI2TnhTOGQxYnFMZ3pQazJjTUxESkh2RS9taFcycnQ5SHZ1akdmR2I2M0xjdGlRNlR1aW12VEM0NFhGM3R4eDhPWVhFSHhuc3IxTGlEM2RMeG1meTJNVEZmb2RGd2VweGwvOXJ1YXhrOXBoS245WXNkcytjTU9CRk5MNDVqaldIWjZlenhGZkhPYmtKQTJKbHhMQm81bEhRT08vOTJQUCt2Z0lYaUJkMi9kNHM2QnFuVktDbm8wTVN4N0VaN1BuZ09GNTUyazF1eXZnaHc3UHpEZ1dTYkVxMWdSNDhPVG1aeVArQnQrVU81d0dVWmFkZld5Y244ckFQZVdCUm0wZ3JEMjhpQVpqVHRRZEtEaE01WjVKNG9LM2tsQ1U5bEUza2JxTXJQVG1LS2RmbEpRQXA1YUpxbE9KelpxcFRYcXd3cVRKMWFoVlp3bmpXUzJmSUl0NXV3OVo5RTF1Q25zaUovQzYxb3pYMUI3a3hJUXFEWWs0OVlQSy9oZXlHeHJOc255eEczK0VyRkxGVnVGcitIZlIydUo4bHVIL1ArWkxjaHNmL3JVa2JLczFJOFVMUU5rZE0vQkZPdHR4RTZvemlzaExDbUdyZFU0UnVLcCtBQVVVa3lKbWhkeEpUYXpxOGdHNks1dlNmZ21xekd3S2dqY3BSUWoxUTg5a1BhT0d3QzMrclcyODNQbitrUDBzYUg3VW5VN25aTldaelB6Vm1tOXplODhDbFkwZWFjb3FOeXJmb1VKWnRNejNUamQyRzk3UVRLTXYwNmFFZGg3Zit2NkFqbnpFVnlPRDB6VEdPWS9ZQTdLanUzSS9oMjRNL0RYMGFETUMrckQyd2tnWXhTZk9EL3dsZ29wUmVuS3M1bFY3dGtPaUkrRVFlZjl1NEZiaW5DejI0NVZ0KzYyUjgvVUZRa3lyN2JhYzFncC8rRFFBQS8vOUtvUXNET2c0QUFBPT0=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s8460ea
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s8460ea
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s8460ea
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
    namespace: s8460ea
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s8460ea
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s8460ea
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
    namespace: s8460ea
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s8460ea
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s8460ea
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
          image: broken:1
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
    observedGeneration: 2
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
      status: 'False'
      lastUpdateTime: null
      lastTransitionTime: null
      reason: ProgressDeadlineExceeded
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 4504c0bc-202b-4207-89c9-0074cc04d1d5
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s8460ea
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s8460ea
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s8460ea.git
  status:
    artifact:
      digest: sha256:85ea68884814e4bcdfe82b31eb8a02b4b81881d7468d4ec9a28b818abe11f5fb
      lastUpdateTime: '2027-01-04T18:08:08Z'
      path: gitrepository/s8460ea/flux-system/e7efdaba0170a278397b06049a6f526cb83da4c8.tar.gz
      revision: main@sha1:e7efdaba0170a278397b06049a6f526cb83da4c8
      size: 971
      url: http://127.0.0.1:43777/gitrepository/s8460ea/flux-system/e7efdaba0170a278397b06049a6f526cb83da4c8.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T18:08:09Z'
      message: stored artifact for revision 'main@sha1:e7efdaba0170a278397b06049a6f526cb83da4c8'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T18:08:09Z'
      message: stored artifact for revision 'main@sha1:e7efdaba0170a278397b06049a6f526cb83da4c8'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 4504c0bc-202b-4207-89c9-0074cc04d1d5
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 56d11943-1421-4620-b419-f9285c335d41
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s8460ea
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s8460ea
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
    - lastTransitionTime: '2027-01-04T18:08:53Z'
      message: 'Applied revision: main@sha1:e7efdaba0170a278397b06049a6f526cb83da4c8'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s8460ea_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s8460ea_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s8460ea_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:e7efdaba0170a278397b06049a6f526cb83da4c8
    lastAttemptedRevision: main@sha1:e7efdaba0170a278397b06049a6f526cb83da4c8
    lastHandledReconcileAt: 56d11943-1421-4620-b419-f9285c335d41
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 3f84fb9e-9f34-4b26-aad9-87a08288414e
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s8460ea
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s8460ea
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
      disableWait: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T18:08:54Z'
      message: Failed to upgrade after 1 attempt(s)
      observedGeneration: 1
      reason: RetriesExceeded
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2027-01-04T18:08:41Z'
      message: 'Helm upgrade failed for release s8460ea/app with chart app@1.0.2: failed early due to stalled resources: [Deployment/s8460ea/web status: ''Failed'']'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T18:08:41Z'
      message: 'Helm upgrade failed for release s8460ea/app with chart app@1.0.2: failed early due to stalled resources: [Deployment/s8460ea/web status: ''Failed'']'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: s8460ea/s8460ea-app
    history:
    - action: upgrade
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.2
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:ed44a38ea01e3a31d0306357528741b3c5700b76591ec281e617caad87a7d70c
      firstDeployed: '2027-01-04T18:07:16Z'
      lastDeployed: '2027-01-04T18:08:14Z'
      name: app
      namespace: s8460ea
      status: failed
      version: 2
    - apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:64aff0b41116fe8748e794575d6c0a76988a263c60eb9775211c25c77a265ae7
      firstDeployed: '2027-01-04T18:07:16Z'
      lastDeployed: '2027-01-04T18:07:16Z'
      name: app
      namespace: s8460ea
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s8460ea_extra__ConfigMap
        v: v1
      - id: s8460ea_frozen__ConfigMap
        v: v1
      - id: s8460ea_settings__ConfigMap
        v: v1
      - id: s8460ea_data__PersistentVolumeClaim
        v: v1
      - id: s8460ea_web__Service
        v: v1
      - id: s8460ea_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 28.175239751s
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: 3f84fb9e-9f34-4b26-aad9-87a08288414e
    observedGeneration: 1
    storageNamespace: s8460ea
    upgradeFailures: 1
