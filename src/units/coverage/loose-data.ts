import { posix } from 'node:path';
import { parentOf, treePath, type Tree } from '../../git/tree.ts';
import { isMap, listAt, mapAt, stringAt, type Json, type JsonMap } from '../../manifest/json.ts';
import { parseYamlDocuments } from '../../manifest/yaml.ts';
import { kustomizationFilesIn } from '../../render/kustomize/read.ts';
import { once } from '../../runtime/memo.ts';
import type { Side } from '../types.ts';
import { chartsAround, isData } from './file-names.ts';
import { isObjectOfTool, isPartOfObject } from './manifest-files.ts';
import * as tools from './other-tools.ts';
import { Owners } from './owners.ts';
import {
  hasCommentOfValues,
  hasMostOf,
  hasStyleOfValues,
  inOtherEnvironments,
  isNamedAsValues,
  isRelease,
  looksLikeValues,
  mentionsDeployment,
  mentionsEnvironment,
  mentionsValues,
  setsFieldsOfCharts,
} from './values-hints.ts';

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

  /** Goes from the strongest evidence to the weakest. A hint never clears a file: it only outweighs the evidence below it. */
  async judge(path: string): Promise<DataVerdict> {
    const { owners, tree } = this;
    const settings = await this.settingsIn(path);
    if (!settings || tools.isFileOfTool(path) || (await this.isChartTest(path)) || isObjectOfTool(settings))
      return 'not-deployed';
    // A directory's name or one key says less than what only charts have.
    if (tools.liesInPlaceOfTool(path) || tools.namesItsFormat(settings)) {
      const isNamedSo = !path.endsWith('.json') && mentionsValues(path) && mentionsDeployment(path);
      return setsFieldsOfCharts(settings) || isNamedSo ? 'values' : 'not-deployed';
    }

    const text = await tree.textOrEmpty(path);
    if (tools.belongsToAnsible(path, text))
      return setsFieldsOfCharts(settings) && (await owners.ansibleInstallsCharts()) ? 'values' : 'not-deployed';
    if (setsFieldsOfCharts(settings) || isNamedAsValues(path)) return 'values';
    // A chart may let its values choose the kind of workload.
    if ('apiVersion' in settings && hasStyleOfValues(settings)) return 'values';
    // People hide values too, and no linter's settings are encrypted.
    if (tools.isHidden(path) && !isMap(settings.sops) && !(await this.resemblesValues(path, settings)))
      return 'not-deployed';

    const project = await owners.projectAround(parentOf(path));
    // A kustomization would name the patches beside it.
    if (isPartOfObject(settings))
      return project || kustomizationFilesIn(tree, parentOf(path)).length > 0 ? 'not-deployed' : 'unexplained';
    if ('apiVersion' in settings && 'kind' in settings) return mentionsValues(path) ? 'values' : 'not-deployed';

    const isWhereValuesLie =
      hasHintInPath(`${parentOf(path)}/`) && !path.endsWith('.json') && !tools.hasFixedName(path);
    const matchesSchema = isWhereValuesLie ? tools.fillsKnownSchema : tools.hasKnownSchema;
    const hasSchema = matchesSchema(path, settings) || tools.declaresOtherSchema(path, text, settings);
    if (project !== undefined && (await owners.isValuesOfTerraform(project, path))) return 'values';
    // Values are named after what they install, and that may be called like a tool. JSON, the top and projects are the tools'.
    const isWhereToolsLook = !/\/.*\.ya?ml$/.test(path) || Boolean(project);
    const hasFixedName = tools.hasFixedName(path);
    if (hasFixedName && (hasSchema || isWhereToolsLook)) return 'not-deployed';
    if (hasFixedName && mentionsEnvironment(`${parentOf(path)}/`)) return 'unexplained';
    if (hasFixedName) return (await this.resemblesValues(path, settings)) ? 'unexplained' : 'not-deployed';
    if (!hasSchema && (await this.fillsTemplates(settings))) return 'unexplained';
    const isOwned = project !== undefined && !looksLikeValues(posix.relative(project, path), settings);
    if (isOwned && tools.isWhereProjectsKeepData(project, path)) return 'not-deployed';

    const isHinted = hasHintInPath(path);
    const isOpened = async (): Promise<boolean> => !isHinted && (await owners.isOpenedByProgram(path));
    // A program's settings often have the keys of its chart.
    if (await this.fitsChart(settings)) return project !== undefined && (await isOpened()) ? 'not-deployed' : 'values';
    if (mentionsValues(path)) return 'values';
    if (hasSchema || (await owners.isSettingsOfTool(path))) return 'not-deployed';
    if (await owners.pinsImageOfManifest(text)) return 'unexplained';
    if (await this.resemblesKnownValues(path, settings)) return 'values';
    if (isOwned && project !== '') return 'not-deployed';

    // All tools share the top of a repository, so a project that starts there says least.
    if (isHinted || hasStyleOfValues(settings) || hasCommentOfValues(text)) return 'unexplained';
    const isCleared =
      project === '' ||
      tools.hasKeysOfOptions(settings) ||
      (await owners.liesApart(path)) ||
      (await owners.hasNoReaderOf(path)) ||
      (await isOpened());
    return isCleared ? 'not-deployed' : 'unexplained';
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

  /** Whether it lies among what is deployed, with the keys of a chart or of a file beside it that is no tool's. */
  private async resemblesValues(path: string, settings: JsonMap): Promise<boolean> {
    if (!hasHintInPath(path) && (await this.owners.liesApart(path))) return false;
    // Values have a section named after what they install, which a tool has no need of in its own file.
    if (isMap(settings[posix.parse(path).name])) return true;
    if (hasStyleOfValues(settings) || (await this.fitsChart(settings))) return true;
    return this.sharesKeys(this.yamlBeside(path), settings);
  }

  /** Whether it has the keys of a file that a declaration names, beside it or in its place for another environment. */
  private async resemblesKnownValues(path: string, settings: JsonMap): Promise<boolean> {
    const near = [...this.yamlBeside(path), ...inOtherEnvironments(path).filter((file) => this.tree.files.has(file))];
    const others = near.filter((file) => file !== path && file.includes('/'));
    return others.length > 0 && this.sharesKeys(await this.owners.namedAsValues(others), settings);
  }

  private yamlBeside(path: string): string[] {
    const directory = parentOf(path);
    return this.tree
      .list(directory)
      .map((name) => treePath(directory, name))
      .filter((file) => /\.ya?ml$/.test(file) && !tools.hasFixedName(file) && !tools.isHidden(file));
  }

  private async sharesKeys(files: readonly string[], settings: JsonMap): Promise<boolean> {
    const others = await Promise.all(files.map((file) => this.settingsIn(file)));
    return others.some(
      (other = {}) => !tools.hasKnownSchema('', other) && hasMostOf(new Set(Object.keys(other)), settings),
    );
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
      return maps.length > 0 || (isEmpty && mentionsValues(path)) ? (Object.assign({}, ...maps) as JsonMap) : undefined;
    } catch {
      return {};
    }
  }

  /** Whether most of its keys are what templates of manifests ask for. A few may be so by chance. */
  private async fillsTemplates(settings: JsonMap): Promise<boolean> {
    return Object.keys(settings).length > 2 && hasMostOf(await this.owners.templateVariables(), settings);
  }

  /** Whether most of its keys are those of one chart of the repository. */
  private async fitsChart(settings: JsonMap): Promise<boolean> {
    return (await this.keysOfCharts()).some((known) => hasMostOf(known, settings));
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

/** An entry of a list: an object, a patch, a release, or the values that a set's generator of files gives to one. */
function mayBeDeployed(entry: Json): boolean {
  return isPartOfObject(entry) || isRelease(entry) || (isMap(entry) && setsFieldsOfCharts(entry));
}

function hasHintInPath(path: string): boolean {
  return mentionsValues(path) || mentionsDeployment(path) || mentionsEnvironment(path);
}
