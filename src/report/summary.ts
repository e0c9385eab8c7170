import { deepEqual, type Json } from '../manifest/json.ts';
import { imageChanges, type Image } from '../plan/images.ts';
import type { FieldChange, Resource } from '../plan/schema.ts';
import { plural } from '../runtime/text.ts';
import { labelOf, stepsOf } from './field-path.ts';
import { clip } from './log-text.ts';

const mostShown = 3;
const roomForChanges = 90;

/** The change in a few words, with names and values `quoted`. Empty where the action says it all. */
export function summaryOf(resource: Resource): string {
  const { action, message, previousName } = resource;
  if (action === 'create' || action === 'delete') return '';
  if (message && action !== 'update' && action !== 'replace') return clip(message, 140);
  const images = new Map(imageChanges(resource).map(({ change, before, after }) => [change, imageStep(before, after)]));
  const own = resource.changes.filter(
    ({ cause, path }) => cause === resource.cause && !(previousName && path === 'metadata.name'),
  );
  const rank = (change: FieldChange): number => (images.has(change) ? 0 : /(^|\.)metadata\./.test(change.path) ? 2 : 1);
  const phrases: string[] = [];
  for (const change of own.toSorted((a, b) => rank(a) - rank(b)).slice(0, mostShown)) {
    const step = images.get(change);
    const phrase = step ? `image \`${clip(step[0], 60)}\` → \`${clip(step[1], 60)}\`` : describeChange(change);
    if (phrases.length > 0 && [...phrases, phrase].join().length > roomForChanges) break;
    phrases.push(phrase);
  }
  const rest = own.length - phrases.length;
  return [...new Set(phrases), ...(rest > 0 ? [plural(rest, 'more field')] : [])].join(', ');
}

/** The parts of two image references that tell them apart. */
export function imageStep(before: Image, after: Image): [string, string] {
  const describe = ({ repository, tag, digest }: Image): string => {
    const pin = digest && (!tag || before.tag === after.tag) ? `@${digest.slice(0, 19)}` : '';
    if (before.repository === after.repository) return `${tag ?? ''}${pin}` || 'latest';
    return `${repository}${tag ? `:${tag}` : ''}${pin}`;
  };
  return [describe(before), describe(after)];
}

export function fieldName(path: string): string {
  const [last = '', parent = ''] = stepsOf(path).reverse();
  const name = labelOf(last).replace(/\[name=(.*)\]$/, ' $1');
  if (parent.startsWith('env[')) return parent.replace(/\[name=(.*)\]$/, ' $1');
  return parent === 'limits' || parent === 'requests' ? `${parent}.${name}` : name;
}

function describeChange({ path, before, after, uncertain }: FieldChange): string {
  const name = clip(fieldName(path), 50);
  if (uncertain) return `${name} may change`;
  if (before === undefined) return `${name} added`;
  if (after === undefined) return `${name} removed`;
  if (!isShort(before) || !isShort(after) || deepEqual(before, after)) return `${name} changed`;
  const [from, to] = [before, after].map((value) => (value === '' ? '""' : String(value)));
  return `${name} \`${from}\` → \`${to}\``;
}

function isShort(value: Json): boolean {
  return typeof value === 'string' ? value.length <= 32 && !value.includes('\n') : typeof value !== 'object';
}
