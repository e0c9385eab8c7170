import { constants, gunzipSync } from 'node:zlib';
import type { Tree } from '../../git/tree.ts';

// `helm package` writes Chart.yaml first, and `tar` soon. A small start cannot unpack to much.
const startLength = 16_384;

export async function isChartArchive(tree: Tree, path: string): Promise<boolean> {
  if (!path.endsWith('.tgz')) return false;
  try {
    const start = (await tree.read(path)).subarray(0, startLength);
    return gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).includes('/Chart.yaml\0');
  } catch {
    return false;
  }
}
