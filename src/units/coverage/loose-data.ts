import { posix } from 'node:path';
import { parentOf, treePath, type Tree } from '../../git/tree.ts';
import { isMap, listAt, mapAt, stringAt, type Json, type JsonMap } from '../../manifest/json.ts';
import { parseYamlDocuments } from '../../manifest/yaml.ts';
import { kustomizationFilesIn } from '../../render/kustomize/read.ts';
import { once } from '../../runtime/memo.ts';
import type { Side } from '../types.ts';
import { chartsAround, isData } from './file-names.ts';
import { isLoadedByFramework } from './frameworks.ts';
import { isObjectOfTool, isPartOfObject } from './manifest-files.ts';
import * as tools from './other-tools.ts';
import { Owners } from './owners.ts';
import * as hints from './values-hints.ts';

/** `values` shows signs of being that. `unexplained` shows none, and nothing says what else it is for. */
export type DataVerdict = 'values' | 'unexplained' | 'not-deployed';

const chartTestValues = /^ci\/[^/]*-values\.ya?ml$/;

/**
 * Judges YAML and JSON that is no manifest. Helm values and a generator's parameters may have any name and any keys,
 * and what reads them may lie in another repository. So such a file may be deployed, unless there is evidence against it.
 */
export class LooseData {
  private readonly owners: Owners;

  constructor(
    private readonly tree: Tree,
    filesMentioning: Side['filesMentioning'],
  ) {
    this.owners = new Owners(tree, filesMentioning);
  }

  /** The first step that applies decides. No step clears a file by its name or its place alone. */
  async judge(path: string): Promise<DataVerdict> {
    const settings = await this.settingsIn(path);
    if (!settings || (await this.isFileOfTool(path, settings))) return 'not-deployed';
    const sign = await this.signOfDeployment(path, settings);
    if (sign) return sign;
    if (await this.hasOtherFormat(path, settings)) return 'not-deployed';
    if (await this.feedsManifests(path, settings)) return 'unexplained';
    const isCleared = (await this.isOpenedByProgram(path, settings)) || (await this.isDataOfProject(path, settings));
    if (isCleared) return 'not-deployed';
    return hints.mentionsValues(path) ? 'values' : 'unexplained';
  }

  /** It names a tool's format, or has both the name and the keys that a tool fixes. */
  private async isFileOfTool(path: string, settings: JsonMap): Promise<boolean> {
    if (tools.isFileOfTool(path, settings) || isObjectOfTool(settings)) return true;
    return (await isOwnConfiguration(path, settings)) || this.isChartTest(path);
  }

  private async signOfDeployment(path: string, settings: JsonMap): Promise<DataVerdict | undefined> {
    const { owners, tree } = this;
    if (hints.setsFieldsOfCharts(settings) || hints.isNamedAsValues(path)) return 'values';
    // A chart may let its values choose the kind of workload.
    if ('apiVersion' in settings && hints.hasStyleOfValues(settings)) return 'values';
    if ((await this.fitsChart(settings)) || (await owners.isValuesOfTerraform(path))) return 'values';
    return hints.hasCommentOfValues(await tree.textOrEmpty(path)) ? 'unexplained' : undefined;
  }

  /** Its content shows another tool's format, or a script gives it to one. */
  private async hasOtherFormat(path: string, settings: JsonMap): Promise<boolean> {
    const { owners, tree } = this;
    // A kustomization would name the patches beside it.
    if (isPartOfObject(settings)) return kustomizationFilesIn(tree, parentOf(path)).length > 0;
    const text = await tree.textOrEmpty(path);
    if (tools.showsFormat(path, text, settings) || isLoadedByFramework(tree, path, text, settings)) return true;
    return (await owners.isSettingsOfTool(path)) || owners.isPartOfSchema(path);
  }

  /** Templates of manifests ask for most of its keys, or it chooses their image. A few keys may match by chance, unless the template is near. */
  private async feedsManifests(path: string, settings: JsonMap): Promise<boolean> {
    const { owners, tree } = this;
    const scope = Object.keys(settings).length > 2 ? '' : directoryBelowTop(path);
    if (scope !== undefined && hints.hasMostOf(await owners.templateVariables(scope), settings)) return true;
    return owners.pinsImageOfManifest(await tree.textOrEmpty(path));
  }

  /** The program may mean another file of that name, so any hint of values outweighs it. */
  private async isOpenedByProgram(path: string, settings: JsonMap): Promise<boolean> {
    return !hints.hasHintInPath(path) && !hints.hasStyleOfValues(settings) && this.owners.isOpenedByProgram(path);
  }

  /** It lies where another tool keeps its files, and is written in a way that values are not. */
  private async isDataOfProject(path: string, settings: JsonMap): Promise<boolean> {
    if (!hints.isUnlikeValues(path, await this.tree.textOrEmpty(path), settings)) return false;
    if (tools.isHidden(path) || (await this.owners.projectAround(parentOf(path))) !== undefined) return true;
    return !hints.hasHintInPath(path) && !isPartOfObject(settings) && this.owners.isJsonWithoutReader(path);
  }

  /** Whether a file that a script names is a part of that script: code, a pipeline, or a list of tasks. */
  async isRunByScript(path: string): Promise<boolean> {
    const text = await this.tree.textOrEmpty(path);
    if (!isData(path)) return text.startsWith('#!');
    const settings = await this.settingsIn(path);
    return settings ? tools.isForOtherRunner(path, settings) : tools.isPlaybook(text);
  }

  /** Whether it is part of another tool's project, other than one that takes up the whole repository. */
  async isInProjectBelowTop(path: string): Promise<boolean> {
    return Boolean(await this.owners.projectAround(path));
  }

  /** The values of chart-testing, or whatever lies with the suites of helm-unittest. */
  private async isChartTest(path: string): Promise<boolean> {
    for (const chart of chartsAround(this.tree, path)) {
      const within = posix.relative(chart, path);
      if (chartTestValues.test(within)) return true;
      const [top = '', ...below] = within.split('/');
      const near = below.length > 0 ? this.tree.filesUnder(treePath(chart, top)) : [];
      const suite = near.find((file) => file.endsWith('_test.yaml') && chartsAround(this.tree, file)[0] === chart);
      if (suite && listAt(await this.settingsIn(suite), 'tests').length > 0) return true;
    }
    return false;
  }

  /** Undefined if it is neither a map, as values are, nor a list of what may be deployed. A template does not parse, so its keys are unknown. */
  private async settingsIn(path: string): Promise<JsonMap | undefined> {
    try {
      const documents = parseYamlDocuments(await this.tree.text(path), '', { lastKeyWins: true });
      // Even an empty values file has to exist for those who name it.
      const isEmpty = documents.every((document) => document === null);
      const maps = documents.flatMap((one) => (Array.isArray(one) ? one.filter(mayBeDeployed) : [one])).filter(isMap);
      return maps.length > 0 || (isEmpty && hints.mentionsValues(path))
        ? (Object.assign({}, ...maps) as JsonMap)
        : undefined;
    } catch {
      return {};
    }
  }

  /** Whether most of its keys are those of one chart of the repository. */
  private async fitsChart(settings: JsonMap): Promise<boolean> {
    return (await this.keysOfCharts()).some((known) => hints.hasMostOf(known, settings));
  }

  private readonly keysOfCharts = once(() =>
    Promise.all(
      this.owners.charts().map(async (chart) => {
        const about = await this.settingsIn(treePath(chart, 'Chart.yaml'));
        const subcharts = listAt(about, 'dependencies').map((one) => stringAt(one, 'alias') ?? stringAt(one, 'name'));
        return new Set([...Object.keys(mapAt(await this.settingsIn(treePath(chart, 'values.yaml')))), ...subcharts]);
      }),
    ),
  );
}

/** `.nais`, for `.nais/prod.json` and for `.nais/vars/prod.json`. */
function directoryBelowTop(path: string): string | undefined {
  const directory = parentOf(path);
  return parentOf(directory) || directory || undefined;
}

/** `--config` may name any file. Values can have `clusters` or `releases` too, so those do not show it. */
async function isOwnConfiguration(path: string, settings: JsonMap): Promise<boolean> {
  const hasSign = path.includes('kubeplan') || ['gate', 'exclude', 'declarations'].some((key) => key in settings);
  if (!hasSign || Object.keys(settings).length === 0) return false;
  return (await import('../../config/schema.ts')).configSchema.safeParse(settings).success;
}

/** An entry of a list: an object, a patch, a release, or the values that a set's generator of files gives to one. */
function mayBeDeployed(entry: Json): boolean {
  return isPartOfObject(entry) || hints.isRelease(entry) || (isMap(entry) && hints.setsFieldsOfCharts(entry));
}
