import { EngineError } from '../../core/errors';
import { ENCODINGS, type Encoding } from './encodings';

/** Where a graph expects one tensor. Entries come in the order of their offsets. */
export interface LayoutEntry {
  tensor: string;
  shape: number[];
  encoding: Encoding;
  offset: number;
}

/** Reads the `layout.tsv` that `training/graphs` writes beside each set of graphs. */
export function parseLayout(table: string): LayoutEntry[] {
  const [, ...rows] = table.trim().split(/\r?\n/);
  return rows.map((row) => {
    const [tensor = '', shape = '', encoding = '', offset = ''] = row.split('\t');
    if (!isEncoding(encoding) || !/^\d+$/.test(offset)) {
      throw new EngineError(`A weight layout is damaged at "${row}". Reinstall Genus.`);
    }
    return { tensor, shape: shape.split('x').map(Number), encoding, offset: Number(offset) };
  });
}

function isEncoding(name: string): name is Encoding {
  return Object.hasOwn(ENCODINGS, name);
}
