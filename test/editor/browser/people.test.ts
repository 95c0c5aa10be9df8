import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { until } from '../until';
import { actUntil, clickRow, SOON } from './clicks';
import { untilText, useWorkbench, type Workbench } from './workbench';

const cues = (...lines: string[]) =>
  `WEBVTT\n\n${lines.map((line, at) => `00:0${at}.000 --> 00:0${at}.900\n${line}\n`).join('\n')}`;

const FILES = {
  'one.vtt': cues(
    '<v Maria>I called a doctor.',
    '<v Alex>I am tired.',
    '<v Maria>The doctor is late.',
    '<v Alex>The nurse said he was sorry.',
  ),
  'two.vtt': cues('<v ALEX>I am ready.', '<v Maria>Ask the pilot.'),
};

describe('the People view', () => {
  let bench: Workbench;
  const view = () => bench.page.getByRole('tree', { name: /People/ });
  const person = (name: RegExp) => view().getByRole('treeitem', { name });
  const fromMenu = (name: RegExp, entry: string) => bench.fromMenu(person(name).first(), entry);
  const open = async (name: string) => {
    await bench.runCommand('View: Show Explorer');
    await bench.openFile(name);
    await bench.showPeople();
  };
  const acceptPath = async () => {
    const input = bench.page.locator('.quick-input-box input');
    await until(async () => assert.match(await input.inputValue(), /questions\.csv$/));
    await input.press('Enter');
  };

  useWorkbench(
    () => ({ files: FILES }),
    (started) => (bench = started),
  );
  afterEach(() => bench.closeEditors());

  it('decides a speaker, splits a person, and carries the speaker to the next episode', async () => {
    await open('one.vtt');
    await untilText(view(), /^Undecided\s*2\s*Alex[^]*doctor[^]*Decided\s*2\s*Maria[^]*nurse/);
    await actUntil(person(/^Alex, feminine/), async () => {
      await person(/^Alex/).hover(SOON);
      await clickRow(person(/^Alex/).getByRole('button', { name: 'Feminine' }));
    });
    await actUntil(person(/^Alex, .*in the list/), () =>
      fromMenu(/^Alex, feminine/, 'Remember in the Workspace'),
    );

    await actUntil(person(/^The doctor is late/), () => clickRow(person(/^doctor, .*2 mentions/)));
    await actUntil(bench.status.getByText('2 open'), () =>
      fromMenu(/^The doctor is late/, 'Split Off'),
    );
    assert.equal(await readFile(bench.pathOf('one.vtt'), 'utf8'), FILES['one.vtt']);

    await open('two.vtt');
    await person(/^ALEX, feminine/).waitFor();
  });

  it('exports the open questions and takes the answers', async () => {
    await open('two.vtt');
    await bench.runCommand('Genus: Export Questions for the Client');
    await acceptPath();
    await bench.notification('to two.vtt.questions.csv').waitFor();
    const path = bench.pathOf('two.vtt.questions.csv');
    await writeFile(path, (await readFile(path, 'utf8')).replace('"pilot",', '"pilot",woman'));
    await bench.runCommand("Genus: Import the Client's Answers");
    await acceptPath();
    await person(/^pilot, feminine/).waitFor();
  });
});
