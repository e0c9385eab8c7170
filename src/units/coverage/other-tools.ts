import { posix } from 'node:path';
import { getAt, isMap, listAt, mapAt, stringAt, type JsonMap } from '../../manifest/json.ts';
import { isObjectOfTool } from './manifest-files.ts';
import {
  hasHintInPath,
  hasWordOfValues,
  mentionsValues,
  optionsIn,
  setsFieldsFurtherDown,
  setsFieldsOfCharts,
} from './values-hints.ts';

// What other tools fix about their files. Each entry lets a file pass, so one that is missing costs a block and hides nothing.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** A name that a tool fixes, then the top-level keys of which its file has one. It may have more parts, as `compose.prod.yaml` does. */
const fixedNames = new Map(
  `compose services include, docker-compose services include, docker-stack services, Taskfile tasks includes,
  lefthook pre-commit pre-push commit-msg, skaffold build deploy, devspace pipelines deployments dev images,
  goreleaser builds archives release, ko builds defaultBaseImage, chartpress charts, artifacthub-repo repositoryID owners,
  artifacthub-pkg displayName, ct chart-dirs chart-repos target-branch validate-maintainers, azure-pipelines trigger pool stages jobs steps extends,
  bitbucket-pipelines pipelines, buildspec phases batch, appspec hooks files Resources, cloudbuild steps, codefresh steps,
  gitlab-ci stages include variables workflow, travis language script, codecov coverage comment ignore, molecule platforms driver,
  talconfig nodes, talenv talosVersion, package name private scripts dependencies devDependencies, package-lock lockfileVersion,
  pnpm-lock lockfileVersion, pnpm-workspace packages overrides catalog, yarnrc nodeLinker yarnPath, buf version,
  tsconfig compilerOptions extends references, appsettings Logging ConnectionStrings, Pulumi runtime config, sqlc sql packages,
  pubspec environment, publiccode publiccodeYmlVersion, security-insights header, SECURITY-INSIGHTS header, requirements roles collections,
  golangci linters run, yamllint rules extends, prettierrc semi singleQuote tabWidth printWidth overrides, pre-commit-config repos,
  releaserc branches plugins, readthedocs build sphinx mkdocs, codeclimate checks plugins, kube-linter checks,
  markdownlint default MD013 MD033, ls-lint ls, release-please-config packages, _config title theme, crowdin files,
  nfpm arch, lintconf rules, dbt_project profile, README name, schema $schema properties, hugo baseURL,
  serverless functions, jsonnetfile dependencies, hadolint ignored, spectral extends rules, dependabot updates, zizmor rules, registries mirrors, okteto dev,
  analysis_options include linter analyzer, coderabbit reviews chat knowledge_base, gitpod tasks vscode, mergify pull_request_rules queue_rules,
  postman_collection item, postman_environment values, mockery packages, lando recipe, codemagic workflows, qodana linter profile, appveyor build_script test_script,
  trivy severity scan vulnerability exit-code`
    .split(',')
    .map(words)
    .map(([name, ...keys]) => [name, keys]),
);

// At these paths any map has the tool's format.
const pathsOfTools = [
  // Spring's settings, Go's fixtures and Terraform's variables.
  /(^|\/)(src\/(main|test)\/resources\/(config\/)?(application|bootstrap)(-[\w-]+)?\.ya?ml|testdata\/.*\.json)$|\.tfvars\.json$/,
  /^\.github\/(FUNDING|labeler|release|actionlint|stale|auto-(approve|merge)|ISSUE_TEMPLATE\/[^/]+)\.ya?ml$/,
  // The parameters of Updatecli's pipelines, and Krew's template.
  /(^|\/)(\.?updatecli\/values[^/]*|\.krew\.yaml)$/,
  /(^|\/)(\.circleci\/config\.yml|etc\/rancher\/(k3s|rke2)\/(config|registries)\.yaml)$/,
];
const variablesOfAnsible = /(^|\/)((group|host)_vars|roles\/[^/]+\/(defaults|vars|meta))\//;
const settingsOfLinter = /^\.[\w-]*lint(rc)?\.(ya?ml|json)$/;
const directoryOfTool =
  /^docs?$|(^|\/)(\.[^/]+|ansible|talos|terraform|(open)?tofu|docker|compose|testdata|updatecli|locales|i18n|_data)$/;

/** Each gives the version of a format. */
const formatKeys = words('openapi swagger asyncapi AWSTemplateFormatVersion');

/** The top-level keys that a tool requires, with a comma between tools. A chart's values could have them too. */
const schemas = `
  apiVersion kind, apiVersion datasources, apiVersion providers, apiVersion groups, version tasks, version vars tasks, on jobs, name on jobs, true jobs, name runs, version steps, trigger jobs, when steps,
  scrape_configs, route receivers, receivers service, panels, mosaicLayout, gridLayout, Statement, machine,
  machine cluster,
  customization, sources targets, suite tests, chart-dirs, extends rules, creation_rules, site_name,
  channels dependencies, runtime service, runtime handlers, nodes connections, all, steps options, steps images,
  kind steps, info item, collections, version models, version sources, variant version, Resources,
  registries packages, rule_files tests, type properties, owner git-repo, target-branch, service provider,
  apiVersion entries, interactions version, schemaVersion components, name sources targets, version projects, policies results, type tasks, approvers reviewers,
  service image servers, parameters steps, nameReference, varReference,
  databaseChangeLog, schemaVersion commandTests, tunnel ingress, packageRules, static_resources
`
  .split(',')
  .map(words);

/** A list, then the keys of which an entry has one: Rancher's form for a chart, Concourse, Render and Cloud Foundry. */
const entriesOfTools = [
  'questions variable',
  'jobs plan',
  'services buildCommand startCommand dockerfilePath staticPublishPath',
  'applications buildpack buildpacks health-check-type random-route disk_quota',
].map(words);

const keyOfCompose = /^(version|name|include|services|networks|volumes|configs|secrets|x-.*)$/;

const fieldsOfTalos = words(
  'allowSchedulingOnControlPlanes network.cni.name proxy.disabled coreDNS.disabled apiServer',
).map((field) => field.split('.'));

const projectFile = new RegExp(
  `^(${words(`
    package.json go.mod pom.xml build.gradle.* Cargo.toml pyproject.toml setup.py requirements.txt Gemfile composer.json
    mix.exs .*[.]csproj .*[.](tf|bicep|pkr.hcl) (terragrunt|root).hcl pubspec.yaml Package.swift CMakeLists.txt
    Pulumi.yaml ansible.cfg talconfig.yaml dbt_project.yml Dockerfile (docker-)?compose.ya?ml mkdocs.ya?ml _config.yml
    hugo.(toml|yaml) .*_test.yaml
  `).join('|')})$`,
);
const sourceCode = /\.([cm]?[jt]sx?|py|go|java|kt|scala|cs|rs|rb|php|exs?|c|cpp|dart|swift|tf|hcl)$/;
const otherCode =
  /\.((ba|z)?sh|ps1|mk|html|s?css|vue|svelte|h|proto|rego|sum|lock|tfvars)$|^(Makefile|[Jj]ustfile|Jenkinsfile)|Dockerfile|^(package-lock|pnpm-lock|tsconfig|\.?mise|\.tool-versions)\b/;

/** Tools hide their settings. */
export function isHidden(path: string): boolean {
  const name = posix.basename(path);
  return name.startsWith('.') && !name.includes('values');
}

export function isFileOfTool(path: string, settings: JsonMap): boolean {
  if (pathsOfTools.some((one) => one.test(path))) return true;
  const isVersion = (key: string): boolean =>
    typeof settings[key] === 'number' || /^\d/.test(stringAt(settings, key) ?? '');
  const agrees = keysOfName(path).some((key) => key in settings) || formatKeys.some(isVersion);
  return agrees && !setsFieldsOfCharts(settings);
}

function keysOfName(path: string): string[] {
  return posix
    .basename(path)
    .split('.')
    .flatMap((part) => fixedNames.get(part) ?? []);
}

export function holdsVariablesOfAnsible(path: string): boolean {
  return variablesOfAnsible.test(path);
}

/** Whether it declares a schema other than that of values, or has the keys or the shape of one. */
export function showsFormat(path: string, text: string, settings: JsonMap): boolean {
  if (settingsOfLinter.test(path) || /\bansible_(host|user|connection):/.test(text)) return true;
  if (holdsVariablesOfAnsible(path) && Object.keys(settings).some((key) => /_|^[a-z\d]+$/.test(key))) return true;
  if (mentionsValues(path)) return path.endsWith('.json') && hasKnownSchema(path, settings);
  return declaresOtherSchema(path, text, settings) || hasKnownSchema(path, settings);
}

/** It tells cloud-init or an editor what it is. Values have schemas too, which their address does not always show. */
function declaresOtherSchema(path: string, text: string, settings: JsonMap): boolean {
  const address = stringAt(settings, '$schema') ?? /^# yaml-language-server: \$schema=(\S+)/m.exec(text)?.[1];
  if (!address) return text.startsWith('#cloud-config');
  const isLikeValues = setsFieldsFurtherDown(settings) || (hasHintInPath(path) && hasWordOfValues(text));
  return path.endsWith('.json') || (/^https?:(?!.*(values|helm|chart))/i.test(address) && !isLikeValues);
}

/** Where values are expected, a few ordinary words of a schema among as many others are chance. */
function hasKnownSchema(path: string, settings: JsonMap): boolean {
  const [keys, matched] = [Object.keys(settings), keysOfSchemas(settings)];
  const hasForeignKey = keys.some(
    (key) => !/^[a-z][a-zA-Z\d]*$/.test(key) && (matched.includes(key) || !isMap(settings[key])),
  );
  const isEnough = hasForeignKey || matched.length * 2 > keys.length || path.endsWith('.json') || !hasHintInPath(path);
  const isOptions = optionsIn(settings) * 2 > keys.length && !hasHintInPath(path);
  return hasShapeOfTool(settings) || isOptions || (matched.length > 0 && isEnough);
}

/** The keys that make it look like some tool's. */
function keysOfSchemas(settings: JsonMap): string[] {
  const jobs = jobsIn(settings);
  const required = schemas.filter((keys) => keys.every((key) => key in settings)).flat();
  const ofPipeline = jobs.length > 0 ? [...jobs, ...['stages', 'variables'].filter((key) => key in settings)] : [];
  return [...new Set([...required, ...ofPipeline])];
}

function hasShapeOfTool(settings: JsonMap): boolean {
  const services = Object.values(mapAt(settings, 'services'));
  const runsImage = services.some((service) => isMap(service) && (typeof service.image === 'string' || service.build));
  const isCompose = runsImage && Object.keys(settings).every((key) => keyOfCompose.test(key));
  const isTalosPatch =
    Object.keys(settings).length === 1 &&
    fieldsOfTalos.some((field) => getAt(settings, ['cluster', ...field]) !== undefined);
  const isAction = stringAt(settings, 'runs', 'using') !== undefined;
  const hasEntries = entriesOfTools.some(([list = '', ...keys]) =>
    listAt(settings, list).some((entry) => keys.some((key) => key in mapAt(entry))),
  );
  return isCompose || isAction || hasEntries || isTalosPatch || hasStages(settings) || isInventory(settings);
}

/** Ansible's groups, whatever they are called, hold maps of hosts or of other groups. */
function isInventory(settings: JsonMap): boolean {
  const groups = Object.values(settings).map((group) => mapAt(group));
  return (
    groups.some(({ hosts, children }) => isMap(hosts) || isMap(children)) &&
    groups.every(
      (group) =>
        Object.keys(group).length > 0 && Object.keys(group).every((key) => ['hosts', 'children', 'vars'].includes(key)),
    )
  );
}

/** Jobs with scripts, as GitLab has them. */
function jobsIn(settings: JsonMap): string[] {
  return Object.keys(settings).filter((key) => listAt(settings, key, 'script').length > 0);
}

function hasStages(settings: JsonMap): boolean {
  return listAt(settings, 'stages').some((stage) => ['jobs', 'steps'].some((key) => listAt(stage, key).length > 0));
}

/** Whether a file of this name makes its directory the project of a program, of Terraform, of Ansible or of a site. */
export function isProjectFile(name: string): boolean {
  return projectFile.test(name);
}

/** A hidden directory, the documentation, or one that is named after a tool. An application may be called so too. */
export function isToolDirectory(directory: string): boolean {
  return directoryOfTool.test(directory);
}

/** Code, or what builds it. A Compose file is neither, since kompose makes manifests of it. */
export function isCodeOrItsSettings(path: string): boolean {
  const name = posix.basename(path);
  if (name.includes('compose.')) return false;
  return isSourceCode(path) || isProjectFile(name) || otherCode.test(name);
}

/** Whether it holds a pipeline, a list of tasks, or the settings of a tool that builds, tests or makes clusters. */
export function isForOtherRunner(path: string, settings: JsonMap): boolean {
  const hasSteps = ['jobs', 'steps', 'tasks'].some((key) => key in settings) && keysOfSchemas(settings).length > 0;
  const isNamedByTool = (keysOfName(path).length > 0 && !path.includes('compose')) || /(^|\/)\.\w+rc\.\w+$/.test(path);
  return isNamedByTool || hasSteps || hasStages(settings) || jobsIn(settings).length > 0 || isObjectOfTool(settings);
}

export function isPlaybook(text: string): boolean {
  return /^[- ]{2,8}(hosts|shell|command|ansible\.[\w.]+|(import|include)_\w+):/m.test(text);
}

export function isSourceCode(path: string): boolean {
  return sourceCode.test(path);
}
