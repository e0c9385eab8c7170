syncs:
  flux-system: succeeded
  app: succeeded
merged:
  Secret sd14c37/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        status: superseded
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGJYUGF1QnI5S3g3ZHJ5UzFUWkl1bnRrUGdkWUdFc2dOQWI5ZDd1eklrckJGOU9KcnlieDErdC92eUFSQ3VtMno3ZTVNdzVBWkpEMTZkTTdSeVNQcEV4Q1FFK0FCV0phZ0JhaFlTT0I5QWd0YUtmMEhKaVdUVzRLQkIxemJmWDltTzJmMnhkUzU5QnpIYzM4N2J6dnY3YXUyYytXbW9BVVkvTUVKbUNoVTBWSlRLWUFIQmtKcHlKaUZKQzhaMFFTMGdOSlExd3A0UU5VbHFSVEJCSVBQTFlBS1dHbURrUk1OTWRUUS9INUJZa1VxdGMvcW5Odm5EbWdCV05MdzJMbHlUUm9tMFNQd1JNMVlDMmpDU3dZMVVjRDd6ekhYc2ZNZGdxZ2c1MXZJbVlIZHJBaElXK2xCd1BpZ2R4a2wwY1pKNDFHZHVQNFNCck44RWRzM1pEc3NVTUNpTkI3dVlOU3BCMHRKOGZJanZlME5LeGhkUHByMkxBaTN5R1U3SElRMTl0TlYxZzkxT2h1ckpHSjZRTmMwaTBJN2lTWUZEajdTTzZGb3huMmRQZ3l1Qm54Y0pHN0JCc0pXQXpGZXA5R29HVStpOFRLTng3dHAxSGxNNHhHOVk0ck9lRmlrUHQ3Q2VNS203dVV5ZlJqaTI5NXdtOGJqRlk2SHl5Wk9LSXA0dU1GUnVNUDlwM1o3c2tMY0Y4MTZTNzhQSDRhZFJleDBla0svdjMzb3NvemZOenhCQzNDSk5XMGsrOHFlcCtCejZ5dVNHaFcvVURTSnUyWElHMFZXMlZMbWVQbnhCcnFzVGovSS9IdEs5YmpEY09BL0p2R2t1TXRsUGdndWl5eWFYUTJDUnJrYjFPNnlaQ2R2QnIxdWtiaGpodHJqY2VaT0dHcjZydlhBSDdJa21zU0lNenVkZGVyRW5abllVNFd1ZXZRNjMvZjVUaHFQN2FlNXVmazdLaldWK1dpR3kxNysrKzgvcVFyWjZPcEhaTGwzTzNYS21aaEcvdnJiTW9RWHVEOHNlcnlSbzZFQzNmRHlqbmJkeHJqMzhtZmhMaXE1SStJZng1dHVzM2JKc3J3OEdkT01UR1dPdWE5d05MdUJrYU54UENrU3ZtRjN0R3NqRWJLL0lic2kxWW9pOGlOK2RNTXQ1bXlaM3BjNmpTZEZHdmgyTW0wOFZpZVJZMEMxMDJodzZyMWRHbTFZWXJ5eWZQSk80Sy9SQjVsak42Um1VMURRMmVMKzNtdTNEOGM4RXZjbjZ5Zi9yYlAyMEw2ajF4ZWphL256WkxXbUlsZi85TGIxeHd6M0oyWEc4ZTdVYXBtcFJWT1pJM2V6d3V1ZlJyMG0yU3VBazdpN1J0dU9PN292bXdKN1I3c2YwN2lyc2piVGFYUnBmeHM0WmtsZTdsQVFMcHYrL3BobFFiakVRV2ZidEh1R2hHOG5iakZLb2lITCtvZHk4T2N0eEVHb1ViQXBjREE3bEl3djdMR2Zsd1UrVGFQTjdwRC9hN21NWlk2WW1wanVNbk12N1NSaXRUbFVUdWJxNS84ZGY0MnVUM015blVUNFlNZXIwY1BGK25aNS9WZUs5bjliWUFWWmJZN0VUNkE1QUlHbnE1cDhiZ0dGQ3NMaDRlemN0NTdUMmJiSlpiNVQyL2FhcnpudEY1U1pYUHM1cnpvQWNDam9naWdOUEhCMmRqWVgvN0llWkYwaDRsbXdMTjk5cldMT3hmTWg3MWtyWnk2TVVieTVzS3hIc3ZXc2hzMWNQRktCUGFzbnhZTG1JMWpPeGVFVzBVUXltQkdtbXArV1ZSREd6N1dVN0pIcTh3V3JOd2lmVS9uT2VMT0I4V3FVS3FGQnJMQnpnZHJ2VGZoK2JnTjZMdWJpdTlST3F1dGY1RVk1cnpYTUdQRXNzMVZ2Zyt5ZXhxdHNYNVNsNy9EbEVwdFZtRnkvRFhvSDNLOFNmTDVFL3BuZG5zaS9UWmZTUk9oUXNwcVRIb09VL3hKU0RkYTVVQ1ZCelZJUUlhTFVTR0t5WC9yTW1oQ0lvNHBxY2ljUU1WMFZVUTN0QTdhSy9LOG1TaCthbHFXMHJHQk9QTXNKNkt0aUhhK0hiMThyczl5dmxPcjA4dkl0dFI3Mk1iOUVuelhKVHVRcFphVVB3dXpIQzYyZmtwc3h6L3JOTmkxRkdFRmFWay9vWUZrK1pYcEZqY005NGFVU3NDelZ1MmM1UGpTdlZFNkVmZ09LZk1HVVE0MksyMU1jcCt3dDYwRDFFSDRLMzN6WXk2a3ZKMXZXY1ZuelFWSm9TQVdwbnVQUExNb2I2NjFKNXBuWHMvMmM2WVQ1WEp3K3M1MFdPUEkxei9VOTRlYlpYYkx0SDV6b1FtSXpvQ0Q0L1A4QUFBRC8vMFZDMXN4eEVBQUE=
  GitRepository sd14c37/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 59f250b2-1d0c-4f65-9524-1bae582a9e39
  Kustomization sd14c37/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 8b3466f4-aec5-41e7-89d7-06fe27f6ab0a
  HelmRelease sd14c37/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: bea855bd-35d2-41d5-a8c1-cda930c5b71d
    spec:
      values:
        cache: true
  Secret sd14c37/sh.helm.release.v1.app.v2:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v2
      namespace: sd14c37
      labels:
        modifiedAt: '1799075490'
        name: app
        owner: helm
        status: deployed
        version: '2'
      uid: '12'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGEzUGlPQmI5S3k3dFY1SzJUVWdHVjgySFFEY0dFc2lHZ0YvTDFwUXNDVnRFRDY4bDgrcnEvNzRsRXdqcEZ6TTlVOVZOa1Nva1hkMTd6dkhKbGZ3UkNNZ0o4QUFzQ3RBQVZDd2s4RDZDQlMyVi9nT1Rnc2t0d2NBRHJ1M2VYTmpPaFgwMWRWcWU0M2p1YjVkTjU4YStianJYYmdJYWdNRXpHMXIyNVpWanQ1MmJwZ25IUktHU0ZwcEtBVHd3SzdJU1ltSWh5UXRHTkFFTm9EVFVsUUllT09iODFBQW9oNlUyK0RqUkVFTU56ZTgzQkZha1ZQdWN6cVY5NllJR2dBVU5qcE1yMTZSaEVqMERUMVNNTllBbXZHQlFFd1c4L3h4ekhTZmZJWWh5Y3JtRm5CblFkVVZBbWtvUGZNWUgzVllZaHhzbmlVWlY3UGFXMEo5bGk4aStJOXRoam53V0p0RndCOE4yTlZoS2lwY2Y2SDEzV01LdzlXekdNei9ZSXBmdHNCOVV1SmVzMG42Z2s5bFl4U0hUQTdxbWFSalljVGpKc2YrQlBnaEZVOTdUeWRQZ2VzREhlZXptYkNCc05SRGpkUktPNnZVNEhDK1RhTHliaHUzbkpCclJCNmJvakFkNTBzTmJHRTNZMUcwdGs2Y2h2dThPdDBrMFh1Rm91S3pqaEtLSUJ4c2NCanZjZnhrM0p5dkVlNkt1dCt6MTRkT3d2WWljZGxmb20vdW5Ea3Y1WTgwVE5BQ1hXTk5hc2krZTk1V2RnRStOcjBocVZQeE0wVGpxRkFHdkZWbWxTNW5oNVljNzZMSXFlUyt6N3luVjVRN0RmdTg1amliNVF5YXpnZC9LMDNCMlBmQnI1ZTVRczhQaW5id2JkRHQ1N0k0WmFvN0hxVHRocUo2NzFZUGVrTVhoSkVLYzJjbXNYY1h1ek1TZUtuVGRwYmZaZnE3bkpOSFlmdG1ibWIralVsT1pqV2E0NkdhLy8vNkRxcENOTHYrS0xJOXV1MG80RTlPd3QvNjJETUVWN2cvekxxL2xxS2xBTjJnOTBJNWJHL2RSL2lqY1JTbDNSUHpqZUpOdDJpeFltaFVuYTVxUnFjd3c3eWtjenU1ZzZHZ2NUZktZYjlnRDdkaElCT3h2eUs1SXVhS0kvQlUvdXNFV2M3Wk1IZ3VkUkpNODhYdDJQSzA5VnNXaFkwQTFrM0J3NnIxZEVtNVliTHl5ZlBHTzMxdWo5ekxEYmtETlEwRitlNHY3ZTYvZFB4M3pTTnlmckYvOHQwNmJRL3VCM2w2TmJ1V1BrOVdhaWt6OTA0K3RQMmE0UHlsU2puZW5Wa3ROTDVyS0RMbWJGVjcvTU9vMVNjOEFqcVBPR20zYjd1aXhxQnZzQSsxOFNLS09TcHRNSjJITC9qWnd6T0tzMkNFL1dOYnovVEZML1dDSi9mYTJIbmNOaVo0ZHUva29Eb2NzN1IvYXdaZVBFUHVCUnY0bXgvN3MwREkrczhkK1grcjNhQkp1ZG9mOFg4dGxMSFBFVk1kMGxxbmJzdU9RVmVaUU9kbXJYLzkzZW10MGU1cVQ2VGpFQnp0ZWo1NnUxdmZMMnovVHRQL2JBQ3ZJS25Na2ZnVDFBUWk4QldTS2ZHb0FoWExDNGVIdzNJOWU4OW0yU1dhK1U5djI2cTg1N0JlVW1XVDdQV2N0QUpBVUM1cWRGTmRsWldwektPaUNLQTA4Y0hGeE1SZi9zcDVrVlNMaVdiQW8zbjJ0bGM3RjYrbnZXU3RuTG95RHZMbXdyR2V5OWF5YTVsdzhVNEU5cTF1WEhjRmlMZzdYaXpxU3daUXdWZiswckp3d2ZxbWxaTTlVWHk1WXRVSDRrc3AzeHJRMWpMTlJxb0FHc2NMT0ZXcmVtUEQ5M2hyMFhNekZkNm1kdE4wL3lZMXlYbW1ZTXVKWlJzWmZnK3lleGxtMmIvclZkL2h5aVUwVkp0ZS9CcjBEN3JNRVgyK1hYN0xiRS9tM21WS2FDQjFJVm5IU1paRHluMEtxeGpvWHFpQ29MZ1VSSWtxTkpDYjcwaGZXaEVBY2xsU1RCNEdJbVNxSnFta2ZzSlhrZnhWUitqQzBMS1ZsQ1RQaVdZNVB6NHAxdkRmKytscVpjajlUcXROYnpiZlVldHJIL0JSOTFpUTlrYWVRcFQ0SXMxL1B0WDVKYnRZODZ6ZmJqQlJoQkdsWnZxQ0RSZkdTNll3YWh3dkVXeVZnVWFoM3IzSzhyMTh6T1JINkYxRGtNNlljYXBUZm4rSTRaVzlaQjZxSDhGUDQ1c1BlYm4yNzJiS09aYzBIU2FFaEZhUjhqYit3S0srdHR5YXBaMTZyN2RkTUo4em40dlQ5MjIyQUkxL2dnUmZDOWZ0NHdiWi9jS0p6aWMyQ2d1RFQvd01BQVAvL2QvOHNDb1lRQUFBPQ==
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: false
safeClaims:
- data
id: sd14c37
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: sd14c37
    labels:
      kubernetes.io/metadata.name: sd14c37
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
    namespace: sd14c37
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd14c37
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd14c37
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: sd14c37
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd14c37
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd14c37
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
    namespace: sd14c37
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd14c37
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd14c37
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: sd14c37
    labels:
      modifiedAt: '1799075490'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGJYUGF1QnI5S3g3ZHJ5UzFUWkl1bnRrUGdkWUdFc2dOQWI5ZDd1eklrckJGOU9KcnlieDErdC92eUFSQ3VtMno3ZTVNdzVBWkpEMTZkTTdSeVNQcEV4Q1FFK0FCV0phZ0JhaFlTT0I5QWd0YUtmMEhKaVdUVzRLQkIxemJmWDltTzJmMnhkUzU5QnpIYzM4N2J6dnY3YXUyYytXbW9BVVkvTUVKbUNoVTBWSlRLWUFIQmtKcHlKaUZKQzhaMFFTMGdOSlExd3A0NEpqMWN3dWdBbGJhSU9SRVF3dzFOTDlmVUZpUlN1MXpPdWYydVFOYUFKWTBQSGF1WEpPR1NmUUlQRkV6MWdLYThKSkJUUlR3L25QTWRleDhoeUFxeVBrV2NtWkFOeXNDMGxaNkVEQSs2RjFHU2JSeDBuaFVKNjYvaE1Fc1g4VDJEZGtPQ3hTd0tJMkhPeGgxNnNGU1VyejhTRzk3d3dwR2w0K21QUXZDTFhMWkRnZGhqZjEwbGZWRG5jN0dLb21ZSHRBMXphTFFUcUpKZ1lPUDlFNG9tbkZmcHcrRHF3RWZGNGxic0lHdzFVQ00xMmswYXNhVGFMeE00L0Z1R25VZTAzaEU3NWlpTXg0V3FZKzNNSjZ3cVh1NVRCK0crTFkzM0tieGVJWGo0YktKRTRvaUhtNXdGTzV3LzZuZG5xd1E5MFd6M3RMdnc0ZGhaeEU3blo3UTcyOGZ1aXpqOXcxUDBBSmNZazBieWI2eTR5bjQzUHFLcEViRkx4Uk40bTRaOGthUlZiYVVPVjUrdklFdXE5TVBNditlVWozdU1CejRqMGs4S2U1eW1RK0N5eUtMWmxlRG9GSHVCclc3TE5uSm0wR3ZXeVR1bUtIMmVKeTVFNGFhdm1zOThJY3NpU1l4NHN4T1o1MDZjV2NtOWxTaHF4Njl6dmQ5dnBQR1kvdHBibTcramtwTlpUNmE0YktYLy83N1Q2cENOcnI2RVZudTNVNmRjaWFta2IvK3RnemhCZTRQaXg1djVHaW9RRGU4dktOZHR6SHV2ZnhadUl0SzdvajR4L0dtMjZ4ZHNpd3ZUOFkwSTFPWlkrNHJITTF1WU9Sb0hFK0toRy9ZSGUzYVNJVHNiOGl1U0xXaWlQeUlIOTF3aXpsYnB2ZWxUdU5Ka1FhK25Vd2JqOVZKNUJoUTdUUWFuSHB2bDBZYmxoaXZMSis4RS9ocjlFSG0yQTJwMlJRVWRMYTR2L2ZhN2NNeGo4VDl5ZnJKZit1c1BiVHY2UFhGNkZyK1BGbXRxY2pWUDcxdC9USEQvVW1aY2J3N3RWcG1hdEZVNXNqZHJQRDZwMUd2U2ZZSzRDVHVydEcyNDQ3dXk2YkEzdEh1eHpUdXFxek5kQnBkMnQ4R2psbVNsenNVaE11bXZ6OW1XUkF1Y2REWk51MmVJZUhiaVZ1TWttaklzdjZoSFB4NUMzRVFhaFJzQ2h6TURpWGpDM3ZzNTJXQlQ5Tm9zenZrLzFvdVk1a2pwaWFtdTh6Y1N6dUpXRzBPbFpPNSt2bC94MStqNjlPY1RDY1JQdGp4YXZSd3NiNWRYditWb3YzZkZsaEJWcHNqOFJOb0RrRGc2YW9tbjF0QW9ZSndlRGc3OTYzbmRMWnRjcG52MUxhOTVtdk8rZ1ZsSnRkK3pxc09BQndLdWlCS0F3K2NuWjNOeGIrc0IxbFhpSGdXTE10M1g2dVljL0Y4eUh2V3lwa0xZeFJ2TGl6cmtXdzlxMkV6RjQ5VVlNL3FTYkdnK1FpV2MzRzRSVFNSREdhRXFlYW5aUldFOFhNdEpYdWsrbnpCNmczQzUxUytNOTVzWUx3YXBVcG9FQ3ZzWEtEMmV4TytuOXVBbm91NStDNjFrK3I2RjdsUnptc05NMFk4eTJ6VjJ5QzdwL0VxMnhkbDZUdDh1Y1JtRlNiWGI0UGVBZmVyQko4dmtYOW10eWZ5YjlPbE5CRTZsS3ptcE1jZzViK0VWSU4xTGxSSlVMTVVSSWdvTlpLWTdKYytzeVlFNHFpaW10d0pSRXhYUlZSRCs0Q3RJdityaWRLSHBtVXBMU3VZRTg5eUF2cXFXTWZyNGR2WHlpejNLNlU2dmJ4OFM2MkhmY3d2MFdkTnNoTjVTbG5wZ3pENzhVTHJwK1JtekxOK3MwMUxFVWFRbHRVVE9saVdUNWxlVWVOd1QzaXBCQ3hMOWU1WmpnL05hNUlUb2QrQUlsOHc1VkNqNHZZVXh5bDd5enBRUFlTZndqY2Y5bkxxeThtV2RWeldmSkFVR2xKQnF1ZjRNNHZ5eG5wcmtubm05V3cvWnpwaFBoZW56MnluQlk1OGdRZWVDRGZQN3BKdC8rQkVGeEtiQVFYQjUvOEhBQUQvLzF6RitoMXZFQUFB
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: sd14c37
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd14c37
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd14c37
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
    name: cache
    namespace: sd14c37
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd14c37
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd14c37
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
    name: data
    namespace: sd14c37
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd14c37
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd14c37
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
    namespace: sd14c37
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: sd14c37
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: sd14c37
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
      reconcile.fluxcd.io/requestedAt: db9cd08c-5d74-496b-b482-443da7112ba6
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sd14c37
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    name: flux-system
    namespace: sd14c37
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/sd14c37.git
  status:
    artifact:
      digest: sha256:f998ca35e46036a2840407078264d63dac8ebf3fe1e610c6807da999119a7a9b
      lastUpdateTime: '2027-01-04T15:11:24Z'
      path: gitrepository/sd14c37/flux-system/27cdc3caaefc4a66761e95a63bd931350ac3a7ad.tar.gz
      revision: main@sha1:27cdc3caaefc4a66761e95a63bd931350ac3a7ad
      size: 1128
      url: http://127.0.0.1:35881/gitrepository/sd14c37/flux-system/27cdc3caaefc4a66761e95a63bd931350ac3a7ad.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:11:24Z'
      message: stored artifact for revision 'main@sha1:27cdc3caaefc4a66761e95a63bd931350ac3a7ad'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:24Z'
      message: stored artifact for revision 'main@sha1:27cdc3caaefc4a66761e95a63bd931350ac3a7ad'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: db9cd08c-5d74-496b-b482-443da7112ba6
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 4375ec17-1bee-4014-86b5-eb4aa520961f
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sd14c37
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: sd14c37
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
    - lastTransitionTime: '2027-01-04T15:11:36Z'
      message: 'Applied revision: main@sha1:27cdc3caaefc4a66761e95a63bd931350ac3a7ad'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: sd14c37_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: sd14c37_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: sd14c37_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:27cdc3caaefc4a66761e95a63bd931350ac3a7ad
    lastAttemptedRevision: main@sha1:27cdc3caaefc4a66761e95a63bd931350ac3a7ad
    lastHandledReconcileAt: 4375ec17-1bee-4014-86b5-eb4aa520961f
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: c468117e-678a-486a-a110-faeb940549b8
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: sd14c37
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: sd14c37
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
    - lastTransitionTime: '2027-01-04T15:11:30Z'
      message: Helm install succeeded for release sd14c37/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:30Z'
      message: Helm install succeeded for release sd14c37/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    helmChart: sd14c37/sd14c37-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:795163e00d497bd982a14c0353d4941ce47b315a202b6f41e2f4cf2b64739c34
      firstDeployed: '2027-01-04T15:11:28Z'
      lastDeployed: '2027-01-04T15:11:28Z'
      name: app
      namespace: sd14c37
      status: deployed
      version: 1
    inventory:
      entries:
      - id: sd14c37_extra__ConfigMap
        v: v1
      - id: sd14c37_frozen__ConfigMap
        v: v1
      - id: sd14c37_settings__ConfigMap
        v: v1
      - id: sd14c37_cache__PersistentVolumeClaim
        v: v1
      - id: sd14c37_data__PersistentVolumeClaim
        v: v1
      - id: sd14c37_web__Service
        v: v1
      - id: sd14c37_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 2.244276365s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: c468117e-678a-486a-a110-faeb940549b8
    observedGeneration: 1
    storageNamespace: sd14c37
