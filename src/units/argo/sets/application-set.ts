import { refOf, type KubeObject } from '../../../manifest/object.ts';
import { messageOf } from '../../../runtime/errors.ts';
import { digestOf } from '../../../runtime/hash.ts';
import { once } from '../../../runtime/memo.ts';
import type { Recipe, Unit, UnitContext } from '../../types.ts';
import type { Installation } from '../installation.ts';
import { owningSet } from '../live.ts';
import { mapsAt, namespaceOf } from '../spec.ts';
import { generateApplications } from './generate.ts';
import { typesIn } from './generators.ts';
import { setDeployer } from './set-policy.ts';
import { Templates } from './templates.ts';
import type { Generation } from './types.ts';

export function applicationSetUnit(set: KubeObject, installation: Installation): Unit {
  return {
    type: 'argo-applicationset',
    key: `${namespaceOf(set)}/${set.metadata.name}`,
    name: set.metadata.name,
    declaration: set,
    destination: { type: 'local' },
    prepare: (context) => prepare(set, context, installation),
  };
}

/** Only running the generators tells what they read, and the tree needs their Applications in any case. */
async function prepare(set: KubeObject, context: UnitContext, installation: Installation): Promise<Recipe> {
  const generation: Generation = {
    context,
    set,
    templates: new Templates(set, context.renderer),
    jq: installation.jq,
    clusters: () => installation.clusters(context, set),
    inputs: new Set(),
    indirectInputs: new Set(),
    notes: [],
  };
  const owned = once(async () => {
    const applications = await installation.liveObjects(context, 'Application', namespaceOf(set));
    return applications?.filter((application) => owningSet(application) === set.metadata.name);
  });
  const generated = generateApplications(generation, owned);
  const outcome = await generated.catch(messageOf);
  const notes = [...new Map(generation.notes.map((note) => [note.message, note])).values()];
  return {
    fingerprint: digestOf(set.spec, outcome),
    inputs: [...generation.inputs],
    indirectInputs: [...generation.indirectInputs],
    source: `generators: ${mapsAt(set, 'spec', 'generators').flatMap(typesIn).join(', ')}`,
    declaresUnits: true,
    ignoresCapabilities: true,
    render: async () => ({
      objects: await generated,
      notes,
      deployer: setDeployer(set, async () => (await owned())?.map(refOf) ?? []),
    }),
  };
}
