import { applyFixes, type Problem } from '../../core/check/problem';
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
  private readonly pieces: string[] = [];
  private readonly reporter: Reporter;

  constructor(
    private readonly translation: Input,
    private readonly output: CheckOutput,
  ) {
    this.reporter = new Reporter(translation);
  }

  /** `remarks` are about the same file, and are printed among its problems. */
  add(part: Part, found: readonly Problem[], remarks: readonly Remark[]): void {
    const { json, fix } = this.output;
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
      const result = { problems: problems.map(toJson), doubts: doubts.map(toJson) };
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
    if (json || this.count === 0) return;
    const mended = fix ? `, ${this.count - this.unmended} mended` : '';
    tell(`${counted(this.count, 'problem')} found${mended}.`);
  }
}
