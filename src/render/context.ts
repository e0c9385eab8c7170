import { memoryFile, Tree } from '../git/tree.ts';
import type { ManifestParser } from '../manifest/parse.ts';
import type { Sources } from '../sources/types.ts';
import type { Programs } from './programs.ts';
import type { Runner } from './runner.ts';

/** What every kind of rendering works with. */
export interface RenderContext {
  parser: ManifestParser;
  sources: Sources;
  programs: Programs;
  runner: Runner;
}

export function withReplacedFiles(tree: Tree, replaced?: ReadonlyMap<string, string | Buffer>): Tree {
  if (!replaced?.size) return tree;
  const files = new Map(tree.files);
  for (const [path, content] of replaced) files.set(path, { ...memoryFile(content), origin: files.get(path)?.origin });
  return new Tree(files, tree.revision);
}
