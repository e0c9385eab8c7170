import { mapAt, toJson } from '../../manifest/json.ts';
import type { KubeObject } from '../../manifest/object.ts';
import type { ChartCapabilities } from '../../render/types.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import { digestOf } from '../../runtime/hash.ts';
import type { Recipe, Rendering, UnitContext } from '../../units/types.ts';
import { holdsSpec } from './declaring-files.ts';
import { cachedManifests } from './generate-paths.ts';
import type { Installation } from './installation.ts';
import { isClaimedByPlugin, readLive } from './live.ts';
import { prepareWithLiveInputs } from './live-inputs.ts';
import { declaredProjects, projectName, restrictionsOf, withProjectCheck } from './project.ts';
import { renderingOf } from './rendering.ts';
import type { FoundObject, RepositoryIndex } from './repository-index.ts';
import { approvalOf, earlierPruning } from './running-sync.ts';
import { isInferred, renderInferred } from './sets/inferred-application.ts';
import { argoNamespace, syncSettings } from './settings.ts';
import { isGitSource } from './sources/location.ts';
import { directoryOf } from './sources/open.ts';
import { SourceList } from './sources/source-list.ts';
import { destinationNamespace, namespaceOf, waitingReason } from './spec.ts';

export function prepareApplication(
  application: KubeObject,
  context: UnitContext,
  installation: Installation,
): Promise<Recipe> {
  return prepareWithLiveInputs(application, context, (...given) => prepare(...given, installation));
}

async function prepare(application: KubeObject, context: UnitContext, installation: Installation): Promise<Recipe> {
  const settings = await installation.settings(context, application);
  const plugins = installation.plugins(context, argoNamespace(application, settings));
  const sources = await new SourceList(context, application, settings, plugins).withEditedMirrors();
  const { followed, pinned, facts, guess, notes } = await sources.reach();
  const index = installation.index(context);

  const declared = await declaredProjects(index, projectName(application));
  const ownSource = sources.rendered.find(({ location }) => location.local);
  const usesKustomize = followed.some((file) => /kustomization/i.test(file));
  const buildOptions = usesKustomize && settings.data['kustomize.buildOptions'];
  // A plugin that discovers its sources may claim any directory, and a published source has other paths.
  const isDiscovering = [...plugins.configured, ...(await plugins.declared())].some(({ discover }) => discover);
  const chartSettings = sources.rendered.map(({ spec }) => spec.helm ?? null);
  const bareSpecs = await index.filesWithBareSpecs();
  const givesChartSpecs = holdsSpec(toJson(chartSettings)) || followed.some((file) => bareSpecs.has(file));
  return {
    fingerprint: digestOf(
      application.spec,
      waitingReason(application),
      approvalOf(application),
      context.tree.fingerprint(followed),
      facts,
      syncSettings(settings),
      buildOptions,
      declared.map(restrictionsOf),
    ),
    inputs: [...new Set([...followed, ...pinned])],
    indirectInputs: [...settings.files, ...declared.map(({ file }) => file)],
    guess,
    readsOnlyOverlay: ownSource !== undefined && !isDiscovering && !context.config.sources,
    path: ownSource && directoryOf(ownSource.spec),
    source: sources.describe(),
    declaresUnits:
      givesChartSpecs || (await mayDeclareUnitsRemotely(application, sources, followed, index)) || undefined,
    chartSettings,
    hasRemoteSource: sources.rendered.some(({ location }) => !location.local),
    notes,
    async deployer() {
      const live = await readLive(context.controllerCluster, application);
      return (await renderingOf(sources.scope, [], live, installation.jq)).deployer;
    },
    render(capabilities) {
      const rendering = render(sources, followed, capabilities, declared, installation);
      return isInferred(application) ? renderInferred(application, rendering) : rendering;
    },
  };
}

async function render(
  sources: SourceList,
  inputs: readonly string[],
  capabilities: ChartCapabilities,
  declared: readonly FoundObject[],
  installation: Installation,
): Promise<Rendering> {
  const { context, application, settings } = sources.scope;
  const { server, name } = mapAt(application, 'spec', 'destination');
  if (Boolean(server) === Boolean(name)) {
    throw new KubeplanError('spec.destination needs either server or name', {
      code: 'invalid-application',
      remedy: 'Give exactly one of them.',
    });
  }
  const [liveApplication, live] = await Promise.all([
    readLive(context.controllerCluster, application),
    installation.liveObjects(context, 'AppProject', argoNamespace(application, settings)),
  ]);
  const renderFrom = async (list: SourceList): Promise<Rendering> => {
    const outputs = await list.render(capabilities, (source) => isClaimedByPlugin(source, liveApplication));
    return renderingOf(list.scope, outputs, liveApplication, installation.jq);
  };
  const prunedFirst = earlierPruning(application, liveApplication, async (started, commit) => {
    const tree = /^[\da-f]{40}$/.test(commit) ? await context.treeAt(commit) : undefined;
    const list = tree && new SourceList({ ...context, tree }, started, settings, sources.scope.plugins);
    return list && (await renderFrom(list).catch(() => undefined))?.objects;
  });
  const own = await renderFrom(sources);
  const obstacle = own.sync?.obstacle ?? cachedManifests(application, liveApplication, inputs, context);
  const rendering = { ...own, sync: own.sync && { ...own.sync, obstacle, prunedFirst } };
  // A global project adds its own permissions to those of the projects that it selects.
  return settings.data.globalProjects
    ? rendering
    : withProjectCheck(rendering, application, { declared, live, mayBeWidened: !settings.complete });
}

/** Sources from elsewhere are not downloaded for an unaffected Application, unless it looks like an app of apps. */
async function mayDeclareUnitsRemotely(
  application: KubeObject,
  sources: SourceList,
  files: readonly string[],
  index: RepositoryIndex,
): Promise<boolean> {
  const remote = sources.rendered.filter(({ location }) => !location.local);
  if (remote.length === 0) return false;
  const deploysBesideItself = [namespaceOf(application), undefined].includes(destinationNamespace(application));
  return (
    remote.some(({ spec }) =>
      isGitSource(spec) ? deploysBesideItself : /apps$|applications?(ets?)?$/.test(String(spec.chart)),
    ) ||
    remote.some(({ spec }) => /repoURL/i.test(toJson(spec.helm ?? {}))) ||
    index.mentions(files, 'repoURL')
  );
}
