import type { Json } from '../manifest/json.ts';
import { remember } from '../runtime/memo.ts';

// In git, a name is the only evidence of a credential. It is read as words, so that `auth.rootPassword` and
// `AUTH_ROOT_PASSWORD` are both `auth root password`, and its last credential word decides.

/**
 * `likely`: any value is a credential. `possible`: the name may as well refer to one, so a value that reads as a name is
 * shown. `method`: as with `REDIS_AUTH`, any value but a way of logging in is a credential. `headers`: each
 * service names the header for its key as it likes, so a random value is a credential.
 */
type Evidence = 'likely' | 'possible' | 'method' | 'headers' | 'none';

const keyPurposes = `api access secret private licen[cs]e encrypt(ion)? signing master session auth client app(lication)? account
  shared hmac jwt cookie admin root ssh tls gossip integration storage write unseal crypto? deploy security
  fernet aes rsa ca server encoded replica.?set`;
const likelyWord = new RegExp(
  `(\\b(${keyPurposes.split(/\s+/).join('|')}) ?key|passw(or)?d|passphrase|pass(code)?|pwd|(bind|root|admin)pw|token|secret|apikey|masterauth|` +
    `\\b(pw|psk|pat|salt|pepper|dsn|credential|cred|authorization|bearer|erlang cookie|connection string))s?\\b`,
  'g',
);
const possibleWord = /keys?$|\b(auth|cookie|license|seed)$/;
const referringWord = /\b(names?|refs?|arn|files?|paths?|dir)\b/;
/** After a credential word, these say something about the credential, as in `passwordFile` and `token.ttl`. */
const describingWord =
  /\b(names?|refs?|keys?|files?|paths?|dir|ur[il]|endpoint|host|port|ids?|arn|user(name)?|email|header|algorithm|type|kind|mode|method|format|policy|provider|source|store|backend|manager|class|namespace|region|role|audiences?|issuer|scopes?|prefix|version|length|size|ttl|timeout|interval|seconds|duration|lifetime|age|expir\w+|enabled?|create|annotations|labels|mounts?|containers|items|selector|encryption|rotation)\b/;
const otherMeaning =
  /\b(public|pub|site|authorized) keys?$|(by|com|proxy |cgi |first |second )pass$|\bagent inject secret\b/;
const mostlyReference =
  /existing|\b(pull|tls|certs?|crt|certificate|ca|env|vars|environment|from|config|credentials?|use|create|external|extra|sealed) secrets?$/;
/** Most names have none of the words, and are not split. */
export const credentialHint =
  /pass|pw|secret|token|key|auth|cred|salt|pepper|psk|pat(?!h)|dsn|bearer|cookie|connection.?s|license|seed|headers/i;

const evidenceByName = new Map<string, Evidence>();

function evidenceOf(name: string): Evidence {
  return (
    evidenceByName.get(name) ??
    remember(evidenceByName, name, () => (credentialHint.test(name) ? weigh(wordsOf(name)) : 'none'))
  );
}

function wordsOf(name: string): string {
  return name
    .slice(-80)
    .replace(/([a-z])([A-Z\d])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .replace(/[^A-Za-z\d]+/g, ' ')
    .trim()
    .toLowerCase();
}

function weigh(words: string): Evidence {
  if (otherMeaning.test(words)) return 'none';
  const last = [...words.matchAll(likelyWord)].at(-1);
  const after = last ? words.slice(last.index + last[0].length) : '';
  if (!last && words.endsWith(' auth')) return 'method';
  if (!last && possibleWord.test(words)) return 'possible';
  if (!last) return /\bheaders\b/.test(words) ? 'headers' : 'none';
  if (describingWord.test(after)) return referringWord.test(after) ? 'none' : 'possible';
  if (mostlyReference.test(words)) return 'possible';
  // At the start, as in `secretShares`, the word mostly means a Kubernetes Secret.
  return /^secret (?!key|access|value|string)/.test(words) && last.index === 0 ? 'possible' : 'likely';
}

// What a template, a substitution or a vault plugin fills in, and switches.
const placeholder =
  /^(\$+\{.*\}|\$\(.*\)|\$[A-Z_]+(["\s].*)?|\$[\w-]+:[\w.-]+|\$__\w+\{.*\}|\{\{.*\}\}|<[^@!]*>|%\(?\w+\)?[s%]?|(vault:|ref\+\w+:|op:\/\/|os\.environ\/).*|true|false|yes|no|on|off|enabled|disabled|none|null|~|)$/is;
const filePath = /^(file:)?\/(etc|var|run|mnt|opt|home|vault|secrets?|config|app|data|tmp)\//;
// Many charts mean by `secretKey` the name of a key in a Secret. No program means that by `SECRET_KEY`.
const keyInSecret =
  /^([_.-]?(admin|root|user|db|api|access|client|auth|tls|secret|pass(word)?|token|key|ur[il]|id)){1,4}$/i;

/** Whether it is a value of its own, rather than a placeholder. */
export function isLiteral(value: Json | undefined): boolean {
  return value !== undefined && typeof value !== 'object' && !placeholder.test(String(value));
}

/** One word with a long run of letters and digits, or with capitals, small letters and digits. */
function looksMadeUp(text: string): boolean {
  const isMixed = text.length >= 10 && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(text));
  return !/\s|:\/\//.test(text) && (isMixed || /[A-Za-z\d]{20}|(?=[A-Za-z]{0,15}\d)[A-Za-z\d]{16}/.test(text));
}

// A login in one is masked by its shape.
const address = /^arn:|^[\w+-]+:\/\//;
const uuid = /^[a-f\d]{8}(-[a-f\d]{4}){3}-[a-f\d]{12}$/i;

function holdsRandomWord(text: string): boolean {
  return !/\s/.test(text) && text.split(/[^A-Za-z\d]/).some((word) => word.length >= 20 && /\d/.test(word));
}

/** An address, or words such as those of a label's key. None has a password's signs or its long run with digits. */
function readsAsName(text: string): boolean {
  if (address.test(text)) return true;
  if (looksMadeUp(text) || uuid.test(text)) return false;
  return /^[\w./#,*-]*$/.test(text) && !/^(?=\D*\d)(?=\d*\D)[A-Za-z\d]{9,}$/.test(text);
}

/** A program's `service_key` is rarely the name of another key, as a chart's `usernameKey` is. */
function isWordUnderKey(name: string, text: string): boolean {
  return /_key$/i.test(name) && /^[a-z]{6,}\d*$/i.test(text) && !name.toLowerCase().includes(text.toLowerCase());
}

/** One that is missing here is masked. */
const methodWords = new Set(
  `and any anonymous auto aws azure basic bearer cert client default digest external gcp given iam if internal jwt kerberos
  key kubernetes ldap local login md5 mtls need no oauth oidc openid optional password plain post request requested require
  required saml sasl scram secret sha tls token trust verify want 1 2 256 512`.split(/\s+/),
);

function namesMethod(text: string): boolean {
  return (
    address.test(text) ||
    methodWords.has(text) ||
    wordsOf(text)
      .split(' ')
      .every((word) => methodWords.has(word))
  );
}

// `user:password`, unlike `host:8080`, `proxy:v1.2` and `system:masters`.
const login = /^[\w.@-]+:(?!\/\/|v?\d+([./-]|$)|[a-z./*_-]+$)[^\s:]{6,128}$/;

/** Under a name such as `basicAuthUsers`, the value's form tells. */
function isLogin(name: string, value: Json | undefined): boolean {
  if (typeof value !== 'string' || !login.test(value)) return false;
  return /\bauth\b|users$/.test(wordsOf(name)) && isLiteral(value.slice(value.indexOf(':') + 1));
}

/** Whether a setting of this name holds a credential. A reference to a Secret or to a file does not. */
export function isCredential(name: string, value: Json | undefined): boolean {
  const evidence = evidenceOf(name);
  if (evidence === 'none') return isLogin(name, value);
  if (!isLiteral(value) || filePath.test(String(value))) return false;
  if (evidence === 'headers') return holdsRandomWord(String(value));
  if (evidence === 'method') return !namesMethod(String(value));
  if (evidence === 'possible') return !readsAsName(String(value)) || isWordUnderKey(name, String(value));
  return !/([sS]ecret.?|\.)[kK]ey$/.test(name) || !keyInSecret.test(String(value)) || looksMadeUp(String(value));
}

/** The same for a field of an object, where `secret: login` and `secretKey: user` refer to a Secret. */
export function isCredentialField(name: string, value: Json | undefined): boolean {
  if (evidenceOf(name) !== 'likely' || !isCredential(name, value)) return false;
  return !mayNameSecret(name) || looksMadeUp(String(value));
}

export function mayNameSecret(name: string): boolean {
  return /(?<!(webhook|client|jwt|session|cookie|signing|shared|hmac).?)(secrets?|credentials?|secret.?key)$/i.test(
    name,
  );
}

/**
 * The name by which an entry of a map is judged. Below a credential's name, the two count as one: `passwords.reports`
 * is a password, and `credentials.username` is not. So do a key and its purpose, as in `encryption.key`.
 */
export function nestedName(parent: string, key: string): string {
  const whole = `${parent}.${key}`;
  if (key === 'key' && evidenceOf(parent) === 'none' && evidenceOf(whole) === 'likely') return whole;
  return ['likely', 'headers'].includes(evidenceOf(parent)) && evidenceOf(key) === 'none' ? whole : key;
}

const commentLine = /^[ \t]*#.*/gm;
const yamlEntry = /(?<![\w.-])([\w.-]+)["']?:(?=(?:\s+(?:- +)?["']?|["'[{])([^\s"',}]+))/g;

/** A variable has its name beside its value, and a JSON patch has a path. */
function namesCredential(key: string, name: string): boolean {
  return /^(name|key|path)$/.test(key) && (evidenceOf(name) !== 'none' || /^\/(stringData\b|data\/)/.test(name));
}

/** Whether a YAML text may give a credential a value, in whatever style. This spares parsing the many that do not. */
export function mayHoldCredential(text: string): boolean {
  if (!credentialHint.test(text) && !text.includes('/stringData')) return false;
  const hasValueBesideName = /\bvalue["']?:/.test(text);
  return [...text.replace(commentLine, '').matchAll(yamlEntry)].some(
    ([, key = '', value = '']) => isCredential(key, value) || (hasValueBesideName && namesCredential(key, value)),
  );
}
