import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { covers, globOf, matchesPath, withWildcards } from '../../src/units/coverage/wildcards.ts';
import { argoApplication, fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { actionsOf, kubeplan, planOf } from '../support/kubeplan.ts';
import { claim, configMap, deployment, kustomization } from '../support/manifests.ts';
import { createRepository, Link, repositoryUrl, type Files } from '../support/repository.ts';

async function planChange(base: Files, change: Files, args: string[] = []) {
  const repository = createRepository(base);
  repository.write(change);
  const plan = await planOf(repository, args);
  const blocks = [...new Set(plan.findings.flatMap(({ severity, rule }) => (severity === 'block' ? rule : [])))];
  const accounts = Object.fromEntries(plan.files!.map(({ path, status, code }) => [path, `${status} ${code}`]));
  return { ...plan, blocks, accounts, actions: actionsOf(plan) };
}

const chart: Files = {
  'chart/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' },
  'chart/values.yaml': { size: 1, flavour: 'plain' },
  'chart/templates/map.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: shop}\ndata: {size: "{{ .Values.size }}"}\n',
};
const store = (resources: string[]): Files => ({
  'apps/store/kustomization.yaml': kustomization({ namespace: 'store', resources }),
  'apps/store/map.yaml': configMap('store'),
  'apps/store/claim.yaml': resources.includes('claim.yaml') ? claim('orders') : null,
});
const [withClaim, withoutClaim] = [store(['map.yaml', 'claim.yaml']), store(['map.yaml'])];

describe('files that no unit reads', { concurrency: 2 }, () => {
  test("code, docs and other tools' settings are not deployed, and raise nothing", async () => {
    const change = {
      'main.go': 'package main',
      'docs/values.md': 'Our values',
      'infra/main.tf': 'resource "x" "y" {}',
      '.gitlab-ci.yml': { image: 'node', stages: ['test'] },
      'docker-compose.yml': { services: { web: { image: 'web' } } },
      'api/spec.yaml': { openapi: '3.1.0' },
      '.github/labeler.yml': { ingress: ['a'], rbac: ['b'] },
      'tunnel/Dockerfile': 'FROM scratch',
      'tunnel/config.yaml': { tunnel: 'a', ingress: [] },
      'renovate.json': '{}',
      'catalog-info.yaml': { apiVersion: 'backstage.io/v1alpha1', kind: 'Component', metadata: { name: 'a' } },
      'chart/README.md': 'A chart',
    };
    const plan = await planChange(chart, change);
    assert.deepEqual([plan.exitCode, plan.findings, plan.units], [0, [], []]);
    assert.deepEqual(
      Object.values(plan.accounts),
      Object.keys(change).map(() => 'not-deployed no-input'),
    );
    assert.deepEqual((await planChange(chart, { 'main.go': '' })).accounts, { 'main.go': 'not-deployed no-input' });
  });

  test('deployment inputs that cannot be planned by themselves are unchecked', async () => {
    const expected = {
      'envs/prod/values.yaml': [{ a: 1 }, 'values-unread'],
      'envs/prod/shop.yaml': [{ size: 3 }, 'values-unread'],
      'envs/prod/proxy.yaml': [{ replicaCount: 3 }, 'values-unread'],
      'chart/production.yaml': [{ flavour: 'rich' }, 'values-unread'],
      'envs/prod/mail.yaml': [{ relay: 'a' }, 'values-unread'],
      'lib/main.jsonnet': ["{ apiVersion: 'v1' }", 'source-unread'],
      'lib/main.cue': ['replicas: 1', 'source-unread'],
      'fleet.yaml': [{ helm: {} }, 'releases-unread'],
      'raw/big.yaml': ['version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n', 'file-unreadable'],
      'raw/locked.yaml': ['\0GITCRYPT\0abc', 'file-unreadable'],
      'raw/map.YAML': [configMap('a'), 'extension-unread'],
      'raw/map.yaml.j2': ['apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ a }} b\n', 'template-unread'],
    } as const;
    const entries = Object.entries(expected);
    const base = { ...chart, 'deploy.sh': 'helm upgrade mail acme/mail \\\n  -f envs/$ENV/mail.yaml' };
    const plan = await planChange(base, Object.fromEntries(entries.map(([path, [content]]) => [path, content])));
    assert.deepEqual(plan.accounts, Object.fromEntries(entries.map(([path, [, code]]) => [path, `unchecked ${code}`])));
    assert.deepEqual([plan.exitCode, plan.blocks], [3, ['unchecked']]);
    for (const { remedy } of plan.findings) assert.match(remedy!, /`exclude: \["/);
  });

  test('a link that moves to other manifests is unchecked, and one to other documents is not', async () => {
    const links = (version: string) => ({ live: new Link(`releases/${version}`), manual: new Link(`docs/${version}`) });
    const targets = ['a', 'b'].flatMap((version) => [
      [`releases/${version}/map.yaml`, configMap(version)],
      [`docs/${version}/index.md`, version],
    ]);
    const plan = await planChange({ ...Object.fromEntries(targets), ...links('a') }, links('b'));
    assert.deepEqual(plan.accounts, { live: 'unchecked link-unread', manual: 'not-deployed no-input' });
  });

  test("a link in another tool's project is that tool's", async () => {
    const base = { ...withClaim, 'test/csi/main.tf': '', 'test/csi/manifests': new Link('../../apps') };
    assert.equal((await planChange(base, { 'test/csi/manifests': null })).exitCode, 0);
  });

  test('values that speak of a kind are not planned by lying in a directory that Argo CD applies', async () => {
    const base = { 'argocd/a.yaml': argoApplication('a', { path: 'web' }, 'shop'), 'web/map.yaml': configMap('a') };
    const plan = await planChange(base, {
      'web/values.yaml': { target: { apiVersion: 'apps/v1', kind: 'Deployment' } },
    });
    assert.deepEqual(plan.accounts, { 'web/values.yaml': 'unchecked values-unread' });
  });

  test("an edit to a part of a chart that the chart's own values switch off is unchecked", async () => {
    const optional = (text: string) => `{{ if .Values.on }}${text}{{ end }}`;
    const about = (name: string, more = {}) => ({ apiVersion: 'v2', name, version: '1.0.0', ...more });
    const edits = (text: string): Files => ({
      'nested/charts/part/templates/a.yaml': optional(text),
      'embedding/files/motd.conf': text,
      'versioned/Chart.yaml': about('versioned', { appVersion: text }),
      'picking/prod.ini': text,
      'tagged/Chart.yaml': about('tagged', { version: `1.0.0-${text}` }),
      'open/any.conf': text,
      'scripted/templates/_run.tpl': `{{ define "run" }}\n#!/bin/${text}\n{{ end }}`,
      'scripted/templates/b.yaml': optional(`\nmail: |\n  a\n${text === 'a' ? '' : '\n'}  b\n`),
      'nesting/parts/b.conf': text,
      'remote/files/a.conf': text,
      'scripted/templates/a.yaml': optional(`\nrun: |\n  #!/bin/${text}\n`),
      'optional/charts/part/crds/a.yaml': configMap(text),
      'optional/requirements.yaml': {
        dependencies: [{ name: 'part', version: '1.0.0', condition: 'on', tags: [text] }],
      },
      'described/Chart.yaml': about('described', { appVersion: text, description: text }),
    });
    const base = {
      'nested/Chart.yaml': about('nested'),
      'nested/charts/part/Chart.yaml': about('part'),
      'tagged/templates/a.yaml': optional('{{ .Chart.Version }}'),
      'nesting/Chart.yaml': about('nesting'),
      'nesting/a.ini': '{{ .Files.Get "parts/b.conf" }}',
      'nesting/templates/a.yaml': optional('{{ tpl (.Files.Get "a.ini") . }}'),
      'open/Chart.yaml': about('open'),
      'open/templates/a.yaml': optional('{{ .Files.Get .Values.file }}'),
      'remote/Chart.yaml': about('remote', {
        dependencies: [{ name: 'lib', version: '1.0.0', repository: 'file://../lib' }],
      }),
      'remote/templates/a.yaml': optional('{{ include "files" . }}'),
      'lib/Chart.yaml': about('lib', { type: 'library' }),
      'lib/templates/_files.tpl': '{{ define "files" }}{{ .Files.Get "files/a.conf" }}{{ end }}',
      'picking/Chart.yaml': about('picking'),
      'picking/templates/a.yaml': optional('{{ .Files.Get (printf "%s.ini" .Values.env) }}'),
      'scripted/Chart.yaml': about('scripted'),
      'optional/Chart.yaml': about('optional', { apiVersion: 'v1' }),
      'optional/values.yaml': '"on": false',
      'optional/charts/part/Chart.yaml': about('part'),
      'embedding/Chart.yaml': about('embedding'),
      'embedding/templates/a.yaml': optional('{{ .Files.Get "files/motd.conf" }}'),
      'versioned/templates/a.yaml': optional('{{ .Chart.AppVersion }}'),
    };
    const plan = await planChange({ ...base, ...edits('a') }, edits('b'));
    assert.deepEqual(plan.accounts, {
      ...Object.fromEntries(Object.keys(edits('')).map((path) => [path, 'unchecked only-guessed'])),
      'described/Chart.yaml': 'planned read',
    });
  });

  test("a set claims what its plugin's input and its patch name, and no hidden file beside its directories", async () => {
    const spec = {
      generators: [{ plugin: { configMapRef: { name: 'teams' }, input: { parameters: { from: 'teams/all.json' } } } }],
      template: {
        metadata: { name: '{{.name}}' },
        spec: { source: { repoURL: repositoryUrl, path: 'apps/{{.name}}' } },
      },
      goTemplate: true,
      templatePatch: 'spec: {source: {helm: {valueFiles: ["/sizes/{{ .name }}.json"]}}}',
    };
    const set = { apiVersion: 'argoproj.io/v1alpha1', kind: 'ApplicationSet', metadata: { name: 'teams' }, spec };
    const change = { 'teams/all.json': '[]', 'sizes/a.json': '{}', 'apps/.yamllint.yaml': { rules: {} } };
    assert.deepEqual((await planChange({ 'argo/set.yaml': set }, change)).accounts, {
      'teams/all.json': 'unchecked unit-unchecked',
      'sizes/a.json': 'unchecked unit-unchecked',
      'apps/.yamllint.yaml': 'not-deployed no-input',
    });
  });

  test('an accepted file still counts as a change, and the next edit to it blocks again', async () => {
    const edit = (size: number) => ({ 'envs/values.yaml': { size } });
    const { findings } = await planChange(edit(1), edit(2));
    const accept = ['--accept', findings[0]!.id];
    assert.equal((await planChange(edit(1), edit(2), accept)).exitCode, 1);
    assert.equal((await planChange(edit(1), edit(3), accept)).exitCode, 3);
  });

  test('a manifest is not deployed only if the kustomization of its own directory leaves it out', async () => {
    const plan = await planChange(withClaim, {
      'apps/store/spare.yaml': configMap('spare'),
      'apps/store/jobs/once.yaml': configMap('once'),
    });
    assert.deepEqual([plan.unreadFiles, plan.actions], [['apps/store/spare.yaml'], ['create ConfigMap once']]);
  });

  test("what an Application's filter leaves out is planned by itself", async () => {
    const base = {
      'argocd/app.yaml': argoApplication('app', { path: 'app', directory: { include: 'a.yaml' } }, 'shop'),
      'app/a.yaml': configMap('a'),
      'app/b.yaml': claim('orders', 'shop'),
    };
    const plan = await planChange(base, { 'app/b.yaml': null });
    assert.deepEqual([plan.actions, plan.blocks], [['delete PersistentVolumeClaim shop/orders'], ['data-loss']]);
  });

  test('values are not planned by lying in a directory that Argo CD applies', async () => {
    const base = { 'argocd/app.yaml': argoApplication('app', { path: 'app' }, 'shop'), 'app/a.yaml': configMap('a') };
    const plan = await planChange(base, { 'app/values.yaml': { size: 2 }, '.github/k8s/a.yaml': configMap('ci') });
    assert.deepEqual(plan.accounts, {
      '.github/k8s/a.yaml': 'planned read',
      'app/values.yaml': 'unchecked values-unread',
    });
  });

  test('an edit shows although another file of the directory defines the same object', async () => {
    const base = { 'app/a.yaml': configMap('same', { n: '1' }), 'app/b.yaml': configMap('same', { n: '9' }) };
    const plan = await planChange(base, { 'app/a.yaml': configMap('same', { n: '2' }) });
    assert.deepEqual(plan.actions, ['update ConfigMap same']);
  });

  test('an object comes to or leaves one file of a directory although another has its twin', async () => {
    const space = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };
    const job = { apiVersion: 'batch/v1', kind: 'Job', metadata: { generateName: 'migrate-' } };
    const base = {
      'app/dev.yaml': [space, configMap('new'), claim('orders'), job],
      'app/prod.yaml': [space, claim('orders'), configMap('moved')],
    };
    const plan = await planChange(base, { 'app/prod.yaml': configMap('new'), 'app/rest.yaml': configMap('moved') });
    assert.deepEqual(plan.actions.toSorted(), ['create ConfigMap new', 'delete PersistentVolumeClaim orders']);
    assert.equal(plan.exitCode, 3);
  });
});

describe('a chart', { concurrency: 2 }, () => {
  test('is planned for a file that it reads through a link or a library', async () => {
    const base = {
      ...chart,
      'chart/linked': new Link('../config'),
      'chart/charts/common/Chart.yaml': { apiVersion: 'v2', name: 'common', version: '1.0.0', type: 'library' },
      'chart/charts/common/templates/_files.tpl':
        '{{ define "files" }}{{ .Files.Get "linked/a.conf" }}{{ .Files.Get "b.conf" }}{{ end }}',
      'chart/templates/files.yaml':
        'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: files}\ndata: {all: "{{ include "files" . }}"}',
      'config/a.conf': '1',
      'chart/b.conf': '1',
    };
    for (const path of ['config/a.conf', 'chart/b.conf'])
      assert.deepEqual((await planChange(base, { [path]: '2' })).actions, ['update ConfigMap files']);
  });

  test('that does not render lets its comments, its notes and its description pass', async () => {
    const edits = (text: string): Files => ({
      'chart/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0', description: text },
      'chart/templates/NOTES.txt': text,
      'chart/templates/host.yaml': `{{/* ${text} */}}{{ required "host" .Values.host }}`,
      'unused/kustomization.yaml': `# ${text}\napiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component`,
    });
    const plan = await planChange({ ...chart, ...edits('a') }, edits('b'));
    assert.deepEqual([...new Set(Object.values(plan.accounts))], ['not-deployed same-content']);
  });

  test("that Argo CD installs does not answer for Fleet's settings", async () => {
    const base = { ...chart, 'argo/shop.yaml': argoApplication('shop', { path: 'chart' }, 'shop') };
    const plan = await planChange(base, { 'chart/fleet.yaml': { helm: { values: { size: 2 } } } });
    assert.deepEqual(plan.accounts, { 'chart/fleet.yaml': 'unchecked releases-unread' });
  });

  test('that Argo CD installs does not hide an overlay that lies in it', async () => {
    const overlay = (size: number) => ({
      'chart/extras/kustomization.yaml': { configMapGenerator: [{ name: 'extra', literals: [`size=${size}`] }] },
    });
    const base = { ...chart, ...overlay(1), 'argo/shop.yaml': argoApplication('shop', { path: 'chart' }, 'shop') };
    assert.match((await planChange(base, overlay(2))).actions.join(), /ConfigMap extra/);
  });

  test('that reads files does not answer for a manifest that it never names', async () => {
    const base = {
      ...chart,
      'chart/templates/motd.yaml': '# {{ .Files.Get "motd" }}',
      'argo/shop.yaml': argoApplication('shop', { path: 'chart' }, 'shop'),
      'README.md': 'Run `kubectl apply -f .` first.',
    };
    const plan = await planChange(base, {
      'chart/extras/a.yaml': configMap('a'),
      '.pre-commit-config.yaml': { repos: [] },
    });
    assert.deepEqual(plan.accounts, {
      '.pre-commit-config.yaml': 'not-deployed no-input',
      'chart/extras/a.yaml': 'unchecked manifest-unread',
    });
  });

  test('is planned with its own values, and is unchecked where those tell nothing', async () => {
    const shown = await planChange(chart, { 'chart/values.yaml': { size: 2, flavour: 'plain' } });
    assert.deepEqual([shown.exitCode, shown.units[0]!.notes![0]!.code], [1, 'no-known-deployer']);
    const switchedOff = '{{ if .Values.on }}kind: Secret{{ end }}';
    assert.deepEqual((await planChange(chart, { 'chart/templates/more.yaml': switchedOff })).blocks, ['unchecked']);
    const demanding = { ...chart, 'chart/templates/need.yaml': '{{ required "give a host" .Values.host }}' };
    const never = await planChange(demanding, { 'chart/values.yaml': { size: 2 } });
    assert.deepEqual([never.exitCode, never.accounts], [3, { 'chart/values.yaml': 'unchecked chart-unread' }]);
  });

  test('that cannot be rendered lets its README pass, unless something may read that', async () => {
    const dependencies = [{ name: 'db', version: '1.0.0', repository: 'http://127.0.0.1:9' }];
    const installed = (helm: object): Files => ({
      ...chart,
      'chart/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0', dependencies },
      'argocd/shop.yaml': argoApplication('shop', { path: 'chart', helm }, 'shop'),
    });
    const readme = { 'chart/README.md': 'A chart' };
    const alone = await planChange(installed({}), readme);
    assert.deepEqual([alone.exitCode, alone.accounts], [0, { 'chart/README.md': 'not-deployed no-input' }]);
    assert.equal((await planChange(installed({}), { ...readme, 'chart/values.yaml': { size: 2 } })).exitCode, 2);
    const named = installed({ fileParameters: [{ name: 'motd', path: 'README.md' }] });
    assert.equal((await planChange({ ...named, 'chart/README.md': 'Old' }, readme)).exitCode, 2);
  });

  test('accounts for a values file in its directory only if a unit names that', async () => {
    const source = { path: 'chart', helm: { valueFiles: ['values-dev.yaml'] } };
    const values = (size: number) => ({ 'chart/values-dev.yaml': { size }, 'chart/values-prod.yaml': { size } });
    const base = { ...chart, ...values(2), 'argocd/dev.yaml': argoApplication('dev', source, 'dev') };
    assert.deepEqual((await planChange(base, values(3))).accounts, {
      'chart/values-dev.yaml': 'planned read',
      'chart/values-prod.yaml': 'unchecked values-unread',
    });
  });
});

describe('an overlay that another extends', { concurrency: 2 }, () => {
  const preview = (fields: object) => ({
    'apps/preview/kustomization.yaml': kustomization({ resources: ['../store'], ...fields }),
  });

  test('is planned too if it has objects of its own', async () => {
    const plan = await planChange({ ...withClaim, ...preview({ namespace: 'preview' }) }, withoutClaim);
    assert.deepEqual(plan.actions, [
      'delete PersistentVolumeClaim preview/orders',
      'delete PersistentVolumeClaim store/orders',
    ]);
  });

  test('is not if the other deploys the very same ones', async () => {
    const plan = await planChange({ ...withClaim, ...preview({}) }, withoutClaim);
    assert.deepEqual(plan.actions, ['delete PersistentVolumeClaim store/orders']);
  });

  test('is planned too if it sets a namespace and the other overrides the edit', async () => {
    const store = (tier: string) => ({
      'apps/store/kustomization.yaml': kustomization({
        namespace: 'store',
        resources: ['map.yaml'],
        commonAnnotations: { tier },
      }),
    });
    const base = { ...withClaim, ...store('small'), ...preview({ commonAnnotations: { tier: 'preview' } }) };
    const plan = await planChange(base, store('large'));
    assert.match(plan.actions.join(), /^update ConfigMap store\/[^,]+$/);
  });

  const tagged = (resources: string[], newTag: string) =>
    kustomization({ resources, images: [{ name: 'web', newTag }] });
  const layers = (lower: string): Files => ({
    [`${lower}/web.yaml`]: deployment('web'),
    [`${lower}/claim.yaml`]: claim('orders'),
    [`${lower}/kustomization.yaml`]: tagged(['web.yaml', 'claim.yaml'], '1'),
    'prod/map.yaml': configMap('a'),
    'prod/kustomization.yaml': tagged([`../${lower}`, 'map.yaml'], '9'),
  });
  const bump = (lower: string) => ({ [`${lower}/kustomization.yaml`]: tagged(['web.yaml', 'claim.yaml'], '2') });
  const application = { 'argocd/prod.yaml': argoApplication('prod', { path: 'prod' }, 'shop') };

  for (const [name, deployer] of Object.entries({ 'an overlay': {}, 'an Application': application })) {
    test(`is planned too if ${name} hides its edit, even if it is called a base`, async () => {
      const alone = await planChange({ ...layers('staging'), ...deployer }, bump('staging'));
      assert.deepEqual(alone.actions, ['update Deployment web']);
      const withMore = { ...bump('staging'), 'prod/map.yaml': configMap('b') };
      assert.match((await planChange({ ...layers('staging'), ...deployer }, withMore)).actions.join(), /Deployment/);
      assert.deepEqual((await planChange({ ...layers('base'), ...deployer }, bump('base'))).actions, alone.actions);
    });

    test(`is planned too if a claim moves from it to ${name}`, async () => {
      const plan = await planChange(
        { ...layers('common'), ...deployer },
        {
          'common/claim.yaml': null,
          'common/kustomization.yaml': tagged(['web.yaml'], '1'),
          'prod/claim.yaml': claim('orders'),
          'prod/kustomization.yaml': tagged(['../common', 'map.yaml', 'claim.yaml'], '9'),
        },
      );
      assert.deepEqual([plan.exitCode, plan.actions], [3, ['delete PersistentVolumeClaim orders']]);
    });
  }

  test('is unchecked if it is a component or a loose manifest, and its edit shows nowhere', async () => {
    const edits = (text: string): Files => ({
      'part/kustomization.yaml': {
        apiVersion: 'kustomize.config.k8s.io/v1alpha1',
        kind: 'Component',
        commonAnnotations: { tier: text },
      },
      'loose/a.yaml': configMap('a', { size: text }),
    });
    const prod = kustomization({
      resources: ['../loose/a.yaml'],
      components: ['../part'],
      commonAnnotations: { tier: 'prod' },
      patches: [{ patch: JSON.stringify(configMap('a', { size: 'prod' })) }],
    });
    const plan = await planChange({ ...edits('a'), 'prod/kustomization.yaml': prod }, edits('b'));
    assert.deepEqual(Object.values(plan.accounts), ['unchecked only-guessed', 'unchecked only-guessed']);
  });

  test('fails in a cycle', async () => {
    const cycle = { 'apps/store/kustomization.yaml': kustomization({ resources: ['map.yaml', '../preview'] }) };
    assert.equal((await planChange({ ...withClaim, ...preview({}) }, cycle)).exitCode, 2);
  });
});

describe('a unit that cannot be computed', { concurrency: 2 }, () => {
  const set = (generator: object, source: object) => ({
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name: 'fleet', namespace: 'argocd' },
    spec: {
      generators: [generator],
      template: {
        metadata: { name: '{{name}}' },
        spec: argoApplication('any', { repoURL: repositoryUrl, ...source }, 'shop').spec,
      },
    },
  });
  const unknown = { scmProvider: { github: { organization: 'acme' } } };

  test('claims what its template could name, and nothing else', async () => {
    const base = {
      ...chart,
      'argocd/set.yaml': set(unknown, { path: 'chart', helm: { valueFiles: ['/{{team}}/a.yaml'] } }),
    };
    const plan = await planChange(base, {
      'teams/red/a.yaml': { x: 1 },
      'teams/red/b.yaml': { scrape_configs: [] },
      'chart/README.md': '',
    });
    assert.deepEqual(plan.accounts, {
      'chart/README.md': 'not-deployed no-input',
      'teams/red/a.yaml': 'unchecked unit-unchecked',
      'teams/red/b.yaml': 'not-deployed no-input',
    });
    assert.deepEqual(plan.blocks, ['unchecked']);
  });

  test('claims the files that links lead to', async () => {
    const base = {
      ...chart,
      'argocd/set.yaml': set(unknown, { path: 'chart', helm: { valueFiles: ['/teams/{{team}}/a.yaml'] } }),
      'teams/red/a.yaml': new Link('../../docs/large.yaml'),
      'teams/blue': new Link('../docs/blue'),
    };
    const edit = (size: number) => ({ 'docs/large.yaml': { size }, 'docs/blue/a.yaml': { size } });
    const plan = await planChange({ ...base, ...edit(1) }, edit(2));
    assert.deepEqual(Object.values(plan.accounts), ['unchecked unit-unchecked', 'unchecked unit-unchecked']);
  });

  test('claims nothing if it deploys the branches of pull requests', async () => {
    const previews = set({ pullRequest: { github: {} } }, { path: 'apps/store', targetRevision: '{{head_sha}}' });
    const plan = await planChange(
      { ...withClaim, 'argocd/set.yaml': previews },
      { 'apps/store/map.yaml': configMap('b') },
    );
    assert.equal(plan.exitCode, 1);
  });

  test('claims the path that it reads from a source which is nowhere to be found', async () => {
    const lost = fluxKustomization('store', 'apps/store', { sourceRef: { kind: 'Bucket', name: 'lost' } });
    const base = { ...withClaim, ...fluxBootstrap('clusters/one'), 'clusters/one/store.yaml': lost };
    assert.deepEqual((await planChange(base, withoutClaim)).blocks, ['data-loss', 'unchecked']);
  });

  test('blocks its own removal, since what goes with it is unknown', async () => {
    const source = { repoURL: 'http://127.0.0.1:9/charts', chart: 'db', targetRevision: '1.0.0' };
    const base = { 'argocd/db.yaml': argoApplication('db', source, 'db'), 'argocd/map.yaml': configMap('a') };
    assert.deepEqual((await planChange(base, { 'argocd/db.yaml': null })).blocks, ['unchecked']);
  });
});

describe('a source at another address', { concurrency: 2 }, () => {
  for (const [kind, spec] of Object.entries({
    OCIRepository: { url: 'oci://127.0.0.1:9/bundle', ref: { tag: 'v1.2.3' } },
    GitRepository: { url: 'http://127.0.0.1:9/mirror.git', ref: { branch: 'main' } },
  })) {
    test(`is taken for this repository when its paths are edited: ${kind}`, async () => {
      const metadata = { name: 'copy', namespace: 'flux-system' };
      const all = [
        { apiVersion: 'source.toolkit.fluxcd.io/v1', kind, metadata, spec },
        fluxKustomization('store', 'apps/store', { sourceRef: { kind, name: 'copy' } }),
      ];
      const base = { ...withClaim, ...fluxBootstrap('clusters/one'), 'clusters/one/all.yaml': all };
      const plan = await planChange(base, withoutClaim);
      const { type, notes } = plan.units.at(-1)!;
      assert.deepEqual(
        [plan.blocks, type, notes![0]!.code],
        [['data-loss'], 'flux-kustomization', 'assumed-repository'],
      );
    });

    test(`and when a component or .sourceignore is: ${kind}`, async () => {
      const all = [
        { apiVersion: 'source.toolkit.fluxcd.io/v1', kind, metadata: { name: 'copy', namespace: 'flux-system' }, spec },
        fluxKustomization('web', 'apps/web', { sourceRef: { kind, name: 'copy' }, components: ['../../parts/team'] }),
      ];
      const component = (team: string) => ({
        'parts/team/kustomization.yaml': {
          apiVersion: 'kustomize.config.k8s.io/v1alpha1',
          kind: 'Component',
          namespace: 'web',
          commonAnnotations: { team },
        },
      });
      const maps = { 'apps/web/a.yaml': configMap('a'), 'apps/web/b.yaml': configMap('b') };
      const base = { ...maps, ...component('red'), ...fluxBootstrap('clusters/one'), 'clusters/one/all.yaml': all };
      const edited = await planChange(base, component('blue'));
      assert.deepEqual([edited.exitCode, edited.actions], [1, ['update ConfigMap web/a', 'update ConfigMap web/b']]);
      const ignored = await planChange(base, { '.sourceignore': 'b.yaml\n' });
      assert.deepEqual(
        [ignored.accounts, ignored.actions],
        [{ '.sourceignore': 'planned read' }, ['delete ConfigMap web/b']],
      );
    });
  }

  test('that is not known leaves .sourceignore unchecked', async () => {
    const plan = await planChange(withClaim, { '.sourceignore': 'apps\n' });
    assert.deepEqual(plan.accounts, { '.sourceignore': 'unchecked ignore-rules-unread' });
  });
});

describe('exit 2', { concurrency: 2 }, () => {
  test('for a broken manifest that is added to a deployed directory', async () => {
    const misspelt = 'apiversion: v1\nkind: ConfigMap\nmetadata:\n  name: b\n';
    const unquoted = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: b\ndata:\n  a: {{ .a }} b\n';
    const plain = { 'app/a.yaml': deployment('web') };
    const owned = { ...plain, 'argocd/app.yaml': argoApplication('app', { path: 'app' }, 'shop') };
    for (const [base, text] of [
      [plain, misspelt],
      [plain, unquoted],
      [owned, misspelt],
    ] as const) {
      assert.equal((await planChange(base, { 'app/b.yaml': text })).exitCode, 2);
    }
  });

  test('with its cause for a chart archive in Git LFS, and for a helmfile that no plugin runs', async () => {
    const base = { ...chart, 'argocd/a.yaml': argoApplication('a', { path: 'chart' }, 'shop') };
    const archive = await planChange(base, { 'chart/charts/db.tgz': 'version https://git-lfs.github.com/spec/v1\n' });
    assert.match(archive.findings[0]!.message, /db.tgz: it is kept in Git LFS/);
    const helmfile = await planChange(
      { 'argocd/a.yaml': argoApplication('a', { path: 'web' }, 'shop') },
      { 'web/helmfile.yaml': { releases: [{ name: 'a', chart: './a', values: [configMap('a')] }] } },
    );
    assert.match(helmfile.findings.map(({ message }) => message).join(), /needs a plugin to run a helmfile/);
  });

  test("for a temporary directory that cannot be used, which is no fault of kubeplan's", async () => {
    const { code, stderr } = await kubeplan(createRepository(withClaim), [], { TMPDIR: '/nonexistent' });
    assert.equal(code, 2);
    assert.match(stderr, /^kubeplan: \/nonexistent: .*Set TMPDIR[^\n]*\n$/);
  });
});

test('explain gives the chain to a file, or the setting that would make one', async () => {
  const repository = createRepository({
    ...withClaim,
    'apps/prod/kustomization.yaml': kustomization({ resources: ['../store'] }),
    'argocd/app.yaml': argoApplication('app', { path: 'apps/prod' }, 'shop'),
    'envs/values.yaml': { size: 1 },
  });
  const asked = await kubeplan(repository, ['explain', 'apps/store/map.yaml', 'envs']);
  assert.deepEqual(asked.stdout.split('\n').slice(0, 4), [
    'apps/store/map.yaml: planned',
    '  argocd (directory) → app (argo-application) → apps/prod/kustomization.yaml → apps/store/kustomization.yaml',
    'envs/values.yaml: unchecked',
    '  It holds Helm values that nothing is known to read.',
  ]);
  assert.match(asked.stdout, /`releases: /);
  repository.write({ 'README.md': 'Hello' });
  const changed = JSON.parse((await kubeplan(repository, ['explain', '--format=json'])).stdout);
  assert.deepEqual([changed.length, changed[0].path, changed[0].status], [1, 'README.md', 'not-deployed']);
  assert.equal((await kubeplan(repository, ['explain', 'nowhere'])).code, 2);
});

test('explain calls unchecked what a plan would: the settings of a script, and a base that does not render', async () => {
  const repository = createRepository({
    'up.sh': 'helm upgrade a repo/a --set size=1',
    'hello.sh': 'echo hello',
    'web/kustomization.yaml': kustomization({ resources: ['map.yaml', 'gone.yaml'] }),
    'web/map.yaml': configMap('web'),
  });
  repository.write({ 'web/kustomization.yaml': kustomization({ resources: ['map.yaml'] }) });
  const { stdout } = await kubeplan(repository, ['explain', 'up.sh', 'hello.sh', 'web/kustomization.yaml']);
  assert.deepEqual(stdout.match(/^\S.*/gm)?.sort(), [
    'hello.sh: not-deployed',
    'up.sh: unchecked',
    'web/kustomization.yaml: unchecked',
  ]);
  assert.match(stdout, /The base does not render/);
});

test('explain agrees with the plan on a unit whose pinned revision cannot be fetched', async () => {
  const repository = createRepository({
    'argocd/app.yaml': argoApplication('app', { path: 'web', targetRevision: 'v1.0.0' }, 'shop'),
    'web/map.yaml': configMap('web'),
  });
  const explained = async () => (await kubeplan(repository, ['explain', 'web/map.yaml'])).stdout;
  assert.match(await explained(), /^web\/map.yaml: planned\n[^]*at v1.0.0/);
  repository.write({ 'web/map.yaml': configMap('web', { a: 'b' }) });
  assert.equal((await planOf(repository, ['--no-cluster'])).files?.[0]?.status, 'planned');
  assert.match(await explained(), /^web\/map.yaml: planned\n/);
});

test('a line of 10 MiB, or a long run of spaces in embedded values, is planned', async () => {
  const data = { long: 'a'.repeat(10 * 2 ** 20), 'values.yaml': `a: b${' '.repeat(200_000)}c\n` };
  const repository = createRepository({ 'app/a.json': JSON.stringify(configMap('a')) });
  repository.write({ 'app/a.json': JSON.stringify(configMap('a', data)) });
  assert.equal((await kubeplan(repository, ['--format=markdown'])).code, 1);
});

describe('wildcards', () => {
  test('stand for what a template does not say', () => {
    assert.equal(globOf(withWildcards('./envs/{{ .name }}{{x}}/a.yaml', ['{{', '}}'])), 'envs/*/a.yaml');
    assert.equal(globOf('*', '../../envs'), '*/envs');
    assert.deepEqual([covers('*/prod', 'prod/a.yaml'), covers('*/prod', 'preprod/a.yaml')], [true, false]);
  });

  test('match as a regular expression would', () => {
    const text = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });
    const agrees = (glob: string, path: string) =>
      matchesPath(`a${glob}`, path) === new RegExp(`^a${glob.replaceAll('*', '.*')}$`).test(path);
    fc.assert(fc.property(text('a', 'b', '/', '*'), text('a', 'b', '/'), agrees), { seed: 1, numRuns: 5000 });
  });
});
