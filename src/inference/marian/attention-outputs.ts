import { fieldsOf, sizedField, textOf, valueOf, type Field } from './protobuf';

// Field numbers of onnx.proto.
const MODEL = { graph: 7 };
const GRAPH = { node: 1, output: 12 };
const NODE = { output: 2, operator: 4, attribute: 5 };
const ATTRIBUTE = { graph: 6 };
const VALUE = { name: 1, type: 2 };
/** A TypeProto: a tensor of floats, of any shape. */
const FLOATS = Uint8Array.of(0x0a, 0x02, 0x08, 0x01);

export const ATTENTION_OUTPUT = 'cross_attention.';

/**
 * A merged decoder is one `If`, with a branch for the first step and one for the rest. Each computes
 * the cross-attention but keeps it to itself. This adds it to the outputs, one a layer, or gives
 * nothing for a graph of another build.
 */
export function withAttentionOutputs(file: Uint8Array, layers: number): Uint8Array | undefined {
  const model = fieldsOf(file);
  const graph = childOf(model, MODEL.graph);
  const names = Array.from({ length: layers }, (_, layer) => ATTENTION_OUTPUT + layer);
  let branches = 0;

  const changeBranch = (branch: Field[]): Uint8Array[] | undefined => {
    const weights = branch
      .flatMap(({ number, value }) => (number === GRAPH.node ? [fieldsOf(value)] : []))
      .filter((node) => textOf(node, NODE.operator) === 'Softmax')
      .map((node) => textOf(node, NODE.output))
      .filter((output) => output.includes('encoder_attn'));
    if (weights.length !== layers) return undefined;
    branches++;
    return [...branch.map(({ encoded }) => encoded), ...weights.flatMap(graphOutput)];
  };
  const changeIf = (node: Field[]): Uint8Array[] | undefined =>
    textOf(node, NODE.operator) === 'If'
      ? [
          ...change(node, NODE.attribute, (each) => change(each, ATTRIBUTE.graph, changeBranch)),
          ...names.flatMap((name) => sizedField(NODE.output, name)),
        ]
      : undefined;

  const changed = [...change(graph, GRAPH.node, changeIf), ...names.flatMap(graphOutput)];
  return branches === 2 ? Buffer.concat(change(model, MODEL.graph, () => changed)) : undefined;
}

function childOf(message: readonly Field[], number: number): Field[] {
  return fieldsOf(valueOf(message, number) ?? new Uint8Array());
}

/** The message with each field of this number rewritten, or kept if `rewrite` gives nothing. */
function change(
  message: readonly Field[],
  number: number,
  rewrite: (child: Field[]) => Uint8Array[] | undefined,
): Uint8Array[] {
  return message.flatMap((field) => {
    const parts = field.number === number && rewrite(fieldsOf(field.value));
    return parts ? sizedField(number, parts) : [field.encoded];
  });
}

function graphOutput(name: string): Uint8Array[] {
  const value = [...sizedField(VALUE.name, name), ...sizedField(VALUE.type, [FLOATS])];
  return sizedField(GRAPH.output, value);
}
