import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { runAction } from '../support/action.ts';
import { serve } from '../support/chart-server.ts';
import { startControlPlane } from '../support/control-plane.ts';
import { startGitHub } from '../support/github.ts';
import { applyAs, installGitOpsApis } from '../support/gitops.ts';
import { kubeplan, planOf } from '../support/kubeplan.ts';
import { namespace, secret } from '../support/manifests.ts';
import { freePort, scratchDirectory, waitFor } from '../support/programs.ts';
import { createRepository, repositoryUrl, type Files } from '../support/repository.ts';
import { routes } from './secret-routes.ts';

const names = Object.keys(routes);
const letters = fc.string({ unit: fc.constantFrom(...'abcdefghjkmnprstuvwxy'), minLength: 24, maxLength: 24 });
const pool = fc.sample(letters, { seed: 6, numRuns: names.length * 2, unbiased: true });
const tokenOf = (name: string, isHead: boolean) => pool[names.indexOf(name) * 2 + Number(isHead)];

const { host } = new URL((await serve((_request, response) => void response.writeHead(401).end())).url);
const filesOn = (isHead: boolean): Files =>
  Object.assign({}, ...names.map((name) => routes[name]({ name, token: tokenOf(name, isHead), isHead, host })));

/** The routes whose canary, or a part of it, is in the text: plain, in upper case or in base64 at any offset. */
function leaksIn(text: string, among = names) {
  const pieces = (token: string) => [0, 1, 2, 8, 15].map((at) => token.slice(at, at + 9));
  const spellings = (token: string) => pieces(token).flatMap((piece) => [piece, piece.toUpperCase(), btoa(piece)]);
  return among.filter((name) =>
    [false, true].some((isHead) => spellings(tokenOf(name, isHead)).some((spelling) => text.includes(spelling))),
  );
}

function contentsOf(directory: string) {
  const paths = readdirSync(directory, { recursive: true, encoding: 'utf8' }).map((name) => join(directory, name));
  const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
  assert.ok(files.length > 0);
  return files.map((bytes) => (bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes)).join('\n');
}

const plane = await startControlPlane();
await installGitOpsApis(plane);
await applyAs(
  plane,
  'set-up',
  names.map((name) => namespace(name)),
);
const repository = createRepository({
  ...filesOn(false),
  '.kubeplan.yaml': { clusters: [{ name: 'test', paths: names }] },
});
const deployed = ['data', 'string-data', 'generator', 'replacement', 'immutable', 'webhook-denial', 'webhook-warning'];
for (const name of [...deployed, 'argo-hashed', 'argo-parameter', 'release-error', 'env-url']) {
  await plane.kubectl(['apply', '--kustomize', join(repository.directory, name)]);
}
repository.write(filesOn(true));

// A webhook that repeats what it is shown, in part and in another case, as no scrubbing could recognise.
const tls = { cert: readFileSync(plane.certificateFile), key: readFileSync(plane.keyFile) };
const port = await freePort();
const webhook = createServer(tls, async (request, response) => {
  const review = JSON.parse(Buffer.concat(await request.toArray()).toString());
  const { uid, object, oldObject } = review.request;
  const message = [object, oldObject]
    .map((one) =>
      atob(one?.data.token ?? '')
        .slice(0, 12)
        .toUpperCase(),
    )
    .join(' ');
  const allowed = object.metadata.labels.webhook === 'warn';
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ ...review, response: { uid, allowed, status: { message }, warnings: [message] } }));
}).listen(port, '127.0.0.1');
after(() => {
  plane.stop();
  webhook.close().closeAllConnections();
});
await plane.request('POST', '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations', {
  metadata: { name: 'echo' },
  webhooks: [
    {
      name: 'echo.example.test',
      clientConfig: { url: `https://127.0.0.1:${port}`, caBundle: tls.cert.toString('base64') },
      objectSelector: { matchExpressions: [{ key: 'webhook', operator: 'Exists' }] },
      rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['*'], resources: ['secrets'] }],
      sideEffects: 'None',
      admissionReviewVersions: ['v1'],
      timeoutSeconds: 30,
    },
  ],
});
await waitFor('the webhook', async () => {
  const probe = { ...secret('probe', { token: 'x' }), metadata: { name: 'probe', labels: { webhook: 'deny' } } };
  return (await plane.request('POST', '/api/v1/namespaces/default/secrets?dryRun=All', probe)).status === 400;
});
const cluster = `--kubeconfig=${plane.kubeconfig}`;

test('the plan covers every route and holds no canary, nor does the cache', async () => {
  const cache = scratchDirectory();
  const plan = await planOf(repository, [cluster, `--cache-dir=${cache}`]);
  assert.deepEqual(
    names.filter((name) => !plan.units.some((unit) => unit.name === name)),
    [],
  );
  const secretIn = (name: string) => plan.resources.find((one) => one.kind === 'Secret' && one.namespace === name);
  for (const name of ['data', 'inflated', 'argo-values', 'argo-composed', 'argo-patch', 'release-values']) {
    assert.equal(secretIn(name)?.verified, 'server', name);
  }
  for (const name of ['immutable', 'webhook-denial', 'not-base64', 'misspelt-field']) {
    assert.equal(secretIn(name)?.action, 'reject', name);
  }
  assert.equal(secretIn('webhook-warning')?.warnings?.length, 1);
  assert.deepEqual({ plan: leaksIn(JSON.stringify(plan)), cache: leaksIn(contentsOf(cache)) }, { plan: [], cache: [] });
});

for (const args of [
  ['--format=text', cluster],
  ['--format=markdown', '--no-cluster'],
  ['--format=html', cluster],
  ['drift', '--format=json', cluster],
  ['build', '--no-cluster'],
  ['tree', '--no-cluster', '--format=json'],
]) {
  test(`no canary is printed by ${args.filter((arg) => arg !== cluster).join(' ')} --verbose`, async () => {
    const { stdout, stderr } = await kubeplan(repository, [...args, '--verbose']);
    assert.match(stdout, /string-data/);
    assert.deepEqual({ stdout: leaksIn(stdout), stderr: leaksIn(stderr) }, { stdout: [], stderr: [] });
  });
}

test('a parent that is built alone hides the inline values that are named or shaped like secrets', async () => {
  const parents = ['argo-parameter', 'argo-hashed', 'argo-error', 'argo-patch', 'release-extra', 'release-error'];
  const ids = parents.map((name) => `overlay:${name}`);
  const { stdout } = await kubeplan(repository, ['build', '--no-cluster', ...ids]);
  assert.equal(stdout.match(/^kind: (Application|HelmRelease)$/gm)?.length, parents.length);
  assert.deepEqual(leaksIn(stdout), []);
});

test("no canary is in the Action's log, summary, comment, review or files", async () => {
  const github = await startGitHub({});
  const own = (files: Files) =>
    JSON.parse(JSON.stringify(files).replaceAll(repositoryUrl, `${github.url}/acme/gitops`));
  github.repository.commit(own(filesOn(false)));
  github.push(own(filesOn(true)));
  const { log, summary, outputs, plan } = await runAction(github, {
    inputs: { kubeconfig: plane.kubeconfig },
    env: { RUNNER_DEBUG: '1' },
  });
  assert.ok(plan.resources.some((one) => one.kind === 'Secret' && one.namespace === 'argo-values'));
  assert.equal(github.comments.length, 1);
  const files = ['plan-file', 'report-file'].map((output) => readFileSync(outputs[output], 'utf8'));
  assert.deepEqual(
    leaksIn(JSON.stringify([log, summary, files, github.comments, github.reviews, github.statuses])),
    [],
  );
});
