apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: search
  namespace: argocd
  finalizers: [resources-finalizer.argocd.argoproj.io]
spec:
  project: default
  destination:
    server: https://kubernetes.default.svc
    namespace: default
  syncPolicy:
    automated: {prune: true}
  source:
    repoURL: https://git.example.test/acme/gitops.git
    targetRevision: main
    path: charts/search
    helm:
      valuesObject:
        replicas: 2
