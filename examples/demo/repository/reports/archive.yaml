apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: report-archive
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 50Gi}
