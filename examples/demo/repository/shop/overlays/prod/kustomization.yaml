namespace: shop
resources:
  - namespace.yaml
  - ../../base
images:
  - name: registry.example.org/web
    newTag: 1.4.2
configMapGenerator:
  - name: settings
    files: [web.ini]
secretGenerator:
  - name: database
    literals: [PASSWORD=example-password-one]
    options: {disableNameSuffixHash: true}
