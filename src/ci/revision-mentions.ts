// Guesses from the text whether something reads a branch that no listed app does: an app that names the repository by
// a mirror's address, or a Kustomize base, whose `?ref=` only a render follows.
import type { Change } from '../git/change.ts';
import { treePath, type Tree } from '../git/tree.ts';

const revisionField = /(?<![\w-])(?:targetRevision|revision|branch|name(?=\W+refs\/heads\/))["']?: *([^\s,}]+)/g;
const baseWithRef = /(?<!\S)\S+[?&](?:ref|version)=([^\s&,\]]+)/g;
const pathField = /(?<![\w-])path["']?: *([^\s,}]+)/g;
const urlField = /(?<![\w-])(?:repoURL|url)["']?: *([^\s,}]+)/g;

export async function isNamedAsRevision(branch: string, change: Change): Promise<boolean> {
  const isBranch = (revision = ''): boolean => unquoted(revision).replace(/^refs\/heads\//, '') === branch;
  const ownNames = change.repositoryUrls.flatMap((url) => segmentsOf(url).slice(-1));
  const hasOwnName = (url: string): boolean => segmentsOf(url).some((segment) => ownNames.includes(segment));
  const isOfThisRepository = (document: string): boolean =>
    valuesOf(document, urlField).some(hasOwnName) ||
    valuesOf(document, pathField).some((path) => hasSubdirectory(change.merged, path));
  const readsBranch = (document: string): boolean =>
    [...document.matchAll(baseWithRef)].some(([url, ref]) => isBranch(ref) && hasOwnName(url)) ||
    (valuesOf(document, revisionField).some(isBranch) && isOfThisRepository(document));

  for (const path of await change.filesMentioning('merged', branch)) {
    if (/\.(md|rst|adoc|txt)$/i.test(path)) continue;
    const text = (await change.merged.textOrEmpty(path)).replace(/^[ \t]*#.*/gm, '');
    if (text.split(/^---/m).some(readsBranch)) return true;
  }
  return false;
}

function valuesOf(document: string, field: RegExp): string[] {
  return [...document.matchAll(field)].map(([, value = '']) => unquoted(value));
}

function unquoted(value: string): string {
  return value.replace(/^["']|["']$/g, '');
}

function segmentsOf(url: string): string[] {
  const segments = url.toLowerCase().split(/[/:?]/);
  return segments.map((segment) => segment.replace(/\.git$/, '')).filter(Boolean);
}

/** Every repository has a root. */
function hasSubdirectory(tree: Tree, path: string): boolean {
  return /\w/.test(path) && tree.isDirectory(treePath(path));
}
