// Hints that a branch deploys. Nothing shows that one does not, so their lack may never leave a push unplanned.
import { isRefusal } from '../forge/failures.ts';
import type { Change } from '../git/change.ts';
import type { Job } from './job.ts';

/** For a branch that no planned app tracks. Undefined if there is no sign. */
export async function signOfDeploying(branch: string, change: Change, { forge }: Job): Promise<string | undefined> {
  const file = await fileNaming(branch, change);
  if (file) return `\`${file}\` has its name`;
  try {
    return (await forge.isProtected(branch)) ? 'it is protected' : undefined;
  } catch (error) {
    return isRefusal(error) ? undefined : 'the forge did not say whether it is protected';
  }
}

/** In any format, since Terraform, a script or a mirror's app may be what deploys it. `develop` does not name `dev`. */
export async function fileNaming(branch: string, change: Change): Promise<string | undefined> {
  const wholeName = new RegExp(`(?<![\\w-])${branch.replace(/\W/g, '\\$&')}(?![\\w-])`);
  for (const path of await change.filesMentioning('merged', branch)) {
    if (wholeName.test(await change.merged.textOrEmpty(path))) return path;
  }
  return undefined;
}
