import assert from 'node:assert/strict';
import { test } from 'node:test';
import { planOf } from '../support/kubeplan.ts';
import { createRepository } from '../support/repository.ts';

const skaffold = 'apiVersion: skaffold/v4beta11\nkind: Config\n';
const schema = '# yaml-language-server: $schema=https://example.org/tool.json\n';

// `INSIDE` stands for a setting of a release, and `OUTSIDE` for any other.
const files: Record<string, string> = {
  'a/skaffold.yaml': `${skaffold}build: {tagPolicy: OUTSIDE}\ndeploy: {helm: {releases: [{setValues: {size: INSIDE}}]}}`,
  'b/skaffold.yaml': `${skaffold}profiles: [{patches: [{op: add, path: /deploy/helm/releases/0/version, value: INSIDE}]}]`,
  'c/devspace.yaml':
    'vars: {SIZE: INSIDE, PORT: OUTSIDE}\ndeployments:\n  web:\n    helm:\n      values: {size: "${SIZE}"}',
  'd/garden.yml': `${schema}kind: Project\nname: OUTSIDE\n---\nkind: Module\ntype: helm\nvalues: {size: INSIDE}`,
  'e/zarf.yaml': `${schema}kind: ZarfPackageConfig\ndescription: OUTSIDE\ncomponents: [{charts: [{name: a, namespace: a, version: INSIDE}]}]`,
  'f/site.yml': '- tasks:\n  - name: OUTSIDE\n    kubernetes.core.helm: {chart_ref: a/b, values: {size: INSIDE}}',
  'roles/cni/defaults/main.yml': 'cni_version: INSIDE\nlog_level: OUTSIDE',
  'roles/cni/tasks/main.yml': '- helm: {chart_ref: a/b, chart_version: "{{ cni_version }}"}\n  name: OUTSIDE',
  'f/web.yml': '- tasks:\n  - name: OUTSIDE\n    kubernetes.core.k8s: {definition: {data: {size: INSIDE}}}',
  'f/wait.yml': '- tasks:\n  - kubernetes.core.k8s_info: {kind: OUTSIDE}',
  'roles/web/defaults/main.yml': 'web_size: INSIDE\nweb_log: OUTSIDE',
  'roles/web/tasks/main.yml': '- k8s: {definition: {data: {size: "{{ web_size }}"}}}\n  name: OUTSIDE',
  'roles/web/molecule/default/prepare.yml': '- tasks:\n  - k8s: {definition: {kind: OUTSIDE}}',
  'g/Tiltfile': "size = 'INSIDE'\nport = 'OUTSIDE'\nk8s_yaml(helm(\n  'chart', # OUTSIDE\n  set=['size=' + size],\n))",
  'h/Tiltfile': "helm_resource('a', 'a/b', flags=['--set=size=INSIDE'])\ndocker_build('OUTSIDE', '.')",
  'main.tf': 'resource "helm_release" "a" {\n  version = "OUTSIDE"\n}',
  '.github/workflows/a.yml': 'jobs: {a: {steps: [{helm: {chart: OUTSIDE}}]}}',
  '.circleci/config.yml': 'jobs: {a: {steps: [{helm/upgrade-helm-chart: {chart: OUTSIDE}}]}}',
  'Taskfile.yml': 'version: 3\ntasks: {helm: {cmds: [echo OUTSIDE]}}',
};

async function uncheckedAfter(word: string, paths = Object.keys(files)) {
  const repository = createRepository(files);
  repository.write(Object.fromEntries(paths.map((path) => [path, files[path]!.replaceAll(word, 'other')])));
  const plan = await planOf(repository, ['--no-cluster']);
  return plan.files!.filter(({ status }) => status !== 'not-deployed').map(({ path, code }) => [path, code]);
}

test("an edit to a release in another tool's file is unchecked", async () => {
  const edited = Object.keys(files).filter((path) => files[path]!.includes('INSIDE'));
  assert.deepEqual(
    await uncheckedAfter('INSIDE'),
    edited.sort().map((path) => [path, 'script-settings']),
  );
});

test('a Tiltfile does not take the fast path with such an edit', async () => {
  assert.deepEqual(await uncheckedAfter('INSIDE', ['h/Tiltfile']), [['h/Tiltfile', 'script-settings']]);
});

test('an edit to the rest of the file, to Terraform or to a pipeline passes', async () => {
  assert.deepEqual(await uncheckedAfter('OUTSIDE'), []);
});

test("an edit to the arguments of Kluctl's targets is unchecked, although the file is hidden", async () => {
  const repository = createRepository({ '.kluctl.yaml': 'targets: [{name: eu, args: {size: 1}}]' });
  repository.write({ '.kluctl.yaml': 'targets: [{name: eu, args: {size: 2}}]' });
  const { files } = await planOf(repository, ['--no-cluster']);
  assert.deepEqual(
    files?.map(({ status }) => status),
    ['unchecked'],
  );
});
