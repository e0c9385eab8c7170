/** Argo CD matches paths in three dialects, none of which is the shell's. */
const dialects = {
  /** gobwas/glob with no separator: `*` crosses `/`, and `{a,b}` lists alternatives. */
  plain: { any: '.', braces: true },
  /** Go's `path.Match`. */
  segment: { any: '[^/]', braces: false },
  /** A git pathspec. */
  pathspec: { any: '.', braces: false },
};

/** A malformed pattern matches nothing. */
export function globMatcher(pattern: string, dialect: keyof typeof dialects = 'plain'): (text: string) => boolean {
  const { any, braces } = dialects[dialect];
  const literal = (text: string): string => text.replace(/[^\w/]/g, '\\$&');
  let depth = 0;
  const source = pattern.replace(/\\.|\[[^\]]+\]|\*+|\W/gs, (token) => {
    if (token.startsWith('*')) return `${any}*`;
    if (token === '?') return any;
    if (token === '[') return '(';
    if (token.startsWith('[')) return token.replace(/^\[!/, '[^');
    if (token.startsWith('\\')) return literal(token.slice(-1));
    if (braces && token === '{') return (depth++, '(?:');
    if (depth > 0 && token === '}') return (depth--, ')');
    return depth > 0 && token === ',' ? '|' : literal(token);
  });
  try {
    const expression = new RegExp(`^${source}$`, 's');
    return (text) => expression.test(text);
  } catch {
    return () => false;
  }
}

/** The directory before a pattern's first wildcard: nothing outside it can match. */
export function fixedDirectory(pattern: string): string {
  return pattern
    .replace(/[*?[{\\].*/s, '')
    .split('/')
    .slice(0, -1)
    .join('/');
}
