import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseXml } from '../../../../src/core/formats/xml/parse';
import { plainRichText } from '../../../../src/core/text/rich-text';
import { firstSegment, inCapitals, mapWords, shown, writeWith } from '../support';
import { archiveOf, bodyOf, open, paragraph, part, run } from './support';

const read = async (body: string, others?: Record<string, string>) =>
  (await open(archiveOf(body, others))).document;
const fieldPart = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (code: string, result: string) =>
  `${fieldPart('begin')}<w:r><w:instrText>${code}</w:instrText></w:r>${fieldPart('separate')}${result}${fieldPart('end')}`;
const NOTE = '<w:r><w:footnoteReference w:id="1"/></w:r>';

describe('Word paragraphs', () => {
  it('joins runs that only proofing, language or the cursor has split', async () => {
    const cursor = '<w:bookmarkStart w:id="0" w:name="_GoBack"/><w:bookmarkEnd w:id="0"/>';
    const document = await read(
      paragraph(
        run('A nu'),
        '<w:proofErr/>',
        run('r', '<w:lang w:val="en-GB"/><w:rFonts w:hint="cs"/>'),
        cursor,
        run('se'),
      ),
    );
    assert.deepEqual([shown(document), firstSegment(document).wrappers], [['A nurse'], []]);
    assert.equal(bodyOf(inCapitals(document)), paragraph(run('A NURSE'), cursor));
  });

  it('doubles nothing in a run whose properties come last', async () => {
    const document = await read(
      paragraph(run('A'), '<w:r><w:t>b</w:t><w:tab/><w:rPr/></w:r>', run('c')),
    );
    assert.equal(bodyOf(inCapitals(document)).replace(/<[^>]*>/g, ''), 'ABC');
  });

  it('keeps properties that stand in the midst of the content', async () => {
    const style = '<w:pPr><w:pStyle w:val="Title"/></w:pPr>';
    const tag = (...inside: string[]) => `<w:smartTag>${inside.join('')}</w:smartTag>`;
    const document = await read(paragraph(run('a '), style, tag(run('b'), '<w:smartTagPr/>')));
    assert.equal(
      bodyOf(inCapitals(document)),
      paragraph(style, run('A '), tag('<w:smartTagPr/>', run('B'))),
    );
  });

  it('keeps a text that holds elements', async () => {
    const odd = '<w:r><w:t>b<w:i>c</w:i></w:t></w:r>';
    const document = await read(paragraph(run('A'), odd));
    assert.equal(bodyOf(inCapitals(document)), paragraph(run('A'), odd));
  });

  it('moves formatting with its words', async () => {
    const document = await read(
      paragraph(run('A '), run('very', '<w:b/>'), run(' '), run('good', '<w:b/>'), run(' nurse')),
    );
    const written = writeWith(document, ({ wrappers }) => ({
      ...plainRichText('O soră bună'),
      wrappers: wrappers.map((each) => ({ ...each, start: 7, end: 11 })),
    }));
    assert.equal(bodyOf(written), paragraph(run('O soră '), run('bună', '<w:b/>')));
  });

  const frames: Record<string, (word: string) => string> = {
    'a link': (word) =>
      paragraph(run(`${word} `), `<w:hyperlink r:id="r1">${run(word, '<w:u/>')}</w:hyperlink>`),
    'a link field': (word) => paragraph(run(`${word} `), field('HYPERLINK "a"', run(word))),
    'a page number': (word) => paragraph(run(`${word} `), field('PAGE', run('iv'))),
    'a simple field': (word) =>
      paragraph(run(`${word} `), `<w:fldSimple w:instr="AUTHOR">${run('Ann')}</w:fldSimple>`),
    'a field over two paragraphs': (word) =>
      paragraph(field('TOC', `${run(word)}</w:p><w:p>${run(word)}`)),
    'a footnote mark': (word) => paragraph(run(word), NOTE, run(` ${word}`)),
    'tracked changes': (word) =>
      paragraph(
        run(`${word} `),
        '<w:del w:id="1"><w:r><w:delText>old</w:delText></w:r></w:del>',
        `<w:ins w:id="2">${run(word)}</w:ins>`,
      ),
    'a content control': (word) =>
      paragraph(
        run(`${word} `),
        `<w:sdt><w:sdtPr/><w:sdtContent>${run(word)}</w:sdtContent></w:sdt>`,
      ),
    'a locked control': (word) =>
      paragraph(run(word)) +
      `<w:sdt><w:sdtPr><w:lock w:val="sdtContentLocked"/></w:sdtPr><w:sdtContent>${paragraph(run('fixed'))}</w:sdtContent></w:sdt>`,
    'hidden text': (word) => paragraph(run(word), run(' secret', '<w:vanish/>')),
    'a superscript number': (word) =>
      paragraph(run(word), run('2', '<w:vertAlign w:val="superscript"/>')),
    'a table': (word) =>
      `<w:tbl><w:tr><w:tc><w:p><w:pPr><w:jc/></w:pPr>${run(word)}</w:p></w:tc></w:tr></w:tbl>`,
    'a picture’s description': (word) =>
      paragraph(
        run(`${word} `),
        `<w:r><w:drawing><wp:inline><wp:docPr name="pic" descr="${word} &quot;${word}&#10;${word}"/></wp:inline></w:drawing></w:r>`,
      ),
  };
  for (const [name, frame] of Object.entries(frames)) {
    it(`changes only the words in ${name}`, async () => {
      assert.equal(bodyOf(inCapitals(await read(frame('word')))), frame('WORD'));
    });
  }

  it('reads a heading under hundreds of bookmarks', async () => {
    const ids = Array.from({ length: 300 }, (_, id) => id);
    const ends = (side: string) => ids.map((id) => `<w:bookmark${side} w:id="${id}"/>`);
    const body = (word: string) => paragraph(...ends('Start'), run(word), ...ends('End').reverse());
    assert.equal(bodyOf(inCapitals(await read(body('word')))), body('WORD'));
  });

  it('translates a text box once, and writes both its copies', async () => {
    const body = (outer: string, inner: string) => {
      const box = `<w:txbxContent>${paragraph(run(inner))}</w:txbxContent>`;
      return paragraph(
        run(outer),
        `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
      );
    };
    const document = await read(body('out', 'in'));
    assert.deepEqual(shown(document), ['out', 'in']);
    assert.equal(bodyOf(inCapitals(document)), body('OUT', 'IN'));
  });

  it('reads headings and hidden text from styles', async () => {
    const styles = part(
      'styles',
      '<w:style w:styleId="h"><w:name w:val="heading 1"/></w:style><w:style w:styleId="a"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="b"><w:basedOn w:val="a"/></w:style>',
    );
    const { segments } = await read(
      paragraph(
        '<w:pPr><w:pStyle w:val="h"/></w:pPr>',
        run('Title'),
        run(' note', '<w:rStyle w:val="b"/>'),
      ),
      { 'word/styles.xml': styles },
    );
    assert.deepEqual(
      segments.map(({ text, block }) => [text, block]),
      [['Title', 'heading']],
    );
  });

  it('gives a comment to its paragraph as a note', async () => {
    const comments = part(
      'comments',
      `<w:comment w:id="4">${paragraph(run('A woman.'))}</w:comment>`,
    );
    const document = await read(
      paragraph(run('The nurse'), '<w:r><w:commentReference w:id="4"/></w:r>'),
      { 'word/comments.xml': comments },
    );
    assert.deepEqual(
      [firstSegment(document).notes, shown(document)],
      [['A woman.'], ['The nurse', 'A woman.']],
    );
  });

  it('sets the language where the schema wants it', async () => {
    const document = await read(paragraph(run('Hi', '<w:b/><w:lang w:val="en-US"/><w:oMath/>')));
    const write = (language: string) =>
      bodyOf(
        document.write(new Map([[firstSegment(document).id, plainRichText('a')]]), { language }),
      );
    assert.equal(write('ro'), paragraph(run('a', '<w:b/><w:lang w:val="ro-RO"/><w:oMath/>')));
    assert.equal(
      write('hi'),
      paragraph(run('a', '<w:b/><w:bCs/><w:lang w:val="hi-IN" w:bidi="hi-IN"/><w:oMath/>')),
    );
  });

  it('keeps the namespaces that a run declares for its properties', async () => {
    const body = (word: string) =>
      paragraph(run(word, '<x:glow/>').replace('<w:r>', '<w:r xmlns:x="urn:x">'));
    assert.equal(bodyOf(inCapitals(await read(body('word')))), body('WORD'));
  });

  it('keeps a footnote and a link that the target lacks, and says so', async () => {
    const document = await read(
      paragraph(run('a'), NOTE, run(' b '), `<w:hyperlink>${run('c')}</w:hyperlink>`),
    );
    const targets = new Map([[firstSegment(document).id, plainRichText('x')]]);
    assert.equal(
      bodyOf(document.write(targets)),
      paragraph(run('x'), '<w:hyperlink></w:hyperlink>', NOTE),
    );
    assert.equal(document.review?.(targets).length, 2);
  });

  it('keeps any paragraph well formed, with all that is not text', async () => {
    const leaves = [
      run('word '),
      run(' '),
      run('b&amp;b', '<w:b/>'),
      run('5', '<w:i/>'),
      run('%s'),
      NOTE,
      '<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t></w:r>',
      ...['begin', 'separate', 'end'].map(fieldPart),
      '<w:bookmarkStart w:id="1"/>',
      '<w:bookmarkEnd w:id="1"/>',
    ];
    const { inline } = fc.letrec<{ inline: string }>((tie) => ({
      inline: fc
        .array(
          fc.oneof(
            { maxDepth: 2 },
            { arbitrary: fc.constantFrom(...leaves), weight: 6 },
            tie('inline').map((inner) => `<w:hyperlink>${inner}</w:hyperlink>`),
          ),
          { maxLength: 8 },
        )
        .map((parts) => parts.join('')),
    }));
    const structureOf = (xml: string) =>
      xml.match(/<w:(?:hyperlink|fldChar|bookmark|tab|footnote)[^>]*>/g)?.sort();
    const wordsOf = (xml: string) => xml.replace(/<[^>]*>|ș&lt;/g, '');
    const { file } = await open(archiveOf('<body/>'));
    const holds = (content: string) => {
      const document = file.format.parse(file.content.replace('<body/>', paragraph(content)));
      const body = bodyOf(writeWith(document, (each) => mapWords(each, (word) => `${word}ș<`)));
      parseXml(body);
      assert.deepEqual(
        [structureOf(body), wordsOf(body)],
        [structureOf(content), wordsOf(content)],
      );
    };
    fc.assert(fc.property(inline, holds), { seed: 6, numRuns: 150 });
  });
});
