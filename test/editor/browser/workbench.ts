import assert from 'node:assert/strict';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { ROOT } from '../../../scripts/support/paths';
import { installedModel } from '../../support/models';
import { startCodeServer, type CodeServer, type CodeServerOptions } from '../host/code-server';
import { createProfile, type Profile } from '../host/profile';
import { until } from '../until';
import { actUntil, clickEntry, clickRow, SOON } from './clicks';
import { packagedExtension } from './vsix';

export interface WorkbenchOptions extends CodeServerOptions {
  vsix: string;
  settings?: Record<string, unknown>;
  /** Written into the workspace before it opens. */
  files: Record<string, string | Uint8Array>;
}

/** Tabs stay open, and closing one saves it instead of asking. */
const NO_QUESTIONS = { 'workbench.editor.enablePreview': false, 'files.autoSave': 'onFocusChange' };

/** A VS Code window with the packaged extension, worked by mouse and keyboard as a user would. */
export class Workbench {
  readonly page: Page;
  readonly preview: FrameLocator;
  readonly status: Locator;

  private constructor(
    private readonly server: CodeServer,
    private readonly profile: Profile,
  ) {
    this.page = server.page;
    this.preview = this.page.frameLocator('iframe.webview:visible').frameLocator('#active-frame');
    this.status = this.page.locator('[id="genus.genus.genus.status"]');
  }

  static async start({ settings, files, ...options }: WorkbenchOptions): Promise<Workbench> {
    const profile = await createProfile({ ...NO_QUESTIONS, ...settings });
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(profile.workspace, name)), { recursive: true });
      await writeFile(join(profile.workspace, name), text);
    }
    const workbench = new Workbench(await startCodeServer(profile, options), profile);
    try {
      await workbench.server.open({ skipWelcome: 'true' });
      await workbench.page.getByRole('treeitem').first().waitFor();
      return workbench;
    } catch (error) {
      // A browser that is left open would keep the test run from ending.
      await workbench.stop();
      throw error;
    }
  }

  async stop(): Promise<void> {
    await this.server.stop();
    await this.profile.remove();
  }

  /** For an `afterEach` hook: keeps a picture of the window in which a test failed. */
  async keepEvidence(test: Mocha.Test | undefined): Promise<void> {
    if (test?.state !== 'failed') return;
    const path = join(ROOT, '.cache', 'editor-failures', `${test.title.replace(/\W+/g, '-')}.png`);
    await this.page.screenshot({ path });
    console.log(`      The window at that moment: ${path}`);
  }

  async reload(): Promise<void> {
    await Promise.all([
      this.page.waitForEvent('load'),
      this.runCommand('Developer: Reload Window'),
    ]);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  untilFile(name: string, expected: RegExp): Promise<void> {
    return until(async () => assert.match(await readFile(this.pathOf(name), 'utf8'), expected));
  }

  pathOf(name: string): string {
    return join(this.profile.workspace, name);
  }

  /** Opens a file from the Explorer, and waits until Genus has read it. */
  async openFile(name: string): Promise<void> {
    const editor = `.monaco-editor.focused[data-uri$="/${encodeURI(name)}"]`;
    await this.openFromExplorer(name, this.page.locator(editor));
    await untilText(this.status, /\d+ open/);
  }

  openFromExplorer(name: string, opened: Locator): Promise<void> {
    return actUntil(opened, () => clickRow(this.file(name), { clickCount: 2 }));
  }

  rename(name: string, to: string): Promise<void> {
    return actUntil(this.file(to), async () => {
      const input = this.page.locator('.explorer-folders-view input');
      await this.fromMenu(this.file(name), 'Rename');
      await input.fill(to, SOON);
      await input.press('Enter', SOON);
    });
  }

  /** One try, for `actUntil`. */
  async fromMenu(row: Locator, entry: string): Promise<void> {
    if (await this.page.locator('.monaco-menu').isVisible()) await this.press('Escape');
    await clickRow(row, { button: 'right' });
    // The menu ignores clicks for a moment after it opens.
    await this.page.getByRole('menuitem', { name: entry }).click({ delay: 200, ...SOON });
  }

  async runCommand(title: string): Promise<void> {
    const input = this.page.locator('.quick-input-box input');
    // A preview that is taking the focus back closes the palette, which is then opened again.
    await until(async () => {
      if (!(await input.isVisible())) await this.page.locator('.command-center-center').click(SOON);
      await input.fill(`>${title}`, SOON);
      await clickEntry(this.entries, title);
    });
  }

  /** A list stays open beside a preview that has taken the focus. */
  async dismiss(): Promise<void> {
    await this.page.evaluate(`document.querySelector('.quick-input-box input')?.focus()`);
    await this.press('Escape');
  }

  pick(label: string): Promise<void> {
    return until(() => clickEntry(this.entries, label));
  }

  private get entries(): Locator {
    return this.page.locator('.quick-input-list .label-name');
  }

  private file(name: string): Locator {
    return this.page.getByRole('treeitem', { name, exact: true });
  }

  /** Opens a file and its preview, and waits for the first row. */
  async translate(name: string): Promise<void> {
    await this.openFile(name);
    await actUntil(this.page.getByRole('tab', { name: `Translation: ${name}` }), () =>
      this.page.getByRole('button', { name: 'Translate Side by Side' }).click(SOON),
    );
    await this.preview.locator('.row').first().waitFor();
  }

  async showPeople(): Promise<Locator> {
    const view = this.page.getByRole('tree', { name: /People/ });
    await actUntil(view, () => this.page.getByRole('tab', { name: /^Genus/ }).click(SOON));
    return view;
  }

  async closeEditors(): Promise<void> {
    // A failed test may have left a list or a dialog open.
    await this.dismiss();
    await this.runCommand('View: Close All Editor Groups');
    await this.page.locator('.tabs-container .tab').first().waitFor({ state: 'detached' });
    await this.runCommand('Notifications: Clear All Notifications');
  }

  row(number: number): Locator {
    return this.preview.locator(`.row[aria-rowindex="${number + 1}"]`);
  }

  target(number: number): Locator {
    return this.row(number).locator('.target > .sentence');
  }

  get source(): Locator {
    return this.page.locator('.editor-instance .view-lines').first();
  }

  notification(text: string): Locator {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  dialogButton(name: string): Locator {
    return this.page.locator('.monaco-dialog-box').getByRole('button', { name, exact: true });
  }
}

/** Gives a suite one window with the packaged extension, and a picture of each failure in it. */
export function useWorkbench(
  options: () => Omit<WorkbenchOptions, 'vsix'>,
  onStart: (bench: Workbench) => void,
): void {
  let bench: Workbench | undefined;
  before(async () => {
    await installedModel('t5-small');
    onStart((bench = await Workbench.start({ vsix: await packagedExtension(), ...options() })));
  });
  afterEach(function () {
    return bench?.keepEvidence(this.currentTest);
  });
  after(() => bench?.stop());
}

export function untilText(locator: Locator, expected: RegExp): Promise<void> {
  // The editor draws its spaces as no-break spaces.
  return until(async () =>
    assert.match((await locator.innerText()).replaceAll('\u00A0', ' '), expected),
  );
}
