import { posix } from 'node:path';
import { isKustomizationFile, parentOf, treePath, type Tree } from '../../git/tree.ts';
import { getAt, isMap, type Json } from '../../manifest/json.ts';
import { parseYamlDocuments } from '../../manifest/yaml.ts';
import { isData, isForPeopleOrCi } from './file-names.ts';
import { manifestFormOf } from './manifest-files.ts';
import { covers, withWildcards, type Glob } from './wildcards.ts';

/** Whether a chart's own values name a file of the chart, or a directory around it. */
export async function valuesName(tree: Tree, chart: string, path: string): Promise<boolean> {
  const documents = await documentsIn(tree, treePath(chart, 'values.yaml'));
  return names(documents, posix.relative(chart, path));
}

/** Whether GitLab's pipeline includes the file, or a file that does. */
export async function pipelineIncludes(tree: Tree, path: string): Promise<boolean> {
  const parts = new Set(['.gitlab-ci.yml']);
  // The loop also visits what it adds.
  for (const part of parts) {
    const included = (await documentsIn(tree, part)).flatMap((document) => stringsIn(getAt(document, ['include'])));
    if (names(included, path)) return true;
    for (const file of included.map((written) => written.replace(/^\.?\//, '')))
      if (tree.files.has(file)) parts.add(file);
  }
  return false;
}

/** The files and directories that a manifest gives as paths from the top of a repository or of a source. */
export async function pathsInManifest(tree: Tree, manifest: string): Promise<Glob[]> {
  const specs = (await documentsIn(tree, manifest)).map((document) => getAt(document, ['spec']));
  return specs
    .flatMap((spec) => pathsIn(spec))
    .map((text) => withWildcards(text, ['{{', '}}']).replace(/^(\$[\w-]+\/|(\.\.\/)+|\.?\/)|\/$/g, ''))
    .filter((glob) => /\w/.test(glob));
}

/** A single word is a path only where its key says so. */
function pathsIn(value: Json | undefined, key = ''): string[] {
  if (typeof value === 'string') return value.includes('/') || key === 'path' ? [value] : [];
  if (isMap(value)) return Object.entries(value).flatMap(([name, part]) => pathsIn(part, name));
  return Array.isArray(value) ? value.flatMap((part) => pathsIn(part)) : [];
}

/** Whether another tool's settings in the same directory give the file's very name, as Flux 1 does for its patches. */
export async function settingsBesideName(tree: Tree, path: string): Promise<boolean> {
  const name = posix.basename(path);
  const beside = tree.filesUnder(parentOf(path)).filter((file) => parentOf(file) === parentOf(path) && isData(file));
  for (const file of beside) {
    if (!(await tree.textOrEmpty(file)).includes(name)) continue;
    const settings = (await documentsIn(tree, file)).filter((document) => !getAt(document, ['metadata', 'name']));
    if (stringsIn(settings).some((value) => posix.normalize(value) === name)) return true;
  }
  return false;
}

/** Whether one of these files is a tool's settings or tasks, and has a value that ends with the file's whole path. */
export async function settingsName(tree: Tree, files: readonly string[], path: string): Promise<boolean> {
  // Linters and bots name files too, from the hidden places where they keep their settings.
  for (const file of files.filter((one) => isData(one) && !isForPeopleOrCi(one) && !/(^|\/)\./.test(one))) {
    if (isKustomizationFile(file) || manifestFormOf(await tree.textOrEmpty(file))) continue;
    if (stringsIn(await documentsIn(tree, file)).some((value) => `/${value}`.endsWith(`/${path}`))) return true;
  }
  return false;
}

function names(value: Json | undefined, path: string): boolean {
  // `*` and `/` are common settings that mean no file.
  return stringsIn(value).some((text) => /\w/.test(text) && covers(text.replace(/^\.?\/|\/$/g, ''), path));
}

function stringsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  const parts = isMap(value) ? Object.values(value) : value;
  return Array.isArray(parts) ? parts.flatMap(stringsIn) : [];
}

export async function documentsIn(tree: Tree, path: string): Promise<Json[]> {
  try {
    return parseYamlDocuments(await tree.textOrEmpty(path), '', { lastKeyWins: true });
  } catch {
    return [];
  }
}
