import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Device } from '../t5/network';

type Precision = Device['precision'];

/**
 * The tokenizer.json beside these is not read. It mixes the scores of the two languages' pieces,
 * so it splits words otherwise than the model learnt.
 */
export const MARIAN_TEXT_FILES = [
  'config.json',
  'tokenizer_config.json',
  'vocab.json',
  'source.spm',
  'target.spm',
];

/** The hub keeps graphs in `onnx`, and Optimum writes them beside the other files. */
export const GRAPH_FOLDERS = ['onnx/', ''];

export type Graphs = [encoder: string, decoder: string];

export function graphFiles(precision: Precision, folder = 'onnx/'): Graphs {
  const ending = precision === 'int8' ? '_quantized.onnx' : '.onnx';
  return [`${folder}encoder_model${ending}`, `${folder}decoder_model_merged${ending}`];
}

export function findGraphs(modelFolder: string, precision: Precision): Graphs | undefined {
  return GRAPH_FOLDERS.map((folder) => graphFiles(precision, folder)).find((files) =>
    files.every((file) => existsSync(join(modelFolder, file))),
  );
}
