import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf } from '../../src/core/errors';
import { formatNamed } from '../../src/core/formats';
import type { Engine } from '../../src/core/translation/engine';
import { shareRow, type Findings } from '../report';
import { differenceOf } from './round-trip';
import { kindOf, listSamples, type Sample } from './samples';
import { copyOf, createFileTranslator } from './translate';
import { createValidators, timingsOf } from './validators';

interface Verdict {
  sample: Sample;
  faults: string[];
}

/** `limit` is how many sentences of each file the model translates. The others are copied. */
export async function measureFormats(
  folder: string,
  engine: () => Promise<Engine>,
  limit?: number,
): Promise<Findings> {
  const samples = listSamples(folder);
  const findings: Findings = { rows: [], misses: [] };
  const report = (measure: string, verdicts: readonly Verdict[]) => {
    findings.rows.push(shareRow(measure, verdicts, ({ faults }) => faults.length === 0, '100%'));
    for (const { sample, faults } of verdicts) {
      findings.misses.push(...faults.map((fault) => `${measure}: ${sample.name}: ${fault}`));
    }
  };

  const copies = await judge(samples, async (sample) => {
    const copy = await copyOf(sample.path);
    return differenceOf(formatNamed(kindOf(sample)), readFileSync(sample.path), copy) ?? [];
  });
  const isBilingual = ({ sample }: Verdict) => /^(?:xliff|po)$/.test(kindOf(sample));
  report(
    'copy: monolingual file is byte-identical',
    copies.filter((each) => !isBilingual(each)),
  );
  report(
    'copy: bilingual file differs only in targets, states and language',
    copies.filter(isBilingual),
  );

  const scratch = mkdtempSync(join(tmpdir(), 'genus-formats-'));
  try {
    const outputOf = ({ name }: Sample) => join(scratch, name);
    const translate = createFileTranslator(await engine(), limit);
    const written: Sample[] = [];
    let codes = 0;
    const losses = await judge(samples, async (sample) => {
      const file = await translate(sample.path);
      mkdirSync(dirname(outputOf(sample)), { recursive: true });
      writeFileSync(outputOf(sample), file.bytes);
      written.push(sample);
      codes += file.codes;
      return file.lost.map((code) => `It lost ${code}.`);
    });
    report(`model: file loses none of its codes unflagged (${codes} translated)`, losses);

    for (const validator of createValidators(join(folder, 'xliff-schemas'), scratch)) {
      const own = written.filter((sample) => validator.formats.includes(kindOf(sample)));
      const before = validator.faultsOf(own.map(({ path }) => path));
      const after = validator.faultsOf(own.map(outputOf));
      const verdicts = own.map((sample, at) => ({
        sample,
        faults: [...(after[at] ?? [])].flatMap(([check, why]) =>
          before[at]?.has(check) ? [] : `${check}: ${why}`,
        ),
      }));
      const valid = before.filter(({ size }) => size <= (validator.mayFail ?? 0)).length;
      report(`model: ${validator.name}, as valid as the source (${valid} are valid)`, verdicts);
    }
    const subtitles = written.filter(({ name }) => /\.(?:srt|vtt)$/.test(name));
    const timed = await judge(subtitles, (sample) =>
      timingsOf(sample.path) === timingsOf(outputOf(sample)) ? [] : 'Its timings differ.',
    );
    report('model: subtitles keep their timings', timed);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return findings;
}

/** A file that is refused counts as a fault. */
async function judge(
  samples: readonly Sample[],
  check: (sample: Sample) => string | string[] | Promise<string | string[]>,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const sample of samples) {
    const faults = await Promise.resolve(sample).then(check).catch(messageOf);
    verdicts.push({ sample, faults: [faults].flat() });
  }
  return verdicts;
}
