import assert from 'node:assert/strict';
import { completeTargets } from '../../../src/core/edits/complete';
import type { Edit } from '../../../src/core/edits/edit';
import { withMachine, type Settled } from '../../../src/core/edits/settle';
import { writeSettled } from '../../../src/core/edits/write';
import { plainRichText } from '../../../src/core/text/rich-text';
import { editOf, settleText, xliffOf } from './support';

const saying = (text: string) => ({ target: plainRichText(text), people: [], flags: [] });
const drafted = (all: Settled[]) =>
  all.map((each) => (each.needsMachine ? withMachine(each, saying('Ciornă.')) : each));
const kindsOf = (settled?: Settled) => settled?.flags.map(({ kind }) => kind);

function written(text: string, edits: Edit[], format?: string): string {
  const { document, settled } = settleText(text, edits, { format });
  return writeSettled(document, drafted(settled), 'ro');
}

describe('settling targets', () => {
  const format = 'xliff';
  const file = xliffOf(
    '<trans-unit id="a"><source>One. Two.</source><target state="translated">Unu, doi.</target></trans-unit>',
    '<trans-unit id="b" translate="no"><source>Three.</source></trans-unit>',
    '<trans-unit id="c"><source>Four.</source><target state="translated">Patru.</target></trans-unit>',
    '<trans-unit id="d"><source>Five.</source></trans-unit>',
    '<trans-unit id="e"><source>Six. Seven.</source></trans-unit>',
  );
  const at = (source: string) =>
    settleText(file, [], { format }).settled.findIndex(({ basis }) => basis.source === source);

  it('prefers an edit to the file, the file to a memory, and a memory to the machine', () => {
    const edits = [editOf(file, at('Four.'), 'IV.', { format })];
    const recall = ({ job }: { job: Settled['job'] }) =>
      job.source.text === 'Seven.' ? undefined : saying('Din memorie.');
    const { settled } = settleText(file, edits, { format, recall });
    const open = settled.filter(({ origin }) => origin !== 'locked');
    assert.deepEqual(
      open.map(({ origin, target, needsMachine }) => [origin, target?.text, needsMachine]),
      [
        ['file', 'Unu, doi.', false],
        ['edit', 'IV.', false],
        ['memory', 'Din memorie.', false],
        ['memory', 'Din memorie.', false],
        ['machine', undefined, true],
      ],
    );
  });

  it('confirms a segment only when all its sentences are, and leaves the file’s own alone', () => {
    const confirm = (source: string, target: string) =>
      editOf(file, at(source), target, { format, confirmed: true });
    const output = written(file, [confirm('Five.', 'Cinci.'), confirm('Six.', 'Șase.')], format);
    assert.match(output, /state="translated"[^>]*>Cinci\.</);
    assert.match(output, /state="needs-review[^>]*>Șase\. Ciornă\.</);
    for (const line of file.split('\n').slice(3, 6)) assert.ok(output.includes(line), line);
  });

  it('keeps the edit of a segment that the client has since locked, without using it', () => {
    const edits = [editOf(file, at('Five.'), 'Cinci.', { format })];
    const locked = file.replace('id="d"', 'id="d" translate="no"');
    assert.deepEqual(settleText(locked, edits, { format }).orphans, edits);
    assert.doesNotMatch(written(locked, edits, format), /Cinci/);
  });

  it('never asks the model about the file’s own target, even under an outdated edit', () => {
    const edits = [editOf(file, at('Four.'), 'IV.', { format })];
    const { settled } = settleText(file.replace('Four.', 'Four more.'), edits, { format });
    const edited = settled.find(({ origin }) => origin === 'edit');
    assert.deepEqual([kindsOf(edited), edited?.needsMachine], [['changed'], false]);
  });

  it('flags an edit when a gender changes, unless the new draft says the same', () => {
    const edit = editOf('The teacher left.', 0, 'Profesorul a plecat.', { confirmed: true });
    const [same] = settleText('The teacher left.', [edit]).settled;
    assert.deepEqual([kindsOf(same), same?.confirmed, same?.needsMachine], [[], true, false]);
    const [changed] = settleText('The <tgF>teacher</tgF> left.', [edit]).settled;
    assert.ok(changed?.needsMachine && !changed.confirmed);
    const offered = withMachine(changed, saying('Profesoara a plecat.'));
    assert.equal(offered.target?.text, 'Profesorul a plecat.');
    assert.match(offered.flags[0]?.message ?? '', /“teacher” is now feminine/);
    const agreed = withMachine(changed, saying('Profesorul a plecat.'));
    assert.deepEqual([kindsOf(agreed), agreed.confirmed], [[], true]);
  });

  it('needs no model for the sake of an outdated edit alone', async () => {
    const edits = [editOf('The door is open.', 0, 'Ușa e deschisă.')];
    const complete = (text: string) =>
      completeTargets(
        settleText(text, edits).settled,
        () => Promise.reject(new Error('No model.')),
        {
          onShare: () => undefined,
        },
      );
    assert.deepEqual(kindsOf((await complete('The door is wide open.'))[0]), ['changed']);
    await assert.rejects(complete('The door is wide open. Come in.'), /No model/);
  });

  it('uses the later of two windows’ edits, and flags it unless they agree', () => {
    const edits = ['Unu.', 'Doi.'].map((target) => editOf('Go.', 0, target));
    const [both] = settleText('Go.', edits).settled;
    assert.deepEqual([both?.target?.text, kindsOf(both)], ['Doi.', ['conflict']]);
    const alike = ['Unu.', 'Unu.'].map((target) => editOf('Go.', 0, target));
    assert.deepEqual(kindsOf(settleText('Go.', alike).settled[0]), []);
  });
});

describe('the markup of an edit', () => {
  const source = 'Ask **{name}** about `x`.';
  const [open, name, close, code] = ['⟦1:strong⟧', '⟦2={name}⟧', '⟦/1⟧', '⟦3=x⟧'];
  const cases: [string, string, string, RegExp?][] = [
    ['moves', `${code}: ${open}la ${name}${close}`, '`x`: **la {name}**'],
    ['is typed as text', `${open}la {name}${close} ${code}`, '**la {name}** `x`'],
    ['loses a placeholder', `${open}la ea${close} ${code}`, '**la ea** `x`', /lacks “\{name\}”/],
    ['loses half a pair', `${open}la ${name} ${code}`, 'la {name} `x`', /lacks the bold type/],
    ['has a pair reversed', `${close}la ${name}${open} ${code}`, 'la {name} `x`', /bold type/],
    ['repeats', `${open}${name}${close} ${code} ${code}`, '**{name}** `x` `x`', /“x” more often/],
    ['is unknown', `${open}${name}${close} ${code}⟦9=<b>⟧`, '**{name}** `x`'],
    ['has odd characters', ` ${open}${name}${close} a\0\uFFFC⟦⟦ ${code} `, '**{name}** a⟦ `x`'],
  ];
  for (const [what, target, expected, flag] of cases) {
    it(`is written well, and ${flag ? '' : 'not '}flagged, where it ${what}`, () => {
      const edits = [editOf(source, 0, target)];
      assert.equal(written(source, edits), expected);
      const messages = settleText(source, edits).settled[0]?.flags.map(({ message }) => message);
      assert.match(messages?.join() ?? '', flag ?? /^$/);
    });
  }

  it('follows the source’s markup when that changes', () => {
    const edit = editOf('See [it](a), {x} and {y}.', 0, '⟦3={y}⟧, ⟦2={x}⟧, ⟦1:link⟧aici⟦/1⟧.');
    assert.equal(written('See [it](b), {y} and {x}.', [edit]), '{y}, {x}, [aici](b).');
    assert.equal(written('See [it](a), {x} and {z}.', [edit]), '{z}, {x}, [aici](a).');
  });

  it('lets a sentence be merged into another, and flags the empty one', () => {
    const text = 'One. Two. Three.';
    const edits = ['', 'Unu și doi.'].map((target, index) => editOf(text, index, target));
    assert.equal(written(text, edits), 'Unu și doi. Ciornă.');
    assert.deepEqual(kindsOf(settleText(text, edits).settled[0]), ['incomplete']);
  });
});
