import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plan } from '../../src/plan/schema.ts';
import type { Repository } from '../support/repository.ts';

/** Each blocker and warning as its rule, its file and the text of the line that it points at, sorted. */
export function tracesOf({ findings }: Plan, { directory }: Repository) {
  const traces = findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ rule, source }) => {
      if (!source) return rule;
      const text = readFileSync(join(directory, source.file), 'utf8').split('\n')[source.line - 1]!;
      return `${rule} ${source.file} ${text.trim()}`;
    });
  return traces.sort();
}
