import { parentOf, treePath, type Tree } from '../../git/tree.ts';

// What a file's name tells, which is all that a change to no manifest has time for.

const documentation =
  /\.(md|mdx|rst|adoc|png|svg|jpe?g|gif|pdf)$|(^|\/)(README[^/]*(?<!\.ya?ml|\.json)|CHANGELOG|LICENSE|OWNERS|CODEOWNERS)$/;
const ciSettings = /^\.(github|gitea|forgejo)\/(workflows|actions)\/|^\.(gitlab-ci|drone|kubeplan)\.[^/]*$/;
// A forge runs no other YAML there, and people keep what a pipeline deploys beside it.
const besidePipeline = /^\.\w+\/(workflows\/.+\/|actions\/(.+\/)?)(?!action\.)[^/]+\.ya?ml$/;
const housekeeping =
  /(^|\/)\.(gitignore|gitattributes|editorconfig)$|^(\.github\/)?(dependabot\.ya?ml|\.?renovate(rc)?\.json5?|\.pre-commit-config\.yaml)$/;

export function isDocumentation(path: string): boolean {
  return documentation.test(path);
}

export function isPipeline(path: string): boolean {
  return ciSettings.test(path) && !path.startsWith('.kubeplan.');
}

/** Documentation, a CI's pipeline or the repository's own settings. It is deployed only if a unit is known to read it. */
export function isForPeopleOrCi(path: string): boolean {
  return isDocumentation(path) || (ciSettings.test(path) && !besidePipeline.test(path)) || housekeeping.test(path);
}

/** The extensions by which controllers and kubectl pick the manifests of a directory. */
export function hasManifestExtension(path: string): boolean {
  return /\.(ya?ml|json)$/.test(path);
}

/** Source in a configuration language, which another program turns into manifests or values. */
export function isGeneratorSource(path: string): boolean {
  return /\.(jsonnet|libsonnet|cue|k|dhall|pkl|ncl|gotmpl)$/i.test(path);
}

/** A template of YAML or JSON, or one whose name does not say of what. */
export function isTemplate(path: string): boolean {
  return (
    /\.ya?ml\.(dist|in|hbs|mustache|liquid|ejs)$/i.test(path) ||
    /(\.(ya?ml|json)|(^|\/)[^/.]+)\.(j2|jinja2?|tpl|tftpl|tmpl|template|erb|envsubst)$/i.test(path)
  );
}

/** YAML or JSON in any spelling, such as `web.values`, a template of it, or an encrypted copy. */
export function isData(path: string): boolean {
  return /\.(ya?ml|json|values)(\.(enc|age|gpg))?$/i.test(path) || isTemplate(path);
}

/** A file that may tell a deployer where its inputs are: data or a source of it, other than a workflow. */
export function mayNameInputs(path: string): boolean {
  return !path.startsWith('.github/') && (isData(path) || isGeneratorSource(path) || path.endsWith('Kustomization'));
}

/** The directories of the charts that hold a file, innermost first. */
export function chartsAround(tree: Tree, path: string): string[] {
  const directory = parentOf(path);
  const outer = directory === '' ? [] : chartsAround(tree, directory);
  return tree.files.has(treePath(directory, 'Chart.yaml')) ? [directory, ...outer] : outer;
}
