import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../runtime/hash.ts';
import { once } from '../runtime/memo.ts';
import type { Job } from './job.ts';
import { orWarn } from './log.ts';

// These events write to the default branch's cache, which every run reads, while they plan unmerged content.
const eventsThatOnlyRead = ['pull_request_target', 'issue_comment', 'workflow_run'];

/** The content cache, carried from run to run by the Actions cache. A run that never asks for it pays nothing. */
export class CarriedCache {
  readonly directory: string;
  private readonly prefix: string;
  private restoredKey: string | undefined;
  private library: typeof import('@actions/cache') | undefined;

  /** `leg` tells matrix legs apart, as each needs other entries. */
  constructor(
    private readonly job: Job,
    leg: unknown,
  ) {
    this.directory = join(job.temporaryDirectory, 'kubeplan-cache');
    this.prefix = `kubeplan-${digestOf(leg).slice(0, 8)}-`;
  }

  readonly restore = once(async (): Promise<void> => {
    if (!process.env.ACTIONS_RUNTIME_TOKEN) return;
    await orWarn('The cache was not restored', async () => {
      const library = await import('@actions/cache');
      if (!library.isFeatureAvailable()) return;
      this.library = library;
      this.restoredKey = await library.restoreCache([this.directory], this.prefix, [this.prefix, 'kubeplan-']);
    });
  });

  async save(): Promise<void> {
    const { library, directory } = this;
    if (!library || eventsThatOnlyRead.includes(this.job.event) || !existsSync(directory)) return;
    await orWarn('The cache was not saved', async () => {
      // Entries are named by their content, so the same names mean that there is nothing new to save.
      const names = readdirSync(directory, { recursive: true }).sort();
      const key = this.prefix + digestOf(names);
      if (names.length > 0 && key !== this.restoredKey) await library.saveCache([directory], key);
    });
  }
}
