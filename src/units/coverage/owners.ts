import { posix } from 'node:path';
import { isInChart, isWithin, parentOf, treePath, type Tree } from '../../git/tree.ts';
import { filterAsync } from '../../runtime/lists.ts';
import { once, remember } from '../../runtime/memo.ts';
import { wordsOf } from '../file-index.ts';
import type { Side } from '../types.ts';
import { isData, isDocumentation, isForPeopleOrCi, isPipeline } from './file-names.ts';
import { manifestFormOf } from './manifest-files.ts';
import { pipelineIncludes } from './named-in-settings.ts';
import { isProjectFile, isSourceCode, isToolDirectory } from './other-tools.ts';
import { settingsFilesIn, signsOfSettings } from './scripts.ts';
import { localCallsIn, moduleIn, valuesFilesIn } from './terraform.ts';
import { mentionsDeployment } from './values-hints.ts';
import { globOf, namesFile, withWildcards } from './wildcards.ts';

const templateVariable = /\{\{[-{ .]{0,4}(?:#(?:each|if|unless|with) )?(\w+)/g;
const reference = /\$ref["']?: ?["']?([^\s"'#,}]{1,300})/g;
// A whole value: a registry and a repository, then a tag or a digest.
const pinnedImage = /(?:: |[:[]["']|: ["']|- )([\w-]{1,63}\.[\w.-]{1,200}\/[\w./-]{1,200})[:@]\w/g;
const startOfSchema = /^[ \t{]{0,4}"?(openapi|swagger|asyncapi)"?: ?["']?\d/m;
const composeFile = /(^|\/)(docker-)?compose[\w.-]{0,60}\.ya?ml$/;
const mountOfDirectory = /["' []((?:\.\.?\/){1,9}\w[\w./-]{0,200}):\//g;
const aboutKubernetes = /helm|kube|k[038]s|argo|flux/i;
const mostImages = 50;
const deployerFile = /^(Chart\.yaml|fleet\.ya?ml|helmfile\..*)$/;

/** What a repository shows of who could read a data file: other tools, their projects, and templates of manifests. */
export class Owners {
  private readonly projects = new Map<string, Promise<string | undefined>>();
  private readonly variables = new Map<string, Promise<Set<string | undefined>>>();

  constructor(
    private readonly tree: Tree,
    private readonly filesMentioning: Side['filesMentioning'],
  ) {}

  readonly charts = once(() =>
    [...this.tree.files.keys()].filter((path) => posix.basename(path) === 'Chart.yaml').map(parentOf),
  );

  /** The directory of the other tool's project that this one is part of. A chart or the like in between ends the search. */
  projectAround(directory: string): Promise<string | undefined> {
    return remember(this.projects, directory, async () => {
      const names = this.tree.list(directory);
      if (names.some((name) => deployerFile.test(name)) || (await this.installsCharts(directory))) return undefined;
      if (directory === '') return this.isProgram() && !(await this.declaresReleases()) ? '' : undefined;
      if (names.some(isProjectFile)) return directory;
      if (mentionsDeployment(posix.basename(directory))) return undefined;
      const isCodeOfTop = parentOf(directory) === '' && this.isProgram() && this.holdsCode(directory);
      return isCodeOfTop || isToolDirectory(directory) ? directory : this.projectAround(parentOf(directory));
    });
  }

  /** Whether a program, a Dockerfile or a Compose file names the file or mounts its directory, and has nothing to do with Helm. */
  async isOpenedByProgram(path: string): Promise<boolean> {
    // Whatever else opens a file in a chart, Helm may as well.
    if (isInChart(this.tree, path)) return false;
    // Go's tests put the names of their data together.
    const [owner = '', data] = `/${path}`.split('/testdata/');
    if (data && this.tree.list(owner.slice(1)).some((file) => file.endsWith('_test.go'))) return true;
    if ((await this.mountedDirectories()).includes(parentOf(path))) return true;
    const name = posix.basename(path);
    const [naming, aboutHelm] = await Promise.all([this.filesMentioning(name), this.filesAboutHelm()]);
    const programs = naming.filter(
      (file) => (isSourceCode(file) || isProjectFile(posix.basename(file))) && !aboutHelm.includes(file),
    );
    const texts = await Promise.all(programs.map((file) => this.tree.textOrEmpty(file)));
    return texts.some((text) => wordsOf(text).includes(name));
  }

  /** A mount of code, or of the whole project, says nothing of the data in it. */
  private readonly mountedDirectories = once(async () => {
    const files = [...this.tree.files.keys()].filter((file) => composeFile.test(file));
    const mounts = files.map(async (file) => {
      const text = await this.tree.textOrEmpty(file);
      const sources = aboutKubernetes.test(text) ? [] : [...text.matchAll(mountOfDirectory)];
      return sources.map(([, source = '']) => treePath(parentOf(file), source));
    });
    return (await Promise.all(mounts)).flat().filter((directory) => directory !== '' && !this.holdsCode(directory));
  });

  /** Whether a pipeline includes the file, or a script gives another tool the file or settings that name its directory. */
  async isSettingsOfTool(path: string): Promise<boolean> {
    if (isInChart(this.tree, path)) return false;
    if (await pipelineIncludes(this.tree, path)) return true;
    const given = await this.settingsOfTools();
    const directory = parentOf(path);
    // The name of a directory at the top is too likely to occur by chance.
    const above = directory.includes('/') ? given.filter((file) => parentOf(file) === parentOf(directory)) : [];
    const texts = await Promise.all(above.map((file) => this.tree.textOrEmpty(file)));
    return given.includes(path) || texts.some((text) => text.includes(directory));
  }

  private readonly settingsOfTools = once(async () => {
    const naming = [...(await this.filesMentioning(...signsOfSettings)), ...this.tree.filesUnder('.github/workflows')];
    const scripts = [...new Set(naming)].filter((file) => !isDocumentation(file));
    return (await Promise.all(scripts.map((script) => settingsFilesIn(this.tree, script)))).flat();
  });

  /** Whether a description of an API takes the file in through `$ref`. */
  async isPartOfSchema(path: string): Promise<boolean> {
    return !isInChart(this.tree, path) && (await this.partsOfSchemas()).has(path);
  }

  private readonly partsOfSchemas = once(async () => {
    const parts = new Set(await this.schemasWithReferences());
    const referenced = new Set<string>();
    // The loop also visits what it adds.
    for (const part of parts) {
      for (const [, written = ''] of (await this.tree.textOrEmpty(part)).matchAll(reference)) {
        const file = posix.join(parentOf(part), written);
        if (!this.tree.files.has(file)) continue;
        parts.add(file);
        referenced.add(file);
      }
    }
    return referenced;
  });

  /** Other tools use `$ref` to put manifests or values together. */
  private async schemasWithReferences(): Promise<string[]> {
    const files = await this.dataMentioning('$ref');
    return filterAsync(files, async (file) => startOfSchema.test(await this.tree.textOrEmpty(file)));
  }

  /** Whether the text chooses the version of an image that a manifest runs and leaves open. */
  async pinsImageOfManifest(text: string): Promise<boolean> {
    const images = [...new Set([...text.matchAll(pinnedImage)].map(([, image = '']) => image))].slice(0, mostImages);
    if (images.length === 0) return false;
    const texts = await Promise.all((await this.dataMentioning(...images)).map((file) => this.tree.textOrEmpty(file)));
    const leavesOpen = (manifest: string): boolean =>
      images.some((image) => manifest.split(image).some((rest, at) => at > 0 && /^(["'\s]|[:@][${]|$)/.test(rest)));
    return texts.some((one) => leavesOpen(one) && manifestFormOf(one) !== undefined);
  }

  /** JSON is for a set's generator of files, or for a pipeline. A repository without manifests may hold data for another. */
  async isJsonWithoutReader(path: string): Promise<boolean> {
    if (!/\.json(\.j2)?$/.test(path) || (await this.dataMentioning('apiVersion')).length === 0) return false;
    if ((await this.filesMentioning(path)).some(isPipeline)) return false;
    const signs = ['ApplicationSet', 'files:', '.json'];
    const [sets = [], ...others] = await Promise.all(signs.map((sign) => this.dataMentioning(sign)));
    return !sets.some((file) => others.every((files) => files.includes(file)));
  }

  /** The names that templates of manifests in a directory, outside charts, have filled in, as in `{{ domain }}`. */
  templateVariables(directory: string): Promise<Set<string | undefined>> {
    return remember(this.variables, directory, async () => {
      const [manifests, templates] = await Promise.all([this.dataMentioning('apiVersion'), this.filesMentioning('{{')]);
      const isTemplate = new Set(templates);
      const files = manifests.filter(
        (file) => isTemplate.has(file) && isWithin(file, directory) && !isInChart(this.tree, file),
      );
      const texts = await Promise.all(files.map((file) => this.tree.textOrEmpty(file)));
      return new Set(texts.flatMap((text) => [...text.matchAll(templateVariable)].map(([, name]) => name)));
    });
  }

  /** A module may hold the `helm_release`, so that only the argument or the module's source shows what the file is for. */
  async isValuesOfTerraform(path: string): Promise<boolean> {
    const project = await this.projectAround(parentOf(path));
    if (project === undefined) return false;
    const module = await moduleIn(this.tree, project);
    const calls = await filterAsync(localCallsIn(module), ({ source }) =>
      this.installsCharts(treePath(project, source)),
    );
    const patterns = [...valuesFilesIn(module), ...calls.flatMap(({ files }) => files)];
    return patterns.some((written) => namesFile(globOf('*', withWildcards(written, ['${', '}'])), path));
  }

  /** Terraform, code or a role of Ansible's that installs charts reads values too. */
  private async installsCharts(directory: string): Promise<boolean> {
    const files = await this.filesMentioning('"helm_release"', '"helm"', "'helm'", 'helm upgrade', 'chart_ref:');
    const tasks = treePath(directory, 'tasks');
    return files.some((file) => (isSourceCode(file) ? isWithin(file, directory) : parentOf(file) === tasks));
  }

  private readonly isProgram = once(() => this.tree.list('').some(isProjectFile) && this.holdsCode(''));

  private holdsCode(directory: string): boolean {
    return this.tree.filesUnder(directory).some(isSourceCode);
  }

  private async declaresReleases(): Promise<boolean> {
    return (await this.dataMentioning('argoproj.io/', 'toolkit.fluxcd.io/', 'releases:')).length > 0;
  }

  private async filesAboutHelm(): Promise<string[]> {
    return (await this.filesMentioning('helm', 'Helm', 'HELM')).filter((file) => !isDocumentation(file));
  }

  private async dataMentioning(...texts: string[]): Promise<string[]> {
    const files = await this.filesMentioning(...texts);
    return files.filter((file) => (isData(file) || file.endsWith('.gotmpl')) && !isForPeopleOrCi(file));
  }
}
