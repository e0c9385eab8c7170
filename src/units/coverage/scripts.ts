import { posix } from 'node:path';
import { pathMatcher } from '../../config/globs.ts';
import { isKustomizationFile, treePath, type Tree } from '../../git/tree.ts';
import { isCrdDocument, splitDocuments } from '../../manifest/parse.ts';
import { once, remember } from '../../runtime/memo.ts';
import type { Side } from '../types.ts';
import { hasManifestExtension, isData, isDocumentation, isForPeopleOrCi } from './file-names.ts';
import { onlyChecksChart, valuesOf, type CommandValues } from './helm-commands.ts';
import { manifestFormOf } from './manifest-files.ts';
import { isCodeOrItsSettings, isHidden, isProjectFile, isSourceCode } from './other-tools.ts';
import { modulesWritingObjects } from './programs.ts';
import { callsDeployingFunction, isShellScript, namesOfLibraries, partsOf, withLiteralValues } from './script-parts.ts';
import { ScriptPaths } from './script-paths.ts';
import {
  codeOfDocument,
  commandsIn,
  deployersByCommand,
  deployersIn,
  hasInstallingStep,
  isOnlyPrinted,
  linesIn,
  programOf,
  signsOfScripts,
  startsLocalCluster,
  withoutExpressions,
  withoutOtherTasks,
  type Program,
} from './script-text.ts';
import { filesDeployedBy, withoutOtherResources } from './terraform.ts';
import { matchesPath, type Glob } from './wildcards.ts';

// Scripts pass a file on in more ways than can be followed. So whatever a deploying script names may be deployed.

/** A file, a directory or a pattern that a script, a pipeline, a program or a README names. */
export interface Mention {
  script: string;
  glob: Glob;
  program: Program;
  /** It stands in the very command or pipe that deploys, so even code is deployed. */
  isGiven: boolean;
  /** Its text may become a value, comments included. */
  isVerbatim: boolean;
  /** The script changes a cluster, and not just a local one for tests. */
  deploys: boolean;
  /** What a Helm command takes its values from, if it plainly has no others. */
  values?: CommandValues;
}

// Anything larger is a bundle or data.
const largestScript = 500_000;
const testOrImage = /(^|[-_./])(tests?|e2e|Dockerfile)($|[-_./])/i;
const listOfTasks = /(^|\/)(Makefile|justfile|Taskfile)[^/]*$/i;
const workflow = /^\.\w+\/workflows\//;
const valuesOption = /\s(--set|--values|-f )/;
const editsInPlace = /\b(sed|yq)\b.{0,200}\s(-i|--in-?place)\b/;
const pipesTask = /\b(make|just|task|mise)\b.{0,200}\|/i;
const takesText = /--(from|set)-file|\bfile\(/;
// Each entry lets a file pass, so one that is missing costs a block and hides nothing.
const otherWork =
  /^[^\w$]*(run: |sudo )?(cd|pushd|rm|mkdir|chmod|git|docker|podman|go|npm|yarn|pnpm|pip3?|mvn|cargo|terraform|pytest|helm dep\w*)\b|lint\b|\bkube(conform|val)\b|\s--?config[ =]/;
// The fields of a pipeline that describe a step, or say when and where it runs.
const aboutStep =
  /^[\s-]{0,40}(name|description|desc|paths(-ignore)?|working-directory|context|key|[\w-]+-version-file):/;
// Even if the script's output is piped on, no deployer takes that.
const printsProse = /^[\s@]{0,40}cat \S{0,200}(\.txt|banner|motd)["']?( >&2)?\s*$/i;
const pathFilter = /^\s*- \S+$/;
const composeFiles = 'compose.yaml compose.yml docker-compose.yaml docker-compose.yml';

const mentionsBySide = new WeakMap<Side, Promise<Mention[]>>();

export function mentionsOn(side: Side): Promise<Mention[]> {
  return remember(mentionsBySide, side, async () => {
    const isExcluded = pathMatcher(side.config.exclude);
    const files = await side.filesMentioning(...signsOfScripts);
    const libraries = await namesOfLibraries(side.tree, files);
    const callers = libraries.length > 0 ? await side.filesMentioning(...libraries) : [];
    // An action may have any name, so no search finds it.
    const workflows = side.tree.filesUnder('.github/workflows').filter((file) => !isExcluded(file));
    return mentionsIn(side.tree, [...new Set([...files, ...callers, ...workflows])]);
  });
}

/** Those by which a file may be deployed. Code and documents have to be given to the deployer itself. */
export function mentionsOfFile(mentions: readonly Mention[], path: string): Mention[] {
  const isCode = isForPeopleOrCi(path) || isCodeOrItsSettings(path);
  // A project's file holds much else besides the version that a script takes from it.
  const isOfProject = isProjectFile(posix.basename(path)) && isCode;
  return mentions.filter(({ script, glob, isGiven, isVerbatim }) => {
    if (script === path || !matchesPath(glob, path)) return false;
    if (isOfProject) return isGiven && isVerbatim && glob === path;
    if (glob.endsWith('/*') && isHidden(path) && !isVerbatim) return false;
    // A pattern such as `envs/$FILE` is not meant for the README there.
    return !isCode || (isGiven && (glob === path || (isVerbatim && !isForPeopleOrCi(path))));
  });
}

/** Where scripts apply this very overlay, chart or manifest, whatever else builds on it. */
export async function mentionsApplying(side: Side, path: string): Promise<Mention[]> {
  return (await mentionsOn(side)).filter(({ glob, deploys }) => deploys && matchesPath(glob, path));
}

export async function scriptApplying(side: Side, path: string): Promise<string | undefined> {
  return (await mentionsApplying(side, path))[0]?.script;
}

export async function mentionsIn(tree: Tree, files: readonly string[]): Promise<Mention[]> {
  const found = files.map(async (file) => {
    const whole = await tree.textOrEmpty(file);
    const text = isData(file) ? withoutCrds(whole) : file.endsWith('.tf') ? withoutOtherResources(whole) : whole;
    const hasSign =
      signsOfScripts.some((sign) => text.includes(sign)) || (workflow.test(file) && hasInstallingStep(text));
    if (text.length > largestScript || !(hasSign || isShellScript(file))) return [];
    if (!isDocumentation(file)) {
      const own = listOfTasks.test(file) || workflow.test(file) ? withoutOtherTasks(file, text) : text;
      const parts = await partsOf(tree, file, own);
      if (!hasSign && !callsDeployingFunction(own, parts)) return [];
      const named = await withPrograms(tree, mentionsInScript(tree, file, [own, ...parts].join('\n')));
      return [...named, ...(await mentionsInTerraform(tree, file))];
    }
    // A document's examples may be of any file, so only those that it spells out count.
    const mentions = codeOfDocument(text).flatMap((code) => mentionsInScript(tree, file, code));
    // Outside a command, a word such as `app` is prose even if a directory has that name.
    const isSpeltOut = (glob: Glob): boolean => !glob.endsWith('*') && (glob.includes('/') || !tree.isDirectory(glob));
    return mentions.filter(({ glob, isGiven }) => !glob.startsWith('*') && (isGiven || isSpeltOut(glob)));
  });
  return (await Promise.all(found)).flat();
}

/** A resource may take a file through a local or a data source in another file of its module. */
async function mentionsInTerraform(tree: Tree, script: string): Promise<Mention[]> {
  if (!script.endsWith('.tf') || testOrImage.test(script)) return [];
  const files = await filesDeployedBy(tree, script);
  return files.map((file) => ({ ...file, script, isGiven: true, isVerbatim: true, deploys: true }));
}

/** Their fields and descriptions speak of Helm and kubectl, and run nothing. */
function withoutCrds(stream: string): string {
  return splitDocuments(stream)
    .flatMap(({ text }) => (isCrdDocument(text) ? [] : text))
    .join('');
}

/** Objects that a program writes in one step of a deploying script are there for another to apply. */
async function withPrograms(tree: Tree, mentions: readonly Mention[]): Promise<Mention[]> {
  const programs = mentions.map(async (mention) => {
    const modules = mention.deploys ? await modulesWritingObjects(tree, mention.glob) : [];
    return modules.map((glob) => ({ ...mention, glob, isGiven: true }));
  });
  return [...mentions, ...(await Promise.all(programs)).flat()];
}

function mentionsInScript(tree: Tree, script: string, text: string): Mention[] {
  const lines = linesIn(text);
  const programs = deployersIn(text);
  if (programs.length === 0 && !lines.some(programOf)) return [];
  const paths = new ScriptPaths(tree, script, lines.map(withoutExpressions));
  const isLocal = testOrImage.test(script) || (startsLocalCluster(text) && !listOfTasks.test(script));
  // A script in a manifest runs in a container, among files of its own.
  const isInManifest = isData(script) && manifestFormOf(text) !== undefined;
  // A document that quotes an Application or the like describes a deployer, and is none.
  const deploys =
    (isDocumentation(script) ? deployersByCommand(text) : programs).length > 0 && !isLocal && !isInManifest;
  const hasOneLineTasks = posix.basename(script) === 'package.json';
  const hasVerbatimInput = takesText.test(text);
  // A program may add arguments, a step may rewrite the values, and YAML may fold a command over several lines.
  const hasWholeCommands =
    !isSourceCode(script) &&
    !editsInPlace.test(text) &&
    !(isData(script) && lines.some((line) => valuesOption.test(line) && !programOf(line)));

  // Any other line that names a values file may write to it.
  const otherLines = once(() => lines.filter((line) => !programOf(line) && !isOtherWork(line)).join('\n'));
  const committedValuesOf = (line: string): CommandValues | undefined => {
    const values = valuesOf(line, paths);
    const names = ['values.yaml', ...(values?.files ?? [])].map((file) => posix.basename(file));
    return names.some((name) => otherLines().includes(name)) ? undefined : values;
  };

  // The output of a shell script may be piped on.
  const printsToScreen =
    (listOfTasks.test(script) || script.endsWith('.toml') || isDocumentation(script) || workflow.test(script)) &&
    !pipesTask.test(text);

  const filledIn = withLiteralValues(lines).filter((line, index) => line !== lines[index] && programOf(line));

  return [...lines, ...filledIn].flatMap((line) => {
    const stages = line.split('|');
    const last = stages.findLastIndex(programOf);
    const program = programOf(stages[last] ?? '');
    if (program) {
      const command = stages.slice(0, last + 1).join(' ');
      const facts = {
        script,
        program,
        isGiven: !isLocal,
        isVerbatim: takesText.test(command),
        deploys: deploys && !onlyChecksChart(stages, printsToScreen),
        values: program === 'helm' && hasWholeCommands ? committedValuesOf(line) : undefined,
      };
      return globsIn(command, tree, paths, program).map((glob) => ({ ...facts, glob }));
    }
    if (programs.length === 0 || isLocal || (isOtherWork(line) && !/\bgo run /.test(line))) return [];
    const charts = programs.includes('helm') && /^\W{0,40}for /.test(line) ? chartsIn(line, paths) : [];
    const globs = [...globsIn(line, tree, paths), ...charts].filter((glob) =>
      hasOneLineTasks ? isSourceCode(glob) : deploys || (tree.files.has(glob) && isData(glob)),
    );
    const facts = { script, isGiven: false, isVerbatim: hasVerbatimInput, deploys };
    return programs.flatMap((one) => globs.map((glob) => ({ ...facts, program: one, glob })));
  });
}

/** Whether the line evidently has nothing to do with deploying, and leaves no output for a line that has. */
function isOtherWork(line: string): boolean {
  if (aboutStep.test(line)) return !line.includes('$(');
  if (pathFilter.test(line) && line.includes('*')) return true;
  return !/\||[^2]>[^&]/.test(line) && (otherWork.test(line) || isOnlyPrinted(line) || printsProse.test(line));
}

/** `program` is the one that the command runs, if it deploys. */
function globsIn(command: string, tree: Tree, paths: ScriptPaths, program?: Program): Glob[] {
  const words = withoutExpressions(command)
    // An address is none of the repository's, and what a command writes is no input of it.
    .replace(/:\/\/\S*|\s>>? ?\S+/g, ' ')
    .replace(/\bkompose\s/, `$&${composeFiles} `)
    .split(/[^\w./*@+-]+/);
  // Helm's output may be piped to kubectl.
  const runsHelm = program === 'helm' || programOf(command) === 'helm';
  const takesAll = command.includes('--from-file');
  const kubectlAt = words.findIndex((word) => word === 'kubectl' || word === 'oc');
  // Only a quoted name can hold a space.
  const quoted = command.split(/["']/).flatMap((text) => (text.includes(' ') ? paths.filesAt(text) : []));
  const unquoted = words.flatMap((word, index) => {
    const before = words[index - 1] ?? '';
    // A bare word is more often the name of a release or of a task than that of a directory.
    const isPath = word.includes('/') || /^(-R?[fr]|--file(name)?|--from-file|find)$/.test(before);
    const directories = paths.directoriesAt(word).flatMap((directory) => {
      const names = tree.list(directory);
      // A chart or a kustomization says itself which files it reads.
      if (names.includes('Chart.yaml')) return runsHelm || !program ? directory : [];
      const isOverlay = names.some(isKustomizationFile) && !/^(-R?f|--filename|find)$/.test(before);
      if (isOverlay) return program === 'helm' ? [] : directory;
      if (!isPath || before === '-k' || (directory === '' && !program)) return [];
      const isOwn = directory !== '' && (takesAll || paths.holdsOnlyData(directory));
      const takesManifests = !takesAll && kubectlAt !== -1 && kubectlAt < index;
      // `--from-file` takes documents and pictures too.
      if (isOwn && takesAll) return [`${directory}/*`, ...names.map((name) => treePath(directory, name))];
      if (isOwn) return (takesManifests ? ['.yaml', '.yml', '.json'] : ['']).map((end) => `${directory}/*${end}`);
      const files = program ? names.filter(hasManifestExtension).map((name) => treePath(directory, name)) : [];
      return files.filter((file) => !isHidden(file) && !isForPeopleOrCi(file));
    });
    return [...directories, ...paths.globsFor(word), ...paths.filesInWorkingDirectories(word)];
  });
  return [...quoted, ...unquoted, ...(runsHelm ? chartsIn(command, paths) : [])];
}

/** The charts that a pattern such as `charts/$APP` or `charts/*` may stand for. */
function chartsIn(command: string, paths: ScriptPaths): string[] {
  return withoutExpressions(command)
    .split(/[^\w./*@+-]+/)
    .flatMap((word) => paths.chartsMatching(word));
}

/** A file that gives a tool its settings holds one of these texts. */
export const signsOfSettings = [' -c ', '-config', 'config_', 'config-'];
const settingsOption = /^(-c|--?config([-._](file|path))?|config[-_](file|path):)$/;
// In any other file, that word may be a key of values.
const settingsInput = 'config:';
// An option such as `--helm-chart` is a scanner's.
const deploysOrEdits = /(?<!\s--)helm|kubectl|deploy|\b[jy]q\b/i;

/** The files that a script or a pipeline gives to some other tool as its settings, as in `--config lint.yaml`. */
export async function settingsFilesIn(tree: Tree, script: string): Promise<string[]> {
  const commands = commandsIn(await tree.textOrEmpty(script));
  const paths = new ScriptPaths(tree, script, []);
  return commands
    .filter((command) => !deploysOrEdits.test(command))
    .flatMap((command) => {
      const words = command.split(/[\s="']+/);
      const isOption = (word = ''): boolean =>
        settingsOption.test(word) || (word === settingsInput && workflow.test(script));
      return words.filter((_word, index) => isOption(words[index - 1]));
    })
    .flatMap((path) => paths.filesAt(path));
}
