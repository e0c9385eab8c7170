syncs:
  flux-system: succeeded
  app: succeeded
merged:
  ConfigMap s4d6d6f/extra:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '12'
  ConfigMap s4d6d6f/frozen:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '13'
  ConfigMap s4d6d6f/settings:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '14'
  Secret s4d6d6f/sh.helm.release.v1.app.v1: null
  Secret s4d6d6f/sh.helm.release.v1.app.v2: null
  Service s4d6d6f/web:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '16'
  PersistentVolumeClaim s4d6d6f/data: null
  Deployment s4d6d6f/web:
    metadata:
      annotations:
        meta.helm.sh/release-name: renamed
      uid: '17'
  GitRepository s4d6d6f/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 26cd7bc1-60d4-4595-98d7-81a12f6587f8
  Kustomization s4d6d6f/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: fd0d7bbe-02f2-409b-9744-c1e76bcecba1
  HelmRelease s4d6d6f/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: bc542e02-bdc5-4628-941e-7b24b1499a41
    spec:
      releaseName: renamed
  Secret s4d6d6f/sh.helm.release.v1.renamed.v1:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.renamed.v1
      namespace: s4d6d6f
      labels:
        modifiedAt: '1799077512'
        name: renamed
        owner: helm
        status: deployed
        version: '1'
      uid: '15'
    data:
      release: SDRzSUFBQUFBQUFDLzh4V2JZL2FPQkQrSzVIdks3QWh2TFJFNmdlZ1M0QXR1N2NzRUpMalZEbTJTUXgrVTJKZXEvNzNrOFByN3UxMTI2clNOY3FIMkI0Lzh6d3p3ekJmZ0lDY0FCZWt4SHhnVUFCVXpDVnd2NEE1VFRQOUdSUEY1STVnNEFMSGR0NFY3WExScm83S05iZGFjKzFHNmQzN2NyWGNlRmNKUVFFdytHUDJtR1FvcFVwVEtZQUxlaUxUa0RFTFNhNFkwUVFVUUthaFhtWEFCV2ZRcndXQUVwaHF3NDhURFRIVTBId2ZSVUNsUUFHc1Nab2RNTXNsdTFRQkJRQVZuWnczMTQ2QllSSXRnU3RXakJXQUpsd3hxRWtHM0wvT1dPZk5HN0xWS1N6dElHZUdkTzRSQk5PV212REpEamxzSFMxa2pCZTNkOUJocS9DampCK2R4aXJrVEl6OHpxYk55d3g3bldVd0hTWVBzWXg3WGkySi9IRzk1MDJxdU50UDJueVlZTysyM3FiTkdEcVQyZ050T1lHL0xZZVA4Z01vQUM2eHBqbWRGOEdzdWpVN0JGOExyOUNkcDNKUHhDL25HKzZpaW1KUnJLN09OQ01qR1dQZXliQS92b04rV2VQcE1BbjRsajNRbG8zRWhMWGpEeitySXlQcG1pTHlBMExHem1TSE9WdUVqMHFIMDJFU2VoMDdHTW03WHJ1MUN2eXlJVlVKL2Q0ZHFyUllzTS8zOTZHL1pVRmx1RVlMczI3R1BhK3pRUjlsakowSk5VbEJYbU9IdTRNOFFaK2V6amdTZDRjYnM5ZHJ0elpScFc4LzBHWjEwSlJ4cnp1c0lXOWM3OTNlWjNoNmI0ZlRmbi9jbEQ4ZkJLMnBpTE5mbmM3dVBjUGRvWW80M2wrWFlPUTNsdUZJeHNqWnJ2SG1wMWx2U1BRRzRXRGEycUJkd3hrOHFoVDZ0ZVVEYmQyRzAxWVdWWmdPL1pyOTM4UXhDMksxUjk1a2tlOTM3MW5rVFJiWWErenlkZHVJNk5pQmt3d0N2OCtpWStwZVN5MzJKaHA1MndSNzQ2Tk42MFhaSE81RlhvZUcvblovd244Tnk1VFNtVk51MDFwRVRzME9mTFlLcC8zcnUvcnltK3BzVVBNYWsrbkF4NmN5clErZXFwdFBpK2JkZHlUaDd3SllRN1l5SGV6UTBqS1VFQTZmcnk0Z3RtMFF6RHV5YlRkL1RVT2VVM1pCZURQdmdFTkI1eVRUd0FYRlluRW0vckNlNUNwRnhMV2dVamV2OWMrWnVIUmkxMXFYWjhLVWh6c1RsclVrTzlmS05jekVrZ3JzV20wcDVqUWVRRFVUcDFhZld6SVlFWmJsbjVhVkVNWkxXa3EycExvMFo2c3R3aVVxYjB4RjVqVGV0TW9VTkl5ektxN2ordHlZSCs3bXBHZGlKcjRwN2FyWGZxYzJ5dmxLdzRnUjE5THA3eUwySU9OTnRjK2EwVGYwY29tTkZ5WTN2NGU4RSsvdkVIajV5L20zdm9PVXA0UE4veUprUTZLWnlCUkJ1U01sVTMxd1dUeWVKMW9md2MyWmE3MjN6U29qakNBdDB5TTdxTlFSeWJMMFRoSFhhck5WcGtuYSsvUE5BSjBhKy9QZ1FLV3ltMHVFUHViVEdpZEMvd1pCZWlHZVE0MlNUOWM4WGdUa0tQVmtmazNmUE96NTFlZVhMZXZzMWp4SUNnMnBJT25Gdm1oUkR1TURTZGRNcC9ZRjZVcjVURnlQc2VVQ09Pc0ZMamdLenNkYXhYYWZPZEdKTlBOMmxrSHc5WjhBQUFELy83a250TUxSQ3dBQQ==
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s4d6d6f/app with chart app@1.0.2: server-side apply failed for object s4d6d6f/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
hasFault: false
safeClaims: []
id: s4d6d6f
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s4d6d6f
    labels:
      kubernetes.io/metadata.name: s4d6d6f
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
    namespace: s4d6d6f
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4d6d6f
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4d6d6f
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s4d6d6f
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4d6d6f
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4d6d6f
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
    namespace: s4d6d6f
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4d6d6f
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4d6d6f
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s4d6d6f
    labels:
      modifiedAt: '1799077428'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGFPQnY5S3g2OVg0RVlBM2tYei9SRG9NVWtLV1JEZ28yOTdIUmtTZGdDWGJ5V3pLM1QvNzRqYzAyYk5tMjNNdzFqWnF6SGo0N09lWFFzV1IrQmdKd0FGOEFzQXhWQXhVd0M5eU9ZMFZ6cEQ1aGtURzRJQmk1d2JPZi9WYnRldFp1UDlaYmJiTGpOWnEzaE5DL2JyWlpUajBBRk1QaURIVEJSS0tlWnBsSUFGMXdMcFNGakZwSThZMFFUVUFGS1ExMG80SUlqNnFjS1FDbk10V0hJaVlZWWFtanVuMGhZa2x6dE1PczF1MVlIRlFBejZoK0RTOGZBTUlrV3dCVUZZeFdnQ2M4WTFFUUI5NjhqMWpGNFlRYXBiU0JuaG5NNUlBZ25uY3puL2dZNWJCblBaWUxuNzI2aHc0cm9yVXpHWGhuZllzOHZjQzlheG4xZlIrT2hDZ09tdTd6T3NOZGJoSk5SZXBmSTVOcHJwWEV3dnJ6MlJpbjIzdDJpUm9lRlczbDczZTJrb1ROa3FERWN4czZJb1RKMnBhOTdOeXdNUmhQRW1SMk4yMFhvakUzdUpwb01sM2h5TTQ4bWc4c3V2VXAyc1Y0OW1nenRmZC9FL0ZGanRFUzhKNkpIbVF6R09Pc21iOTZBQ3VBU2ExcXFmbWJTSXZDcDhreFZ5RnJuUDFLV2U2ZGRSSnlKeDZDMytub1ovQ2J1MzZSZFhwYWpsQUlkdjNWSE8wNFlyT3ZSdmZ4WnVyTmNib240NVh5alRkeklXSnhrWjg4MEk0OHl3YnluY0RDK2hVRmQ0OGtvRGZtYTNkR09qWVRQL2tQWkZjbVhGSkVmOGFQamJ6Qm44K2crMDlGa2xFWmV6dzRmUzQ4VllWQTNwQnBSY0gzdXZXMFVyRmxvdkRMZmU4ZnJyZEJibVdESHAyWlNrTmZlNFA3T2ErOGZqamdTOTBlcnZmOVdjZVBHdnFOWHpjR1YvSG14V2xPUnFGODliZjBody8xUkZuTzhQYmRhSExRWDVzMUF6bnFKVnovTmVrWGlGd2lIazg0S2Jkck80RDdMWWRCYTNOSE91MmpTVVhHRDZTaG8yVjhuamxtWVpGdmsrZk15M2greTJQUG4yR3R2eW5iWGlPalpvWk1Pd3VDR3hmM0RjdkRsRkdMUDE4aGJwOWdiSDVhTXoreXg2eGQ3UFJvRjYrMEIvemtzWTVranB6S25NNCtkbGgwR3JJZ21OK2Q5OWVuZDZhM1ExVGttMDJHQUQzYThIRHcwVisvblY3ZmZNUWwvVjhBU3NzS3MzN3NGWGFHVWNQaTBkUUt4YllOZ3JrZmJkc3ZMYkVjenlrNElMODQ3NEZEUUdWRWF1S0JhclU3Ri82d0hXZVNJdUJiTXNvdm4xc21wT08xRHJyV3NUNFd4aHpzVmxyVWdHOWNxTlV6RmdncnNXbDBwWmpRWndHd3FEaHRkbWNsZ1RKZ3FieTBySll6WHRKUnNRWFZ0eG9vMXdqVXFMNHdqU3hvdlpxa01Hc2FxaVMveDVjeWs3L3FXcEtkaUtyNHA3V3hOL1U1dGxQTkN3NWdSMTlMNWF4RzdrL0dpMmllTDBUZjBjb25OS0V5dVhvZThBKzhYQlI2L2M3NFV0OVB4cHdrcFRZVDJKU3M0NlRKSStXL1JaSWFiQ3BVUlZJNEVFU0pLRFNRbXU1R3Ixb2hBSE9SVWt6dUJpQW5sUkpXaUQ5Unk4azlCbEQ0MExVdHBtY09FdUZiZG85L2hoZE11L0xWcVBleHlma3Q5VmlRK0swOG1jMzBvek81NXF2VWUzRHh6clQ5czAxS0VFYVJsdm1jSHMyeVA5RUkxRGh2ZTAwckFMRk1YcDNLOExiL2hPUkg2RlZUa002VWNhcFMrUCtkeHJ0NnlEbElQNmVmMHpZODk3ZnEwczJVZGh6VS9KSVdHVkpEOGxGKzFLQyt0dHlLeGE4NHM5Z25wVFBsVW5COXU2aFZ3MUF0Y3NCZGNIbll5dHZuQWlVNmxPWVlwQmNHbmZ3TUFBUC8vSjNQczIrVU5BQUE9
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v2
    namespace: s4d6d6f
    labels:
      modifiedAt: '1799077428'
      name: app
      owner: helm
      status: failed
      version: '2'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WFdXL2JPQkQrS3dUMzFYWmsrZGhhUUI5aU41YWRzM0ZpeTlKcVVWQWlMZEdtU0VLa3J4VDk3d3RLdnBKbW0yNVJZQ1BvUVJ6T0RMOXZaandjZjRVY1pRUTZFRWtKSzVEeW1ZRE9WemlqdWRKZk1KRk1iQW1HRHJRdCs4K3FWYTlhemNkNnkyazJuR2F6MXJDYjdVNnJaZGNEV0lFTS9kQ2c2VmgycmQ2d1ByUTc3YnB0RERCUmNVNmxwb0pEQjQ1bGtpTk1RR2lBaEJETUVHVUVPMENSZkVYeXFxS1lBQ1FsMis1MndFemtRRVJ6RW11Z21yaU4yN096TlluQTJhcGVBVmVVNDQ4UEpGL1JtRGhnOXdGQ3VDWlJDQUZWZ1BJVll0UzRseVN1NmEwa0RoaHp0WlJTNUpwZ3NFSnNTUndRd2xzaFNRZ2Q4R0pMbWIwZVd5cE44dUhuRUZaQUNDODJtdVFjc1Z1VWtWSnlMUkR1SW9aNFRQSlNjaXN3K1N4eUhVSllnVW9qdlZUUWdTVWorSzBDNHhUbDJzUS9JeHBocEpINWZwYWdGY2xWR2JGNnphclpzQUtScEpPRGNHVWJOMHpFQytqd0pXTVZxRWttR2RKRVFlZXZnNitEOEl4c2RJNXFXNVF4azVMaVJPaFB1M0tTVGJheHpWYlJYQ1I0Zm5HRmJMWU1Qb25rM3U0c2c0enhSNisvN21WMWh0Myt3cCtPMHJ0RUpFTzNsVWJldUQxMEowMDh1RXg3MlNqRjdrVzdSODhUWkU5YWQ3UnIrOTZtSHR5TGo3QUNNNEUxTGVCOFh5djFBSDZydkFKM2xvc253bjg3M21BYk5TU0xFbm15cHhsNUZBbk8rZ3A3NHl2azFUV2VqbEkvMjdBNzJyVmlQbUc5NU9PdjhsQmxUZjRISW1ON3NzVVptd2YzVWdmVFVScTRmY3QvRkZmRFhuZnBlM1VEcWhGNHc2dTQwV1grVXlGL0Nyd044eHVqVlR3MzYvTms2UGJYOFNlUllIdENUVkppdDdQRmc1c2lRZGNQQno4Q0QwWnJJeHYydXV1b2NXbmQwZlBtemJsSWhvTlJLM2JIN2VGRmF4Vzc0NnRmSnE4MTVZbjYzV2tjM0RJOEdNa293MCtucFJkNW5VWHdLSkxZM3F6dytwZExiMDJpTndENzArNDYzbmJzbTN1Wkk2KzF1S1BkaTJEYVZWR0Q2Y0JyV2Y4T0hETS9rVSt4TzVrWDhzRXRpOXpKSEx1ZGJiSHVHUko5eTdmVEc5KzdaTkV1WmErbEZMc1RIYnViRkx2am5VNzNSYm1VZHBIYnA0RzNlZHI3ZjgyWEthRURwa0tuTzQvc2x1VjdiQmxNTDA5dDlmRzMxRi9INTZjK21mWTl2Qy9QOXMxRGMzMDlQLytaMHZtN0FzdG11MjlsS2s1SmhwNnZqazRzeTNndzc2TmxPY1ZycnBrWlpVY1BiK1lkWm9qVEdWRWFPckJhclliOEQvQWdscm01UnBDVVo2LzF6WkFmTzdBRFZ2V1FtL0p3UWc3QWdteWQ4c0lJK1lKeTdJQ2U0RE9hM0NBWjhuMkxMelFaaWdoVHhTY0FLV0ZaVFF2QkZsVFhabXk1aVhHTmlqTlRrUVdNTjdXVVJBYng3bDQwNnFWdEFUcmtJZjhodFpNZSs1UGNhSll0TllvWWNZRE8zd3Zaa3NhYmJKODFveC93elFRMnB6Q3hmaC8wOXJoL2d1RHhxdm1lWDBsbE55TDlMMFRNVU1iTkhGWWNaS2FzOHNqcWJqL1ZldWZjN0RuZ2cyVldpakFTYTVIdjBDRXBkNTRBS01lNVluSjdLemI3bnY0OExraEtkWFlNenFkaXFNMEkxKzhnUGk5NFowakg2ZlVwamhleDJGSGRxNS9DTnc5N2J2cmNHSUREc2VhSkJkZUljcElmOWF1QVppZ3BRVHBtSUxXT25rNlloL3gwY3JVcjhNQVhPbkJIdUpoa0pkdCt5WWhPaGZrSG9SU0MzLzRKQUFELy8xOURKWFNnREFBQQ==
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s4d6d6f
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4d6d6f
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4d6d6f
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
    namespace: s4d6d6f
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4d6d6f
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4d6d6f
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
    namespace: s4d6d6f
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s4d6d6f
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s4d6d6f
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
      reconcile.fluxcd.io/requestedAt: 48b258fb-fef0-4c72-b371-73863cea8d2d
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4d6d6f
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s4d6d6f
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s4d6d6f.git
  status:
    artifact:
      digest: sha256:28ad908dc996a2dc4449c633ee143cdce794052fc42606203046eb99712de719
      lastUpdateTime: '2027-01-04T15:44:00Z'
      path: gitrepository/s4d6d6f/flux-system/40aa42643d03e58790308542d33cabd6da59140f.tar.gz
      revision: main@sha1:40aa42643d03e58790308542d33cabd6da59140f
      size: 883
      url: http://127.0.0.1:46315/gitrepository/s4d6d6f/flux-system/40aa42643d03e58790308542d33cabd6da59140f.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:44:01Z'
      message: stored artifact for revision 'main@sha1:40aa42643d03e58790308542d33cabd6da59140f'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:44:01Z'
      message: stored artifact for revision 'main@sha1:40aa42643d03e58790308542d33cabd6da59140f'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 48b258fb-fef0-4c72-b371-73863cea8d2d
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: d562de02-569a-4cd3-85d1-94eb548ec21a
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4d6d6f
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s4d6d6f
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
    - lastTransitionTime: '2027-01-04T15:44:18Z'
      message: 'Applied revision: main@sha1:40aa42643d03e58790308542d33cabd6da59140f'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s4d6d6f_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s4d6d6f_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s4d6d6f_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:40aa42643d03e58790308542d33cabd6da59140f
    lastAttemptedRevision: main@sha1:40aa42643d03e58790308542d33cabd6da59140f
    lastHandledReconcileAt: d562de02-569a-4cd3-85d1-94eb548ec21a
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 5edaa5c5-ae76-4d31-80ae-568fe5e8d86d
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s4d6d6f
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s4d6d6f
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
    - lastTransitionTime: '2027-01-04T15:44:19Z'
      message: Failed to upgrade after 1 attempt(s)
      observedGeneration: 1
      reason: RetriesExceeded
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2027-01-04T15:44:08Z'
      message: 'Helm upgrade failed for release s4d6d6f/app with chart app@1.0.2: server-side apply failed for object s4d6d6f/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:44:08Z'
      message: 'Helm upgrade failed for release s4d6d6f/app with chart app@1.0.2: server-side apply failed for object s4d6d6f/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: s4d6d6f/s4d6d6f-app
    history:
    - action: upgrade
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.2
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:d2d0b0c1b90fdfbef2d5ba49c76bccab8759e86d5c66b3e22d2ec39f77951e1e
      firstDeployed: '2027-01-04T15:43:44Z'
      lastDeployed: '2027-01-04T15:44:02Z'
      name: app
      namespace: s4d6d6f
      status: failed
      version: 2
    - apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:149b27ddd863cea116a5749ab74643041ac725acadde751861ba6abfdb56e6c2
      firstDeployed: '2027-01-04T15:43:44Z'
      lastDeployed: '2027-01-04T15:43:44Z'
      name: app
      namespace: s4d6d6f
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s4d6d6f_extra__ConfigMap
        v: v1
      - id: s4d6d6f_frozen__ConfigMap
        v: v1
      - id: s4d6d6f_settings__ConfigMap
        v: v1
      - id: s4d6d6f_web__Service
        v: v1
      - id: s4d6d6f_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 6.396227643s
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: 5edaa5c5-ae76-4d31-80ae-568fe5e8d86d
    observedGeneration: 1
    storageNamespace: s4d6d6f
    upgradeFailures: 1
