// The configuration for a push whose branch is from before the file that the job names.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig } from '../config/load.ts';
import { toJson } from '../manifest/json.ts';
import type { Checkout } from './checkout.ts';
import type { Job } from './job.ts';

/** Takes the merge's configuration, since the defaults could be a looser gate. */
export async function withConfigOf(merge: Checkout, job: Job, pushing: Promise<Checkout> | undefined): Promise<Job> {
  const settings = job.readSettings();
  if (!settings.configPath) return job;
  // The push's plan reports a failure.
  const push = await pushing?.catch(() => undefined);
  if (!push || push.change.base.files.has(settings.configPath)) return job;
  // A file on disk may run plugins, which a request's base may not.
  const { plugins, ...config } = await loadConfig(merge.change.base, settings);
  const configFile = join(job.workspace.directory('config'), 'config.json');
  await writeFile(configFile, toJson(config));
  return { ...job, readSettings: () => ({ ...settings, configPath: undefined, configFile }) };
}
