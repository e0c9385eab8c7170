syncs:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s1c61ab/app with chart app@1.0.3: server-side apply failed for object s1c61ab/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
merged:
  GitRepository s1c61ab/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 3de245eb-ce0e-4b6e-b468-39c4243965a1
  Kustomization s1c61ab/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 635ffe42-4ee3-49a4-a536-06390e139a91
  HelmRelease s1c61ab/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 0df5b7d0-4409-4461-a7ac-950cbf78861e
    spec:
      timeout: 20s
  Secret s1c61ab/sh.helm.release.v1.app.v3:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v3
      namespace: s1c61ab
      labels:
        modifiedAt: '1799075457'
        name: app
        owner: helm
        status: failed
        version: '3'
      uid: '12'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGJXL2lPaGIrSzViM0s5QWtGSGFJTkI4S1V3Sjl2YVdGUURhcks4YzJpYWxqZXhNbmtJN212NjhjWHR2dFRtZEhvNzBUUldwc0h6OStubk5PZlE1Zm9VQXBoUzVFU3NFR1pHSXBvZnNWTGxtVzZ6OEpWVnhXbEVBWE9wYno5NlpsTjYzeko3dmoycGJiNmJaczU3enRXTjFQN1FBMklFZmYzV0M3OXFmV2VjZnFXbDNITWZhRTVqaGpTak1wb0F1bktzNFFvU0EwUEVJSWxvaHhTbHlRMDZ5a1dUTm5oQUtrRks5MksyQXBNeUNqRmNVYTVEYnUyaWc2VzlNSW5KVjJBMXd6UVQ0LzBxeGttTHBnOXdGQ3VLWlJDQUhMQVJNbDRzekFLNHBidWxMVUJWT1JGMHJKVEZNQ1NzUUw2b0lRM2tsRlEraUNOMHU1V1J2d0l0YzBHLzhSd2dZSTRlVkcwMHdnZm9kU3VwMjVrWWowRVVjQzAydzdjeWNKL1VObU9vU3dBWE9OZEpGREYyNFZ3VzhOaUJPVWFlUCtsR3BFa0VibSsxVjhTcHJsVzQvWkxhdlZoZzJJRkpzZEprdkh3SENKbjZFckNzNGJVTk5VY2FScER0MS9ITEFPazJkMG96UFVxbERLVFVqcUUrRmkzbGV6ZEZaaGg1ZlJTc1prZFhtTkhGNEVYMlQ4NFBTS0lPWGl5Uit1QjZuTmlUZDhYc3dueVgwczQ3SFhTU0ovMmgxN3MzTXl1a29HNlNRaDNtVjN3QzVpNU13Njk2enZMUHlOSFR6SXo3QUJVMGswcSttOGt5b0IvTlo0aCs0eWt5OVUvSEsrUVJXMUZZOWlkYkttT1gyU01VbUhPZkduMThpM05abFBra1c2NGZlc2IyRXg0NFA0ODgvcXlMYzUrVDhJbVRxemlxUjhGVHdvSGN3blNlQU5yY1dUdkI0UCtzWEN0dzJwZHVDUHpUaUowazVKdktHRi9GNkJYNHpOUlR6MmhsWGc5RmJCb0pQZ2xKUjRkRlVpMWxGUjFYdWhmbWQxTXljSlNhZmQ4UURyMjBkOGpkdDl2cWozOWw4Q2Y4TVg3VW1KVndlc05mNGlZK0xNbUFrdTlub1ZHZDNXZ2I1NVBQQ1JaRFJabTdueG9MK08ybGZXUGJzNHY3MlE4WGcwNldCdjJoMWZka3JzVGE5LzJvbGFNeEhudnpvZFJuZWNqQ1lxU3NuTGFRcEhmdTg1ZUpJeGRqWWxXUnNWUXp1WXo3akJ2V3B6aml2OHMwcldOUHBBeEdMZVgrT3E1OXcrcUF6NW5lZDcxcjhNNXYwOGFuTWQrQjNydjRzaGZCR3JGK3pOVnZYODZJNUgzbXhGdkY1Vmp3ZEcyTkJhT01udHdyL2kwUzZNNzRXWmVET052VTFDdk9uT3B2OG1GYmY3SW0vSUFuL3pzc2QvRDh1azFZRlRiZE5mUlU3SFd2aThDT1pYcDN2MThmOTB1TVlYcDVoY0wzeXlULzN1N2VQNSttWjE4U05CK0djRGJpL3kvVFdaNDRTbTZQWG9DR0paQnNHOFQ1YmwxcThwWVV2R2p3Z2Z4aDJtU0xBbHpUVjBZYlBaRE1YZndLTXNNbE9pa0ZKbjc5M0pvVGplN2k0bzdWQ1k5SEJEQWNBenJkeHRNUXJGTXhQRUJRTXBsaXkrUlNvVSsvSlJXM0lVVVo3WG53QWtsS2N0TFNWL1pycTE1TVVHa3hhVFp5WWpheG9mV3VVS0djYTdtbXZNdDN0cjBxRUl4WGVsbmR6ZlA2aU5wV21oVWNTcEMzVDJ1NGpkeXZoUTdhc0w2anQ2VTBuTUtWeXV6ZWhmQlMxTTZ4UENpdVloL0QwVTc2WDhnT1pqWmZ0UHlWc3B1NDdzalJBa2hOVEk5SU43TlNpTEpTWXQ4MGRsY21VNDVwWEF6VFVxNis2c2FSdjMvTDljWUxwSFlSckcraURURG02UGJPN1dFNjEzNEdiTkJaOHNNOG9wcDFqTGJDOUpxUjBTQU51K3MyNHhQL0xxdmtDODlpaFNLajg3dXZWTDNYeW5WT2kvSkVWZSsrZU43aFJwbk55YzhuamppNTNVdmZrcGZmUHcxMXRmYndiZ2NLeDVzQlFhTVVHem8zMFRzQlRGVzVLdTZaeXRJOUtKOGxDY3R0anRCanpvaFM3Y0NhNWJic1dyUDFPcUUybCs2ZVE1Z3QvK0hRQUEvLzhjVTVkTlNBMEFBQT09
    type: helm.sh/release.v1
  Secret s1c61ab/sh.helm.release.v1.app.v4:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v4
      namespace: s1c61ab
      labels:
        modifiedAt: '1799075457'
        name: app
        owner: helm
        status: failed
        version: '4'
      uid: '13'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGJYUGF1QmIrS3hyZHIwQnNFN2pCTS8wUWFERGt0U0VCZzYvdmRHUkoyQ0t5cExXRndlbjB2Ky9JdkNiTk50MU9aN2NlejhTU3pubjBQT2VjU0ljdlVLQ1VRaGNpcFdBTk1qR1gwUDBDNXl6TDlXZENGWmNsSmRDRmp1WDh0MjdaZGV2MDBXNjV0dVcyMmczYk9XMDZWdnVzR2NBYTVPaTdEclpyZHhxbmp1VlliY3M1TXc2RTVqaGpTak1wb0F2SEtzNFFvU0EwUkVJSTVvaHhTbHlRMDZ5Z1dUMW5oQUtrRkMrM0syQXVNeUNqQmNVYTVEWnUyeWc2V2RFSW5CUjJEVnd4UVQ0ODBLeGdtTHBnK3dGQ3VLSlJDQUhMQVJNRjRzekFLNG9idWxUVUJXT1JMNVdTbWFZRUZJZ3ZxUXRDZUNzVkRhRUxYaTNsWnEzSGw3bW0yZkJUQ0dzZ2hCZHJUVE9CK0MxSzZXYm1XaUxTUlJ3SlRMUE56SzBrOUpQTWRBaGhEZVlhNldVT1hiaFJCTC9XSUU1UXBrMzhVNm9SUVJxWjd4Y0pLbWlXYnlKbU42eEdFOVlnVW15eW55d2NBOE1sZm9LdVdISmVnNXFtaWlOTmMraitiNCsxbnp5aGE1MmhSb2xTYmxKUzdRaG4wNjZhcEpNU083eUlGakltaTRzcjVQQmw4RkhHOTA1bkdhUmNQUHI5VlMrMU9mSDZUN1BwS0xtTFpUejBXa25rajl0RGIzSktCcGRKTHgwbHhMdG85OWg1akp4SjY0NTFuWm0vdG9ONytRSFdZQ3FKWmhXZGIydmxMSUJmYTIvUW5XZnltWXBmempjb282YmlVYXlPMWpTbmp6SW1hVDhuL3ZnSytiWW0wMUV5UzlmOGpuVXRMQ2E4RjMvNFdSMzVwaWIvaHBDeE15bEp5aGZCdmRMQmRKUUVYdCthUGNxcllhKzduUG0ySWRVTS9LRVpKMUhhS29qWHQ1RGZXZUpuWTNNZUQ3MStHVGlkUmRCckpUZ2xCUjVjRm9pMVZGUjJucW5mV2x4UFNVTFNjWHZZdy9ybUFWL2hacGZQS3QvdWMrQ3YrYXc1S3ZCaWo3WENIMlZNbkFrenljVmVweVNEbXlyUjF3OTdQcElNUmlzek4reDFWMUh6MHJwajU2YzM1ekllRGtZdDdJM2J3NHRXZ2IzeDFVOEhVV3NtNHZ4WGw4UGdscFBCU0VVcGVUNHU0Y2p2UEFXUE1zYk91aUFybzZKdkI5TUpON2lYVGM1eGlYOVd5WXBHNzRpWVRic3JYSGFjbTN1VkliLzFkTWU2RjhHMG0wZE5yZ08vWmYyMUdNSm5zWHJHM21SUnpROXVlZVJORnNUcmxOVzRaNFQxclptVDNNejhTeDV0MC9oV21vazMwZGhiSjhRYmIyMjZyMHB4NHhkNWZSYjQ2K2NkL2x0WXBxejJuQ3FiN2lKeVd0Yk01OHRnZW5uc3F3Ly9wLzBWUGovRzVIcm1rMTNwdDI4ZVRsZlhpL01mU2NML2EzQnprTytPeVJ3bk5FVXZSd2NReXpJSTVuMjBMTGQ2elJVMloveUE4RzdlWVlvRW05TmNReGZXNi9WUS9BYzh5R1ZtcmlpazFNbGJaM0lvRHFlN0N3bzdGS1k4M0ZBQThFUkxkM01aaGVLSkNlS0NuaFJ6RnQ4Z0ZZcmQ5VkZaY2hSUm5sZWZBQ1NVcHcwdEpYOWl1akhueXpVbURTWlBURVZXTk42MXloVXlqTGQzcmpIZitGYWtReEdLNzBvN09yOS9VQnRMMDZWR0VhY3UwTm52SW5ZajQxMjFMdzZvNytoTkpURzdjTGt5b3orV2RHbGFueENXTkEvaDc2RjRKK1VITkI5dXRtOGxiNlJzTzdKWFFwQVFVaVBURCs3VW9DeVdtRFRNSDVYSmhlR1lsd0xYVjZpb3VyTzZiY0x6VDRYQWRJL0NOSXpWUnFZZDNHeFozNjRuV20vQnpab0x6aXd6eWltbldNdHNKMG1wTFJJQW03NnphakhmaStydWduZ1pVYVJVZm5JSTY4ZXErMDZwMFA5S2lieU16eXZkS2RJNHVUN204U29XVzZrNzgyUDY1dUV2WFY4NkE3RGYxanhZQ28yWW9ObkJ2ZzVZaXVJTlNkZDB6dFlCNlVoNUtJNWI3Tk1hM091Rkx0d0tybHB1eGN2UEtkV0pORDkxOGh6QnIzOEdBQUQvLzc1dHhXaEpEUUFB
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s1c61ab/app with chart app@1.0.2: server-side apply failed for object s1c61ab/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
hasFault: false
safeClaims: []
id: s1c61ab
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s1c61ab
    labels:
      kubernetes.io/metadata.name: s1c61ab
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
    namespace: s1c61ab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s1c61ab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s1c61ab
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s1c61ab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s1c61ab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s1c61ab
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
    namespace: s1c61ab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s1c61ab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s1c61ab
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{},"f:queued":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
    queued: 'yes'
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s1c61ab
    labels:
      modifiedAt: '1799075457'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGF1aGI5S3g3ZHIwQnNFM0tMWi9vaDBHTHlnTnlRZ0xFdmR6cXlwTmdpZWwxTDV0WHBmejhqRXg1cDA2YnQ2WnlXSVJPMHZiWDNXa3NMQ1gwRUFuSUNBZ0NWQWpWQXhZTUV3VWZ3UUF0dFBtQ2ltRndUREFMZ3UvNi82NjVYZDAvdnZWYmd1VUhyck9INXAwM2ZQWHZUVEVBTk1QaURFekRScUtES1VDbEFBQzZFTnBBeEIwbXVHREVFMUlBMjBKUWFCR0JmOVZNTm9Cd1d4aUxreEVBTURiU2ZuMUZZa0VKdmEzb050K0dCR29DS1R2YkJoVy9MTUlrZVFTQkt4bXJBRUs0WU5FU0Q0TC83V3Z2Z2lXM1NXRVBPTE9hcUlZaW5IVFhoa3pYeTJTS2R5d3pQMzE5Qm41WEpPNW1Od3lxK3dlR2t4TDFra2ZZbkpoa1BkUnd4MCtVZXcySHZNWjZPOHB0TVpoZGhLMCtqOGRsRk9NcHgrUDRLTlRzczNzaXJpMjRuai8waFE4M2hNUFZIREZXeGMzUFJ1MlJ4TkpvaXp0eGszQzVqZjJ4ejE4bDB1TURUeTNreUhaeDE2WG0yamZXOFpEcDBuK1ptOWc4MVJ3dkVleUs1bDlsZ2pGVTNlL3NXMUFDWDJOQ0s5UXVMbG9CUHRSZFVJU3RUL0lnc3QzNjdURGdUOTFGditYVVpKcWU0ZjVsM2VTVkhSUVg2azlZTjdmaHh0UEtTVy9temNCOEt1U0hpbCtOTjFtbFRzVFJUUjg4TUkvY3l3N3luY1RTK2dwRm44SFNVeDN6RmJtakhSV0xDL29ic21oUUxpc2lQK05HZnJERm44K1JXbVdRNnlwT3c1OGIzbGNmS09QSXNxR1lTWFZTZVMzbHJnY09lQzZOMnVmZE4yRnNuZm51ZWRGczU0bmlCK3BjTFNGc3FYYmMzSkdyTnI2YzR4M3g4ZHRGRlpuQ0hqajI4U2FJVmk2M241dnRhUy9ST1p0aWZVTHU0S0d5dmNYL3IyZXU3UFI2Sis2UGxrNCtYYWZQU3ZhSG5wNE56K2ZPaUdVTkZwbi8xOHZlSERQZEhLdVY0YzJ6Wk5Hby8ybThZOGxjTHZQeHAxRXVTdmdJNG5uYVdhTjMyQjdlcWdGSHI4WVoyM2lmVGprNmJ6Q1JSeS8wNmNNemlURzFRT0psWDhmNlFwZUZranNQMnVocDNMWW1lRy92NUlJNHVXZHJmYlN0ZkxpRU9Kd2FGcXh5SDQ5M1c4NW5OdHZQU3NFZVRhTFhaMVgrcGxyWE1IbE9WMDVtbmZzdU5JMVltMDh2anVlYndIZXd0MGZseFRXYmlDTzlzZlRhNE8xMWV6OCt2dm1NUi9sY0RDOGhLZXc1c0R3YU5jc0xoODlHaGlPdmFDdlo5NzdwQjliYkgyZ05saHdxdnJqdmdVTkFIb2cwSVFMMWVuNGwvT1hleUxCQUpIS2pVeVV2NzdVd2N6clBBV1hnelllMFJ6SVRqUEpKMTRGUWNadUtSQ2h3NFhTa2VhRGFBYWlaMkIyYVZ5V0JLbUs0K09rNU9HRzhZS2Rrak5ZMEhWcTRRYmxCNVloMVp3WGcxU3l0b0VXc1BuWGt3dGVuYnVSWG9tWmlKYjFJNzJwdS9reHZsdkRRd1pTUndUUEdua04zU2VKWHRzODNvRzN5NXhMWUxrOHMvZzk0Tzk2c0U5NytYdmlTMzVmRWZHOUtHQ0RPUnJPU2t5eURsdjRXVGJUY1RXaEZVZFlJSUVhMEhFcE50NTdvekloQkhCVFhrUmlCaVF3WFJGZWtkdElMOHZ5VGE3SWFPbzQwc1lFWUN4d3ZwZDNqaGNKcC9UYTI3YmM1bitrQWhwSUgydC9PdU5Td3lpWEREL2xPRm5GdnFlaTFRZlFrWEpIQm1vTzdOd0QrbjdKS2tSOElxV1ppZHBOdm51VEZQeGUyendIbmoycEVtakNBaml4MGxwWjRxdmFMajdxaDhyaUZVU3A4Y2hIeFgzU0k0RWVhM2VPMjVJcDh4NWRDZy9Qb1l4ekY3eDlsUjNhVWZ3N2N2OW56cTg4bU9zMjlyWDBnS0E2a2d4U0cvN2xCZW1YWkowc0RlbXR4RHBTUG1NM0Y4dmZKcVlNOFhCT0NKY0hYZFVtejlnUk9UUzNzUjFCcUNUMzhGQUFELy8vdm14UXBuRGdBQQ==
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v2
    namespace: s1c61ab
    labels:
      modifiedAt: '1799075457'
      name: app
      owner: helm
      status: failed
      version: '2'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '5'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGJYUGFPaGIrS3hydFZ5QzJDVFI0cGg4Q0RZYThOaVJnOEhxbkkwdkNGcEVsclMwTVRxZi9mVWZtTldtMjZlMTA3cTNITTdHa2N4NDl6emtuMHVFckZDaWwwSVZJS1ZpRFRNd2xkTC9DT2N0eS9ZVlF4V1ZKQ1hTaFl6a2Y2cFpkdDA0ZjdaWnJXMjZyM2JDZDA2Wmp0YythQWF4QmpuN29ZTHRXdTNIMndXNTFuT2JwbVhFZ05NY1pVNXBKQVYwNFZuR0dDQVdoSVJKQ01FZU1VK0tDbkdZRnplbzVJeFFncFhpNVhRRnptUUVaTFNqV0lMZHgyMGJSeVlwRzRLU3dhK0NLQ2ZMeGdXWUZ3OVFGMnc4UXdoV05RZ2hZRHBnb0VHY0dYbEhjMEtXaUxoaUxmS21VekRRbG9FQjhTVjBRd2x1cGFBaGQ4R29wTjJzOXZzdzF6WWFmUTFnRElieFlhNW9KeEc5UlNqY3oxeEtSTHVKSVlKcHRabTRsb1o5bHBrTUlhekRYU0M5ejZNS05Jdml0Qm5HQ01tM2luMUtOQ05MSWZMOUlVRUd6ZkJNeHUyRTFIRmlEU0xISmZySndEQXlYK0FtNllzbDVEV3FhS280MHphSDc3ejNXZnZLRXJuV0dHaVZLdVVsSnRTT2NUYnRxa2s1SzdQQWlXc2lZTEM2dWtNT1h3U2NaM3p1ZFpaQnk4ZWozVjczVTVzVHJQODJtbytRdWx2SFFheVdSUDI0UHZja3BHVndtdlhTVUVPK2kzV1BuTVhJbXJUdldkV2IrMmc3dTVVZFlnNmtrbWxWMHZxK1ZEd0g4Vm51RDdqeVR6MVQ4ZHI1QkdUVVZqMkoxdEtZNWZaUXhTZnM1OGNkWHlMYzFtWTZTV2JybWQ2eHJZVEhodmZqanIrcklOelg1RjRTTW5VbEpVcjRJN3BVT3BxTWs4UHJXN0ZGZURYdmQ1Y3kzRGFsbTRBL05PSW5TVmtHOHZvWDh6aEkvRzV2emVPajF5OERwTElKZUs4RXBLZkRnc2tDc3BhS3k4MHo5MXVKNlNoS1NqdHZESHRZM0QvZ0tON3Q4VnZsMm53Ti96V2ZOVVlFWGU2d1YvaVJqNGt5WVNTNzJPaVVaM0ZTSnZuN1k4NUZrTUZxWnVXR3Z1NHFhbDlZZE96KzlPWmZ4Y0RCcVlXL2NIbDYwQ3V5TnIzNDVpRm96RWVlL3V4d0d0NXdNUmlwS3lmTnhDVWQrNXlsNGxERjIxZ1ZaR1JWOU81aE91TUc5YkhLT1MveXJTbFkwZWtmRWJOcGQ0YkxqM055ckRQbXRwenZXdlFpbTNUeHFjaDM0TGV2L2l5RjhGcXRuN0UwVzFmemdsa2ZlWkVHOFRsbU5lMFpZMzVvNXljM012K1RSTm8xdnBabDRFNDI5ZFVLODhkYW0rNm9VTjM2UjEyZUJ2MzdlNGIrRlpjcHF6Nm15NlM0aXAyWE5mTDRNcHBmSHZ2cndmOXBmNGZOalRLNW5QdG1WZnZ2bTRYUjF2VGovbVNUOHB3WTNCL251bU14eFFsUDBjblFBc1N5RFlONUh5M0tyMTF4aGM4WVBDTy9tSGFaSXNEbk5OWFJodlY0UHhiL0FnMXhtNW9wQ1NwMjhkU2FING5DNnU2Q3dRMkhLd3cwRkFFKzBkRGVYVVNpZW1DQXU2RWt4Wi9FTlVxSFlYUitWSlVjUjVYbjFDVUJDZWRyUVV2SW5waHR6dmx4ajBtRHl4RlJrUmVOZHExd2h3M2g3NXhyempXOUZPaFNoK0tHMG8vUDdKN1d4TkYxcUZISHFBcDM5S1dJM010NVYrK0tBK29IZVZCS3pDNWNyTS9ydmtpNU42eFBDa3VZaC9ETVU3NlQ4aE9iRHpmYTk1STJVYlVmMlNnZ1NRbXBrK3NHZEdwVEZFcE9HK2FNeXVUQWM4MUxnK2dvVlZYZFd0MDE0L3E0UW1PNVJtSWF4MnNpMGc1c3Q2OXYxUk9zdHVGbHp3WmxsUmpubEZHdVo3U1FwdFVVQ1lOTjNWaTNtZTFIZFhSQXZJNHFVeWs4T1lmMVVkZDhwRmZvZktaR1g4WG1sTzBVYUo5ZkhQRjdGWWl0MVozNU0zeno4cGV0TFp3RDIyNW9IUzZFUkV6UTcyTmNCUzFHOEllbWF6dGs2SUIwcEQ4VnhpKzNVNEY0dmRPRldjTlZ5SzE1K1NhbE9wUG1waytjSWZ2dGZBQUFBLy85WDVLaFVTUTBBQUE9PQ==
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s1c61ab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s1c61ab
    annotations:
      argocd.argoproj.io/sync-wave: '-1'
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s1c61ab
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:argocd.argoproj.io/sync-wave":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{}}},"f:selector":{}}}}'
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
    namespace: s1c61ab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s1c61ab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s1c61ab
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
    namespace: s1c61ab
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s1c61ab
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s1c61ab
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
      reconcile.fluxcd.io/requestedAt: c09fa77b-d8a8-4b64-a7d9-97d28f466db1
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s1c61ab
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s1c61ab
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s1c61ab.git
  status:
    artifact:
      digest: sha256:f1588ebfac2490a792a732f158905f60566ccd0c30c1459e1851de5490145dd8
      lastUpdateTime: '2027-01-04T15:11:06Z'
      path: gitrepository/s1c61ab/flux-system/a454769d56357bcad28dd50b041f2457be6a6a99.tar.gz
      revision: main@sha1:a454769d56357bcad28dd50b041f2457be6a6a99
      size: 930
      url: http://127.0.0.1:35881/gitrepository/s1c61ab/flux-system/a454769d56357bcad28dd50b041f2457be6a6a99.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:11:06Z'
      message: stored artifact for revision 'main@sha1:a454769d56357bcad28dd50b041f2457be6a6a99'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:06Z'
      message: stored artifact for revision 'main@sha1:a454769d56357bcad28dd50b041f2457be6a6a99'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: c09fa77b-d8a8-4b64-a7d9-97d28f466db1
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 549c3c2b-d15d-4631-83bf-b08f0e463faa
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s1c61ab
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s1c61ab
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
      message: 'Applied revision: main@sha1:a454769d56357bcad28dd50b041f2457be6a6a99'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s1c61ab_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s1c61ab_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s1c61ab_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:a454769d56357bcad28dd50b041f2457be6a6a99
    lastAttemptedRevision: main@sha1:a454769d56357bcad28dd50b041f2457be6a6a99
    lastHandledReconcileAt: 549c3c2b-d15d-4631-83bf-b08f0e463faa
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: c6b911cc-aff5-488a-8434-79212a9f72ea
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s1c61ab
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s1c61ab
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
    - lastTransitionTime: '2027-01-04T15:11:15Z'
      message: Failed to upgrade after 1 attempt(s)
      observedGeneration: 1
      reason: RetriesExceeded
      status: 'True'
      type: Stalled
    - lastTransitionTime: '2027-01-04T15:11:07Z'
      message: 'Helm upgrade failed for release s1c61ab/app with chart app@1.0.2: server-side apply failed for object s1c61ab/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:07Z'
      message: 'Helm upgrade failed for release s1c61ab/app with chart app@1.0.2: server-side apply failed for object s1c61ab/web /v1, Kind=Service: Service "web" is invalid: spec.type: Unsupported value: "Nope": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 1
    helmChart: s1c61ab/s1c61ab-app
    history:
    - action: upgrade
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.2
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:390501a5697d9c16309866694201d8a5aaa0892210e5e082317c86db0359fee1
      firstDeployed: '2027-01-04T15:10:56Z'
      lastDeployed: '2027-01-04T15:11:06Z'
      name: app
      namespace: s1c61ab
      status: failed
      version: 2
    - apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:3dadbefdfb45d8002e9bf4cdb0b1ec0916ef5a34efde70e2e89a82fbe4d461ce
      firstDeployed: '2027-01-04T15:10:56Z'
      lastDeployed: '2027-01-04T15:10:56Z'
      name: app
      namespace: s1c61ab
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s1c61ab_extra__ConfigMap
        v: v1
      - id: s1c61ab_frozen__ConfigMap
        v: v1
      - id: s1c61ab_settings__ConfigMap
        v: v1
      - id: s1c61ab_web__Service
        v: v1
      - id: s1c61ab_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 832.059371ms
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: c6b911cc-aff5-488a-8434-79212a9f72ea
    observedGeneration: 1
    storageNamespace: s1c61ab
    upgradeFailures: 1
