# Pushing a tag vX.Y.Z publishes the npm package, makes the release and moves the tag vX that workflows refer to.
name: release
on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']
permissions:
  contents: read
concurrency: release
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(npm pkg get version | tr -d '"')"
      - name: Test, and check that the committed bundle is current
        run: npm test

  # No dependency is installed here, so none runs with these permissions.
  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
          package-manager-cache: false
      - name: Publish the package, as its trusted publisher on npm
        run: npm publish --provenance --access public --ignore-scripts
      - name: Make the release
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
