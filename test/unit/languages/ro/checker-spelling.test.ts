import assert from 'node:assert/strict';
import { inventedWords } from '../../../../src/core/languages/ro/checker/invented';
import { loadDictionary } from '../../../../src/core/languages/ro/lexicon/dictionary';
import { readResource } from '../../../../src/host/resources';
import { romanian } from './support';

const invented = (text: string, source = '') =>
  inventedWords(text, source, romanian).map((word) => word.text);

describe('Romanian checker: invented words', () => {
  it('finds them, also at the start and inside a compound', () => {
    assert.deepEqual(invented('Janitorul a chemat-o pe hairdresera și a zbrâncuit-o.'), [
      'Janitorul',
      'hairdresera',
      'zbrâncuit-o',
    ]);
  });

  it('accepts inflected words, pronouns with hyphens, prefixes and cedillas', () => {
    assert.deepEqual(
      invented('Întorcându-se, şi-a reverificat cărţile într-o microîntreprindere.'),
      [],
    );
  });

  it('accepts names, codes and the forms of the lexicon', () => {
    assert.deepEqual(
      invented('Londra i-a trimis lui Zbigniew fișierul mp3 al programatoarei.'),
      [],
    );
  });

  it('accepts words of the source, with or without a Romanian article', () => {
    const text = 'Kubelet repornește webhookul și sidecar-urile.';
    assert.deepEqual(invented(text, 'Kubelet restarts the webhook and the sidecars.'), []);
    assert.deepEqual(invented(text), ['Kubelet', 'webhookul', 'sidecar-urile']);
  });

  it('finds the first, the last and every hundredth stem, with either line ending', () => {
    const rows = readResource('lexicons/ro/stems.tsv')
      .trimEnd()
      .split('\n')
      .filter((row) => !row.startsWith('#'));
    const stems = rows
      .filter((_, index) => index % 100 === 0 || index === rows.length - 1)
      .map((row) => row.split('\t')[0] ?? '');
    for (const ending of ['\n', '\r\n']) {
      const dictionary = loadDictionary((path) => readResource(path).replaceAll('\n', ending));
      assert.deepEqual(
        stems.filter((stem) => !dictionary.has(stem)),
        [],
      );
      assert.equal(dictionary.has('žžž'), false);
    }
  });
});
