import { getAt, listAt, stringAt, type Json } from '../../manifest/json.ts';
import type { Facts, Reason } from '../../runtime/diagnostic.ts';
import { reasonOf } from '../client/response.ts';
import type { ApiResponse } from '../types.ts';

/** Why a dry-run did not succeed, by what follows from it. */
export type Cause =
  /** The object breaks the rules of its kind. */
  | 'invalid'
  /** An admission plugin, policy or webhook says no. */
  | 'denied'
  | 'no-namespace'
  | 'exists'
  /** The object has gone since it was read. */
  | 'gone'
  /** Our credential may not dry-run it. */
  | 'forbidden'
  /** Something other than the object keeps the server from judging it. */
  | 'unverifiable'
  | 'fault';

/** Its message is one line, without dumps of structures. */
export interface Refusal extends Reason {
  cause: Cause;
  status: number;
  warnings: string[];
}

const longestValue = 80;
const longestMessage = 600;
const shownProblems = 3;
const annotationRemedy = 'client-side apply copies the whole object into an annotation; server-side apply does not';
const immutable = /immutable|updates to .* are forbidden/i;
// How the server refuses a request that it cannot read. It names no field then.
const undecodable =
  /^(failed to convert|error decoding|(json: )?cannot (?!unmarshal .* into Go struct field)|unrecognized type|illegal base64|quantities must|unable to parse)/;

/** With `hideValues`, the message quotes no value at all. */
export function readRefusal(response: ApiResponse, hideValues: boolean): Refusal {
  const { status, body, warnings } = response;
  const text = stringAt(body, 'message') ?? '';
  const refusal = (cause: Cause, reason: Reason): Refusal => ({ ...reason, cause, status, warnings });
  const quoting = (cause: Cause, words: string): Refusal =>
    refusal(cause, { code: cause, facts: { problems: [oneLine(words)] }, message: oneLine(words) });

  const obstacle = obstacleIn(text, body);
  if (obstacle) return refusal('unverifiable', obstacle);
  const denial = /(admission webhook ".*?" denied the request|ValidatingAdmissionPolicy '.*?' .*?denied request)[^]*/;
  if (denial.test(text)) return quoting('denied', denial.exec(text)?.[0] ?? text);
  if (status === 403 && (/\bcannot \w+ resource "|is forbidden: $/.test(text) || !text))
    return quoting('forbidden', '');
  if (status === 403) return quoting('denied', text.replace(/^.*? is forbidden: /, ''));
  if (status === 404) {
    return quoting(stringAt(body, 'details', 'kind') === 'namespaces' ? 'no-namespace' : 'gone', text || 'not found');
  }
  if (stringAt(body, 'reason') === 'AlreadyExists') return quoting('exists', text);
  if (status === 413 || /request is too large|larger than max/.test(text)) {
    const message = 'the object is larger than the API server accepts';
    return refusal('invalid', { code: 'too-large', facts: {}, message });
  }
  // Patches that cannot be decoded or merged are answered with 500.
  const isMalformed =
    /failed to (create typed|create manager|convert)|patch list|merge key|cannot unmarshal|unknown field/.test(text);
  if (text && ([400, 405, 409, 422].includes(status) || isMalformed)) {
    const problems = problemsIn(text, body);
    const reason = invalidity(problems.map((problem) => tidy(problem, hideValues)));
    return refusal('invalid', undecodable.test(problems[0] ?? '') ? { ...reason, code: 'undecodable' } : reason);
  }
  const message = oneLine(`the API server answered ${status}${text && !hideValues ? `: ${reasonOf(response)}` : ''}`);
  return refusal('fault', { code: 'api-error', facts: { status }, message });
}

/** The reason for an object's mistakes, each given in Kubernetes' words as `field: what is wrong`. */
export function invalidity(mistakes: readonly string[]): Reason {
  const problems = [...new Set(mistakes.map(oneLine))];
  const shown = problems
    .slice(0, shownProblems)
    .map((problem) =>
      problem.startsWith('metadata.annotations: Too long') ? `${problem} (${annotationRemedy})` : problem,
    );
  const rest = problems.length - shown.length;
  return {
    code: problems.some((problem) => immutable.test(problem)) ? 'immutable' : 'invalid',
    facts: { problems },
    message: oneLine(shown.join('; ') + (rest > 0 ? `; and ${rest} more` : '')),
  };
}

/** What the server itself said, as opposed to the message that is made of it. */
export function serverWords({ facts: { problems } }: Pick<Reason, 'facts'>): string {
  return Array.isArray(problems) ? problems.join('; ') : '';
}

function obstacleIn(text: string, body: unknown): Reason | undefined {
  const obstacle = (code: string, message: string, facts: Facts = {}): Reason => ({ code, facts, message });
  const webhook = /webhook "(.*?)"/.exec(text)?.[1];
  if (webhook && /(not|n't) (support|allow)\w* dry.?run|dry.?runs? .{0,20}(not |un)(support|allow)/i.test(text)) {
    return obstacle('webhook-refuses-dry-run', `the admission webhook "${webhook}" refuses dry-runs`, { webhook });
  }
  if (text.includes('denied the request')) return undefined;
  if (text.includes('failed calling webhook')) {
    return obstacle('webhook-down', `the admission webhook "${webhook}" did not answer`, { webhook });
  }
  if (/conversion webhook for .* failed/.test(text)) {
    return obstacle('webhook-down', 'the conversion webhook of its kind did not answer');
  }
  // A field that another manager owns is a conflict too, but one that the controller meets as well.
  const isConflict = stringAt(body, 'reason') === 'Conflict';
  if (isConflict && stringAt(body, 'details', 'causes', 0, 'reason') !== 'FieldManagerConflict') {
    return obstacle('conflict', 'the object changed in the cluster while it was checked');
  }
  if (text.includes('status unknown for quota')) {
    return obstacle('quota-unknown', 'the usage of a ResourceQuota is not known yet');
  }
  if (/cannot set (an ownerRef|blockOwnerDeletion)/.test(text)) {
    return obstacle('owner-forbidden', 'this credential may not set its owners');
  }
  // A binding to a role that does not exist is "not found" only for those who may not bind every role.
  const lacksRole = getAt(body, ['code']) === 404 && stringAt(body, 'details', 'group') === 'rbac.authorization.k8s.io';
  if (lacksRole || /attempting to grant RBAC permissions|must have cluster-admin privileges/.test(text)) {
    const message = 'Kubernetes does not let this credential dry-run a grant of rights that it may not hold itself';
    return obstacle('grant-forbidden', message);
  }
  return undefined;
}

function problemsIn(text: string, body: unknown): string[] {
  const causes = listAt(body, 'details', 'causes').filter((cause) => stringAt(cause, 'message'));
  if (causes.length > 0) {
    // The server collects some causes from maps, in no fixed order.
    const problems = causes.map(describeCause).sort();
    return problems.length > 1 ? problems.filter((problem) => !problem.includes('rules were not checked')) : problems;
  }
  const detail = text.replace(/^.*? cannot be handled as a \w+: |^failed to create typed patch object \(.*?\): /, '');
  if (detail.startsWith('errors:\n')) return detail.split('\n').slice(1).sort();
  return [detail];
}

function describeCause(cause: Json): string {
  const [field = '', message = ''] = [stringAt(cause, 'field'), stringAt(cause, 'message')];
  // The "value" of this field is the whole patched object.
  if (field === 'patch') return splitValue(message.replace(/^Invalid value: /, '')).rest;
  return ['', '<nil>'].includes(field) ? message : `${field}: ${message}`;
}

function tidy(problem: string, hideValues: boolean): string {
  const [lead = '', label = ''] = /^.*?((?:Invalid|Unsupported|Duplicate) value|Not found): /.exec(problem) ?? [];
  let text = problem;
  if (lead) {
    const { value, rest } = splitValue(problem.slice(lead.length));
    const isShown = !hideValues && value.length <= longestValue && /^("|-?\d|true|false)/.test(value);
    const field = lead.slice(0, -label.length - 2);
    const says = isShown ? `${label}: ${value}` : rest ? '' : label;
    text = field + [says, rest].filter(Boolean).join(': ');
  }
  text = (text.trim().split('\n')[0] ?? '')
    .replace(/^(failed to convert|error decoding).*: /, 'cannot decode it: ')
    .replace(/^\.|strict decoding error: |json: /g, '')
    .replace(/, got &?(value\.|map\[|\[|\{).*/, '')
    .replace(
      /cannot unmarshal (\w+)\b.*? into Go struct field \w*\.(\S+) of type (\S+)/,
      '$2: expected $3, got a value of type $1',
    );
  return hideValues ? text.replace(/, got .*/, '').replace(/invalid character .*/, 'invalid JSON') : text;
}

/** Parts the value at the start of a message, in JSON or Go syntax, from the explanation after it. */
function splitValue(text: string): { value: string; rest: string } {
  let [depth, isQuoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (isQuoted && character === '\\') at++;
    else if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if ('{[('.includes(character)) depth++;
    else if ('}])'.includes(character)) depth--;
    else if (depth === 0 && text.startsWith(': ', at)) return { value: text.slice(0, at), rest: text.slice(at + 2) };
  }
  return { value: text, rest: '' };
}

function oneLine(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  // Half a secret would get past the caller's scrubbing, so words stay whole.
  return line.length <= longestMessage ? line : `${line.slice(0, line.lastIndexOf(' ', longestMessage) + 1)}…`;
}
