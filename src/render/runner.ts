import { sep } from 'node:path';
import { digestOf } from '../runtime/hash.ts';
import type { Log } from '../runtime/log.ts';
import { remember } from '../runtime/memo.ts';
import type { ContentCache } from '../sources/cache.ts';
import { layoutDigest, type ExportPool, type Layout } from './export.ts';
import type { Program, Programs } from './programs.ts';

export interface Job {
  /** What is being rendered, for the log. */
  title: string;
  program: Program;
  /** Paths in them are relative to the layout. */
  args: readonly string[];
  layout: Layout;
  /** Whatever else the output depends on. */
  dependsOn?: string;
  /** False if the input is secret or the output unstable. */
  cacheable: boolean;
  /** Turns the program's complaint, in which paths are relative to the layout, into an error that is safe to show. */
  explain(stderr: string): Promise<Error>;
}

// Errs towards yes: a reference to a Secret at the top of a nested document counts too.
const mayHoldSecret =
  /^(?:- |  )?kind\s*:\s*["']?Secret(?:List)?\b|"kind"\s*:\s*"Secret(?:List)?"|[{,]\s*kind:\s*["']?Secret\b/m;

/** Runs each distinct job once, or not at all if the cache has its output. */
export class Runner {
  private readonly outputs = new Map<string, Promise<string>>();

  constructor(
    private readonly programs: Programs,
    private readonly pool: ExportPool,
    private readonly cache: ContentCache,
    private readonly log: Log,
  ) {}

  output(job: Job): Promise<string> {
    const { command, version } = job.program;
    const key = digestOf('render', command, version, job.dependsOn, job.args, layoutDigest(job.layout));
    return remember(this.outputs, key, async () => {
      const cacheable = job.cacheable && this.cache.admits(job.layout.values());
      const cached = cacheable ? await this.cache.get(key) : undefined;
      if (cached) return cached.toString();
      const text = await this.run(job);
      if (cacheable && !mayHoldSecret.test(text)) await this.cache.put(key, Buffer.from(text));
      return text;
    });
  }

  /** Runs the program, even if it has run before. */
  run(job: Job): Promise<string> {
    return this.pool.use(job.layout, async (root) => {
      this.log.debug(`Rendering ${job.title}`);
      const { exitCode, stdout, stderr } = await this.programs.run(job.program, job.args, root);
      if (exitCode === 0) return stdout.toString();
      throw await job.explain(stderr.replaceAll(root + sep, '') || `it ended with status ${exitCode}`);
    });
  }
}
