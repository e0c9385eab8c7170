import picomatch from 'picomatch';

/** Whether a repository path, or a directory above it, matches one of the configuration's globs. */
export function pathMatcher(globs: readonly string[] = []): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, '') || '.');
  const matches = picomatch(
    patterns.flatMap((pattern) => (pattern === '.' ? '**' : [pattern, `${pattern}/**`])),
    { dot: true },
  );
  return (path) => (path === '' ? patterns.some((pattern) => pattern === '.' || pattern === '**') : matches(path));
}
