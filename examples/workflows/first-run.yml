# No cluster and no configuration: each pull request gets a plan that compares git with git.
name: Plan
on: pull_request

permissions:
  contents: read
  pull-requests: write
  statuses: write

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: kubeplan/kubeplan@v0
