import assert from 'node:assert/strict';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { CLIENT_FILES } from './client-files';
import { untilText, useWorkbench, type Workbench } from './workbench';

describe('post-editing in the installed package, on t5-small', () => {
  let bench: Workbench;
  const retype = async (row: number, text: string) => {
    await bench.target(row).click();
    await bench.press('ControlOrMeta+a');
    await bench.page.keyboard.type(text);
  };
  const untilStatus = (row: number, status: string) =>
    bench
      .row(row)
      .and(bench.preview.locator(`[data-status="${status}"]`))
      .waitFor();
  const exported = async (name: string) => {
    await bench.preview.getByRole('button', { name: 'Export' }).click();
    await bench.notification(`Exported ${name}`).waitFor();
    return readFile(bench.pathOf(name), 'utf8');
  };

  useWorkbench(
    () => ({ files: CLIENT_FILES, settings: { 'genus.memories': ['client.tmx'] } }),
    (started) => (bench = started),
  );
  afterEach(() => bench.closeEditors());

  it('takes an XLIFF through deciding, editing, a reload and exporting', async () => {
    await bench.translate('app.xlf');
    await untilText(bench.row(1).locator('.source'), /teacher.*status.*On the home page/s);
    await bench.row(1).getByRole('button', { name: 'Choose a gender for teacher' }).click();
    await untilText(bench.row(1).locator('.variant.feminine .is-differs').first(), /Profesoara/);
    await bench.press('f');
    await untilText(bench.target(1), /^Profesoara /);
    await bench.untilFile('app.xlf.genus.json', /"feminine"/);
    await bench.target(1).click();
    await bench.press('Enter');

    await bench.target(2).and(bench.preview.locator(':focus')).waitFor();
    await retype(2, 'Salvează  acum');
    await untilText(bench.row(2).locator('.problem').first(), /lacks/);
    await bench.press('Shift+ControlOrMeta+ArrowLeft');
    await bench.row(2).locator('.tray .chip.open').click();
    await bench.press('Home', 'ControlOrMeta+ArrowRight', 'ArrowRight', 'F8', 'Enter');
    await bench.row(2).locator('.problem').first().waitFor({ state: 'detached' });

    await bench.row(3).getByRole('button', { name: 'Fix' }).click();
    await untilText(bench.target(3), /^Asistenta /);
    await retype(4, 'Pe curând, dragilor!');
    await bench.reload();
    await untilText(bench.target(4), /^Pe curând, dragilor!/);
    await untilText(bench.preview.locator('.confirmed-count'), /^2 of 4/);

    const output = await exported('app.ro.xlf');
    assert.match(output, /state="translated">Profesoara /);
    assert.match(output, /state="translated">Salvează <x id="2"\/> <g id="1">acum<\/g></);
    assert.match(output, /state="needs-review[^>]*>Pe curând, dragilor!</);
    assert.equal(await readFile(bench.pathOf('app.xlf'), 'utf8'), CLIENT_FILES['app.xlf']);

    await bench.runCommand('Genus: Export Confirmed Sentences');
    await bench.pick('Add to client.tmx');
    await bench.notification('Added 2 sentences to client.tmx').waitFor();
  });

  it('takes a WebVTT file the same way, and keeps an edit through a change of gender', async () => {
    await bench.translate('film.vtt');
    await untilText(bench.row(1).locator('.speaker'), /Robin/i);
    await untilText(bench.target(2), /^Șoferul/);
    await retype(2, 'Șoferul a întârziat.');
    await bench.press('Enter');
    await untilStatus(2, 'confirmed');
    await bench.row(2).locator('.source .person').click();
    await bench.press('f');
    await untilText(bench.row(2).getByRole('group', { name: 'New draft' }), /Șoferița/);
    await untilText(bench.target(2), /^Șoferul a întârziat\./);

    await bench.reload();
    await bench.preview.getByRole('combobox', { name: 'Show' }).selectOption('changed');
    await untilText(bench.preview.locator('.rows'), /^2\n/);
    await bench.row(1).getByRole('button', { name: 'Fix' }).click();
    await untilText(bench.target(1), /^Șoferița a întârziat\./);
    await bench.press('Enter');
    await untilStatus(1, 'confirmed');

    const output = await exported('film.ro.vtt');
    const timings = (text: string) => text.match(/^.* --> .*$/gm);
    assert.deepEqual(timings(output), timings(CLIENT_FILES['film.vtt']));
    assert.match(output, /<v Sam>Șoferița a întârziat\./);
  });

  it('pastes plain text, composes, moves chips and undoes', async () => {
    const field = bench.target(1);
    await bench.translate('typing.md');
    await untilText(bench.preview.locator('.status'), /translated/);
    const draft = await field.innerText();
    await retype(1, 'Un ');
    await field.evaluate((element) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', '<b>text</b><img src="x">');
      clipboardData.setData('text/plain', 'text\r\nlipit ');
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    const input = await bench.page.context().newCDPSession(bench.page);
    await input.send('Input.imeSetComposition', { text: 'क', selectionStart: 1, selectionEnd: 1 });
    await bench.untilFile('typing.md.ro.genus.json', /"Un text lipit क"/);
    await input.send('Input.insertText', { text: 'कि' });
    await bench.press('F8');
    await bench.untilFile('typing.md.ro.genus.json', /"Un text lipit कि⟦1=\{name\}⟧"/);
    await bench.press('Shift+ArrowLeft', 'ControlOrMeta+x', 'Home', 'ControlOrMeta+v');
    await bench.untilFile('typing.md.ro.genus.json', /"⟦1=\{name\}⟧Un text lipit कि"/);

    await bench.press(...Array<string>(4).fill('ControlOrMeta+z'));
    await untilText(field, /^Un text lipit \s*$/);
    await bench.press('ControlOrMeta+z', 'ControlOrMeta+z');
    await untilStatus(1, 'machine');
    assert.equal(await field.innerText(), draft);
  });

  it('keeps an edit that cannot be saved through a reload and a rename, and saves it later', async () => {
    const name = 'moved.md.ro.genus.json';
    await writeFile(bench.pathOf('blocked.md.ro.genus.json'), '{"version": 99}');
    await bench.translate('blocked.md');
    await untilText(bench.preview.locator('.unsaved'), /version 99/);
    await retype(1, 'S-a făcut cam târziu.');
    // Typing the machine's own words would make no edit.
    await untilStatus(1, 'edited');
    await bench.notification('The editor keeps your edits').waitFor();
    await bench.closeEditors();
    await bench.reload();
    await bench.translate('blocked.md');
    await untilText(bench.target(1), /^S-a făcut cam târziu\./);
    await bench.rename('blocked.md', 'moved.md');
    await untilText(bench.preview.locator('.unsaved'), /moved\.md.*version 99/);
    await rm(bench.pathOf(name));
    await bench.preview.getByRole('button', { name: 'Try again' }).click();
    await bench.untilFile(name, /S-a făcut cam târziu/);
  });

  it('opens a Word file side by side, where its people are decided', async () => {
    await bench.openFromExplorer(
      'letter.docx',
      bench.page.getByRole('tab', { name: /letter/ }).first(),
    );
    await bench.row(1).locator('.number').click();
    await bench.press('f');
    await untilText(bench.target(1), /^Profesoara/);
    await exported('letter.ro.docx');
    const parts = unzipSync(await readFile(bench.pathOf('letter.ro.docx')));
    assert.match(strFromU8(parts['word/document.xml'] ?? new Uint8Array()), /Profesoara/);
  });
});
