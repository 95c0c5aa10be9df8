import { GRAPH_FOLDERS, graphFiles, MARIAN_TEXT_FILES } from '../marian/files';

/** The configuration comes first, so that a wrong kind of model is refused before its weights. */
export const SAFETENSORS_FILES = ['config.json', 'tokenizer.json', 'model.safetensors'];

/** Each set of files that makes a Marian, the preferred first. `full` rules the quantised out. */
export function marianLayouts(full = false, folders = GRAPH_FOLDERS): string[][] {
  const precisions = full ? (['fp32'] as const) : (['int8', 'fp32'] as const);
  return precisions.flatMap((precision) =>
    folders.map((folder) => [...MARIAN_TEXT_FILES, ...graphFiles(precision, folder)]),
  );
}

/** Says what a model that lacks some of these files should hold. */
export function describeLayout(files: readonly string[]): string {
  const list = files.join(', ');
  return files === SAFETENSORS_FILES
    ? list
    : `${list}, as the ONNX export of a Marian does (Xenova/opus-mt-en-ro is one)`;
}
