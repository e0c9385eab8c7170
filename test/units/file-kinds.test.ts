import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { argoApplication } from '../support/gitops.ts';
import { actionsOf, planOf } from '../support/kubeplan.ts';
import { configMap, kustomization } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';

async function codesOf(base: Files, change: Files) {
  const repository = createRepository(base);
  repository.write(change);
  const { files } = await planOf(repository, ['--no-cluster']);
  return Object.fromEntries(files!.map(({ path, code }) => [path, code]));
}

/** Each file is given with its content and the code that it must get. */
async function assertCodes(base: Files, expected: Record<string, [Files[string], string]>) {
  const column = (index: number) =>
    Object.fromEntries(Object.entries(expected).map(([path, row]) => [path, row[index]]));
  assert.deepEqual(await codesOf(base, column(0)), column(1));
}

const manifest = (name: string) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`;
const chart = (value: string): Files => ({
  'chart/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' },
  'chart/values.yaml': { size: 1 },
  'chart/templates/map.yaml': `${manifest('shop')}data: {a: {{ ${value} | quote }} }\n`,
});

describe('a file that no unit names', { concurrency: 2 }, () => {
  test('is a deployment input if a script or another source says so', () =>
    assertCodes(
      {
        'deploy.sh': 'helm upgrade a repo/a -f "stages/$STAGE.yaml" -f $EXTRA\nkubectl apply -f web/job.yaml\n',
        Makefile: 'a:\n\t$(HELM) install a repo/a --values=conf/a.yaml\n\thelm lint -f conf/lint.yaml\n',
        '.github/workflows/a.yml': 'run: >\n  helm upgrade a repo/a\n  --values conf/folded.yaml\n',
        'infra/a.tf':
          'resource "helm_release" "a" {\n  values = [file("${path.module}/own.yaml"), templatefile("dns.tftpl", {})]\n}\n',
        'ship.py': 'run(["helm", "upgrade", "a", "repo/a", "-f", "api/config/live.yaml"])',
        'api/go.mod': '',
        'stack/index.ts': 'new k8s.helm.v3.Release("a", { valueYamlFiles: [new FileAsset("./a.yml")] });',
        'stack/package.json': '{}',
        'lib/main.jsonnet': "{ apiVersion: 'v1', data: import 'settings.json' }",
        'web/kustomization.yaml': kustomization({ resources: ['map.yaml'] }),
        'web/map.yaml': configMap('web'),
      },
      {
        'stages/prod.yaml': [{ a: 1 }, 'values-unread'],
        'conf/a.yaml': [{ a: 1 }, 'values-unread'],
        'conf/folded.yaml': [{ a: 1 }, 'values-unread'],
        'infra/own.yaml': [{ a: 1 }, 'values-unread'],
        'infra/dns.tftpl': ['a: 1', 'values-unread'],
        'api/config/live.yaml': [{ a: 1 }, 'values-unread'],
        'stack/a.yml': [{ a: 1 }, 'values-unread'],
        'lib/settings.json': ['{}', 'source-unread'],
        'web/job.yaml': [configMap('job'), 'manifest-unread'],
        'conf/lint.yaml': [{ a: 1 }, 'data-unread'],
        'app/a.yaml': [{ a: 1 }, 'data-unread'],
      },
    ));

  test('is one by its content, whatever comes first in it', () =>
    assertCodes(chart('.Files.Get "motd.md"'), {
      'all/all.yaml': [`apiVersion: backstage.io/v1\nkind: API\nmetadata: {name: a}\n---\n${manifest('a')}`, 'read'],
      'chart/motd.md': ['Hello', 'read'],
      'chart/.helmignore': ['*.bak', 'read'],
      'raw/map.tpl': [manifest('${NAME}'), 'template-unread'],
      'raw/map.yaml.dist': [manifest('a'), 'template-unread'],
      'raw/kustomization.YAML': [kustomization({ resources: [] }), 'manifest-unread'],
      'raw/kustomization.yaml.tpl': [kustomization({ namespace: '${NAME}' }), 'manifest-unread'],
      'envs/grafana.yaml': [{ grafana: { image: { tag: '1' } } }, 'values-unread'],
      'envs/.argocd-source-shop.yaml': [{ kustomize: { images: ['a:2'] } }, 'overrides-unread'],
      'apps/web.dhall': ['let k = ../kubernetes.dhall in k.Service::{=}', 'source-unread'],
      'deploy/model.pkl': ['\x04\0image', 'no-input'],
      'ytt/prod.yml': ['#@data/values\n---\na: 1\n', 'source-unread'],
    }));

  test('is one if its kustomization leaves it out and settings beside it name it', () =>
    assertCodes(
      {
        'web/kustomization.yaml': kustomization({ resources: ['map.yaml'] }),
        'web/map.yaml': configMap('web'),
      },
      {
        'web/.flux.yaml': [{ version: 1, patchUpdated: { patchFile: 'patch.yaml' } }, 'source-unread'],
        'web/patch.yaml': [manifest('web'), 'manifest-unread'],
      },
    ));

  test('is one if a file that deploys names it in any way', () =>
    assertCodes(
      {
        'run.sh':
          'F=conf/loki.yaml\nhelm upgrade a repo/a -f "$F"\nenvsubst < web/job.yaml | kubectl apply -f -\n' +
          'kubectl create configmap a --from-file=conf/nginx.conf\nlinter --config conf/kind.yaml\n',
        'skaffold.yaml': 'deploy:\n  helm:\n    releases: [{valuesFiles: [conf/redis.yaml]}]\n',
        'web/kustomization.yaml': kustomization({ resources: ['map.yaml'] }),
        'web/map.yaml': configMap('web'),
      },
      {
        'conf/loki.yaml': [{ a: 1 }, 'values-unread'],
        'conf/redis.yaml': [{ a: 1 }, 'values-unread'],
        'conf/nginx.conf': ['a', 'script-input'],
        'web/job.yaml': [configMap('job'), 'manifest-unread'],
        'conf/kind.yaml': [{ apiVersion: 'kind.x-k8s.io/v1alpha4', kind: 'Cluster' }, 'no-input'],
      },
    ));

  test('is one if a loop gives it to kubectl, and not if a script only writes it', () =>
    assertCodes(
      {
        'up.sh': 'for file in web/job-*.yaml; do\n  kubectl apply -f "$file"\ndone\n',
        'seal.sh': 'kubectl create secret generic a --dry-run=client -o yaml | kubeseal > web/$name-sealed.yaml\n',
        'web/kustomization.yaml': kustomization({ resources: ['map.yaml'] }),
        'web/map.yaml': configMap('web'),
      },
      {
        'web/job-a.yaml': [configMap('job'), 'manifest-unread'],
        'web/a-sealed.yaml': [configMap('sealed'), 'left-out'],
      },
    ));

  test('is one if a script takes all files of a directory', () => {
    const overlay = (name: string) => ({ [`${name}/kustomization.yaml`]: kustomization({ resources: [] }) });
    return assertCodes(
      {
        ...Object.assign({}, ...['own', 'entered', 'found', 'whole', 'other'].map(overlay)),
        'own/up.sh': 'for file in *.yaml; do kubectl apply -f "$file"; done\n',
        'bin/a.sh': 'cd "$(dirname "$0")/../entered"\nfor file in $(ls *.yaml); do kubectl apply -f $file; done\n',
        'bin/b.sh': "find found -name '*.yaml' -exec kubectl apply -f {} +\nkubectl apply -f whole/\n",
        'docker/up.sh': 'helm upgrade a repo/a -f $SITE.yaml\n',
      },
      {
        'own/job.yaml': [configMap('a'), 'manifest-unread'],
        'entered/job.yaml': [configMap('a'), 'manifest-unread'],
        'found/job.yaml': [configMap('a'), 'manifest-unread'],
        'whole/job.yaml': [configMap('a'), 'manifest-unread'],
        'other/job.yaml': [configMap('a'), 'left-out'],
        'docker/eu.yaml': [{ a: 1 }, 'values-unread'],
      },
    );
  });

  test('is one if a document tells its reader to give it to Helm', () =>
    assertCodes(
      {
        'README.md': 'Run `helm install a repo/a -f docs/dex.yaml`, or `helm install a repo/a -f $MINE.yaml`.\n',
        'docs/dex.yaml': { a: 0 },
      },
      { 'docs/dex.yaml': [{ page_size: 1 }, 'values-unread'], 'docs/nav.yaml': [{ page_size: 1 }, 'no-input'] },
    ));

  test('is one if it reaches a deployer through oc, as a patch or through another command', () =>
    assertCodes(
      {
        'job.sh': 'oc apply -f web/job.yaml\n',
        'patch.sh': 'kubectl patch deployment web --patch-file ops/scale.yaml\n',
        'up.sh': 'helm upgrade a repo/a -f <(sops -d conf/.a.yaml) -f <(cat conf/.b.yaml | envsubst)\n',
        'web/kustomization.yaml': kustomization({ resources: ['map.yaml'] }),
        'web/map.yaml': configMap('web'),
      },
      {
        'web/job.yaml': [configMap('job'), 'manifest-unread'],
        'ops/scale.yaml': [{ spec: { replicas: 2 } }, 'script-input'],
        'conf/.a.yaml': [{ a: 1 }, 'values-unread'],
        'conf/.b.yaml': [{ a: 1 }, 'values-unread'],
        '.renovate/helm-values.json': ['{"packageRules": []}', 'no-input'],
      },
    ));

  test("is one unless it shows that it is another tool's", () =>
    assertCodes(
      { ...chart('.Values.size'), 'service/package.json': '{}' },
      {
        'helm/argocd/rbac.yaml': [{ configs: {} }, 'data-unread'],
        'monitoring/prod.yaml': [{ prometheus: {} }, 'data-unread'],
        'chart/eu.yaml': [{ region: 'eu' }, 'data-unread'],
        'service/k8s/eu.yaml': [{ region: 'eu' }, 'data-unread'],
        'service/config/production.yaml': [{ pool_size: 1 }, 'no-input'],
        'kubernetes/Taskfile.yaml': [{ version: '3', tasks: {} }, 'no-input'],
        'updatecli/charts/a.yaml': [{ sources: {}, targets: {} }, 'no-input'],
        'chart/ci/large-values.yaml': [{ size: 9 }, 'no-input'],
        'chart/ci/route-values.yml': [{ size: 9 }, 'no-input'],
        '.github/values.yml': [{ bot: 'a' }, 'values-unread'],
        'grafana/board.jsonnet': ["{ title: 'a' }", 'no-input'],
        'deploy/buildspec.yml': [{ phases: {} }, 'no-input'],
        'music/live.cue': ['FILE "a.wav" WAVE\n  TRACK 01 AUDIO\n', 'no-input'],
      },
    ));

  test("is none if it holds another tool's values", () =>
    assertCodes(chart('.Values.size'), {
      'updatecli/values.yaml': [{ github: { user: 'bot' } }, 'no-input'],
      'site/our-values.yml': ['- title: Trust\n', 'no-input'],
      'api/values.yaml': [{ openapi: '3.1.0' }, 'no-input'],
      'serverless.yml': [{ service: 'a', resources: {}, functions: {} }, 'no-input'],
      '.krew.yaml': [manifest('{{ .Name }} a').replace('v1', 'krew.googlecontainertools.github.com/v1'), 'no-input'],
    }));
});

test("a chart's default that does not show with its own values is unchecked, and a comment is not", async () => {
  const base = chart('ternary .Values.flavour .Values.size (not .Values.size)');
  const edit = (text: string) => codesOf(base, { 'chart/values.yaml': text });
  assert.deepEqual(await edit('size: 1\nflavour: rich\n'), { 'chart/values.yaml': 'only-guessed' });
  assert.deepEqual(await edit('# How many.\nsize: 1\n'), { 'chart/values.yaml': 'read' });
});

test("a new version in a chart's labels does not pass for the effect of another edit", async () => {
  const metadata = (version: string) => `{apiVersion: v2, name: a, version: ${version}}`;
  const base = {
    'chart/Chart.yaml': metadata('1.0.0'),
    'chart/values.yaml': 'size: 1',
    'chart/templates/off.yaml': '{{ if .Values.on }}{{ .Values.size }}{{ end }}',
    'chart/templates/a.yaml':
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {helm.sh/chart: "a-{{ .Chart.Version }}"}}}',
  };
  assert.deepEqual(await codesOf(base, { 'chart/Chart.yaml': metadata('1.0.1'), 'chart/values.yaml': 'size: 2' }), {
    'chart/Chart.yaml': 'read',
    'chart/values.yaml': 'only-guessed',
  });
});

test('a script is unchecked only if what it tells Helm or kubectl changes', () => {
  const scripts = (n: number): Record<string, [string, string]> => ({
    'set.sh': [`helm upgrade a repo/a \\\n  --set size=${n}\n`, 'script-settings'],
    Makefile: [`V ?= ${n}\nTAG = v$(V)\na:\n\t$(HELM) install a b --version $(TAG)\n`, 'script-settings'],
    'inline.sh': [`cat <<'END' | kubectl apply -f -\n${manifest(`a${n}`)}END\n`, 'script-settings'],
    'values.sh': [`helm -n $NS secrets upgrade a b \\\n  -f - <<END\nsize: ${n}\nEND\n`, 'script-settings'],
    'map.sh': [`kubectl create cm config --from-literal=a=${n} --dry-run | kubectl apply -f -\n`, 'script-settings'],
    'piped.sh': [`helm template a b --set c=${n} | kubectl apply -f -\n`, 'script-settings'],
    'built.sh': [`kustomize build a${n} | kubectl apply -f -\n`, 'no-input'],
    'openshift.sh': [`oc scale deployment a --replicas=${n}\n`, 'script-settings'],
    'pins.env': [`CHART=${n}\n`, 'script-input'],
    'colours.env': [`RED=${n}\n`, 'script-input'],
    'pinned.sh': [`. ./pins.env\nsource colours.env\necho $RED ${n}\nhelm install a b --version $CHART\n`, 'no-input'],
    'seal.sh': [`kubectl create secret generic a --from-literal=a=${n} --dry-run | kubeseal\n`, 'no-input'],
    'words.sh': [`fail "get helm and install ${n}"\nhelm -n $NS diff upgrade a b${n}\n`, 'no-input'],
    'hint.sh': [
      `die() { echo "$*"; exit 1; }\ndie "kubectl patch ${n}"\nkubectl create -f - <<<"a"\nN=${n}\n`,
      'no-input',
    ],
    'wrap.sh': [`run() { echo "$*"; "$@"; }\nrun kubectl scale a --replicas=${n}\n`, 'script-settings'],
    'help.mk': [`a: ## runs helm upgrade ${n}\n\thelm upgrade a b # step ${n}\n`, 'no-input'],
    'usage.sh': [`cat <<END\nRuns helm upgrade ${n}\nEND\nhelm upgrade a b --timeout ${n}m\n`, 'no-input'],
    'written.sh': [`cat > v.yaml <<END\nsize: ${n}\nEND\nhelm upgrade a b -f v.yaml\n`, 'script-settings'],
    'edit.sh': [`kustomize edit set image a:${n}\nkubectl apply -k .\n`, 'script-settings'],
    'colour.sh': [`helm upgrade a b --set "c=dark #${n}"\n`, 'script-settings'],
    'loop.sh': [`for app in a b${n}; do helm upgrade $app repo/a; done\n`, 'script-settings'],
    'list.sh': [
      `APPS=(\n  a\n  b${n}\n)\nfor app in "\${APPS[@]}"; do\n  helm upgrade $app repo/a\ndone\n`,
      'script-settings',
    ],
    'call.sh': [`up() {\n  local size=$1\n  helm upgrade a b --set c=$size\n}\nup ${n}\n`, 'script-settings'],
    'retry.sh': [
      `say() {\n  tee "$1"\n}\nup() {\n  helm upgrade "$1" b\n}\nfor i in 0 ${n}; do up a; say ${n}; done\n`,
      'no-input',
    ],
    'rest.sh': [`N=${n}\necho helm install $N\nhelm upgrade a repo/a\n`, 'no-input'],
    'tools.sh': [`brew install helm a${n}\nhelm plugin install a${n}\nkubectl config set a ${n}\n`, 'no-input'],
    'local.sh': [`kind create cluster\nhelm install a b --set c=${n}\n`, 'no-input'],
    '.github/up.sh': [`helm install a b --set c=${n}\n`, 'no-input'],
  });
  return assertCodes(Object.fromEntries(Object.entries(scripts(1)).map(([path, [text]]) => [path, text])), scripts(2));
});

test('whatever a deploying script names is unchecked, through any program', () =>
  assertCodes(
    {
      'mail/up.sh': 'kompose convert --out out\nkubectl apply -Rf out\n',
      'web/up.sh': '. ../env.sh\nsops -d $VAULT |\n  ytt -f site.ini -f - |\n  kapp deploy -a web -f -\n# old.ini\n',
      'env.sh': 'VAULT=vault.sops\n',
      'up.mjs': 'read("sizes.json");\nrun("kubectl", [\n  "apply", "-f", "-"]);\n',
      Makefile:
        'db:\n\tmigrate db.sql\nnames:\n\tcp names.csv /tmp\nup: names\n\tdocker compose -f compose.dev.yaml build\n\tkubectl apply -f k8s/\n',
      'local.sh': 'kind create cluster\ncat banner.txt\nkubectl apply -f k8s/\n',
      'README.md': '# Run\n```\n./web dev.ini\n```\n# Deploy\nSee prose.ini.\n```\nkubectl apply -f k8s/\n```\n',
    },
    {
      'mail/compose.yaml': [{ services: { a: { image: 'a' } } }, 'script-input'],
      'vault.sops': ['a', 'script-input'],
      'web/site.ini': ['a', 'script-input'],
      'conf/sizes.json': ['[1]', 'script-input'],
      'names.csv': ['a', 'script-input'],
      'compose.dev.yaml': [{ services: { a: { image: 'a' } } }, 'no-input'],
      ...Object.fromEntries(
        ['web/old.ini', 'db.sql', 'banner.txt', 'dev.ini', 'prose.ini', 'k8s/notes.txt'].map((path) => [
          path,
          ['a', 'no-input'],
        ]),
      ),
    },
  ));

test('a deploying command is followed through variables and other scripts', () =>
  assertCodes(
    {
      'lib.sh': 'log() { echo "$1"; }\nconfig() {\n  kubectl create cm a --from-file="$1"\n}\n',
      'up.sh': '. ./lib.sh\nconfig site.ini\n',
      'build.sh': '. ./lib.sh\nlog start\ncp words.txt out\n',
      'piped.sh':
        'sh print.sh | kubectl apply -f -\nJOB=job.py\nkubectl create cm a --from-file=$JOB --from-file=site/\n',
      'print.sh': 'echo "key: $(cat tag.txt)"\n',
      'README.md': '```\nfor f in boards/*.json; do kubectl create cm a --from-file=$f; done\n```\n',
      '.github/labeler.yml': 'helm:\n  - charts/**\napi:\n  - openapi.yaml\n',
    },
    {
      'site.ini': ['a', 'script-input'],
      'tag.txt': ['a', 'script-input'],
      'job.py': ['a', 'script-input'],
      'site/logo.svg': ['a', 'script-input'],
      'site/requirements.txt': ['a', 'script-input'],
      'boards/a.json': ['{"panels": []}', 'script-input'],
      'words.txt': ['a', 'no-input'],
      'openapi.yaml': ['openapi: 3.1.0', 'no-input'],
    },
  ));

test('a script is unchecked if it deletes, or turns to manifests that were there before', () => {
  const apply = (path: string) => `kubectl apply -f ${path}\n`;
  return assertCodes(
    {
      'v1/a.yaml': manifest('a'),
      'v2/a.yaml': manifest('a'),
      ...Object.fromEntries(['turn.sh', 'add.sh', 'delete.sh', 'same.sh'].map((path) => [path, apply('v1/a.yaml')])),
      'quiet.sh': 'helm upgrade a b --set c=$C\n',
    },
    {
      'turn.sh': [apply('v2/'), 'script-settings'],
      'delete.sh': [`${apply('v1/a.yaml')}kubectl delete pvc data\n`, 'script-settings'],
      'add.sh': [apply('v1/a.yaml') + apply('new/a.yaml'), 'no-input'],
      'new/a.yaml': [manifest('b'), 'read'],
      'same.sh': [`DIR=v1\n${apply('$DIR/')}`, 'no-input'],
      'quiet.sh': ['helm upgrade a b --set c="${C}" >/dev/null 2>&1\n', 'no-input'],
    },
  );
});

test('a script that picks one file of a directory does not apply them all', async () => {
  const both = `${manifest('a')}---\n${manifest('b')}`;
  const script = 'kubectl apply -f k8s/$1.yaml\n';
  const repository = createRepository({ 'k8s/dev.yaml': both, 'k8s/prod.yaml': both, 'up.sh': script });
  repository.write({ 'k8s/prod.yaml': manifest('a') });
  const { resources } = await planOf(repository, ['--no-cluster']);
  assert.ok(resources.some(({ action, name }) => action === 'delete' && name === 'b'));
});

test('comments and formatting alter nothing, unless the text itself is deployed', () => {
  const script = 'helm upgrade a b -f parsed.yaml -f filled.yaml\nhelm upgrade c d --set-file e=text.yaml\n';
  return assertCodes(
    { 'up.sh': script, 'parsed.yaml': 'a: {b: 1}', 'filled.yaml': '#@ n = 1\na: 1', 'text.yaml': 'a: 1' },
    {
      'parsed.yaml': ['# Why\na:\n  b: 1\n', 'same-content'],
      'filled.yaml': ['#@ n = 2\na: 1', 'values-unread'],
      'text.yaml': ['# Why\na: 1', 'values-unread'],
    },
  );
});

describe('what a script applies by name', { concurrency: 2 }, () => {
  const overridden = (resource: string) =>
    kustomization({ resources: [resource], patches: [{ patch: `${manifest('a')}data: {a: prod}\n` }] });
  const map = (value: string) => `${manifest('a')}data: {a: ${value}}\n`;
  const switched = (name: string) => `{{ if .Values.on }}\n${manifest(name)}{{ end }}\n`;

  test('is planned by itself if it is a base', async () => {
    const repository = createRepository({
      'base/kustomization.yaml': kustomization({ resources: ['a.yaml'] }),
      'base/a.yaml': map('old'),
      'prod/kustomization.yaml': overridden('../base'),
      'up.sh': 'kubectl apply -k base\n',
    });
    repository.write({ 'base/a.yaml': map('new') });
    assert.deepEqual(actionsOf(await planOf(repository, ['--no-cluster'])), ['update ConfigMap a']);
  });

  test('is unchecked if its edit shows in no render', () =>
    assertCodes(
      {
        ...chart('.Values.size'),
        'chart/templates/one.yaml': switched('one'),
        'chart/templates/two.yaml': switched('two'),
        'argocd/app.yaml': argoApplication('app', { path: 'chart' }, 'shop'),
        'staging/a.yaml': map('old'),
        'prod/kustomization.yaml': overridden('../staging/a.yaml'),
        'up.sh': 'helm upgrade a chart --set on=true\nkubectl apply -f staging\n',
      },
      {
        'chart/templates/one.yaml': [switched('uno'), 'only-guessed'],
        'chart/.helmignore': ['templates/two.yaml', 'only-guessed'],
        'staging/a.yaml': [map('new'), 'only-guessed'],
      },
    ));
});

test('removing a mere duplicate from a directory deletes nothing', async () => {
  const repository = createRepository({
    'k8s/all.yaml': [configMap('a'), configMap('b')],
    'k8s/b.yaml': configMap('b'),
  });
  repository.write({ 'k8s/all.yaml': configMap('a') });
  assert.equal((await planOf(repository, ['--no-cluster'])).exitCode, 0);
});

test('values are unchecked if a list of deployments names them through a variable', () =>
  assertCodes(
    { 'deployment.yaml': 'vars:\n- file: docker/{{ args.site }}.yaml\ndeployments: [{path: web}]\n' },
    { 'docker/eu.yaml': [{ a: 1 }, 'values-unread'] },
  ));

test("a tool's name does not clear values, and a pipeline's includes are no values", () =>
  assertCodes(
    { ...chart('.Values.size'), '.gitlab-ci.yml': { include: [{ local: '/pipeline/*.yml' }] } },
    {
      'chart-values/netlify.yaml': [{ a: 1 }, 'values-unread'],
      'apps/i18n/values.yaml': [{ replicaCount: 1 }, 'values-unread'],
      'updatecli/values.yaml': [{ github: { owner: 'a' } }, 'no-input'],
      'pipeline/staging.yml': [{ variables: { A: 'a' } }, 'no-input'],
    },
  ));

test('a packaged chart is unchecked, unlike another archive', () => {
  const { directory } = createRepository({ ...chart('.Values.size'), 'site/a.html': '' });
  const archive = (name: string) => execFileSync('tar', ['-czf', '-', name], { cwd: directory });
  return assertCodes(
    { 'a.txt': '' },
    { 'shop-1.0.0.tgz': [archive('chart'), 'chart-unread'], 'site.tgz': [archive('site'), 'no-input'] },
  );
});

test('a ytt template is not planned as a manifest', () => {
  const template = (key: string) => `#@ load("@ytt:data", "data")\n${manifest('a')}data: #@ data.values.${key}\n`;
  return assertCodes({ 'app/a.yaml': template('a') }, { 'app/a.yaml': [template('b'), 'template-unread'] });
});

test('a file that a switched-off template reads by its type is unchecked', () =>
  assertCodes(chart('ternary (.Files.Glob "*.{conf,ini}").AsConfig "" (eq (int .Values.size) 2)'), {
    'chart/a.ini': ['a=1', 'only-guessed'],
  }));

test('a document is planned if a template reads its directory', () =>
  assertCodes(chart('(.Files.Glob "pages/**").AsConfig'), { 'chart/pages/index.md': ['Hello', 'read'] }));

test("a plugin at the top does not claim the repository's own settings", () =>
  assertCodes(
    { 'argocd/app.yaml': argoApplication('app', { path: '.', plugin: { name: 'unknown' } }, 'shop') },
    { '.gitignore': ['*.log', 'no-input'], '.github/dependabot.yml': [{ version: 2 }, 'no-input'] },
  ));

describe('a change to no YAML file', { concurrency: 2 }, () => {
  const pulumi = { 'infra/Pulumi.yaml': { runtime: 'python' } };
  const cdk8s = { 'cdk/cdk8s.yaml': { language: 'python' } };
  const release = { releases: [{ name: 'shop', chart: 'chart', values: ['envs/{env}.conf'] }] };
  const cases: Record<string, [Files, string, string, string]> = {
    'cdk8s code': [cdk8s, 'cdk/lib/web.py', 'a = 1', 'source-unread'],
    'cdk8s code whose output is committed': [
      { ...cdk8s, 'cdk/dist/a.k8s.yaml': manifest('a') },
      'cdk/a.py',
      'a',
      'no-input',
    ],
    'Pulumi code for Kubernetes': [pulumi, 'infra/a.py', 'import pulumi_kubernetes', 'source-unread'],
    'Pulumi code for a cloud': [pulumi, 'infra/a.py', 'import pulumi_aws', 'no-input'],
    'a module that such code imports': [
      { ...pulumi, 'infra/a.py': 'import pulumi_kubernetes\nfrom sizes import web' },
      'infra/sizes.py',
      'web = 2',
      'source-unread',
    ],
    'a module that it does not import': [
      { ...pulumi, 'infra/a.py': 'import pulumi_kubernetes' },
      'infra/bucket.py',
      'size = 2',
      'no-input',
    ],
    'the settings of its stack': [
      { ...pulumi, 'infra/a.py': 'import pulumi_kubernetes' },
      'infra/Pulumi.prod.yaml',
      'config: {size: 2}',
      'source-unread',
    ],
    'a program whose output is applied': [
      { Makefile: 'a:\n\tpython3 print.py | kubectl apply -f -\n' },
      'print.py',
      'a',
      'script-input',
    ],
    'a program whose objects a later step applies': [
      { 'up.sh': 'npx tsx make.ts > all.yaml\nkubectl apply -f all.yaml\n' },
      'make.ts',
      "print({ apiVersion: 'apps/v1', kind: 'Deployment' });",
      'script-input',
    ],
    'a module of such a program': [
      {
        'package.json': '{"scripts": {\n"make": "tsx k8s/make.ts",\n"up": "kubectl apply -f out/"\n}}',
        'k8s/make.ts': "import { size } from './sizes';\nwrite({ apiVersion: 'apps/v1', kind: 'Deployment', size });",
      },
      'k8s/sizes.ts',
      'export const size = 2;',
      'script-input',
    ],
    'a program that a deploying script runs for other work': [
      { 'up.sh': 'kubectl apply -f all.yaml\nnode notify.js\n' },
      'notify.js',
      'send("done");',
      'no-input',
    ],
    'a banner that a deploying script prints': [
      { 'up.sh': 'cat banner.txt\nkubectl apply -f all.yaml\n' },
      'banner.txt',
      'Welcome',
      'no-input',
    ],
    'the data of a program whose message quotes kubectl': [
      { 'check.py': 'words = open("words.csv")\nif not ready: raise SystemExit("Run kubectl apply -f k8s first")\n' },
      'words.csv',
      'a,b',
      'no-input',
    ],
    'the data of a program that logs what kubectl prints': [
      { 'up.js': 'read("words.csv");\nconsole.log("Done", execSync("kubectl apply -f -"));\n' },
      'words.csv',
      'a,b',
      'script-input',
    ],
    'a file whose text is a setting': [
      { 'bin/deploy': '#!/bin/sh\nhelm upgrade a b --set tag=$(cat VERSION)\n' },
      'VERSION',
      '2',
      'script-input',
    ],
    'a policy that a render is tested with': [
      { 'up.sh': 'helm template a b | conftest test -p a.rego -\n' },
      'a.rego',
      'a',
      'no-input',
    ],
    'a script with no extension': [{ 'a.txt': '' }, 'bin/deploy', '#!/bin/sh\nhelm install a b', 'script-settings'],
    'variables that are filled into a manifest': [
      { 'up.sh': 'source stages/$1.env\nenvsubst < a.yaml | kubectl apply -f -\n' },
      'stages/eu.env',
      'SIZE=2',
      'script-input',
    ],
    'a variant of a manifest that a script copies': [
      { 'up.sh': 'cp a.yaml.eu a.yaml\nkubectl apply -f a.yaml\n' },
      'a.yaml.eu',
      manifest('a'),
      'script-input',
    ],
    'a sample of a manifest': [{ 'up.sh': 'kubectl apply -f a.yaml\n' }, 'a.yaml.example', manifest('a'), 'no-input'],
    'a manifest in an unfamiliar template language': [{ 'a.txt': '' }, 'a.ftl', manifest('${name}'), 'source-unread'],
    'a template that starts with a comment': [{ 'a.txt': '' }, 'a.k8s.tmpl', `# A\n${manifest('$A')}`, 'source-unread'],
    'a manifest with no extension': [{ 'a.txt': '' }, 'k8s/map', manifest('a'), 'source-unread'],
    'a script that quotes a manifest': [{ 'a.txt': '' }, 'bin/a', `#!/bin/sh\ncat <<E\n${manifest('a')}E`, 'no-input'],
    'a chart archive that a script installs': [{ 'up.sh': 'helm install a a.tgz\n' }, 'a.tgz', 'a', 'script-input'],
    'variables that a workflow sources': [
      { '.github/workflows/cd.yml': 'run: |\n  . pins.env\n  helm upgrade a b --version $CHART\n' },
      'pins.env',
      'CHART=2',
      'script-input',
    ],
    'variables that values of Helmfile read': [
      { 'web.yaml.gotmpl': 'tag: {{ requiredEnv "WEB_TAG" }}' },
      'stages/eu.env',
      'WEB_TAG: "2"',
      'values-unread',
    ],
    'transpire code': [{ 'cluster.toml': '' }, 'apps/a.py', 'from transpire import helm', 'source-unread'],
    'a chart that is pinned in TOML': [{ 'a.txt': '' }, 'a.toml', '[a]\nchart = "repo/a"', 'source-unread'],
    'a version of Helm in TOML': [{ 'a.txt': '' }, 'mise.toml', '[tools]\nhelm = "4.0.0"', 'no-input'],
    'a script that installs a chart': [{ 'a.txt': '' }, 'up.sh', 'helm install a b', 'script-settings'],
    'a file for --set-file': [
      { Makefile: 'a:\n\thelm install a b --set-file c=d.txt\n' },
      'd.txt',
      'a',
      'script-input',
    ],
    'a directory for --from-file': [
      { 'up.sh': 'kubectl create cm a --from-file=site/\n', 'site/a.conf': '' },
      'site/a.conf',
      'a',
      'script-input',
    ],
    'variables that a Makefile includes': [
      { Makefile: 'include pins\na:\n\thelm install a b --version $(V)\n' },
      'pins',
      'V = 2',
      'script-input',
    ],
    'a document that jsonnet imports': [{ 'k8s/a.jsonnet': "importstr 'a.md'" }, 'k8s/a.md', 'a', 'source-unread'],
    'a file that CUE embeds': [{ 'k8s/a.cue': 'a: _ @embed(glob="*.conf")' }, 'k8s/b.conf', 'a', 'source-unread'],
    'a file that jsonnet imports verbatim': [
      { 'k8s/a.jsonnet': "importstr @'a.conf'" },
      'k8s/a.conf',
      'a',
      'source-unread',
    ],
    'a file that CUE embeds after its type': [
      { 'k8s/a.cue': 'a: _ @embed(type=text, glob="*.conf")' },
      'k8s/b.conf',
      'a',
      'source-unread',
    ],
    'the versions of jsonnet libraries': [{ 'k8s/a.jsonnet': '{}' }, 'jsonnetfile.lock.json', '{}', 'source-unread'],
    'the versions of committed libraries': [
      { 'k8s/a.jsonnet': '{}', 'vendor/a.libsonnet': '{}' },
      'jsonnetfile.lock.json',
      '{"dependencies": []}',
      'no-input',
    ],
    'a manifest that is named like a README': [{ 'a.txt': '' }, 'site/README-page.yaml', manifest('page'), 'read'],
    'values that choose a workload': [
      { 'a.txt': '' },
      'helm/eu.yaml',
      'apiVersion: apps/v1\nkind: DaemonSet\nimage: a\n',
      'values-unread',
    ],
    'the settings of chart-testing': [chart('.Values.size'), 'deploy/ct.yaml', 'target-branch: main', 'no-input'],
    'a document in a directory that the values name': [
      { ...chart('(.Files.Glob (print .Values.from "/*")).AsConfig'), 'chart/values.yaml': { from: 'pages' } },
      'chart/pages/a.md',
      'a',
      'read',
    ],
    'a file that a README makes a ConfigMap of': [
      { 'README.md': 'kubectl create configmap a --from-file=conf/a.ini\n', 'conf/a.ini': 'a=1' },
      'conf/a.ini',
      'a=2',
      'script-input',
    ],
    'a picture that a program makes a ConfigMap of': [
      { 'up.py': 'os.system("kubectl create configmap a --from-file=logo.svg -n a")', 'logo.svg': '' },
      'logo.svg',
      '<svg/>',
      'script-input',
    ],
    'values with an extension of that name': [{ 'a.txt': '' }, 'web.values', 'a: 1', 'values-unread'],
    'values that the configuration names': [
      { ...chart('.Values.size'), '.kubeplan.yaml': release },
      'envs/eu.conf',
      'size: 2',
      'read',
    ],
  };
  for (const [name, [base, path, text, code]] of Object.entries(cases))
    test(`${name}: ${code}`, () => assertCodes(base, { [path]: [text, code] }));
});

test('moving a submodule does not pass if a source of manifests imports from it', async () => {
  const repository = createRepository({ 'secret.dhall': '{ apiVersion = "v1", data = ./vendor/keys/a as Text }' });
  const pointAt = (digit: string) => {
    repository.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},vendor/keys`);
    repository.git('commit', '--message', 'Move');
  };
  pointAt('1');
  repository.git('switch', '--create', 'topic');
  pointAt('2');
  const { errors } = await planOf(repository, ['--head=topic', '--no-cluster']);
  assert.match(errors!.join(), /vendor\/keys: this git submodule changes/);
});

test('a source in an unfamiliar language is unchecked if one near it writes an object', async () => {
  const base = { 'cluster/web.nix': '{ apiVersion = "apps/v1"; kind = "Deployment"; }' };
  await assertCodes(base, { 'cluster/sizes/web.nix': ['{ replicas = 2; }', 'source-unread'] });
  await assertCodes(base, {
    'flake.nix': ['{ packages = [ kubectl kind ]; }', 'no-input'],
    'cluster/build.gradle': ['apiVersion = "1.9" // of this kind', 'no-input'],
  });
});

test('a creation time is a change if it is no time', async () => {
  const dated = (time: string) => ({ 'app/a.yaml': `${manifest('a')}  creationTimestamp: ${time}\n` });
  const actionsWith = async (time: string) => {
    const repository = createRepository(dated('null'));
    repository.write(dated(time));
    return actionsOf(await planOf(repository, ['--no-cluster']));
  };
  assert.deepEqual(await actionsWith('"2024-01-02T03:04:05Z"'), []);
  assert.deepEqual(await actionsWith('yesterday'), ['update ConfigMap a']);
});

test("a CRD's description runs nothing, unlike a script in the same file", () => {
  const crd = 'kind: CustomResourceDefinition\ndescription: kubectl apply -f web/told.toml\n';
  const task = 'kind: Task\nscript: kubectl apply -f web/run.toml\n';
  return assertCodes(
    { 'ci/all.yaml': `${crd}---\n${task}` },
    { 'web/told.toml': ['a = 1', 'no-input'], 'web/run.toml': ['a = 1', 'script-input'] },
  );
});

test('manifests and values beside a pipeline are no part of it', () =>
  assertCodes(
    { 'web/map.yaml': manifest('web') },
    {
      '.github/actions/runner/action.yml': ['runs: {using: composite}', 'no-input'],
      '.github/actions/runner/map.yaml': [manifest('runner'), 'read'],
      '.github/workflows/helm/eu.yaml': ['replicaCount: 2', 'values-unread'],
      '.github/workflows/old/lint.yml': ['on: push\njobs: {}', 'no-input'],
    },
  ));

test('removing a script deploys nothing', async () => {
  const base = { 'deploy.sh': 'helm upgrade a repo/a --set size=1\n', 'web/map.yaml': manifest('web') };
  assert.deepEqual(await codesOf(base, { 'deploy.sh': null }), { 'deploy.sh': 'no-input' });
  assert.deepEqual(await codesOf(base, { 'deploy.sh': null, 'web/map.yaml': manifest('shop') }), {
    'deploy.sh': 'no-input',
    'web/map.yaml': 'read',
  });
});

test('renaming a script deploys nothing, unless its settings change too', () => {
  const script = (size: number) => `helm upgrade a repo/a --set size=${size}\n`;
  return assertCodes(
    { 'bin/old.sh': script(1), 'bin/kept.sh': script(3) },
    {
      'bin/old.sh': [null, 'no-input'],
      'bin/new.sh': [script(1), 'no-input'],
      'bin/other.sh': [script(2), 'script-settings'],
      'bin/copy.sh': [script(3), 'script-settings'],
    },
  );
});
