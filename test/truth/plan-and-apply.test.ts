import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { refKey, refOf } from '../../src/manifest/object.ts';
import { startControlPlane } from '../support/control-plane.ts';
import { planOf } from '../support/kubeplan.ts';
import { configMap, deployment, kustomization, namespace } from '../support/manifests.ts';
import { crd, create, custom, grant, readEverything } from '../support/predicting.ts';
import { waitFor } from '../support/programs.ts';
import { createRepository, yamlStream } from '../support/repository.ts';
import { mismatches, snapshot } from '../support/truth.ts';
import { changes, thingSchema, type Change } from './changes.ts';

const plane = await startControlPlane({ controllers: true, users: ['reader'] });
after(() => plane.stop());
await create(plane, crd('Thing', thingSchema), ...grant('reader', [readEverything]));
await plane.kubectl(['wait', '--for=condition=Established', 'crd', '--all']);

const nameOf = ({ title }: Change) => title.replaceAll(' ', '-');
const filesOf = (objects: any[]) => ({
  'app/kustomization.yaml': kustomization({ resources: ['all.yaml'] }),
  'app/all.yaml': objects,
});
const methods = { 'client-side': [], 'server-side': ['--server-side', '--force-conflicts'] };
// What the server cannot be asked about, and no schema says.
const needsServer = ['strategy swapped'];

for (const [index, [method, flags]] of Object.entries(methods).entries()) {
  const apply = (objects: any[]) => plane.tryKubectl(['apply', '--filename=-', ...flags], yamlStream(objects));
  const placed = (change: Change, object: any) => ({
    ...object,
    metadata: { ...object.metadata, name: nameOf(change), namespace: method },
  });
  const side = (which: 'base' | 'head') =>
    changes.flatMap((change) => (change[which] ? placed(change, change[which]) : []));

  test(`the plan equals what a ${method} apply does`, async (t) => {
    const [base, head] = [side('base'), side('head')];
    const refs = [...base, ...head].map(refOf);
    await create(plane, namespace(method));
    assert.equal((await apply(base)).code, 0);
    await waitFor('the controllers to leave their marks', async () => {
      const held = [...(await snapshot(plane, base.map(refOf))).values()];
      return held.every(({ kind, status }) => kind !== 'Deployment' || status.observedGeneration);
    });
    const repository = createRepository(filesOf(base));
    const asAdmin = [`--kubeconfig=${plane.kubeconfig}`];
    const asReader = [`--kubeconfig=${plane.kubeconfigFor('reader')}`];

    await t.test('nothing has drifted after a deployment', async () => {
      for (const login of [asAdmin, asReader])
        assert.deepEqual((await planOf(repository, ['drift', ...login])).resources, []);
    });

    for (const change of changes.filter(({ edit }) => edit)) {
      await plane.kubectl([
        'patch',
        'deployment',
        nameOf(change),
        `--namespace=${method}`,
        `--patch=${JSON.stringify(change.edit)}`,
      ]);
    }
    repository.write(filesOf(head));
    const [plan, readOnlyPlan] = await Promise.all([planOf(repository, asAdmin), planOf(repository, asReader)]);
    await t.test('a second plan is the same', async () => assert.deepEqual(await planOf(repository, asAdmin), plan));

    const before = await snapshot(plane, refs);
    const { stdout } = await apply(head);
    const removed = changes.filter((change) => !change.head).map((change) => placed(change, change.base));
    await plane.kubectl(['delete', '--filename=-'], yamlStream(removed));
    const later = await snapshot(plane, refs);

    for (const change of changes) {
      await t.test(change.title, () => {
        const key = refKey(refOf(placed(change, change.head ?? change.base)));
        const only = (held: typeof before) => new Map([...held].filter(([other]) => other === key));
        const expected = Array.isArray(change.action) ? change.action[index] : (change.action ?? 'update');
        if (change.head)
          assert.equal(stdout.includes(`/${nameOf(change)} `), expected !== 'reject', 'what kubectl did');
        for (const judged of needsServer.includes(change.title) ? [plan] : [plan, readOnlyPlan]) {
          const resources = judged.resources.filter((resource) => refKey(resource) === key);
          const [{ action = 'unchanged', verified = 'server', message = '' } = {}] = resources;
          assert.equal(action.replace('unchanged', 'nothing'), expected, `${verified}: ${message}`);
          const wrong = mismatches({ resources }, only(before), only(later));
          // Without a dry-run, a new object may lack some of its defaults.
          const isExcused = (line: string) =>
            judged !== plan && action === 'create' && line.includes('to be undefined');
          assert.deepEqual(
            wrong.filter((line) => !isExcused(line)),
            [],
            verified,
          );
          if (judged === plan && change.head) assert.equal(verified, 'server');
        }
      });
    }
  });

  test(`a ${method} plan holds for a new namespace and a new CRD with their objects`, async () => {
    const [space, kind] = [`new-${method}`, ['Widget', 'Gadget'][index]!];
    const base = [configMap('anchor', {}, method)];
    const foundations = [namespace(space), crd(kind, thingSchema)];
    const dependants = [deployment('web', {}, space), custom(kind, 'one', { size: 1 }, space)];
    const refs = [...base, ...foundations, ...dependants].map(refOf);
    await apply(base);
    const repository = createRepository(filesOf(base));
    repository.write(filesOf([...base, ...foundations, ...dependants]));
    const plan = await planOf(repository, [`--kubeconfig=${plane.kubeconfig}`]);
    const before = await snapshot(plane, refs);
    await apply(foundations);
    await waitFor('the CRD to be served', async () => (await apply(dependants)).code === 0);
    assert.deepEqual(mismatches(plan, before, await snapshot(plane, refs)), []);
    assert.equal(plan.exitCode, 1);
  });
}
