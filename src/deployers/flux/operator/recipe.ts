import { listAt, stringAt } from '../../../manifest/json.ts';
import { describeRef, objectKey, refOf, withLabelsAndAnnotations, type KubeObject } from '../../../manifest/object.ts';
import { toYaml } from '../../../manifest/yaml.ts';
import { groupBy } from '../../../runtime/memo.ts';
import type { Variant } from '../../../secrets/variants.ts';
import { OPERATOR, commonMetadataOf, hasSwitch, ownerLabels, qualifiedName, RESOURCE_SET } from '../api.ts';
import { normalize } from '../kustomize/normalize.ts';
import { renderTraced } from '../tracing.ts';
import type { PartialRecipe, Reconciliation } from '../unit.ts';
import { resourceSetDeployer } from './deployer.ts';
import { findProvider, inputSetsOf, inputsOf } from './inputs.ts';

export async function prepareResourceSet(unit: Reconciliation): Promise<PartialRecipe> {
  const { declaration, lookup, trace } = unit;
  const set = declaration.actual;
  const providers = [declaration];
  for (const entry of listAt(set, 'spec', 'inputsFrom'))
    providers.push(await findProvider(stringAt(entry, 'name'), unit));
  const isPaused = hasSwitch(set, `${OPERATOR}/reconcile`, 'disabled');

  async function build(variant: Variant): Promise<KubeObject[]> {
    const { renderer, parser, assignNamespaces } = lookup.context;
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
    // Of two objects with one name, the operator keeps the first.
    const firsts = [...groupBy(rendered, objectKey).values()].flatMap((repeats) => repeats.slice(0, 1));
    const additions = [
      commonMetadataOf(declaration[variant]),
      { labels: ownerLabels(RESOURCE_SET, declaration[variant]) },
    ];
    return (await assignNamespaces(firsts, undefined)).map((object) =>
      additions.reduce(withLabelsAndAnnotations, normalize(object)),
    );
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
        trace.placeholders.add('flux-operator makes up inputs.id');
      }
      return renderTraced(build, trace, resourceSetDeployer(unit), lookup);
    },
  };
}

function templatesOf(set: KubeObject): string[] {
  return [set.spec, ...listAt(set, 'spec', 'steps')].flatMap((holder) => [
    ...listAt(holder, 'resources').map(toYaml),
    ...[stringAt(holder, 'resourcesTemplate') ?? []].flat(),
  ]);
}
