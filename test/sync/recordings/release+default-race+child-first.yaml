syncs:
  flux-system: succeeded
  app: succeeded
merged:
  Secret s452b39/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        status: superseded
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGEzUGF1aGI5S3g3ZHJ5UTFKclFIejV3UGdkWUdFc2dORDc4dWQ4N0lrckJGOVBDMVpGNmQvdmM3TW9HUXZuTGEwNW1HSVROSTJ0cGFhMmxsUy9vSUJPUUV1QUFXQldnQUtwWVN1Qi9Ca3BaSy80Vkp3ZVNPWU9BQ3gzYmVYZGpOQy90cTFteTd6YWJyL0hINXJ0UHV2THU2YWwwbG9BRVkvTUVKbUNoVTBrSlRLWUFMQmtKcHlKaUZKQzhZMFFRMGdOSlFWd3E0UUZVRktSWEJCSU5QRFlCeVdHcURrUk1OTWRUUS9INUdZazFLZGNqYXZMUXZtNkFCWUVHRFUrZmFNV21ZUkEvQUZSVmpEYUFKTHhqVVJBSDNQNmRjcDg0M0NLS2NYTzRnWndaMnZTSWdMYVVIUHVPRFhqdU13MjB6aVVaVjdIZ3I2TSt6WldUZmtOMHdSejRMazJpNGgyR25HcXdreGFzUDlMWTNMR0hZZmpEdHVSL3NrTVAyMkE4cTdDWHJ0Qi9vWkQ1V2NjajBnRzVvR2daMkhFNXk3SCtnZDBMUmxIczZtUTdlRHZnNGo1MmNEWVN0Qm1LOFNjSlJQUjZINDFVU2pmZXpzUE9RUkNONnh4U2Q4eUJQUEx5RDBZVE5uUFlxbVE3eGJXKzRTNkx4R2tmRFZSMG5GRVU4Mk9JdzJPUCtZN3MxV1NQdWlYcTlsZGVIMDJGbkdUVTdQYUhmM1U2N0xPWDNOVS9RQUZ4aVRXdkp2dHp6VGdJK05iNGlxVkh4TTBYanFGc0V2RlprbmE1a2hsY2ZicUREcXVTOXpMNm5WSTgzR2ZhOWh6aWE1SGVaekFaK08wL0QrZHVCWHl0M2cxcGRGdS9semFEWHpXTm56RkJyUEU2ZENVTjEzN1VlZUVNV2g1TUljV1luODA0Vk8zTVRlNjdRMng2OXpnNTlYak9KeHZiajNNejhuWlNheVd3MHgwVXYrL1BQbjFTRmJIWDVJN0xjTzUwcTRVek1RbS96YlJtQ0s5d2Y1ajFleTFGVGdVN1F2cU5kcHpidXZmeFp1TXRTN29uNDVYaVRYZG9xV0pvVloyT2FrWm5NTVBjVUR1YzNNR3hxSEUzeW1HL1pIZTNhU0FUc0g4aXVTTG1taVB5SUg1MWdoemxiSmZlRlRxSkpudmllSGM5cWoxVngyRFNnV2trNE9QZmVQZ20zTERaZVdUMTZ4L2MyNkwzTXNCTlFzeW5JNyt4dy8rQzEyK2twajhUOXllYlJmNXUwTmJUdjZQWFY2RnIrUEZtdHFjalVyOTYyL3BqaC9xUklPZDZmV3kwMXRXZ21NK1JzMTNqejA2ZzNKSDBCY0J4MU4yalhjVWIzUlYxZzcyajNReEoxVmRwaU9nbmI5cmVCWXhabnhSNzV3YXJ1NzQ5WjZnY3I3SGQyZGJ0blNIaDI3T1NqT0J5eXRIOHNCMTl1SWZZRGpmeHRqdjM1c1dSOFpvL0R2TlQzYUJKdTk4ZjhYOHRsTEhQQ1ZNZDBWNm5UdHVPUVZlWlFPWnVybi81M3ZBMjZQcy9KZEJ6aW94M2ZqcVpYbTl2VjlkOHAydjl0Z0RWa2xUa1NQNEw2QUFTdUxpdnlxUUVVeWdtSHg3UHowSHBLWjlzbWwvbk9iTnV0dithMFgxSm1jaDNtdk9nQXdLR2dTNkkwY01IRnhjVkMvTXVheXFwRXhMVmdVYno1V3NWY2lLZEQzclhXellVd1JuRVh3cklleU02MWFqWUw4VUFGZHEyZUZFdWFqV0N4RU1kYlJCM0pZRXFZcW45YVZrNFl2OVJTc2dlcUw1ZXMyaUo4U2VVYjQ4MGF4b3RScW9BR3NicHFPMm1yWThJUGMydlFDN0VRMzZWMlZsMy9KamZLZWFWaHlvaHJtYTE2SFdRUE5GNWsrNndzZlljdmw5aXN3dVRtZGRBNzRuNlI0Tk1sOGt0MkJ5TC9ObDFLRTZFRHlTcE9lZ3hTL2x0STFWZ1hRaFVFMVV0QmhJaFNJNG5KWWVrTGEwSWdEa3VxeVoxQXhIU1ZSTlcwajloSzhyK0tLSDFzV3BiU3NvUVpjYTJtVDE4VTYzUTlmUDFhbWVWK3AxVG5sNWR2cVRVOXhQd1dmVFlrUFpPbmtLVStDbk1ZejdWK1RHN0dYT3NQMjdRVVlRUnBXVDZpZzBYeG1Pa0ZOWTczaE9kS3dLSlFiNTdrZUYrL1Vqa1IraFVvOGhsVERqWEtiODl4bkxPM3JDUFZZL2c1ZlBOaHo2YytuMnhacDJYTkIwbWhJUldrZklxL3NDaXZyYmNocVd0ZXovWlRwalBtQzNIK3pHNDJ3SW12ZWE0ZkNOZlA3b0x0L3VKRTV4S2JBUVhCcC84SEFBRC8vLzI4bUZ4eEVBQUE=
  PersistentVolumeClaim s452b39/cache:
    metadata:
      uid: '14'
  GitRepository s452b39/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: c38a5a43-26ac-4133-8eeb-7d4047ac7394
  Kustomization s452b39/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: f7a61650-8ca7-4187-8327-cdd74f0383f3
  HelmRelease s452b39/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 8b94fa17-e906-4115-a4af-167a549a9b57
    spec:
      values:
        cache: true
  Secret s452b39/sh.helm.release.v1.app.v2:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v2
      namespace: s452b39
      labels:
        modifiedAt: '1799075490'
        name: app
        owner: helm
        status: superseded
        version: '2'
      uid: '12'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WC9YUGF1QmI5Vnp4NnY1TFVHRWdXeit3UGdkWUdFc2dMQVg4OTN1eklrckJGOU9GbnlYeDErcisva1FtRWROdW0yOTJabGlFelNMNzM2cHlqRTEzckl4Q1FFK0FDV0JTZ0FhaFlTdUIrQkV0YUt2MEhKZ1dUTzRLQkN4emJ1YjZ3bXhkMmU5YnN1TTJtNi94MmVkM3RkSy9iN1ZZN0FRM0E0QnNKYmVmeXlyNXUyM2JYN3BnRVRCUXFhYUdwRk1BRjh5SXJJU1lXa3J4Z1JCUFFBRXBEWFNuZ0FsVVZwRlFFRXd3K05RREtZYWtOUms0MHhGQkQ4L3NWaVRVcDFhRnE4OUsrZEVBRHdJSUdwOG0xWThvd2laNkFLeXJHR2tBVFhqQ29pUUx1ZjA2MVRwUHZFRVE1dWR4QnpnenNla1ZBV2tvUGZjYUgvVTRZaDl0bUVvMnIyUEZXMEo5bnk4aStKYnRSam53V0p0Rm9EOE51TlZ4SmlsY2Y2RjEvVk1LdzgyVEdjei9ZSVlmdHNSOVUyRXZXNlNEUXlYeWk0cERwSWQzUU5BenNPSnptMlA5QTc0V2lLZmQwOGppOEd2SkpIanM1R3dwYkRjVmtrNFRqK25rY1RsWkpOTm5Qd3U1VEVvM3BQVk4wem9NODhmQU9SbE0yY3pxcjVIR0U3L3FqWFJKTjFqZ2FyZW80b1NqaXdSYUh3UjRQbnNldDZScHhUOVRycmJ3QmZCeDFsMUd6MnhmNit1Nnh4MUwrVVBNRURjQWwxclNXN0F0N25vQlBqUzlJYWxUOFRORTQ2aFVCcnhWWnB5dVo0ZFdIVytpd0tua3ZzMjhwMWVkTmhuM3ZLWTZtK1gwbXM2SGZ5ZE53ZmpYMGErVnVVYXZINHIyOEhmWjdlZXhNR0dwTkpxa3paYWlldTlGRGI4VGljQm9oenV4azNxMWlaMjVpenhXNjZ0T2I3RERuTlpOb1lqL25adWJ2cE5STVp1TTVMdnJaNzcvL29DcGtxOHUvSXN1RDA2MFN6c1FzOURaZmx5Rm80OEVvNy9OYWpwb0tkSUxPUGUwNXRYRWY1SS9DWFpaeVQ4US9qamZacGEyQ3BWbHg5a3d6TXBNWjVwN0M0ZndXaGsyTm8ya2U4eTI3cHowYmlZRDlEZGtWS2RjVWtiL2lSeWZZWWM1V3lVT2hrMmlhSjc1bng3UGFZMVVjTmcyb1ZoSU96NzIzVDhJdGk0MVhWcy9lOGIwTmVpOHo3QVRVYkFyeXV6czhPSGp0N3ZGVVIrTEJkUFBzdjAzYUd0bjM5S1k5dnBFL1RsWnJLakwxVDIvYllNTHdZRnFrSE8vUHJaYWFzMmdtTStSczEzanp3NmczSkgwRGNCejFObWpYZGNZUFJYM0EzdFBlaHlUcXFiVEZkQkoyN0s4RHh5ek9pajN5ZzFVOVA1aXcxQTlXMk8vdTZuSGZrUERzMk1uSGNUaGk2ZUI0SFB4NUM3RWZhT1J2Yyt6UGowZkdaL1k0NUtXK1I1Tnd1ei9XLzFJdFk1a1RwanFtdDBxZGpoMkhyREpONVN4WHYvenZlQnQwYzE2VDZUakVSenRlalIvYm03dlZ6ZmNjMnY5dGdEVmtsV21KSDBIZEFJRzdoRXlSVHcyZ1VFNDRQRGJQdytpbG5tMmJZdVk3czIyMy9wcDJ2NlRNRkR2a3ZHa0J3S0dnUzZJMGNNSEZ4Y1ZDL010NmxGV0ppR3ZCb25qM3BTTnpJVjY2dkd1dG13dGhuT0l1aEdVOWtaMXIxWFFXNG9rSzdGcDlLWlkwRzhOaUlZNnZFWFVrZ3lsaHF2NXBXVGxoL0ZKTHlaNm92bHl5YW92d0paWHZqRGxyR0c5R3FRSWF4S3JkY2RKVzE0UWZjbXZRQzdFUTM2UjJkcngrSnpmS2VhVmh5b2hyNmZKWElYdWc4U2JiVitmU04vaHlpYzBxVEc1K0RYcEgzRzhTUEwzeS9KbmNnY2UvelpUU1JPaEFzb3FUUG9PVS94Uk9acm1GVUFWQjlVb1FJYUxVV0dKeVdQbkNtaEtJdzVKcWNpOFFNVk1sVVRYcEk3U1MvSzhpU2grSGxxVzBMR0ZHWEt2cDArL3d3a3REL3BwYWo0ZVluNkxQaHFSbjhoU3kxRWRoRHM5enJaK0xtMmV1OVp0dFJvb3dnclFzbjlIQm9uaXU5SVlheDk3M1dnbFlGT3JkaXh6djY1c1hKMEwvQW9wOHhwUkRqZks3Y3h6bjdDM3JTUFVZZmc3ZmZOanIxTmZKbG5WYTFueVFGQnBTUWNxWCtBdUw4dHA2RzVLNjVrWm92MVE2WTc0UTUxZEhwd0ZPZk0wVjlFQzR2a29XYlBjSEp6cVg1cHFyRkFTZi9oOEFBUC8vc3NMcnJVVVBBQUE9
    type: helm.sh/release.v1
  Secret s452b39/sh.helm.release.v1.app.v3:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v3
      namespace: s452b39
      labels:
        modifiedAt: '1799075490'
        name: app
        owner: helm
        status: deployed
        version: '3'
      uid: '13'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGUzUGFPaDc5S2g3dHZ5UTFCdExpbWZ0SG9MV0JCTEloNE5leWMwZVdoQzJpaDllU2VYWDYzWGRrQWlGOTVkN2V6clFNbVVIUzczSE84WWtrZndRQ2NnSmNBSXNDTkFBVlN3bmNqMkJKUzZYL3hLUmdja2N3Y0lGak8yOHY3T2FGM1o0MU8yNno2VHJ2THQ5Mk85MjM3WGFybllBR1lQQ1ZoRTdyMHI1cXQ5KzFXMWRkazRDSlFpVXROSlVDdUdCZVpDWEV4RUtTRjR4b0FocEFhYWdyQlZ4d3F2cXBBVkFPUzIwUWNxSWhoaHFhM3k4b3JFbXBEaldibC9hbEF4b0FGalE0VGE0ZFU0Wko5QWhjVVRIV0FKcndna0ZORkhEL2M2cDFtbnlESU1ySjVRNXlaa0RYSFFGcEtUMzBHUi8yTzJFY2JwdEpOSzVpeDF0QmY1NHRJL3VHN0VZNThsbVlSS005REx2VmNDVXBYbjJndC8xUkNjUE9veG5QL1dDSEhMYkhmbEJoTDFtbmcwQW44NG1LUTZhSGRFUFRNTERqY0pwai93TzlFNHFtM05QSncvQnF5Q2Q1N09Sc0tHdzFGSk5ORW83cjlUaWNySkpvc3ArRjNjY2tHdE03cHVpY0Izbmk0UjJNcG16bWRGYkp3d2pmOWtlN0pKcXNjVFJhMVhGQ1VjU0RMUTZEUFI0OGpWdlROZUtlcVB1dHZBRjhHSFdYVWJQYkYvcnQ3VU9QcGZ5KzVna2FnRXVzYVMzWkYwKzg3U1RnVStNcmtob1ZQMU0wam5wRndHdEYxdWxLWm5qMTRRWTZyRXJleSt4N1N2VjVrMkhmZTR5amFYNlh5V3pvZC9JMG5GOE4vVnE1RzlUcXNYZ3ZiNGI5WGg0N0U0WmFrMG5xVEJtcTU2NzEwQnV4T0p4R2lETTdtWGVyMkptYjJIT0ZydnIwT2p2TWVjMGttdGhQdVpuNU95azFrOWw0am90KzlzY2ZQNmdLMmVyeTc4aHk3M1NyaERNeEM3M050MlVJMm5nd3l2dThscU9tQXAyZ2MwZDdUbTNjZS9tamNKZWwzQlB4MC9FbXU3UlZzRFFyenRZMEl6T1pZZTRwSE01dllOalVPSnJtTWQreU85cXprUWpZUDVCZGtYSk5FZms3Zm5TQ0hlWnNsZHdYT29tbWVlSjdkanlyUFZiRllkT0FhaVhoOE54Nyt5VGNzdGg0WmZYa0hkL2JvUGN5dzA1QXpVTkJmbmVIQndldjNUNmM2a2c4bUc2ZS9MZEpXeVA3amw2M3g5Znl4OGxxVFVXbWZ2WmpHMHdZSGt5TGxPUDl1ZFZTc3hmTlpJYWM3UnB2ZmhqMWhxU3ZBSTZqM2didHVzNzR2cWczMkR2YSs1QkVQWlcybUU3Q2p2MXQ0SmpGV2JGSGZyQ3E1d2NUbHZyQkN2dmRYVDN1R3hLZUhUdjVPQTVITEIwY3Q0TXZIeUgyQTQzOGJZNzkrWEhMK013ZWg3elU5MmdTYnZmSCtsK3JaU3h6d2xUSDlGYXAwN0hqa0ZYbVVEbkwxYy8vTzk0R1haL1haRG9POGRHT1YrT0g5dVoyZGYxWE51My9Oc0Fhc3NvY2lSOUJmUUFDZHdtWklwOGFRS0djY0hnOFBBK2o1M3EyYllxWjc4eTIzZnByRHZzbFphYllJZWRWQ3dBa3haSm1aODExV1puZUhBcTZKRW9ERjF4Y1hDekV2NndIV1pXSXVCWXNpamRmMjBvWDR2bjBkNjExY3lHTWc5eUZzS3hIc25PdG11WkNQRktCWGF0ZnR4M0RZaUdPMTRzNmtzR1VNRlgvdEt5Y01INnBwV1NQVkY4dVdiVkYrSkxLTjhhME5ZeFhvMVFCRFdMVjdqaHBxMnZDRDdrMTZJVllpTzlTTzl0Mi95STN5bm1sWWNxSWF4a1pmdyt5QnhxdnNuMnhYMzJITDVmWWRHRnk4M3ZRTytKK2xlRHo3ZkpMZGdjaS96WlRTaE9oQThrcVR2b01VdjVMU05WWUYwSVZCTld0SUVKRXFiSEU1TkQ2d3BvU2lNT1NhbkluRURGVEpWRTE3U08ya3Z5dklrb2ZoNWFsdEN4aFJseXI2ZE5YeFRyZEczOS9yVXk3WHluVithM21XMm85SEdKK2lUNGJrcDdKVThoU0g0VTVyT2RhUHhVM2E2NzF6allqUlJoQldwWlA2R0JSUEZWNlJZM2pCZUtsRXJBbzFKdG5PZDdYcjVtY0NQMGJLUElaVXc0MXltL1BjWnl6dDZ3ajFXUDRPWHp6WVM5VFh5WmIxcW10K1NBcE5LU0NsTS94RnhibHRmVTJKSFhOYTdYOVhPbU0rVUtjdjMrM0d1REVGN2pnaVhEOVBsNnczWitjNkZ4aXM2QWcrUFQvQUFBQS8vOVJJd09XaUJBQUFBPT0=
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: false
safeClaims:
- data
id: s452b39
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s452b39
    labels:
      kubernetes.io/metadata.name: s452b39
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
    namespace: s452b39
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s452b39
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s452b39
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s452b39
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s452b39
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s452b39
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
    namespace: s452b39
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s452b39
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s452b39
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s452b39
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
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGF1aGI5S3g3ZHJ5UTFKclFIejV3UGdkWUdFc2dOQWI4dWQ4N0lrckJGOVBDMVpGNmQvdmM3TW8rUXZuTGEwNW1HSVROSTJ0cGFhMmxsUy9vSUJPUUV1QUFXQldnQUtoWVN1Qi9CZ3BaSy80Vkp3ZVNXWU9BQ3gzYmVYZGpOQy90cTJteTd6YWJyL0hINXJ0UHV2THU2YWwwbG9BRVkvTUVKbUNoVTBrSlRLWUFMQmtKcHlKaUZKQzhZMFFRMGdOSlFWd3E0NEpUMVV3T2dISmJhSU9SRVF3dzFOTCtmVVZpUlV1MXpOaS90eXlab0FGalE0TlM1Y2t3YUp0RWpjRVhGV0FOb3dnc0dOVkhBL2M4cDE2bnpEWUlvSjVkYnlKa0JYYThJU0V2cGdjLzRvTmNPNDNEVFRLSlJGVHZlRXZxemJCSFpOMlE3ekpIUHdpUWE3bURZcVFaTFNmSHlBNzN0RFVzWXRoOU5lK1lIVytTd0hmYURDbnZKS3UwSE9wbU5WUnd5UGFCcm1vYUJIWWVUSFBzZjZKMVFOT1dlVGg0R2J3ZDhuTWRPemdiQ1ZnTXhYaWZocUI2UHcvRXlpY2E3YWRoNVRLSVJ2V09Lem5pUUp4N2V3bWpDcGs1N21Ud004VzF2dUUyaThRcEh3MlVkSnhSRlBOamdNTmpoL3FIZG1xd1E5MFM5M3RMcnc0ZGhaeEUxT3oyaDM5MCtkRm5LNzJ1ZW9BRzR4SnJXa24yNTQ1MEVmR3A4UlZLajRtZUt4bEczQ0hpdHlDcGR5Z3d2UDl4QWgxWEplNWw5VDZrZWJ6THNlNDl4Tk1udk1wa04vSGFlaHJPM0E3OVc3Z2ExdWl6ZXladEJyNXZIenBpaDFuaWNPaE9HNnI1clBmQ0dMQTRuRWVMTVRtYWRLblptSnZaY29iYzllcDN0Kzd4bUVvM3R3OXpNL0oyVW1zcHNOTU5GTC92eno1OVVoV3gwK1NPeTNEdWRLdUZNVEVOdi9XMFpnaXZjSCtZOVhzdFJVNEZPMEw2alhhYzI3cjM4V2JpTFV1NkkrT1Y0azIzYUtsaWFGV2RqbXBHcHpERDNGQTVuTnpCc2FoeE44cGh2MkIzdDJrZ0U3Qi9JcmtpNW9vajhpQitkWUlzNVd5YjNoVTZpU1o3NG5oMVBhNDlWY2RnMG9GcEpPRGozM2k0Sk55dzJYbGtldk9ON2EvUmVadGdKcU5rVTVIZTJ1TC8zMnUzREtZL0UvY242NEw5MTJocmFkL1Q2YW5RdGY1NnMxbFJrNmxkdlczL01jSDlTcEJ6dnpxMldtbG8wbFJseU5pdTgvbW5VYTVLK0FEaU91bXUwN1Rpais2SXVzSGUwK3lHSnVpcHRNWjJFYmZ2YndER0xzMktIL0dCWjkvZkhMUFdESmZZNzI3cmRNeVE4TzNieVVSd09XZG8vbG9NdnR4RDdnVWIrSnNmKzdGZ3lQclBIZmw3cWV6UUpON3RqL3EvbE1wWTVZYXBqdXN2VWFkdHh5Q3B6cUp6TjFVLy9POTRhWFovblpEb084ZEdPYjBjUFYrdmI1ZlhmS2RyL2JZQVZaSlU1RWorQytnQUVyaTRyOHFrQkZNb0poOGV6Yzk5NlNtZmJKcGY1VG0zYnJiL21yRjlRWm5MdDU3em9BTUNob0F1aU5IREJ4Y1hGWFB6TGVwQlZpWWhyd2FKNDg3V0tPUmRQaDd4cnJacHpZWXppem9WbFBaS3RhOVZzNXVLUkN1eGFQU2tXTkJ2QllpNk90NGc2a3NHVU1GWC90S3ljTUg2cHBXU1BWRjh1V0xWQitKTEtOOGFiTll3WG8xUUJEV0oxMVhiU1ZzZUU3K2ZXb09kaUxyNUw3YXk2L2sxdWxQTkt3NVFSMXpKYjlUckk3bW04eVBaWldmb09YeTZ4V1lYSjlldWdkOFQ5SXNHblMrU1g3UFpFL20yNmxDWkNCNUpWblBRWXBQeTNrS3F4em9VcUNLcVhnZ2dScFVZU2svM1NGOWFFUUJ5V1ZKTTdnWWpwS29tcWFSK3hsZVIvRlZINjJMUXNwV1VKTStKYVRaKytLTmJwZXZqNnRUTEwvVTZwemk4djMxTHJZUi96Vy9SWmsvUk1ua0tXK2lqTWZqelgrcERjakxuV0g3WnBLY0lJMHJJOG9JTkZjY2owZ2hySGU4SnpKV0JScURkUGNyeXZYNU9jQ1AwS0ZQbU1LWWNhNWJmbk9NN1pXOWFSNmpIOEhMNzVzT2RUbjArMnJOT3k1b09rMEpBS1VqN0ZYMWlVMTlaYms5UTFyMmY3S2RNWjg3azRmMlkzRytERUY3amdRTGgrZGhkcyt4Y25PcGZZRENnSVB2MC9BQUQvLzhubHVWUnZFQUFB
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s452b39
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s452b39
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s452b39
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
    namespace: s452b39
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s452b39
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s452b39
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
    namespace: s452b39
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s452b39
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s452b39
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
    namespace: s452b39
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s452b39
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s452b39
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
      reconcile.fluxcd.io/requestedAt: 58043ba0-bafb-428e-adea-8f153a0d42d1
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s452b39
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    name: flux-system
    namespace: s452b39
    uid: '9'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s452b39.git
  status:
    artifact:
      digest: sha256:d74c39625a8a6dfd6978066152de8dee72aa74c561fdf40b24c96c1d1518c358
      lastUpdateTime: '2027-01-04T15:11:24Z'
      path: gitrepository/s452b39/flux-system/f43aa980254b1790b67557a6d659a0c60b2ba3f6.tar.gz
      revision: main@sha1:f43aa980254b1790b67557a6d659a0c60b2ba3f6
      size: 1129
      url: http://127.0.0.1:35881/gitrepository/s452b39/flux-system/f43aa980254b1790b67557a6d659a0c60b2ba3f6.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T15:11:24Z'
      message: stored artifact for revision 'main@sha1:f43aa980254b1790b67557a6d659a0c60b2ba3f6'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:24Z'
      message: stored artifact for revision 'main@sha1:f43aa980254b1790b67557a6d659a0c60b2ba3f6'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 58043ba0-bafb-428e-adea-8f153a0d42d1
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: c9edef94-7ebe-48cf-9a87-8144902afc29
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s452b39
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s452b39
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
    - lastTransitionTime: '2027-01-04T15:11:38Z'
      message: 'Applied revision: main@sha1:f43aa980254b1790b67557a6d659a0c60b2ba3f6'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s452b39_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s452b39_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s452b39_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:f43aa980254b1790b67557a6d659a0c60b2ba3f6
    lastAttemptedRevision: main@sha1:f43aa980254b1790b67557a6d659a0c60b2ba3f6
    lastHandledReconcileAt: c9edef94-7ebe-48cf-9a87-8144902afc29
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: e76a35b2-673c-4143-9a34-30dce24e8c15
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s452b39
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s452b39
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
      message: Helm install succeeded for release s452b39/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T15:11:30Z'
      message: Helm install succeeded for release s452b39/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    helmChart: s452b39/s452b39-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:d3cd8cfadb6c0b97821aff178c66b12815326c335763d914cb2b0e77abc9ed00
      firstDeployed: '2027-01-04T15:11:28Z'
      lastDeployed: '2027-01-04T15:11:28Z'
      name: app
      namespace: s452b39
      status: deployed
      version: 1
    inventory:
      entries:
      - id: s452b39_extra__ConfigMap
        v: v1
      - id: s452b39_frozen__ConfigMap
        v: v1
      - id: s452b39_settings__ConfigMap
        v: v1
      - id: s452b39_cache__PersistentVolumeClaim
        v: v1
      - id: s452b39_data__PersistentVolumeClaim
        v: v1
      - id: s452b39_web__Service
        v: v1
      - id: s452b39_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 2.017206028s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: e76a35b2-673c-4143-9a34-30dce24e8c15
    observedGeneration: 1
    storageNamespace: s452b39
