import { installedModel } from '../../support/models';
import { actUntil, SOON } from './clicks';
import { untilText, useWorkbench, type Workbench } from './workbench';

const FILES = { 'two.md': 'The driver called the teacher and asked if she could borrow a pen.\n' };

describe('the installed package, in a new profile', () => {
  let bench: Workbench;

  before(() => installedModel('classifier'));
  useWorkbench(
    () => ({ files: FILES }),
    (started) => (bench = started),
  );
  afterEach(() => bench.closeEditors());

  it('opens the walkthrough from the status bar', async () => {
    await bench.openFile('two.md');
    const input = bench.page.locator('.quick-input-box input');
    await actUntil(input, () => bench.status.click(SOON));
    // The end of a long list is not drawn.
    await input.fill('Get started');
    await bench.pick('Get started');
    await bench.page.getByRole('button', { name: 'Open the Example' }).waitFor();
  });

  it('translates the person whom the pronoun means as a woman, and not the other', async () => {
    await bench.translate('two.md');
    await untilText(bench.row(1).locator('.source .person.feminine'), /^driver$/);
    await untilText(bench.target(1), /^Șoferița .*profesor(?:ul)? /);
  });
});
