import { withEngine } from '../engine.ts';
import { isKustomizationFile, parentOf, type Tree } from '../git/tree.ts';
import type { Options } from '../options.ts';
import { leavesChangeUnknown, settleFiles } from '../plan/files.ts';
import type { ChangedFile, PlannedUnit } from '../plan/schema.ts';
import { noteOnBaseProblem, renderSide } from '../predict/unit/rendered-side.ts';
import type { Renderer } from '../render/types.ts';
import { KubeplanError } from '../runtime/errors.ts';
import { noInput } from '../units/coverage/fast-path.ts';
import { scriptSettingsOf } from '../units/coverage/script-settings.ts';
import { whyUnread } from '../units/coverage/unread-reasons.ts';
import { discoverUnits } from '../units/discover/discover.ts';
import { ancestorsOf } from '../units/graph/node.ts';
import type { UnitPair } from '../units/pair.ts';
import { keepUnitsApart } from './unit-names.ts';

export interface Reader {
  id: string;
  /** From the root down to the unit that reads the file. */
  chain: { name: string; type: string }[];
  /** The kustomizations that lead from that unit to the file. */
  through: string[];
  cluster: string | null;
  /** Why it cannot be planned, or what else a reviewer should know of it. */
  remarks: string[];
}

export interface Explanation {
  files: (Omit<ChangedFile, 'digest'> & { readers: Reader[] })[];
  errors: string[];
}

/** Accounts for the files at the given paths as if they changed, or else for those that do. */
export function explainFiles(options: Options): Promise<Explanation> {
  const { base, merged, changedPaths } = options.change;
  const asked = options.paths.flatMap((path) => {
    const files = [...merged.filesUnder(path), ...base.filesUnder(path)];
    if (files.length > 0) return files;
    throw new KubeplanError('no such file or directory', {
      code: 'not-found',
      file: path,
      remedy: 'Name one that git does not ignore.',
    });
  });
  const wanted = new Set(asked.length > 0 ? asked : changedPaths);

  return withEngine(options, async (engine) => {
    const change = { ...engine.change, changedPaths: [...new Set([...changedPaths, ...wanted])] };
    const discovery = await discoverUnits({ ...engine, change, paths: [], everything: false });
    const files = discovery.files.filter(({ path }) => wanted.has(path));
    const ids = new Set(files.flatMap(({ units }) => units));
    const pairs = discovery.pairs.filter(({ id }) => ids.has(id));
    const units = await Promise.all(pairs.map(renderedUnit));
    const byId = new Map(pairs.map((pair, index) => [pair.id, { pair, unit: units[index] as PlannedUnit }]));

    async function readerOf(id: string, path: string): Promise<Reader[]> {
      const { pair, unit } = byId.get(id) ?? {};
      if (!pair || !unit) return [];
      const chain = [pair, ...ancestorsOf(pair)].reverse().map(({ name, type }) => ({ name, type }));
      const through = await kustomizationsTo(path, pair, pair.head ? merged : base, engine.services.renderer);
      const remarks = [unit.message ?? [], ...(unit.notes ?? []).map(({ message }) => message)].flat();
      return [{ id, chain, through, cluster: unit.cluster, remarks }];
    }
    // As in a plan, a unit that fails counts only if the edit reaches it. No edit reaches another revision.
    const settled = files.flatMap((file) => {
      const isEdited = changedPaths.includes(file.path);
      const reached = file.units
        .flatMap((id) => byId.get(id) ?? [])
        .flatMap(({ pair, unit }) => (pair.affected || !(isEdited || isPinned(pair)) ? unit : []));
      return settleFiles([file], reached);
    });
    const explained = settled.map(async ({ digest: _digest, ...file }) => ({
      ...file,
      ...(!changedPaths.includes(file.path) && (await asEditedScript(file, merged))),
      readers: (await Promise.all(file.units.map((id) => readerOf(id, file.path)))).flat(),
    }));
    keepUnitsApart(discovery.pairs, engine.exit);
    return { files: await Promise.all(explained), errors: discovery.errors };
  });
}

function isPinned({ notes }: UnitPair): boolean {
  return notes.some(({ code }) => code === 'pinned-revision');
}

/** A script is judged by its edit. One that is only asked about has none, so its settings are taken to change. */
async function asEditedScript({ path, code }: ChangedFile, tree: Tree): Promise<Partial<ChangedFile>> {
  const hasSettings = code === noInput.code && (await scriptSettingsOf(tree, path)).length > 0;
  return hasSettings ? { status: 'unchecked', ...whyUnread(path, 'script', undefined) } : {};
}

/** Only a render of both sides tells whether a unit can be planned. */
async function renderedUnit({ id, name, type, head, base, notes }: UnitPair): Promise<PlannedUnit> {
  const [before, after] = await Promise.all([base, head].map(async (state) => state && renderSide(state)));
  const gaps = ((after ?? before)?.side?.rendering.notes ?? []).filter(leavesChangeUnknown);
  if (before?.problem && !after?.problem) {
    const inventory = await base?.inventory?.();
    gaps.push(noteOnBaseProblem(before.problem, inventory !== undefined && !inventory.hidesUnits));
  }
  const cluster = (head ?? base)?.binding.name ?? null;
  return { id, name, type, parent: null, cluster, status: 'ok', notes: [...notes, ...gaps], ...after?.problem };
}

/** Outermost first. */
async function kustomizationsTo(path: string, pair: UnitPair, tree: Tree, renderer: Renderer): Promise<string[]> {
  const kustomizations = ((pair.head ?? pair.base)?.inputs ?? []).filter(
    (file) => file !== path && tree.files.has(file) && isKustomizationFile(file),
  );
  const reaches = await Promise.all(
    kustomizations.map(async (file) => ({
      file,
      files: (await renderer.kustomizeInputs({ tree, directory: parentOf(file) })).files,
    })),
  );
  return reaches
    .filter(({ files }) => files.includes(path))
    .sort((a, b) => b.files.length - a.files.length)
    .map(({ file }) => file);
}
