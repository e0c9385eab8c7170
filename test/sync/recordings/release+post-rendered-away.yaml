syncs:
  flux-system: succeeded
  app: succeeded
merged:
  Secret s18c292/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        status: superseded
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGEzUGFPaFArS3g2OVg0SFlocVRGTS8wUWFERkpDbmxEZ28xOU9OT1JKV0ViZER1V3pLM1QvMzVHSmx6U1c5cWV6alFlTTJPdFY3dlBzM3E4UWg4Qmg0d0FEMEFwUVEza2ZDYUE5eEhNOGtMcEQ1aElLallFQXcrNHR2dXFianQxdS9YZ3RMeVc3YmtYalhiem90VzJIZmNpQmpWQTRVOU93RVNoSXBjNkZ4eDQ0SW9yRFNtMWtHQ1NFazFBRFNnTmRhbUFCMVFwU2FFSUpoaDhxZ0dVd1VJYmpJeG9pS0dHNXZrSmlTVXAxQzZxMDdBYkRxZ0JLUFBnWUZ5Nkpnd1ZhQUU4WGxKYUE1b3dTYUVtQ25oL0hXSWRqR2NtU1dNREdUV29xNFFnbW5Sa3dJSU5jdWt5bVlzVXo5L2RRSmVXOFZ1Ump2M0t2c1YrVU9KZXZFejZnWTdIUXhXRlZIZVpRN0hmVzBTVFVYYWJpdlRLUDgrU2NIeHg1WTh5N0wrN1FjME9qYmJpNXFyYnlTSjNTRkZ6T0V6Y0VVV1Y3VkpmOWE1cEZJNG1pRkU3SHJmTHlCMGIzMDA4R1M3eDVIb2VUd1lYM2Z3eTNkbDZUandaMm85elUvTkR6ZEVTc1I2UEgwUTZHR1BaVGQrOEFUWEFCTlo1eGZyTFpYc1ZnMCsxcjFTRnJIWHhNMlc1Yzl0bHpDaC9DSHVyYjVjaGFPSCtkZFpsVlRrcUt0QU56bS96amh1RmF5ZStFNzhLZDFhSUxlRy9IVys4U1pxU0pxazhlYWNwZVJBcFpqMkZ3L0VOREIyTko2TXNZbXQ2bTNkc3hBUDZIOHF1U0xITUVma1pQYnJCQmpNNmorK2tqaWVqTFBaN2R2UlFhYXlNUXNlQWFzYmgxYW4ydG5HNHBwSFJ5dnhSTzM1dmhkNktGTHRCYmhZRitlME43dSswOXY3K0VFZmcvbWoxcUw5VjByeTJiL1BMMXVCUy9EcFpyWE9lcXQrOWJQMGh4ZjJSVEJqZW5rb3RDZHNMODJVZ2Q3M0VxMTlHdlNMSk00Q2pTV2VGTm0xM2NDY0xHSjR2YnZQT3UzalNVVW1UNmpnOHQ3OE5ITk1vbFZ2a0IvUEszaC9TeEEvbTJHOXZxbkhYa09qWmtac05vdkNhSnYxOU8vaHlDYkVmYU9Tdk0reVA5eTNqTTNuczVpVitMNC9EOVhZZi8ydXhqR1FPbUNxZnpqeHh6KzBvcEdVOHVUNmRxNC9mVG0rRkxrOWpVaDJGZUMvSGk4RjlhL1YrZm5uekE0dndkdzBzSVMxTi85NDFkSVV5d3VEVDBUR0liWnNJNW42d2JhKzZ6WVkweStreHdyUHJEaGprK1l3b0RUeFFyOWVuL0gvV3ZTZ0xSRHdMU25uMnRUNDU1Y2Q5eUxPV3pwUWJlWGhUYmxrTHN2R3Npc09VTDNLT1Bhc3IrQ3hQQjFCTytYNmpxendwVEFoVjFhTmxaWVN5aGhhQ0xuTGRtTkZ5alhBakYyZEdrUldNWjcyVWhBYXhjbDRqdCswYTk5M2NDdlNVVC9sM3FaMzAxQi9rbGpOV2FwaFE0bG02ZUNsa2R6U2VaZnVrR1gySEx4UFlaS0ZpOVRMbzdYRS9TL0R3UCtkTGNqc2UvemNtcFFuWGdhQWxJMTBLYy9aSE9KbDBVNjRrUVZVbWlCQlJhaUF3MldXdVd5TUNjVmprbXR4eVJJeXBJS29pdllkV2tIOUtvdlIrYUZsS2l3S214TE1jUC84QkxSeDM0VzlWNjM3bjgwZnFzeUxKU1hta0tQUytNTHYzbWRhUHdjMDd6M3B0bTVFaWxDQXRpa2QwVU1ySFNNOVVZNy9oUGEwRWxGS2RIY3Z4dGpvYk1NTDFDNmpJWjB3WjFDaDdmNHJqbEwxbDdhbnUzVS9obTRzK25mcDBzbVVkMHBvTENhNWh6a2x4OUs5Yk9hdWt0eUtKWjg0czlqSFNDZk1wUHozY09EVnc0R3NPU1R2QzFXRkgwczBIUm5RbXpFRk1LUWcrL1JzQUFQLy9HSHJsZWVjTkFBQT0=
  PersistentVolumeClaim s18c292/data: null
  GitRepository s18c292/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: ff65fc9c-c65d-44f1-8ec4-5013d1b11555
  Kustomization s18c292/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 73b0eeb0-cf85-465e-a442-5e85ae92d0da
  HelmRelease s18c292/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 258866a7-2150-4e23-b245-5b6b37ae39d8
    spec:
      postRenderers:
      - kustomize:
          patches:
          - patch: '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"$patch":"delete"}'
            target:
              name: data
  Secret s18c292/sh.helm.release.v1.app.v2:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v2
      namespace: s18c292
      labels:
        modifiedAt: '1799073630'
        name: app
        owner: helm
        status: superseded
        version: '2'
      uid: '11'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGEzUGFPaFArS3g2OVh3bXhEVW1LWi9vaDBHS1NGUEtHQkJ2N2NLWWpTOEkyNkhZc21WdW4vLzJNVExpa045cWV6clFlTTJPdGQxZlBzM3E4UWg4QWg0d0FEMEFwUVEza2ZDcUE5d0ZNODBMcDk1aElLdFlFQXcrNHRudDFaanRuZHZQSmFYcE4yM012NjYzR1piTmxPKzVsREdxQXdoTUJUYnQrZVhWMWRlVzR6UXNUZ0lsQ1JTNTFMamp3d0VpbUJjVEVRb0pKU2pRQk5hQTAxS1VDSGxDbEpJVWltR0R3c1FaUUJndHRNREtpSVlZYW11Y1hKQmFrVU51c1R0MnV1NkFHb015RHZYSGhtalJVb0Rud2VFbHBEV2pDSklXYUtPRDl0YysxTjU2YlNlcHJ5S2hCWFUwSW9uRmJCaXhZSTVjdWtwbEk4ZXp0SFhScEdiOFI2Y2l2N0J2c0J5WHV4b3VrRitoNE5GQlJTSFdIT1JUNzNYazBIbWIzcVVodi9Jc3NDVWVYTi80d3cvN2JPOVJvMDJnajdtNDY3U3h5QnhRMUJvUEVIVkpVMmE3MVRmZVdSdUZ3akJpMTQxR3JqTnlSOFYzSDQ4RUNqMjluOGJoLzJjbXYwNjJ0NjhUamdmMGNtNW9mYWd3WGlIVjUvQ1RTL2dqTFR2cjZOYWdCSnJET0s5YWZMNXNUZzQrMUwxU0ZySFR4STJWNWNGdGx6Q2gvQ3J2THI1Y2hhT0xlYmRaaFZUa3FLdEFOTHU3enRodUZLeWQrRUQ4TGQxcUlEZUcvSEcrOFRocVNKcWs4ZXFjcGVSSXBabDJGdzlFZERCMk54OE1zWWl0Nm43ZHR4QVA2SDhxdVNMSElFZmtSUGJyQkdqTTZpeCtranNmRExQYTdkdlJVYWF5TVFzZUFhc1RoemJIMk5uRzRvcEhSeXV4Wk8zNTNpZDZJRkx0QmJoWUYrYTAxN20yMTl1NXhuMGZnM25ENXJMOWwwcmkxNy9Qclp2OWEvRHhaclhPZXFsKzliTDBCeGIyaFRCamVIRXN0Q1Z0ejgyVWdkN1hBeTU5R3ZTVEpDY0RSdUwxRTY1YmJmNUFGREMvbTkzbjdiVHh1cTZSQmRSeGUyRjhIam1tVXlnM3lnMWxsN3cxbzRnY3o3TGZXMWJoalNIVHR5TTM2VVhoTGs5NnVIWHkraE5nUE5QSlhHZlpIdTVieGlUeTJjWW5memVOd3RkbmwvMUl1STVrOXBzcW5QVXZjQ3pzS2FSbVBiNDlqOWVIYjZTN1I5WEZPcXFNUTcrUjQyWDlzTHQvTnJ1KytZeEgrcm9FRnBLWHAzOXVHcmxCR0dIdzVPaVN4YlpQQjNFKzI3VlczMlpDbU9UMWtPTG51Z0VHZVQ0blN3QU5uWjJjVC9qL3JVWlFGSXA0RnBUei9VcCtjOE1NKzVGa0xaOEtOUEx3SnQ2dzVXWHRXeFdIQzV6bkhudFVSZkpxbmZTZ25mTGZSVlo0VUpvU3E2dEd5TWtKWlhRdEI1N211VDJtNVFyaWVpM09qeUFyR1NTOGxvVUdzbkZmSWJibkdmUnRiZ1o3d0NmOG10YU9lK3AzY2NzWktEUk5LUEVzWGZ3clpMWTJUYkY4MG8yL3daUUtiV2FoWS9objBkcmhQRXR6L3ovbWMzSmJILzQxSmFjSjFJR2pKU0lmQ25QMFdUbWE2Q1ZlU29Hb21pQkJScWk4dzJjNThaZzBKeEdHUmEzTFBFVEdtZ3FpSzlBNWFRZjRwaWRLN29XVXBMUXFZRXM5eS9Qdzd0SERZaGI5V3JjZXR6MitwejVJa1IrV1JvdEM3d216Zloxby9KemZ2UE91VmJVYUtVSUswS0o3UlFTbWZNNTJveG03RGUxa0pLS1U2UDVUalRYVTJZSVRyUDZBaW56QmxVS1BzM1RHT1kvYVd0YU82Y3orR2J5NzZNdlJsc0dYdHB6VVhFbHpEbkpQaTRIOW01YXlTM3BJa25qbXoySWRNUjh3bi9QaHc0OWJBbnE4NUpHMEpWNGNkU2RmdkdkR1pNQWN4cFNENCtHOEFBQUQvLzVmaENsVG5EUUFB
    type: helm.sh/release.v1
  Secret s18c292/sh.helm.release.v1.app.v3:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v3
      namespace: s18c292
      labels:
        modifiedAt: '1799073630'
        name: app
        owner: helm
        status: deployed
        version: '3'
      uid: '12'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WDYyN2lPaGQ5bGNqZlg2Q0pvZjJHU1BPak1FTm9PMUNWbG9Ua2NEUnliSk1FZkZQaWNCdk51eDg1WER1M3pzd1o2UlNsVXVMc3Zielc5c3EyK3drSXhDbHdBVklLMUVBbVpoSzRuOEFzeXd2OWtWREY1SVlTNEFKb3cvL1hiYWR1dDU2Y2x0dXlYWGpWYURldldtM2JnVmNScUFHR1hraG93WWJkaExEdHRKdU9TU0Mwd0htbWRDWUZjTUZZSlRraTFNS1NLMFkxQlRWUWFLVExBcmpnaVBxNUJuQ0tjbTBZY3FvUlFScVorMmNTbGpRdmRwaE93MjVBVUFOSVpmNXhjQWtOREpONEFWeFJNbFlEbW5MRmtLWUZjUDg2WWgwSEw4d2tqUTNpekhDdUpnVGhwS044N204d1pNdDRMaE15ZjMrSElDdWpkeklaZTlYNGxuaCtTWHJSTXU3N09ob1BpekJndXNzZFJyemVJcHlNMHZ0RUpqZmVaUm9INDZzYmI1UVM3LzBkYm5aWXVKVjNOOTFPR3NJaHc4M2hNSVlqaHF1eGEzM1R1MlZoTUpwZ3p1eG8zQzVET0RheG0yZ3lYSkxKN1R5YURLNjYyWFd5RytzNTBXUm83M01UODRlYm95WG1QUkU5eVdRd0pxcWJ2SDBMYW9CTG9yTks5ZGVMNWtUZ2MrMGJWYUZybmY5S1dSNWd1NHc0RTA5QmIvWDlNdmd0MHI5TnU3d3FSeVVGUWYveVB1dkFNRmc3MFlQOFhicXpYRzZwK09OOG8wM2NWQ3hPMU5rN3plaVRUQWp2RlNRWTM2SEEwV1F5U2tPK1p2ZFp4OGJDWi8raTdBWE5seG1tditKSDZHOElaL1BvUWVsb01rb2pyMmVIVDVYSHlqQndES2xtRk55Y2UyOGJCV3NXR3EvTTk5N3hlaXY4VGlZRStwbFpGT3kxTjZTLzg5cUh4eU9PSlAzUmF1Ky9WZHk4dGUrejY5YmdXdjYrV0swemtSUi9ldG42UTBiNkl4VnpzajIzV2h5MEYrYkx3SEM5Skt2ZlpyMmk4UXVFdzBsbmhUZHRPSGhRT1FvdUYvZFo1MzAwNlJSeGsra291TFMvVDV5d01GRmI3UG56YXJ3L1pMSG56NG5YM2xUUFhTT2laNGN3SFlUQkxZdjdoM2J3OVJJU3o5ZllXNmZFR3g5YXhoZjIyT1hGWGkrTGd2WDJnUDh0TEdPWkk2Y3Fwak9QNGFVZEJxeU1KcmZudWZyMDdmUlcrUG9jaytrd0lBYzdYZzBlVzZzUDgrdTduMWlFdjJ0Z2lWaHArdmV1b1JjNHBSdzlmenFCMkxaQk1OZVRiYnZWWmJhaldjWk9DQyt1TytCSVpETmFhT0NDZXIwK0ZmK3pIbVdaWStwYVNLbUxiL1hKcVRqdFE2NjFkS2JDMk1PZENzdGEwSTFyVlJxbVlwRUo0bHBkS1daWk1rQnFLZzRiWFJYSlVFeFpVZDFhVmtvWmIyZ3AyU0xUalJrcjE1ZzBNbmxoSEZuUmVER3FVTWd3THB3M0dMYWhDZC9sVnFTbllpcCtLTzJzcC82a3RvenpVcU9ZVWRmUytXc1J1NVB4b3RwbnplZ0hlcmtrWmhZbVY2OUQzb0gzVHdnOGJTMWY2OXRKZWR6Ri9DZENWalNlaWtKUlhFMmtaSzUzVTliMzcxT3Q5K0Rtbld1OXNjMVRRUm5GV3VaN2RraXBQZElMMVRoMDhlZVZRRW9WRjZkeXZLc09wcHdLL1FvcThvVlNqalJPUDV6ek9GZHZXUWVwaC9Ceit1YkhucWMrVDdhczQ3VG1oNlhRS0JNMFA4WFhyWXlqWkVmU05RZHgrNFIwcG53cXprL3N6Um80NmdVdTJBdXVUdkNLYlQ1eXFsTnAvcmNvQ2dRKy94TUFBUC8vMFcwdjZMb01BQUE9
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: false
safeClaims: []
id: s18c292
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s18c292
    labels:
      kubernetes.io/metadata.name: s18c292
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
    namespace: s18c292
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s18c292
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s18c292
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s18c292
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s18c292
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s18c292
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
    namespace: s18c292
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s18c292
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s18c292
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s18c292
    labels:
      modifiedAt: '1799073630'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGUzUGFQaGI5S2g3dHYwQnNROUxpbWY0UmFERkpDdG1RWUdNdk94MVpFclpBRDY4bDgrcjB1Ky9JUE5OWDJ2NDYwekpteHJxK09qcm42bGl5UGdJQk9RRWVnSGtPYW9DS21RVGVSekNqaGRJZk1NbVozQkFNUE9EYTdxdTY3ZFR0MXBQVDhscTI1MTQxMnMyclZ0dDIzS3NZMUFDRFA5a0JFNFVLbW1zcUJmREFqVkFhTW1ZaHlYTkdOQUUxb0RUVXBRSWVPS0orcWdHVXdVSWJocHhvaUtHRzV2NlpoQ1VwMUE3VGFkZ05COVFBekdsd0RDNWRBOE1rV2dCUGxJelZnQ1k4WjFBVEJiei9ITEdPd1FzelNHTURPVE9jcXdGQk5PbmtBUTgyeUdYTFpDNVRQSDkzQjExV3htOWxPdmFyK0JiN1FZbDc4VExwQnpvZUQxVVVNdDNsRHNOK2J4Rk5SdGw5S3RNYi96Skx3dkhWalQvS3NQL3VEalU3TE5yS3U1dHVKNHZjSVVQTjRUQnhSd3hWc1d0OTA3dGxVVGlhSU03c2VOd3VJM2RzY2pmeFpMakVrOXQ1UEJsY2RlbDF1b3YxbkhneXRQZDlVL05IemRFUzhaNkluMlE2R09POG03NTVBMnFBUzZ4cHBmckxTWHNWZzArMXIxU0ZySFh4TTJWNWNOdGx6Smw0Q251cmI1Y2hhT0grYmRibFZUa3FLZEFOTHU5cHg0M0N0Uk0veUYrbE95dmtsb2pmempmZUpNMmNKV2wrOWt3ejhpUlR6SHNLaCtNN0dEb2FUMFpaeE5mc25uWnNKQUwyRDhxdVNMR2tpUHlNSDkxZ2d6bWJ4dys1amllakxQWjdkdlJVZWF5TVFzZVFhc2JoemJuM3RuRzRacEh4eW56dkhiKzNRbTlsaXQyQW1rbEJmbnVEK3p1dnZYODg0a2pjSDYzMi9sc2x6VnY3bmw2M0J0ZnkxOFZxVFVXcWZ2ZTA5WWNNOTBkNXd2SDIzR3BKMkY2WU53TzU2eVZlL1RMckZVbGVJQnhOT2l1MGFidURoN3lBNGVYaW5uYmV4Wk9PU3BwTXgrR2wvVzNpbUVWcHZrVitNSy9pL1NGTC9HQ08vZmFtYW5lTmlKNGR1ZGtnQ205WjBqOHNCMTlPSWZZRGpmeDFodjN4WWNuNHpCNjdmb25mbzNHNDNoN3d2NFpsTEhQa1ZPVjA1b2w3YVVjaEsrUEo3WGxmZlhwM2VpdDBmWTdKZEJUaWd4MnZCbyt0MWZ2NTlkMFBUTUovYTJBSldXblc3OTJDcmxCR09IemVPb0hZdGtFdzE1TnRlOVZsdHFNWlpTZUVGK2NkY0Nqb2pDZ05QRkN2MTZmaVg5YWpMQXRFUEF2bStjWFgxc21wT08xRG5yVjBwc0xZdzVzS3kxcVFqV2RWR3FaaVFRWDJySzRVTTVvT1lENFZoNDJ1eW1Rd0lVeFZ0NWFWRWNZYldrcTJvTG94WStVYTRRYVZGOGFSRlkwWHMxUU9EV1BsdkVadTJ6WHB1NzRWNmFtWWl1OUtPMXRUZjFBYjVielVNR0hFczNUeHQ0amR5WGhSN2JQRjZEdDZ1Y1JtRkNaWGY0ZThBKzhYQlI2L2M3NFV0OVB4YnhOU21nZ2RTRlp5MG1XUThqK2l5UXczRlNvbnFCb0pJa1NVR2toTWRpUFhyUkdCT0N5b0p2Y0NFUk1xaUtwRUg2Z1Y1SDhsVWZyUXRDeWxaUUZUNGxtT1QzL0FDNmRkK0Z2VmV0emwvSkg2ckVoeVZwNWNGdnBRbU4zelRPczl1SG5tV2E5dDAxS0VFYVJsc1djSDgzeVA5RUkxRGh2ZTgwckFQRmNYcDNLOHJiN2hPUkg2TDZqSVowbzUxQ2g3Zjg3alhMMWxIYVFlMHMvcG14OTczdlY1WjhzNkRtdCtTQW9OcVNERktiOXVVVjVaYjBVU3o1eFo3QlBTbWZLcE9EL2NPRFZ3MUFzOHNCZGNIWFp5dHZuQWljNmtPWVlwQmNHbi93Y0FBUC8vTndpNVh1VU5BQUE9
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s18c292
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s18c292
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s18c292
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
    namespace: s18c292
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s18c292
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s18c292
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: s18c292
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s18c292
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s18c292
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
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
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 8c44deb1-90f7-4be7-a1fd-1bd51fc8697a
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s18c292
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    name: flux-system
    namespace: s18c292
    uid: '8'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s18c292.git
  status:
    artifact:
      digest: sha256:6880dabc70d97d90f845f988216b82073b9697c6581ac1478d790e7caaa615df
      lastUpdateTime: '2027-01-04T14:40:11Z'
      path: gitrepository/s18c292/flux-system/84635196b44506ce518e3b294834a6018dabb8b6.tar.gz
      revision: main@sha1:84635196b44506ce518e3b294834a6018dabb8b6
      size: 967
      url: http://127.0.0.1:42391/gitrepository/s18c292/flux-system/84635196b44506ce518e3b294834a6018dabb8b6.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T14:40:11Z'
      message: stored artifact for revision 'main@sha1:84635196b44506ce518e3b294834a6018dabb8b6'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:40:11Z'
      message: stored artifact for revision 'main@sha1:84635196b44506ce518e3b294834a6018dabb8b6'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 8c44deb1-90f7-4be7-a1fd-1bd51fc8697a
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 2f99153b-f440-4dc2-970d-411f9b979c6b
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s18c292
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s18c292
    uid: '9'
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
    - lastTransitionTime: '2027-01-04T14:40:36Z'
      message: 'Applied revision: main@sha1:84635196b44506ce518e3b294834a6018dabb8b6'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s18c292_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s18c292_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s18c292_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:84635196b44506ce518e3b294834a6018dabb8b6
    lastAttemptedRevision: main@sha1:84635196b44506ce518e3b294834a6018dabb8b6
    lastHandledReconcileAt: 2f99153b-f440-4dc2-970d-411f9b979c6b
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: a4a74652-498d-4058-a6ed-b1a5283d8ad3
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s18c292
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s18c292
    uid: '10'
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
    - lastTransitionTime: '2027-01-04T14:40:30Z'
      message: Helm install succeeded for release s18c292/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T14:40:30Z'
      message: Helm install succeeded for release s18c292/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    helmChart: s18c292/s18c292-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:7bc3997e87b3f98a17cee7befb841f11c04dc5811acf33d477384bc57d18a868
      firstDeployed: '2027-01-04T14:40:26Z'
      lastDeployed: '2027-01-04T14:40:26Z'
      name: app
      namespace: s18c292
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s18c292_extra__ConfigMap
        v: v1
      - id: s18c292_frozen__ConfigMap
        v: v1
      - id: s18c292_settings__ConfigMap
        v: v1
      - id: s18c292_data__PersistentVolumeClaim
        v: v1
      - id: s18c292_web__Service
        v: v1
      - id: s18c292_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 3.800086625s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: a4a74652-498d-4058-a6ed-b1a5283d8ad3
    observedGeneration: 1
    storageNamespace: s18c292
