import { treePath } from '../../../git/tree.ts';
import { deepEqual, getAt, listAt, stringAt } from '../../../manifest/json.ts';
import { refOf, type KubeObject } from '../../../manifest/object.ts';
import { dataOf } from '../../../manifest/secret.ts';
import { info } from '../../../runtime/diagnostic.ts';
import { once } from '../../../runtime/memo.ts';
import type { Deployer } from '../../../units/types.ts';
import { helmMajorOf } from '../installation.ts';
import { referToAll } from '../referenced-data.ts';
import { releaseRules } from '../sync-order.ts';
import { refusePlaceholders } from '../tracing.ts';
import type { PartialRecipe, Reconciliation } from '../unit.ts';
import { isSamePackage, resolveChart, withoutUnversionedEdits, type Chart, type ChartFiles } from './chart.ts';
import { releaseDeployer, type ReleaseAction } from './deployer.ts';
import { hasFailedUpgrade } from './inventory.ts';
import { pointToNewUnit, signsOfUnits } from './nested-units.ts';
import { earlierPackage } from './packaged-chart.ts';
import { renderRelease } from './release.ts';
import { releaseTargetOf } from './target.ts';

const noAction: ReleaseAction = { step: 'upgrade', reinstalls: false, changesNamespace: false, makesRevision: false };

export function idleDeployer(unit: Reconciliation): Promise<Deployer> {
  return releaseDeployer(unit, () => Promise.resolve(noAction), undefined);
}

// Besides the chart, these make helm-controller upgrade a release.
const upgradingFields = ['values', 'valuesFrom', 'postRenderers', 'commonMetadata'];

export async function prepareRelease(unit: Reconciliation): Promise<PartialRecipe> {
  const { lookup } = unit;
  const { tree, otherTree } = lookup.context;
  refusePlaceholders(unit.declaration, ['chart', 'chartRef']);
  const release = unit.declaration.actual;
  const before = lookup.base?.rendered(refOf(release));
  const chartBefore = before && lookup.base && (await resolveChart(before, lookup.base).catch(() => undefined));
  const chart = withoutUnversionedEdits(await resolveChart(release, lookup), chartBefore);
  const references = await referToAll(listAt(release, 'spec', 'valuesFrom'), release, lookup);

  const files = once(chart.load);
  async function packaged(): Promise<ChartFiles> {
    const inGit = await files();
    const metadata = [treePath(inGit.directory, 'Chart.yaml')];
    const isKept =
      lookup.context.name === 'base'
        ? tree.fingerprint(metadata) === otherTree.fingerprint(metadata)
        : isSamePackage(chart, chartBefore);
    const earlier = isKept ? await earlierPackage(chart, inGit, lookup) : undefined;
    if (!earlier) return inGit;
    const message = `Chart ${chart.packagedAs} has been edited since Flux packaged it, so it is planned as of commit ${earlier.tree.revision.slice(0, 7)}. The edits arrive with its next version, or once source-controller has lost its storage.`;
    unit.trace.note(info('chart-packaged-earlier', message, { chart: chart.packagedAs }));
    return earlier;
  }

  const action = once(async (): Promise<ReleaseAction> => {
    const { live } = await unit.liveState();
    // Until a controller has reported on it, whatever the base declares is taken to be installed.
    const isInstalled =
      listAt(live, 'status', 'history').length > 0 ||
      (listAt(live, 'status', 'conditions').length === 0 && (!!live || !!before || lookup.context.name === 'base'));
    const chartNameBefore = (await chartBefore?.load().catch(() => undefined))?.name;
    // The cluster's spec tells where it is installed, since a parent may not have applied the base's.
    const isTargetKnown = deepEqual(releaseTargetOf(release), releaseTargetOf(unit.declaration.placeholdersAltered));
    const installed = before && isTargetKnown && live ? live : before;
    const reinstalls =
      isInstalled && !!installed && movesRelease(installed, release, chartNameBefore, (await files()).name);
    const changesNamespace = !!installed && releaseTargetOf(installed).namespace !== releaseTargetOf(release).namespace;
    const makesRevision =
      lookup.base !== undefined &&
      (!deepEqual(chart.fingerprint, chartBefore?.fingerprint) ||
        upgradingFields.some((field) => !deepEqual(getAt(before, ['spec', field]), getAt(release, ['spec', field]))) ||
        (references.length > 0 && tree.fingerprint(lookup.inputs) !== otherTree.fingerprint(lookup.inputs)));
    return { step: isInstalled && !reinstalls ? 'upgrade' : 'install', reinstalls, changesNamespace, makesRevision };
  });

  const fingerprint = [chart.fingerprint, references.map((reference) => reference.fingerprint)];
  const values = getAt(release, ['spec', 'values']);
  const referredValues = references.map(({ ref }) => Object.fromEntries(dataOf(lookup.rendered(ref))));
  const given = [values ?? null, ...referredValues, ...listAt(release, 'spec', 'postRenderers')];
  return {
    fingerprint,
    inputs: chart.inputs,
    path: chart.path,
    source: chart.description,
    chartSettings: [chart.description, values ?? null],
    declaresUnits: pointToNewUnit(signsOfUnits(given, tree), lookup.scope.root) || undefined,
    suspension: chart.suspension,
    notes: chart.notes,
    async render(capabilities) {
      // Helm is slow to tell its version, so it is asked while the chart downloads. The render reports any fault.
      lookup.context.renderer.helmVersion(helmMajorOf(await unit.installation())).catch(() => undefined);
      const version = await versionSeen(unit, chart, chartBefore, await files());
      const rendering = await renderRelease(unit, {
        chart: await packaged(),
        version,
        references,
        action,
        capabilities,
      });
      // Any new spec gives a failed upgrade another try.
      const spec = hasFailedUpgrade((await unit.liveState()).live)
        ? release.spec
        : upgradingFields.map((field) => getAt(release, ['spec', field]));
      const inputs = [fingerprint, spec];
      const { step, reinstalls } = await action();
      return {
        ...rendering,
        sync: releaseRules(release, { action: step, reinstalls, objects: rendering.objects }, inputs),
      };
    },
  };
}

function movesRelease(before: KubeObject, after: KubeObject, chartBefore: string | undefined, chart: string): boolean {
  const staysInPlace = stringAt(after, 'spec', 'upgrade', 'chartNameChangeStrategy') === 'InPlaceUpdate';
  return (
    !deepEqual(releaseTargetOf(before), releaseTargetOf(after)) || (!staysInPlace && (chartBefore ?? chart) !== chart)
  );
}

/** `.Chart.Version` as templates see it: Flux puts a revision and the HelmChart's generation in its build metadata. */
async function versionSeen(
  unit: Reconciliation,
  chart: Chart,
  before: Chart | undefined,
  files: ChartFiles,
): Promise<string> {
  const revision = await revisionSeen(unit, chart, before, files);
  const generation = await generationSeen(unit, chart, before);
  const metadata = [revision, generation].filter(Boolean).join('.');
  return metadata ? `${files.version.split('+')[0]}+${metadata}` : files.version;
}

async function revisionSeen(
  unit: Reconciliation,
  chart: Chart,
  before: Chart | undefined,
  { revision, isRevisionGuessed }: ChartFiles,
): Promise<string | undefined> {
  if (!revision) return undefined;
  if (!chart.template && (await unit.installation()).gate('DisableChartDigestTracking')) return undefined;
  if (!isRevisionGuessed && chart.inputs.length === 0) return revision;
  if (unit.lookup.base && !deepEqual(chart.fingerprint, before?.fingerprint)) {
    const message = `Flux appends the revision to the chart's version. ${revision} stands in for the one that the merge will make.`;
    unit.trace.note(info('placeholder-revision', message));
    return revision;
  }
  if (!isRevisionGuessed) return revision;
  const deployed = stringAt((await unit.liveState()).live, 'status', 'history', 0, 'chartVersion');
  return deployed?.split('+')[1] || revision;
}

/** Only a HelmChart that lists values files adds its generation. */
async function generationSeen(
  { lookup }: Reconciliation,
  { template }: Chart,
  before: Chart | undefined,
): Promise<number | undefined> {
  if (!template || listAt(template, 'spec', 'valuesFiles').length === 0) return undefined;
  const current = getAt(await lookup.liveObject(refOf(template)), ['metadata', 'generation']);
  const isEdited = before?.template && !deepEqual(before.template.spec, template.spec);
  return Number(current ?? 1) + (isEdited ? 1 : 0);
}
