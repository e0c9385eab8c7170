// The ways in which a secret that is committed in the clear can travel. Each route has a directory and a namespace.
import { toYaml } from '../../src/manifest/yaml.ts';
import { annotated, chartAt, fluxIn, marked } from '../flux/fixtures.ts';
import { argoApplication } from '../support/gitops.ts';
import { configMap, deployment, kustomization, secret } from '../support/manifests.ts';
import type { Files } from '../support/repository.ts';

export interface Planting {
  name: string;
  token: string;
  isHead: boolean;
  /** `host:port` of a server that refuses every login. */
  host: string;
}

export type Route = (planting: Planting) => Files;

const header = (kind: string, name = 'login') => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n`;
const secretOf = (value: string) =>
  `${header('Secret')}  namespace: {{ .Release.Namespace }}\ndata:\n  value: {{ ${value} | b64enc }}\n`;
const lastApplied = 'kubectl.kubernetes.io/last-applied-configuration';

function overlay(name: string, files: Files, fields: object = { resources: Object.keys(files) }): Files {
  const all = { ...files, 'kustomization.yaml': kustomization({ namespace: name, ...fields }) };
  return Object.fromEntries(Object.entries(all).map(([file, content]) => [`${name}/${file}`, content]));
}

function application(name: string, source: object): Files {
  return overlay(name, { 'app.yaml': argoApplication(name, source, name) }, { resources: ['app.yaml'], namespace: '' });
}

function argoChart(name: string, template: string, helm: object): Files {
  return {
    ...chartAt(`charts/${name}`, { 'a.yaml': template }),
    ...application(name, { path: `charts/${name}`, helm }),
  };
}

function inflated(name: string, template: string, valuesInline: object): Files {
  const helmCharts = [{ name: 'web', releaseName: 'web', namespace: name, valuesInline }];
  return overlay(
    name,
    { ...chartAt('charts/web', { 'a.yaml': template }), 'charts/web/values.yaml': '{}' },
    { helmCharts },
  );
}

function release(name: string, template: string, values: object): Files {
  const { source, release } = fluxIn(name);
  const repository = source('GitRepository', 'flux-system', {
    url: 'https://git.example.test/acme/gitops.git',
    ref: { branch: 'main' },
  });
  const chart = { spec: { chart: `./charts/${name}`, sourceRef: { kind: 'GitRepository', name: 'flux-system' } } };
  return {
    ...chartAt(`charts/${name}`, { 'a.yaml': template }),
    ...overlay(name, { 'release.yaml': [repository, release('web', { chart, values })] }),
  };
}

/** Sound on the base, and on the head as given. */
const breaking =
  (broken: Route): Route =>
  (planting) =>
    planting.isHead ? broken(planting) : overlay(planting.name, { 'a.yaml': configMap('web') });

export const routes: Record<string, Route> = {
  data: ({ name, token }) =>
    overlay(name, { 'a.yaml': `${header('Secret')}data:\n  value: ${btoa(token)}\n  short: ${btoa('x')}\n` }),
  'string-data': ({ name, token }) => overlay(name, { 'a.yaml': secret('login', { value: `one\n${token} two\n` }) }),
  directory: ({ name, token }) => ({
    [`${name}/a.json`]: JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [secret('login', { token }, name)] }),
  }),
  generator: ({ name, token }) =>
    overlay(
      name,
      { 'a.env': `B=${token}-b\n`, 'c.txt': `${token}-c\n` },
      { secretGenerator: [{ name: 'login', literals: [`A=${token}-a`], envs: ['a.env'], files: ['c.txt'] }] },
    ),
  replacement: ({ name, token }) =>
    overlay(
      name,
      { 'a.yaml': [secret('login', { token }), configMap('web')] },
      {
        resources: ['a.yaml'],
        replacements: [
          {
            source: { kind: 'Secret', fieldPath: 'stringData.token' },
            targets: [{ select: { kind: 'ConfigMap' }, fieldPaths: ['data.key'] }],
          },
        ],
      },
    ),
  exported: ({ name, token }) => {
    const copy = JSON.stringify(secret('login', { value: token }));
    return overlay(name, {
      'a.yaml': annotated(secret('login', { other: token.slice(0, 2) }), {
        [lastApplied]: copy,
        'kapp.k14s.io/original': copy,
      }),
    });
  },
  'misspelt-field': breaking(({ name, token }) =>
    overlay(name, { 'a.yaml': `${header('Secret')}stringdata:\n  value: ${token}\n` }),
  ),
  'misplaced-field': breaking(({ name, token }) =>
    overlay(name, { 'a.yaml': `${header('Secret')}  stringData:\n    value: ${token}\n` }),
  ),
  'not-base64': breaking(({ name, token }) =>
    overlay(name, { 'a.yaml': `${header('Secret')}data:\n  a: ${token}!\n` }),
  ),
  'not-a-map': breaking(({ name, token }) => ({ [`${name}/a.yaml`]: `${header('Secret')}stringData: ${token}\n` })),
  'docker-config': breaking(({ name, token }) =>
    overlay(name, {
      'a.yaml': { ...secret('login', { '.dockerconfigjson': token }), type: 'kubernetes.io/dockerconfigjson' },
    }),
  ),
  immutable: ({ name, token }) => overlay(name, { 'a.yaml': { ...secret('login', { token }), immutable: true } }),
  'webhook-denial': ({ name, token }) =>
    overlay(name, { 'a.yaml': marked(secret('login', { token }), { labels: { webhook: 'deny' } }) }),
  'webhook-warning': ({ name, token }) =>
    overlay(name, { 'a.yaml': marked(secret('login', { token }), { labels: { webhook: 'warn' } }) }),

  'yaml-error': breaking(({ name, token }) =>
    overlay(name, { 'a.yaml': `${header('Secret')}stringData:\n  a: "${token}\n  b: ${token}: [\n` }),
  ),
  'yaml-alias': breaking(({ name, token }) =>
    overlay(name, { 'a.yaml': `${header('Secret')}stringData:\n  a: *${token}\n` }),
  ),
  'nameless-secret': breaking(({ name, token }) =>
    overlay(name, { 'a.yaml': `apiVersion: v1\nkind: Secret\nstringData:\n  a: ${token}\n` }),
  ),
  'bad-literal': breaking(({ name, token }) =>
    overlay(name, {}, { secretGenerator: [{ name: 'login', literals: [token] }] }),
  ),
  'bad-patch': breaking(({ name, token }) =>
    overlay(
      name,
      { 'a.yaml': configMap('web') },
      { resources: ['a.yaml'], patches: [{ patch: toYaml(secret('absent', { token })) }] },
    ),
  ),

  inflated: ({ name, token }) => inflated(name, secretOf('.Values.word'), { word: token }),
  'inflated-error': breaking(({ name, token }) => inflated(name, '{{ fail .Values.password }}', { password: token })),
  'argo-values': ({ name, token }) => argoChart(name, secretOf('.Values.word'), { values: `word: ${token}\n` }),
  'argo-parameter': ({ name, token }) =>
    argoChart(name, secretOf('sha256sum .Values.db.password'), { parameters: [{ name: 'db.password', value: token }] }),
  'argo-composed': ({ name, token }) =>
    argoChart(name, secretOf('printf "postgres://app:%s@db/shop" .Values.word'), { valuesObject: { word: token } }),
  'argo-hashed': ({ name, token }) =>
    argoChart(name, secretOf('sha256sum .Values.adminPassword'), { values: `adminPassword: ${token} # rotated\n` }),
  'argo-hook': ({ name, token }) =>
    argoChart(name, secretOf('.Values.word').replace('\ndata', '\n  annotations: {helm.sh/hook: pre-install}\ndata'), {
      valuesObject: { word: token },
    }),
  'argo-error': ({ name, token }) =>
    argoChart(name, '{{ fail "no" }}', { values: toYaml({ extraObjects: [secret('login', { word: token })] }) }),
  'argo-patch': ({ name, token }) => ({
    ...overlay(
      `bases/${name}`,
      { 'a.yaml': secret('login', { word: 'none' }) },
      { resources: ['a.yaml'], namespace: name },
    ),
    ...application(name, {
      path: `bases/${name}`,
      kustomize: { patches: [{ patch: toYaml(secret('login', { word: token })) }] },
    }),
  }),
  'release-values': ({ name, token }) => release(name, secretOf('.Values.word'), { word: token }),
  'release-extra': ({ name, token }) =>
    release(name, '{{ toYaml (first .Values.extra) }}', { extra: [secret('login', { word: token })] }),
  'release-error': ({ name, token }) => release(name, '{{ fail "no" }}', { auth: { apiKey: token } }),

  'chart-url': ({ name, token, host }) =>
    application(name, { repoURL: `http://ci:${token}@${host}`, chart: 'web', targetRevision: '1.0.0' }),
  'git-url': ({ name, token, host }) => application(name, { repoURL: `http://${token}@${host}/a/b.git`, path: 'web' }),
  'base-url': ({ name, token, host }) => overlay(name, {}, { resources: [`http://ci:${token}@${host}/a/b.git//web`] }),
  'file-url': ({ name, token, host }) => overlay(name, {}, { resources: [`http://${host}/a.yaml?token=${token}`] }),
  'env-url': ({ name, token }) =>
    overlay(name, { 'a.yaml': deployment('web', { env: [{ name: 'DB', value: `postgres://app:${token}@db/shop` }] }) }),
};
