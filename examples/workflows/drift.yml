# Compares every unit with the cluster each night. The result is in the job summary.
name: Drift
on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - id: drift
        uses: kubeplan/kubeplan@v0
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
      - name: Fail if the cluster has drifted
        if: steps.drift.outputs.has-changes == 'true'
        run: exit 1
