import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
import{A as L,B as M,a as w,c as b,e as x,g as k,h as y,i as O,j as $,l as f,m as F,n as S,p as I,q as j,r as P,s as C,t as D,x as z,z as R}from"./chunk-ECQMPMA7.js";import{a as h}from"./chunk-NEWGTEEG.js";import{i as v}from"./chunk-I7TIIPO3.js";import{c as g}from"./chunk-7HFVZD34.js";import{createHash as N}from"node:crypto";function T(n){let e=j(n),s=g(n.findings,({unit:r,object:o})=>o&&f(r,o)),i=S(e.relabelled,F(n)),p=[...e.changes,...i,...e.drift].flatMap(({all:r,risk:o},a)=>r.map(t=>{let{unit:l,action:c,cause:m,after:u}=t,H=s.get(f(l,t))??[];return{unit:l,place:e.placeOf(l),title:v(t),action:c,risk:o,isDrift:m==="drift",check:D([t]),fold:a,summary:I(t),remarks:P(t,e),findings:H.map(d=>B({first:d,all:[d]},e)),lines:y(t,5).map(d=>({mark:d.mark,text:d.text,note:w(d)||void 0})),manifest:u&&!O(t)?$(u).join(`
`):void 0}}));return{...L(n),caveat:R(n)?.join(" "),provenance:x(n),failures:e.failures,findings:e.findings.map(r=>B(r,e)),versions:e.versions.map(({first:{kind:r,name:o,before:a,after:t},all:l})=>[`\`${o}\`${r==="chart"?" chart":""}`,`\`${a}\` \u2192 \`${t}\``,b(l.map(({unit:c})=>e.placeOf(c)))]),notes:[...e.notices,...e.events,...e.notes,...e.hidden.map(k)],units:n.units.map(({id:r,name:o,parent:a,cluster:t,type:l,status:c,message:m})=>({id:r,name:o,parent:a,cluster:t,type:l,status:c,message:m})),resources:p}}function B({first:n,all:e},s){let{rule:i,severity:p,message:r,remedy:o}=n;return{rule:i,message:r,remedy:o,state:n.accepted?"accepted":p,origin:C({first:n,all:e},s),command:z(n)?`/kubeplan accept ${e.map(({id:a})=>a).join(" ")}`:void 0}}function on(n){let e=`<header id="verdict">
  <h1><span id="headline"></span> <span id="totals"></span></h1>
  <p id="provenance"></p>
</header>
<div id="toolbar">
  <input id="search" type="search" placeholder="Search names, fields and values  ( / )" aria-label="Search" />
  <div id="actions" role="group" aria-label="Filter by action"></div>
  <div id="risks" role="group" aria-label="Filter by risk"></div>
  <span id="matches" role="status"></span>
  <button id="layout" aria-pressed="false" title="One column or two ( u )">Unified</button>
  <button id="theme" title="Light or dark ( t )">Theme</button>
</div>
<nav>
  <div id="tree" role="tree" tabindex="0" aria-label="Apps and resources"><div id="rows" role="none"></div></div>
  <p id="keys"><kbd>j</kbd> <kbd>k</kbd> move \xB7 <kbd>\u2190</kbd> <kbd>\u2192</kbd> fold \xB7 <kbd>/</kbd> search</p>
</nav>
<main id="detail" tabindex="0"></main>
<noscript>This report needs JavaScript.</noscript>
`,s=V(`:root {
  color-scheme: light dark;
  --page: light-dark(#ffffff, #0d1117);
  --panel: light-dark(#f6f8fa, #151b23);
  --line: light-dark(#d1d9e0, #3d444d);
  --text: light-dark(#1f2328, #f0f6fc);
  --muted: light-dark(#59636e, #9198a1);
  --blue: light-dark(#0969da, #4493f8);
  --green: light-dark(#1a7f37, #3fb950);
  --amber: light-dark(#9a6700, #d29922);
  --orange: light-dark(#bc4c00, #f0883e);
  --red: light-dark(#cf222e, #f85149);
  --tone: var(--muted);
  --mono: 12px/1.65 ui-monospace, SFMono-Regular, Menlo, Consolas, 'Liberation Mono', monospace;
}
:root[data-theme='light'] {
  color-scheme: light;
}
:root[data-theme='dark'] {
  color-scheme: dark;
}

/* One class names a state, and whatever shows that state takes its colour from --tone. */
.create,
.passed,
.accepted,
.added {
  --tone: var(--green);
}
.update,
.warn,
.warned,
.masked {
  --tone: var(--amber);
}
.replace {
  --tone: var(--orange);
}
.delete,
.reject,
.block,
.blocked,
.incomplete,
.failed,
.removed {
  --tone: var(--red);
}
.move,
.orphan,
.info {
  --tone: var(--blue);
}
.skip,
.unchanged,
.none,
.drift {
  --tone: var(--muted);
}

* {
  box-sizing: border-box;
}
:focus-visible {
  outline: 2px solid var(--blue);
  outline-offset: -2px;
}
body {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(240px, 26%) minmax(0, 1fr);
  height: 100vh;
  margin: 0;
  background: var(--page);
  color: var(--text);
  font:
    14px/1.5 system-ui,
    'Segoe UI',
    'Noto Sans',
    sans-serif;
}
h1,
h2,
h3,
p,
pre {
  margin: 0;
}
code,
kbd,
pre {
  font: var(--mono);
}
code,
kbd {
  padding: 1px 5px;
  border-radius: 4px;
  background: color-mix(in srgb, var(--muted) 14%, transparent);
}
button,
input {
  padding: 3px 10px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--page);
  color: inherit;
  font: inherit;
}
button,
summary {
  cursor: pointer;
}
button[aria-pressed='true'] {
  border-color: var(--tone);
  background: color-mix(in srgb, var(--tone) 20%, var(--page));
}
.muted,
#provenance,
#matches,
#keys {
  color: var(--muted);
  font-size: 12px;
}

#verdict,
#toolbar {
  grid-column: 1 / -1;
  border-bottom: 1px solid var(--line);
}
#verdict {
  padding: 12px 16px;
  border-left: 6px solid var(--tone);
  background: color-mix(in srgb, var(--tone) 8%, var(--page));
}
h1 {
  font-size: 20px;
}
#headline {
  color: var(--tone);
}
#totals {
  margin-left: 8px;
  font-size: 16px;
  font-weight: 400;
}
#toolbar,
#toolbar [role='group'] {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  align-items: center;
}
#toolbar {
  gap: 6px 12px;
  padding: 8px 16px;
  background: var(--panel);
  font-size: 13px;
}
#toolbar [role='group'] button {
  border-radius: 20px;
  color: var(--tone);
}
#search {
  width: 270px;
}
#matches {
  margin-left: auto;
}

nav {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-right: 1px solid var(--line);
}
#tree {
  flex: 1;
  overflow: auto;
}
#rows {
  position: relative;
}
#keys {
  padding: 6px 12px;
  border-top: 1px solid var(--line);
}
.row {
  position: absolute;
  display: flex;
  gap: 6px;
  align-items: center;
  width: 100%;
  padding-right: 10px;
  font-size: 13px;
  white-space: nowrap;
  cursor: pointer;
}
.row:hover {
  background: var(--panel);
}
.row[aria-selected='true'] {
  background: color-mix(in srgb, var(--blue) 16%, var(--page));
}
.row .label {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}
.row.unit .label {
  font-weight: 600;
}
.symbol {
  flex: none;
  width: 16px;
  color: var(--tone);
  font-weight: 700;
  text-align: center;
}
.badge {
  flex: none;
  padding: 0 8px;
  border-radius: 20px;
  background: color-mix(in srgb, var(--tone) 14%, transparent);
  color: var(--tone);
  font-size: 12px;
  font-weight: 600;
}

#detail {
  overflow: auto;
  padding: 0 20px 40px;
  overflow-wrap: anywhere;
}
h2 {
  margin: 18px 0 8px;
  font-size: 16px;
}
.notice {
  margin: 8px 0;
  padding: 6px 12px;
  border-left: 3px solid var(--tone);
  background: color-mix(in srgb, var(--tone) 6%, var(--page));
}
.notice b {
  margin-right: 8px;
  color: var(--tone);
}
.notice pre,
.card pre {
  white-space: pre-wrap;
}
.command {
  user-select: all;
}
.version {
  display: grid;
  grid-template-columns: 2fr 1.5fr 2fr;
  gap: 12px;
  padding: 4px 0;
  border-bottom: 1px solid var(--line);
}
.more {
  margin-top: 8px;
}

.card {
  margin: 12px 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 8px;
}
.card header {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 10px;
  align-items: baseline;
  padding: 8px 12px;
  background: var(--panel);
}
.card h3 {
  font-size: 14px;
}
.card header .muted:last-child {
  margin-left: auto;
}
.card .notice {
  margin: 0;
}
.card > p,
.card details {
  padding: 4px 12px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  font-size: 13px;
}
.card details pre {
  color: var(--text);
}

.diff {
  display: grid;
  grid-template-columns: 1fr 1fr;
  border-top: 1px solid var(--line);
  font: var(--mono);
}
.diff.single {
  grid-template-columns: 1fr;
}
.diff > div {
  min-width: 0;
  padding: 0 10px 0 26px;
  text-indent: -16px;
  white-space: pre-wrap;
}
.diff:not(.single) > .left {
  border-right: 1px solid var(--line);
}
.diff > div::before {
  display: inline-block;
  width: 16px;
  color: var(--tone);
  text-indent: 0;
  content: '';
}
.diff > .added::before {
  content: '+';
}
.diff > .removed::before {
  content: '\u2212';
}
.diff > .masked::before {
  content: '!';
}
.diff > :is(.added, .removed, .masked) {
  background: color-mix(in srgb, var(--tone) 11%, var(--page));
}
.diff > :is(.masked, .remark) {
  grid-column: 1 / -1;
}
.diff > :is(.remark, .absent) {
  background: var(--panel);
  color: var(--muted);
}
.diff > .more {
  grid-column: 1 / -1;
  margin: 6px;
}
.diff mark {
  border-radius: 2px;
  background: color-mix(in srgb, var(--tone) 30%, transparent);
  color: inherit;
}
.diff small {
  float: right;
  padding-left: 12px;
  color: var(--muted);
  font-size: 11px;
  text-indent: 0;
  user-select: none;
}

@media (max-width: 720px) {
  body {
    grid-template: auto auto 25vh auto / minmax(0, 1fr);
    height: auto;
  }
  nav {
    border-bottom: 1px solid var(--line);
  }
  #keys {
    display: none;
  }
}
`),i=V(`// Shows the PageData of ../page-data.ts. Text enters the page as text nodes only, and the policy forbids anything else.

const byId = (id) => document.getElementById(id);
const plan = JSON.parse(byId('plan').textContent);
const state = { words: [], actions: new Set(), risks: new Set(), isUnified: false, rows: [], selected: undefined };

const rowHeight = 28;
const symbols = { create: '+', update: '~', replace: '\xB1', delete: '\u2212', reject: '\u2717', move: '\u2192', orphan: '?' };
const riskNames = { block: 'blocker', warn: 'warning', none: 'routine', drift: 'drift' };
const lineClasses = { '+': 'added', '-': 'removed', '!': 'masked', '#': 'remark', ' ': 'context' };

const isFiltering = () => state.words.length + state.actions.size + state.risks.size > 0;

// Elements

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.flat().filter(Boolean));
  return node;
}

function prose(text = '') {
  return text.split(/\`([^\`]+)\`/).map((part, index) => (index % 2 ? element('code', '', part) : part));
}

/** Draws items a batch at a time: on request or, with \`onScroll\`, when the end comes into view. */
function inBatches(items, size, draw, { className = '', onScroll = false } = {}) {
  const list = element('div', className);
  const more = element('button', 'more');
  let drawn = 0;
  more.onclick = () => {
    more.before(...items.slice(drawn, (drawn += drawn && !onScroll ? size * 10 : size)).flatMap((item) => draw(item)));
    more.textContent = \`Show more (\${items.length - drawn} left)\`;
    if (drawn >= items.length) more.remove();
  };
  list.append(more);
  more.onclick();
  if (onScroll) new IntersectionObserver(([entry]) => entry.isIntersecting && more.click()).observe(more);
  return list;
}

// Diffs

/** Rows of [left, right]. Removed lines stand beside the added ones that follow them. */
function pairLines(lines) {
  const rows = [];
  let unpaired = 0;
  for (const line of lines) {
    if (line.mark === '+' && unpaired < rows.length) rows[unpaired++][1] = line;
    else if (line.mark === '-') rows.push([line, undefined]);
    else unpaired = rows.push(line.mark === '+' ? [undefined, line] : [line, line]);
  }
  return rows;
}

function highlighted(text, other) {
  const [words, otherWords] = [text, other].map((line) => line.split(/\\b/));
  const shortest = Math.min(words.length, otherWords.length);
  let [start, end] = [0, 0];
  while (start < shortest && words[start] === otherWords[start]) start++;
  while (end < shortest - start && words.at(-1 - end) === otherWords.at(-1 - end)) end++;
  const part = (from, to) => words.slice(from, to).join('');
  return [part(0, start), element('mark', '', part(start, words.length - end)), part(words.length - end)];
}

function lineCell(line, partner, side) {
  if (!line) return element('div', \`absent \${side}\`);
  const text = partner && partner !== line ? highlighted(line.text, partner.text) : line.text;
  return element('div', \`\${lineClasses[line.mark]} \${side}\`, text, line.note && element('small', '', line.note));
}

function diffView(lines) {
  const isSingle = state.isUnified || lines.every(({ mark }) => mark === lines[0].mark);
  const rows = pairLines(lines);
  const partners = new Map(rows.flatMap((row) => [row, row.toReversed()]));
  const cells = (row) => {
    if (isSingle) return lineCell(row, partners.get(row), '');
    const [left, right] = row;
    if (left?.mark === '#' || left?.mark === '!') return lineCell(left, undefined, '');
    return [lineCell(left, right, 'left'), lineCell(right, left, 'right')];
  };
  return inBatches(isSingle ? lines : rows, 80, cells, { className: isSingle ? 'diff single' : 'diff' });
}

// The detail pane

function findingView({ state: tone, rule, message, origin, remedy, command }, isBrief) {
  return element(
    'div',
    \`notice \${tone}\`,
    element('p', '', element('b', '', tone === 'accepted' ? \`\${rule} (accepted)\` : rule), prose(message)),
    !isBrief && element('p', 'muted', prose(\`\${origin} \${remedy ?? ''}\`)),
    command && element('p', 'muted', 'To accept the risk, comment ', element('code', 'command', command)),
  );
}

function failureView({ subject, message }, tone = 'failed') {
  return element('div', \`notice \${tone}\`, element('p', '', prose(subject)), element('pre', '', message));
}

function card([resource, ...identical], showsFindings) {
  const { action, title, place, check, isDrift, findings, lines, remarks, manifest } = resource;
  const disclosure = (summary, text) =>
    element('details', '', element('summary', '', summary), element('pre', '', text));
  const others = identical.map((other) => \`\${other.title} in \${other.place}\`).join('\\n');
  return element(
    'article',
    'card',
    element(
      'header',
      '',
      element('span', \`badge \${action}\`, action),
      isDrift && element('span', 'badge drift', 'drift'),
      element('h3', '', title),
      element('span', 'muted', \`in \${place}\`),
      others && element('span', 'badge none', \`and \${identical.length} alike\`),
      element('span', 'muted', \`checked: \${check}\`),
    ),
    showsFindings && findings.map((finding) => findingView(finding, finding.state === 'info')),
    lines.length > 0 && diffView(lines),
    remarks.map((remark) => element('p', '', prose(remark))),
    others && disclosure(\`The same change in \${identical.length} more\`, others),
    manifest && disclosure('The whole object afterwards', manifest),
  );
}

function overview() {
  const part = (title, items, draw) => (items.length > 0 ? [element('h2', '', title), inBatches(items, 6, draw)] : []);
  const findings = (title, tone) =>
    part(
      title,
      plan.findings.filter((finding) => finding.state === tone),
      (finding) => findingView(finding, tone === 'info'),
    );
  return [
    plan.caveat && element('p', 'notice info', plan.caveat),
    ...part('Could not check', plan.failures, failureView),
    ...findings('Blockers', 'block'),
    ...findings('Warnings', 'warn'),
    ...findings('Accepted', 'accepted'),
    ...part('Images and charts', plan.versions, (cells) =>
      element(
        'div',
        'version',
        cells.map((cell) => element('span', '', prose(cell))),
      ),
    ),
    ...findings('After the merge', 'info'),
    ...part('Notes', plan.notes, (note) => element('p', '', prose(note))),
  ];
}

function drawDetail() {
  const { unit, resource, matches } = state.selected;
  const isOverview = !unit && !resource && !isFiltering();
  const folds = [...Map.groupBy(resource ? [resource] : matches, ({ fold }) => fold).values()];
  const parts = [
    ...(isOverview ? overview() : []),
    isOverview && folds.length > 0 && element('h2', '', 'Resources, riskiest first'),
    unit &&
      element(
        'h2',
        '',
        unit.name,
        ' ',
        element('span', 'muted', [unit.type, unit.cluster].filter(Boolean).join(' on ')),
      ),
    unit?.message && failureView(unit, unit.status === 'failed' ? 'failed' : 'warn'),
    isFiltering() && folds.length === 0 && element('p', 'notice', 'No resource matches.'),
    inBatches(folds, 20, (fold) => card(fold, !isOverview), { onScroll: true }),
  ];
  byId('detail').replaceChildren(...parts.filter(Boolean));
  byId('detail').scrollTop = 0;
}

// The tree

function buildTree() {
  const isLarge = plan.resources.length > 200;
  const root = { label: 'Overview', children: [], leaves: [] };
  const nodes = new Map(
    plan.units.map((unit) => [unit.id, { unit, label: unit.name, isFolded: isLarge, children: [], leaves: [] }]),
  );
  for (const node of nodes.values()) {
    node.parent = nodes.get(node.unit.parent) ?? root;
    node.parent.children.push(node);
  }
  const leaves = plan.resources.map((resource) => {
    const { title, place, summary, lines, findings } = resource;
    const texts = [title, place, summary, ...lines.map(({ text }) => text), ...findings.map(({ rule }) => rule)];
    const parent = nodes.get(resource.unit) ?? root;
    return { resource, label: title, parent, haystack: texts.join('\\n').toLowerCase() };
  });
  return { root, units: [...nodes.values()], leaves };
}

const riskOf = (resource) => (resource.isDrift && resource.risk === 'none' ? 'drift' : resource.risk);
const tree = buildTree();

function applyFilters() {
  const { words, actions, risks } = state;
  for (const node of [tree.root, ...tree.units]) Object.assign(node, { matches: [], leaves: [] });
  for (const leaf of tree.leaves) {
    const { resource, haystack, parent } = leaf;
    if (actions.size > 0 && !actions.has(resource.action)) continue;
    if (risks.size > 0 && !risks.has(riskOf(resource))) continue;
    if (!words.every((word) => haystack.includes(word))) continue;
    parent.leaves.push(leaf);
    for (let node = parent; node; node = node.parent) node.matches.push(resource);
  }
  if (isFiltering()) for (const node of tree.units) node.isFolded = false;
  byId('matches').textContent = \`\${tree.root.matches.length} of \${plan.resources.length} resources\`;
  listRows();
  select(tree.root);
}

function gravityOf({ unit, matches }) {
  return ['failed', 'block', 'warn', 'none', undefined].indexOf(unit.status === 'failed' ? 'failed' : matches[0]?.risk);
}

function listRows() {
  const below = (node, depth) =>
    [...node.leaves, ...node.children.toSorted((a, b) => gravityOf(a) - gravityOf(b))].flatMap((child) => {
      if (isFiltering() && child.matches?.length === 0) return [];
      child.depth = depth;
      return child.unit && !child.isFolded ? [child, ...below(child, depth + 1)] : [child];
    });
  state.rows = [tree.root, ...below(tree.root, 0)];
  byId('rows').style.height = \`\${state.rows.length * rowHeight}px\`;
}

function rowView(node, index) {
  const { unit, resource, label, depth = 0, matches, isFolded } = node;
  const symbol = element(
    'span',
    \`symbol \${resource?.action ?? 'none'}\`,
    unit ? (isFolded ? '\u25B8' : '\u25BE') : resource ? (symbols[resource.action] ?? '=') : '\u2261',
  );
  const risk = resource ? riskOf(resource) : 'none';
  const row = element(
    'div',
    resource ? 'row' : 'row unit',
    symbol,
    element('span', 'label', label, unit?.cluster && element('span', 'muted', \` \${unit.cluster}\`)),
    risk !== 'none' && element('span', \`badge \${risk}\`, riskNames[risk]),
    unit &&
      unit.status !== 'ok' &&
      element('span', \`badge \${unit.status === 'failed' ? 'failed' : 'warn'}\`, unit.status),
    matches?.length > 0 && element('span', \`badge \${matches[0].risk}\`, String(matches.length)),
  );
  const aria = { role: 'treeitem', ariaLevel: depth + 1, ariaSelected: node === state.selected };
  Object.assign(row, aria, { id: \`row-\${index}\`, title: label, ariaExpanded: unit ? !isFolded : null });
  Object.assign(row.style, {
    top: \`\${index * rowHeight}px\`,
    height: \`\${rowHeight}px\`,
    paddingLeft: \`\${8 + depth * 14}px\`,
  });
  row.onclick = (event) => (unit && event.target === symbol ? setFolded(node, !isFolded) : select(node));
  return row;
}

/** Only the rows in view exist, so that a tree of any size costs the same. */
function drawRows() {
  const first = Math.max(0, Math.floor(byId('tree').scrollTop / rowHeight) - 5);
  const inView = state.rows.slice(first, first + Math.ceil(innerHeight / rowHeight) + 10);
  byId('rows').replaceChildren(...inView.map((node, offset) => rowView(node, first + offset)));
}

function select(node) {
  const [view, index] = [byId('tree'), state.rows.indexOf(node)];
  state.selected = node;
  view.scrollTop = Math.min(index * rowHeight, Math.max(view.scrollTop, (index + 1) * rowHeight - view.clientHeight));
  view.setAttribute('aria-activedescendant', \`row-\${index}\`);
  drawRows();
  drawDetail();
}

function setFolded(node, isFolded) {
  node.isFolded = isFolded;
  listRows();
  select(node);
}

// Controls

function drawChips(id, chosen, valueOf, names = {}) {
  for (const [value, resources] of Map.groupBy(plan.resources, valueOf)) {
    const chip = element('button', value, \`\${names[value] ?? value} \${resources.length}\`);
    chip.ariaPressed = false;
    chip.onclick = () => {
      if (!chosen.delete(value)) chosen.add(value);
      chip.ariaPressed = chosen.has(value);
      applyFilters();
    };
    byId(id).append(chip);
  }
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { rows, selected } = state;
  const move = (steps) => () => select(rows[rows.indexOf(selected) + steps] ?? selected);
  const leaveSearch = () => byId('tree').focus();
  const inSearch = { Escape: leaveSearch, Enter: leaveSearch, ArrowDown: leaveSearch };
  const anywhere = {
    j: move(1),
    k: move(-1),
    '/': () => byId('search').focus(),
    t: () => byId('theme').click(),
    u: () => byId('layout').click(),
  };
  const inTree = {
    ArrowDown: move(1),
    ArrowUp: move(-1),
    ArrowLeft: () =>
      selected.unit && !selected.isFolded ? setFolded(selected, true) : select(selected.parent ?? selected),
    ArrowRight: () => (selected.isFolded ? setFolded(selected, false) : move(1)()),
    Home: () => select(rows[0]),
    End: () => select(rows.at(-1)),
    Enter: () => byId('detail').focus(),
  };
  const keys = { search: inSearch, tree: { ...anywhere, ...inTree } }[event.target.id] ?? anywhere;
  if (!Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
}

byId('search').oninput = ({ target }) => {
  state.words = target.value.toLowerCase().split(/\\s+/).filter(Boolean);
  applyFilters();
};
byId('layout').onclick = ({ target }) => {
  target.ariaPressed = state.isUnified = !state.isUnified;
  drawDetail();
};
byId('theme').onclick = () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
};
byId('tree').onscroll = drawRows;
addEventListener('resize', drawRows);
addEventListener('keydown', onKey);

byId('verdict').className = plan.outcome;
byId('headline').append(plan.headline);
byId('totals').append(plan.totals);
byId('provenance').append(...prose(['kubeplan', ...plan.provenance].join(' \xB7 ')));
drawChips('actions', state.actions, ({ action }) => action);
drawChips('risks', state.risks, riskOf, riskNames);
applyFilters();
byId('tree').focus({ focusVisible: false });
`);return`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${["default-src 'none'",`script-src ${A(i)}`,`style-src ${A(s)}`,"base-uri 'none'","form-action 'none'","require-trusted-types-for 'script'"].join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kubeplan \xB7 ${M(n)}</title>
<style>${s}</style>
${e}
<script type="application/json" id="plan">${E(T(n))}</script>
<script type="module">${i}</script>
</html>
`}function V(n){return n.replaceAll(`\r
`,`
`)}function A(n){return`'sha256-${N("sha256").update(n).digest("base64")}'`}function E(n){return JSON.stringify(n,(s,i)=>typeof i=="string"?h(i):i).replaceAll("<","\\u003c").replaceAll("##[","##\\u005b")}export{on as a};
