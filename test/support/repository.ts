import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { toYaml } from '../../src/manifest/yaml.ts';
import { scratchDirectory } from './programs.ts';

/** By path: text as it is, an object as YAML, an array as several documents, a link, or null to delete. */
export type Files = Record<string, string | Buffer | object | null>;

export class Link {
  constructor(readonly target: string) {}
}

export const repositoryUrl = 'https://git.example.test/acme/gitops.git';

export function yamlStream(documents: object | object[]) {
  return [documents].flat().map(toYaml).join('---\n');
}

/** A real git repository whose `main` holds `files`. What is written afterwards is the change to plan. */
export function createRepository(files: Files, { url = repositoryUrl } = {}) {
  const directory = scratchDirectory();
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.test', '-c', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], {
      cwd: directory,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    }).trim();

  function write(changes: Files) {
    for (const [name, content] of Object.entries(changes)) {
      const path = join(directory, name);
      rmSync(path, { recursive: true, force: true });
      if (content === null) continue;
      mkdirSync(dirname(path), { recursive: true });
      if (content instanceof Link) symlinkSync(content.target, path);
      else writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : yamlStream(content));
    }
  }

  /** Commits everything on the current branch, and returns the commit. */
  function commit(changes: Files = {}, message = 'Change') {
    write(changes);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', message);
    return git('rev-parse', 'HEAD');
  }

  git('init', '--quiet', '--initial-branch=main');
  if (url) git('remote', 'add', 'origin', url);
  commit(files, 'Base');
  return { directory, git, write, commit };
}

export type Repository = ReturnType<typeof createRepository>;
