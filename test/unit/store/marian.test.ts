import assert from 'node:assert/strict';
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { languagesInName, languageToken } from '../../../src/inference/marian/languages';
import { filesOf, RANDOM_MARIAN } from '../../support/marian';
import { useStoreFixture } from './fixture';

const QUANTISED = ['decoder_model_merged_quantized.onnx', 'encoder_model_quantized.onnx'];
const FULL = ['decoder_model_merged.onnx', 'encoder_model.onnx'];

describe('the store with a Marian', () => {
  const at = useStoreFixture();
  beforeEach(() => Object.assign(at.hub.files, filesOf(RANDOM_MARIAN)));
  const graphsOf = async (name: string, folder?: string) =>
    readdirSync(join((await at.store().install(name, { folder })).folder, 'onnx')).sort();
  const withhold = (graphs: string[]) => {
    for (const name of graphs) Reflect.deleteProperty(at.hub.files, `onnx/${name}`);
  };

  it('fetches the quantised graphs, and the full ones if asked or if there are no others', async () => {
    assert.deepEqual(await graphsOf('acme/marian'), QUANTISED);
    assert.deepEqual(await graphsOf('acme/marian+full'), FULL);
    withhold(QUANTISED);
    assert.deepEqual(await graphsOf('acme/plain'), FULL);
    assert.deepEqual(
      (await at.store().list()).map(({ name, languages }) => `${name} ${languages?.join()}`),
      ['tiny ro', 'acme/marian mr,hi', 'acme/marian+full mr,hi', 'acme/plain mr,hi'],
    );
  });

  it('imports from a folder, and notices and mends a damaged graph', async () => {
    assert.deepEqual(await graphsOf('acme/marian', RANDOM_MARIAN), QUANTISED);
    assert.deepEqual(at.hub.requests, []);
    truncateSync(join(at.folder, 'home/models/acme+marian/onnx/encoder_model_quantized.onnx'), 5);
    await assert.rejects(at.store().find('acme/marian'), /damaged: .*5 bytes/);
    assert.deepEqual(await graphsOf('acme/marian'), QUANTISED);
    assert.equal(at.hub.requests.filter((each) => each.startsWith('GET')).length, 1);
  });

  it('says that a Marian with no graphs needs its ONNX export, and downloads nothing', async () => {
    withhold([...QUANTISED, ...FULL]);
    await assert.rejects(at.store().install('acme/marian'), /ONNX export.*Xenova/);
    assert.ok(at.hub.requests.every((each) => each.startsWith('HEAD')));
    await assert.rejects(at.store().find(at.writeModel('mine', at.hub.files)), /lacks onnx\/enc/);
  });

  it('knows the languages from the tokenizer, or before a download from the name', async () => {
    const files = Object.entries(at.hub.files).map(
      ([name, bytes]) => [name.replace('onnx/', ''), bytes] as const,
    );
    const languagesBy = async (source_lang: string, target_lang: string) => {
      const config = Buffer.from(JSON.stringify({ source_lang, target_lang }));
      const folder = at.writeModel('mine', {
        ...Object.fromEntries(files),
        'tokenizer_config.json': config,
      });
      return (await at.store().status(folder)).languages;
    };
    assert.deepEqual(await languagesBy('eng', 'hin'), ['hi']);
    assert.deepEqual(await languagesBy('en', 'ro'), ['ro']);
    assert.deepEqual(await languagesBy('fr', 'ro'), []);
    const names = [
      'a/opus-mt-en-hi',
      'a/opus-mt-tc-big-en-ro+full',
      'a/opus-mt-ro-en',
      'a/opus-mt-en-mul',
    ];
    assert.deepEqual(names.map(languagesInName), [['hi'], ['ro'], [], undefined]);
    assert.equal(languageToken(['>>mol<<', '>>ron<<'], 'ro'), '>>ron<<');
    assert.equal(languageToken(['>>hin_Latn<<', '>>hin<<'], 'hi'), '>>hin<<');
  });
});
