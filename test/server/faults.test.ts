import assert from 'node:assert/strict';
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { node, type Command } from '../../scripts/support/programs';
import { readEdits } from '../../src/host/edit-file';
import { describeOnLinux, nodeWithRoomFor, UNPRIVILEGED } from '../support/faults/confinement';
import { useInstallation } from '../support/faults/installation';
import { ALWAYS, useSaboteur } from '../support/faults/saboteur';
import { freshFolder } from '../support/folders';
import { isRunning, untilEnded } from '../support/processes';
import { Client, until } from './client';
import { ShownPreview } from './shown-preview';

const TEXT = 'The driver called the teacher and asked if she could borrow a pen.\n\nIt is late.\n';

describeOnLinux('server: the built process, under faults', function () {
  this.timeout(600_000);
  const installation = useInstallation('t5-small', 'classifier');
  const saboteur = useSaboteur();
  const folder = freshFolder();
  const path = () => join(folder(), 'ziua întâi.md');
  let server: ChildProcess;
  let client: Client;
  afterEach(() => {
    client.connection.dispose();
    server.kill('SIGKILL');
  });

  async function start(model: string, [program, ...args]: Command, options: SpawnOptions) {
    writeFileSync(path(), TEXT);
    server = spawn(program, [...args, '--stdio'], { cwd: folder(), ...options });
    client = new Client(server);
    client.settings = () => ({ model, device: 'cpu' });
    await client.start();
    const preview = new ShownPreview(client, await client.open(TEXT, URI.file(path()).toString()));
    await preview.open();
    return preview;
  }
  const withModels = () =>
    start('t5-small', node(installation().program('server')), {
      env: { ...process.env, GENUS_HOME: installation().home, ...saboteur.environment() },
    });
  const withoutModels = (command: Command, options?: SpawnOptions) =>
    start('copy', command, { env: { ...process.env, GENUS_HOME: folder() }, ...options });
  const classifierProblem = ({ editor }: ShownPreview) =>
    until(() => client.marks.get(editor.uri)?.classifier?.problem, 'the classifier to fail');

  it('goes on when each process is killed once, and takes them along when it dies', async () => {
    saboteur.plan({ worker: ['itself'], classifier: ['itself'] });
    const preview = await withModels();
    assert.match((await preview.export()).content, /^Șoferița .*\n\n.* târziu\.\n$/);
    assert.match(client.warnings.join('\n'), /^Genus restarted its translator\..*SIGKILL\)\.$/);

    const priorities = saboteur
      .pids()
      .filter(isRunning)
      .map((pid) => getPriority(pid));
    const lowered = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
    assert.equal(Math.max(...priorities), lowered);
    server.kill('SIGKILL');
    await Promise.all(saboteur.pids().map(untilEnded));
  });

  it('keeps marks and edits while they are killed again and again, and then resumes', async () => {
    saboteur.plan({ worker: ALWAYS, classifier: ALWAYS });
    const preview = await withModels();
    assert.match((await preview.reach('failed')).problem ?? '', /died.*Close other programs/);
    assert.match(await classifierProblem(preview), /died.*Close other programs/);
    assert.deepEqual(await preview.save(preview.changeOf(1, 'S-a înserat.')), { isStored: true });
    await preview.editor.replace('driver', 'pilot');
    assert.ok((await preview.editor.marks()).marks.length >= 2);
    await preview.reach('failed');
    assert.equal(saboteur.pids(['worker']).length, 2, 'typing must not start it again');

    saboteur.plan({ classifier: ALWAYS });
    await preview.open();
    await preview.reach('done');
    const { content, notice } = await preview.export();
    assert.match(content, /^.*pilot.*\n\nS-a înserat\.\n$/i);
    assert.match(notice ?? '', /classifier failed/);
  });

  it('keeps the stored edits whole when the disk fills up, and holds the new one', async () => {
    const preview = await withoutModels(nodeWithRoomFor(1, installation().program('server')));
    await preview.reach('done');
    assert.deepEqual(await preview.save(preview.changeOf(1, 'S-a înserat.')), { isStored: true });
    const long = 'Șoferița a sunat. '.repeat(100).trim();
    const { isStored, problem } = await preview.save(preview.changeOf(0, long));
    assert.deepEqual([isStored, /^Cannot write .*: the disk/.test(problem ?? '')], [false, true]);
    assert.deepEqual(
      (await readEdits(path(), 'ro')).map(({ target }) => target),
      ['S-a înserat.'],
    );
    assert.equal(readdirSync(folder()).length, 2);
    assert.equal((await preview.export()).content, `${long}\n\nS-a înserat.\n`);
  });

  it('holds an edit in a read-only folder, and stores it once it may', async () => {
    chmodSync(folder(), 0o755);
    const preview = await withoutModels(node(installation().program('server')), UNPRIVILEGED);
    await preview.reach('done');
    const change = preview.changeOf(1, 'S-a înserat.');
    chmodSync(folder(), 0o555);
    const refused = await preview.save(change).finally(() => chmodSync(folder(), 0o777));
    assert.match(refused.problem ?? '', /permission is denied.*folder of your own/);
    assert.match((await preview.export()).content, /S-a înserat/);
    assert.deepEqual(await preview.save(change), { isStored: true });
  });

  // Last, since it damages the installation.
  it('goes on marking when the native library will not load', async () => {
    installation().breakRuntime();
    const preview = await withModels();
    const advice = /ONNX Runtime.*cannot be loaded.*Install Genus/;
    assert.match((await preview.reach('failed')).problem ?? '', advice);
    assert.match(await classifierProblem(preview), advice);
    await preview.editor.replace('It is late.', 'My aunt is late.');
    assert.equal((await preview.editor.marks()).marks.at(-1)?.gender, 'feminine');
    assert.deepEqual(client.warnings, []);
  });
});
