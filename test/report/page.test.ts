import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import type { Page } from 'playwright-core';
import type { Plan } from '../../src/plan/schema.ts';
import { renderHtml } from '../../src/report/html.ts';
import { launchBrowser } from '../support/browser.ts';
import { scratchDirectory } from '../support/programs.ts';
import { hostilePlan } from './hostile.ts';
import { hugePlan, riskyPlan } from './samples.ts';

const browser = await launchBrowser();
after(() => browser.close());

/** Fails if the page reports an error, breaks its own policy or asks for anything. */
async function onPage(plan: Plan, use: (page: Page) => Promise<void>) {
  const file = join(scratchDirectory(), 'report.html');
  writeFileSync(file, renderHtml(plan));
  const page = await browser.newPage({ offline: true });
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => problems.push(message.text()));
  await page.goto(pathToFileURL(file).href);
  page.on('request', (request) => problems.push(request.url()));
  await use(page);
  await page.close();
  assert.deepEqual(problems, []);
}

const cards = (page: Page) => page.locator('.card h3').allTextContents();
const selected = (page: Page) => page.locator('[aria-selected=true]').getAttribute('title');

test('search and filters narrow the tree and the diffs', async () => {
  await onPage(await riskyPlan(), async (page) => {
    assert.match(await page.locator('h1').innerText(), /^Blocked/);
    await page.keyboard.type('/TIMEOUT');
    assert.deepEqual(await cards(page), ['ConfigMap shop/settings']);
    assert.equal(await page.getByRole('treeitem').count(), 3);
    await page.getByRole('searchbox').fill('');
    await page.getByRole('button', { name: 'blocker 2' }).click();
    assert.deepEqual(await cards(page), ['Deployment shop/worker', 'PersistentVolumeClaim shop/uploads']);
    await page.getByRole('button', { name: 'delete 1' }).click();
    assert.deepEqual(await cards(page), ['PersistentVolumeClaim shop/uploads']);
  });
});

test('the keyboard moves, folds, and switches layout and theme', async () => {
  await onPage(await riskyPlan(), async (page) => {
    await page.keyboard.type('jjjj');
    assert.equal(await selected(page), 'Service shop/web');
    const boxes = () =>
      Promise.all(['.removed', '.added'].map(async (side) => (await page.locator(side).boundingBox())!));
    const [old, next] = await boxes();
    assert.ok(old!.y === next!.y && old!.x < next!.x);
    assert.deepEqual(await page.locator('mark').allTextContents(), ['ClusterIP', 'LoadBalancer']);
    await page.keyboard.press('u');
    const [above, below] = await boxes();
    assert.ok(above!.y < below!.y && above!.x === below!.x);

    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
    assert.equal(await selected(page), 'cache');

    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    assert.equal(await background(), 'rgb(255, 255, 255)');
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.equal(await background(), 'rgb(13, 17, 23)');
    await page.keyboard.press('t');
    assert.equal(await background(), 'rgb(255, 255, 255)');
  });
});

test('10,000 resources are all within reach, and few are drawn', async () => {
  await onPage(await hugePlan(), async (page) => {
    await page.getByRole('button', { name: 'update 9956' }).click();
    assert.ok((await page.locator('*').count()) < 3000);
    await page.locator('#detail').evaluate((detail: any) => detail.scrollTo(0, 1e6));
    await page.locator('.card').nth(39).waitFor();
    await page.getByRole('tree').press('End');
    assert.equal(await selected(page), 'Deployment shop/api-9999');
    await page.getByRole('searchbox').fill('api-7777');
    assert.deepEqual(await cards(page), ['Deployment shop/api-7777']);
  });
});

test('hostile text stays text', async () => {
  for (const make of fc.sample(hostilePlan, { seed: 5, numRuns: 4 })) {
    await onPage(await make(), async (page) => {
      assert.match(await page.locator('body').innerText(), /<script>window\.pwned=1<\/script>/);
      await page.keyboard.type('jjj');
      assert.equal(await page.locator('img, a, iframe, main script, nav script').count(), 0);
      assert.equal(await page.evaluate('window.pwned'), undefined);
    });
  }
});

test('the policy refuses markup even from a script', async () => {
  const page = await browser.newPage({ offline: true });
  await page.setContent(renderHtml(await riskyPlan()));
  await assert.rejects(page.evaluate('document.body.innerHTML = "<b>"'), /TrustedHTML/);
});
