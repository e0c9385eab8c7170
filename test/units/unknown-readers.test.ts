import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { planOf } from '../support/kubeplan.ts';
import { createRepository, type Files } from '../support/repository.ts';
import { useTools } from '../support/toolchain.ts';

useTools(['helmfile']);

const url = 'https://git.example.org/acme/gitops.git';
const object = (kind: string, name: string, rest = '') =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;
const map = (value: string) => object('ConfigMap', 'settings', `data:\n  key: "${value}"\n`);
const claim = (name: string) => `{{- if .Values.storage }}\n${object('PersistentVolumeClaim', name)}{{- end }}\n`;
const bigClaim = (name: string) => `{{- if .Values.big }}\n${claim(name)}{{- end }}\n`;
const claimInProduction = (name: string) => claim(name).replace('.Values.storage', 'eq .Release.Namespace "prod"');
const claimByVariable = (name: string) => `{{ $r := .Release }}\n${claimInProduction(name).replace('.Release', '$r')}`;
const terraform = (type: string, body: string) => `resource "${type}" "a" {\n  ${body}\n}\n`;
const step = (action: string, input: string) => ({
  '.github/workflows/ship.yaml': `jobs:\n  a:\n    steps:\n      - uses: ${action}\n        with:\n          chart: charts/shop\n          ${input}\n`,
});
const named = '{{ .Values.name }}';
const about = (name: string, more = {}) => ({ apiVersion: 'v2', name, version: '1.0.0', ...more });

function application(name: string, valueFiles: string[], targetRevision = 'HEAD', more = {}): Files {
  const source = { repoURL: url, targetRevision, path: 'charts/shop', helm: { valueFiles, ...more } };
  return {
    [`argocd/${name}.yaml`]: {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Application',
      metadata: { name, namespace: 'argocd' },
      spec: { project: 'default', source, destination: { server: 'https://kubernetes.default.svc', namespace: name } },
    },
  };
}

const data = 'charts/shop/templates/data.yaml';
const defaults = 'charts/shop/values.yaml';
const helper = 'charts/common/templates/_claim.tpl';
const shared = 'envs/staging/shop.yaml';
const shop = {
  'charts/shop/Chart.yaml': about('shop'),
  [defaults]: { tag: 'a', storage: false },
  'charts/shop/templates/map.yaml': map('{{ .Values.tag }}'),
  [data]: claim('orders'),
  [shared]: { tag: 'b', workers: 1 },
  ...application('staging', [`/${shared}`]),
};
const production = { 'charts/shop/values-prod.yaml': { storage: true } };
const renamed = { [data]: claim('orders-2') };

const dependencies = [{ name: 'common', version: '1.0.0', repository: 'file://../common' }];
const library = (name: string) => ({ [helper]: `{{- define "claim" }}\n${claim(name)}{{- end }}\n` });
const database = (values: string, start = ''): Files => ({
  ...library('data'),
  'charts/common/Chart.yaml': about('common', { type: 'library' }),
  'charts/shop/Chart.yaml': about('shop', { dependencies }),
  'charts/db/Chart.yaml': about('db', { dependencies }),
  'charts/db/values.yaml': values,
  'charts/db/templates/claim.yaml': `${start}{{ include "claim" . }}`,
});
const helmfile = { 'helmfile.yaml': 'releases:\n  - name: outlet\n    chart: ./charts/shop\n' };
const worker = {
  'charts/worker/Chart.yaml': about('worker'),
  'charts/worker/values.yaml': { workers: 1 },
  'charts/worker/templates/map.yaml': map('{{ .Values.workers }}'),
};

const brokenRoot = (values: string): Files => ({
  'prod/shop.yaml': application('prod', [`/${values}`])['argocd/prod.yaml']!,
  'argocd/root.yaml': {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name: 'root', namespace: 'argocd' },
    spec: {
      project: 'default',
      sources: ['gone', 'prod'].map((path) => ({ repoURL: url, targetRevision: 'HEAD', path })),
      destination: { server: 'https://kubernetes.default.svc' },
    },
  },
});

const cases: Record<string, [base: Files, edit: Files, exitCode: number, ...unchecked: string[]]> = {
  'a claim that only unread values switch on': [production, renamed, 3, data],
  'a default that only unread values inherit': [production, { [defaults]: { tag: 'c', storage: false } }, 3, defaults],
  'unread values where another environment keeps its own': [
    { 'envs/prod/shop.yaml': { storage: true } },
    renamed,
    3,
    data,
  ],
  'an edit that shows, beside unread values': [
    production,
    { 'charts/shop/templates/map.yaml': map('{{ .Values.tag }}-1') },
    1,
  ],
  'values that are excluded': [
    { ...production, '.kubeplan.yaml': { exclude: ['charts/shop/values-prod.yaml'] } },
    renamed,
    0,
  ],
  'values that are samples': [
    { 'charts/shop/values-example.yaml': { storage: true }, 'charts/shop/examples/values.yaml': { storage: true } },
    renamed,
    0,
  ],
  'values that are all read': [
    { 'charts/shop/values-prod.yaml': { tag: 'c' }, ...application('prod', ['values-prod.yaml']) },
    renamed,
    0,
  ],
  'values of an Application that is pinned to a tag': [
    { ...production, ...application('prod', ['values-prod.yaml'], 'v1') },
    renamed,
    0,
  ],
  'unread values that leave the template off': [{ 'charts/shop/values-local.yaml': { tag: 'c' } }, renamed, 0],
  'unread values that need the layer below them': [
    { [shared]: { tag: 'b', big: true }, [data]: bigClaim('orders'), ...production },
    { [data]: bigClaim('orders-2') },
    3,
    data,
  ],
  'unread values that need a shared layer, which the known environment overrides': [
    {
      ...production,
      ...application('staging', ['/common.yaml', `/${shared}`]),
      'common.yaml': { big: true },
      [shared]: { big: false },
      [data]: bigClaim('orders'),
    },
    { [data]: bigClaim('orders-2') },
    3,
    data,
  ],
  'unread values, where declarations have values of their own': [
    {
      'charts/shop/values-prod.yaml': { tag: 'c' },
      ...application('staging', [], 'HEAD', { parameters: [{ name: 'storage', value: 'false' }] }),
    },
    renamed,
    3,
    data,
  ],
  'unread values, and a claim that the namespace switches on': [
    { 'charts/shop/values-prod.yaml': { tag: 'c' }, [data]: claimInProduction('orders') },
    { [data]: claimInProduction('orders-2') },
    3,
    data,
  ],
  'a script that rewrites its values': [
    { 'up.sh': `yq -i .storage=true ${shared}\nhelm install shop charts/shop -f ${shared}\n` },
    renamed,
    3,
    data,
  ],
  'a task whose render another task applies': [
    {
      Makefile: 'render:\n\thelm template charts/shop --set storage=true\nup:\n\tmake -s render | kubectl apply -f -\n',
    },
    renamed,
    3,
    data,
  ],
  'unread values that do not render': [{ 'charts/shop/values-prod.yaml': 'replicaCount: [\n' }, renamed, 3, data],
  'unread values that are encrypted': [
    { 'charts/shop/values-prod.yaml': { tag: 'ENC[AES256_GCM,data:YQ==,type:str]' } },
    renamed,
    3,
    data,
  ],
  'a comment beside an edit that shows': [
    production,
    { 'charts/shop/templates/map.yaml': `# Settings.\n${map('{{ .Values.tag }}-1')}` },
    1,
  ],
  'an edit that only unread values switch on, beside one that shows': [
    { ...production, [data]: `${object('Service', 'a')}---\n${claim('orders')}` },
    { [data]: `${object('Service', 'b')}---\n${claim('orders-2')}` },
    3,
    data,
  ],
  'an edit that shows, and reaches a claim that only unread values switch on': [
    { ...production, [defaults]: { name: 'a' }, [data]: `${object('Service', named)}---\n${claim(named)}` },
    { [defaults]: { name: 'b' } },
    3,
    defaults,
  ],
  'unread values of a place with any name': [{ 'envs/lyon/shop.yaml': { storage: true } }, renamed, 3, data],
  'unread values of another chart': [{ 'envs/staging/db.yaml': { storage: true, auth: 1, size: 2 } }, renamed, 0],
  'unread values with no key of the defaults': [
    { [defaults]: { tag: 'a' }, 'charts/shop/environments/production.yaml': { storage: true } },
    renamed,
    3,
    data,
  ],
  'a README that installs the defaults': [{ 'README.md': '```\nhelm install shop ./charts/shop\n```\n' }, renamed, 0],
  'a script that installs the same values': [
    { 'up.sh': `helm dependency build charts/shop\nhelm install shop charts/shop -f ${shared}\n` },
    renamed,
    0,
  ],
  'a script whose values file switches the claim on': [
    { 'up.sh': 'helm install shop charts/shop --values=big.yaml\n', 'big.yaml': { storage: true } },
    renamed,
    3,
    data,
  ],
  'a script that passes its arguments on': [{ 'up.sh': 'helm install shop charts/shop "$@"\n' }, renamed, 3, data],
  'a script that pipes the chart to kubectl': [
    { 'up.sh': 'helm template charts/shop --set storage=true | kubectl apply -f -\n' },
    renamed,
    3,
    data,
  ],
  'a script that only validates the chart': [
    { 'up.sh': 'helm template charts/shop --set storage=true | kubeconform -\nkubectl apply -f argocd/staging.yaml\n' },
    renamed,
    0,
  ],
  'the files of chart-testing and of a chart repository': [
    {},
    {
      'charts/ct.yaml': { remote: 'origin', 'validate-maintainers': false },
      'charts/index.yaml': { apiVersion: 'v1', entries: {}, generated: 'today' },
    },
    0,
  ],
  'unread values that are named after the chart': [{ 'values/shop/eu.yaml': { storage: true } }, renamed, 3, data],
  'unread values that are named after another chart': [{ 'values/shopper/eu.yaml': { storage: true } }, renamed, 0],
  'unread values that need a region, which others switch off': [
    {
      ...production,
      'charts/shop/values-eu.yaml': { big: true },
      'charts/shop/values-test.yaml': { big: false, storage: false },
      [data]: bigClaim('orders'),
    },
    { [data]: bigClaim('orders-2') },
    3,
    data,
  ],
  'a template of values': [{ 'charts/shop/values-prod.yaml.template': 'tag: TAG\n' }, renamed, 3, data],
  'unread values with a placeholder': [{ 'charts/shop/values-prod.yaml': 'tag: ${TAG}\n' }, renamed, 3, data],
  'a chart that Fleet installs too': [
    { 'charts/shop/fleet.yaml': { helm: { values: { storage: true } } } },
    renamed,
    3,
    data,
  ],
  'a script that loops over the charts': [
    { 'up.sh': 'for chart in charts/*/; do\n  helm install "$(basename $chart)" "$chart"\ndone\n' },
    renamed,
    3,
    data,
  ],
  'a script that is told the name of the chart': [{ 'up.sh': 'helm install $1 ./charts/$1\n' }, renamed, 3, data],
  'a script that lints the charts and installs one from elsewhere': [
    { 'up.sh': 'helm lint charts/*\nhelm install $1 $2\n' },
    renamed,
    0,
  ],
  'a script that sets something else': [{ 'up.sh': 'helm install shop charts/shop --set "tag=c,a=1"\n' }, renamed, 0],
  'a script that sets a variable': [{ 'up.sh': 'helm install shop charts/shop --set storage=$1\n' }, renamed, 3, data],
  'a dry run beside a task that deploys': [
    { Makefile: 'up:\n\thelm install shop charts/shop --dry-run --set tag=$(TAG)\n\tkubectl apply -f argocd/\n' },
    renamed,
    0,
  ],
  'the files of linters, of release tools and of Rancher': [
    { '.github/workflows/lint.yaml': 'jobs:\n  a:\n    steps:\n      - with:\n          config: charts/rules.yaml\n' },
    {
      'charts/rules.yaml': { checks: { exclude: ['a'] } },
      'charts/release-please-config.json': '{"packages": {}}',
      'charts/shop/questions.yaml': { questions: [{ variable: 'tag' }] },
      'deploy/trivy.yaml': { severity: ['HIGH'] },
      'policies/suite.yaml': object('Suite', 'labels').replace('v1', 'test.gatekeeper.sh/v1alpha1'),
    },
    0,
  ],
  'a script that adds to its values first': [
    { 'up.yaml': { tag: 'c' }, 'up.sh': 'vault read shop >> up.yaml\nhelm install shop charts/shop -f up.yaml\n' },
    renamed,
    3,
    data,
  ],
  'a template that keeps its release in a variable': [
    { 'charts/shop/values-prod.yaml': { tag: 'c' }, [data]: claimByVariable('orders') },
    { [data]: claimByVariable('orders-2') },
    3,
    data,
  ],
  'an action that installs the chart': [step('acme/run-helm@v1', 'release: shop'), renamed, 3, data],
  'an action that publishes the chart': [step('acme/run-helm@v1', 'registry: acme'), renamed, 0],
  'a task of Azure that installs the chart': [
    { 'ship.yml': { steps: [{ task: 'HelmDeploy@0', inputs: { command: 'upgrade', chartPath: 'charts/shop' } }] } },
    renamed,
    3,
    data,
  ],
  'a document that quotes an Application': [
    { 'README.md': '```\npath: charts/shop\nhelm:\n  valueFiles: []\n```\n' },
    renamed,
    0,
  ],
  'unread values whose name only starts like that of a sample': [
    { 'charts/shop/tenants/full-service.yaml': { storage: true } },
    renamed,
    3,
    data,
  ],
  'a full sample': [{ 'charts/shop/values-full.yaml': { storage: true } }, renamed, 0],
  'unread values with a dashboard and a script': [
    { 'charts/shop/values-prod.yaml': { board: '{"source": "${source}"}', start: 'set -e\ncd $HOME\n' } },
    renamed,
    0,
  ],
  'a manifest that its kustomization leaves out, and Terraform applies': [
    {
      'web/kustomization.yaml': { resources: [] },
      'web/map.yaml': map('a'),
      'cloud/main.tf': terraform(
        'kubernetes_manifest',
        'manifest = yamldecode(file("${path.module}/../web/map.yaml"))',
      ),
    },
    { 'web/map.yaml': map('b') },
    3,
    'web/map.yaml',
  ],
  'what other resources of Terraform read, unless a release refers to them': [
    {
      'cloud/main.tf':
        terraform('helm_release', 'values = [store_entry.a.text]') +
        terraform('store_entry', 'text = file("entry.json")') +
        terraform('bucket', 'rules = file("rules.json")'),
    },
    { 'cloud/entry.json': '{"a": 1}', 'cloud/rules.json': '{"a": 1}' },
    3,
    'cloud/entry.json',
  ],
  'values that the child of a broken app of apps reads too': [
    brokenRoot(shared),
    { [shared]: { tag: 'b', storage: false } },
    3,
    shared,
  ],
  'data that a set under a broken app of apps picks by name': [
    {
      ...brokenRoot('other.yaml'),
      'prod/set.yaml': {
        apiVersion: 'argoproj.io/v1alpha1',
        kind: 'ApplicationSet',
        metadata: { name: 'tenants', namespace: 'argocd' },
        spec: { generators: [{ git: { repoURL: url, revision: 'HEAD', files: [{ path: 'tenants/*/config.json' }] } }] },
      },
    },
    { 'tenants/eu/config.json': '{"$schema": "a"}', 'tenants/eu/notes.json': '{"$schema": "a"}' },
    3,
    'tenants/eu/config.json',
  ],
  'a chart at the top that the child of a broken app of apps installs too': [
    JSON.parse(JSON.stringify({ ...shop, ...brokenRoot('other.yaml') }).replaceAll('charts/shop', 'shop')),
    { 'shop/templates/data.yaml': claim('orders-2') },
    3,
    'shop/templates/data.yaml',
  ],
  'values that no child of a broken app of apps reads': [
    brokenRoot('other.yaml'),
    { [shared]: { tag: 'b', storage: false } },
    0,
  ],
  'values that reach a release through a local in another file': [
    {
      'cloud/main.tf': terraform('helm_release', 'values = [local.given]'),
      'cloud/locals.tf': 'locals {\n  given = file("${path.module}/a.tftpl")\n  other = file("b.tftpl")\n}\n',
    },
    { 'cloud/a.tftpl': 'level: info', 'cloud/b.tftpl': 'level: info' },
    3,
    'cloud/a.tftpl',
  ],
  'a file that Terraform puts in a ConfigMap': [
    { 'cloud/main.tf': terraform('kubernetes_config_map', 'data = { a = file("${path.module}/web.conf") }') },
    { 'cloud/web.conf': 'workers 2', 'cloud/other.conf': 'workers 2' },
    3,
    'cloud/web.conf',
  ],
  'a set of files that Terraform puts in ConfigMaps': [
    { 'cloud/main.tf': terraform('kubernetes_config_map', 'for_each = fileset(path.module, "boards/*.json")') },
    { 'cloud/boards/web.json': '{"panels": []}' },
    3,
    'cloud/boards/web.json',
  ],
  'a policy that is only called after the cluster': [
    {
      'cloud/main.tf':
        terraform('kubernetes_manifest', 'manifest = {}') +
        terraform('policy', 'name = "kube-proxy"\n  text = file("kube-policy.json")'),
    },
    { 'cloud/kube-policy.json': '{"Statement": []}' },
    0,
  ],
  'manifests that their kustomization leaves out, and a tool or a linter names': [
    {
      'web/kustomization.yaml': { resources: [] },
      'tasks/up.yml': [{ k8s: { src: '{{ playbook_dir }}/../web/a.yaml' } }],
      '.yamllint.yaml': { ignore: ['web/b.yaml'] },
    },
    { 'web/a.yaml': map('a'), 'web/b.yaml': map('b') },
    3,
    'web/a.yaml',
  ],
  'a template of a manifest that a chart with no known deployer fills in': [
    {
      'charts/jobs/Chart.yaml': about('jobs'),
      'charts/jobs/values.yaml': { name: 'a' },
      'charts/jobs/templates/all.yaml': '{{ tpl (.Files.Get "launch/job.yaml") . }}',
      'charts/jobs/launch/job.yaml': object('ConfigMap', named, 'data: {a: b}\n'),
    },
    { 'charts/jobs/launch/job.yaml': object('ConfigMap', named, 'data: {a: c}\n') },
    1,
  ],
  'a helmfile that is planned': [helmfile, renamed, 0],
  'a script beside that helmfile': [
    { ...helmfile, 'up.sh': 'helm upgrade shop charts/shop --set storage=true\n' },
    renamed,
    3,
    data,
  ],
  'a library whose other user loses a claim': [database('storage: true'), library('data-2'), 3],
  'a library whose other user has it switched off': [database('storage: false'), library('data-2'), 3, helper],
  'a library whose other user needs values': [
    database('storage: true', '# {{ required "a size" .Values.size }}\n'),
    library('data-2'),
    3,
    helper,
  ],
  'a shared key that only a chart with no deployer has': [worker, { [shared]: { tag: 'b', workers: 0 } }, 3, shared],
  'a shared key that no chart has': [{}, { [shared]: { tag: 'b', workers: 0 } }, 0],
};

describe('a file that a known unit reads, and perhaps something else', { concurrency: 2 }, () => {
  for (const [name, [base, edit, exitCode, ...unchecked]] of Object.entries(cases)) {
    test(`${name}: exit ${exitCode}`, async () => {
      const repository = createRepository({ ...shop, ...base }, { url });
      repository.write(edit);
      const plan = await planOf(repository, ['--no-cluster']);
      const paths = plan.files!.filter(({ status }) => status === 'unchecked').map(({ path }) => path);
      assert.deepEqual([plan.exitCode, ...paths], [exitCode, ...unchecked]);
    });
  }
});
