syncs:
  flux-system: succeeded
  app: succeeded
merged:
  ConfigMap s7a1125/settings:
    data:
      queued: 'yes'
  Secret s7a1125/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        status: superseded
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGEzUGFPaFArS3g2OVg0SFlKcVRGTS8wUWFERkpDbmxEZ28xOU9OT1JKV0ViZER1V3pLM1QvMzVHSmx6U3BrM2IwNW5XWTJhczlXcjNlVmFQVitnajRKQVI0QUVvSmFpQm5NOEU4RDZDV1Y0by9RRVRTY1dHWU9BQjEzWmYxVzJuYnA4L09DM1BzYjFXcTNIZWFsM1lyOXJOMXpHb0FRcC9jQUltQ2hXNTFMbmd3QU5YWEdsSXFZVUVrNVJvQW1wQWFhaExCVHlnU2trS1JUREI0Rk1Ob0F3VzJtQmtSRU1NTlRUUFQwZ3NTYUYyVVoyRzNYQkFEVUNaQndmajBqVmhxRUFMNFBHUzBoclFoRWtLTlZIQSsrc1E2MkE4TTBrYUc4aW9RVjBsQk5Ha0l3TVdiSkJMbDhsY3BIais3Z2E2dEl6ZmluVHNWL1l0OW9NUzkrSmwwZzkwUEI2cUtLUzZ5eHlLL2Q0aW1veXkyMVNrVjM0clM4THh4WlUveXJELzdnWTFPelRhaXB1cmJpZUwzQ0ZGemVFd2NVY1VWYlpMZmRXN3BsRTRtaUJHN1hqY0xpTjNiSHczOFdTNHhKUHJlVHdaWEhUenkzUm42em54WkdnL3prM05EelZIUzhSNlBINFE2V0NNWlRkOTh3YlVBQk5ZNXhYclo1WXRCcDlxejFTRnJIWHhJMlc1Yzl0bHpDaC9DSHVycjVjaE9NZjk2NnpMcW5KVVZLQWJ0Rzd6amh1RmF5ZStFejhMZDFhSUxlRy9IRys4U1pxU0pxazhlYWNwZVJBcFpqMkZ3L0VOREIyTko2TXNZbXQ2bTNkc3hBUDZIOHF1U0xITUVma1JQYnJCQmpNNmorK2tqaWVqTFBaN2R2UlFhYXlNUXNlQWFzYmgxYW4ydG5HNHBwSFJ5dnhSTzM1dmhkNktGTHRCYmhZRitlME43dSswOXY3K0VFZmcvbWoxcUw5VjByeTJiL1BMODhHbCtIbXlXdWM4VmI5NjJmcERpdnNqbVRDOFBaVmFFcllYNXN0QTducUpWeitOZWtXU0Z3QkhrODRLYmRydTRFNFdNR3d0YnZQT3UzalNVVW1UNmpoczJWOEhqbW1VeWkzeWczbGw3dzlwNGdkejdMYzMxYmhyU1BUc3lNMEdVWGhOay82K0hYeTVoTmdQTlBMWEdmYkgrNWJ4bVR4Mjh4Sy9sOGZoZXJ1UC8xd3NJNWtEcHNxbk0wL2NsaDJGdEl3bjE2ZHo5ZkhiNmEzUTVXbE1xcU1RNytWNE1iZy9YNzJmWDk1OHh5TDhYUU5MU0V2VHYzY05YYUdNTVBoMGRBeGkyeWFDdVI5czI2dHVzeUhOY25xTThPSzZBd1o1UGlOS0F3L1U2L1VwLzU5MUw4b0NFYytDVXA0OTF5ZW4vTGdQZWRiU21YSWpEMi9LTFd0Qk5wNVZjWmp5UmM2eFozVUZuK1hwQU1vcDMyOTBsU2VGQ2FHcWVyU3NqRkRXMEVMUVJhNGJNMXF1RVc3azRzd29zb0x4b3BlUzBDQldyNkRqdUMzanZwdGJnWjd5S2Y4bXRaT2UrcDNjY3NaS0RSTktQRXNYZndyWkhZMFgyVDVwUnQvZ3l3UTJXYWhZL1JuMDlyaGZKSGo0bi9NbHVSMlAveHVUMG9UclFOQ1NrUzZGT2ZzdG5FeTZLVmVTb0NvVFJJZ29OUkNZN0RMWHJSR0JPQ3h5VFc0NUlzWlVFRldSM2tNcnlEOGxVWG8vdEN5bFJRRlQ0bG1PbjMrSEZvNjc4TmVxZGIveitTMzFXWkhrcER4U0ZIcGZtTjM3VE92SDRPYWRaNzIyelVnUlNwQVd4U002S09WanBCZXFzZC93bmxZQ1Nxbk9qdVY0VzUwTkdPSDZENmpJWjB3WjFDaDdmNHJqbEwxbDdhbnUzVS9obTRzK25mcDBzbVVkMHBvTENhNWh6a2x4OUs5Yk9hdWt0eUtKWjg0czlqSFNDZk1wUHozY09EVnc0R3NPU1R2QzFXRkgwczBIUm5RbXpFRk1LUWcrL1JzQUFQLy9OZm5ZaytjTkFBQT0=
  PersistentVolumeClaim s7a1125/data: null
  GitRepository s7a1125/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: e75d9e2f-70d2-40eb-817e-b2b1ba202c06
  Kustomization s7a1125/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: d76efdd5-bb0e-4c64-b11b-489ad570a058
  HelmRelease s7a1125/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: b6253d69-7419-4e8f-b455-290f82c79af5
    spec:
      upgrade:
        disableHooks: true
  Secret s7a1125/sh.helm.release.v1.app.v3:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v3
      namespace: s7a1125
      labels:
        modifiedAt: '1799075456'
        name: app
        owner: helm
        status: failed
        version: '3'
      uid: '12'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WTYyN2JPaEorRllMN0krMkI3VWl5blNZQ2lrWHMxbmFjMjlaSkxGdFZVVkFrTGRHbVNLMUkrWktEdnZ1Q2txOXBtblM3QjN0cStJZEp6Z3puKzJZeW5NbWZVS0NFUWhlaU5JVVZ5TVJFUXZkUE9HR1owbDhKVGJsY1VRSmQ2RmpPdTZwbFY2M0d2ZDEwYmN0dE5tdU5adlBFZW5kV1AvVmhCWEwwb29MdDJ1OXExdWxwbytrMExNY29FS3B3eGxMTnBJQXVmRWlqREJFS0F1TklBTUVFTVU2SkM5S01WdlAxV1N6bFRHMVBGaWdUVEVRdTZFazVPNUJEYVhxc2FaSnlwS2s2eGpIRnM5b0tKWHlycW1nMnAxbFZzVktZcjlZbllDSXpJTU1weFJxb2Q4aTJuZVp4MjZpREVHa2NIOC90Q3Joa2dyenZ5OUFGZlJuV2luMFF3RUlxZ0lBcHdNUWNjVVpja0ZDTkNOS29aaGgyd1VXNUQrYUk1OVRkNmJnQUFTNFhOTU5JVVREb3RJRnRPM1dnOHBESUJERUJrbHhwZ0tWUVRHa2dKNlV3S0tRUlQyTWs4b1JtREFNY293eGhUVE5WQVVmVkl5QXpjRlE3cWdBa1NHbERhWlRwWWtrRkFRdW1ZNERFRDJ5QU43UVcxY0FSWGFJazViU0daWEpVQVJtTjZCTGthazFWQVFpWkNCcmdSNTlSOWRHcW5uMTU4N202L3ZYSFp1dnRQOThFUWUxRmdiZC9ITDJGRmFnMDBybUNMaXhEQXI5Vm9IRkttNnpjTUdwK0g2VHRuR2FxekNPN1p0WHFzQUpSeW9iYnpibGp6SENKWjlBVk9lY1Z1RTBQNkg3ZTJub3VaMHlpRmpmQzhhaVZEcFBoQ2p0OEhrNWxORTQ2MXRpSjVtVDY4Ukk1UFBjL3lPZ3VPV1B0eE9hazI1bU5SNFA0TnBMUlJiY1poOTdEeWNYSEcrbDdOMW1iblVkanI1bUg5VUZNdW53ZWl1c1RzM2ZSYmtuZlcrb3JjU092bkhnZU91cmtvdGRhK1hlMmpidGtOZllHdkMxdUZyNVh5cFB1VU9QdU1pYmRoNDMrSSs0T3A4V2Q3V0s5OGtjMzFualV0eDY2WndwNU44MWIxcnIxUno3SE81bHA2RFN0c2NkemY5Ui8zT21lNjYzZnZiNGQ3dmFqaXk3WFk0L3dXOWFhb3U1d2loN2xzaDI5Znc4ck1KRkVzNExLWi83NmZmaXQ4Z3pWZEtrejlBclYreFIvY3M1eVArSGkzdXNzZmtoMWQ5Z2d2WDdjVGd6Rkh3dDZrRE0wOEoyeHQ3VDlUL0pYM1oxazhwR0t2OXhmZnhYV1V4NUc2ZDZaNXZSZVJpVHBLT0k5WENMUDFtUTBpTWZKMGxCdllUSGsvd1B0cGdReVRQOExJQS9PY0VVU1B2VS9wZG9mRFdLLzI3SEc5L0x5b3QzS3g1NXRuS3I3M3NVbHJyZjQrTEhZZi9TOUpSL1hCM004Tld1VE81MEYvaUFqNGd5WkNRcnVucTFJcjh6bnE3dXRIVWw2ZzhVNnB4ZGh2Vy9kc3ZQRzlibjhkYkJhTXhHcHZ6cHN2UnRPZW9NMFRNampmcXFGM3RuTXY1Y1JkcFp6c3BEUlJhOWorNk1oTjNiN2RjN3hDbC8rSXBJRkRWOHJTNlBXQXEvT25PdFBhWWE4NXV5V3RUNzZvNVlLNjF6N1h0UDZNUmpDeDFHNkt5RzlHeDUyaDFQU1BWdHR5a0xvbVpJWFg0KzlQZzk3bTdMMWZWaWZLVTFQVXFiVUM3c2Q1bnZML2JMem5hMW55dHJySmN2WU9IKzJaSmtVUGJtK2F5eXVwdWMvRTRRdkZWZzgyR3J6Y2lnYzB3UWRyblpHTE10WU1OOTd5M0tMcitsMUpvenZMTHdhZDVnZ3dTWlVhZWpDYXJVYWlIK0FPNWxubUxwUFdwdGQ3UXpFN3NGendkd09oRWtQTnhBQXpPaktMWnVPUU15WUlDNW9TekZoMFRWS0E3RjVVUXRKamtMS1ZmRVRnSmp5cEthbDVET21heE9lTHpHcE1YbGM5akttUjN0TlNxWEllTHp1bzR4NHFWczRIWWhBdkFodHI4NytKRGFXSkxsR0lhY3UwTm52QXJhRThTcmFnd0wxQXQ1RUVuTUxsd3V6K25kT2M5UE9CbkJGVlFCL0Q4UWJLRCtCZWZjQ2ZRKzVoSEpYeXZ3dFFCWTBESVJLS1M0dVNtV215eXVyNi9OWTY3VnhjK2FDVTh1c0ZPVVVhNW10dlVOcHVyYjBDaHVid243SUJFcFRkYnlqNDBNeFhpVlU2TitBa1NkSUV6TUpYZTM3c1k4ZWdBM1VqZmkrKytiREQxVVBsUUhZWG1zK1dBcU5tS0RaVHI0S1dJS2kwa25YREFIV3p0SWU4a0RBQ2l6bXlQM0d2NWpFWUFVYWxxRUwrektFRlpnaUhaY0R4dkVQQm9POU1yMGZ0TTJzdUlsYVg0WlB3b1dFa0xxWW13NWlwdUpqNDlyQjBQdi9pMjQ1anU3aSt5UmdQeDJBZ2lMWGZrcC9sb3ZOVmthTFNmUmZrak84Y3NFTm5kT3NDQXlkVTZGTlpPQWVBL0RMK3A4TFdTN000RmZvVXZJVjZXZGYwTk9hN1p3MFRrNHNxMmxlWGl6TitQcXlmS05wTjk3WmpZYVJUMk9rVEVwMHR0TW5vVWIvYTJxOFpjWEFDRU02a1JtdG1tQlZjVWFMU01JdlJhK3dtVG5yRmJnbEc3cHd6WFl4bUtaODlUV2hPcFltMTVSQzhOdC9BZ0FBLy84d0JtOGloUkVBQUE9PQ==
    type: helm.sh/release.v1
  Secret s7a1125/sh.helm.release.v1.app.v4:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v4
      namespace: s7a1125
      labels:
        modifiedAt: '1799075456'
        name: app
        owner: helm
        status: deployed
        version: '4'
      uid: '13'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WFlYT2lPaGYrSzB6ZXIyb0JTMXVaMlEvVnJhaHQ3VnZiaW5EZDJRbEpDbWhJY2lHb2RLZi8vVTZ3S3JiZHRYZnZ6cjNyK0lHRWMwN084enhuVGpqZkFJTUpBVGFBUW9BYWlOa2pCL1kzOEJpbm1meUtpYUM4SUJqWXdOVE4wN3B1MVBYamU4T3lEZDIyck1heFpaM29wNjNtbVE5cWdNSWZPaGkyY2RabzZwWmxIcHRuVGVXQVNZYlNXTWlZTTJDREJ4R21FQk1OOFVSUUlnbW9nVXhDbVdmQUJ0dW96eldBSXBoS2xXRkNKTVJRUXZXOEIyRkIwbXdkMDJqb2pTYW9BU2ppOFhaellhb3dsS001c0ZsT2FRMUlrZ2dLSmNtQS9jYzIxbmJ6Q0VVRXpSc0ZUS2hLdWp3UmVKTzJHQ2ZqQXBsMEVjeDQ2Q1ZkM1RQREJaNWRYRUtUNXY1bkh0NGxyYmlUR0JRNzNiazNHVVUzSVEvN2poVUY3c05KLzJMSWZYZVlkdUx6MEhPdFBHaU9JdXpRUmNDdVQ5UmV2OVBtdnJ1U1YyeklyOHhvRVpqWlNiL1hMdnc3dzBBT0xqeDNSRHRzdVBUZHRUMTJ4aEk1cXdnN0R4di9KK1NNWitXWm5YSmQrSk9oN2swRytvUFR5cUE3dEc3aTlvMC84U25hMmN3QzA5STlsK2IrWlBDMDh6MlgyN3g3QXlQWTdZZDloMHJQeGZRbWJzK2dNNTdCSjc3cWhKOCtnUnBJT0paeFNlWGJTamoxd1hQdEhhckpTcWJ3QU5WVmltL05WdTRubE4yNzNlVjNxWGJHeDdnM2lEcUpvdmlpcEFlYVl3WGY5TnlWNGQveW4wMzNNZVZQaFAzeWZQMGlhQW9haEtMeVRsSnl6ME9jZERQc1BseEMxNUI0TW9xOFpLV28xeEViMDM5QWUwYlNSWXpJM3dEeVlJNExuTkNaZnl1a1B4bEZ2dFBWdlh0KzJlKzBjODgxVkZKTjMrMWZvbWFiZWsvbC9wUHZycWpYSEMzUVRLMVY3WFNYNkRNUHNUbU9sU2pJYVJXNHQ2N25xN3R0SEk1N28rVkxUUytENWtDL2ljK1ByOC81ejRPVk1tWmg5cXRsNncwcDdvMUVrT0NuYXFrRmJtdnUzL01RbWFzRlh2S3czK3NhL21STVZkeEJrMUpVb011ZlJMSWt3YUcyTkdrdlVkRXlyMjlGQ2wxcmZoTzNML3hKT3d1YVZQcXVwWDhmREtaZUtIWXRwRGVrZ1RPZVlhZFZiTnBDNEtxV0YxMTc3b0FHdlUzYmVpdnJPNjNwVmNtcy9RS25HL3Z1cXRwMjNzUjZwNjBkYmxrcXh2bTdMVXVWNk1uMTNmSHlhbmIrRVJHKzFNQUMwbHhkRk91YkkwTVJTZUQrYWhkRTExVUU5Yi9YZGJ2OHEzdnZNYWE3Q0FkMUJ3bGs4U1BKSkxCQnZWNmZzdjlwZHp4UEViRTFLTVRSZTcxenluWVhucTB0akNsVDVXRlBtYWJOU1dGckpZWXBtOGNNMjFxSHM4YzR2SVppeWpZM2FtbEpZVUJvVmo1cVdrUm8wcENjMDNrc0c0ODBYeUhjaVBtUnFzZ3lqWU5XbVlBcTQrd1VHb1pwS2ZPMWI1bjBsRTNaRDZGVit1d0hzY1ZKa2tzWVVHSnJNdjFkd0s1aEhFUzcxNkIrZ0RmaFdKMUMrVkt0L3N4SlRyQ3RUVUZCc2luNFBSQnZvSHdBOCs0R2VndDVEZVZ1YmZPZkFGbVNZTW95UVZCNWtPQ3BYQjlaZjNrZlNma1NYTDJ6dFROZHJUSkNDWkk4ZmNrT0N2RVM2UUFibThhK3p3UVVJanZhMGZHNS9DaE9DSk8vQVNPdmtDWlFvdWlxbWtjVnZhWnRvRzdNcSttckg5MTMzWGZXdE8yeDZvYzRrekJtSk4zWjE3VTRnZUU2U1ZzTkFmb3VVZ1g1bElFYWlEaWY3MzM0ZDlUblBxZ0J4VEt3d1lBSG9BWUVsTkY2d0RqNnptQlFhZE5WMFFMRlJFVzFBUTlleVFVWjR4S3FLV2hQc3l3NlVxblpta2hKUFY4UFIvK2V1aVVKRlgxZkNmWmhBVXFLYk9NMS9Xbk9ObHNweVNSTTVmODVqVkZoYTBPeUlHa3BERmtRSnBVeW9NSUErUEl5YUtZNVU0T2ZpR0NtUkFQUDVlVzhHZktPYTJDTER0amdCVjQ1Q1FwYWZFMklqTGdTTjhzZ2VQNHJBQUQvLzhsczlQZ0NEd0FB
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s7a1125/app with chart app@1.0.2: pre-upgrade hooks failed: warning: Hook pre-upgrade app/templates/check.yaml failed: server-side apply failed for object s7a1125/Check batch/v1, Kind=Job: Job.batch "Check" is invalid: metadata.name: Invalid value: "Check": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
hasFault: false
safeClaims: []
id: s7a1125
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s7a1125
    labels:
      kubernetes.io/metadata.name: s7a1125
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
    namespace: s7a1125
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7a1125
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7a1125
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s7a1125
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7a1125
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7a1125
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
    namespace: s7a1125
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7a1125
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7a1125
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s7a1125
    labels:
      modifiedAt: '1799075456'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGZXL2F1aHY5S3BGLy8xS2FoTktOU1B1anNCSGFEdm9yTFFuSjVXcHliSk1ZL0pJYk83eE4rKzVYRHEvZHVuWGJuYlNoSU1WUEhoK2Y4L2pFamo4Q0FUa0JIb0I1RG1xQWlxa0Uza2N3cFlYU0h6REptVndURER6ZzJ1NnJNOXM1c3k4ZW5hYm4yRjZ6V2I5b05pL3RWNjNHNnhqVUFJTS8yQUVUaFFxYWF5b0Y4TUMxVUJveVppSEpjMFkwQVRXZ05OU2xBaDQ0b0g2cUFaVEJRaHVHbkdpSW9ZYm0vb21FQlNuVUZ0T3AyM1VIMUFETWFYQUlMbHdEd3lTYUEwK1VqTldBSmp4blVCTUZ2TDhPV0lmZ3VSbWt2b2FjR2M3VmdDQWF0L09BQjJ2a3NrVXlreW1ldmJ1Rkxpdmp0eklkK1ZWOGcvMmd4TjE0a2ZRQ0hZOEdLZ3FaN25DSFliODdqOGJEN0M2VjZiWGZ6Skp3ZEhudER6UHN2N3RGalRhTE52TDJ1dFBPSW5mQVVHTXdTTndoUTFYc1NsOTNiMWdVRHNlSU16c2V0Y3JJSFpuY2RUd2VMUEQ0WmhhUCs1Y2RlcFZ1WTEwbkhnL3NYZC9VL0ZGanVFQzhLK0pIbWZaSE9PK2tiOTZBR3VBU2ExcXBmbWJTWXZDcDlreFZ5RW9YUDFLV2U3ZFZ4cHlKeDdDNy9Ib1pnZ3ZjdThrNnZDcEhKUVc2UWZPT3R0MG9YRG54dmZ4WnV0TkNib2o0NVh6amRkTElXWkxtSjg4MEk0OHl4YnlyY0RpNmhhR2o4WGlZUlh6RjdtamJSaUpnLzZIc2loUUxpc2lQK05FTjFwaXpXWHlmNjNnOHpHSy9hMGVQbGNmS0tIUU1xVVljWHA5NmJ4T0hLeFlacjh4MjN2RzdTL1JXcHRnTnFKa1U1TGZXdUxmMTJ2dUhBNDdFdmVGeTU3OWwwcml4NytqVlJmOUsvcnhZcmFsSTFhK2V0dDZBNGQ0d1R6amVuRm90Q1Z0ejgyWWdkN1hBeTU5bXZTVEpDNFNqY1h1SjFpMjNmNThYTUd6TzcyajdYVHh1cTZUQmRCdzI3YThUeHl4Szh3M3lnMWtWN3cxWTRnY3o3TGZXVmJ0alJIVHR5TTM2VVhqRGt0NStPZmh5Q3JFZmFPU3ZNdXlQOWt2R1ovYlk5a3Y4TG8zRDFXYVAveHlXc2N5QlU1WFRuaVZ1MDQ1Q1ZzYmptOU8rK3ZqdWRKZm82aFNUNlNqRWV6dGU5aDh1bHU5blY3ZmZNUWwvMThBQ3N0S3MzOXNGWGFHTWNQaTBkUVN4YllOZ3JrZmI5cXJMYkVkVHlvNElMODQ3NEZEUUtWRWFlT0RzN0d3aS9tYzl5TEpBeExOZ25wOC90MDVPeEhFZjhxeUZNeEhHSHQ1RVdOYWNyRDJyMGpBUmN5cXdaM1drbU5LMEQvT0oyRzkwVlNhRENXR3F1cldzakRCZTExS3lPZFgxS1N0WENOZXBQRGVPckdpOG1LVnlhQmlyVjlCeDNLWkozL2F0U0UvRVJIeFQyc21hK3AzYUtPZWxoZ2tqbnFXTFAwWHNWc2FMYXA4c1J0L1F5eVUyb3pDNS9EUGs3WG0vS1BEd25mT2x1SzJPLzV1UTBrVG9RTEtTa3c2RGxQOFdUV2E0aVZBNVFkVklFQ0dpVkY5aXNoMzV6Qm9TaU1PQ2FuSW5FREdoZ3FoSzlKNWFRZjRwaWRMN3BtVXBMUXVZRXM5eWZQb2RYamp1d2wrcjFzTTI1N2ZVWjBtU2svTGtzdEQ3d215ZloxcnZ3TTB6ejNwdG01WWlqQ0F0aXgwN21PYzdwQmVxc2Qvd25sWUM1cms2UDViamJmVU56NG5RZjBCRlBsUEtvVWJaKzFNZXArb3RheTkxbjM1SzMvelkwNjVQTzF2V1lWanpRMUpvU0FVcGp2bG5GdVdWOVpZazhjeVp4VDRpblNpZmlOUERqVk1EQjczQUF6dkIxV0VuWitzUG5PaE1tbU9ZVWhCOCtqY0FBUC8vTUwrV25lVU5BQUE9
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v2
    namespace: s7a1125
    labels:
      modifiedAt: '1799075456'
      name: app
      owner: helm
      status: failed
      version: '2'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WTY1TGFPaEorRlpYMnh5U25nTEVOVElLclVsc0RDVERNYlRNWERJNVRLVmtTdGtDV3ZKYk1aVTdsM2Jka2M1M01KWnM5dFNlVWYxaFNkNnUvcjV1VzJuOUNnUklLWFlqU0ZGWWdFeE1KM1QvaGhHVktmeU0wNVhKRkNYU2hZem52cXBaZHRScDNkdE8xTGJmWnJEV2F6UlByWGF2KzNvY1Z5TkdMQ3Jacm5kU3Nac051dnJkUGJLTkFxTUlaU3pXVEFycndQbzB5UkNnSWpDTUJCQlBFT0NVdVNETmF6ZGRyc1pRenRWMVpvRXd3RWJtZ0wrWHNRQTZsNmJHbVNjcVJwdW9ZeHhUUGFpdVU4SzJxb3RtY1psWEZTbUcrV3ErQWljeUFES2NVYTZEZUlkdDJtc2Nkb3c1Q3BIRjhQTGNyNEp3SjhtRWdReGNNWkZncjVrRUFDNmtBQXFZQUUzUEVHWEZCUWpVaVNLT2FZZGdGWitVOG1DT2VVM2VuNHdJRXVGelFEQ05Gd1UyM0EyemJxUU9WaDBRbWlBbVE1RW9ETElWaVNnTTVLWVZCSVkxNEdpT1JKelJqR09BWVpRaHJtcWtLT0tvZUFabUJvOXBSQlNCQlNodEtvMHdYUXlvSVdEQWRBeVNlc1FIZTBGcFVBMGQwaVpLVTB4cVd5VkVGWkRTaVM1Q3JOVlVGSUdRaWFJQWZmVUhWQjZ2YSt2cm1TM1g5OXNkbTZ1MC8zd1JCN1VXQnQzOGN2WVVWcURUU3VZSXVMRU1DdjFlZ2NVcWJyTnd3YXQ0UDBuWk9NMVhta1YyemFnNnNRSlN5NFhaeTdoZ3pYT0laZEVYT2VRVnUwd082WDdhMm5zb1prNmpGam5BOGFxZkRaTGpDRHArSFV4bU5rNjQxZHFJNW1YNDZSdzdQL1k4eXVrMWFySlBZblBTNnMvSG9KcjZPWkhUV2E4YWhkMzl5OXVsSyt0NVYxbUduMGRocjVtSDlKaVk5UGcvRjVZbVpPK3UwcGU4dDlZVzRraGRPUEE4ZGRYTFdiNi84Vzl2R1BiSWFlemU4STY0V3ZsZktrOTVRNDk0eUpyMzdqZjREN2cybnhaNmRZcnp5UjFmV2VEU3c3bnN0aGJ5cjVqVnJYL3NqbitPZHpEUjBtdGJZNDdrL0dqenNkRS8xMXUvK3dBNTM4OUZaait1eFIvZzFhMDlSYnpoRkQzTFppVDU4Z0JXWVNLSlpRZVVULzM0ZmZxODhRVFZkNmd5OVF2VSt4WitkVnU0blhOeDUzY1d6VlBlR0RkSWZ4SjNFVVB5cG9BYzVRd1BmR1h0TDIvOHNmOVhkU1NZZnFQakwvZlZYWVQzbFlaVHVyV2xPNzJSRWtxNGkzdjA1OG14TlJqZnhPRmthNmkwc2h2eC9vTjJVUUlicGZ3SGszaG11U01Lbi91ZFUrNk9iMk85MXJmR2RQRC9ydFBPeFp4dW42cjUzZG83cmJUNStLT1lmZkcvSngvV2JPWjZhc2NtZDdnSi9sQkZ4aHN3RUJmZGFLOUl2OC9uaWRtdEhrdjdOWXAzVGk3QStzSzdaYWVQeVZQNDZXSzJaaU5SZkhiYitGU2Y5bXpSTXlNTitxb1ZlYStiZnlRZzd5emxaeU9pczM3WDkwWkFidTRNNjUzaUZ6MzhSeVlLR3I1V2xVWHVCVnkzbjhuT2FJYTg1dTJidFQvNm9yY0k2MTc3WHRKNEhRL2c0U25jbHBIL0Z3OTV3U25xdDFhWXNoSjRwZWZIbDJCdndzTDhwV3orRzlZblM5Q2hsU3IydzEyVyt0OXd2T3ovWWVxS3N2VjZ5akkzVEowdVdTZEdUeTl2RzRtSjYrak5CK0ZxQnhZR3ROaWVId2pGTjBPRm9aOFN5akFYejNGbVdXenptcmpOaGZHZmgxYmpEQkFrMm9VcERGMWFyMVVEOEE5ektQTVBVZlhTMTJkWE9RT3dPUEJmTTdVQ1k5SEFEQWNDTXJ0enkwaEdJR1JQRUJSMHBKaXk2UkdrZ05pZHFJY2xSU0xrcVhnR0lLVTlxV2tvK1k3bzI0ZmtTa3hxVHgrVmR4dHpSWHBOU0tUSWVyKzlSUnJ6VUxad09SQ0JlaExaWFozOFNHMHVTWEtPUVV4Zm83SGNCVzhKNEZlMUJnWG9CYnlLSjJZWExoUm45TzZlNXVjNEdjRVZWQUg4UHhCc29QNEY1ZHdMOUNMbUVjbHZLL0MxQUZqUU1oRW9wTGpaS1phYkxMYXZyOVZqcnRYR3o1b0wzbGhrcHlpbldNbHQ3aDlKMGJla1ZOamFGL1pBSmxLYnFlRWZIeDZLOVNxalF2d0VqajVBbXBoTzYyUGRqSHowQUc2Z2I4WDMzelk4ZnFoNHFBN0RkMXZ5d0ZCb3hRYk9kZkJXd0JFV2xrNjVwQXF5ZHBUM2tnWUFWV1BTUit4Zi9vaE9ERldoWWhpNGN5QkJXWUlwMFhEWVl4ODgwQm50bGVqOW9tMTV4RTdXQkRCK0ZDd2toZGRFM0hjUk14Y2ZHdFlPbTkvOFgzYklkM2NYM1VjQitPZ0FGUmE3OW1QNHNGNXVwakJhZDZMOGtaM2psZ2lzNnAxa1JHRHFuUXB2SXdEMEc0TmYxeDRVc0Y2YnhLM1FwK1liME0xOFozcC9VVDJ6YmJ0VE55WXVsYVY5ZmxHOVpqWWJkZXU4MGpId2FJMlZTb3J2dFBnazErdDlTNHkwckdrWVkwb25NYU5VRXE0b3pXa1FTZmkzdUNwdWUwNm5BTGRuUWhXdTJpOFkwNWF0dkNkV3hOTG1tRklMZi94TUFBUC8vS2hFZ3FJVVJBQUE9
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s7a1125
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7a1125
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7a1125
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
    namespace: s7a1125
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7a1125
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7a1125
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
    namespace: s7a1125
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7a1125
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7a1125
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
      reconcile.fluxcd.io/requestedAt: 362f1eba-fb3e-4e77-aef2-4ee4e152043f
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s7a1125
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s7a1125
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s7a1125.git
  status:
    artifact:
      digest: sha256:f7b3a4353d6a90d2da2d8218f841b08f005d5546ab21e57ded0e651569bbaf08
      lastUpdateTime: '2027-01-04T15:11:05Z'
      path: gitrepository/s7a1125/flux-system/70eaef018138ccbc0e0ff3c786a6222dddbd19d7.tar.gz
      revision: main@sha1:70eaef018138ccbc0e0ff3c786a6222dddbd19d7
      size: 992
      url: http://127.0.0.1:35881/gitrepository/s7a1125/flux-system/70eaef018138ccbc0e0ff3c786a6222dddbd19d7.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:11:05Z'
      message: stored artifact for revision 'main@sha1:70eaef018138ccbc0e0ff3c786a6222dddbd19d7'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:05Z'
      message: stored artifact for revision 'main@sha1:70eaef018138ccbc0e0ff3c786a6222dddbd19d7'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 362f1eba-fb3e-4e77-aef2-4ee4e152043f
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 5e76d51c-e101-446a-bd3f-762c5f1c5bbe
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s7a1125
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s7a1125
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
    - lastTransitionTime: '2027-01-04T15:11:14Z'
      message: 'Applied revision: main@sha1:70eaef018138ccbc0e0ff3c786a6222dddbd19d7'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s7a1125_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s7a1125_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s7a1125_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:70eaef018138ccbc0e0ff3c786a6222dddbd19d7
    lastAttemptedRevision: main@sha1:70eaef018138ccbc0e0ff3c786a6222dddbd19d7
    lastHandledReconcileAt: 5e76d51c-e101-446a-bd3f-762c5f1c5bbe
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: e974c867-ddc9-4615-8606-b0cb7edff058
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s7a1125
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s7a1125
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
    - lastTransitionTime: '2027-01-04T15:11:14Z'
      message: Failed to upgrade after 1 attempt(s)
      observedGeneration: 1
      reason: RetriesExceeded
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2027-01-04T15:11:06Z'
      message: 'Helm upgrade failed for release s7a1125/app with chart app@1.0.2: pre-upgrade hooks failed: warning: Hook pre-upgrade app/templates/check.yaml failed: server-side apply failed for object s7a1125/Check batch/v1, Kind=Job: Job.batch "Check" is invalid: metadata.name: Invalid value: "Check": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:06Z'
      message: 'Helm upgrade failed for release s7a1125/app with chart app@1.0.2: pre-upgrade hooks failed: warning: Hook pre-upgrade app/templates/check.yaml failed: server-side apply failed for object s7a1125/Check batch/v1, Kind=Job: Job.batch "Check" is invalid: metadata.name: Invalid value: "Check": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: s7a1125/s7a1125-app
    history:
    - action: upgrade
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.2
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:ac3e4cce359459f895c202f5c00af4777e320e98bc67f06fb47ac5b57a51f1a6
      firstDeployed: '2027-01-04T15:10:55Z'
      lastDeployed: '2027-01-04T15:11:06Z'
      name: app
      namespace: s7a1125
      status: failed
      version: 2
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:22eab35b3614607b12f3841f1b35dca33af3fd59a6dc2e2ee1134dad68275e3c
      firstDeployed: '2027-01-04T15:10:55Z'
      lastDeployed: '2027-01-04T15:10:55Z'
      name: app
      namespace: s7a1125
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s7a1125_extra__ConfigMap
        v: v1
      - id: s7a1125_frozen__ConfigMap
        v: v1
      - id: s7a1125_settings__ConfigMap
        v: v1
      - id: s7a1125_web__Service
        v: v1
      - id: s7a1125_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 950.735705ms
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: e974c867-ddc9-4615-8606-b0cb7edff058
    observedGeneration: 1
    storageNamespace: s7a1125
    upgradeFailures: 1
