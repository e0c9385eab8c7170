apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: billing
  namespace: flux-system
spec:
  interval: 10m
  path: ./billing
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
  targetNamespace: default
  postBuild:
    substitute:
      memory: 256Mi
