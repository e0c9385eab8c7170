import { setAt, toJson, type FieldPath, type Json } from '../manifest/json.ts';
import { encodeBase64 } from '../manifest/secret.ts';
import { sha256 } from '../runtime/hash.ts';
import { alterText, mapLeaves } from './variants.ts';

const ciphertext = /ENC\[AES256_GCM,[^[\]\s]*\]/g;

export function ciphertextsIn(text: string): string[] {
  return text.match(ciphertext) ?? [];
}

export function isCiphertext(leaf: Json | undefined): boolean {
  return typeof leaf === 'string' && ciphertextsIn(leaf).length > 0;
}

/** Text that takes the place of an encrypted value, and changes when its ciphertext does. */
export function placeholderFor(encrypted: string): string {
  return `encrypted-${sha256(encrypted).slice(0, 12)}`;
}

export function isPlaceholder(text: string): boolean {
  return /^encrypted-[\da-f]{12}$/.test(text);
}

export function placeholdersOf(encryptedText: string): string[] {
  return ciphertextsIn(encryptedText).map(placeholderFor);
}

export interface PlaceholderOptions {
  /** Gives other placeholders, to see which fields follow them. */
  alter: boolean;
  /** The document is a Secret, whose `data` is in base64. */
  encodesData?: boolean;
}

/** An encrypted document with its keys, a placeholder for each encrypted value, and none of SOPS's own metadata. */
export function withPlaceholders(sealed: Json, options: PlaceholderOptions): Json {
  return mapLeaves(setAt(sealed, ['sops'], undefined), (leaf, path) =>
    isCiphertext(leaf) ? placeholderAt(path, String(leaf), options) : leaf,
  );
}

/** The same for a dotenv or INI file. */
export function linesWithPlaceholders(text: string): string {
  return text.replace(/^\[sops\][^]*|^(sops_|[#;]).*\n?/gm, '').replace(ciphertext, placeholderFor);
}

/** A placeholder of the value's own type, which the server accepts in that field. */
function placeholderAt(path: FieldPath, encrypted: string, { alter, encodesData }: PlaceholderOptions): Json {
  const type = /,type:(\w+)\]/.exec(encrypted)?.[1];
  const hash = parseInt(sha256(encrypted).slice(0, 8), 16);
  if (type === 'bool') return (hash % 2 === 0) !== alter;
  if (type === 'int' || type === 'float') return (hash % 60_000) + (alter ? 2 : 1);
  const text = alter ? alterText(placeholderFor(encrypted)) : placeholderFor(encrypted);
  const content = /^\.docker(configjson|cfg)$/.test(String(path.at(-1))) ? toJson({ [text]: {} }) : text;
  return encodesData && path[0] === 'data' ? encodeBase64(content) : content;
}
