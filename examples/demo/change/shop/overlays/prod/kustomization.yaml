namespace: shop
resources:
  - namespace.yaml
  - ../../base
images:
  - name: registry.example.org/web
    newTag: 1.5.0
configMapGenerator:
  - name: settings
    files: [web.ini]
secretGenerator:
  - name: database
    literals: [PASSWORD=example-password-two]
    options: {disableNameSuffixHash: true}
