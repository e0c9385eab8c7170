import { createPredictor } from '../cluster/apply/predictor.ts';
import { ignoreMatcher, type IgnoreMatcher } from '../diff/ignore.ts';
import type { Scrub, SensitiveField } from '../diff/redact.ts';
import { describeRef } from '../manifest/object.ts';
import { assemble } from '../plan/assemble.ts';
import type { Forecast, Resource } from '../plan/schema.ts';
import { messageOf } from '../runtime/errors.ts';
import { compareText, plural } from '../runtime/text.ts';
import type { UnitPair, UnitState } from '../units/types.ts';
import { GENERATED, withoutIgnored } from './hiding.ts';
import { Neighbours } from './neighbours.ts';
import { hasEffect, type Outcome } from './outcome.ts';
import { pendingObjects } from './pending.ts';
import { ancestorUnit, plannedUnit, type UnitSummary } from './planned-unit.ts';
import { present, sensitivityOf } from './present.ts';
import { Run, type ForecastInput } from './run.ts';
import { learnSecrets } from './sensitivity.ts';
import { Sites } from './sites.ts';
import { Stages, type Stage } from './stage.ts';
import { UnitForecasts } from './units.ts';

export type { ForecastInput };

/** A unit whose objects are worked out, but not yet redacted. */
interface Draft extends UnitSummary {
  listed: { outcome: Outcome; sensitive: SensitiveField[] }[];
  error?: string;
}

/** What the merge does to the selected units, or how the cluster has drifted from them. Free of secrets. */
export async function forecast(
  input: ForecastInput,
): Promise<Pick<Forecast, 'units' | 'resources' | 'errors' | 'clusters'>> {
  const { selected, services } = input;
  const run = new Run(input);
  const sites = new Sites(run);
  const stages = new Stages(run, sites);
  const neighbours = new Neighbours(run, sites);
  const forecasts = new UnitForecasts(run, stages, neighbours);
  const ignored = ignoreMatcher(services.config.ignore ?? []);

  services.log.progress(`Rendering ${plural(selected.length, 'unit')}`);
  const staged = await Promise.all(selected.map((pair) => stages.of(pair)));
  // A dry-run has to know what else the change creates, so the first waits for the last render.
  for (const cluster of new Set(input.pairs.flatMap(({ head }) => head?.target.cluster ?? []))) {
    run.predictors.set(cluster, createPredictor(cluster, pendingObjects(cluster, staged, stages, run)));
  }
  services.log.progress(`Comparing ${plural(selected.length, 'unit')}`);
  const drafts = await Promise.all(staged.map((stage) => draft(stage, { run, forecasts, neighbours, ignored })));

  // Only now is every secret known that could have found its way into another unit's text.
  const scrub: Scrub = (text) => services.secrets.scrub(text);
  const presented = drafts.map((unit) => ({
    unit,
    resources: unit.listed.map(({ outcome, sensitive }) => present(outcome, unit.stage, sensitive, scrub)),
  }));
  const errors = presented.flatMap(({ unit, resources }) => errorsOf(unit, resources)).map(scrub);
  const units = [
    ...drafts.map((unit) => plannedUnit(unit, input.mode === 'change', scrub)),
    ...ancestorsOf(selected).map((pair) => ancestorUnit(pair, scrub)),
  ];
  // An untouched object that could not be read is an error, not a resource.
  const resources = presented
    .flatMap(({ resources }) => resources)
    .filter(({ action, cause }) => action !== 'unchanged' || cause === 'pr');
  return {
    ...assemble({ units, resources }),
    clusters: await consultedClusters(staged, run),
    ...(errors.length > 0 && { errors: [...new Set(errors)].sort(compareText) }),
  };
}

async function draft(
  stage: Stage,
  {
    run,
    forecasts,
    neighbours,
    ignored,
  }: { run: Run; forecasts: UnitForecasts; neighbours: Neighbours; ignored: IgnoreMatcher },
): Promise<Draft> {
  const { pair } = stage;
  const place = await neighbours.placeOf(pair, (pair.head ?? pair.base) as UnitState);
  const hidden = new Map<string, number>();
  const tally = (rule: string, fields: number): void => {
    if (fields > 0) hidden.set(rule, (hidden.get(rule) ?? 0) + fields);
  };
  try {
    const { outcomes, generatedObjects, error } = await forecasts.of(stage);
    tally(GENERATED, generatedObjects);
    const shown = withoutIgnored(outcomes, ignored, tally);
    const rendered = (stage.head ?? stage.base)?.rendering.objects ?? [];
    learnSecrets(
      outcomes.flatMap(({ live }) => live ?? []),
      rendered,
      run.input.services.secrets,
    );
    const listed = await Promise.all(
      shown.map(async (outcome) => ({ outcome, sensitive: await sensitivityOf(outcome, stage) })),
    );
    const syncs = outcomes.some((outcome) => outcome.cause === 'pr' && hasEffect(outcome));
    return { stage, place, waiting: await forecasts.waitingOf(pair), hidden, syncs, listed, error };
  } catch (error) {
    const problem = { status: 'failed', message: messageOf(error) } as const;
    return { stage: { ...stage, problem }, place, waiting: undefined, hidden, syncs: false, listed: [] };
  }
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

function ancestorsOf(selected: readonly UnitPair[]): UnitPair[] {
  const ancestors = new Set<UnitPair>();
  for (const pair of selected) {
    for (let above = pair.parent; above && !ancestors.has(above); above = above.parent) ancestors.add(above);
  }
  for (const pair of selected) ancestors.delete(pair);
  return [...ancestors];
}

async function consultedClusters(staged: readonly Stage[], run: Run): Promise<NonNullable<Forecast['clusters']>> {
  const used = new Set(staged.flatMap(({ site, baseSite }) => [site.cluster ?? [], baseSite.cluster ?? []].flat()));
  const clusters = await Promise.all(
    [...used].map(async (cluster) => ({ name: cluster.name, ...(await run.contact(cluster)) })),
  );
  return clusters.sort((a, b) => compareText(a.name, b.name));
}
