import { treePath } from '../../git/tree.ts';
import { toYaml } from '../../manifest/yaml.ts';
import { once } from '../../runtime/memo.ts';
import { withReplacedFiles } from '../context.ts';
import type { Layout } from '../export.ts';
import { apiVersionLists } from '../helm/api-versions.ts';
import { traitsOf } from '../helm/traits.ts';
import type { Job } from '../runner.ts';
import type { KustomizeInputs, KustomizeRequest, RenderOutput } from '../types.ts';
import { refuseAliasBombs } from './aliases.ts';
import { explainKustomize } from './errors.ts';
import type { Kustomization, KustomizationGraph } from './graph.ts';
import { BuildLayout, type LayoutTools } from './layout.ts';
import { mayHoldDuplicates, splitIntoParts } from './parts.ts';
import { textsAt, valuesAt } from './references.ts';

const ownTree = 'tree';

export async function kustomizeInputs(graph: KustomizationGraph, request: KustomizeRequest): Promise<KustomizeInputs> {
  const { tree, directory, kustomization, checkout = tree } = request;
  const { path, links } = await tree.resolve(directory).catch(() => ({ path: directory, links: [] }));
  const local = await graph.closure(tree, path, kustomization);
  const own = await graph.ownBasesOf(local, checkout).catch(() => ({ nodes: [], links: [] }));
  const nodes = checkout === tree ? [...local, ...own.nodes] : local;
  const remotes = [...local, ...own.nodes].flatMap((node) => [
    ...node.remotes.map(({ target }) => target),
    ...node.charts.flatMap((chart) =>
      chart.remote && !tree.isDirectory(chart.directory) ? chart.remote.repository : [],
    ),
  ]);
  return {
    files: filesOf(nodes, checkout === tree ? [...links, ...own.links] : links),
    ownBaseFiles: filesOf(own.nodes, own.links),
    bases: nodes.slice(1).map((node) => node.directory),
    remotes: [...new Set(remotes)],
  };
}

function filesOf(nodes: readonly Kustomization[], links: readonly string[]): string[] {
  return [...new Set([...links, ...nodes.flatMap((node) => [...node.consulted, ...node.links, ...node.files.keys()])])];
}

export async function kustomize(
  tools: LayoutTools,
  request: KustomizeRequest,
  altersPlaceholders = false,
): Promise<RenderOutput> {
  const { programs, runner, parser } = tools;
  const tree = withReplacedFiles(request.tree, request.replacedFiles);
  const { path: directory } = await tree.resolve(request.directory);
  const layout = new BuildLayout(tools, { ...request, checkout: request.checkout ?? request.tree, altersPlaceholders });
  const [program] = await Promise.all([
    programs.get('kustomize'),
    layout.add({ tree, prefix: ownTree, label: '' }, directory, request.kustomization),
  ]);

  const args = [treePath(ownTree, directory)];
  if (request.unrestricted) args.push('--load-restrictor=LoadRestrictionsNone');
  const helm = layout.charts.length > 0 ? await programs.get('helm') : undefined;
  const values = helm ? await chartValues(layout) : [];
  if (helm) {
    const { version, apiVersions = [] } = request.capabilities ?? {};
    args.push('--enable-helm', `--helm-command=${helm.path}`);
    if (version) args.push(`--helm-kube-version=${version}`);
    const lists = await apiVersionLists(apiVersions, { charts: layout.charts, values });
    args.push(...lists.map((list) => `--helm-api-versions=${list}`));
  }
  const traits = helm && (await traitsOf(layout.charts, values));
  const title = directory || '.';
  const job: Job = {
    title,
    program,
    args,
    layout: layout.files,
    helper: helm,
    cacheable: !request.holdsSecrets && !traits?.isUnstable,
    check: once(() => refuseAliasBombs(layout)),
    explain: (stderr) => explainKustomize(stderr, layout, request),
  };
  const outputOf = (text: string): RenderOutput => {
    const objects = once(() => parser.parse(text, `the output of kustomize for ${title}`));
    return {
      text,
      get objects() {
        return objects();
      },
      again: traits?.isUnstable ? () => runner.run(job).then(outputOf) : undefined,
      placeholders: layout.opaqueFiles && {
        reason: 'it is encrypted with SOPS',
        altered: async () => (await kustomize(tools, request, true)).objects,
        opaqueFiles: layout.opaqueFiles,
      },
      usesCapabilities: traits?.usesCapabilities,
      usesLookup: traits?.usesLookup,
      charts: helm && layout.charts.map(({ name, version, files }) => ({ name, version, files })),
    };
  };
  const parts = request.anyOrder ? await splitIntoParts(layout) : undefined;
  return outputOf((parts && (await buildInParts(tools, job, parts))) ?? (await runner.output(job)));
}

/** Undefined if anything is amiss. The whole build then fails as it does for the controller. */
async function buildInParts({ runner, parser }: LayoutTools, job: Job, parts: Layout[]): Promise<string | undefined> {
  const results = await Promise.allSettled(
    parts.map(async (layout) => {
      const text = await runner.output({ ...job, layout });
      return { text, objects: parser.parse(text, job.title) };
    }),
  );
  const outputs = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  if (outputs.length < parts.length || mayHoldDuplicates(outputs.flatMap(({ objects }) => objects))) return undefined;
  return outputs.flatMap(({ text }) => text || []).join('---\n');
}

/** Values can hold templates, which a chart runs with `tpl`. */
async function chartValues({ kustomizations }: BuildLayout): Promise<string[]> {
  return Promise.all(
    kustomizations.flatMap(({ mount, node }) => [
      ...[...node.files].flatMap(([path, field]) => (field === 'helmCharts' ? mount.tree.text(path) : [])),
      ...valuesAt(node.content, 'helmCharts.*.valuesInline').map(({ value }) => toYaml(value)),
      ...textsAt(node.content, 'helmCharts.*.nameTemplate'),
      ...node.plugins.map(({ configuration }) => toYaml(configuration)),
    ]),
  );
}
