import { describeRef } from '../manifest/object.ts';
import type { Resource } from '../plan/schema.ts';
import { someOf, type Outline } from './outline.ts';
import { describeSource } from './resource-diff.ts';

/** What there is to say about a resource besides its diff, with names `quoted`. */
export function remarksOn(resource: Resource, { placeOf }: Pick<Outline, 'placeOf'>): string[] {
  const { message, verified, previousName, movedFrom, takesWithIt = [], warnings = [], source } = resource;
  return [
    message ?? (verified === 'partial' && 'Checked only in part.'),
    previousName && `Succeeds \`${previousName}\`.`,
    movedFrom && `Moves from \`${placeOf(movedFrom)}\`.`,
    takesWithIt.length > 0 && `Takes with it ${someOf(takesWithIt.map(describeRef), 20)}.`,
    ...warnings.map((warning) => `The API server warns: \`${warning}\``),
    source && `From \`${describeSource(source)}\`.`,
  ].filter((remark) => typeof remark === 'string' && remark !== '') as string[];
}
