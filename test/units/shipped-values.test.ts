import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { declarations, under } from '../argo/applications.ts';
import { planOf } from '../support/kubeplan.ts';
import { claim, configMap } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';

const url = 'https://git.example.org/acme/gitops.git';
const { application } = declarations({ repoURL: url, namespace: 'shop' });
const shown = (condition: string, object: object) =>
  `{{- if .Values.${condition} }}\n${JSON.stringify(object)}\n{{- end }}\n`;

/** Each release edits a template that the known values leave off. */
function release(version: number, about: object = {}, production: object = {}): Files {
  const defaults = { image: { tag: `v${version}` }, replicaCount: 1, route: false, storage: false };
  const sources = ['https://git.example.org/upstream/shop'];
  return {
    'Chart.yaml': { apiVersion: 'v2', name: 'shop', version: `${version}.0.0`, sources, ...about },
    'values.yaml': defaults,
    'values-prod.yaml': { ...defaults, route: true, storage: true, ...production },
    'templates/about.yaml': configMap('about', { tag: '{{ .Values.image.tag }}' }),
    'templates/route.yaml': shown('route', configMap('route', { version: String(version) })),
    'templates/data.yaml': shown('storage', claim('data')),
  };
}

const own = { sources: ['https://git.example.org/acme/gitops/tree/main/chart'] };
const short = (tag: string) => ({ 'values-prod.yaml': { image: { tag }, route: true } });
const signs: Record<string, [Files, Files]> = {
  'the chart names no origin': [release(1, { sources: [] }), release(2, { sources: [] })],
  'the chart is from this repository': [release(1, own), release(2, own)],
  'the origin comes with the change': [release(1, { sources: [] }), release(2)],
  'its version stays': [release(1), release(2, { version: '1.0.0' })],
  'the file stays behind': [release(1), release(2, {}, { image: { tag: 'v1' } })],
  'the file gets a setting of its own': [release(1), release(2, {}, { replicaCount: 3 })],
  'the file gets a key of its own': [release(1), release(2, {}, { region: 'eu' })],
  'the file is no copy of the defaults': [
    { ...release(1), ...short('v1') },
    { ...release(2), ...short('v2') },
  ],
  'a claim would be lost with it': [
    release(1),
    { ...release(2), 'templates/data.yaml': shown('storage', claim('data-2')) },
  ],
};

async function uncheckedBy(before: Files, after: Files) {
  const shop = application('shop', { path: 'chart', helm: { valuesObject: { replicaCount: 2 } } });
  const repository = createRepository({ 'argocd/shop.yaml': shop, ...under('chart', before) }, { url });
  repository.write(under('chart', after));
  const { files = [] } = await planOf(repository, ['--no-cluster']);
  return files.filter(({ status }) => status === 'unchecked').map(({ path }) => path);
}

describe('the upgrade of a chart with values that nothing reads', { concurrency: 2 }, () => {
  test("a publisher's sample is no sign of another installation", async () => {
    assert.deepEqual(await uncheckedBy(release(1), release(2)), []);
  });

  test("nor is a word in its README that happens to be the directory's name", async () => {
    const commands = ['chart => helm.sh/chart', 'helm upgrade -i shop upstream/shop'];
    const readme = { 'README.md': commands.map((line) => `\`\`\`console\n${line}\n\`\`\`\n`).join('\n') };
    assert.deepEqual(await uncheckedBy({ ...release(1), ...readme }, { ...release(2), ...readme }), []);
  });

  for (const [name, [before, after]] of Object.entries(signs)) {
    test(`it is one if ${name}`, async () => {
      assert.ok((await uncheckedBy(before, after)).includes('chart/templates/route.yaml'));
    });
  }
});
