syncs:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s268a7c/app with chart app@1.0.2: server-side apply failed for object s268a7c/web /v1, Kind=Service: Service "web" is invalid: spec.sessionAffinity: Unsupported value: "Sticky": supported values: "ClientIP", "None"'
merged:
  Secret s268a7c/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        status: superseded
    data:
      release: SDRzSUFBQUFBQUFDLzh4WFhYUGFPaFArS3g2OXQwQnNFMGp3VEM4Q0tRYVNrSVlrTnZaTEp5Tkx3amJJa284bDg5WHBmejhqTzN5bFNkUDJkTTRwdzRVdHIxYlBzODlLcS8wQ0dFd0lzQUJNVTFBQk1adHlZSDBCMHpnVDhnbVRsUEkxd2NBQ3BtNmVWWFdqcXA4K0dHZFc0OHc2cmRkTTNUZy9OYy9yVFI5VUFJVS9PUUVUZ2JJNGxURm53QUo5SmlTa1ZFTThTU21SQkZTQWtGRG1BbGhBNUNuSkJNRUVnNjhWZ0NLWVNZVXhJUkppS0tGNlBpS3hJSmtvdlJvMXZXYUFDb0JwN093R0Y2WnlRem1hQTR2bGxGYUFKRWxLb1NRQ1dQL2YrZG9ObnBDVnpHQnREUk9xWUJjckFtL2NUcDNFV1NPVExvSVpEL0hzNHhVMGFlNWY4dkRPYk9WK1F0bUQyMTEyRW9OaXV6djN4cVBvTnVSaDMyNUVnZnZZN052T0tlNE5vazR5aXJEOXNkbUpMMEpvT28zYnVHMTY3c3J3Ny9nSFVBRUp4ekl1NEh3VHozckxCMThycjhDZFpueEQyRy9INjYrRGVrcURNRDM0SmlsNTRDRk91Z0s3ajFmUU5TUWVqeUl2V2RIYnVLMGo1dEJPK09GWGVRaVVRWW1pbnlEeWFCZmpHMnc3T2U3Nmk2RG5TUDl4S0R5WHlqZUo5WVl6bEhSMXp3eXYrcDEyRkNTTkJiYTdPblJiT2Ryd3EzN25JdXpiRVExc1BVZG11SUIyYXdFM1BFUzlBYjEyYVk3cW95aXdsNko0SHc4V2diMktQWGVZZGRodzZiczNoYkNlTzV6NTQrSG13VzNOL1hFNWRuM2Z2dmZkN3R5cEQxSnNPNStDWkVqVk9FcWNUVkIzMXA3cGJBcWNuV0pzaFYxbmczdmwzQUpUYjZnSDlVSGttNC9OL21XM0IzODlZUVRKRmpFaVB4Tm8wMW5qaE03OHUxVDY0MUhrMjEzZGUxREJhdWVlYXlqMTY3N2J2MEwxTnZXS0lMWTN2cnVpWG4yMFFMTnRVTHRMZE1sRGJEcHhRZHh1cmJjRXIrOTNmamp1alpZbDZmWXlxQS8wMi9qaTlPYmlINUNWTW1haCtOMzdvemVrdURkS2d3UnZEdmQwb0NSLzRDRXlWd3U4L0dYVVN4SzhBOWdidDVkbzNUSnY3dElNdW8zNWJkeis2SS9iSXFoVDZic04vVzNnbUhwaHVrRzJNeXZHZTBNYTJNNE0yNjMxTnY4Q1YrMlA2TVp6QnpRNHpNRVhFbUxia2NoZVJkaCtmTFpwdjBpUGNsNWdkMlBmWGUzeSt6VmZLbVYybUFxYjlpd3dHN3JuMHR3ZkR3N255djBoMVYyaWkwT2ZWSG91M3FaajgrYitkSGs5dTdqNkFSRStWOEFDMGx5VmhMSkdDQlNSQkI2LzdaM291dktnL2crNmJoVi9WZU9tTWQxN2VGZDNrRUFXVDRtUXdBTFZhblhDL3FmZDh6eER4TkpnbXA2OFZwQW1iRi9hTEcxaFRKaEtEMnZDTkcxTzFwWldjSml3ZWN5d3BYVTRtOGJoRFV3bmJGczdDMHNLQTBKRjhhaHBFYUZKVFhKTzU3R3NUV20rUXJnVzh4T1ZrUVdNZDYxRUNoVmlZVGJQNFJsUzV1WGNBdlNFVGRoM3FSMFVyeC9rRmlkSkxtRkFpYVhKN0U4aFc5SjRsKzNSWWZRZHZnbkhhaFhLbDM4R3ZTM3VIeUM0THkzZjhpdXAzSmMyL3dtUkpRa21US1FFRlF1bFBKUGxrdFhuNzVHVXo4N1ZOMHM3MTlXYklKUWd5Yk5uZERCTm56MjlFNDN0S1g0Y0NaaW00bVFmanN2aURwMFFKditBaUx4Z21xZ0wyZlVoamtQMm1yYWx1alUvaEs5KzlIanE4V1JOMnkycmZvZ3pDV05Hc3IxOVZZc1RHSllnTFhXMzEvZWVEcGhQR0tpQWlQUDUwWDMrK1RvSktrREZHVmpna3hKQVNNS2t3Mm1la0E2RmNRSXFJSVV5S251Smt6Y3Zvd2NuOWV0Si9hcnpGNEpDeHJpRXFnRTZVbFZFSndxOHBhVVpxY1psWDFSUnp4bW5OSUJvL2kvdTg1TDFRVUpBaElnUU54eVQ3VVlaRVlqZExKYmtscWxOckdrWkVVWDJiOUZsNUsrY0NMbVhVVWllRlRJYWRseG9SUmFFU1NVV09LQ3NsRGdnRFQ0Lzk1aFp6bFRISnlUTUpNRlBVTDVXVUJ2Tm10NHd6ZzJqMVRoWGhYamJWcjVwZjFackd1ZG5la05WNGdwSUl5aFV6dHpuQ0pGdDQ0bUo4dkNVY2hxanVPZ1ZRVUNtUENOVkpWY1ZaYVRRRW53dUxnL2JkdE9vZ0YyRVZSYVdJUzU2MHBTdW54SWlJNjZ5VVFnSXZ2NGRBQUQvL3gwaEZ0Nk9Ed0FB
  PersistentVolumeClaim s268a7c/scratch:
    metadata:
      uid: '13'
  GitRepository s268a7c/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 81bb21df-e37d-434c-a3c8-7a9a9eece2b9
  Kustomization s268a7c/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: c9a8ac17-e5b3-4cd1-8a00-b9d95e598961
  HelmRelease s268a7c/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 4037a43b-b40b-49ce-bf8f-b6cd5709d2ca
  Secret s268a7c/sh.helm.release.v1.app.v2:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v2
      namespace: s268a7c
      labels:
        modifiedAt: '1799085478'
        name: app
        owner: helm
        status: failed
        version: '2'
      uid: '11'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGJYUGlPQkwrS3k3ZFZ5REdoR1J3MVh3SXpHRHlSbVpJc0xIUFcxdXlKR3lCTE9rc21iZXQvUGNyR1FpUXpVeG01N1p1aCtLRHJaZjI4L1RUVW5mL0FUak1DWEFCbEJMVUFPVlRBZHcvd0pRV1N2K09pV1JpVFRCd2dXTTdsM1c3V2JmUG41cVhidnZTUFc4MUhMdjU0ZHo1MExxSVFBMHcrTjBOSGJmbE5NNWJsNWNYVHZPOFl6WmdvbEJCcGFhQ0F4ZU1aVnBBVEt6WUFJbUJOWVdVRWV4YWloUUxVdFFWeGNTQ1VyTDFic2FhaXNJU3lZd2diU25uNGdPOFJHZExrbGhuaTJiTnVxVWNmM3dreFlJaTRscTdCeXNHUzVMRXdLTEtvbndCR1RYbUpVRU5SWlNpZ2w5TnA1UlR2WGF0TVZlbGxLTFFCRnNMeUVyaVdqRjQxQlROMXpGd3JWZVR5c3oyR0NWY1gzK0pRYzJLd1ZCd0VnTlFBMHBEWFNyZ2dpMXE4RndES0lPRk5qN09pWVlZYW1pZVQwUllrRUp0dmRKczJBMEgxQUNVMUg4WlhEakdEQk5vRGx4ZU1sWURtdVNTUVUwVWNQLzlZdXRsOEl5c2RBRWJhNWd6NC9icWl5Q2NkS1dmKzJ2a3NFVXlFeW1lZmI2RkRpdWpUeUw5Nm5US0tHZjhLZWd2ZTNtVFlhOC9EeWVqN0NFVjZiWFh6cEpnZkhIdCtlZDRjSlAxOGxHR3ZjOFhQWHFWUXNkdlA5Q3VFd2FyWnZSVmZBUTFrQXVzYVFYblQvSGd0Q1B3WEhzRDdyUVFHOEwvZHJ6Uk9tbEpscVR5YUU0ejhpUlNuUGNWRHNhM01HaHFQQmxsWWI1aUQ3UnJJKzZ6WHZyeFoza29WRUNOc3I5QVpPeFY0eHZzK1NYdVI0dGs0T3RvUEZSaHdQUTNpUTJHTTVUMzdkQkpiNjk3M1N6SjJ3dnM5VzBZZEVxMEViZlh2YXYwMnN0WTR0a2xjdElGOURvTHVCRXBHdHl3dTRDVnFEWEtFbStwcXZmSnpTTHhWalFNaGtXUEQ1ZFJjRjhKR3diRFdUUVpicDZDemp5YWJNZnVIcnVQVWRDZis2MGJpVDMvUzVJUG1SbEh1YjlKV3Y0NmRQeE5oYk5YamExdzRHL3dZTHUzd2pRWTJrbnJKb3VjOGNYMXAvNEEvbnpBcU8wQi95dU9kdncxenRrcytpcDFOQmxsa2RlM3d5ZmpyRzRaQmsyamZpc0tybTlScTh2Q3lvbmRUUlNzV05nYUxkQnM3OVQrRW4wU0tYWjhXaEgzT3VzOXdidkhGenNDRDBiTExlbnVNbW5kMkEvMDZ2eitTaGdITU5RYXlzUnBkNk04a2tuT2JCT040OVpJaG81dS95K1JSN1NtUEZWLzl4a2FEQmtlakdTUzQ4M3h1VTlNV0R5SkZEbXJCVjcrdEl4TGtyd0RPSngwbDJqZGNlNi95Z0lHN2ZrRDdYNk9KbDJWdEppT2dyYjliZUNZaGFuY0lNK2ZWZU9ESVVzOGY0YTl6bm9mbzBsZ3psQjJId1kzTERtTzAxY3lZOC9YeUZ0bDJCdnYxblJmaGRCMlgrTDFhUlNzWHM3QVc3Wk1XTDFncXRaMFo0blR0c09BbGRIazVuaXZQbHhrL1NXNk9yYkpkQmpnZmNoZTNEK2VMKzltVjdjL0lNSnZOYkJOWVBzOG9sQkdjbmo2ZGpCaTI4YUMrVC9adGx2OVRSNmZVbmF3OEs3dUlJZWNUb25Td0FYMWVqM20vN0llUlZtWVBBMmxQSHNyYWNYOGtQNWNhOUdNdVFrUE4rYVdOU2RyZDV1RVl6Nm5ITHRXVC9BcFRlK2hqUGsrdjFZckdVd0lVOVdqWldXRTVRMHRCSnRUM1ppeWNvVndnNG96RTVFVmpIZFhLUWtONGwzaFlaWnY5MWFnWXg3ejcxSTdTbkEveUkzbWVhbGh3b2hyNmVKWElidWw4Uzdiazh2b08zeHpnYzFYbUZqK0d2VDJ1SCtBNENIOS9KbmZsc3F1QnYxSGlKaXFsNXRDdC9xUXFWeTNuNnp2NWpPdGQ4Yk5uR3Q5c00yYklvd2dMWW9kT2lqbHpwS1plbFV2NzByajl4eTF2K0JQblFTbFZHY0hUMzJxV29pY2NQMExPT3VWRTNKVHo5MGQ0emgxeko3cWZ2a3hmUE5qcDF0UE4xdld5MmZORHdtdUllV2tPS3l2V3pTSDZSYWthMW9EKzJEcGlIbk1RUTFrUXN4UDJvRmROUXBxd1BnWnVPQ0xFVUJwd3JVdldKbVRIb00wQnpVZ29jNjJyY2paTjJ2Wm8wdjg3WGgvMC9nclFTSG5Ra1BULzUyb3FySXpBOTYxWkVIcWxDc05HYXVaNTBJd2xrQTAvejllQVZ2V1J3RUJFU0pLM1F0TTltZG9SQ0FPQ3FySkF6Zm4yN0lLb3FybzM2TXJ5SDlLb3ZSQlJxVkZVY25ZOUdpbEZWa1FybzFZNElpeVVlS0lOUGh0MTJJWEpUY05vOHlnTXJLQzV5cU43NXREcHdaZUNCblJ0NHlxRGxLeTllODUwWmt3NGlzRndmTi9Bd0FBLy84SHMrYlMvQThBQUE9PQ==
    type: helm.sh/release.v1
  Secret s268a7c/sh.helm.release.v1.app.v3:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v3
      namespace: s268a7c
      labels:
        modifiedAt: '1799085608'
        name: app
        owner: helm
        status: deployed
        version: '3'
      uid: '12'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGJYUGlPQkwrS3k3ZFZ5REd2Q1M0YWo4RVpqQWhDZGtoaVkxOVRLVmtTZGdDV2ZKWk1tOWI4OSt2WlBPYVRTYXpjMXUzUS9IQmxsdXQ1K21ucFZiL0FUaE1DTEFCVEZOUUFaVFBCTEQvQURPYVNmV0NTY3JFaG1CZ0E4dTBMcXRtdldvMm4rcVhkdXZTYmpacWxsbS9hbHBYalhZQUtvREI5eWRjMmFacG0vVmFwMmsxTHkvYkxVdFB3RVNpakthS0NnNXNNQmFNaFJBdERDV01PcWdBcWFES0piREJ3ZVczQ2tBeHpKU0dseEFGTVZSUVA1L2hYNUpNbGc3ck5iT21IY0dVdW9mQnBhWGRNSUVXd09ZNVl4V2dTSkl5cUlnRTlyOFB2ZzZERjJTdE1samJ3SVJweE1XS3dKOTBVemR4TjhoaXkzQXVJanovZkFzdGxnZWZSUFRGNnVSQnd2aVQxMS8xa2pyRFRuL2hUOGJ4UXlTaUc2Y1ZoOTV6KzhaeG0zZ3dqSHZKT01iTzUzYVBYa2ZRY2xzUHRHdjUzcm9lZkJHL2dRcElCRmEwZ1BPbjJEYzZBZmhXZVFQdUxCTmJ3djkydk1FbWJLUXNqTktUYjRxUkp4SGhwQyt4OTN3THZickNrM0hzSjJ2MlFMc200aTdyUmIvOUxBK0pNcWhRL0JlSVBEdkYrQlk3Ym83N3dUSWN1Q3A0SGtuZlkrcGRZb1BSSENWOTA3ZWkyNXRlTnc2VDFoSTdmUk42blJ4dHhlMU43enE2Y1dJV09tYU9yR2dKbmM0U2JrV0VCa04yNTdFY05jWng2S3hrOFQ0WkxrTm5UWDF2bFBYNGFCVjQ5NFd3dmplYUI1UFI5c25yTElKSk9YYjMySDBNdlA3Q2JReFQ3TGkvaDhtSTZYR1V1TnV3NFc1OHk5MFdPSHZGMkJwNzdoWVB5cmtGcHNISURCdkRPTENlMnplZitnUDQ4d2tqU2Jha2lQeVZRRnZ1Qmlkc0hueEpWVEFaeDRIVE4vMG5IYXh1N250MXJYNGo4RzV1VWFQTC9DS0kzVzNnclpuZkdDL1JmQi9VL2dwOUVoRzJYRm9RZHpxYlBjRzd4NE1mZ1FmalZVbTZ1d29iUS9PQlhqZnZyLzhIc2twUkhzbS9lMzhNUmd3UHhtbVk0TzNwbmc2MTVFOGlRdFo2aVZjL2pYcEZ3ZzhBKzVQdUNtMDYxdjJYTklOZWEvRkF1NStEU1ZlR0RhWUNyMlcrRHh3elAwcTN5SEhueGZoZ3hFTEhuV09uczlublgranAvUkhmKzk2UWhhYzUrRXBDN0xnS09lc1lPODg3bSs2cjlDam5oVTZmQnQ3NmtOOXYrZElwYzhCVTJIVG5vZFV5ZlkvbHdXUjRPbGNkRDZuK0NsMmYrbVRLOS9BK0hkdjNqODNWM2Z6NjlnZEUrRm9CUzhoeVhSTEtHaUZSVEJKNC9uWjBZcHJhZy80LzZTcW4vN3E4elNnN2V2aFFkNUJBVG1kRUttQ0RhclU2NWY4eUhrV2VJV0liTUUwdjNpcElVMzRzYmJheHJFKzVUZzk3eWcxalFUYTJVWENZOGdYbDJEWjZnczlvZEEvVEtkL1h6c0tTd1pBd1dUd2FSa3hZVWxOQ3NBVlZ0Um5MMXdqWHFMalFHVm5BK05CS3BsQWpsbGI3Q2w0aWJWN09MVUJQK1pSL2w5cEo4ZnBCYmpSSmNnVkRSbXhEWmI4SzJaTEdoMnpQRHFQdjhFMEUxcXN3c2ZvMTZPMXgvd0RCWTJuNU03K1N5bU5wODQ4UVdaRnd5bVZLVUxGUUtqSlZMbG5kZlkrVjJqblgzMnpqeXRSdmtqQ0NsTWgyNkdDYTdqeDlFSTM5S1g0ZUNaaW04dUlZamsvRlhUY2hYUDBDRVhuRk5ORVhzcnRUSEtmc0RXTlBkVzkrQ2wvLzJQblU4OG1HY1ZoVy81RGdDbEpPc3FOOTFhQUpqRXFRdHI3Ym0wZFBKOHluSEZSQUxNVGk3RDYvdTA2Q0N0QnhCamI0WFFzZ0ZlSEtGU3hQU0k5Qm1vQUtTS0dLeTE3aTR0M0w2TWxKL1haU3YrbjhsYUNRYzZHZzduM09WSlh4aFFadkcybEdxcFJMQlJtcjZPZHMxeDc5SC9kNXlmb2tJU0JDUk1wN2djbCtvNHdKeEY1R0ZYbmdlaE1iUmtaa2tmMTdkQm41VDA2a09zb29sY2dLR2VzT0xiUWlTOEtWRmd1Y1VOWktuSkFHWDNmdFpaWnozZkZKQlRORjhBdFViL2FaN1ZyZGFyZE1xOVV1K2t3a2twU1I3OXBmbWMxbXgycWFEVzJmeGxEcXBIbk1FU0lFbDUwbkp0ckZTeW9ZUmJSb0ZrRklaaUlqVmExWEZXV2tFQk44TFc0UCszNnpVUUdIRU9zMExHTmNOS1VwMjd3a1JNVkNwNk9VRUh6N2J3QUFBUC8vZ0ZGa2ZZb1BBQUE9
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: true
safeClaims: []
id: s268a7c
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s268a7c
    labels:
      kubernetes.io/metadata.name: s268a7c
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
    namespace: s268a7c
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s268a7c
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s268a7c
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s268a7c
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s268a7c
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s268a7c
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
    namespace: s268a7c
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s268a7c
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s268a7c
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s268a7c
    labels:
      modifiedAt: '1799085478'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WFhYUGFPaFArS3g2OXQwQnNFMGp3VEM4Q0tRYVNrSVlrTnZaTEp5Tkx3amJJa284bDg5WHBmejhqTzN5bFNkUDJkTTRwdzRVdHIxYlBzODlLcS8wQ0dFd0lzQUJNVTFBQk1adHlZSDBCMHpnVDhnbVRsUEkxd2NBQ3BtNmVWWFdqcXA4K0dHZFc0OHc2cmRkTTNUZy9OYy9yVFI5VUFJVS9PUUVUZ2JJNGxURm53QUo5SmlTa1ZFTThTU21SQkZTQWtGRG1BbGhnNS9WckJhQUlabEloVElpRUdFcW9ubzhvTEVnbVNwOUdUYThab0FKZ0dqdTd3WVdwM0ZDTzVzQmlPYVVWSUVtU1VpaUpBTmIvZDc1Mmd5ZGtKVE5ZVzhPRUt0REZpc0FidDFNbmNkYklwSXRneGtNOCszZ0ZUWnI3bHp5OE0xdTVuMUQyNEhhWG5jU2cyTzdPdmZFb3VnMTUyTGNiVWVBK052dTJjNHA3ZzZpVGpDSnNmMngyNG9zUW1rN2pObTZibnJzeS9EditBVlJBd3JHTUN6amZSTFBlOHNIWHlpdHdweG5mRVBiYjhmcnJvSjdTSUV3UHZrbEtIbmlJazY3QTd1TVZkQTJKeDZQSVMxYjBObTdyaURtMEUzNzRWUjRDWlZDaTZDZUlQTnJGK0FiYlRvNjcvaUxvT2RKL0hBclBwZkpOWXIzaERDVmQzVFBEcTM2bkhRVkpZNEh0cmc3ZFZvNDIvS3JmdVFqN2RrUURXOCtSR1M2ZzNWckFEUTlSYjBDdlhacWoraWdLN0tVbzNzZURSV0N2WXM4ZFpoMDJYUHJ1VFNHczV3NW4vbmk0ZVhCYmMzOWNqbDNmdCs5OXR6dDM2b01VMjg2bklCbFNOWTRTWnhQVW5iVm5PcHNDWjZjWVcySFgyZUJlT2JmQTFCdnFRWDBRK2VaanMzL1o3Y0ZmVHhoQnNrV015TThFMm5UV09LRXoveTZWL25nVStYWlg5eDVVc05xNTV4cEsvYnJ2OXE5UXZVMjlJb2p0amUrdXFGY2ZMZEJzRzlUdUVsM3lFSnRPWEJDM1crc3R3ZXY3blIrT2U2TmxTYnE5RE9vRC9UYStPTDI1K0Fka3BZeFpLSDczL3VnTktlNk4waURCbThNOUhTakpIM2lJek5VQ0wzOFo5WklFN3dEMnh1MGxXcmZNbTdzMGcyNWpmaHUzUC9yanRnanFWUHB1UTM4Yk9LWmVtRzZRN2N5SzhkNlFCcll6dzNacnZjMi93Rlg3STdyeDNBRU5EblB3aFlUWWRpU3lWeEcySDU5dDJpL1NvNXdYMk4zWWQxZTcvSDdObDBxWkhhYkNwajBMeklidXVUVDN4NFBEdVhKL1NIV1g2T0xRSjVXZWk3ZnAyTHk1UDExZXp5NnVma0NFenhXd2dEUlhKYUdzRVFKRkpJSEhiM3NudXE0OHFQK0RybHZGWDFXNGFVejNIdDdWSFNTUXhWTWlKTEJBdFZxZHNQOXA5enpQRUxFMG1LWW5yeFdrQ2R1WE5rdGJHQk9tMHNPYU1FMmJrN1dsRlJ3bWJCNHpiR2tkenFaeGVBUFRDZHZXenNLU3dvQlFVVHhxV2tSb1VwT2MwM2tzYTFPYXJ4Q3V4ZnhFWldRQjQxMHJrVUtGV0pqTmMzaUdsSGs1dHdBOVlSUDJYV29IeGVzSHVjVkpra3NZVUdKcE12dFR5SlkwM21WN2RCaDloMi9Dc1ZxRjh1V2ZRVytMK3djSTdrdkx0L3hLS3ZlbHpYOUNaRW1DQ1JNcFFjVkNLYzlrdVdUMStYc2s1Yk56OWMzU3puWDFKZ2dsU1BMc0dSMU0wMmRQNzBSamU0b2ZSd0ttcVRqWmgrT3l1T3NtaE1rL0lDSXZtQ2JxUW5aOWlPT1F2YVp0cVc3TkQrR3JIejJlZWp4WjAzYkxxaC9pVE1LWWtXeHZYOVhpQklZbFNFdmQ3Zlc5cHdQbUV3WXFJT0o4Zm5TZmY3NU9nZ3BRY1FZVytLUUVFSkl3NlhDYUo2UkRZWnlBQ2tpaGpNcGU0dVROeStqQlNmMTZVci9xL0lXZ2tERXVvV3AvamxRVjBZa0NiMmxwUnFweDJSVlYxSFBHS1EwZ212K0wrN3hrZlpBUUVDRWl4QTNIWkx0UlJnUmlONHNsdVdWcUUydGFSa1NSL1Z0MEdma3JKMEx1WlJTU1o0V01oaDBYV3BFRllWS0pCUTRvS3lVT1NJUFB6eDFtbGpQVjhRa0pNMG53RTVTdkZkUkdzNlkzakhQRGFEWE9WU0hlTnBWdjJwL1Ztc2I1bWQ1UWxiZ0MwZ2dLbFRQM09VS0U0TEx4eEVSNWVFbzVqVkZjOUlvZ0lGT2VrYXFTcTRveVVtZ0pQaGVYaDIyN2FWVEFMc0lxQzhzUUZ6MXBTdGRQQ1pFUlY5a29CQVJmL3c0QUFQLy9zUUpRVG93UEFBQT0=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s268a7c
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s268a7c
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s268a7c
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
    name: scratch
    namespace: s268a7c
    labels:
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s268a7c
    annotations:
      helm.sh/hook: pre-install,pre-rollback
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:helm.sh/hook":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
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
    namespace: s268a7c
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s268a7c
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s268a7c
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
      reconcile.fluxcd.io/requestedAt: 95a24439-41b1-463d-94f1-0089213be0ed
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s268a7c
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s268a7c
    uid: '8'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s268a7c.git
  status:
    artifact:
      digest: sha256:3300818e9dd64291f5bea173be71c0432df7405070688d020410fd7fbddb82c7
      lastUpdateTime: '2027-01-04T17:56:47Z'
      path: gitrepository/s268a7c/flux-system/adbeb1b4426bf35a66a504a95bb37589f7c12db0.tar.gz
      revision: main@sha1:adbeb1b4426bf35a66a504a95bb37589f7c12db0
      size: 1016
      url: http://127.0.0.1:39677/gitrepository/s268a7c/flux-system/adbeb1b4426bf35a66a504a95bb37589f7c12db0.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T17:56:47Z'
      message: stored artifact for revision 'main@sha1:adbeb1b4426bf35a66a504a95bb37589f7c12db0'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:56:47Z'
      message: stored artifact for revision 'main@sha1:adbeb1b4426bf35a66a504a95bb37589f7c12db0'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 95a24439-41b1-463d-94f1-0089213be0ed
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: b931fe80-f6cb-492b-bc9f-fd5ae04d4747
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s268a7c
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s268a7c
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
    - lastTransitionTime: '2027-01-04T17:58:19Z'
      message: 'Applied revision: main@sha1:adbeb1b4426bf35a66a504a95bb37589f7c12db0'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s268a7c_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s268a7c_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s268a7c_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:adbeb1b4426bf35a66a504a95bb37589f7c12db0
    lastAttemptedRevision: main@sha1:adbeb1b4426bf35a66a504a95bb37589f7c12db0
    lastHandledReconcileAt: b931fe80-f6cb-492b-bc9f-fd5ae04d4747
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 3b13e9a5-f843-4fc1-b9c6-f6b1150c9790
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s268a7c
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{},"f:remediation":{"f:remediateLastFailure":{}}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s268a7c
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
      remediation:
        remediateLastFailure: true
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T17:57:59Z'
      message: Helm install succeeded for release s268a7c/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:57:59Z'
      message: Helm install succeeded for release s268a7c/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    helmChart: s268a7c/s268a7c-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:be07cc766e055ca09af14ab62fb72ea5a4dde2e7d7b43915309024f3e1edd17e
      firstDeployed: '2027-01-04T17:57:43Z'
      lastDeployed: '2027-01-04T17:57:43Z'
      name: app
      namespace: s268a7c
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s268a7c_extra__ConfigMap
        v: v1
      - id: s268a7c_frozen__ConfigMap
        v: v1
      - id: s268a7c_settings__ConfigMap
        v: v1
      - id: s268a7c_web__Service
        v: v1
      - id: s268a7c_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 16.323053734s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: 3b13e9a5-f843-4fc1-b9c6-f6b1150c9790
    observedGeneration: 1
    storageNamespace: s268a7c
