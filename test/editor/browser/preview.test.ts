import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { until } from '../until';
import { actUntil, SOON } from './clicks';
import { untilText, useWorkbench, type Workbench } from './workbench';

const LONG_ROWS = 10_000;
const MARKUP =
  '<img src=x onerror="document.title=1"> <script>document.title=1</script> <b>&amp;</b>';
const FILES = {
  'fix.md': 'The teacher is tired.\n',
  'variants.md': 'It is late.\n\nThe teacher is tired.\n',
  'press.md': 'It is late.\n\nThe teacher is tired.\n',
  'keys.md': 'It is late.\n\nThe teacher is tired.\n\nIt is cold.\n\nThe driver is happy.\n',
  'quick.md': 'The teacher is tired.\n\nThe driver is happy.\n\nThe pilot is late.\n',
  'export.md': '# The school\n\nThe teacher is here.\n',
  'markup.txt': `It is the code that we have.\n\n${MARKUP}\n`,
  'voices.md': 'I am tired.\n\nYou can go.\n',
  'reload.md': 'It is late.\n\nThe teacher is tired.\n',
  'long.md': Array.from({ length: LONG_ROWS }, (_, n) => `The room ${n + 1} is open.\n\n`).join(''),
};

describe('the installed package, on t5-small', () => {
  let bench: Workbench;

  useWorkbench(
    () => ({ files: FILES }),
    (started) => (bench = started),
  );
  afterEach(() => bench.closeEditors());

  it('changes "profesorul" to "profesoara" after a quick fix', async () => {
    await bench.translate('fix.md');
    await untilText(bench.target(1), /^Profesorul .*obosit\./);
    await untilText(bench.status, /1 open/);

    await bench.source.getByText('teacher').click();
    await bench.page.locator('.lightBulbWidget').waitFor();
    await bench.page.keyboard.press('ControlOrMeta+.');
    await bench.page
      .locator('.action-widget .monaco-list-row', { hasText: /feminine/i })
      .first()
      .waitFor();
    await bench.page.keyboard.press('Enter');

    await untilText(bench.source, /The <tgF>teacher<\/tgF> is tired/);
    await untilText(bench.target(1), /^Profesoara .*obosită\./);
    await untilText(bench.status, /0 open/);
    assert.deepEqual(await bench.row(1).locator('.person.feminine').allInnerTexts(), [
      'teacher',
      'Profesoara',
    ]);
  });

  it('asks for the speaker once, and holds the form of address that is chosen', async () => {
    await bench.translate('voices.md');
    const question = bench.preview.getByRole('group', { name: /^Gender of the speaker/ });
    await question.getByRole('button', { name: 'feminine' }).click();
    await untilText(bench.target(1), /obosită\./);
    await question.waitFor({ state: 'detached' });

    await bench.runCommand('Genus: Set Speaker');
    await bench.page.getByPlaceholder('Choose one, or press Escape').waitFor();
    // What the preview may do by itself, a moment after the palette has closed.
    await bench.row(2).focus();
    await bench.pick('Form of address');
    await bench.pick('informal');
    await untilText(bench.target(2), /^Poți /);
    await bench.page.getByPlaceholder('Choose one, or press Escape').waitFor();
    await bench.dismiss();
    assert.match(await readFile(bench.pathOf('voices.md.genus.json'), 'utf8'), /"informal"/);
  });

  it('shows both variants of an open person, and tags the one that is clicked', async () => {
    await bench.translate('variants.md');
    await bench.row(2).getByRole('button', { name: 'Choose a gender for teacher' }).click();
    await untilText(bench.row(2).getByRole('button', { name: /^Masculine/ }), /Profesorul/);
    await bench
      .row(2)
      .getByRole('button', { name: /^Feminine Profesoara/ })
      .click();
    await untilText(bench.source, /<tgF>teacher<\/tgF>/);
    await untilText(bench.target(2), /^Profesoara/);
    assert.equal(await bench.preview.locator('.flagged').count(), 0);
  });

  it('draws no row anew between the press and the release of a click', async () => {
    await bench.translate('press.md');
    await untilText(bench.preview.locator('.status'), /translated/);
    const button = bench.row(2).getByRole('button', { name: 'Choose a gender for teacher' });
    const hasStayed = await button.evaluate((pressed) => {
      const row = pressed.closest<HTMLElement>('.row')?.dataset.row;
      pressed.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      window.dispatchEvent(new MessageEvent('message', { data: { type: 'cursorAt', row } }));
      const { isConnected } = pressed;
      pressed.dispatchEvent(new PointerEvent('pointerup', { bubbles: true }));
      return isConnected;
    });
    assert.ok(hasStayed);
    await untilText(bench.preview.locator('[aria-selected="true"] .source'), /teacher/);
  });

  it('can be worked by keyboard alone', async () => {
    const focusedRow = bench.preview.locator('.row:focus .source');
    await bench.openFile('keys.md');
    await bench.press('Alt+j', 'Alt+q', 'm');
    await untilText(bench.source, /<tgM>teacher<\/tgM>/);
    await bench.press('Alt+q', 't');
    await untilText(bench.preview.locator('.status'), /4 sentences translated/);

    await bench.press('Control+2');
    await focusedRow.waitFor();
    await bench.press('Home', 'ArrowDown');
    await untilText(focusedRow, /teacher/);
    await bench.press('n', 'Space');
    await untilText(bench.row(4).locator('.variants'), /Șoferița/);
    await bench.press('f');
    await untilText(bench.source, /<tgF>driver<\/tgF>/);
    await untilText(bench.target(4), /^Șoferița/);

    await bench.press('ArrowUp', 'Enter');
    await bench.page.locator('.monaco-editor.focused').waitFor();
    await untilText(bench.page.locator('[id="status.editor.selection"]'), /Ln 5, Col 1/);
  });

  it('loses none of several choices that are typed without a pause', async () => {
    await bench.translate('quick.md');
    await bench.row(1).locator('.number').click();
    await bench.page.keyboard.type('fnmnb');
    await untilText(bench.source, /<tgF>teacher<.*<tgM>driver<.*<tgB>pilot</s);
  });

  it('exports, says what is flagged, and asks before it overwrites', async () => {
    const exported = bench.pathOf('export.ro.md');
    const exportButton = bench.preview.getByRole('button', { name: 'Export' });
    await bench.translate('export.md');
    await exportButton.click();
    await untilText(bench.notification('Exported export.ro.md'), /1 sentence is flagged/);
    assert.match(await readFile(exported, 'utf8'), /^# (?!The)[^\n]+\n\nProfesorul /);

    await writeFile(exported, 'corrected');
    await exportButton.click();
    await bench.dialogButton('Cancel').click();
    await exportButton.click();
    await bench.dialogButton('Replace').waitFor();
    assert.equal(await readFile(exported, 'utf8'), 'corrected');
    await bench.dialogButton('Replace').click();
    await until(async () => assert.match(await readFile(exported, 'utf8'), /Profesorul/));
  });

  it('opens the example from the walkthrough, and asks where to export it', async () => {
    await bench.runCommand('Welcome: Open Walkthrough');
    await bench.pick('Get Started with Genus');
    await actUntil(bench.page.getByRole('tab', { name: /Untitled-1/ }), () =>
      bench.page.getByRole('button', { name: 'Open the Example' }).click(SOON),
    );
    await untilText(bench.status, /\d+ open/);
    await bench.runCommand('Genus: Export Translation');
    await bench.page.locator('.quick-input-title', { hasText: 'Export the translation' }).waitFor();
    await bench.page.keyboard.press('Enter');
    await bench.notification('Exported Untitled-1.ro.md').waitFor();
    assert.match(await readFile(bench.pathOf('Untitled-1.ro.md'), 'utf8'), /^# .*Arhitecta /s);
    await bench.runCommand('View: Revert and Close Editor');
  });

  it('shows markup and script in the source as text', async () => {
    await bench.translate('markup.txt');
    await untilText(bench.preview.locator('.status'), /translated/);
    assert.ok((await bench.preview.locator('.source').allInnerTexts()).join(' ').includes(MARKUP));
    assert.equal(await bench.preview.locator('.grid :is(img, script, b)').count(), 0);
    assert.equal(await bench.preview.locator('title').textContent(), 'Translation');
  });

  it('comes back after it was hidden, and after a reload of the window', async () => {
    await bench.translate('reload.md');
    await bench.row(2).locator('.number').click();
    await bench.openFile('variants.md');
    await bench.page.getByRole('tab', { name: /^Translation: reload/ }).click();
    await untilText(bench.preview.locator('[aria-selected="true"] .target'), /^Profesorul/);

    await bench.reload();
    await untilText(bench.target(2), /^Profesorul/);
    await bench.row(2).locator('.number').click();
    await bench.page.keyboard.press('f');
    await untilText(bench.target(2), /^Profesoara/);
  });

  it('follows, leads, cancels and resumes in a long document, with few rows drawn', async () => {
    const status = bench.preview.locator('.status');
    await bench.translate('long.md');
    await untilText(bench.target(1), /\b1\b/);

    await bench.page.keyboard.press('Control+End');
    await untilText(bench.target(LONG_ROWS), /10\.?000/);
    await untilText(status, /^Translating/);
    assert.ok((await bench.preview.locator('.row').count()) < 200);

    await bench.preview.getByRole('button', { name: 'Cancel' }).click();
    await untilText(status, /^Cancelled at [\d,]+ of 10,000/);

    for (const side of [
      bench.preview.locator('.viewport'),
      bench.page.locator('.editor-instance .monaco-editor').first(),
    ]) {
      const before = await topRooms(bench);
      await side.hover();
      await until(async () => {
        await bench.page.mouse.wheel(0, -600);
        assert.ok((await topRooms(bench)).every((room, index) => room < (before[index] ?? 0) - 40));
      });
      await until(async () => {
        const [inEditor = 0, inPreview = 0] = await topRooms(bench);
        assert.ok(Math.abs(inEditor - inPreview) <= 4, `${inEditor} beside ${inPreview}`);
      });
    }

    await bench.preview.getByRole('button', { name: 'Resume' }).click();
    await untilText(status, /^Translating/);
  });
});

/** The number in the top sentence of the editor and in that of the preview. */
async function topRooms(bench: Workbench): Promise<number[]> {
  const inEditor = (await bench.source.innerText()).match(/\d+/g) ?? [];
  const inPreview = await bench.preview.locator('.viewport').evaluate((viewport) => {
    const { left, top } = viewport.getBoundingClientRect();
    return document.elementFromPoint(left + 20, top + 2)?.closest('.row')?.firstChild?.textContent;
  });
  return [Math.min(...inEditor.map(Number)), Number(inPreview)];
}
