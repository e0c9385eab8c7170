# Comments on pull requests from forks. pull_request_target runs this file as the default branch has it, so a fork
# cannot forge its plan. The job that renders the fork's files has no secret and cannot write, and the job that can
# write renders nothing. Add no checkout step and no secret to either. Require the status `kubeplan/gate`.
name: Plan
on: pull_request_target

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  render:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    steps:
      - id: plan
        uses: kubeplan/kubeplan@v0
        continue-on-error: true
        with:
          no-cluster: true
          cache: false
          comment: false
          review-comments: false
          commit-status: false
      - uses: actions/upload-artifact@v7
        with:
          name: plan-render
          path: ${{ steps.plan.outputs.plan-file }}
          overwrite: true

  plan:
    needs: render
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: plan-*
          path: plans
      - uses: kubeplan/kubeplan@v0
        with:
          plans: plans
