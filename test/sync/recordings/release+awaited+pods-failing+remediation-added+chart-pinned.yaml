syncs:
  flux-system: succeeded
  app: succeeded
merged:
  ConfigMap s648bb0/extra:
    metadata:
      uid: '12'
  ConfigMap s648bb0/frozen:
    metadata:
      uid: '13'
  ConfigMap s648bb0/settings:
    metadata:
      uid: '14'
  Secret s648bb0/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        modifiedAt: '1799086205'
      uid: '15'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGEzT2J1aGI5SzR6dVZ5Y0JiT2ZHelBSRDdOWTRTZTNjdURFWXJzOTBoQ1NEYkQwNFNQalY2WDgvSS96dUsyMVBaMW9Qbm9ITjNrdHJiUzBrK0FBRTVBUjRBT1k1cUFFcXBoSjRIOENVRmtxL3h5Um5jazB3OElCcnUvKzlzSjBMdS9IczNIaU83ZG1OeTBiVGJqb04xM1ppVUFNTS9tQUJKZ29WTk5kVUN1Q0JPNkUwWk14Q2t1ZU1hQUpxUUdtb1N3VThjRUQ5V0FNb2c0VTJERG5SRUVNTnpmbVpoQVVwMUJiVHViUXZYVkFETUtmQkliaHdEUXlUYUE0OFVUSldBNXJ3bkVGTkZQRCtmOEE2QksvTUlKZHJ5Sm5oWEEwSW9uRTdEM2l3Umk1YkpET1o0dG1iQitpeU1uNHQwNUZmeFRmWUQwcmNqUmRKTDlEeGFLQ2lrT2tPZHhqMnUvTm9QTXdlVTVuZStjMHNDVWZYZC80d3cvNmJCMVJ2czJnakgrNDY3U3h5Qnd6VkI0UEVIVEpVeFc3MVhmZWVSZUZ3akRpejQxR3JqTnlSeVYzSDQ4RUNqKzluOGJoLzNhRzM2VGJXZGVMeHdON1ZwdWFQNnNNRjRsMFJQOHUwUDhKNUozMzFDdFFBbDFqVFN2WDVwTmszbnRPS3djZmFGN3BDVnJyNGtiWTh1YTB5NWt3OGg5M2wxOXNRTkhEdlB1dndxaDJWRk9nR3pVZmFkcU53NWNSUDhtZnBUZ3U1SWVLWDg0M1hTVDFuU1pxZjNOT01QTXNVODY3QzRlZ0JobzdHNDJFVzhSVjdwRzBiaVlEOWk3WXJVaXdvSWovaVJ6ZFlZODVtOFZPdTQvRXdpLzJ1SFQxWEhpdWowREdrNm5GNGQrcTlUUnl1V0dTOE10dDV4Kzh1MFd1WllqZWdabEtRMzFyajN0WnJiOThkY0NUdURaYzcveTJUK3IzOVNHOGIvVnY1ODJLMXBpSlZ2M3JhZWdPR2U4TTg0WGh6YXJVa2JNM05rNEhjMVFJdmY1cjFraVF2RUk3RzdTVmF0OXorVTE3QXNEbC9wTzAzOGJpdGtqclRjZGkwdjA0Y3N5ak5OOGdQWmxXOE4yQ0pIOHl3MzFwWDF4MGpvbXRIYnRhUHdudVc5UGJMd2VkVGlQMUFJMytWWVgrMFh6SStzY2UyTHZHN05BNVhtejMrbDdDTVpRNmNxcHoyTEhHYmRoU3lNaDdmbjlicTQ3UFRYYUxiVTB5bW94QWJHMUhFVzBVY05xNzczL2U4LzFVREM4aEtzMzV2RjNTRk1zTGgrZFVSeExZTmdqbWViZHVyRHJNZFRTazdJcnc0NzRCRFFhZEVhZUNCaTR1TGlmaVA5VTZXQlNLZUJmUDg2a3ZyNUVRYzl5SFBXamdUWWV6aFRZUmx6Y25hc3lvTkV6R25BbnRXUjRvcFRmc3duNGo5UmxkbE1wZ1FwcXBUeThvSTQ1ZGFTamFuK25MS3loWENsMVJlR1VkV05GN01Vamswak5WMTR5WkpiSk8rcmExSVQ4UkVmRlBheVpyNm5kb281NldHQ1NPZXBZcy9SZXhXeG90cXp4YWpiK2psRXB0Um1GeitHZkwydkY4VWVIalArVnpjVnNmL1RFaHBJblFnV2NsSmgwSEtmNHNtTTl4RXFKeWdhaVNJRUZHcUx6SFpqbnhoRFFuRVlVRTFlUlNJbUZCQlZDVjZUNjBnZjVkRTZmMmxaU2t0QzVnU3ozSjgraDFlT083Q1grdld1MjNPYituUGtpUW43Y2xsb2ZlTjJkN1B0TjZCbTN1ZWRWUFZLc0lJMHJMWXNZTjV2a042b1J2N0RlKzhFekRQMWRXeEhhK3JkM2hPaFA0RE92S0pVZzQxeXQ2ZThqaFZiMWw3cWZ2MFUvcm14ODVMejRzdDZ6Q3MrU0VwTktTQ0ZNZjhDNHZ5eW5wSkllZEVlTTRSNkVUNFJKeCsyemcxY0pBTFBMRFRXMzNyNUd6OW5oT2RTZk1WcGhRRUgvOEpBQUQvL3llRkNwWGtEUUFB
  Secret s648bb0/sh.helm.release.v1.app.v2: null
  Service s648bb0/web:
    metadata:
      uid: '16'
  PersistentVolumeClaim s648bb0/data:
    metadata:
      uid: '17'
  Deployment s648bb0/web:
    metadata:
      uid: '18'
  GitRepository s648bb0/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 672a7d6a-6a5d-41cc-908c-3d34b3ff7532
  Kustomization s648bb0/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 4a122685-d22b-4cb4-a935-c729bfaf48a9
  HelmRelease s648bb0/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 341e132f-269d-473d-b782-07ea563319c8
    spec:
      upgrade:
        remediation:
          remediateLastFailure: true
          strategy: uninstall
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s648bb0/app with chart app@1.0.2: failed early due to stalled resources: [Deployment/s648bb0/web status: ''Failed'']'
hasFault: false
safeClaims:
- data
id: s648bb0
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s648bb0
    labels:
      kubernetes.io/metadata.name: s648bb0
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
    namespace: s648bb0
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s648bb0
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s648bb0
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s648bb0
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s648bb0
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s648bb0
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
    namespace: s648bb0
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s648bb0
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s648bb0
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s648bb0
    labels:
      modifiedAt: '1799086058'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WDYzTGFPaGQ5RlkrK3YwQ015UTNQOUVlZ3hTUXA1QXNKTnZiaFRFZVdoQzNReGNlU3VYWDY3bWRrcnVtTnRxY3pEUU16ZUh2dnBiVzJsaVhySXhDUUUrQUNtR1dnQXFpWVNPQitCQk9hSy8wQms0ekpGY0hBQlk3dFhGWHRldFUrZjY1ZnUvYVY2NXpYcmhwWFY4M0w2NHVyQ0ZRQWd6OVpnSWxDT2MwMGxRSzQ0RllvRFJtemtPUVpJNXFBQ2xBYTZrSUJGK3hSUDFVQVNtR3VEVU5PTk1SUVEvUC9oWVE1eWRVR3MxNnphM1ZRQVRDai9qNDRkd3dNazJnR1hGRXdWZ0dhOEl4QlRSUncvOXBqN1lOblpwRGFDbkptT0pjRGduRFV5bnp1cjVERDV2RlVKbmo2N2g0NnJJamV5bVRvbGZFMTl2d0NkNko1M1BWMU5PeXJNR0M2emVzTWU1MVpPQnFrRDRsTWJyMkxOQTZHbDdmZUlNWGV1M3ZVYUxGd0xlOXYyNjAwZFBvTU5mcjkyQmt3Vk1adTlHM25qb1hCWUlRNHM2Tmhzd2lkb2NsZFJhUCtISS91cHRHb2Q5bW1OOGttMXFsSG83NjlyVTNNRHpVR2M4UTdJbnFXU1crSXMzYnk1ZzJvQUM2eHBxWHFMeWZOanNDbnlsZTZRcFk2LzVtMlBEck5JdUpNUEFlZHhiZmI0Si9qN2wzYTVtVTdTaW5ROFM4ZWFNc0pnMlU5ZXBTL1NuZVN5elVSdjUxdnRJb2JHWXVUN09pZVp1UlpKcGgzRkE2Rzl6Q29hendhcENGZnNnZmFzcEh3Mlg5b3V5TDVuQ0x5TTM1MC9CWG1iQm85WmpvYURkTEk2OWpoYytteElnenFobFFqQ202UHZiZU9naVVMalZlbVcrOTRuUVY2S3hQcytOUk1DdkthSzl6ZGVPMzkweDVINHU1Z3NmWGZJbTdjMlEvMDVyeDNJMzlkck5aVUpPcDNUMXUzejNCM2tNVWNyNCt0RmdmTm1Ya3lrTE9jNDhVdnMxNlErQVRoY05SYW9GWFQ2VDFtT1F3dVpnKzA5UzRhdFZUY1lEb0tMdXh2RThjc1RMSTE4dnhwR2UvMldlejVVK3cxVitWMTI0am8yS0dUOXNMZ2pzWGQzWEx3NVJSaXo5ZklXNmJZRys2V2pNL3NzYW1MdlE2Tmd1VjZoLzgxTEdPWlBhY3lweldOblFzN0RGZ1JqZTZPYS9YaDJla3MwTTB4SnROaGdIZDJ2T3c5blMvZVQyL3VmMkFTL3E2QU9XU0ZXYjgzQzdwQ0tlSHc1ZFVCeExZTmd2aysyN1piZnMxMk5LSHNnSEJ5M2dHSGdrNkkwc0FGMVdwMUxQNW5QY2tpUjhTMVlKYWRmVzJkSEl2RFB1UmE4L3BZR0h1NFkyRlpNN0p5clZMRFdNeW93SzdWbG1KQ2t4N014bUszMFpXWkRNYUVxZkt2WmFXRThacVdrczJvcmsxWXNVUzRSdVdaY1dSSjQyU1d5cUJockM3UHIrUFlOdW1iMnBMMFdJekZkNlVkcmFrL3FJMXlYbWdZTStKYU9uOHRZamN5VHFwOXNSaDlSeStYMkl6QzVPSjF5TnZ4UGlsdy81N3pwYmlOanYrYmtOSkVhRit5Z3BNMmc1VC9FVTFtdUxGUUdVSGxTQkFob2xSUFlySVp1V29OQ01SQlRqVjVFSWlZVUU1VUtYcEhMU2YvRkVUcDNhVmxLUzF6bUJEWHFudjBCN3h3MklXLzFhMm5UYzRmNmMrQ3hFZnR5V1N1ZDQzWjNFKzEzb0tiZTY1MVhkWXF3Z2pTTXQreWcxbTJSVHJSamQyRzk3SVRNTXZVMmFFZGI4dDNlRTZFZmdVZCtVd3BoeHFsNzQ5NUhLdTNySjNVWGZveGZmTmhMMHRmRmx2V2ZsanpRVkpvU0FYSkQvbFZpL0xTZWdzU3UrYk1ZaCtRanBTUHhmSGhwbDRCZTczQUJWdkI1V0VuWTZzUG5PaFVtbU9ZVWhCOCtqY0FBUC8vYzFXc2wrVU5BQUE9
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v2
    namespace: s648bb0
    labels:
      modifiedAt: '1799086058'
      name: app
      owner: helm
      status: failed
      version: '2'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WFdYUGFQQnY5S3hwOUY3MGh4SmhzZUtZWGdSYVRwSkF2TkdEczB1bklrckFGV3Z4YU1sdW4vLzBkbVRYZDB2YnRUTXVRQ1g3OExPY2NIMHYyUnlpUm9OQ0RLTXRnQlRJNVVkRDdDQ2NzMStZRG9SbFhLMHFnQjEzSHZUeHhhaWZPMldQdHluTXVQZmVzZWxtL3ZHeGNYSjFmUnJBQ09mcHV3WlhudXRVcjEzV2MrdVhWdVMwZ1ZPT2NaWVlwQ1QwNHlKSWNFUXJHRnNnWWdnbGluQkp2K3g5UWxQTVZJQVVGUmdGdEVMZkJuR3BWNUpocUQ3eDdWVTRXVkpwVGZYRjJGY2ZPNllMR050VVUyZ012Mm1XZkYrOWhCVzVpMElPYjN2QlRCZUlVNWNieUZ0UWdnZ3l5djU4SU02ZTUzaUN0VloycUN5c1FaV3k0RDg1ZDI0WXJQSU9lTERpdlFFTkZ4cEdoR25ydjlyMzJ3Vk03cExwQ2dsc2x5b0V3SERXem9SaXVzTXZuOFZRbFpQcjZEcm04aUY2cFpPQ1g4VFh4aHdWcFIvTzRNelRSb0tmRGdKdVdxSEhpdDJmaHFKL2VKeXE1OGMvVE9CaGMzUGo5bFBpdjczQzl5Y08xdXJ0cE5kUFE3WEZjNy9WaXQ4OXhHYnMyTisxYkhnYjlFUmJjaVFhTkluUUhObmNWalhwek1ycWRScVB1Ull0ZEo1dFl1eGFOZXM2Mk5yRi91TjZmWTlHVzBhTkt1Z09TdFpLWEwyRUZDa1VNSzFsL1lZVmFJNEtmS2w5UmhTNU4vak95UExpTkloSmNQZ2J0eGJkbEdKNlJ6bTNhRXFVY0pSWGtEcy92V2RNTmcyVXRlbEMvQ25lU3F6V1Z2eDF2dElyckdZK1Q3T2ljNGZSUkpVUzBOUWtHZHlpb0dUTHFwNkZZOG52V2RMQWM4djhndTZiNW5HSDZNMzUwaHlzaStEUjZ5RXcwNnFlUjMzYkN4OUpqUlJqVUxLaDZGTndjZTI4ZEJVc2VXcTlNdDk3eDJ3djhTaVhFSFRKN1ViRGZXSkhPeG10djN1NzdLTkxwTDdiK1c4VDFXK2VlWFo5MXI5V3ZreldHeVVULzdzdlc2WEhTNldleElPdGpxOFZCWTJidkRPd3U1MlR4eTZnWE5INEdjRGhxTHZDcTRYWWZzaHdGNTdONzFud2RqWm82cm5NVEJlZk90NEVUSGliWkd2dkRhUm52OUhqc0Q2ZkViNnpLNDVZbDBYWkNOKzJHd1MyUE83dmw0TXRMU1B5aHdmNHlKZjVndDJSOFpvOU5YZXkzV1JRczE3ditYK3RsTGJQSFZPWTBwN0Y3N29RQkw2TFI3WEd0T2R3NzdRVytQdTdKVFJnUWF5T0dSU09QZ3JPTDdvL2Q3KzhyY0k1NFlkZnZ6WUt1Y1VvRmVucDBhT0k0dG9QOVBqcU9WMzd0SmpkaC9ORGgyZXNPQlpKc1FyV0JIanc1T1JuTC80RzM1UTduQVpSbHAxOWJKOGZ5c0E5NVlGNGJTMnNQYnl3Qm1OR1ZCMG9PWXpsamtuaWdwZVNFSlYyVWplVnVveXN6T1lvcDErVlBBRkxLUmRVb3hXZk1WQ2U4V0dKU1plclVPcktFOFd5V3pwQkZ2TjJHYmZxbXRnUTlsbVA1WFdwSGErb1BjbU5DRkFiRm5IckE1SDhMMlEyTlo5aytXWXkrdzFjb1lxZHd0Zmc3Nk8xd1AwdHcvNXp6SmJrTmovL2JrRFpVbXFIaWhhQXRqcGo0STV6c3VMSFVHY1hsSklReDFicXJDTjFNUGdGOWlraVFNMFB2SmFZMmRIZ0EzUXpONlQ4RjFXWjNDSUEyS2tjSjlVRE5aei9naGNNdS9DMjEzbTV5L29nK0N4b2Z5Wk9wM095RTJaeFBqZGsydCtjOGNGWFdhc29wTmlyZm9rTlp0dTMwakJxN0RlK3BFaWpMOU9sQmpzTlQvMStneUdkTUJUSTRmWE9NNDVnOUFEdXF1L1JqK1BiRG41WStMUVpnUDlaK3NKSUdNVW56US80SllLSzBYcHlyR1pWZTdkRG9pUGhZSHIvYnVCVzRwd3M5dU9WYnZ1dGtmUFZCVUpNcSsyNm5OWUtmL2cwQUFQLy94YVEybGpvT0FBQT0=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s648bb0
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s648bb0
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s648bb0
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
    namespace: s648bb0
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s648bb0
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s648bb0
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
    namespace: s648bb0
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s648bb0
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s648bb0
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
      reconcile.fluxcd.io/requestedAt: 27979c6b-1b29-4d88-9cf9-585acb96ecce
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s648bb0
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s648bb0
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s648bb0.git
  status:
    artifact:
      digest: sha256:86956f1288c6ff2d84292b5628de5c3df99dede4c8eda89205435d2deff4ae1c
      lastUpdateTime: '2027-01-04T18:08:18Z'
      path: gitrepository/s648bb0/flux-system/f9c9a393532cd3a387e84e84507225e62d5e3731.tar.gz
      revision: main@sha1:f9c9a393532cd3a387e84e84507225e62d5e3731
      size: 971
      url: http://127.0.0.1:43777/gitrepository/s648bb0/flux-system/f9c9a393532cd3a387e84e84507225e62d5e3731.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T18:08:18Z'
      message: stored artifact for revision 'main@sha1:f9c9a393532cd3a387e84e84507225e62d5e3731'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T18:08:18Z'
      message: stored artifact for revision 'main@sha1:f9c9a393532cd3a387e84e84507225e62d5e3731'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 27979c6b-1b29-4d88-9cf9-585acb96ecce
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 2237f9de-d824-450a-b5c5-63b376b7a4ff
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s648bb0
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s648bb0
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
    - lastTransitionTime: '2027-01-04T18:08:55Z'
      message: 'Applied revision: main@sha1:f9c9a393532cd3a387e84e84507225e62d5e3731'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s648bb0_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s648bb0_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s648bb0_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:f9c9a393532cd3a387e84e84507225e62d5e3731
    lastAttemptedRevision: main@sha1:f9c9a393532cd3a387e84e84507225e62d5e3731
    lastHandledReconcileAt: 2237f9de-d824-450a-b5c5-63b376b7a4ff
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 6528af19-0b44-4d2d-8982-afbe96f9ffad
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s648bb0
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s648bb0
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
    - lastTransitionTime: '2027-01-04T18:08:56Z'
      message: Failed to upgrade after 1 attempt(s)
      observedGeneration: 1
      reason: RetriesExceeded
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2027-01-04T18:08:43Z'
      message: 'Helm upgrade failed for release s648bb0/app with chart app@1.0.2: failed early due to stalled resources: [Deployment/s648bb0/web status: ''Failed'']'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T18:08:43Z'
      message: 'Helm upgrade failed for release s648bb0/app with chart app@1.0.2: failed early due to stalled resources: [Deployment/s648bb0/web status: ''Failed'']'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: s648bb0/s648bb0-app
    history:
    - action: upgrade
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.2
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:688af9610ecc58022335508f08d1c43cd442abb8233bf259bbbbc1616dd7c6f6
      firstDeployed: '2027-01-04T18:07:24Z'
      lastDeployed: '2027-01-04T18:08:22Z'
      name: app
      namespace: s648bb0
      status: failed
      version: 2
    - apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:816b5896178e4c47686e48172fc1667e4f59c76d8496780eeba11be4a3b99bc4
      firstDeployed: '2027-01-04T18:07:24Z'
      lastDeployed: '2027-01-04T18:07:24Z'
      name: app
      namespace: s648bb0
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s648bb0_extra__ConfigMap
        v: v1
      - id: s648bb0_frozen__ConfigMap
        v: v1
      - id: s648bb0_settings__ConfigMap
        v: v1
      - id: s648bb0_data__PersistentVolumeClaim
        v: v1
      - id: s648bb0_web__Service
        v: v1
      - id: s648bb0_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 21.296731568s
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: 6528af19-0b44-4d2d-8982-afbe96f9ffad
    observedGeneration: 1
    storageNamespace: s648bb0
    upgradeFailures: 1
