import { coverageOf, describeCoverage, type Coverage } from '../../core/check/coverage';
import type { PairedTranslation } from '../../core/check/document';
import { applyFixes, type Problem } from '../../core/check/problem';
import { InputError } from '../../core/errors';
import { counted } from '../../core/text/counted';
import type { Input } from '../input';
import type { WriteResult } from '../output';
import type { Part } from '../parts';
import { Reporter, type Remark } from '../report';
import { tell } from '../terminal';

export interface CheckOutput {
  json?: boolean;
  fix?: boolean;
}

/** Gathers the result of a check: a list of problems, the mended translation, or JSON of both. */
export class CheckReport {
  /** Of sure problems. */
  count = 0;
  private unmended = 0;
  private readonly total: Coverage = { checked: 0, untranslated: 0, unchanged: 0 };
  private readonly pieces: string[] = [];
  private readonly reporter: Reporter;

  constructor(
    private readonly translation: Input,
    private readonly output: CheckOutput,
  ) {
    this.reporter = new Reporter(translation);
  }

  /** `remarks` are about the same file, and are printed among its problems. */
  add(
    part: Part,
    { paired, found }: { paired: PairedTranslation; found: readonly Problem[] },
    remarks: readonly Remark[],
  ): void {
    const { json, fix } = this.output;
    const units = this.cover(paired);
    const problems = found.filter(({ sure }) => sure);
    const doubts = found.filter(({ sure }) => !sure);
    this.count += problems.length;
    this.unmended += problems.filter((each) => each.fix.length === 0).length;
    const toRemark = ({ start, sure, message }: Problem): Remark => ({
      offset: part.start + start,
      level: sure ? 'error' : 'note',
      message,
    });
    const aside = json ? [] : fix ? found : doubts;
    this.reporter.report([...remarks, ...aside.map(toRemark)]);
    const fixed = applyFixes(part.document.content, problems);
    if (json) {
      const toJson = ({ start, end, message, kind, fix: edits }: Problem) => ({
        ...{ start, end, message, kind },
        ...this.reporter.positionOf(part.start + start),
        fix: edits.map((edit) => ({ start: edit.start, end: edit.end, text: edit.text })),
      });
      const result = { problems: problems.map(toJson), doubts: doubts.map(toJson), units };
      // An archive's content is not the user's text.
      const whole = this.translation.format.unpack ? result : { ...result, fixed };
      this.pieces.push(`${JSON.stringify(whole)}\n`);
      return;
    }
    const errors = problems.map((each) => this.reporter.lineOf(toRemark(each)));
    if (fix) this.pieces.push(fixed, part.ending);
    else if (this.translation.lines) this.pieces.push(`${errors.join(' ')}\n`);
    else this.pieces.push(...errors.map((each) => `${each}\n`));
  }

  async finish(write: WriteResult): Promise<void> {
    const { json, fix } = this.output;
    await write(this.pieces.join(''), fix && !json ? this.translation : undefined);
    const coverage = this.describe(this.total);
    if (this.total.checked === 0) {
      tell(`warning: There is nothing to check in ${this.translation.label}. ${coverage}`);
    } else if (!json) {
      const found = this.count === 0 ? 'No problem' : counted(this.count, 'problem');
      const mended = fix && this.count > 0 ? `, ${this.count - this.unmended} mended` : '';
      tell(`${found} found${mended}. ${coverage}`);
    }
  }

  /** Throws `InputError` for a file that is not translated at all, which must not pass. */
  private cover(paired: PairedTranslation): Coverage {
    const { format, lines, label } = this.translation;
    const units = coverageOf(paired, format.bilingual);
    if (!lines && units.untranslated > 0 && units.checked + units.unchanged === 0) {
      throw new InputError(
        `There is nothing to check in ${label}. ${this.describe(units)} Give the translated file.`,
      );
    }
    for (const key of ['checked', 'untranslated', 'unchanged'] as const)
      this.total[key] += units[key];
    return units;
  }

  private describe(coverage: Coverage): string {
    return describeCoverage(coverage, this.translation.format.bilingual);
  }
}
