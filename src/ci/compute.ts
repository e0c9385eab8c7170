import type { Change } from '../git/change.ts';
import type { Options } from '../options.ts';
import { gitLogin } from './git-login.ts';
import type { Job, Settings } from './job.ts';
import { settingsForFork } from './trust.ts';

/** A job's only way into the engine, so that a fork's limits hold for every render. */
export function computePlan<Result>(
  make: (options: Options) => Promise<Result>,
  { workspace, log, subject, remote }: Job,
  asked: Settings,
  change: Change,
): Promise<Result> {
  const untrusted = !subject.isTrusted;
  const settings = untrusted ? settingsForFork(asked) : asked;
  // The cluster that a runner happens to run in is seldom the one that the change is for.
  const cluster = settings.cluster && { ...settings.cluster, podLoginOnlyIfNamed: true };
  // For sources that name this repository at another revision.
  if (!untrusted) Object.assign(process.env, gitLogin(remote));
  return make({
    ...settings,
    cluster,
    workspace,
    change,
    untrusted,
    forgeToken: remote.login?.password,
    // A terminal shows progress on one line. A log would keep them all.
    log: { ...log, progress: log.debug },
  });
}
