syncs:
  flux-system: succeeded
  app: succeeded
merged:
  Secret s60ab5a/sh.helm.release.v1.app.v1:
    metadata:
      labels:
        status: superseded
    data:
      release: SDRzSUFBQUFBQUFDLzh4WGEzUGF2QkwrS3g2ZHIwQ011VFI0NXYwQXRCaVNKamtoaVkxOTZHUmtTZGdHWFh3c21kczcvZTluWkhOdDBxYk5kTTViaGc4Z3IxYlBzL3VzVi9zMzRKQVJZQU9ZcHFBQ0VqNFR3UDRiekpKTXFtZE1VaW8yQkFNYldLYjFvV3JXcTJienNmN0JibjJ3VzQxYTAreTBtKzFHNHpJQUZVRGhMMjdBUktJc1NWVWlPTERCaUVzRktUV1FZQ2tsaW9BS2tBcXFYQUlieUR3bG1TU1lZUEMxQWxBTU02VXhNcUlnaGdycTMyY2tsaVNUcGRkNnphelZRUVhBTkhFUGkwdEx1NkVDTFlETmMwb3JRQkdXVXFpSUJQWi9EcjRPaXhka3JUSlkyMEJHTmV6aVJPQlBlcW5MM0EyeTZES2Npd2pQUDExRGkrYkJSeEhkVzUwOFlKUS9lb05WbjlVcGRnWUxmektPN3lJUmpaeFdISHBQN1pIak52SHdLdTZ6Y1l5ZFQrMSswbzJnNWJidWtwN2xlK3Q2Y0MvK0FoWEFCRlpKQWVkbFBNMEFmSzI4QW5lV2lTM2h2eDF2c0FrYktRMmo5T1Nab3VSUlJKZ05KUGFlcnFGWFYzZ3lqbjIycG5kSnowVGNwZjNvci9meWtDaURDc1cvUU9USktkYTMySEZ6UEFpVzRkQlZ3ZE90OUQycXZrdHNlRHRIYkdENlZuUTk2dmZpa0xXVzJCbVkwT3ZrYUN1dVIvMXVOSEppR2pwbWpxeG9DWjNPRW01RmhCMTNpN3ZwRmpudXZQUTNtUHVXdTBWbWZSazQ3clpZNjV2UkUzUGpZSUEzY0RLbWoxWnJIdHlMYURTOG9zanExQkc3cFljejlOckVwYWd4M3UzdFJxTitiNHVkenNiM01MMUx1dXV4dGJoK2J6Qkp0a3dRK1pWZ1d1NEdNem9QN2xNVlRNWng0QXhNLzFHRDdlVytWOWNaYmdUZTZCbzFldFF2U1BTMmdiZW1mbU84UlBOOTRBWXI5RkZFMkhJVHJYRGtkRFo0ZUZPby9mUER3WS9Bdy9GS3I0MzZ2VlhZdURMdmttN3pwdnZ1Q3BCRXFZUkg4bmZYd1BDVzR1RTREUm5lbnRadDZIVVd3YU9Ja0xWZTR0VzdVYTlJK0FaZ2Y5SmJvVTNIdXJsUE0raTFGbmRKNzFNdzZjbXdRVlhndGN6dkE4ZlVqMDYwT3J5bG9lUE90YmIyV2dzOVhRUHhqZTlkMFhDWG90ZFNpQjFYSVdjZFkrZHBaOVA3Umg3bHZ0QVpKSUczUHRIeVMxOWFNZ2RNcGQ3bm9kVXlmWS9td2VUcWRLODZ2b2dHSzlROTlVbFZXUitGSE5zM0Q4M1Y1M24zWitya1N3VXNJYzMxYTcvc0F4TEZoTUh6ZjBjbnBxazk2TytqYWRyRlYvZXhXVUtQSHQ3TU8yQ1FKek1pRmJCQnRWcWQ4bjhaRHlMUEVMRU5tS1lYcnpXZEtUKzJMOXRZMXFkY3k4T2Vjc05Za0kxdEZCeW1mSkZ3YkJ0OXdXZEpkQVBUS2QvM3g4S1N3cEJRV2Z3MGpKaFFWbE5DMEVXaWFqT2FyeEd1SmVKQ0s3S0E4YWFWVEtGR0xOc21ERnRRbTVkN0M5QlRQdVUvcEhiU29INlNXOEpZcm1CSWlXMm83RThoVzlKNGsrM1p5K2dIZkpuQStoUXFWbjhHdlQzdW55QjRiQzB2K1pWVUhrcWJmNFRJaW9SVExsT0Npb05Ta2FueXlPcnVlYXpVenJsK1podVhwdjRuQ1NWSWlXeUhEcWJwenRNYjBkaS94YzhqQWROVVhoekQ4Ykc0SnpQQzFSOFFrVytZTW4zcCtueUs0NVM5WWV5cDdzMVA0ZXNQUGQ5NnZ0a3dEc2ZxRHhKY3dZU1Q3R2hmTlJJR294S2tyZS92NXRIVENmTXBCeFVRQzdFNHU3UHZyb3lnQW5TY2dRMytyUk1nRmVIS0ZUUm5wRTlod2tBRnBGREY1Ynh3OGQwTDU4bWIrblZSdityOG00UkN6b1dDZXNnNXk2cU1MelI0MjFCRXF2OWpUWmNNVDVJUEVTSlMzZ2hNOWtVeEpoQjdXYUxJSGRjRmF4Z1prWVhTOStneTh0K2NTSFZNbVZRaUsxSldkNUlpTDJSSnVOS0pBWm9lK0xLYkRyT2M2MWxOS3BncGdwK2hldGttTDIyelUyczJyVXZMN0xSMWQ5M1Bnejh3NzF3MjY4MTJzL1ZCMjZjeGxGb0pEemxDWkQ4eVlxSmRQS2VDSmlncHBqd1FrcG5JU0ZVbm9Zb3lVbVFJZkNtdUJQdEJzVjRCaDFocWJaWEJMS2JKbEc2ZUdWR3gwQnFURW9Ldi93c0FBUC8vVk9DaDhrZ1BBQUE9
  PersistentVolumeClaim s60ab5a/scratch:
    metadata:
      uid: '12'
  Deployment s60ab5a/web:
    spec:
      template:
        spec:
          containers:
          - name: app
            image: web:2.0.0
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
  GitRepository s60ab5a/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: db2e2837-bd06-4bca-a20d-0fba9a79e34a
  Kustomization s60ab5a/flux-system:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 7d425425-f449-4b23-9833-4b8f5badb962
  HelmRelease s60ab5a/app:
    metadata:
      annotations:
        reconcile.fluxcd.io/requestedAt: 3c7d09a7-3572-4be4-a2d7-1502725ac876
  Secret s60ab5a/sh.helm.release.v1.app.v2:
    apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.app.v2
      namespace: s60ab5a
      labels:
        modifiedAt: '1799085486'
        name: app
        owner: helm
        status: deployed
        version: '2'
      uid: '11'
    data:
      release: SDRzSUFBQUFBQUFDLzh4WFhYUGF2QkwrS3g2ZFd5QzJ3YVI0NXIwQVdneEprNXlReE1ZK2RES3lKR3lCYlBsWU1sL3Y5TCtma2Mxbm16UnRwblBlTWx5QXZGbzl6KzZ6WHUzZklJVUpBVGFBV1FacWdLWXpEdXkvd1l6bVFqNWprakcrSVJqWXdOVE55N3B1MVBYV28zRnBXNWUyMVd5MDlFNjcxVzQyUHdTZ0Joajg0WWFPYlg1b0dKWmhHczJXMlZJYk1CRW9wNW1rUEFVMmVNcWlIR0tpSVo1a2pFZ0Nha0JJS0FzQmJIRHcrclVHVUF4enFSQW1SRUlNSlZTL3p5Z3NTUzRxbjBaRGI1aWdCbUJHM2NQaTBsUnVHRWNMWUtjRll6VWdTWkl4S0lrQTluOE92ZzZMRjJRdGM5all3SVFwME9XSndKLzBNamR4Tjhoa3kzRE9JenovZEExTlZnUWZlWFJ2ZG9vZ1llbWpOMWoxRTROaFo3RHdKK1A0THVMUnlMSGkwSHRxanh5M2hZZFhjVDhaeDlqNTFPN1RiZ1JOMTdxalBkUDMxa1p3ei84Q05aQndMR2tKNS90bzZnSDRXbnNCN2l6blc1TCtkcnpCSm14bUxJeXlrMmVTa1VjZTRXUWdzUGQwRFQxRDRzazQ5cE0xdTZNOUhhVXU2MGQvdlplSFFEbVVLUDRGSWs5T3ViN0ZqbHZnUWJBTWg2NE1ubTZGN3pINUtySGg3UndsQTkwM28rdFJ2eGVIaWJYRXprQ0hYcWRBVzM0OTZuZWprUk96ME5FTFpFWkw2SFNXY01zajdMaGIzTTIyeUhIbmxiL0IzRGZkTGRLTlplQzQyM0t0cjBkUGlSc0hBN3lCa3pGN05LMTVjTStqMGZDS0liTmpvT1NXSGM1UWF4T1hvZVo0dDdjYmpmcTlMWFk2RzkvRDdJNTIxMk56Y2YzZVlKSjhTUkg1bFdDYTdnWW5iQjdjWnpLWWpPUEFHZWorb3dMYkszelBVQmx1QnQ3b0dqVjd6QzlKOUxhQnQyWitjN3hFODMzZ0JpdjBrVWZZZEtsU09ISTZHenk4S2RYKytlSGdoK1BoZUtYV1J2M2VLbXhlNlhlMDI3cnB2cnNDQkpHU3BwSDQzVFV3dkdWNE9NN0NCRzlQNnpiME9vdmdrVWZJWEMveDZ0Mm9WeVI4QTdBLzZhM1FwbVBlM0djNTlLekZIZTE5Q2lZOUVUYVpERHhMZngwNFpuNTBvdFhoTFFzZGQ2NjB0ZGRhNktrYWlHOTg3NHFGdXhTOWxFTHN1Qkk1NnhnN1R6dWIzamZ5cVBhRnpvQUczdnBFeTkvN1VwSTVZS3IwUGc5TlMvYzlWZ1NUcTlPOTh2Z2lHcXhROTlRbmsxVjlsSEpzMzlEVzZ2Tzgrek4xOHFVR2xwQVY2clZmOVFHQllwTEE4MzlISjdxdVBLanZvNjdiNVZkMXNSbGxSdzl2NWgwa01LVXpJaVN3UWIxZW42Yi8waDU0a1NOaWF6RExMbDVxT3RQMDJMNXNiV2xNVXlVUGU1cHEyb0pzYksza01FMFhOTVcyMXVmcGpFWTNNSnVtKy81WVdqSVlFaWJLbjVvV0U1WTBKT2RzUVdWanhvbzF3ZzNLTDVRaVN4aHZXb2tNS3NTaXJjUFFnc3E4Mmx1Q25xYlQ5SWZVVGhyVVQzS2pTVkpJR0RKaWF6TC9VOGhXTk41a2UvWXkrZ0hmaEdOMUN1T3JQNFBlSHZkUEVEeTJsdS81VlZRZUtwdC9oTWlLaE5OVVpBU1ZCMlU4bDlXUjlkM3pXTXFkYy9YTTFqN282cDhnakNESjh4MDZtR1U3VDI5RVkvOFdQNDhFekRKeGNRekh4L0krbTVCVS9nRVIrWVpwb2k1ZG4wOXhuTExYdEQzVnZma3BmUFZoNTF2UE4ydmE0VmoxUVR5VmtLWWtQOXJYTlpyQXFBSnBtdzI5b1I4OW5UQ2ZwcUFHWXM0WFozZjIzWlVSMUlDS003REJ2MVVDaENTcGREa3JFdEpua0NhZ0JqSW80MnBldUhqMXdubnlwbjVaMUM4Ni95YWhNRTI1aEdyRU9jdXFpQzhVZUZ1VFJNai9ZMDFYREUrU0R4RWlRdHh3VFBaRk1TWVFlem1WNUM1VkJhdHBPUkdsMHZmb2N2TGZnZ2g1VEptUVBDOVRaamkwekF0WmtsU3F4QUJGRDN6WnpZWjVrYXBaVFVpWVM0S2ZvWHlwVFZwV28yTmFWcWZWN0JpcXZlN0h3VmZ0MjQxMis5SXlManVHcGV5ekdBb2xoWWNDSVVKd05UTmlvbHc4WjV4UlJNc3hENFJreG5OU1YxbW9vNXlVS1FKZnlqdkJmbEkwYStBUVRDV3VLcHJsT0pteHpYTkNaTXlWeUlTQTRPdi9BZ0FBLy8vaXVUSEhSdzhBQUE9PQ==
    type: helm.sh/release.v1
syncsBefore:
  flux-system: succeeded
  app: succeeded
hasFault: false
safeClaims: []
id: s60ab5a
before:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: s60ab5a
    labels:
      kubernetes.io/metadata.name: s60ab5a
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
    namespace: s60ab5a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s60ab5a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s60ab5a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '1'
  data:
    key: value
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: frozen
    namespace: s60ab5a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s60ab5a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s60ab5a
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
    namespace: s60ab5a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s60ab5a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s60ab5a
    managedFields:
    - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
    uid: '3'
  data:
    mode: slow
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.app.v1
    namespace: s60ab5a
    labels:
      modifiedAt: '1799085486'
      name: app
      owner: helm
      status: deployed
      version: '1'
    managedFields:
    - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
    uid: '4'
  data:
    release: SDRzSUFBQUFBQUFDLzh4WGEzUGF2QkwrS3g2ZHIwQ011VFI0NXYwQXRCaVNKamtoaVkxOTZHUmtTZGdHWFh3c21kczcvZTluWkhOdDBxYk5kTTViaGc4Z3IxYlBzL3VzVi9zMzRKQVJZQU9ZcHFBQ0VqNFR3UDRiekpKTXFtZE1VaW8yQkFNYldLYjFvV3JXcTJienNmN0JibjJ3VzQxYTAreTBtKzFHNHpJQUZVRGhMMjdBUktJc1NWVWlPTERCaUVzRktUV1FZQ2tsaW9BS2tBcXFYQUliSEx4K3JRQVV3MHhwaEl3b2lLR0MrdmNaaFNYSlpPbXpYak5yZFZBQk1FM2N3K0xTMG02b1FBdGc4NXpTQ2xDRXBSUXFJb0g5bjRPdncrSUZXYXNNMWphUVVRMjZPQkg0azE3cU1uZURMTG9NNXlMQzgwL1gwS0o1OEZGRTkxWW5EeGpsajk1ZzFXZDFpcDNCd3ArTTQ3dElSQ09uRllmZVUzdmt1RTA4dklyN2JCeGo1MU83bjNRamFMbXR1NlJuK2Q2Nkh0eUx2MEFGTUlGVlVzQjVHVTB6QUY4cnI4Q2RaV0pMK0cvSEcyekNSa3JES0QxNXBpaDVGQkZtQTRtOXAydm8xUldlakdPZnJlbGQwak1SZDJrLyt1dTlQQ1RLb0VMeEx4QjVjb3IxTFhiY0hBK0NaVGgwVmZCMEszMlBxdThTRzk3T0VSdVl2aFZkai9xOU9HU3RKWFlHSnZRNk9kcUs2MUcvRzQyY21JYU9tU01yV2tLbnM0UmJFV0hIM2VKdXVrV09PeS85RGVhKzVXNlJXVjhHanJzdDF2cG05TVRjT0JqZ0RaeU02YVBWbWdmM0lob05yeWl5T25YRWJ1bmhETDAyY1NscWpIZDd1OUdvMzl0aXA3UHhQVXp2a3U1NmJDMnUzeHRNa2kwVFJINGxtSmE3d1l6T2cvdFVCWk54SERnRDAzL1VZSHU1NzlWMWhodUJON3BHalI3MUN4SzliZUN0cWQ4WUw5RjhIN2pCQ24wVUViYmNSQ3NjT1owTkh0NFVhdi84Y1BBajhIQzgwbXVqZm04Vk5xN011NlRidk9tK3V3SWtVU3Joa2Z6ZE5UQzhwWGc0VGtPR3Q2ZDFHM3FkUmZBb0ltU3RsM2oxYnRRckVyNEIySi8wVm1qVHNXN3Uwd3g2cmNWZDB2c1VUSG95YkZBVmVDM3orOEF4OWFNVHJRNXZhZWk0YzYydHZkWkNUOWRBZk9ON1Z6VGNwZWkxRkdMSFZjaFp4OWg1MnRuMHZwRkh1UzkwQmtuZ3JVKzAvTktYbHN3QlU2bjNlV2kxVE4ramVUQzVPdDJyamkraXdRcDFUMzFTVmRaSEljZjJ6VU56OVhuZS9aazYrVklCUzBoei9kb3YrNEJFTVdIdy9OL1JpV2xxRC9yN2FKcDI4ZFZkYkpiUW80YzM4dzRZNU1tTVNBVnNVSzFXcC94ZnhvUElNMFJzQTZicHhXdE5aOHFQN2NzMmx2VXAxL0t3cDl3d0ZtUmpHd1dIS1Y4a0hOdEdYL0JaRXQzQWRNcjMvYkd3cERBa1ZCWS9EU01tbE5XVUVIU1JxTnFNNW11RWE0bTQwSW9zWUx4cEpWT29FY3UyQ2NNVzFPYmwzZ0wwbEUvNUQ2bWROS2lmNUpZd2xpc1lVbUliS3Z0VHlKWTAzbVI3OWpMNkFWOG1zRDZGaXRXZlFXK1AreWNJSGx2TFMzNGxsWWZTNWg4aHNpTGhsTXVVb09LZ1ZHU3FQTEs2ZXg0cnRYT3VuOW5HcGFuL1NVSUpVaUxib1lOcHV2UDBSalQyYi9IelNNQTBsUmZIY0h3czdyT01jUFVIUk9RYnBreGZ1ajZmNGpobGJ4aDdxbnZ6VS9qNlE4KzNubTgyak1PeCtvTUVWekRoSkR2YVY0MkV3YWdFYWV2N3UzbjBkTUo4eWtFRnhFSXN6dTdzdXlzanFBQWRaMkNEZitzRVNFVzRjZ1hOR2VsVG1EQlFBU2xVY1RrdlhIejN3bm55cG41ZDFLODYveWFoa0hPaG9CNXh6cklxNHdzTjNqWVVrZXIvV05NbHc1UGtRNFNJbERjQ2szMVJqQW5FWHBZb2NzZDF3UnBHUm1TaDlEMjZqUHczSjFJZFV5YVZ5SXFVMVoya3lBdFpFcTUwWW9DbUI3N3Nac01zNTNwV2t3cG1pdUJucUY2MnlVdmI3TlNhVGV2U01qdHQzVjMzMCtBUHpEdVh6WHF6M1d4OTBQWnBES1ZXd2tPT0VDRzRIQmt4MFM2ZVUwRVRsQlJUSGdqSlRHU2txcE5RUlJrcE1nUytGRmVDL2FCWXI0QkRMTFcyeW1BVzAyUktOOCtNcUZob2pVa0p3ZGYvQlFBQS8vL09QMnkzUmc4QUFBPT0=
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: s60ab5a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s60ab5a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s60ab5a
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
    namespace: s60ab5a
    labels:
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s60ab5a
    annotations:
      helm.sh/hook: test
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
    namespace: s60ab5a
    labels:
      app.kubernetes.io/managed-by: Helm
      helm.toolkit.fluxcd.io/name: app
      helm.toolkit.fluxcd.io/namespace: s60ab5a
    annotations:
      meta.helm.sh/release-name: app
      meta.helm.sh/release-namespace: s60ab5a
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
      reconcile.fluxcd.io/requestedAt: 34a7d690-edef-42b5-8b3a-bcd960c6d39c
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s60ab5a
    managedFields:
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:interval":{},"f:ref":{".":{},"f:branch":{}},"f:timeout":{},"f:url":{}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"source-controller","operation":"Update"}'
    - '{"apiVersion":"source.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s60ab5a
    uid: '8'
  spec:
    interval: 1h
    ref:
      branch: main
    timeout: 60s
    url: http://git.invalid/s60ab5a.git
  status:
    artifact:
      digest: sha256:396b2eceb5838da646df960ae4fc453c2b67508fd7d1521be8671cf0c0d6d176
      lastUpdateTime: '2027-01-04T17:56:49Z'
      path: gitrepository/s60ab5a/flux-system/f1938e8bb263a06bdb47217867bf405ff3eadd6d.tar.gz
      revision: main@sha1:f1938e8bb263a06bdb47217867bf405ff3eadd6d
      size: 989
      url: http://127.0.0.1:39677/gitrepository/s60ab5a/flux-system/f1938e8bb263a06bdb47217867bf405ff3eadd6d.tar.gz
    conditions:
    - lastTransitionTime: '2027-01-04T17:56:50Z'
      message: stored artifact for revision 'main@sha1:f1938e8bb263a06bdb47217867bf405ff3eadd6d'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:56:49Z'
      message: stored artifact for revision 'main@sha1:f1938e8bb263a06bdb47217867bf405ff3eadd6d'
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: ArtifactInStorage
    lastHandledReconcileAt: 34a7d690-edef-42b5-8b3a-bcd960c6d39c
    observedGeneration: 1
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: e6180d46-e4e0-4181-b62a-a6ce1900d9a3
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s60ab5a
    managedFields:
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{".":{},"f:kind":{},"f:name":{}}}},"manager":"flux","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"gotk-kustomize-controller","operation":"Update"}'
    - '{"apiVersion":"kustomize.toolkit.fluxcd.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: flux-system
    namespace: s60ab5a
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
    - lastTransitionTime: '2027-01-04T17:58:32Z'
      message: 'Applied revision: main@sha1:f1938e8bb263a06bdb47217867bf405ff3eadd6d'
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: 'True'
      type: Ready
    inventory:
      entries:
      - id: s60ab5a_app_helm.toolkit.fluxcd.io_HelmRelease
        v: v2
      - id: s60ab5a_flux-system_kustomize.toolkit.fluxcd.io_Kustomization
        v: v1
      - id: s60ab5a_flux-system_source.toolkit.fluxcd.io_GitRepository
        v: v1
    lastAppliedRevision: main@sha1:f1938e8bb263a06bdb47217867bf405ff3eadd6d
    lastAttemptedRevision: main@sha1:f1938e8bb263a06bdb47217867bf405ff3eadd6d
    lastHandledReconcileAt: e6180d46-e4e0-4181-b62a-a6ce1900d9a3
    observedGeneration: 1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    annotations:
      reconcile.fluxcd.io/requestedAt: ddc222a9-d844-4765-b56e-39193ac6ac04
    finalizers:
    - finalizers.fluxcd.io
    labels:
      kustomize.toolkit.fluxcd.io/name: flux-system
      kustomize.toolkit.fluxcd.io/namespace: s60ab5a
    managedFields:
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:rollback":{"f:disableWait":{}},"f:test":{"f:enable":{}},"f:timeout":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}},"manager":"kustomize-controller","operation":"Apply"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}},"manager":"helm-controller","operation":"Update"}'
    - '{"apiVersion":"helm.toolkit.fluxcd.io/v2","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:reconcile.fluxcd.io/requestedAt":{}}}},"manager":"recorder","operation":"Update"}'
    name: app
    namespace: s60ab5a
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
    test:
      enable: true
    timeout: 15s
    uninstall:
      deletionPropagation: background
      disableWait: true
    upgrade:
      disableWait: true
  status:
    conditions:
    - lastTransitionTime: '2027-01-04T17:58:10Z'
      message: 'Helm test succeeded for release s60ab5a/app.v1 with chart app@1.0.1: 1 test hook completed successfully'
      observedGeneration: 1
      reason: TestSucceeded
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-04T17:58:06Z'
      message: Helm install succeeded for release s60ab5a/app.v1 with chart app@1.0.1
      observedGeneration: 1
      reason: InstallSucceeded
      status: 'True'
      type: Released
    - lastTransitionTime: '2027-01-04T17:58:10Z'
      message: 'Helm test succeeded for release s60ab5a/app.v1 with chart app@1.0.1: 1 test hook completed successfully'
      observedGeneration: 1
      reason: TestSucceeded
      status: 'True'
      type: TestSuccess
    helmChart: s60ab5a/s60ab5a-app
    history:
    - action: install
      apiVersion: v2
      chartName: app
      chartVersion: 1.0.1
      configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      digest: sha256:ba967e29a79a0072471f5e17c545357d39d95c82638c36a3057dbe0012c4eb93
      firstDeployed: '2027-01-04T17:57:53Z'
      lastDeployed: '2027-01-04T17:57:53Z'
      name: app
      namespace: s60ab5a
      status: deployed
      testHooks:
        scratch:
          lastCompleted: '2027-01-04T17:58:09Z'
          lastStarted: '2027-01-04T17:58:09Z'
          phase: Succeeded
      version: 1
    inventory:
      entries:
      - id: s60ab5a_extra__ConfigMap
        v: v1
      - id: s60ab5a_frozen__ConfigMap
        v: v1
      - id: s60ab5a_settings__ConfigMap
        v: v1
      - id: s60ab5a_web__Service
        v: v1
      - id: s60ab5a_web_apps_Deployment
        v: v1
    lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    lastAttemptedGeneration: 1
    lastAttemptedReleaseAction: install
    lastAttemptedReleaseActionDuration: 13.826077744s
    lastAttemptedRevision: 1.0.1
    lastHandledReconcileAt: ddc222a9-d844-4765-b56e-39193ac6ac04
    observedGeneration: 1
    storageNamespace: s60ab5a
