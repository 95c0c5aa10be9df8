import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { until } from '../until';
import { actUntil, clickRow, SOON } from './clicks';
import { untilText, useWorkbench, type Workbench } from './workbench';

const HOSTILE =
  '<img src=x onerror=document.title=1> [run](command:workbench.action.quit) ![i](x) $(bug) **b**';
const inXml = HOSTILE.replaceAll('<', '&lt;');

const FILES = {
  // The editor restricts a setting by its key as written, so these are nested.
  '.vscode/settings.json': JSON.stringify({
    genus: { model: 'copy', glossaries: ['lost.csv'] },
    'genus.memories': ['lost.tmx'],
  }),
  'day.md': 'The teacher is tired.\n',
  'hostile.xlf': `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a" source-language="en" target-language="ro" datatype="plaintext"><body>
<trans-unit id="${inXml}">
<source>The teacher said that it was ${inXml}.</source>
<target state="translated">Profesorul a spus că este ${inXml}.</target>
<note>${inXml}</note>
</trans-unit></body></file></xliff>`,
  'ziua întâi.md': 'It is late.\n\nI am tired.\n',
  'ziua întâi.md.genus.json': '{"version":1,"decisions":[],"voices":{"speaker":"feminine"}}',
};

describe("a client's folder, in Restricted Mode", () => {
  let bench: Workbench;
  const settings = { 'security.workspace.trust.startupPrompt': 'never' };
  useWorkbench(
    () => ({ files: FILES, settings, untrusted: true }),
    (started) => (bench = started),
  );
  afterEach(() => bench.closeEditors());

  it("is marked and translated, by the user's model and without the files that it names", async () => {
    await bench.page.locator('[id="status.workspaceTrust"]').waitFor();
    await bench.translate('day.md');
    await untilText(bench.preview.locator('.status'), /translated/);
    assert.match(await bench.target(1).innerText(), /^Profesorul/);
    await bench.preview.getByRole('button', { name: 'Export' }).click();
    await bench.untilFile('day.ro.md', /^Profesorul/);
  });

  it('shows markup, links and icons as text in the preview, a hover and the People view', async () => {
    const MARKUP = ':is(img, a, script, .codicon-bug)';
    await bench.translate('hostile.xlf');
    for (const side of ['.source', '.target']) {
      assert.ok((await bench.row(1).locator(side).innerText()).includes('[run](command:'));
    }
    assert.equal(await bench.preview.locator(`.grid ${MARKUP}`).count(), 0);
    assert.equal(await bench.preview.locator('title').textContent(), 'Translation');

    await bench.source.getByText('teacher').click();
    await bench.runCommand('Show or Focus Hover');
    const hover = bench.page.locator('.monaco-hover .markdown-hover', { hasText: 'Note:' });
    assert.ok((await hover.innerText()).replaceAll('\u00A0', ' ').includes(HOSTILE));
    assert.equal(await hover.locator(MARKUP).count(), 0);

    const people = await bench.showPeople();
    const teacher = people.getByRole('treeitem', { name: /^teacher/ }).first();
    await actUntil(teacher.and(people.locator('[aria-expanded="true"]')), () => clickRow(teacher));
    await untilText(people, /<img src=x[^]*<img src=x/);
    assert.equal(await people.locator(':is(img, [href], .codicon-bug)').count(), 0);
    await bench.runCommand('View: Show Explorer');
  });

  it('takes decisions, edits and the preview along when a source is renamed', async () => {
    await bench.translate('ziua întâi.md');
    await untilText(bench.target(2), /obosită/);
    await bench.target(1).click();
    await bench.press('ControlOrMeta+a');
    await bench.page.keyboard.type('S-a înserat.');
    await bench.rename('ziua întâi.md', 'ziua a doua.md');

    await bench.page.getByRole('tab', { name: /^Translation: ziua a doua/ }).waitFor();
    await untilText(bench.target(1), /^S-a înserat\./);
    await untilText(bench.target(2), /obosită/);
    await bench.untilFile('ziua a doua.md.ro.genus.json', /S-a înserat\./);
    await until(async () => {
      const names = await readdir(bench.pathOf(''));
      assert.deepEqual(
        names.filter((name) => name.includes('întâi')),
        [],
      );
    });
  });

  it('follows its settings once it is trusted', async () => {
    await bench.runCommand('Workspaces: Manage Workspace Trust');
    const trust = bench.page.getByRole('button', { name: /^Trust\b/ }).first();
    await actUntil(
      bench.page.locator('[id="status.workspaceTrust"]'),
      () => trust.click(SOON),
      'hidden',
    );
    await bench.page.getByRole('button', { name: /^Close Modal/ }).click();
    await bench.translate('day.md');
    await untilText(bench.target(1), /^The teacher/);
    await untilText(bench.preview.locator('body'), /lost\./);
  });
});
