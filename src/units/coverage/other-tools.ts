import { posix } from 'node:path';
import type { Tree } from '../../git/tree.ts';
import { getAt, isMap, listAt, mapAt, stringAt, type JsonMap } from '../../manifest/json.ts';
import { isObjectOfTool } from './manifest-files.ts';
import { mentionsValues, setsFieldsFurtherDown } from './values-hints.ts';

// What other tools fix about their files. Each entry lets a file pass, so one that is missing costs a block and hides nothing.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** A name has one of these between its dots, as `compose.prod.yaml` and `prod.tfvars.json` do. */
const fixedNames = words(`
  compose docker-compose docker-stack Taskfile lefthook skaffold devspace goreleaser chartpress artifacthub-repo
  azure-pipelines bitbucket-pipelines buildspec appspec cloudbuild codecov codefresh molecule talconfig talenv
  package-lock pnpm-lock pnpm-workspace tsconfig jsconfig appsettings jsonnetfile Pulumi buf sqlc mkdocs dbt_project
  publiccode security-insights crowdin netlify vercel pubspec gitlab-ci tfvars schema postman_collection postman_environment
  requirements nfpm README lintconf artifacthub-pkg ct release-please-config kube-linter
`);

const placesOfTools = [
  /(^|\/)\.(github|gitlab|gitea|forgejo|circleci|devcontainer|vscode)\/([^/]*$|(workflows|actions|ISSUE_TEMPLATE|renovate)\/)/,
  /^\.renovate\//,
  // Further down, that is what the values of its chart are called.
  /^trivy\.ya?ml$/,
  /(^|\/)etc\/rancher\/(k3s|rke2)\//,
  // Go and Maven.
  /(^|\/)testdata\//,
  /(^|\/)src\/(main|test)\/resources\//,
  // The data of a documentation site.
  /(^|\/)_data\/|^(docs?|site|website)\/data\//,
  /(^|\/)(\.?updatecli|locales|i18n)\//,
];

// Spring's settings, and the fixtures of Go's tests in a format that people do not write values in.
const fileOfTool = /(^|\/)(src\/(main|test)\/resources\/application(-[\w-]+)?\.ya?ml|testdata\/.*\.json)$/;

const placeOfAnsible = /(^|\/)((group|host)_vars|roles\/[^/]+\/(tasks|handlers|defaults|vars|meta))\//;

/** Each gives the version of a format. */
const formatKeys = words('openapi swagger asyncapi AWSTemplateFormatVersion');

/** The top-level keys that a tool requires, with a comma between tools. A chart's values could have them too. */
const schemas = `
  apiVersion, version tasks, on jobs, true jobs, name runs, version steps, trigger jobs, when steps,
  scrape_configs, route receivers, receivers service, panels, mosaicLayout, gridLayout, Statement, machine,
  machine cluster,
  customization, sources targets, suite tests, chart-dirs, extends rules, creation_rules, site_name,
  channels dependencies, runtime service, runtime handlers, nodes connections, all, steps options, steps images,
  kind steps, info item, collections, version models, version sources, variant version, Resources,
  registries packages, rule_files tests, type properties, owner git-repo, target-branch, service provider,
  apiVersion entries generated, version projects, policies results, type tasks, approvers reviewers,
  service image servers, parameters steps
`
  .split(',')
  .map(words);

const keyOfCompose = /^(version|name|include|services|networks|volumes|configs|secrets|x-.*)$/;

const fieldsOfTalos = words('allowSchedulingOnControlPlanes network.cni.name proxy.disabled coreDNS.disabled').map(
  (field) => field.split('.'),
);

const projectFile = new RegExp(
  `^(${words(`
    package.json go.mod pom.xml build.gradle.* Cargo.toml pyproject.toml setup.py requirements.txt Gemfile composer.json
    mix.exs .*[.]csproj .*[.](tf|bicep|pkr.hcl) (terragrunt|root).hcl pubspec.yaml Package.swift CMakeLists.txt
    Pulumi.yaml ansible.cfg talconfig.yaml dbt_project.yml Dockerfile (docker-)?compose.ya?ml mkdocs.ya?ml _config.yml
    hugo.(toml|yaml) .*_test.yaml
  `).join('|')})$`,
);
// Compose's or Docker's by another name, or the tasks of a role that installs Docker.
const fileOfDocker = /compose\b[^/]{0,80}$|Dockerfile|\/tasks\/main\.ya?ml$/;
const sourceCode = /\.([cm]?[jt]sx?|py|go|java|kt|scala|cs|rs|rb|php|exs?|c|cpp|dart|swift|tf|hcl)$/;
const otherCode =
  /\.((ba|z)?sh|ps1|mk|html|s?css|vue|svelte|h|proto|rego|sum|lock|tfvars)$|^(Makefile|[Jj]ustfile|Jenkinsfile)|Dockerfile|^(package-lock|pnpm-lock|tsconfig|\.?mise|\.tool-versions)\b/;

/** Tools hide their settings. */
export function isHidden(path: string): boolean {
  const name = posix.basename(path);
  return name.startsWith('.') && !name.includes('values');
}

export function hasFixedName(path: string): boolean {
  const name = posix.basename(path);
  // In a directory of values, a tool's name is that of its chart.
  const isAmongValues = mentionsValues(posix.basename(posix.dirname(path)));
  return name === 'package.json' || (!isAmongValues && name.split('.').some((part) => fixedNames.includes(part)));
}

/** Both its place and its name are a tool's, so its keys may be any. */
export function isFileOfTool(path: string): boolean {
  return fileOfTool.test(path);
}

export function liesInPlaceOfTool(path: string): boolean {
  return placesOfTools.some((place) => place.test(path));
}

export function belongsToAnsible(path: string, text: string): boolean {
  return placeOfAnsible.test(path) || /\bansible_(host|user|connection):/.test(text);
}

/** It tells cloud-init or an editor what it is. Values have schemas too, which their address does not always show. */
export function declaresOtherSchema(path: string, text: string, settings: JsonMap): boolean {
  const address = stringAt(settings, '$schema') ?? /^# yaml-language-server: \$schema=(\S+)/m.exec(text)?.[1];
  if (!address) return text.startsWith('#cloud-config');
  return (
    path.endsWith('.json') || (/^https?:(?!.*(values|helm|chart))/i.test(address) && !setsFieldsFurtherDown(settings))
  );
}

export function namesItsFormat(settings: JsonMap): boolean {
  return formatKeys.some((key) => typeof settings[key] === 'number' || /^\d/.test(stringAt(settings, key) ?? ''));
}

export function hasKnownSchema(path: string, settings: JsonMap): boolean {
  return hasShapeOfTool(path, settings) || keysOfSchemas(settings).length > 0;
}

/** Whether a schema holds up where values are expected. A few ordinary words among as many others are chance. */
export function fillsKnownSchema(path: string, settings: JsonMap): boolean {
  const [keys, matched] = [Object.keys(settings), keysOfSchemas(settings)];
  const hasForeignKey = keys.some(
    (key) => !/^[a-z][a-zA-Z\d]*$/.test(key) && (matched.includes(key) || !isMap(settings[key])),
  );
  return hasShapeOfTool(path, settings) || (matched.length > 0 && hasForeignKey) || matched.length * 2 > keys.length;
}

/** The keys that make it look like some tool's. */
function keysOfSchemas(settings: JsonMap): string[] {
  const jobs = jobsIn(settings);
  const required = schemas.filter((keys) => keys.every((key) => key in settings)).flat();
  const ofPipeline = jobs.length > 0 ? [...jobs, ...['stages', 'variables'].filter((key) => key in settings)] : [];
  return [...new Set([...required, ...ofPipeline])];
}

function hasShapeOfTool(path: string, settings: JsonMap): boolean {
  const services = Object.values(mapAt(settings, 'services'));
  const runsImage = services.some((service) => isMap(service) && (typeof service.image === 'string' || service.build));
  // A file that overrides another need not name an image.
  const isCompose =
    Object.keys(settings).every((key) => keyOfCompose.test(key)) && (runsImage || path.includes('compose'));
  // Rancher's form for a chart.
  const isForm = listAt(settings, 'questions').some((question) => stringAt(question, 'variable'));
  const isTalosPatch =
    Object.keys(settings).length === 1 &&
    fieldsOfTalos.some((field) => getAt(settings, ['cluster', ...field]) !== undefined);
  const isAction = stringAt(settings, 'runs', 'using') !== undefined;
  // The values of Trivy's chart have these settings further down.
  const isScan = /(^|\/)trivy\.ya?ml$/.test(path) && (Array.isArray(settings.severity) || isMap(settings.scan));
  return isCompose || isAction || isForm || isScan || isTalosPatch || hasStages(settings) || isInventory(settings);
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

/**
 * Tools call their settings like their options. A Go template cannot write `.Values.min-age`, so at the top of values
 * such a key is that of a subchart, and holds a map. `index` can read a few, so most keys have to be of that kind.
 */
export function hasKeysOfOptions(settings: JsonMap): boolean {
  const entries = Object.entries(settings);
  const options = entries.filter(([key, value]) => /^[a-z]+-[a-z-]+$/.test(key) && value !== null && !isMap(value));
  return options.length * 2 > entries.length;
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

/** A hidden directory, one that is named after a tool, the documentation, or layered settings as node-config has them. */
export function isToolDirectory(tree: Tree, directory: string): boolean {
  const name = posix.basename(directory);
  if (name === 'config') return tree.list(directory).some((file) => /^default\.\w+$/.test(file));
  // An application may be called so too. These tools leave files that show them, unlike Ansible and Talos.
  if (/^(terraform|(open)?tofu|docker|compose)$/.test(name))
    return tree.filesUnder(directory).some((file) => isProjectFile(posix.basename(file)) || fileOfDocker.test(file));
  return /^docs?$/.test(directory) || /^(\..*|ansible|talos)$/.test(name);
}

/** Beside the code, the content or the tests of a project, or among its settings unless it is called values. */
export function isWhereProjectsKeepData(project: string, path: string): boolean {
  const within = posix.relative(project, path);
  if (/^docs?$/.test(project) || /^(src|data|content|docs?|public|static|tests?|fixtures)\//.test(within)) return true;
  const isSettings = /^(conf|configs?|settings|application)[-./]/.test(within) || posix.basename(project) === 'config';
  return isSettings && !within.includes('values');
}

/** Code, or what builds it. A Compose file is neither, since kompose makes manifests of it. */
export function isCodeOrItsSettings(path: string): boolean {
  const name = posix.basename(path);
  if (name.includes('compose.')) return false;
  return isSourceCode(path) || isProjectFile(name) || otherCode.test(name);
}

/** Whether it holds a pipeline, a list of tasks, or the settings of a tool that builds, tests or makes clusters. */
export function isForOtherRunner(path: string, settings: JsonMap): boolean {
  const hasSteps = ['jobs', 'steps', 'tasks'].some((key) => key in settings) && hasKnownSchema(path, settings);
  const isNamedByTool = (hasFixedName(path) && !path.includes('compose')) || /(^|\/)\.\w+rc\.\w+$/.test(path);
  return isNamedByTool || hasSteps || hasStages(settings) || jobsIn(settings).length > 0 || isObjectOfTool(settings);
}

export function isPlaybook(text: string): boolean {
  return /^[- ]{2,8}(hosts|shell|command|ansible\.[\w.]+|(import|include)_\w+):/m.test(text);
}

export function isSourceCode(path: string): boolean {
  return sourceCode.test(path);
}
