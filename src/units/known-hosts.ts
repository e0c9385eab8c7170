import type { Change } from '../git/change.ts';
import { remember } from '../runtime/memo.ts';
import { hostOf } from '../sources/hosts.ts';

const sourceFile = /(\.(ya?ml|json|lock)|Kustomization|\.gitmodules)$/;
// A host in an Ingress or an environment variable is not one that anything is fetched from.
const sourceField =
  /^\s*(?:-\s*)?(?:"?(?:repoURL|url|repo|repository)"?\s*[:=]\s*)?["']?([^\s"',]+)["']?,?\s*(?:#.*)?$/gm;

/** What a fork's change may fetch: only from hosts that the base revision already fetches from. */
export function hostsOfBase(change: Change): (url: string) => Promise<boolean> {
  const verdicts = new Map<string, Promise<boolean>>();

  async function isUsedByBase(host: string): Promise<boolean> {
    if (change.repositoryUrls.some((url) => hostOf(url) === host)) return true;
    const files = (await change.filesMentioning('base', host)).filter((file) => sourceFile.test(file));
    const texts = await Promise.all(files.map((file) => change.base.text(file).catch(() => '')));
    const values = texts.flatMap((text) => [...text.matchAll(sourceField)].map(([, value = '']) => value));
    return values.some((value) => value.includes(host) && value !== host && hostOf(value) === host);
  }

  return (url) => {
    const host = hostOf(url);
    return host ? remember(verdicts, host, () => isUsedByBase(host)) : Promise.resolve(false);
  };
}
