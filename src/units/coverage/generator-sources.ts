import { posix } from 'node:path';
import { lfsPointerStart } from '../../git/lfs.ts';
import { parentOf, treePath, type Tree } from '../../git/tree.ts';
import { once, remember } from '../../runtime/memo.ts';
import { isData, isForPeopleOrCi, isGeneratorSource } from './file-names.ts';
import { startsAsManifest } from './manifest-files.ts';
import { isSourceCode } from './other-tools.ts';
import { isPartOfProgramForKubernetes } from './programs.ts';
import { mentionsDeployment, mentionsEnvironment } from './values-hints.ts';
import { globOf, matchesPath } from './wildcards.ts';

const signOfKubernetes = /apiVersion|k8s|kube|\bk\.libsonnet|tanka|helm|replica|\bvalues\b|\bimage\b/i;
const objectInCode = /\bapiVersion(?: {0,20}=|" {0,20}[=:]) {0,20}["']([\w.-]{1,80}\/)?v\d\w{0,12}["']/;
const chartInToml = /^[ \t]{0,20}(chart|helm) {0,20}= {0,20}"([a-z][\w.-]{0,60}\/|(https?|oci):)/m;
// These only speak of objects: scripts, policies, recordings and copies.
const quotesObjects =
  /\.(\w*sh|ps1|bats|rego|txt|log|html|ipynb|golden|snap|patch|diff|tfstate|json\w*)$|\.(json|ya?ml)\./i;
const mostUnfamiliarFiles = 200;
// `importstr 'a'` in jsonnet, `import "a"` in Nickel, and `read("a")` in KCL and Pkl. `@` and `#` start raw strings.
const fileImport = /(?:\bimport(?:str|bin)?|\bread\()\s{0,80}[@#]?["']([^"'\n]{1,512})["']/g;
// CUE takes the arguments of `@embed(file="a")` in any order, with or without quotes.
const fileEmbed = /@embed\([^)]{0,200}?\b(?:file|glob) {0,8}= {0,8}"?([^",)\n]{1,512})/g;

/** The files that choose the versions of a language's libraries and charts, and where its tool puts those. */
const pinFiles = new Map([
  ['jsonnetfile.json', { language: '.jsonnet', downloads: 'vendor' }],
  ['jsonnetfile.lock.json', { language: '.jsonnet', downloads: 'vendor' }],
  ['chartfile.yaml', { language: '.jsonnet', downloads: 'charts' }],
  ['kcl.mod.lock', { language: '.k', downloads: 'vendor' }],
]);

/** What one tree makes manifests from: jsonnet, CUE and the like, which also describe dashboards and pipelines, or code. */
export class GeneratorSources {
  private readonly verdicts = new Map<string, Promise<boolean>>();

  constructor(
    private readonly tree: Tree,
    private readonly isExcluded: (path: string) => boolean = () => false,
  ) {}

  /** One source may hold nothing but a number that another puts in a manifest, so all of a language are judged as one. */
  async makesManifests(path: string): Promise<boolean> {
    if (!this.tree.files.has(path) || isForPeopleOrCi(path) || path.startsWith('.github/')) return false;
    const language = languageOf(path);
    if (isGeneratorSource(path)) return this.isForKubernetes(language);
    if (isSourceCode(path)) return isPartOfProgramForKubernetes(this.tree, path);
    // Whichever program reads it, a file that says where a chart comes from decides what is installed.
    if (language === '.toml') return chartInToml.test(await this.textOf(path));
    if (isData(path) || quotesObjects.test(path)) return false;
    const text = await this.textOf(path);
    if (isBinary(text)) return false;
    if (startsAsManifest(text)) return true;
    // An unfamiliar language may serve several ends, as Nix does, so each directory at the top is judged apart.
    return language !== '' && (writesObject(text) || this.isForKubernetes(language, topDirectoryOf(path)));
  }

  /** Whether it chooses what such sources download. Where the downloads are committed, those are the input. */
  async pinsLibraries(path: string): Promise<boolean> {
    const pin = pinFiles.get(posix.basename(path));
    if (!pin || this.tree.isDirectory(treePath(parentOf(path), pin.downloads))) return false;
    return this.isForKubernetes(pin.language);
  }

  /** Whether a source that makes manifests imports, embeds or reads this file. */
  async isImported(path: string): Promise<boolean> {
    const naming = (await this.imports()).filter(
      ({ beside, inLibrary }) =>
        matchesPath(beside, path) || (!this.tree.files.has(beside) && matchesPath(inLibrary, path)),
    );
    return (await Promise.all(naming.map(({ source }) => this.makesManifests(source)))).includes(true);
  }

  /** `top` is given for an unfamiliar language, in which it takes a whole object to say so. */
  private isForKubernetes(language: string, top?: string): Promise<boolean> {
    return remember(this.verdicts, `${language}/${top}`, async () => {
      const all = [...this.tree.files.keys()].filter((file) => languageOf(file) === language && !isForPeopleOrCi(file));
      if (top !== undefined) {
        const near = all.filter((file) => topDirectoryOf(file) === top).slice(0, mostUnfamiliarFiles);
        return (await Promise.all(near.map((file) => this.textOf(file)))).some(writesObject);
      }
      for (const file of all) {
        const text = await this.textOf(file);
        // Python's pickles share their extension with Pkl.
        if (isBinary(text)) continue;
        if (mentionsDeployment(file) || mentionsEnvironment(file) || signOfKubernetes.test(text)) return true;
      }
      return false;
    });
  }

  /** An import is looked for beside its file, and then, unless it is a pattern, in the libraries. */
  private readonly imports = once(async () => {
    const imports = [...this.tree.files.keys()]
      .filter((file) => isGeneratorSource(file) && !isForPeopleOrCi(file) && !this.isExcluded(file))
      .map(async (file) =>
        importsIn(await this.textOf(file))
          .filter((target) => !isGeneratorSource(target))
          .map((target) => ({
            source: file,
            beside: treePath(parentOf(file), target),
            inLibrary: globOf(target.includes('*') ? parentOf(file) : '*', target),
          })),
      );
    return (await Promise.all(imports)).flat();
  });

  private textOf(file: string): Promise<string> {
    return this.tree.textOrEmpty(file);
  }
}

function importsIn(source: string): string[] {
  return [...source.matchAll(fileImport), ...source.matchAll(fileEmbed)].map(([, target = '']) => target);
}

function languageOf(path: string): string {
  return posix.extname(path).toLowerCase().replace('.libsonnet', '.jsonnet');
}

function topDirectoryOf(path: string): string {
  return path.slice(0, path.indexOf('/') + 1);
}

function isBinary(text: string): boolean {
  return text.includes('\0') || text.startsWith(lfsPointerStart);
}

function writesObject(text: string): boolean {
  return objectInCode.test(text) && /\bkind\b/.test(text);
}
