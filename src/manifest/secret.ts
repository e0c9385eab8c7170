import { mapAt } from './json.ts';
import { isKind, type KubeObject } from './object.ts';

export function isSecret(object: { apiVersion: string; kind: string }): boolean {
  return isKind(object, '', 'Secret');
}

export function decodeBase64(text: string): string {
  return Buffer.from(text, 'base64').toString();
}

/** A Secret as the server stores it, with `stringData` laid over `data`. Other objects pass through. */
export function withStringDataFolded(object: KubeObject): KubeObject {
  if (!isSecret(object) || object.stringData === undefined) return object;
  const { stringData: _folded, ...rest } = object;
  const encoded = Object.entries(mapAt(object, 'stringData')).map(([key, value]) => [
    key,
    typeof value === 'string' ? Buffer.from(value).toString('base64') : value,
  ]);
  return { ...rest, data: { ...mapAt(object, 'data'), ...Object.fromEntries(encoded) } };
}

/** The values of a Secret in the clear; none for other objects. */
export function secretValuesOf(object: KubeObject): string[] {
  if (!isSecret(object)) return [];
  const values = Object.values(mapAt(withStringDataFolded(object), 'data'));
  return values.filter((value) => typeof value === 'string').map(decodeBase64);
}

/**
 * The parts of a secret value that are worth masking in other objects. A whole file in a Secret shares lines such as
 * `"editable": false` with harmless ones, so of a file only what looks like a credential counts.
 */
export function credentialsIn(value: string): string[] {
  const lines = value.trim().split('\n');
  const named = lines.flatMap((line) => [
    /(?:pass|pwd|secret|token|key|auth|credential)[\w-]{0,32}["']?\s*[:=]\s*["']?([^"'\r]+)/i.exec(line)?.[1],
    /:\/\/[^\s:/@]*:([^\s@]+)@/.exec(line)?.[1],
  ]);
  const shaped = (line: string): (string | undefined)[] => [
    /^\s*([\w+/.~-]+=*)\s*$/.exec(line)?.[1],
    ...(line.match(/[\w+/=-]{20,}/g)?.filter((word) => /\d/.test(word)) ?? []),
  ];
  const parts = lines.length === 1 ? [value] : [Buffer.from(value).toString('base64'), ...lines.flatMap(shaped)];
  return [...parts, ...named].filter((part): part is string => !/^((true|false),?)?$/.test(part?.trim() ?? ''));
}
