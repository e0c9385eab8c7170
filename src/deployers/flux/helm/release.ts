import { treePath } from '../../../git/tree.ts';
import { getAt, listAt, stringAt } from '../../../manifest/json.ts';
import type { KubeObject } from '../../../manifest/object.ts';
import { toYaml } from '../../../manifest/yaml.ts';
import { BACKLOG_MAY_LOSE_DATA } from '../../../plan/codes.ts';
import type { ChartCapabilities, HelmRequest } from '../../../render/types.ts';
import { gap, info, type Diagnostic } from '../../../runtime/diagnostic.ts';
import { Unsupported, messageOf, reasonOf } from '../../../runtime/errors.ts';
import { once } from '../../../runtime/memo.ts';
import type { Variant } from '../../../secrets/variants.ts';
import type { Rendering } from '../../../units/types.ts';
import { refuseImpossibleRelease } from '../../helm/obstacles.ts';
import { createdNamespace, hookPhasesOf } from '../../helm/ownership.ts';
import { survivingObjects } from '../../helm/stored-manifest.ts';
import { storedRelease, type Revision } from '../../helm/stored-release.ts';
import { releaseTemplates } from '../../helm/templates.ts';
import { helmMismatch } from '../../helm/version.ts';
import { isSet } from '../api.ts';
import { helmMajorOf } from '../installation.ts';
import type { DataReference } from '../referenced-data.ts';
import { renderTraced } from '../tracing.ts';
import type { Reconciliation } from '../unit.ts';
import type { ChartFiles } from './chart.ts';
import { releaseDeployer, type ReleaseAction } from './deployer.ts';
import { hasFailedUpgrade, unlistableDataKinds } from './inventory.ts';
import { isHook, postRender, refuseRepeatedKeys } from './post-render.ts';
import { releaseTargetOf } from './target.ts';
import { composeValues, readLayers } from './values.ts';

export interface ReleaseInput {
  chart: ChartFiles;
  version: string;
  references: readonly DataReference[];
  action(): Promise<ReleaseAction>;
  capabilities: ChartCapabilities;
}

export async function renderRelease(unit: Reconciliation, input: ReleaseInput): Promise<Rendering> {
  const { declaration, lookup, trace } = unit;
  const { context } = lookup;
  const { chart, capabilities } = input;
  const release = declaration.actual;
  const [{ step, reinstalls, makesRevision }, layers, replacedFiles, { live }, installation] = await Promise.all([
    input.action(),
    readLayers(input.references, trace),
    replacedFilesOf(input),
    unit.liveState(),
    unit.installation(),
  ]);
  const isInstalled = step === 'upgrade';
  const stored = isInstalled ? await storedRelease(context, releaseTargetOf(release), historyIn(live)) : undefined;
  const helmMajor = helmMajorOf(installation);
  // A release that the base declares and the cluster lacks may well run in another cluster.
  const run = { isInstalled, makesRevision, stored, cluster: live || !isInstalled ? context.cluster : undefined };
  const requestFor = (variant: Variant): HelmRequest => {
    const { name, namespace } = releaseTargetOf(declaration[variant]);
    const { values, integers } = composeValues(declaration[variant], layers, variant, lookup.learn);
    return {
      tree: chart.tree,
      directory: chart.directory,
      isPackaged: chart.isPackaged,
      directDependenciesOnly: true,
      releaseName: name,
      namespace,
      values: [toYaml(values)],
      set: integers,
      replacedFiles,
      capabilities,
      helmMajor,
      // A schema may well refuse a placeholder or an altered value.
      skipSchemaValidation:
        variant !== 'actual' ||
        trace.placeholders.size > 0 ||
        !!trace.gitOnly ||
        isSet(release, 'spec', step, 'disableSchemaValidation'),
      skipTests: !isSet(release, 'spec', 'test', 'enable'),
      holdsSecrets: trace.holdsSecrets || trace.holdsLiveValues,
    };
  };
  const templates = await releaseTemplates(context, run, requestFor);
  trace.holdsSecrets ||= templates.holdsClusterValues;
  if (templates.placeholderReason) trace.placeholders.add(templates.placeholderReason);

  async function build(variant: Variant): Promise<KubeObject[]> {
    const output = await templates.of(variant);
    // What the base has deployed is not refused after the fact.
    if (lookup.context.name === 'head') refuseRepeatedKeys(output.text);
    return postRender(output, declaration[variant], unit);
  }

  // Hooks are traced along with the rest, so that a secret in one is found too.
  const deployer = await releaseDeployer(unit, input.action, stored);
  const rendering = await renderTraced(build, trace, deployer, lookup).catch((error: unknown) => {
    // A chart that requires one of the unknown values is not at fault.
    const mayLackValues = trace.gitOnly && reasonOf(error).code !== 'invalid-template';
    throw mayLackValues
      ? new Unsupported(`${trace.gitOnly} Without them: ${messageOf(error)}`, { code: 'values-required' })
      : error;
  });
  const output = await templates.of('actual');
  const reinstall = reinstalls ? 'The old release is uninstalled before the new one is installed.' : undefined;
  if (reinstall) trace.note(info('release-reinstalled', reinstall));
  if (makesRevision) await refuseImpossibleRelease(output, stored, context.cluster);
  for (const note of [...templates.notes, ...(await helmMismatch(context.renderer, 'Flux', helmMajor))])
    trace.note(note);
  if (step === 'upgrade' && isSet(release, 'spec', 'upgrade', 'preserveValues')) {
    trace.note(
      gap('values-preserved', 'upgrade.preserveValues keeps the values of earlier releases, which are not known here.'),
    );
  }
  if (isInstalled && hasFailedUpgrade(live) && !stored?.objects) {
    const kinds = makesRevision && context.cluster ? await unlistableDataKinds(release, context.cluster) : [];
    trace.note(noteOnUnreadRecord(kinds));
  }
  // `disableHooks` leaves those of a rollback, an uninstall and a test.
  const isOff = (hook: KubeObject): boolean =>
    isSet(release, 'spec', step, 'disableHooks') &&
    hookPhasesOf(hook).every((phase) => /-(install|upgrade)$/.test(phase));
  const hooks = rendering.objects.filter((object) => isHook(object) && !isOff(object));
  const { again } = output;
  const { perturbed } = rendering;
  return {
    ...rendering,
    objects: survivingObjects(
      rendering.objects.filter((object) => !isHook(object)),
      stored,
    ),
    perturbed: perturbed && once(async () => (await perturbed()).filter((object) => !isHook(object))),
    hooks: hooks.map((object) => ({ object, phases: hookPhasesOf(object) })),
    prerequisites: step === 'install' ? namespaceToCreate(release) : [],
    notes: trace.notes,
    reinstall,
    mayKeepGenerated: templates.mayKeepGenerated,
    charts: [{ ...output.charts[0], name: chart.name, version: chart.version }],
    usesCapabilities: output.usesCapabilities,
    again: again && (async () => postRender({ crds: output.crds, objects: (await again()).objects }, release, unit)),
  };
}

/** Its status names the records, so that no Secret has to be listed. */
function noteOnUnreadRecord(kinds: string[]): Diagnostic {
  const cause = "Its last upgrade failed, and Helm's record may not be read.";
  if (kinds.length > 0) {
    const message = `${cause} It could delete objects that hold data and may not be listed: ${kinds.join(', ')}.`;
    return gap(BACKLOG_MAY_LOSE_DATA, message, { kinds });
  }
  const message = `${cause} Of the kinds that have left the chart since the last good upgrade, only those that hold data are seen to be deleted.`;
  return gap('stored-release-unread', message);
}

function historyIn(live: KubeObject | undefined): Revision[] {
  return listAt(live, 'status', 'history').map((entry) => ({
    number: Number(getAt(entry, ['version'])),
    status: stringAt(entry, 'status') ?? '',
  }));
}

async function replacedFilesOf({ chart, version }: ReleaseInput): Promise<Map<string, string>> {
  const files = new Map(chart.values === undefined ? [] : [['values.yaml', chart.values]]);
  if (version === chart.version) return files;
  const metadata = await chart.tree.text(treePath(chart.directory, 'Chart.yaml'));
  return files.set(
    'Chart.yaml',
    metadata.replace(/^version:.*$/m, () => `version: ${JSON.stringify(version)}`),
  );
}

function namespaceToCreate(release: KubeObject): KubeObject[] {
  const name = stringAt(release, 'spec', 'targetNamespace');
  return name && isSet(release, 'spec', 'install', 'createNamespace') ? [createdNamespace(name)] : [];
}
