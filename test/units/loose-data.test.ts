import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryFile, Tree } from '../../src/git/tree.ts';
import { LooseData } from '../../src/units/coverage/loose-data.ts';

type Texts = Record<string, string>;

/** Each file is judged as the only addition to the repository. */
async function assertVerdicts(repository: Texts, { stop = {}, pass = {} }: { stop?: Texts; pass?: Texts }) {
  const passing = [];
  for (const [path, text] of Object.entries({ ...stop, ...pass })) {
    const texts = Object.entries({ ...repository, [path]: text });
    const tree = new Tree(new Map(texts.map(([name, content]) => [name, memoryFile(content)])), '');
    const mentioning = async (...sought: string[]) =>
      texts.filter(([, content]) => sought.some((one) => content.includes(one))).map(([name]) => name);
    const verdict = await new LooseData(tree, mentioning).judge(path);
    if (verdict === 'not-deployed') passing.push(path);
  }
  assert.deepEqual(passing, Object.keys(pass));
}

const any = 'flavour: rich';
const foreign = 'page_size: 2';
const manifests = { 'web/map.yaml': 'apiVersion: v1\nkind: ConfigMap' };
const chart = { 'shop/Chart.yaml': 'apiVersion: v2\nname: shop', 'shop/values.yaml': 'server: {}\nservices: {}' };
const argo = { 'root.yaml': 'apiVersion: argoproj.io/v1alpha1\nkind: Application' };

const manifestsIn = (...directories: string[]) =>
  Object.fromEntries(directories.map((directory) => [`${directory}/web/map.yaml`, manifests['web/map.yaml']]));

test('data of any name and keys may be deployed, if it lies among what is', () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('tenants', 'examples', 'sites') },
    {
      stop: {
        'tenants/acme.yaml': any,
        'examples/eu.yml': any,
        'sites/eu.yaml': 'tasks: {}\nstages: []\nservices: {web: true}',
        'sites/template.yaml': '{{ if .on }}\na: b: c\n{{ end }}',
        'sites/api.yaml': 'swagger: {path: /}\napiVersion: v2\nweb: {nodeSelector: {}}',
        'loki.yaml': 'gateway: {enabled: true}',
        'eu.yaml': 'web: {replicaCount: 1}',
        'values/molecule.yaml': any,
        'helm/serverless.yaml': any,
        'sites/gateway.yaml': 'swagger: enabled',
      },
      pass: {
        'sites/serverless.yml': 'service: a\nprovider: {name: aws}',
        'sites/tests/values.yaml': 'apiVersion: cli.kyverno.io/v1alpha1\nkind: Values',
        'tenants/names.yaml': '- acme',
        'tenants/old.yaml': '# flavour: rich',
      },
    },
  ));

test("a bot's settings pass in any style, unless they have a word of values or an environment's name", () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('apps') },
    {
      stop: {
        '.github/qa.yaml': any,
        '.github/shop.yaml': 'web: {tag: a}',
        '.github/apps/a.yaml': any,
        '.prod.yaml': any,
      },
      pass: {
        '.github/stale.yml': 'daysUntilStale: 9',
        '.github/linters/a.yml': any,
        '.gitguardian.yaml': 'version: 2',
      },
    },
  ));

test("kubeplan's own configuration passes under any name", () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('apps') },
    {
      stop: { 'ci/door.yaml': 'gate: {open: true}', 'ci/sites.yaml': 'clusters: []' },
      pass: { 'ci/strict.yaml': 'gate: {rules: {data-loss: block}}', 'ci/kubeplan.yaml': 'clusters: []' },
    },
  ));

test('a place alone clears nothing, and neither does a style of keys', async () => {
  const repository = { ...argo, ...manifestsIn('apps'), 'web/package.json': '{}', 'cloud/main.tf': '' };
  const ofTools = ['web/a.yaml', 'web/config/a.yaml', 'cloud/a.yaml', 'docs/a.yaml', '.ci/a.yaml', 'apps/.a.yaml'];
  const others = ['a.yaml', 'load/a.yaml', 'apps/a.yaml', 'web/k8s/a.yaml', 'web/helm-a.yaml'];
  const holding = (text: string, paths: string[]) => Object.fromEntries(paths.map((path) => [path, text]));
  await assertVerdicts(repository, { stop: holding(foreign, others), pass: holding(foreign, ofTools) });
  const likeValues = [any, `${foreign}\na:\n  enabled: true`, `${foreign}\nsops: {}`, 'a: {my-api: {DB_HOST: a}}'];
  for (const text of likeValues) await assertVerdicts(repository, { stop: holding(text, [...ofTools, ...others]) });
});

test('encrypted settings pass if they are shown to be those of Ansible or Terraform', () => {
  const encrypted = 'api_key: ENC[a]\nsops: {version: 3}';
  return assertVerdicts(
    { ...argo, 'dns/main.tf': 'source_file = "secret.sops.yaml"' },
    {
      stop: { 'dns/other.sops.yaml': encrypted },
      pass: { 'dns/secret.sops.yaml': encrypted, 'metal/host_vars/a.sops.yaml': encrypted },
    },
  );
});

test("Go's tests open what lies in their testdata", () =>
  assertVerdicts(
    { ...argo, 'pkg/a_test.go': '' },
    { stop: { 'other/testdata/a.yaml': any }, pass: { 'pkg/testdata/one/a.yaml': any } },
  ));

test('a repository that shows no way of deploying may hold values for another', () =>
  assertVerdicts({}, { stop: { 'grafana.yaml': any, 'eu/grafana.yaml': any, 'eu/grafana.json': '{}' } }));

test('nothing reads JSON where no set reads files', async () => {
  await assertVerdicts(manifests, { stop: { 'eu/values.yaml': any, 'eu/a.yaml': any } });
  await assertVerdicts(argo, { pass: { 'eu/a.json': '{}' } });
  const set = { 'set.yaml': 'apiVersion: argoproj.io/v1alpha1\nkind: ApplicationSet\nfiles: [a.json]' };
  await assertVerdicts({ ...set, ...manifestsIn('eu') }, { stop: { 'eu/a.json': '{}' } });
});

test("another tool's format clears a file, unless a chart takes those keys", () =>
  assertVerdicts(chart, {
    stop: {
      'eu/stack.yaml': 'services: {web: {image: web}}',
      'shop/ci/prod.yaml': any,
      'docs/team/core-values.yaml': any,
      'some-linter.yaml': any,
    },
    pass: {
      'deploy/compose.prod.yaml': 'services: {}',
      'deploy/stack.yaml': 'version: "3"\nservices: {web: {image: web}}',
      'hosts/group_vars/k8s.yml': foreign,
      'monitoring/rules.yaml': 'scrape_configs: []',
      'shop/ci/large-values.yaml': 'replicaCount: 9',
    },
  }));

test("a tool's name clears only what has its keys", () =>
  assertVerdicts(
    { ...chart, ...manifestsIn('sites', 'eu'), 'sites/dex.yaml': any, 'api/go.mod': '' },
    {
      stop: {
        'sites/crowdin.yaml': any,
        'eu/netlify.yaml': 'server: {}',
        'eu/codecov.yaml': 'replicas: 2',
        'codecov.yaml': 'image: a',
        'api/buf.yaml': 'server: {}',
      },
      pass: { 'sites/buildspec.yml': 'phases: {}', 'eu/codecov.yml': 'coverage: {}', 'buf.yaml': 'version: v2' },
    },
  ));

test('a key that no template can name shows a tool, and a field of charts further down shows values', () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('apps') },
    {
      stop: { 'apps/a.yaml': 'cert-manager: {a: 1}', 'load/a.yaml': 'a: {b: {c: {tolerations: []}}}' },
      pass: { 'apps/score.yaml': 'ignore-tests: [a]' },
    },
  ));

test("a program's settings may be deployed if templates of manifests ask for them", () =>
  assertVerdicts(
    { 'package.json': '{}', 'src/a.js': '', 'templates/a.yml': 'apiVersion: v1\na: {{ domain }}{{ .size }}' },
    {
      stop: { 'config/eu.yml': 'domain: a\nsize: 1\nlog_level: 2', 'eu/a.yml': `# Default values for dex.\n${any}` },
      pass: { 'config/app.yml': 'domain: a\nport: 1\nlog_level: 2' },
    },
  ));

test('a project owns its settings, and not the values that lie in it', () =>
  assertVerdicts(
    { ...chart, ...argo, 'api/go.mod': '', 'api/main.go': 'open("limits.yaml")', 'cloud/main.tf': '' },
    {
      stop: {
        'api/k8s/eu.yaml': foreign,
        'api/redis-values.yaml': any,
        'api/eu.yaml': 'server: {}',
        'api/its.yaml': any,
        'api/src/core-values.yaml': foreign,
      },
      pass: {
        'api/config/production.yaml': foreign,
        'api/limits.yaml': any,
        'api/rules/a.json': '{"a": 1}',
        'cloud/envs/prod.yaml': foreign,
      },
    },
  ));

test('Terraform that installs charts owns nothing', () =>
  assertVerdicts(
    { 'cloud/main.tf': '', 'cloud/modules/a/main.tf': 'resource "helm_release" "a" {}' },
    { stop: { 'cloud/settings/dex.yaml': foreign } },
  ));

test('a program at the top owns the repository only if no releases are declared there', async () => {
  const program = { ...chart, 'package.json': '{}', 'lib/index.js': '' };
  await assertVerdicts(program, { stop: { 'envs/eu.yaml': any }, pass: { 'rules/a.yaml': foreign } });
  await assertVerdicts(
    { ...program, ...argo, ...manifestsIn('rules') },
    { stop: { 'rules/a.yaml': foreign }, pass: { 'lib/a.yaml': foreign } },
  );
});

test('a script shows that a file is the settings of a tool, whatever the tool is', () =>
  assertVerdicts(
    {
      ...argo,
      ...manifestsIn('tenants', 'words', 'dns'),
      Makefile: [
        'zonesync --config-file=dns/production.yaml',
        'translate -c words/settings.yml',
        'yq -c tenants/a.yaml',
        './deploy.sh --config tenants/b.yaml',
      ].join('\n'),
      'dns/production.yaml': 'directory: dns/zones',
    },
    {
      stop: { 'tenants/a.yaml': any, 'tenants/b.yaml': any, 'words/other.yml': any, 'dns/server/a.yaml': any },
      pass: { 'dns/production.yaml': any, 'dns/zones/example.org.yaml': any, 'words/settings.yml': any },
    },
  ));

test('a file may say itself whose it is', () => {
  const withSchema = (address: string) => `# yaml-language-server: $schema=${address}\n${any}`;
  return assertVerdicts(
    { ...argo, ...manifestsIn('eu', 'roles') },
    {
      stop: {
        'eu/a.yaml': withSchema('https://example.org/values.schema.json'),
        'eu/b.yaml': withSchema('../shop.json'),
      },
      pass: {
        'eu/tools.yaml': withSchema('https://example.org/linter.json'),
        'eu/node.yaml': `#cloud-config\n${any}`,
        'eu/hosts.yaml': 'nodes: {hosts: {a: {ansible_host: a}}}',
        'eu/prod.gitlab-ci.yml': 'variables: {}',
        'roles/shop/vars/main.yml': foreign,
      },
    },
  );
});

test("Ansible's variables may be values", () =>
  assertVerdicts(argo, { stop: { 'roles/shop/vars/eu.yml': `replicaCount: 2\n${foreign}` } }));

test('a name that suggests values outweighs a project, and not a schema', () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('login'), 'login/Dockerfile': '' },
    {
      stop: { 'login/helm-settings.yaml': 'database: {enabled: false}', 'login/cluster.yaml': any },
      pass: {
        'login/realm.yaml': foreign,
        'release/deploy.yml': 'stages: [{stage: a, jobs: [{job: a}]}]',
        'cloud/cluster.yaml': 'Resources: {Bucket: {Type: AWS::S3::Bucket}}',
      },
    },
  ));

test('where values lie, a few ordinary words of a schema do not clear a file', () =>
  assertVerdicts(argo, {
    stop: {
      'envs/prod/dns.yaml': 'provider: {name: aws}\nservice: {port: 80}\npolicy: sync\nsources: [ingress]',
      'helm/backup.yaml': 'schedule: daily\nretention: 3\njob: {script: [dump]}',
      'clusters/eu/bundle.yaml': 'cert-manager: {a: 1}\ncustomization: {theme: dark}',
    },
    pass: {
      'deploy/prometheus.yml': 'global: {}\nalerting: {}\nscrape_configs: []',
      'deploy/alerts.yml': 'global: {}\nroute: {}\nreceivers: []\ntemplates: []\ninhibit_rules: []',
      'deploy/jobs.yml': 'stages: [a]\nvariables: {}\nship: {script: [make]}',
      'clusters/eu/patch.yaml': 'machine: {}\ncluster: {}',
    },
  }));

test('an inventory is known by its shape', () =>
  assertVerdicts(argo, {
    stop: { 'envs/web.yaml': 'gateway: {hosts: [a]}', 'envs/api.yaml': 'gateway: {hosts: {a: b}}\nsize: 2' },
    pass: { 'metal/prod.yml': 'nodes: {children: {server: {hosts: {a: null}}}, vars: {version: 1}}' },
  }));

test('a project does not own the likes of a file that an Application takes as values', () =>
  assertVerdicts(
    {
      'root.yaml': `${argo['root.yaml']}\nvalueFiles: [/login/eu.yaml, /cloud/staging/dex.yaml]`,
      'login/Dockerfile': '',
      'login/eu.yaml': any,
      'cloud/main.tf': '',
      'cloud/staging/dex.yaml': any,
    },
    { stop: { 'login/us.yaml': any, 'cloud/prod/dex.yaml': any }, pass: { 'login/realm.yaml': foreign } },
  ));

test("values that lie with a chart's unit tests are theirs", () =>
  assertVerdicts(
    { ...chart, 'shop/tests/web_test.yaml': 'suite: a\ntests: [{it: a}]', 'shop/envs/values_test.yaml': any },
    { stop: { 'shop/envs/values_prod.yaml': any }, pass: { 'shop/tests/values/large.yaml': 'replicaCount: 9' } },
  ));

test('Terraform does not own what it gives a module as values', () =>
  assertVerdicts(
    {
      ...argo,
      'cloud/main.tf': 'values = [\n  templatefile("${path.module}/files/dex.yaml", {})\n]\na = file("b.yaml")',
    },
    { stop: { 'cloud/files/dex.yaml': foreign }, pass: { 'cloud/b.yaml': foreign } },
  ));

test('each file in a list of values counts, whatever the list is called', () =>
  assertVerdicts(
    { ...argo, 'live/terragrunt.hcl': 'chart_values = [\n  file("a.yaml"),\n  file("b.yaml"),\n]\nc = file("c.yaml")' },
    { stop: { 'live/b.yaml': foreign }, pass: { 'live/c.yaml': foreign } },
  ));

test("a tool's name may be that of its chart", () =>
  assertVerdicts(argo, {
    stop: { 'addons/prod/trivy.yaml': any, 'addons/trivy.yaml': any },
    pass: { 'addons/scan/trivy.yaml': 'severity: [HIGH]', 'addons/prod/compose.yaml': 'services: {web: {image: web}}' },
  }));

test('the settings of scanners, task runners, tests and Talos pass among manifests', () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('infra', 'clusters'), Makefile: 'scan --helm-chart shop --config infra/scan.yaml' },
    {
      stop: { 'infra/argo.yaml': 'projects: {a: {}}', 'clusters/prod/db.yaml': 'cluster: {instances: 3}' },
      pass: {
        'infra/scan.yaml': any,
        'infra/atlantis.yaml': 'version: 3\nprojects: []',
        'infra/moon.yml': 'type: application\ntasks: {}',
        'infra/OWNERS.yaml': 'approvers: []\nreviewers: []',
        'infra/kyverno-test.yaml': 'name: a\npolicies: []\nresults: []',
        'clusters/prod/cni.yaml': 'cluster: {network: {cni: {name: none}}}',
      },
    },
  ));

test('values count through locals and data sources, and after a call of several lines', () =>
  assertVerdicts(
    {
      ...argo,
      'cloud/main.tf': 'module "a" {\n  values = [\n    f(\n      local.a\n    ),\n    file("b.yaml"),\n  ]\n}\n',
      'cloud/locals.tf': 'locals {\n  a = data.text.a.rendered\n  c = file("c.yaml")\n}\n',
      'cloud/data.tf': 'data "text" "a" {\n  template = file("a.yaml")\n}\n',
    },
    { stop: { 'cloud/a.yaml': foreign, 'cloud/b.yaml': foreign }, pass: { 'cloud/c.yaml': foreign } },
  ));

test('data that chooses the version of an image, where a manifest leaves that open, may be deployed', () =>
  assertVerdicts(
    { 'web/pod.yaml': 'apiVersion: v1\nkind: Pod\nmetadata: {name: a}\na: r.example/web\nb: r.example/db:1\n' },
    {
      stop: { 'ansible/files/web.json': '{"builds": [{"tag": "r.example/web:2"}]}' },
      pass: {
        'ansible/files/db.json': '{"builds": [{"tag": "r.example/db:2"}]}',
        'ansible/files/other.json': '{"builds": [{"tag": "r.example/other:2"}]}',
        'compose.yaml': 'services: {web: {image: r.example/web:2}}',
      },
    },
  ));

test("what an included part of GitLab's pipeline includes is a part of it", () =>
  assertVerdicts(
    {
      ...argo,
      '.gitlab-ci.yml': 'include: [{local: /deploy/a.yml}]',
      'deploy/a.yml': 'include: [deploy/a.yml, deploy/b.yml]',
    },
    { stop: { 'deploy/c.yml': any }, pass: { 'deploy/b.yml': any } },
  ));

test('an action passes in a directory of any name', () =>
  assertVerdicts(argo, {
    stop: { 'deploy/eu.yaml': 'name: a\ndescription: b\ninputs: {}\nruns: 3' },
    pass: { 'deploy/action.yaml': 'name: a\ndescription: b\ninputs: {}\nruns: {using: composite}' },
  }));

test("a tool's place or format does not clear what only charts have, or what is named as Helm's values", () =>
  assertVerdicts(argo, {
    stop: {
      '.github/prod.yaml': 'replicaCount: 2',
      '.gitlab/auto-deploy-values.yaml': any,
      'src/main/resources/helm/values-prod.yaml': any,
      'apps/i18n/prod.yaml': 'image: {tag: v1}',
      'envs/api.yaml': 'openapi: 3.0.1\nreplicaCount: 2',
      'apps/otel-values.yaml': 'apiVersion: v1\nkind: DaemonSet',
      'helm/trivy.yaml': 'trivy: {severity: HIGH}',
    },
    pass: {
      'src/main/resources/application-prod.yml': 'cache: {enabled: true}',
      'deploy/etc/rancher/rke2/config.yaml': 'cni: [canal]',
      'k3d/registries.yml': 'mirrors: {}',
      'analysis_options.yaml': 'linter: {rules: [a]}',
      '.coderabbit.yaml': 'reviews: {auto_review: {enabled: true}}',
      '.gitpod.yml': 'image: a\ntasks: [{init: b}]',
      'render.yaml': 'services: [{type: web, buildCommand: make}]',
      'dev.postman_environment.json': '{"values": [{"enabled": true}]}',
      'okteto.yml': 'dev: {web: {image: a}}',
      'clusters/prod/kubeone.yaml': 'apiVersion: kubeone.k8c.io/v1beta2\nkind: KubeOneCluster\nversions: {}',
    },
  }));

test('a part of an object may be deployed, unless a kustomization lies beside it', () => {
  const patch = '- {op: replace, path: /spec/replicas, value: 2}';
  return assertVerdicts(
    { ...manifests, 'web/kustomization.yaml': 'resources: []', 'api/go.mod': '' },
    {
      stop: {
        'openshift/app.yaml': 'apiVersion: template.openshift.io/v1\nkind: Template\nobjects: []',
        'eu/size.yaml': 'apiVersion: apps/v1\nkind: Deployment\nspec: {replicas: 2}',
        'eu/all.json': '[{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "a"}}]',
        'eu/patch.yaml': patch,
        'api/patch.yaml': patch,
      },
      pass: { 'web/patch.yaml': patch, 'eu/node.yaml': '- {op: add, path: /machine/a}' },
    },
  );
});

test('a project does not own what is named and written like values', () =>
  assertVerdicts(
    { ...argo, 'api/package.json': '{}' },
    {
      stop: {
        'api/prod.yaml': 'replicas: 2',
        'api/config/helm.yaml': 'cache: {enabled: true}',
        'api/config/staging.yaml': 'cache: {enabled: true}',
      },
      pass: {
        'api/config/production.yaml': 'cache: {max_age: 1}',
        'api/config/deploy.yml': 'service: a\nimage: a\nservers: [a]',
      },
    },
  ));

test('one key like an option does not clear a file', () =>
  assertVerdicts({ ...argo, ...manifestsIn('apps') }, { stop: { 'apps/eu.yaml': 'cluster-name: eu\nmtu: 1400' } }));

test('data among manifests has a reader if a pipeline names it', () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('oci'), '.github/workflows/promote.yml': 'env: {FILE: oci/rings.json}' },
    { stop: { 'oci/rings.json': '{}' }, pass: { 'oci/other.json': '{}', 'oci/other.json.j2': '{{ a }}' } },
  ));

test('values may be hidden, name a schema, or lie in a directory that is called like a tool', () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('apps') },
    {
      stop: {
        'apps/.secrets.yaml': 'password: ENC[a]\nsops: {version: 3}',
        'apps/dex.yaml': `$schema: ./schema.json\n${any}`,
        'apps/web.yaml': '# yaml-language-server: $schema=https://example.org/app.json\na: {b: {image: {tag: v1}}}',
        'apps/docker/registry.yaml': 'replicas: 2\ningress: {}',
        'apps/docker/tunnel.yaml': 'ingress: []',
        'apps/.prod.yaml': 'replicas: 2',
      },
      pass: {
        'apps/.linter.yaml': foreign,
        'apps/tool.yaml': `$schema: https://example.org/tool.json\n${any}`,
        'deploy/tool.json': '{"$schema": "./tool.schema.json", "linter": {"enabled": true}}',
      },
    },
  ));

test('releases may be deployed by any tool, from a map or a list', () =>
  assertVerdicts(manifests, {
    stop: {
      'desired.yaml': 'apps: {web: {chart: a/web, version: 1.0.0}}',
      'addons.yaml': '- {name: web, chart: a/web, version: 1.0.0}',
    },
    pass: { 'report.yaml': '- {name: sales, chart: pie}' },
  }));

test("Spring's settings, Go's JSON fixtures and a pipeline's template pass with the words of values", () =>
  assertVerdicts(argo, {
    stop: { 'api/src/main/resources/eu.yml': 'web: {image: {tag: v1}}' },
    pass: {
      'api/src/main/resources/application.yml': 'runner: {image: {tag: v1}}',
      'pkg/testdata/pod.json': '{"nodeSelector": {}}',
      'pipelines/deploy.yml': 'parameters: [{name: a}]\nsteps: [{script: make}]',
    },
  }));

test('a directory that is called like a tool holds values too', () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('apps'), 'apps/docker/dns/compose.prod.yaml': '', 'apps/tofu/net/main.tf': '' },
    {
      stop: { 'apps/terraform/operator.yaml': any, 'apps/compose/eu.yaml': any, 'apps/docker/a.yaml': 'ingress: []' },
      pass: { 'apps/docker/tunnel.yaml': 'credentials-file: a', 'apps/tofu/eu.yaml': foreign },
    },
  ));

test("values may lie in a list, name a kind, size a volume, or be called after a scanner's chart", () =>
  assertVerdicts(
    { ...argo, ...manifestsIn('apps') },
    {
      stop: {
        'apps/tenants.yaml': '- {name: acme, replicaCount: 2}',
        'apps/web.yaml': 'apiVersion: argoproj.io/v1alpha1\nkind: Rollout\nreplicas: 2',
        'monitoring/grafana.yaml': 'persistence: {size: 1Gi}',
        'apps/trivy.yaml': any,
      },
      pass: {
        'apps/people.yaml': '- {name: a, image: a.png}',
        'trivy.yaml': 'image: {removed-pkgs: true}\nexit-code: 1',
      },
    },
  ));

test('Terraform does not own what it gives a module that installs charts, whatever the argument', () =>
  assertVerdicts(
    {
      ...argo,
      'cloud/eu/main.tf': ['logs', 'net']
        .map((name) => `module "${name}" {\n  source = "../${name}"\n  config = file("${name}.yaml")\n}\n`)
        .join(''),
      'cloud/logs/main.tf': 'resource "helm_release" "a" {}',
      'cloud/net/main.tf': '',
    },
    { stop: { 'cloud/eu/logs.yaml': foreign }, pass: { 'cloud/eu/net.yaml': foreign } },
  ));

test('a role that installs charts does not own its templates', () =>
  assertVerdicts(
    { ...argo, 'ansible/roles/cni/tasks/main.yml': '- helm: {chart_ref: a/cilium}' },
    {
      stop: { 'ansible/roles/cni/templates/cilium.yaml.j2': any },
      pass: { 'ansible/roles/k3s/templates/config.yaml.j2': any },
    },
  ));

test('what a framework loads by convention passes with the words of values', async () => {
  const words = 'session: {enabled: true}';
  const ofRails = {
    'config/database.yml': `development: {${words}}\ntest: {}`,
    'config/sidekiq.yml': ':queues: [a]',
    'config/locales/en.yml': 'en: {}\nflash: {}',
    'config/cache.yml': 'namespace: <%= Rails.env %>',
  };
  const ofSymfony = { 'api/config/packages/framework.yaml': words, 'api/config/services.yaml': words };
  await assertVerdicts(argo, { stop: { ...ofRails, ...ofSymfony } });
  await assertVerdicts(
    { ...argo, Gemfile: '', 'api/composer.json': '{}' },
    {
      stop: {
        'config/eu.yml': words,
        'config/deploy/eu.yml': 'replicas: <%= size %>',
        'config/helm.yml': 'replicas: <%= size %>',
        'api/config/eu.yaml': words,
        'api/config/packages/redis.yaml': 'replicaCount: 2',
      },
      pass: { ...ofRails, ...ofSymfony, 'api/src/test/resources/bootstrap-test.yml': words },
    },
  );
});

test('a translation lies under the language that its path names', () =>
  assertVerdicts(argo, {
    stop: { 'apps/api.yaml': 'api: {image: a}', 'apps/i18n/eu.yaml': 'api: {image: a}' },
    pass: { 'config/locales/en.yml': 'en: {image: a}', 'config/locales/pt-BR/forms.yml': 'pt-BR: {tag: a}' },
  }));

test('what a description of an API refers to is a part of it', () =>
  assertVerdicts(
    {
      ...argo,
      'api/openapi.yaml': 'openapi: 3.0.0\npaths: {/a: {$ref: ./paths/a.yaml}}',
      'api/paths/a.yaml': "get:\n  $ref: '../parts/b.yaml#/B'",
      'sites/all.yaml': 'web: {$ref: web.yaml}',
    },
    {
      stop: { 'api/paths/b.yaml': any, 'sites/web.yaml': any },
      pass: { 'api/paths/a.yaml': any, 'api/parts/b.yaml': any },
    },
  ));

test('Concourse, Cloud Foundry and a linter pass, and values with their top-level keys do not', () =>
  assertVerdicts(argo, {
    stop: { 'ci/a.yml': 'jobs: [{name: a}]', 'manifest.yml': 'applications: [{name: a, project: b}]' },
    pass: {
      'ci/pipeline.yml': 'jobs: [{name: a, plan: []}]',
      'web/manifest.yml': 'applications: [{name: a, buildpacks: [b], env: {}}]',
      '.erb_lint.yml': 'linters: {Nonce: {enabled: true}}',
    },
  }));

test('a few variables are enough if the template of a manifest is near', () =>
  assertVerdicts(
    { ...argo, '.nais/app.yaml': 'apiVersion: nais.io/v1\na: {{ size }}\n{{#each hosts as |host|}}' },
    {
      stop: { '.nais/eu.json': '{"size": 2}', '.nais/vars/eu.json': '{"hosts": []}' },
      pass: { '.nais/other.json': '{"port": 2}', '.editor/eu.json': '{"size": 2}' },
    },
  ));

test('where values are expected, a schema does not outweigh their words', () => {
  const schema = '# yaml-language-server: $schema=https://example.org/a.schema.json';
  const text = `${schema}\nsync: {toHost: {ingresses: {enabled: true}}}`;
  return assertVerdicts(argo, {
    stop: { 'clusters/dev/a.yaml': text },
    pass: { 'tools/a.yaml': text, 'clusters/dev/b.yaml': `${schema}\n${any}` },
  });
});

test('the keys that a chart passes on to its program say nothing of its style', () =>
  assertVerdicts(
    { ...argo, 'hub/setup.py': '' },
    {
      stop: { 'hub/a.yaml': 'hub: {config: {admin_users: [a]}}', 'hub/b.yaml': 'grafana.ini: {root_url: a}' },
      pass: { 'hub/c.yaml': 'hub: {admin_users: [a]}' },
    },
  ));

test('data passes in a directory that Compose mounts, unless it is like values or the container may deploy it', () =>
  assertVerdicts(
    {
      ...manifests,
      'compose.yaml': 'services: {a: {volumes: ["./monitoring/:/etc/a", "./:/src", "./prod:/p"]}}',
      'docker-compose.ci.yml': 'services: {a: {image: alpine/helm, volumes: ["./sites:/sites"]}}',
    },
    {
      stop: { 'monitoring/loki.yaml': 'image: a', 'sites/eu.yaml': any, 'prod/eu.yaml': any, 'eu.yaml': any },
      pass: { 'monitoring/alerts.yml': 'groups: [{name: a, rules: []}]' },
    },
  ));
