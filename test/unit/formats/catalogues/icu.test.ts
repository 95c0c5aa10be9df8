import assert from 'node:assert/strict';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import fc from 'fast-check';
import { formatNamed } from '../../../../src/core/formats';
import { pluralsOf } from '../../../../src/core/languages/plurals';
import { shown } from '../support';
import { capitals, identity, read, targetsOf } from './support';

const fileOf = (message: string) => JSON.stringify({ m: { defaultMessage: message } });
const messageIn = (file: string) =>
  (JSON.parse(file) as { m: { defaultMessage: string } }).m.defaultMessage;

function inCapitals(message: string, language = 'ro'): string {
  const document = read('json', fileOf(message), language);
  return messageIn(document.write(capitals(document), { language }));
}

/** What a program shows for a message, by the library's reading of it. */
function show(message: string, locale: string, values: Record<string, string | number>): string {
  const walk = (elements: MessageFormatElement[], count = 0): string =>
    elements
      .map((element) => {
        if (element.type === TYPE.literal) return element.value;
        if (element.type === TYPE.pound) return count;
        if (element.type === TYPE.tag)
          return `<${element.value}>${walk(element.children, count)}</>`;
        const value = values[element.value];
        if (element.type !== TYPE.select && element.type !== TYPE.plural) return value;
        const { options } = element;
        if (element.type === TYPE.select)
          return walk((options[`${value}`] ?? options.other)?.value ?? []);
        const rest = Number(value) - element.offset;
        const form = new Intl.PluralRules(locale).select(rest);
        return walk((options[`=${value}`] ?? options[form] ?? options.other)?.value ?? [], rest);
      })
      .join('');
  return walk(parse(message));
}

describe('ICU messages', () => {
  const cases: [string, string, string][] = [
    [
      'adds few',
      '{n, plural, one {# file} other {# files}}',
      '{n, plural, one {# FILE} few {# FILES} other {# FILES}}',
    ],
    [
      'lets =1 serve for one',
      '{n,plural,=1{a file} other{files}}',
      '{n,plural,=1{A FILE} few{FILES} other{FILES}}',
    ],
    [
      'adds one',
      '{n, plural, other {files}}',
      '{n, plural, one {FILES} few {FILES} other {FILES}}',
    ],
    [
      'moves its own sentence inside, and no other',
      'Hi. We met <b>{n, plural, =1 {him} other {them}}</b>. Bye.',
      'HI. {n, plural, =1 {WE MET <b>HIM</b>.} few {WE MET <b>THEM</b>.} other {WE MET <b>THEM</b>.}} BYE.',
    ],
    [
      'names a # that moves into a select',
      '{n, plural, few {# by {g, select, other {me}}} =1 {a} other {b}}',
      '{n, plural, few {{g, select, other {{n, number} BY ME}}} =1 {A} other {B}}',
    ],
    [
      'leaves a # with an offset where it is',
      '{n, plural, offset:1 =2 {a} few {# by {g, select, other {me}}} other {b}}',
      '{n, plural, offset:1 =2 {A} few {# BY {g, select, other {ME}}} other {B}}',
    ],
    [
      'gives ordinals the forms of the target',
      '{n, selectordinal, one {first} two {second} other {next}}',
      '{n, selectordinal, one {FIRST} other {NEXT}}',
    ],
    [
      'leaves a closing brace outside',
      '{g, select, other {me}} :-}',
      '{g, select, other {ME}} :-}',
    ],
    [
      'leaves an open quotation outside',
      "{g, select, other {me}} a'<",
      "{g, select, other {ME}} A'<'",
    ],
    ['counts no quoted brace as nesting', "a '{' ".repeat(500), "A '{' ".repeat(500)],
    ['keeps quoted syntax', "Type '{name}' or ''{name}''", "TYPE '{name}' OR ''{name}''"],
    [
      'keeps formats',
      'Due {d, date, ::yMMMd} for {p, number, percent}',
      'DUE {d, date, ::yMMMd} FOR {p, number, percent}',
    ],
  ];
  for (const [name, message, expected] of cases) {
    it(name, () => assert.equal(inCapitals(message), expected));
  }

  it('keeps a closing apostrophe from quoting the brace that it moves before', () => {
    const document = read('json', fileOf("Move {n, plural, other {# files}} to 'Inbox'"));
    const untranslated = messageIn(document.write(new Map(), { language: 'ro' }));
    assert.equal(show(untranslated, 'ro', { n: 2 }), "Move 2 files to 'Inbox'");
    assert.equal(show(inCapitals(untranslated), 'ro', { n: 2 }), "MOVE 2 FILES TO 'INBOX'");
  });

  it('counts the nesting of choices, whatever is quoted', () => {
    const quoted = "{n, plural, =1 {'#'} other {a '{{'}}. ".repeat(210);
    assert.equal(formatNamed('json').parse(fileOf(quoted)).segments.length, 210);
    for (const depth of [201, 20_000]) {
      const deep = `${'{g, select, other {'.repeat(depth)}a${'}}'.repeat(depth)}`;
      assert.throws(() => read('json', fileOf(deep)), /limit of 200 levels/);
    }
  });

  it('closes an open quotation, which would take in all that is moved after it', () => {
    const document = read('json', fileOf("{name} types '{ here\n"));
    assert.equal(document.write(identity(document)), document.content);
    const written = messageIn(document.write(targetsOf(document, ['⟦1⟧ scrie ⟦0⟧'])));
    assert.equal(show(written, 'ro', { name: 'Ana' }), '{ here scrie Ana\n');
  });

  it('takes no tag for markup that is quoted after an apostrophe', () => {
    const written = inCapitals("{g, select, other {a '''</b>'}}");
    assert.equal(show(written, 'ro', { g: 'x' }), "A '</b>");
  });

  it('keeps an apostrophe out of the quoted brace before it', () => {
    assert.equal(show(inCapitals("The '{'''s end"), 'ro', {}), "THE {'S END");
    const document = read('json', fileOf("A '{' b"));
    const written = messageIn(document.write(targetsOf(document, ["⟦0⟧'s {x}"])));
    assert.equal(show(written, 'ro', {}), "{'s {x}");
  });

  it('adds nothing for Hindi', () => {
    assert.equal(
      inCapitals('{n, plural, one {a} other {b}}', 'hi'),
      '{n, plural, one {A} other {B}}',
    );
  });

  it('shows each form as a sentence, with its numbers and a sample', () => {
    const document = read(
      'json',
      fileOf("It''s {n, plural, one {<i>#</i> day} other {<i>#</i> days}} old."),
    );
    assert.deepEqual(shown(document), [
      "It's ⟦<i>#</i>⟧ day old.",
      "It's ⟦<i>#</i>⟧ days old.",
      "It's ⟦<i>#</i>⟧ days old.",
    ]);
    assert.deepEqual(
      document.segments.map(({ id, atoms }) => [id, atoms[0]?.count]),
      [
        ['m#n: one', 1],
        ['m#n: few', 12],
        ['m#n: other', 25],
      ],
    );
    assert.match(document.segments[1]?.notes?.[0] ?? '', /“few”.*0, 2–19/);
  });

  it('gives a person the gender of the branch, and nobody else', () => {
    const message = '{hostGender, select, female {{guest} met {host}} other {{guest} met {host}}}';
    const genders = read('json', fileOf(message)).segments.map(({ atoms }) =>
      atoms.map(({ gender }) => gender),
    );
    assert.deepEqual(genders, [
      [undefined, 'feminine'],
      [undefined, undefined],
    ]);
  });

  it('refuses a malformed message with its line, and one that multiplies without end', () => {
    const broken = '{\n"a": "Fine",\n"b": "{n, plural, one {file} other {files}"\n}';
    assert.throws(() => read('json', broken), /Line 3: .*ICU.*closing brace/);
    const nested = (depth: number) =>
      `${'{n, plural, other {a '.repeat(depth)}${'}}'.repeat(depth)}`;
    assert.throws(() => read('json', fileOf(nested(30))), /limit of 200 new forms/);
    assert.throws(() => read('json', fileOf(nested(5000))), /limit of 200 levels/);
  });

  it('has the plural forms that Intl has', () => {
    for (const language of ['ro', 'hi']) {
      for (const type of ['cardinal', 'ordinal'] as const) {
        const rules = new Intl.PluralRules(language, { type });
        const forms = pluralsOf(language)[type];
        const categories = forms.map(({ category }) => category);
        assert.deepEqual(
          forms.map(({ sample }) => rules.select(sample)),
          categories,
        );
        assert.deepEqual(
          rules.resolvedOptions().pluralCategories.toSorted(),
          categories.toSorted(),
        );
      }
    }
  });

  it('keeps whatever a translator types as text', () => {
    const document = read('json', fileOf('{n, plural, other {Hi {name}}}'), 'hi');
    const typed = fc.string({ unit: fc.constantFrom(..."a'{}#<>/b") });
    const property = fc.property(typed, typed, (before, after) => {
      const targets = targetsOf(document, [undefined, `${before}⟦0⟧${after}`]);
      const written = messageIn(document.write(targets, { language: 'hi' }));
      assert.equal(show(written, 'hi', { n: 5, name: 'Ana' }), `${before}Ana${after}`);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('says the same for every value once its sentences are whole', () => {
    const { message } = fc.letrec<{ message: string; part: string }>((tie) => ({
      message: fc
        .array(tie('part'), { minLength: 1, maxLength: 3 })
        .map((parts) => parts.join(' ')),
      part: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(
          'word',
          'Stop. Go',
          "it''s",
          "'{'",
          '{name}',
          '#',
          '<b>bold</b>',
          '<i>#</i>',
          '\n',
        ),
        fc
          .tuple(
            fc.constantFrom('n, plural,', 'k, plural, offset:1'),
            tie('message'),
            tie('message'),
          )
          .map(([head, zero, other]) => `{${head} =0 {${zero}} other {${other}}}`),
        fc
          .tuple(tie('message'), tie('message'))
          .map(([a, b]) => `{g, select, x {${a}} other {${b}}}`),
      ),
    }));
    const property = fc.property(
      message,
      fc.nat(30),
      fc.nat(30),
      fc.constantFrom('x', 'y'),
      (source, n, k, g) => {
        fc.pre(source.split('plural').length <= 4);
        const document = read('json', fileOf(source));
        assert.equal(document.write(identity(document)), fileOf(source));
        const [before, after] = [source, inCapitals(source)].map((each) =>
          show(each, 'ro', { n, k, g, name: 'Ana' }).toUpperCase(),
        );
        assert.equal(after, before);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 120 });
  });
});
