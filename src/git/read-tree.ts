import { BlobReader } from './blob-reader.ts';
import { splitNul, type Git } from './git.ts';
import { Tree, type TreeFile } from './tree.ts';

export interface TreeReading {
  /** What the tree stands for, if not the id that it is read by. */
  revision?: string;
  /** It belongs to the repository under review, so its files have an `origin`. */
  underReview?: boolean;
  /** To share between the trees of one repository. */
  blobs?: BlobReader;
}

/** The files of a commit or tree, given by its id. Contents are read on demand. */
export async function readTree(git: Git, id: string, reading: TreeReading = {}): Promise<Tree> {
  const { revision = id, underReview = false, blobs = new BlobReader(git) } = reading;
  const files = new Map<string, TreeFile>();
  for (const entry of splitNul(await git.run(['ls-tree', '-r', '-z', '--full-tree', '--end-of-options', id]))) {
    const tab = entry.indexOf('\t');
    const path = entry.slice(tab + 1);
    const blob = entry.slice(entry.lastIndexOf(' ', tab) + 1, tab);
    if (isSafePath(path)) files.set(path, gitFile(entry.slice(0, 6), blob, path, blobs, underReview));
  }
  return new Tree(files, revision);
}

/** One changed path; `file` is undefined if it is removed. */
export interface TreeDifference {
  path: string;
  file: TreeFile | undefined;
}

/** What turns one tree of the repository under review into another. */
export async function readDifferences(
  git: Git,
  from: string,
  to: string,
  blobs: BlobReader,
): Promise<TreeDifference[]> {
  const output = await git.run(['diff-tree', '-r', '-z', '--no-renames', '--end-of-options', from, to]);
  return [...output.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]*)\0/g)]
    .map(([, mode = '', blob = '', status, path = '']) => ({
      path,
      file: status === 'D' ? undefined : gitFile(mode, blob, path, blobs, true),
    }))
    .filter(({ path }) => isSafePath(path));
}

function gitFile(mode: string, id: string, path: string, blobs: BlobReader, underReview: boolean): TreeFile {
  const type = mode === '120000' ? 'link' : mode === '160000' ? 'submodule' : 'file';
  return { id, type, origin: underReview ? path : undefined, read: () => blobs.read(id, path) };
}

/** A crafted tree can hold names that git itself refuses to check out. */
function isSafePath(path: string): boolean {
  return !/(^|\/)(\.{0,2}|\.git)(\/|$)/i.test(path);
}
