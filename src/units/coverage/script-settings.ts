import { posix } from 'node:path';
import { parentOf, treePath, type Tree } from '../../git/tree.ts';
import { deepEqual } from '../../manifest/json.ts';
import { groupBy, once } from '../../runtime/memo.ts';
import { isDocumentation } from './file-names.ts';
import { releasesInTiltfile } from './inline-releases.ts';
import { commandsIn, deployersIn, linesIn, startsLocalCluster, withoutExpressions } from './script-text.ts';
import { mentionsIn } from './scripts.ts';
import { covers, matchesPath } from './wildcards.ts';

// A script is code, but the arguments of `helm upgrade` or `kubectl set` in it are deployed as they stand.

const script = /(^|\/)(Makefile|[Jj]ustfile)$|\.(sh|bash|mk)$/;
const pipeline = /^\.(\w+\/workflows\/|gitlab-ci\.yml$)/;
const noExtension = /(^|\/)[^./]+$/;
const shell = /^#!.{0,40}\b(ba|z)?sh\b/;
const testOrCiPath = /(^|[-_./])(tests?|e2e|ci|github|gitlab|circleci|devcontainer)($|[-_./])/i;

const helm = /(^|[@/({])helm[)}]?$/i;
const kubectl = /(^|[@/({])(kubectl|oc)[)}]?$/i;
// The files that these print answer for themselves.
const passesFilesOn = /(^|[@/({ ])(cat|kustomize|envsubst|sops)\b/i;
const readsStandardInput = /\s(-f|--filename|--values)[ =]?(-|\/dev\/stdin)(\s|$)/;
// These say how long to wait and what to print, and nothing of what is deployed.
const flagOfRun = / --((request-)?timeout[ =]\S+|wait(-for-jobs)?|debug)(?= |$)| [12&]?>( ?\/dev\/null|&[12])/g;
const editsInPlace = /\bkustomize\W{0,2} edit |\b(sed|yq)( e| eval)? -i.{0,400}\.ya?ml\b/i;
const bareWord = /^\w[\w-]*$/;
const assignment = /^(?:export |readonly |local )?(\w+) ?[:?+]?=/;
const loop = /^(?:do |then )?for (\w+) in /;
const listOverLines = /=\([ \t]{0,8}\r?\n[^()]{0,8000}\)/g;
const argument = /\$\{?[1-9@*]/;
const startOfFunction = /^(?:function ([\w-]+)|([\w-]+) ?\(\))/;
const variable = /\$[({]?(\w+)/g;
const shortFunction = /^(\w+) ?\(\)\s{0,8}\{([^]{0,400}?)\s\}/gm;
const hereDocument = /(?<!<)<<-? ?["']?(\w+)/;

/** Whether the edit to a script alters what it tells Helm or kubectl. An edit to the rest of it is one to code. */
export async function altersScriptSettings(base: Tree, head: Tree, path: string): Promise<boolean> {
  // Removing a script uninstalls nothing.
  if (!head.files.has(path)) return false;
  const [before, after] = await Promise.all([base, head].map((tree) => scriptSettingsOf(tree, path)));
  return deepEqual(before, after) ? appliesOtherFiles(base, head, path) : !(await isRenamed(base, head, path));
}

/** Whether it is new, and has the settings of a script that goes from the same directory. */
async function isRenamed(base: Tree, head: Tree, path: string): Promise<boolean> {
  if (base.files.has(path)) return false;
  const beside = base.list(parentOf(path)).map((name) => treePath(parentOf(path), name));
  const removed = beside.filter((file) => base.files.has(file) && !head.files.has(file));
  const own = await scriptSettingsOf(head, path);
  return (await Promise.all(removed.map((file) => scriptSettingsOf(base, file)))).some((old) => deepEqual(old, own));
}

/** Whether it starts to apply a file that was there before. One that is new or moved shows in the plan by itself. */
async function appliesOtherFiles(base: Tree, head: Tree, path: string): Promise<boolean> {
  const appliedIn = async (tree: Tree): Promise<string[]> => {
    const mentions = (await deployScriptAt(tree, path)) ? await mentionsIn(tree, [path]) : [];
    return mentions.flatMap(({ glob, isGiven, deploys }) => (isGiven && deploys && !glob.startsWith('*') ? glob : []));
  };
  const [before, after] = await Promise.all([appliedIn(base), appliedIn(head)]);
  const added = after.filter((glob) => !before.includes(glob));
  if (before.length === 0 || added.length === 0) return false;
  return [...base.files.keys()].some(
    (file) => added.some((glob) => covers(glob, file)) && !before.some((glob) => covers(glob, file)),
  );
}

/** The same for a file of variables or functions, in each of the scripts that source or include it. */
export async function altersSourcedSettings(
  one: Tree,
  other: Tree,
  path: string,
  filesNamingIt: readonly string[],
): Promise<boolean> {
  const verdicts = filesNamingIt.map(async (file) => {
    const text = pipeline.test(file) ? await deployPipelineAt(one, file) : await deployScriptAt(one, file);
    if (!commandsIn(text).some((command) => sources(command, path))) return false;
    const sourced = await Promise.all([one, other].map((tree) => tree.textOrEmpty(path)));
    const [before, after] = sourced.map((lines) => settingsIn(`${lines}\n${text}`));
    return !deepEqual(before, after);
  });
  return (await Promise.all(verdicts)).includes(true);
}

/** The commands that carry settings, the manifests and values written in the script, and the variables that they use. */
export async function scriptSettingsOf(tree: Tree, path: string): Promise<string[]> {
  return [...settingsIn(await deployScriptAt(tree, path)), ...(await releasesInTiltfile(tree, path))];
}

/** Its `run` blocks are read like a script. An edit to a pipeline itself is left to its reviewers. */
async function deployPipelineAt(tree: Tree, path: string): Promise<string> {
  const text = await tree.textOrEmpty(path);
  return startsLocalCluster(text) ? '' : text;
}

/** Empty for any other file, and for a script that only tests. */
async function deployScriptAt(tree: Tree, path: string): Promise<string> {
  const isNamedAsScript = script.test(path);
  if (testOrCiPath.test(path) || !(isNamedAsScript || (noExtension.test(path) && !isDocumentation(path)))) return '';
  const text = await tree.textOrEmpty(path);
  return (isNamedAsScript || shell.test(text)) && !startsLocalCluster(text) ? text : '';
}

function sources(command: string, path: string): boolean {
  const [first = '', ...rest] = plain(withoutExpressions(command))
    .replace(/^(- )?(run: )?/, '')
    .split(' ');
  const names = rest.map((word) => posix.basename(word)).filter((name) => name !== '*');
  return /^(source|\.|-?include)$/.test(first) && names.some((name) => matchesPath(name, posix.basename(path)));
}

function plain(command: string): string {
  const unquoted = command.replace(/\$(\w+)/g, '$${$1}').replace(/["']/g, '');
  return unquoted.replace(/\s+/g, ' ').replace(flagOfRun, '').trim();
}

function settingsIn(written: string): string[] {
  const text = written.replace(listOverLines, (list) => list.replace(/\s#.*/g, '').replace(/\s+/g, ' '));
  const printers = new Set(['echo', '@echo', 'printf', '@printf', ...functionsThatOnlyPrint(text)]);
  const isRun = (command: string): boolean => !printers.has(command.split(' ')[0] ?? '');
  const commands = commandsIn(text).map(plain).filter(isRun);
  const piped = linesIn(text).flatMap((line) => {
    const stages = line.split('|').map(plain);
    const end = stages.findLastIndex((stage) => isRun(stage) && appliesItsInput(stage));
    return stages.slice(0, Math.max(end, 0));
  });
  const isDeploying = deployersIn(text).length > 0;
  // Any variable may be one that is filled into a manifest.
  const filledIn = piped.some((stage) => stage.includes('envsubst'))
    ? commands.filter((one) => assignment.test(one))
    : [];
  const settings = new Set([
    ...commands.filter(carriesSettings),
    ...piped.filter((stage) => !passesFilesOn.test(stage)),
    ...filledIn,
    ...(isDeploying
      ? [...commands.filter((one) => editsInPlace.test(one) || runs(one, kubectl, 'delete')), ...hereDocumentsIn(text)]
      : []),
  ]);
  const assignments = groupBy(commands, (command) => (assignment.exec(command) ?? loop.exec(command))?.[1]);
  const calls = once(() => callsByCommand(text, commands));
  // The loop also visits what it adds, since one variable may be made of others.
  for (const setting of settings) {
    if (argument.test(setting)) for (const call of calls().get(setting) ?? []) settings.add(call);
    for (const [, name] of setting.matchAll(variable)) {
      if (name === 'HELM' || name === 'KUBECTL') continue;
      for (const command of assignments.get(name) ?? []) settings.add(command);
      assignments.delete(name);
    }
  }
  return [...settings].sort();
}

/** For each command that uses the arguments of its function, the calls that give them. */
function callsByCommand(text: string, commands: string[]): Map<string, string[]> {
  const byProgram = groupBy(commands, (command) => command.replace(/^(do|then|else|if) /, '').split(' ')[0]);
  const calls = new Map<string, string[]>();
  let name: string | undefined;
  for (const line of linesIn(text)) {
    const start = startOfFunction.exec(line);
    if (start) name = start[1] ?? start[2];
    else if (/^ ?\}$/.test(line)) name = undefined;
    if (name === undefined) continue;
    const users = line
      .split('|')
      .map(plain)
      .filter((command) => argument.test(command));
    for (const command of users) calls.set(command, [...(calls.get(command) ?? []), ...(byProgram.get(name) ?? [])]);
  }
  return calls;
}

/** Such as `warn` and `die`, whose messages often quote a command. */
function functionsThatOnlyPrint(text: string): string[] {
  return [...text.matchAll(shortFunction)].flatMap(([, name = '', body = '']) => {
    const commands = commandsIn(body.replace(/"[^"]*"|'[^']*'/g, 'TEXT'));
    return commands.every((command) => /^(echo |printf |exit\b|$)/.test(command.trim())) ? name : [];
  });
}

function appliesItsInput(command: string): boolean {
  return runs(command, kubectl, 'apply', 'create', 'replace') && readsStandardInput.test(command) && !isDryRun(command);
}

function isDryRun(command: string): boolean {
  return command.includes('--dry-run');
}

function carriesSettings(command: string): boolean {
  if (isDryRun(command)) return false;
  if (runs(command, helm, 'upgrade', 'install', 'uninstall')) return !runs(command, helm, 'plugin', 'diff');
  if (runs(command, kubectl, 'set', 'patch', 'scale', 'label', 'annotate')) return !runs(command, kubectl, 'config');
  // A manifest that is a file of the repository answers for itself.
  return runs(command, kubectl, 'apply', 'create') && /:\/\/|--from-literal/.test(command);
}

/** Flags and variables may come before the subcommand, so any word up to the first that is neither may be it. */
function runs(command: string, program: RegExp, ...subcommands: string[]): boolean {
  const words = command.split(' ');
  const start = words.findIndex((word) => program.test(word));
  if (start === -1) return false;
  // The plugin helm-secrets wraps any subcommand.
  const rest = words.slice(start + 1).filter((word) => word !== 'secrets');
  const end = rest.findIndex((word, index) => bareWord.test(word) && bareWord.test(rest[index - 1] ?? word));
  return rest.slice(0, end === -1 ? undefined : end + 1).some((word) => subcommands.includes(word));
}

/** Those that go to a deployer or to a YAML file, and those that hold a manifest. */
function hereDocumentsIn(text: string): string[] {
  const documents: string[][] = [];
  let end: string | undefined;
  for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    if (end === undefined) {
      end = hereDocument.exec(line)?.[1];
      if (end) documents.push([line]);
    } else if (line.trim() === end) end = undefined;
    else documents.at(-1)?.push(line);
  }
  return documents.flatMap(([start = '', ...lines]) => {
    const isDeployed =
      /kubectl|\b(helm|oc)\b|values|\.ya?ml\b/i.test(start) || lines.some((line) => line.startsWith('apiVersion:'));
    return isDeployed ? lines.join('\n') : [];
  });
}
