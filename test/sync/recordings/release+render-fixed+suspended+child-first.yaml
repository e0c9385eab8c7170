syncs:
  flux-system: succeeded
  app: succeeded
merged:
  ConfigMap s7ec1ec/settings:
    data:
      queued: 'yes'
  Secret s7ec1ec/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        status: superseded
    data:
      release: SDRzSUFBQUFBQUFDLzh4WDYyN2JPQk45RllIZlh5ZVJGQ2RwQlBSSDdOWnlrdHI1NHNTU3BmV2lvRWhhb3MzYmlwUnZSZDk5UVRtK3BMZTAzUUt0SUFQaWFEaHp6dkJvYUg0QUFuSUNBZ0NWQWcxQXhVU0M0QU9ZMEZLYjk1Z29KbGNFZ3dENHJuOXg1SHBIYnZQUnV3amNpOEE3UDNaZHIzblJiSHF2VXRBQURQN2dCRXcwS3FreVZBb1FnR3VoRFdUTVFaSXJSZ3dCRGFBTk5KVUdBZENWSXFVbW1HRHdzUUZRQVV0ak1YSmlJSVlHMnVkbkpPYWsxSnVvM3JGNzdJRUdnSXBHTytQY3QyR1lSRE1RaUlxeEJqQ0VLd1lOMFNENGF4ZHJaenl4U1k1WGtET0x1azRJa2xGTFJUeGFJWi9OczZuTThmVHRMZlJabGI2UitUQ3M3V3NjUmhYdXBQT3NHNWwwMk5kSnpFeWJld3lIblZreUdoUjN1Y3l2dzdNaWk0Zm4xK0dnd09IYlczVGFZc2xhM2w2M1cwWGk5eGs2N2ZjemY4QlFiYnN5MTUwYmxzU0RFZUxNVFllWFZlSVByZThxSGZYbmVIUXpUVWU5OHphOXlqZTJqcGVPK3U3VDNOeiswT2xnam5oSHBJOHk3dzJ4YXVldlg0TUc0QkliV3JQK2ZObk9VdkN4OFlXcWtLVXBmNlFzOS81bGxYSW1IdVBPNHV0bGlKcTRlMU8wZVYyT21ncjBvN003MnZLVGVPbWw5L0puNFU1S3VTYmlsK05OVjltcFlsbXVEdDRaUmg1bGpubEg0M2g0QzJQUDROR2dTUGlTM2RHV2kwVEUva1BaTlNubkZKRWYwYU1mclRCbjAvUmVtWFEwS05LdzR5YVB0Y2FxSlBZc3FOTTB2ajdVM2pxTmx5eXhXcGsrYVNmc0xOQWJtV00vb25aUlVIaTV3dDJOMXQ0OTdPSkkzQjBzbnZTM3lFNXYzRHQ2MWV4ZHlaOG5hd3dWdWY3Vnk5YnRNOXdkcUl6ajlhSFVzdmh5WnI4TTVDL25lUEhUcUJja2V3RndNbW90ME9yUzc5MnJFc1puc3p2YWVwdU9Xam83WlNhTno5eXZBOGNzeWRVYWhkRzB0bmY3TEF1aktRNHZWL1c0YlVsMDNNUXZla2w4dzdMdXRoMTh2b1E0akF3S2x3VU9oOXVXOFlrOE52T3lzRVBUZUxuZXh2OVNMQ3VaSGFiYXB6WE4vRE0zaVZtVmptNE81NXI5dDlOWm9LdkRtTXdrTWQ3SzhiejMwRnk4bTE3ZGZzY2kvTjBBYzhncTI3ODNEVjJqZ25ENGZMUVA0cm8yZ3IwZlhUZW9iN3NoVFNqYlIvaFd5cVpkZDhDaG9CT2lEUWpBMGRIUldQelBlWkJWaVVqZ1FLVk92dFFueDJLL0R3WE8zQnNMSzQ5Z0xCeG5SbGFCVTNNWWl4a1ZPSERhVWt4bzNvTnFMTFliWGUzSllFYVlyaDhkcHlDTUh4c3AyWXlhNHdtcmxnZ2ZVM2xpRlZuRGVORkxLMmdSNnd1Q1BJS3MrMlp1RFhvc3h1S2IxQTU2Nm5keW81eFhCbWFNQkk0cC94U3lHeG92c24zV2pMN0JsMHRzc3pDNStEUG9iWEcvU0hEM1ArZHpjaHNlLzdjbWJZZ3drV1FWSjIwR0tmOHRuR3k2c2RDS29Eb1RSSWhvM1pPWWJESWZPUU1DY1Z4U1ErNEVJdFpVRWwyVDNrSXJ5VDhWMFdZN2RCeHRaQWx6RWpoZVNMOURDL3RkK0d2VmV0ajQvSmI2TEVoMlVCNGxTN010ek9aOVljeFRjUHN1Y0Y2NWRxUUpJOGpJOGdrZFZPb3AwZ3ZWMkc1NHp5c0JsZEluKzNLOHFjOEduQWp6QjFUa0U2WWNHbFM4TzhSeHlONXh0bFMzN29mdzdjV2VUMzArMlhGMmFlMkZwRENRQ2xMdS9ZOGN5bXZwTFVnVzJET0x1NDkwd0h3c0RnODNYZ1BzK05wRDBvWndmZGhSYlBXZUUxTklleERUR29LUC93WUFBUC8vMk1uN1lPY05BQUE9
  PersistentVolumeClaim s7ec1ec/data: null
  GitRepository s7ec1ec/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 33f550ed-07ec-4255-b002-2feef07c6221
  Kustomization s7ec1ec/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 2860eae3-e1fc-453a-a3b9-6740193b7df8
  HelmRelease s7ec1ec/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: db4534f6-9d62-45ff-9f62-3e00486b9056
    spec:
      suspend: true
  Secret s7ec1ec/sh.helm.release.v1.app.v2:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v2
      namespace: s7ec1ec
      labels:
        modifiedAt: '1799082438'
        name: app
        owner: helm
        status: deployed
        version: '2'
      uid: '11'
    data:
      release: SDRzSUFBQUFBQUFDLzh5V1hYUGFPQlNHLzRwSGV3dkVOaVFwbnVsRm9NV1FOTTJFSkJoN3ZkT1JKV0VMOUxXMkREaWQvdmNkbWMrMDJkTHRkR2JMK01LU3ozbjFQanJLaVQ0REFUa0JIb0JLZ1FhZ1lpYUI5eG5NYUY3b1Q1Z29KaXVDZ1FkYzI3MXMyazdUN2p3Nmw1NTk2VGtYTGR0Mk9wZWRqdk1tQWczQTRJbUV6a1hyamRPOTZOamQ5cmxKd0tSQU9WV2FTZ0U4OEtUU0hHSmlJY2tWSTVxQUJpZzAxR1VCUExCWC9kSUFLSU81Tmc0NTBSQkREYzM3QzRRbHlZdU5wdE95VzIzUUFGRFJ5WDV5NlJvWkp0RUNlS0prckFFMDRZcEJUUXJnL2JuWDJrK2VrYlhPWWF1Q25CblQ5WW9nblBiVWhFOHE1TEpsTXBjcG5yKy9nUzRybzNjeXZYZTdaY1NaZUF3R3F6NTNHUFlIaTNBNnp1NVNtWTc4OHl3Sm5pNUcvcVNEaDlkWm40OHo3TCsvNk5PckZMcVQ4enZhYzhOZzdVVDM4aTFvQUM2eHByV2RiM2Z6TWdKZkdxL1luZVh5bVloZjdqZXFrclppU2FxT3ZtbEdIbVdLK2FEQXdkTU5EQnlOcCtNczVHdDJSM3MyRWhQV1Q5LytMRWRCOGlWRjVEK0FQTG1UQ25NMmorNlZqcWJqTFBJSGR2Z29iMGI5WGhrR2pqSFZqb0xSRFdyM1dQaGN6ejlId1pxRjdmRVN6YzM0S2gzNWd4VjZKMVBzVHFncEN2SzdGUjdlMWdYNjhMRFhrWGc0WHBtNVViKzNTdHJYOWgyOTZ0eGV5WitIMVpxS3RQalZaUnQrWkhnNFZnbkh6OGRITFFtNmkraFJwc2hkTC9GS3BxUGh3SW1tRTJaMHI5dU1vUXJkL0NUSmlpUW5JTUpwYjRXcXJudDdyM0lZbkMvdWFPOTlOTzBWU1p2cEtEaTMveDBHc3pCVno4aWZ6T3Y1NFVlVytKTTU5cnRWUGU0YnNJRWR1dGx0R0Z5elpGdTIxOHFLL1lsRy9qckQvdE0ycHZmVmtkbmtKZjZBUnNINmVhZi9tcFk1Um50UGRVeHZucmpuZGhpd01wcGVIK2ZxdzkvVFlJV3VqaldaRGdPOE82SVh0dytkMVlmNTFZOFU0YThHV0VKV211NjFhV2NGeWdpSEwwY0hFZHMyQ3VaNXRHMnZma3d6bmxGMlVEaFpkOENob0ROU2FPQ0Jack1aaXorc0Ixbm1pSGdXVk9yc3RkNFppME1YOXF5bEV3dHpQTHhZV05hQ1ZKNVZNOFJpUVFYMnJMNFVNNXJlUWhXTFhadXZJeGxNQ0N2cVY4dktDT010TFNWYlVOMmFzWEtOY0l2S00zTWlheHNub3dvRmplUGlraUNISUJPK3lhMU54eUlXMzBVNzZyTS95RVk1THpWTUdQRXNuZjh1c0J1TWs3UXZHdFIzZUxuRVpoVW1WMmIwZDBsS2dqMHJCaFVwWXZCN0VPOVFmb0Q1OEIvb1crUU55c01tNW44QldaRWtGb1VpcUY1SXlWeHZsbXh1djJkYWI4WE5OODk2WTV0UlFSaEJXdVpiZDFDcHJkS0ozZGcxOXBjN0FaVXF6ZzdiOGE2K3FYRWk5Ryt3STErUmNxaFI5dUhZeHpHOVplMVFkK0hIOXMyUHZVeDltV3haKzJYTkQwbWhJUlVrUDhRM0xjcGh1akhwbVp1cGZWQTZJby9GOFJYV2JZQTlML0RBRnJpKzBpcFdmZUpFWjlKY3Rvc0NnaS8vQkFBQS8vK2YxNEdmeXdzQUFBPT0=
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: 'UpgradeFailed: Helm upgrade failed for release s7ec1ec/app with chart app@1.0.2: execution error at (app/templates/broken.yaml:1:3): not yet'
hasFault: false
safeClaims: []
id: s7ec1ec
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s7ec1ec
    labels:
      kubernetes.io/metadata.name: s7ec1ec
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
    namespace: s7ec1ec
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7ec1ec
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7ec1ec
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s7ec1ec
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7ec1ec
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7ec1ec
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
    namespace: s7ec1ec
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7ec1ec
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7ec1ec
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s7ec1ec
    labels:
      modifiedAt: '1799082438'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGFPaFArS3g2OVg0SFloaVNOWi9vaDBHS1NGUEtHQkJ2N2NLWWpTOElXNk9KanlkdzYvZTluWks3cExXMVBaMXJHekZqcjFlN3pyQjZ2ckE5QVFFNkFCMkNlZ3hxZ1lpcUI5d0ZNYWFIMGUweHlKdGNFQXcrNHRudFp0NTI2M1hweUxqMzcwbk11R3JidHRDNWJMZWRWREdxQXdSK2NnSWxDQmMwMWxRSjQ0RVlvRFJtemtPUTVJNXFBR2xBYTZsSUJEeHlpZnF3QmxNRkNHNFNjYUlpaGh1YitHWVVGS2RRMnB0T3dHdzZvQVpqVDRHQmN1Q1lNazJnT1BGRXlWZ09hOEp4QlRSVHcvanJFT2hqUFRKTEdHbkptTUZjSlFUUnU1d0VQMXNobGkyUW1Veng3ZXdkZFZzWnZaRHJ5Sy9zRyswR0p1L0VpNlFVNkhnMVVGRExkNFE3RGZuY2VqWWZaZlNyVEcvODhTOExSeFkwL3pMRC85ZzQxMnl6YXlMdWJUanVMM0FGRHpjRWdjWWNNVmJacmZkTzlaVkU0SENQTzdIaDBWVWJ1eVBpdTQvRmdnY2UzczNqY3YralE2M1JyNnpyeGVHRHY1cWJtajVyREJlSmRFVC9KdEQvQ2VTZDkvUnJVQUpkWTA0cjE1NHQySG9PUHRTOVVoYXgwOFNObGVYQ3Z5cGd6OFJSMmwxOHZROURDdmR1c3c2dHlWRlNnRzV6ZjA3WWJoU3NuZnBBL0MzZGF5QTBSdnh4dnZFNmFPVXZTL09TWlp1UkpwcGgzRlE1SGR6QjBOQjRQczRpdjJEMXQyMGdFN0QrVVhaRmlRUkg1RVQyNndScHpOb3NmY2gyUGgxbnNkKzNvcWRKWUdZV09BZFdNdzV0VDdXM2ljTVVpbzVYWlRqdCtkNG5leUJTN0FUV0xndnlyTmU1dHRmYnU4UkJINHQ1d3VkUGZNbW5lMnZmMHV0Vy9sajlQVm1zcVV2V3JsNjAzWUxnM3pCT09ONmRTUzhLcnVYa3prTHRhNE9WUG8xNlM1QVhBMGJpOVJPc3J0LytRRnpBOG45L1Q5dHQ0M0ZaSmsrazRQTGUvRGh5ektNMDN5QTltbGIwM1lJa2Z6TEIvdGE3R0hVT2lhMGR1MW8vQ1c1YjA5dTNnOHlYRWZxQ1J2OHF3UDlxM2pFL2tzWjJYK0YwYWg2dk5QdjZYWWhuSkhEQlZQdTFaNHA3YlVjaktlSHg3T2xjZjM1M3VFbDJmeG1RNkN2RmVqaGY5eDlieTNlejY3anNXNGU4YVdFQldtdjY5YmVnS1pZVEQ1Nk5qRU5zMkVjejFaTnRlZFpudGFFclpNY0szVXJiTXVnTU9CWjBTcFlFSDZ2WDZSUHpQZXBSbGdZaG53VHcvKzFLZm5JampQdVJaQzJjaWpEeThpYkNzT1ZsN1ZzVmhJdVpVWU0vcVNER2xhUi9tRTdIZjZDcFBCaFBDVkhWcldSbGh2S0dsWkhPcUcxTldyaEJ1VUhsbUZGbkJlTkZMNWRBZ1ZwY0VPUVFaOSszY0N2UkVUTVEzcVozMDFPL2tSamt2TlV3WThTeGQvQ2xrdHpSZVpQdXNHWDJETDVmWVpHRnkrV2ZRMitOK2tlRGhPK2R6Y2xzZS96Y21wWW5RZ1dRbEp4MEdLZjh0bkV5NmlWQTVRVlVtaUJCUnFpOHgyV2F1VzBNQ2NWaFFUZTRGSXNaVUVGV1Iza01yeUQ4bFVYby90Q3lsWlFGVDRsbU9UNzlEQzhkZCtHdlZldHo2L0piNkxFbHlVcDVjRm5wZm1PM3pUT3RkY1BQTXMxN1pacVFJSTBqTFlvY081dmt1MGd2VjJHOTR6eXNCODF5ZEhjdnhwdnFHNTBUb1A2QWluekRsVUtQczNTbU9VL2FXdGFlNmR6K0ZiMzdzK2RUbmt5M3JrTmI4a0JRYVVrR0tvMy9kb3J5UzNwSWtuam16Mk1kSUo4d240dlJ3NDlUQWdTL3d3STV3ZGRqSjJmbzlKenFUNWhpbUZBUWYvdzBBQVAvL0ZEYXdOZVVOQUFBPQ==
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s7ec1ec
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7ec1ec
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7ec1ec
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
    namespace: s7ec1ec
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7ec1ec
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7ec1ec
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
    namespace: s7ec1ec
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s7ec1ec
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s7ec1ec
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
      reconcile.fluxcd.io/requestedAt: 5ae602cd-143d-4d12-a389-24d338b951b0
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s7ec1ec
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s7ec1ec
    uid: '8'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s7ec1ec.git
  status:
    artifact:
      digest: sha256:e448140604d8006433549b60482d5ed8501d2310be3bc338cb310cb3c5148dba
      lastUpdateTime: '2027-01-04T17:07:31Z'
      path: gitrepository/s7ec1ec/flux-system/33a299cc59abd0356cd92a551383afe602ebcec3.tar.gz
      revision: main@sha1:33a299cc59abd0356cd92a551383afe602ebcec3
      size: 927
      url: http://127.0.0.1:39797/gitrepository/s7ec1ec/flux-system/33a299cc59abd0356cd92a551383afe602ebcec3.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T17:07:31Z'
      message: stored artifact for revision 'main@sha1:33a299cc59abd0356cd92a551383afe602ebcec3'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:07:31Z'
      message: stored artifact for revision 'main@sha1:33a299cc59abd0356cd92a551383afe602ebcec3'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 5ae602cd-143d-4d12-a389-24d338b951b0
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 0197b985-bf7d-403a-98b2-cf422b3205bb
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s7ec1ec
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s7ec1ec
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
    - lastTransitionTime: '2027-01-04T17:07:43Z'
      message: 'Applied revision: main@sha1:33a299cc59abd0356cd92a551383afe602ebcec3'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s7ec1ec_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s7ec1ec_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s7ec1ec_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:33a299cc59abd0356cd92a551383afe602ebcec3
    lastAttemptedRevision: main@sha1:33a299cc59abd0356cd92a551383afe602ebcec3
    lastHandledReconcileAt: 0197b985-bf7d-403a-98b2-cf422b3205bb
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: 58244f3b-25b3-4334-9dff-b7884368c901
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s7ec1ec
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s7ec1ec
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
    - lastTransitionTime: '2027-01-04T17:07:43Z'
      message: Running 'upgrade' action with timeout of 15s
      observedGeneration: 1
      reason: Progressing
      status: 'True'
      type: Reconciling
    - lastTransitionTime: '2027-01-04T17:07:43Z'
      message: 'Helm upgrade failed for release s7ec1ec/app with chart app@1.0.2: execution error at (app/templates/broken.yaml:1:3): not yet'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:07:32Z'
      message: 'Helm upgrade failed for release s7ec1ec/app with chart app@1.0.2: execution error at (app/templates/broken.yaml:1:3): not yet'
      observedGeneration: 1
      reason: UpgradeFailed
      status: 'False'
      type: Released
    failures: 5
    helmChart: s7ec1ec/s7ec1ec-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:badb5ce14cb0de7c45b09bf5380b54411897ec269dadc87779285624503e5a92
      firstDeployed: '2027-01-04T17:07:16Z'
      lastDeployed: '2027-01-04T17:07:16Z'
      name: app
      namespace: s7ec1ec
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s7ec1ec_extra__ConfigMap
        v: v1
      - id: s7ec1ec_frozen__ConfigMap
        v: v1
      - id: s7ec1ec_settings__ConfigMap
        v: v1
      - id: s7ec1ec_data__PersistentVolumeClaim
        v: v1
      - id: s7ec1ec_web__Service
        v: v1
      - id: s7ec1ec_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: upgrade
    lastAttemptedReleaseActionDuration: 11.623105ms
    lastAttemptedRevision: 1.0.2
    lastHandledReconcileAt: 58244f3b-25b3-4334-9dff-b7884368c901
    observedGeneration: 1
    storageNamespace: s7ec1ec
