/** A field of a Protocol Buffers message. Both SentencePiece and ONNX files are such messages. */
export interface Field {
  number: number;
  /** Without the key and the length. */
  value: Uint8Array;
  /** As it stands in the message. */
  encoded: Uint8Array;
}

const [VARINT, FIXED_64, SIZED, FIXED_32] = [0, 1, 2, 5];

/** The fields are views, not copies. */
export function fieldsOf(message: Uint8Array): Field[] {
  let at = 0;
  const varint = (): number => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = message[at++];
      if (byte === undefined) throw new Error('it is cut short');
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  };
  const fields: Field[] = [];
  while (at < message.length) {
    const start = at;
    const key = varint();
    const type = key % 8;
    const size = type === SIZED ? varint() : { [FIXED_64]: 8, [FIXED_32]: 4 }[type];
    const from = at;
    if (size !== undefined) at += size;
    else if (type === VARINT) varint();
    else throw new Error('it is not in the expected format');
    if (at > message.length) throw new Error('it is cut short');
    const [value, encoded] = [message.subarray(from, at), message.subarray(start, at)];
    fields.push({ number: Math.floor(key / 8), value, encoded });
  }
  return fields;
}

export function valueOf(fields: readonly Field[], number: number): Uint8Array | undefined {
  return fields.find((field) => field.number === number)?.value;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function textOf(fields: readonly Field[], number: number): string {
  return decoder.decode(valueOf(fields, number));
}

/** A text or a message as a field. It stays in parts, so that weights are not copied at each level. */
export function sizedField(number: number, content: string | Uint8Array[]): Uint8Array[] {
  const parts = typeof content === 'string' ? [Buffer.from(content)] : content;
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  return [Uint8Array.from([...varintOf(number * 8 + SIZED), ...varintOf(size)]), ...parts];
}

function varintOf(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...varintOf(Math.floor(value / 128))];
}
