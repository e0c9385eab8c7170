import { Unsupported } from '../../../runtime/errors.ts';

/** The rule behind `normalize` and every `…Normalized` parameter. */
export function normalizeName(name: string): string {
  const replaced = name.toLowerCase().replace(/[^a-z\d.-]/gu, '-');
  return replaced.slice(0, 253).replace(/^[-.]+|[-.]+$/g, '');
}

const normalized = '(regexReplaceAll "[^a-z0-9.-]" (lower .) "-" | trunc 253 | trimAll "-.")';
const slugOf = (text: string): string => `(regexReplaceAll "[.-]+" ${text} "-" | trimAll "-")`;

function slugBody(max: number, atWord: boolean): string {
  if (!atWord) return `{{ ${slugOf(`(trunc ${max} ${normalized})`)} }}`;
  const cut = `regexReplaceAll "-[^-]*$" (trunc ${max + 1} $slug) "" | trunc ${max}`;
  return `{{ $slug := ${slugOf(normalized)} }}{{ if and ${max} (gt (len $slug) ${max}) }}{{ ${cut} }}{{ else }}{{ $slug }}{{ end }}`;
}

const quoted = String.raw`"(?:[^"\\]|\\.)*"|\x60[^\x60]*\x60`;
const action = new RegExp(String.raw`\{\{(?:${quoted}|[^"\x60])*?\}\}`, 'gs');
const call = new RegExp(
  String.raw`${quoted}|(?<![\w.$])(?:(normalize)|slugify(?:\s+(\d+)(?:\s+(true|false))?)?)\b`,
  'gs',
);
const computedLength = /(?<![\w.$])slugify\s+([.$][\w.]*|\([^()]*\))\s+[^\s|)}-]/;

/** Argo CD adds `normalize` and `slugify` to Sprig. This spells them in Sprig, as named templates. */
export function withNameFunctions(template: string): string {
  const definitions = new Map<string, string>();
  const rewritten = template.replace(action, (text) => {
    if (computedLength.test(text))
      throw new Unsupported('its template gives slugify a length that is not a plain number');
    return text.replace(call, (match, isNormalize?: string, max: string = '50', atWord: string = 'true') => {
      if (/^["`]/.test(match)) return match;
      const name = isNormalize ? 'argo.normalize' : `argo.slugify.${max}.${atWord}`;
      definitions.set(name, isNormalize ? `{{ ${normalized} }}` : slugBody(Number(max), atWord === 'true'));
      return `include "${name}"`;
    });
  });
  return [...definitions].map(([name, body]) => `{{ define "${name}" }}${body}{{ end }}`).join('') + rewritten;
}
