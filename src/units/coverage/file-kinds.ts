import { posix } from 'node:path';
import { pathMatcher } from '../../config/globs.ts';
import { isKustomizationFile, isWithin, parentOf, type Tree } from '../../git/tree.ts';
import { remember } from '../../runtime/memo.ts';
import type { Side } from '../types.ts';
import { isChartArchive } from './chart-archives.ts';
import { ChartTemplates } from './chart-templates.ts';
import {
  chartsAround,
  isData,
  isDocumentation,
  isForPeopleOrCi,
  isGeneratorSource,
  isTemplate,
  mayNameInputs,
} from './file-names.ts';
import { GeneratorSources } from './generator-sources.ts';
import { altersInlineReleases } from './inline-releases.ts';
import { linksOf, pathsTo } from './links.ts';
import { LooseData } from './loose-data.ts';
import { manifestFormOf, type ManifestForm } from './manifest-files.ts';
import { isCodeOrItsSettings, isSourceCode } from './other-tools.ts';
import { isStackForKubernetes } from './programs.ts';
import { altersScriptSettings, altersSourcedSettings } from './script-settings.ts';
import { signsOfScripts } from './script-text.ts';
import { mentionsOfFile, mentionsOn, type Mention } from './scripts.ts';

/**
 * What a deployment input is. `releases` is the file of a tool that installs charts, such as Helmfile, `generator` is
 * what another program makes manifests from, `overrides` are the parameters that Argo CD takes from git, and a
 * `script` or another tool's file gives other settings to Helm or kubectl than before, and a `scripted` file is one that a script deploys.
 * A `link` leads to a directory of deployment inputs, and an `archive` is a packaged chart.
 * `unexplained` is YAML or JSON that a deployer could read, and that is not known to be anything else.
 */
export type FileKind =
  | ManifestForm
  | 'kustomization'
  | 'chart'
  | 'archive'
  | 'values'
  | 'unexplained'
  | 'releases'
  | 'generator'
  | 'overrides'
  | 'script'
  | 'scripted'
  | 'link'
  | 'ignore-rules';

const chartPart =
  /^(templates\/|crds\/|charts\/|(Chart|requirements)\.(yaml|lock)$|values\.(yaml|schema\.json)$|\.helmignore$)/;
const aboutChart = /^(docs?\/|\.|[^/]*$)|\/(README|\.)[^/]*$/;
const releasesFile = /(^|\/)((helmfile|helmwave|helmsman)[^/]*|fleet\.ya?ml)$|(^|\/)helmfile\.d\/([^/]+|.*\.gotmpl)$/;
const kustomizeApi = /^apiVersion: {1,8}["']?kustomize\.config\.k8s\.io\//m;
// Hidden files are otherwise taken for the settings of bots.
const projectOfGenerator = /(^|\/)\.(flux\.yaml|kluctl(-library)?\.ya?ml)$/;
const overridesFile = /(^|\/)\.argocd-source[^/]*\.yaml$/;

/** Tells deployment inputs from other files by what they hold, before or after the merge. No unit is needed for that. */
export class FileKinds {
  readonly isExcluded: (path: string) => boolean;
  readonly templates: ChartTemplates;
  private readonly kinds = new Map<string, Promise<FileKind | undefined>>();
  private readonly generatorSources = new Map<Tree, GeneratorSources>();
  private readonly looseData = new Map<Tree, LooseData>();

  constructor(private readonly head: Side) {
    this.isExcluded = pathMatcher(head.config.exclude);
    this.templates = new ChartTemplates(head);
  }

  /** Undefined for code, documentation and other tools' settings. */
  of(path: string): Promise<FileKind | undefined> {
    const { tree, otherTree } = this.head;
    return remember(this.kinds, path, async () => (await this.kindIn(tree, path)) ?? this.kindIn(otherTree, path));
  }

  /** Where the scripts that may deploy the file name it. */
  async mentionsOf(path: string): Promise<Mention[]> {
    const { tree, otherTree } = this.head;
    const mentions = mentionsOfFile(await mentionsOn(this.head), path);
    if (
      mentions.length === 0 ||
      mentions.some(({ script, glob, isGiven }) => isGiven && glob === path && !isDocumentation(script))
    )
      return mentions;
    return (await this.dataIn(tree.files.has(path) ? tree : otherTree).isRunByScript(path)) ? [] : mentions;
  }

  private async kindIn(tree: Tree, path: string): Promise<FileKind | undefined> {
    if (!tree.files.has(path) || path.split('/').includes('node_modules')) return undefined;
    const charts = chartsAround(tree, path);
    const [chart] = charts;
    // Helm runs whatever lies among the templates.
    if (chart !== undefined && posix.relative(chart, path).startsWith('templates/')) return 'chart';
    if (isForPeopleOrCi(path)) return this.kindOfDocument(tree, path, chart);
    if (charts.some((around) => chartPart.test(posix.relative(around, path)))) return 'chart';
    // The values in a chart stay values where another chart links to all of it.
    if ((chart === undefined || !isData(path)) && (await this.isLinkedIntoChart(tree, path))) return 'chart';
    if (await this.linksToInputs(tree, path)) return 'link';
    if (isKustomizationFile(path)) return 'kustomization';
    if (posix.basename(path) === '.sourceignore') return 'ignore-rules';
    if (projectOfGenerator.test(path)) return 'generator';
    if (overridesFile.test(path)) return 'overrides';
    if (releasesFile.test(path) && (isData(path) || isGeneratorSource(path))) return 'releases';
    const kind = (await this.kindByContent(tree, path)) ?? (await this.kindByUse(tree, path));
    // A chart that reads a template of a manifest is what fills it in.
    if (kind === 'template' && chart !== undefined && (await this.templates.embeds(chart, path))) return 'chart';
    if (kind) return kind;
    if (chart === undefined && (await isChartArchive(tree, path))) return 'archive';
    const dataKind = await this.kindOfData(tree, path);
    if (
      chart !== undefined &&
      dataKind !== 'values' &&
      ((await this.templates.readsFiles(chart)) ?? !isCodeOrItsSettings(path))
    ) {
      // Values for one environment lie beside the chart's own, or where no template looks.
      const isOpened =
        parentOf(path) === chart ? this.templates.embeds(chart, path) : this.templates.mayOpen(chart, path);
      return (await isOpened) ? 'chart' : (dataKind ?? 'chart');
    }
    return dataKind ?? ((await this.altersSettings(path)) ? 'script' : undefined);
  }

  private async kindOfDocument(tree: Tree, path: string, chart: string | undefined): Promise<FileKind | undefined> {
    if (chart !== undefined) {
      const { templates } = this;
      if (await templates.embeds(chart, path)) return 'chart';
      // Away from the chart's own documentation, it is there for a template that takes its name from the values.
      const isPayload = !aboutChart.test(posix.relative(chart, path)) && (await templates.readsFiles(chart));
      if (isPayload && (await templates.mayOpen(chart, path))) return 'chart';
    }
    if ((await this.mentionsOf(path)).length > 0) return 'scripted';
    return (await this.sourcesIn(tree).isImported(path)) ? 'generator' : undefined;
  }

  private async altersSettings(path: string): Promise<boolean> {
    const { tree, otherTree, filesMentioning } = this.head;
    if (isData(path)) return altersInlineReleases(this.head, path);
    if (isSourceCode(path)) return false;
    if (await altersScriptSettings(otherTree, tree, path)) return true;
    return altersSourcedSettings(tree, otherTree, path, await filesMentioning(...signsOfScripts));
  }

  /** Helm follows links, so a part of a chart may lie outside it. */
  private async isLinkedIntoChart(tree: Tree, path: string): Promise<boolean> {
    for (const linked of pathsTo(path, await linksOf(tree))) {
      const [chart] = chartsAround(tree, linked);
      if (chart === undefined || isWithin(path, chart)) continue;
      if (chartPart.test(posix.relative(chart, linked)) || (await this.templates.embeds(chart, linked))) return true;
    }
    return false;
  }

  private async linksToInputs(tree: Tree, path: string): Promise<boolean> {
    if (tree.files.get(path)?.type !== 'link') return false;
    const target = await tree.resolve(path).catch(() => undefined);
    // A test of Terraform, say, may link to the manifests that it needs.
    if (!target || !tree.isDirectory(target.path) || (await this.dataIn(tree).isInProjectBelowTop(path))) return false;
    for (const file of tree.filesUnder(target.path)) {
      // Further links are not followed, since they may lead back here.
      if (tree.files.get(file)?.type === 'file' && !this.isExcluded(file) && (await this.kindIn(tree, file)))
        return true;
    }
    return false;
  }

  private async kindByContent(tree: Tree, path: string): Promise<FileKind | undefined> {
    // Programs have Go templates of their own.
    if (path.endsWith('.gotmpl')) return /values|\.ya?ml\./i.test(path) ? 'values' : undefined;
    if (!isData(path)) return (await this.sourcesIn(tree).makesManifests(path)) ? 'generator' : undefined;
    if (await isStackForKubernetes(tree, path)) return 'generator';
    const text = await tree.textOrEmpty(path);
    const form = manifestFormOf(text);
    if (form === 'manifest' && isTemplate(path)) return 'template';
    if (/\.json$/i.test(path)) return kindOfJson(path, text, form);
    if (form) return form;
    // A pipeline may copy it into place, or fill it in.
    if (kustomizeApi.test(text)) return 'kustomization';
    // A Helmfile may have any name, and is often a template.
    if (/^(releases|helmfiles):/m.test(text) && /\b(chart|helmfiles):/.test(text)) return 'releases';
    return /^#@ ?(data\/values|overlay\/match)/m.test(text) ? 'generator' : undefined;
  }

  /** A file may show no sign of its own, while another says what it is for. */
  private async kindByUse(tree: Tree, path: string): Promise<FileKind | undefined> {
    const mentions = await this.mentionsOf(path);
    if (mentions.length > 0)
      return isData(path) && mentions.some(({ program }) => program === 'helm') ? 'values' : 'scripted';
    if (await this.setsVariablesOfHelmfile(tree, path)) return 'values';
    const sources = this.sourcesIn(tree);
    return (await sources.pinsLibraries(path)) || (await sources.isImported(path)) ? 'generator' : undefined;
  }

  /** A pipeline may load such a file in any way before it runs Helmfile, so the names of the variables have to tell. */
  private async setsVariablesOfHelmfile(tree: Tree, path: string): Promise<boolean> {
    if (!path.endsWith('.env')) return false;
    const names = [...(await tree.textOrEmpty(path)).matchAll(/^(?:export )?(\w+)[=:]/gm)].map(([, name]) => name);
    const calls = names.flatMap((name) => [`env "${name}"`, `requiredEnv "${name}"`]);
    return (await this.head.filesMentioning(...calls)).some(mayNameInputs);
  }

  private async kindOfData(tree: Tree, path: string): Promise<FileKind | undefined> {
    if (!isData(path)) return undefined;
    const verdict = await this.dataIn(tree).judge(path);
    return verdict === 'not-deployed' ? undefined : verdict;
  }

  private dataIn(tree: Tree): LooseData {
    return remember(this.looseData, tree, () => new LooseData(tree, this.head.filesMentioning));
  }

  private sourcesIn(tree: Tree): GeneratorSources {
    return remember(this.generatorSources, tree, () => new GeneratorSources(tree, this.isExcluded));
  }
}

function kindOfJson(path: string, text: string, form: ManifestForm | undefined): FileKind | undefined {
  // Large JSON files are kept in LFS for many reasons.
  if (form) return form === 'unreadable' ? undefined : form;
  return posix.basename(path) === 'spec.json' && text.includes('"tanka.dev/') ? 'generator' : undefined;
}
