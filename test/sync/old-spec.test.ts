import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mergePatch } from '../../src/manifest/json.ts';
import { fluxIn } from '../flux/fixtures.ts';
import { planOf } from '../support/kubeplan.ts';
import { claim, configMap, deployment } from '../support/manifests.ts';
import { createRepository, type Files } from '../support/repository.ts';

// What an old spec loses in a race, where no object of the settled sync is deleted.

const url = 'https://git.example.test/shop.git';
const flux = fluxIn('shop', url);
const app = (spec: object = {}) => ({ 'cluster/app.yaml': flux.kustomization('app', spec) });

async function lossesOf(files: Files, change: Files) {
  const repository = createRepository({ ...flux.bootstrap(), ...app(), ...files }, { url });
  repository.write(change);
  const { findings } = await planOf(repository, ['--no-cluster']);
  return findings.flatMap(({ rule, message, remedy }) => (rule === 'data-loss' ? `${message} ${remedy}` : []));
}

test('a StatefulSet that only the old spec scales down loses its claims', async () => {
  const database = (replicas: number, whenScaled: string) => {
    const { metadata, spec } = claim('db') as any;
    const fields = { replicas, volumeClaimTemplates: [{ metadata, spec }] };
    const patch = { kind: 'StatefulSet', spec: { ...fields, persistentVolumeClaimRetentionPolicy: { whenScaled } } };
    return { 'app/db.yaml': mergePatch(deployment('db', {}, 'shop'), patch) };
  };
  const patch = '[{"op":"replace","path":"/spec/replicas","value":3}]';
  const patched = app({ patches: [{ target: { kind: 'StatefulSet' }, patch }] });
  const moved = (whenScaled: string) => lossesOf(database(3, whenScaled), { ...database(1, whenScaled), ...patched });
  assert.match((await moved('Delete')).join(), /before it gets its new spec.*StatefulSet\. Split the change/);
  assert.deepEqual(await moved('Retain'), []);
});

test('the old spec prunes even if the new one cannot be rendered', async () => {
  const files = { 'app/data.yaml': claim('data', 'shop'), 'app/note.yaml': configMap('note', {}, 'shop') };
  const elsewhere = app({ sourceRef: { kind: 'Bucket', name: 'elsewhere' } });
  assert.match(
    (await lossesOf(files, { ...elsewhere, 'app/data.yaml': null })).join(),
    /PersistentVolumeClaim\. Split/,
  );
  assert.deepEqual(await lossesOf(files, elsewhere), []);
});
