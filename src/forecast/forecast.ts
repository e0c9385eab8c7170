import { createPredictor } from '../cluster/apply/predictor.ts';
import type { Scrub } from '../diff/redact.ts';
import { describeRef } from '../manifest/object.ts';
import { assemble } from '../plan/assemble.ts';
import type { Forecast, Resource } from '../plan/schema.ts';
import { compareText, plural } from '../runtime/text.ts';
import { ancestorsOf } from '../units/node.ts';
import { Drafts, type Draft } from './drafts.ts';
import { pendingObjects } from './pending.ts';
import { ancestorUnit, plannedUnit } from './planned-unit.ts';
import { present } from './present.ts';
import { Run, type ForecastInput } from './run.ts';
import { Sites } from './sites.ts';
import { Stages, type Stage } from './stage.ts';
import { publicIds, withIds } from './unit-ids.ts';

const checkedNowhere =
  'No unit was found in the cluster, so drift was not checked. Choose its --context, or list its units under clusters[].paths in .kubeplan.yaml.';

/** What the merge does to the selected units, or how the cluster has drifted from them. Free of secrets. */
export async function forecast(
  input: ForecastInput,
): Promise<Pick<Forecast, 'units' | 'resources' | 'errors' | 'clusters'>> {
  const { selected, services } = input;
  const run = new Run(input);
  const sites = new Sites(run);
  const stages = new Stages(run, sites);
  const drafts = new Drafts(run, sites, stages);

  const staged = await Promise.all(selected.map((pair) => stages.of(pair)));
  // A dry-run has to know what else the change creates, so the first waits for the last render.
  for (const cluster of new Set(input.pairs.flatMap(({ head }) => head?.target.cluster ?? []))) {
    run.predictors.set(cluster, createPredictor(cluster, pendingObjects(cluster, staged, stages, run)));
  }
  services.log.progress(`Comparing ${plural(selected.length, 'unit')}`);
  const drafted = await Promise.all(staged.map((stage) => drafts.of(stage)));

  // Only now is every secret known that could have found its way into another unit's text.
  const scrub: Scrub = (text) => services.secrets.scrub(text);
  const presented = drafted.map((unit) => ({
    unit,
    resources: unit.listed.map(({ outcome, sensitive }) => present(outcome, unit.stage, sensitive, scrub)),
  }));
  const errors = presented.flatMap(({ unit, resources }) => errorsOf(unit, resources)).map(scrub);
  if (input.mode === 'drift' && errors.length === 0 && isCheckedNowhere(staged, input)) errors.push(checkedNowhere);
  const ancestors = new Set(selected.flatMap((pair) => ancestorsOf(pair)));
  for (const pair of selected) ancestors.delete(pair);
  const units = [
    ...drafted.map((unit) => plannedUnit(unit, input.mode === 'change', scrub)),
    ...[...ancestors].map((pair) => ancestorUnit(pair, scrub)),
  ];
  // An untouched object that could not be read is an error, not a resource.
  const resources = presented
    .flatMap(({ resources }) => resources)
    .filter(({ action, cause }) => action !== 'unchanged' || cause === 'pr');
  return {
    ...assemble(withIds({ units, resources }, publicIds(input.pairs, scrub))),
    clusters: await consultedClusters(staged, run),
    ...(errors.length > 0 && { errors: [...new Set(errors)].sort(compareText) }),
  };
}

/** One shard may well hold only units of other clusters. */
function isCheckedNowhere(staged: readonly Stage[], { pairs }: ForecastInput): boolean {
  return staged.length === pairs.length && staged.every(({ cluster }) => !cluster);
}

function errorsOf({ stage, listed, error }: Draft, resources: Resource[]): string[] {
  const faulty = resources.filter((_resource, index) => listed[index]?.outcome.faulty);
  const [first] = faulty;
  const others = faulty.length > 1 ? ` and ${plural(faulty.length - 1, 'other object')}` : '';
  return [
    stage.site.error,
    stage.baseSite.error,
    error && `${stage.pair.name}: ${error}`,
    first && `${stage.pair.name}: ${describeRef(first)}${others} could not be checked. ${first.message}`,
  ].filter((message) => message !== undefined);
}

async function consultedClusters(staged: readonly Stage[], run: Run): Promise<NonNullable<Forecast['clusters']>> {
  const used = new Set(staged.flatMap(({ site, baseSite }) => [site.cluster ?? [], baseSite.cluster ?? []].flat()));
  const clusters = await Promise.all(
    [...used].map(async (cluster) => ({ name: cluster.name, ...(await run.contact(cluster)) })),
  );
  return clusters.sort((a, b) => compareText(a.name, b.name));
}
