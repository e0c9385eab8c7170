import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseYamlDocuments } from '../../src/manifest/yaml.ts';
import { argoApplication, fluxBootstrap, fluxKustomization } from '../support/gitops.ts';
import { planOf } from '../support/kubeplan.ts';
import { configMap, kustomization } from '../support/manifests.ts';
import { exec, scratchDirectory } from '../support/programs.ts';
import { createRepository, type Files } from '../support/repository.ts';
import { useTools } from '../support/toolchain.ts';

const baseCount = 4;
const layer = fc.record({
  value: fc.nat(2),
  generated: fc.nat(1),
  patched: fc.nat(1),
  /** Each base builds on at most one earlier base. */
  parent: fc.option(fc.nat(baseCount - 1)),
});
const state = fc.record({
  bases: fc.array(layer, { minLength: baseCount, maxLength: baseCount }),
  overlays: fc.array(layer, { minLength: 6, maxLength: 6 }),
});

function layerFiles(directory: string, { value, generated, patched }: any, parent: number | null, fields = {}): Files {
  const name = directory.replace('/', '-');
  return {
    [`${directory}/kustomization.yaml`]: kustomization({
      resources: ['map.yaml', ...(parent === null ? [] : [`../../bases/${parent}`])],
      configMapGenerator: [
        { name: `${name}-generated`, envs: ['values.env'], options: { disableNameSuffixHash: true } },
      ],
      patches: [{ path: 'patches/map.yml' }],
      ...fields,
    }),
    [`${directory}/map.yaml`]: configMap(name, { value: `${value}` }),
    [`${directory}/values.env`]: `KEY=${generated}\n`,
    [`${directory}/patches/map.yml`]: configMap(name, { patched: `${patched}` }),
  };
}

/** Of six overlays, two are plain, two are Applications and two are Flux Kustomizations. */
function filesOf({ bases, overlays }: any): Files {
  return Object.assign(
    {
      ...fluxBootstrap('clusters/one'),
      'clusters/one/apps.yaml': [0, 1].map((index) => fluxKustomization(`team-${index}`, `overlays/${index}`)),
      'argocd/apps.yaml': [2, 3].map((index) =>
        argoApplication(`team-${index}`, { path: `overlays/${index}` }, `team-${index}`),
      ),
      '.kubeplan.yaml': { exclude: ['bases'] },
    },
    ...bases.map((base: any, index: number) =>
      layerFiles(`bases/${index}`, base, base.parent !== null && base.parent < index ? base.parent : null),
    ),
    ...overlays.map((overlay: any, index: number) =>
      layerFiles(`overlays/${index}`, overlay, overlay.parent, { namespace: `team-${index}` }),
    ),
  );
}

async function renderEverything(directory: string) {
  const streams = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((index) => exec('kustomize', ['build', join(directory, `overlays/${index}`)])),
  );
  const objects: any[] = streams.flatMap((stream) => parseYamlDocuments(stream, 'kustomize'));
  return new Map(objects.map(({ metadata, data }) => [`${metadata.namespace}/${metadata.name}`, JSON.stringify(data)]));
}

test('planning what a change reaches equals rendering everything, with the cache and without', async () => {
  useTools();
  const cache = `--cache-dir=${scratchDirectory()}`;
  let changesSeen = 0;
  await fc.assert(
    fc.asyncProperty(state, state, fc.array(fc.nat(), { minLength: 1, maxLength: 8 }), async (first, second, picks) => {
      const repository = createRepository(filesOf(first));
      const before = await renderEverything(repository.directory);
      const edits = Object.entries(filesOf(second));
      repository.write(Object.fromEntries(picks.map((pick) => edits[pick % edits.length]!)));
      const after = await renderEverything(repository.directory);
      const differing = [...new Set([...before.keys(), ...after.keys()])].filter(
        (key) => before.get(key) !== after.get(key),
      );

      const plan = await planOf(repository, ['--no-cache']);
      assert.deepEqual(plan.resources.map(({ namespace, name }) => `${namespace}/${name}`).sort(), differing.sort());
      for (const run of ['filling', 'warm']) assert.deepEqual(await planOf(repository, [cache]), plan, run);
      changesSeen += differing.length;
    }),
    { seed: 11, numRuns: 12, endOnFailure: true },
  );
  assert.ok(changesSeen > 20, 'the generated changes reach too little to prove anything');
});
