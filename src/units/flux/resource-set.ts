import { listAt, mapAt, stringAt, type JsonMap } from '../../manifest/json.ts';
import { describeRef, objectKey, refOf, withMarks, type KubeObject } from '../../manifest/object.ts';
import { toYaml } from '../../manifest/yaml.ts';
import { KubeplanError, Unsupported } from '../../runtime/errors.ts';
import { groupBy } from '../../runtime/memo.ts';
import type { Deployer } from '../types.ts';
import { OPERATOR, commonMetadataOf, hasSwitch, namespaceOf, ownerLabels, ownerOf, qualifiedName } from './api.ts';
import { kubectlTakeOver } from './kustomize/deployer.ts';
import { normalize } from './kustomize/normalize.ts';
import { inventoryOf } from './live-state.ts';
import { renderTraced } from './tracing.ts';
import type { Draft, Reconciliation, UnitKind } from './unit.ts';
import { eachVariant, type Variant, type Variants } from './variants.ts';

const OWNER = `resourceset.${OPERATOR}`;
const maxInputSets = 10_000;

export const resourceSets: UnitKind = {
  type: 'flux-resourceset',
  controller: 'flux-operator',
  draft: draftResourceSet,
};

async function draftResourceSet(unit: Reconciliation): Promise<Draft> {
  const { declaration, lookup, trace } = unit;
  const set = declaration.actual;
  const providers = [declaration];
  for (const entry of listAt(set, 'spec', 'inputsFrom'))
    providers.push(await findProvider(stringAt(entry, 'name'), unit));
  const isPaused = hasSwitch(set, `${OPERATOR}/reconcile`, 'disabled');

  async function build(variant: Variant): Promise<KubeObject[]> {
    const { renderer, parser, place } = lookup.context;
    const templates = templatesOf(declaration[variant]);
    const jobs = inputSetsOf(
      providers.map((provider) => provider[variant]),
      variant,
    ).flatMap((data) => templates.map((template) => ({ template, data })));
    const { holdsSecrets } = trace;
    const texts = await renderer.goTemplates({
      jobs,
      delimiters: ['<<', '>>'],
      missingKey: 'error',
      dialect: 'flux',
      holdsSecrets,
    });
    const rendered = texts
      .flatMap((text) => parser.parse(text, `${describeRef(refOf(set))} as rendered`))
      .filter((object) => !hasSwitch(object, `${OPERATOR}/reconcile`, 'disabled'));
    const firsts = [...groupBy(rendered, objectKey).values()].flatMap((repeats) => repeats.slice(0, 1));
    const marks = [commonMetadataOf(declaration[variant]), { labels: ownerLabels(OWNER, declaration[variant]) }];
    return (await place(firsts, undefined)).map((object) => marks.reduce(withMarks, normalize(object)));
  }

  return {
    fingerprint: providers.map(({ actual }) => inputsOf(actual)),
    inputs: [],
    source: 'its own templates',
    held: isPaused ? `ResourceSet ${qualifiedName(set)} is marked ${OPERATOR}/reconcile: disabled.` : undefined,
    declaresUnits: true,
    ignoresCapabilities: true,
    render() {
      for (const provider of providers) trace.inherit(provider);
      const lacksId = providers.some(({ actual }) => inputsOf(actual).some((inputs) => inputs.id === undefined));
      if (lacksId && templatesOf(set).some((template) => /\binputs(\.\w+)?\.id\b/.test(template))) {
        trace.standIns.add('flux-operator makes up inputs.id');
      }
      return renderTraced(build, trace, resourceSetDeployer(unit), lookup);
    },
  };
}

/** A static provider's inputs are in git. Any other kind's are what it has last exported in the cluster. */
async function findProvider(
  name: string | undefined,
  { declaration, lookup }: Reconciliation,
): Promise<Variants<KubeObject>> {
  if (!name) throw new Unsupported('its inputs come from providers that are chosen by label');
  const ref = {
    apiVersion: `${OPERATOR}/v1`,
    kind: 'ResourceSetInputProvider',
    namespace: namespaceOf(declaration.actual),
    name,
  };
  const declared = await lookup.declared(ref);
  if (declared && stringAt(declared.variants.actual, 'spec', 'type') === 'Static') return declared.variants;
  const live = await lookup.liveObject(ref);
  if (!live) throw new Unsupported(`its inputs come from ${describeRef(ref)}, which has to run in a cluster first`);
  return eachVariant(() => live);
}

function inputsOf(provider: KubeObject): JsonMap[] {
  if (provider.kind === 'ResourceSet') return listAt(provider, 'spec', 'inputs').map((inputs) => mapAt(inputs));
  if (stringAt(provider, 'spec', 'type') === 'Static') return [mapAt(provider, 'spec', 'defaultValues')];
  return listAt(provider, 'status', 'exportedInputs').map((inputs) => mapAt(inputs));
}

/** The set comes first among its providers. Without any inputs its templates run once. */
function inputSetsOf(providers: readonly KubeObject[], variant: Variant): JsonMap[] {
  const idAt = (index: number): string => String(index + (variant === 'standInsAltered' ? 200_000 : 100_000));
  const groups = providers.map((object) => {
    const { apiVersion, kind, metadata } = object;
    const provider = { apiVersion, kind, name: metadata.name, namespace: namespaceOf(object) };
    const sets = inputsOf(object).map((inputs, index) => ({ id: idAt(index), ...inputs, provider }));
    return { key: metadata.name.toLowerCase().replace(/[^a-z\d]+/g, '_'), sets };
  });
  if (providers.length === 1 && groups[0]?.sets.length === 0) return [{}];
  if (stringAt(providers[0], 'spec', 'inputStrategy', 'name') !== 'Permute') return groups.flatMap(({ sets }) => sets);
  const filled = groups.filter(({ sets }) => sets.length > 0);
  if (filled.reduce((count, { sets }) => count * sets.length, 1) > maxInputSets) {
    throw new KubeplanError(`its inputs have more than ${maxInputSets} permutations`, { remedy: 'Split the set.' });
  }
  return filled
    .reduce<JsonMap[]>(
      (rows, { key, sets }) => rows.flatMap((row) => sets.map((inputs) => ({ ...row, [key]: inputs }))),
      [{}],
    )
    .flatMap((row, index) => (filled.length > 0 ? { id: idAt(index), ...row } : []));
}

function templatesOf(set: KubeObject): string[] {
  return [set.spec, ...listAt(set, 'spec', 'steps')].flatMap((holder) => [
    ...listAt(holder, 'resources').map(toYaml),
    ...[stringAt(holder, 'resourcesTemplate') ?? []].flat(),
  ]);
}

function resourceSetDeployer({ declaration, standing }: Reconciliation): Deployer {
  return {
    async apply(desired, live) {
      const { held, actsAs } = await standing();
      const forces = [desired, live].some((object) => hasSwitch(object, `${OPERATOR}/force`, 'enabled'));
      // The operator fills these from another object in the cluster.
      const isCopy = ['copyFrom', 'convertKubeConfigFrom'].some(
        (key) => desired.metadata.annotations?.[`${OPERATOR}/${key}`],
      );
      return {
        desired,
        policy: {
          method: 'server-side',
          fieldManager: 'flux-operator',
          validation: 'IgnoreBuiltIn',
          takeOver: kubectlTakeOver,
          recreate: forces ? 'when-invalid' : undefined,
          keepLive: isCopy ? [['data'], ['binaryData'], ['type']] : undefined,
          skip: held,
          actsAs,
        },
      };
    },
    async remove({ object, live }) {
      const { held } = await standing();
      const isKept = hasSwitch(live ?? object, `${OPERATOR}/prune`, 'disabled');
      const isForeign = live && ownerOf(OWNER, live) !== qualifiedName(declaration.actual);
      const message =
        held ??
        (isKept ? `It is marked ${OPERATOR}/prune: disabled.` : isForeign && "It lacks this ResourceSet's labels.");
      return message ? { action: 'orphan', message } : { action: 'delete' };
    },
    inventory: async () => inventoryOf((await standing()).live),
  };
}
