import type { Tree } from '../git/tree.ts';
import type { JsonMap } from '../manifest/json.ts';
import type { KubeObject } from '../manifest/object.ts';

/** What a chart sees of the cluster. */
export interface ChartCapabilities {
  /** Undefined with no cluster. */
  version?: string;
  apiVersions: readonly string[];
}

export interface KustomizeRequest {
  tree: Tree;
  directory: string;
  /** The repository under review, if `tree` is something else. A remote base at its own address and branch is read there. */
  checkout?: Tree;
  /** Used in place of the directory's own kustomization file, which then need not exist. */
  kustomization?: JsonMap;
  /** Contents that replace those of the tree, such as decrypted files. */
  replacedFiles?: ReadonlyMap<string, string | Buffer>;
  /** Lets files lie outside the kustomization's directory. They must still lie inside the tree. */
  unrestricted?: boolean;
  enableHelm?: boolean;
  /** KSOPS generators give their objects, with placeholders. No plugin is ever run. */
  enableKsops?: boolean;
  capabilities?: ChartCapabilities;
  /** The request holds secret values, so nothing of it may be cached. */
  holdsSecrets?: boolean;
  /** The order of the objects does not matter, so a large build may be done in parts. */
  anyOrder?: boolean;
}

/** What a build reads, found without running it. */
export interface KustomizeInputs {
  /** Tree paths of every file that it reads, kustomization files and links included, and those that are missing. */
  files: string[];
  /** The same for the checkout's files that it reads through remote bases, which no pinned revision holds back. */
  ownBaseFiles: string[];
  /** The directories that it uses as bases or components, at any depth. */
  bases: string[];
  /** Remote bases, files and charts, as written. */
  remotes: string[];
}

export type HelmMajor = 3 | 4;

/** The arguments of a template's `lookup`. Without a name, it asks for a list. */
export interface LookupQuery {
  apiVersion: string;
  kind: string;
  namespace: string;
  name: string;
}

export interface HelmRequest {
  tree: Tree;
  /** The chart's directory in the tree. Missing dependencies are fetched. */
  directory: string;
  releaseName: string;
  namespace?: string;
  /** The text of each values file, lowest precedence first. */
  values?: readonly string[];
  /** Their paths, for messages. One that is left out is inline. */
  valuesFiles?: readonly (string | undefined)[];
  /** `name=value` arguments, passed as they are. */
  set?: readonly string[];
  setString?: readonly string[];
  setFile?: readonly { name: string; content: Buffer }[];
  /** Contents that replace the chart's own, by path within the chart, such as `values.yaml` or `Chart.yaml`. */
  replacedFiles?: ReadonlyMap<string, string | Buffer>;
  capabilities?: ChartCapabilities;
  /** Leave out the missing dependencies of `file://` dependencies, as `helm dependency build` does. */
  directDependenciesOnly?: boolean;
  /** The chart is loaded as an archive, to which Helm does not apply `.helmignore`. */
  isPackaged?: boolean;
  isUpgrade?: boolean;
  /** `.Release.Revision`; 1 unless set. */
  revision?: number;
  /** Answers `lookup`, which otherwise finds nothing. Each query that is not `expected` costs one more run. */
  lookup?: { expected: readonly LookupQuery[]; answer(query: LookupQuery): Promise<JsonMap> };
  /** The Helm to use, if it can be had. Left out: the first on PATH. */
  helmMajor?: HelmMajor;
  skipSchemaValidation?: boolean;
  skipTests?: boolean;
  holdsSecrets?: boolean;
}

/** Values that cannot be had here, such as encrypted ones, each replaced by text that changes when it may have. */
export interface Placeholders {
  /** Why such a field is not known. */
  reason: string;
  /** Renders with other placeholders. The fields that then differ are the unknown ones. */
  altered(): Promise<KubeObject[]>;
  /** Files in which an edit can have an effect that no placeholder shows. */
  opaqueFiles?: readonly string[];
}

export interface RenderedChart {
  name: string;
  version: string;
  /** With those of its dependencies. */
  files: Tree['files'];
  given?: GivenValues;
}

/** The values that a chart was rendered with, and the means to find those that it does not read. */
export interface GivenValues {
  values(): JsonMap;
  /** The chart's own values.yaml, which an umbrella chart uses as a user would. */
  defaults: { id: string | undefined; read(): Promise<JsonMap> };
  /** Equal for charts that differ at most in `defaults`. */
  chartId(): string;
  /** The paths of keys that the chart neither describes nor names. */
  unknownKeys(): Promise<string[][]>;
  /** Those of these paths without which the chart renders the same. */
  withoutEffect(paths: readonly string[][]): Promise<string[][]>;
}

export interface RenderOutput {
  /** The program's output, untouched. */
  text: string;
  /** Parsed on first use. */
  readonly objects: KubeObject[];
  /** Runs the program again. Present only if a template uses a random, clock or key-making function. */
  again?: () => Promise<RenderOutput>;
  placeholders?: Placeholders;
  /** A template looks at `.Capabilities.APIVersions`. */
  usesCapabilities?: boolean;
  /** A template calls `lookup`. */
  usesLookup?: boolean;
  charts?: RenderedChart[];
}

export interface HelmOutput extends RenderOutput {
  /** The contents of the `crds/` directories. `objects` holds the rest, hooks included. */
  readonly crds: KubeObject[];
  /** The queries that were answered. */
  lookups: readonly LookupQuery[];
  charts: [RenderedChart];
}

export interface HelmfileRequest {
  /** All that it can see, by path. The caller has taken out whatever would run or fetch something. */
  files: Tree['files'];
  file: string;
  environment: string;
  embedsValues?: boolean;
  explain(stderr: string): Error;
}

export interface JsonnetRequest {
  tree: Tree;
  file: string;
  /** Tree paths; later ones win. */
  libraries: readonly string[];
  variables: readonly { scope: 'ext' | 'tla'; name: string; value: string; isCode: boolean }[];
  holdsSecrets?: boolean;
}

export interface CommandRequest {
  /** What is run, for messages. */
  title: string;
  tree: Tree;
  /** The paths that the commands can see. */
  files: readonly string[];
  /** Where they start. */
  directory: string;
  /** Each a program and its arguments. The last one prints the manifests. */
  commands: readonly (readonly string[])[];
  environment: Readonly<Record<string, string>>;
}

export interface GoTemplateRequest {
  /** Each template is run once for each of its data values. */
  jobs: readonly { template: string; data: JsonMap }[];
  /** `{{` and `}}` unless set. */
  delimiters?: readonly [string, string];
  missingKey?: 'error' | 'zero' | 'default';
  /**
   * Whose functions and numbers. `argo`, the default: `normalize`, `slugify`, `toYaml`, `fromYaml` and `fromYamlArray`,
   * and every number is a float. `flux`: `inputs` (the job's data), `slugify`, `toYaml` and `mustToYaml`, with integers.
   */
  dialect?: 'argo' | 'flux';
  /** The data holds secret values, so an error may quote nothing of it. */
  holdsSecrets?: boolean;
}

/** Runs the real tools on files that it has checked and exported. Equal requests run once. */
export interface Renderer {
  /** The parsed kustomization file of a directory, if it has one. Throws on bad YAML or on several such files. */
  readKustomization(tree: Tree, directory: string): Promise<{ file: string; content: JsonMap } | undefined>;
  /** Never throws for a broken kustomization: it lists what it could follow, and the build reports the fault. */
  kustomizeInputs(
    request: Pick<KustomizeRequest, 'tree' | 'directory' | 'kustomization' | 'checkout'>,
  ): Promise<KustomizeInputs>;
  kustomize(request: KustomizeRequest): Promise<RenderOutput>;
  /** Tree paths of a chart's files, with those of its `file://` dependencies and link targets. */
  chartInputs(tree: Tree, directory: string): Promise<string[]>;
  /** A chart's files as Helm sees them, with its dependencies fetched and unpacked. */
  chartFiles(tree: Tree, directory: string): Promise<Tree>;
  helm(request: HelmRequest): Promise<HelmOutput>;
  /** The version of the Helm that a request with this `helmMajor` gets. */
  helmVersion(major?: HelmMajor): Promise<string>;
  /** What `helmfile build` prints. Never cached. */
  helmfile(request: HelmfileRequest): Promise<string>;
  /** Tree paths of a jsonnet file and of all that it imports. */
  jsonnetInputs(request: JsonnetRequest): Promise<string[]>;
  jsonnet(request: JsonnetRequest): Promise<RenderOutput>;
  /** Runs commands that the base's configuration gives. Never cached. */
  command(request: CommandRequest): Promise<RenderOutput>;
  /** Go templates with Sprig, in one call. One text per job. */
  goTemplates(request: GoTemplateRequest): Promise<string[]>;
  /** Plain data from the cache, or from `make`. `inputs` must be a digest of all that decides it. */
  cached<Data>(inputs: string, make: () => Promise<Data>): Promise<Data>;
  /** The versions of the programs used so far. */
  versions(): Promise<Record<string, string>>;
}
