import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy, once } from '../../src/runtime/memo.ts';
import { createRestorer } from '../flux/truth/recording.ts';
import type { ControlPlane } from '../support/control-plane.ts';
import { planOf } from '../support/kubeplan.ts';
import { waitFor } from '../support/programs.ts';
import { readRecording, type Recording } from '../support/recordings.ts';
import { createRepository, type Files } from '../support/repository.ts';
import { judge } from './judge.ts';
import { startArgoPlane } from './lab/argo.ts';
import { startFluxPlane } from './lab/flux.ts';
import { kubeconfigOf } from './lab/identity.ts';
import { controllerOf, inAllOrders, scenarioOf } from './scenarios/scenario.ts';

// record.ts ran each scenario through real controllers. Here the cluster is put back as it was before the merge.

const started: { stop(): void }[] = [];
after(() => started.forEach((plane) => plane.stop()));
const lazily = (start: typeof startFluxPlane) => once(() => start().then((plane) => (started.push(plane), plane)));
const planes = { argo: lazily(startArgoPlane), flux: lazily(startFluxPlane) };

const directory = new URL('recordings/', import.meta.url);
const names = readdirSync(directory).map((file) => file.replace(/\.yaml$/, ''));
const recordingOf = (name: string) => readRecording(new URL(`${name}.yaml`, directory));

// The server refuses the selector that it once generated for a Job, unless that is marked as manual.
const restorable = (object: any) =>
  object.kind === 'Job' ? { ...object, spec: { ...object.spec, manualSelector: true } } : object;

/** The server takes up a new policy only after a moment. */
function enforced(plane: ControlPlane, namespace: string) {
  const guarded = { metadata: { name: 'probe', labels: { guarded: 'yes' } } };
  return waitFor('the policy', async () => {
    const { body } = await plane.request('POST', `/api/v1/namespaces/${namespace}/configmaps?dryRun=All`, guarded);
    return /failed expression/.test(body.message ?? '');
  });
}

/** A recording has neither the HelmChart nor the history, which together tell what Flux has packaged. */
async function packagedAtFirstCommit(plane: ControlPlane, id: string, [first, ...later]: Files[], url: string) {
  const repository = createRepository(first!, { url });
  const lastUpdateTime = new Date().toISOString();
  const artifact = {
    revision: '1.0.0',
    lastUpdateTime,
    digest: 'sha256:0',
    path: 'app.tgz',
    url: 'http://git.invalid',
  };
  const spec = { chart: './app', interval: '1m', sourceRef: { kind: 'GitRepository', name: 'flux-system' } };
  const metadata = { name: `${id}-app`, namespace: id };
  await createRestorer(plane)([
    { apiVersion: 'source.toolkit.fluxcd.io/v1', kind: 'HelmChart', metadata, spec, status: { artifact } },
  ]);
  // Commits are dated in whole seconds.
  await sleep(1100);
  for (const files of later) repository.commit(files);
  return repository;
}

/** The commit that a waiting sync keeps to is the history's first. It gets another id here. */
function withWaitingCommit(before: any[], [first, waiting, ...later]: Files[], url: string) {
  const repository = createRepository(first!, { url });
  const commit = repository.commit(waiting);
  for (const files of later) repository.commit(files);
  const { revision } = before.find(({ operation }) => operation).operation.sync;
  return { repository, before: JSON.parse(JSON.stringify(before).replaceAll(revision, commit)) };
}

async function planBefore(name: string, recording: Recording & { id: string }, isShallow = false) {
  const url = `http://git.invalid/${recording.id}.git`;
  const { commits, change, user } = scenarioOf(name, recording.id, url);
  const plane = await planes[controllerOf(name)]();
  const history =
    name.includes('then-approved') && !isShallow ? withWaitingCommit(recording.before, commits, url) : undefined;
  await createRestorer(plane)((history ?? recording).before.map(restorable));
  if (recording.before.some(({ kind }: any) => kind === 'ValidatingAdmissionPolicy'))
    await enforced(plane, recording.id);
  const repository = name.includes('unbumped')
    ? await packagedAtFirstCommit(plane, recording.id, commits, url)
    : (history?.repository ?? createRepository(Object.assign({}, ...commits), { url }));
  const kubeconfig = await kubeconfigOf(user, recording.id, plane, repository);
  repository.write(change);
  return planOf(repository, [`--kubeconfig=${kubeconfig}`, '--show-live-values']);
}

async function replay(name: string, recording = recordingOf(name), isShallow = false) {
  const plan = await planBefore(name, recording, isShallow);
  const { safeClaims } = scenarioOf(name, recording.id, `http://git.invalid/${recording.id}.git`);
  const orders = inAllOrders(name).filter((order) => names.includes(order));
  return judge(plan, { ...recording, safeClaims }, orders.map(recordingOf));
}

const exact = { mismatches: [], lossPassed: false, falseBlock: false };

describe('the plan is what the controller did, and stops where it stopped', { concurrency: 2 }, () => {
  for (const [controller, own] of groupBy(names, controllerOf)) {
    // One at a time, since a plan would take a scenario that is half restored for a part of its own repository.
    describe(controller, { concurrency: 1 }, () => {
      for (const name of own) test(name, async () => assert.deepEqual(await replay(name), exact));
    });
  }
});

test('a cluster Secret that a backlog deletes unread blocks for the claims of its Applications', async () => {
  const name = 'argo+no-secrets+set-cluster-removed';
  const { lossPassed, falseBlock } = await replay(
    name,
    readRecording(new URL(`blocked/${name}.yaml`, import.meta.url)),
  );
  assert.deepEqual({ lossPassed, falseBlock }, { lossPassed: false, falseBlock: false });
});

test('a resumed unit blocks for a claim that force may delete before another object stops the sync', async () => {
  const name = 'kustomization+resumed-onto-force';
  const { lossPassed } = await replay(name, readRecording(new URL(`blocked/${name}.yaml`, import.meta.url)));
  assert.equal(lossPassed, false);
});

test('an approved sync whose commit the clone lacks blocks for the claims that it may prune', async () => {
  const name = 'argo+taken-back-then-approved';
  const recording = recordingOf(name);
  const elsewhere = JSON.parse(JSON.stringify(recording).replaceAll(recording.id, 's000000'));
  assert.equal((await replay(name, elsewhere, true)).lossPassed, false);
});

test('the remedy for what a running sync prunes is to terminate that sync', async () => {
  const name = 'argo+approved-and-taken-back';
  const recording = recordingOf(name);
  const { findings } = await planBefore(
    name,
    JSON.parse(JSON.stringify(recording).replaceAll(recording.id, 's000001')),
  );
  const losses = findings.filter(({ rule }) => rule === 'data-loss');
  assert.equal(losses.length, 1);
  assert.match(losses[0]!.remedy!, /^Terminate the running sync/);
});
