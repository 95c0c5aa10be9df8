import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { CancellationTokenSource } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { EngineError, messageOf } from '../../src/core/errors';
import type { EngineSettings, InstalledModel, RunningEngine } from '../../src/inference/model';
import { CancelPreview, ClosePreview } from '../../src/protocol/preview';
import { freshFolder } from '../support/folders';
import { Client, until } from './client';
import { FakeModels } from './fake-models';
import { ShownPreview, textOf } from './shown-preview';

const MODELS = ['t5-base', 't5-small'];
const CHAPTERS = 8;
const RUNS = Number(process.env.GENUS_TEST_RACES) || 20;

/** Its engines answer only when a step lets them, and fail once they are stopped. */
class SlowModels extends FakeModels {
  readonly waiting: (() => void)[] = [];
  isHeld = true;

  override async startEngine(
    model: InstalledModel,
    settings: EngineSettings,
  ): Promise<RunningEngine> {
    const engine = await super.startEngine(model, settings);
    const record = this.engines.at(-1);
    return {
      ...engine,
      translate: async (requests) => {
        if (this.isHeld) await new Promise<void>((resolve) => this.waiting.push(resolve));
        if (record?.disposed) throw new EngineError('The engine was stopped.');
        return engine.translate(requests);
      },
    };
  }

  release(): void {
    this.isHeld = false;
    for (const answer of this.waiting.splice(0)) answer();
  }
}

/** A user who does one thing after another without waiting, and knows what must come of it. */
class Race {
  private readonly models = new SlowModels();
  private readonly client = new Client(this.models);
  private model = 't5-base';
  /** The last chapters are post-edited, and the others retyped. */
  private readonly verbs = Array<string>(CHAPTERS).fill('begins');
  private readonly postEdits = new Map<number, string>();
  private readonly exports: { outcome: Promise<string>; cancel: CancellationTokenSource }[] = [];
  private readonly rightExports = new Set<string>();

  constructor(private readonly path: string) {}

  async run(steps: readonly [keyof ReturnType<Race['actions']>, number][]): Promise<void> {
    writeFileSync(this.path, this.source());
    await this.client.start();
    const shown = { preview: await this.open() };
    await until(() => shown.preview.rows.length > 0, 'the rows');
    const actions = this.actions(shown);
    for (const [name, number] of steps) {
      await actions[name](number);
      this.rightExports.add(this.targets().join('\n\n'));
      await nextTurn();
    }
    await this.verify(shown.preview).finally(() => this.client.stop());
  }

  private actions(shown: { preview: ShownPreview }) {
    const { client, models } = this;
    const uri = URI.file(this.path).toString();
    return {
      type: (number: number) => {
        const chapter = number % (CHAPTERS / 2);
        const before = this.sentence(chapter);
        this.verbs[chapter] = this.verbs[chapter] === 'ends' ? 'begins' : 'ends';
        return shown.preview.editor.replace(before, this.sentence(chapter));
      },
      postEdit: async (number: number) => {
        const chapter = CHAPTERS / 2 + (number % (CHAPTERS / 2));
        if (this.postEdits.has(chapter)) return;
        this.postEdits.set(chapter, `Partea ${chapter}, varianta ${number}.`);
        const change = shown.preview.changeOf(chapter, this.targets()[chapter] ?? '');
        assert.deepEqual(await shown.preview.save(change), { isStored: true });
      },
      answer: (number: number) =>
        models.waiting.splice(number % (models.waiting.length || 1), 1)[0]?.(),
      pause: (number: number) => sleep(number % 4 === 0 ? 150 : 2),
      cancel: () => client.connection.sendNotification(CancelPreview, { uri }),
      resume: () => shown.preview.open(),
      closePreview: () => client.connection.sendNotification(ClosePreview, { uri }),
      reopen: async () => {
        await shown.preview.editor.close();
        shown.preview = await this.open();
      },
      switchModel: (number: number) => {
        this.model = MODELS[number % MODELS.length] ?? '';
        return client.configure({ model: this.model });
      },
      export: () => {
        const cancel = new CancellationTokenSource();
        const outcome = shown.preview
          .export(cancel.token)
          .then(({ content }) => content, messageOf);
        this.exports.push({ outcome, cancel });
      },
      cancelExport: () => this.exports.at(-1)?.cancel.cancel(),
    };
  }

  private async verify(preview: ShownPreview): Promise<void> {
    this.models.release();
    for (const { outcome, cancel } of this.exports) {
      const result = await outcome;
      const isRefusal =
        /no longer open/.test(result) ||
        (cancel.token.isCancellationRequested && /cancelled/i.test(result));
      assert.ok(isRefusal || this.rightExports.has(result), result);
    }
    await preview.open();
    await preview.reach('done');
    await until(() => preview.targets.join() === this.targets().join(), 'the right rows');
    assert.equal((await preview.export()).content, this.targets().join('\n\n'));

    for (const row of this.client.previews.flatMap(({ rows = [], changed = [] }) => [
      ...rows,
      ...changed,
    ])) {
      if ('status' in row && row.status === 'machine')
        assert.equal(textOf(row.target), translationOf(textOf(row.source)));
    }
    const running = () => this.models.engines.filter(({ disposed }) => !disposed);
    await until(() => running().every(({ model }) => model === this.model), 'old engines to stop');
    assert.ok(running().length <= 1);
    assert.deepEqual(this.client.warnings, []);
  }

  private async open(): Promise<ShownPreview> {
    const editor = await this.client.open(this.source(), URI.file(this.path).toString());
    const preview = new ShownPreview(this.client, editor);
    await preview.open();
    return preview;
  }

  private sentence(chapter: number): string {
    return `Chapter ${chapter} ${this.verbs[chapter]}.`;
  }

  private source(): string {
    return this.verbs.map((_, chapter) => this.sentence(chapter)).join('\n\n');
  }

  private targets(): string[] {
    return this.verbs.map((_, at) => this.postEdits.get(at) ?? translationOf(this.sentence(at)));
  }
}

function translationOf(source: string): string {
  return source
    .replace('Chapter', 'Capitolul')
    .replace('begins', 'începe')
    .replace('ends', 'se încheie');
}

describe('server: edits, closes and cancels racing a translation', function () {
  this.timeout(RUNS * 15_000);
  const folder = freshFolder();
  let runs = 0;
  const race = () => new Race(join(folder(), `${runs++}.md`));

  it('lose nothing, show nothing stale and leave no engine behind, in any order', async () => {
    const action = fc.constantFrom(
      ...(['type', 'postEdit', 'answer', 'pause', 'cancel', 'resume', 'closePreview'] as const),
      ...(['reopen', 'switchModel', 'export', 'cancelExport', 'answer', 'pause'] as const),
    );
    const steps = fc.array(fc.tuple(action, fc.nat(99)), {
      minLength: 10,
      maxLength: 25,
      size: 'max',
    });
    const property = fc.asyncProperty(steps, (each) => race().run(each));
    await fc.assert(property, { seed: 8, numRuns: RUNS, endOnFailure: true });
  });

  it('let an export end with the model that it began with', () =>
    race().run([
      ['closePreview', 0],
      ['export', 0],
      ['pause', 0],
      ['switchModel', 1],
      ['pause', 0],
    ]));
});
