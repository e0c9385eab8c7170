import { parentOf, treePath, type Tree } from '../../git/tree.ts';
import { groupBy } from '../../runtime/memo.ts';
import type { Program } from './script-text.ts';
import { globOf, withWildcards, type Glob } from './wildcards.ts';

// What Terraform and Terragrunt do with the files that they read.

const startOfBlock = /^(?=\w+ ["{])/m;
const header = /^(resource|data) "([\w-]+)" "([\w-]+)"/;
const argument = /^[ \t]{0,80}([\w-]{1,80}) {0,80}=/gm;
const valuesArgument = /values {0,80}=/g;
const fileCall = /file(?:base64)?\(\s{0,80}"([^"\n]{1,300})"/g;
const filesetCall = /fileset\(\s{0,80}(?:"([^"\n]{0,300})"|path\.\w{1,9}),\s{0,80}"([^"\n]{1,300})"/g;
const localSource = /\bsource {0,80}= {0,80}"(\.[^"\n]{1,300})"/;
const objectInCluster = /^resource "(kubernetes|kubectl)_/;
const reachesCluster = /helm|kube|k8s|argo|flux|provisioner|^resource "local_/;
const nameOrPath = /(?<=[=(] ?)"[^"\s]{0,300}"/g;
const longestExpression = 20_000;

interface Definition {
  /** How an expression refers to it, such as `local.settings`. */
  address?: string;
  text: string;
}

/** The sources of the module in a directory, as one text. */
export async function moduleIn(tree: Tree, directory: string): Promise<string> {
  const names = tree.list(directory).filter((name) => /\.(tf|hcl)$/.test(name));
  return (await Promise.all(names.map((name) => tree.textOrEmpty(treePath(directory, name))))).join('\n');
}

/** The paths, as written, of the files that reach an argument such as `values` or `helm_values` in a part of a module. */
export function valuesFilesIn(module: string, part = module): string[] {
  return filesReaching(argumentsIn(part, valuesArgument), module);
}

/** The modules of the same repository that a module calls, each with the paths of the files that reach its arguments. */
export function localCallsIn(module: string): { source: string; files: string[] }[] {
  return blocksIn(module).flatMap((block) => {
    const source = block.text.startsWith('module "') ? localSource.exec(block.text)?.[1] : undefined;
    return source ? { source, files: filesReaching([block], module) } : [];
  });
}

/** The files whose text one source of a module hands to Helm, or puts in an object. */
export async function filesDeployedBy(tree: Tree, source: string): Promise<{ glob: Glob; program: Program }[]> {
  const directory = parentOf(source);
  const [text, module] = await Promise.all([tree.textOrEmpty(source), moduleIn(tree, directory)]);
  const objects = blocksIn(text).filter((block) => objectInCluster.test(block.text));
  const own = (expression: string): string | undefined => (expression.startsWith('path.') ? '.' : undefined);
  const given = (program: Program, paths: string[]): { glob: Glob; program: Program }[] =>
    paths
      .map((written) => ({ glob: globOf(directory, withWildcards(written, ['${', '}'], own)), program }))
      // A name that is all variable would be every file.
      .filter(({ glob }) => !glob.endsWith('*'));
  return [...given('helm', valuesFilesIn(module, text)), ...given('kubectl', filesReaching(objects, module))];
}

/** Leaves out the resources that have nothing to do with a cluster, unless the rest refers to them. */
export function withoutOtherResources(source: string): string {
  const blocks = blocksIn(source);
  // What a policy or a bucket is called does not say what it does.
  const kept = blocks.filter(
    ({ text }) => !text.startsWith('resource "') || reachesCluster.test(text.replace(nameOrPath, '')),
  );
  return withReferences(kept, blocks).join('');
}

function filesReaching(uses: readonly Definition[], module: string): string[] {
  if (uses.length === 0) return [];
  const definitions = blocksIn(module).flatMap((block) => (block.text.startsWith('locals ') ? localsIn(block) : block));
  return withReferences(uses, definitions).flatMap((text) => [
    ...[...text.matchAll(fileCall)].map(([, written = '']) => written),
    ...[...text.matchAll(filesetCall)].map(
      ([, directory = '.', pattern = '']) => `${directory}/${pattern.replace('**/', '')}`,
    ),
  ]);
}

function withReferences(uses: readonly Definition[], definitions: readonly Definition[]): string[] {
  const byAddress = groupBy(definitions, ({ address }) => address);
  const reached = new Set(uses);
  // The loop also visits what it adds.
  for (const { text } of reached) {
    for (const word of text.split(/[^\w.-]+/)) {
      const address = word.split('.', word.startsWith('data.') ? 3 : 2).join('.');
      for (const definition of byAddress.get(address) ?? []) reached.add(definition);
    }
  }
  return [...reached].map(({ text }) => text);
}

function blocksIn(source: string): Definition[] {
  return source.split(startOfBlock).map((text) => {
    const [, mode, type, name] = header.exec(text) ?? [];
    return { text, address: mode && `${mode === 'data' ? 'data.' : ''}${type}.${name}` };
  });
}

function localsIn(block: Definition): Definition[] {
  return argumentsIn(block.text, argument).map(({ name, text }) => ({ address: `local.${name}`, text }));
}

/** Only the outermost ones, since the keys of a map look like arguments. */
export function argumentsIn(source: string, start: RegExp): { name?: string; text: string }[] {
  let end = 0;
  return [...source.matchAll(start)].flatMap(({ index, 1: name }) => {
    if (index < end) return [];
    const text = expressionAt(source, index);
    end = index + text.length;
    return { name, text };
  });
}

/** It ends with the first line that leaves no bracket open. */
function expressionAt(source: string, start: number): string {
  const text = source.slice(start, start + longestExpression);
  let depth = 0;
  for (const { index, 0: mark } of text.matchAll(/[[\](){}\n]/g)) {
    if (mark !== '\n') depth += '[({'.includes(mark) ? 1 : -1;
    else if (depth <= 0) return text.slice(0, index);
  }
  return text;
}
