import { cpuSeconds, Stopped, type Judge } from './judge';
import type { Case, Fault } from './target';

export interface Finding extends Case, Fault {
  target: string;
}

export interface Tally {
  name: string;
  cases: number;
  /** The cases that the product did not refuse. */
  taken: number;
  seconds: number;
  /** How many cases gave each kind of fault. */
  faults: Map<string, number>;
}

interface Campaign {
  names: readonly string[];
  judge: Judge;
  goesOn(): boolean;
  onFinding(finding: Finding): void;
}

/** One kind may have several causes, so a few cases of it are kept. */
const MOST_OF_A_KIND = 3;

/** Gives every target the same share of the processor. */
export async function runCampaign({ names, judge, goesOn, onFinding }: Campaign): Promise<Tally[]> {
  const tallies = names.map((name): Tally => {
    return { name, cases: 0, taken: 0, seconds: 0, faults: new Map() };
  });
  const seen = new Set<string>();

  async function note({ name, faults }: Tally, failing: Case & Fault, canShrink: boolean) {
    const count = (faults.get(failing.kind) ?? 0) + 1;
    faults.set(failing.kind, count);
    if (count > MOST_OF_A_KIND) return;
    const shrunk = canShrink ? await judge.ask('shrink', name, failing) : failing;
    const small = shrunk instanceof Stopped ? failing : shrunk;
    const shape = name + small.kind + (small.input + small.typed).replace(/\p{L}+/gu, 'a');
    if (seen.size < seen.add(shape).size) onFinding({ target: name, ...small });
  }

  while (goesOn()) {
    const tally = tallies.reduce((least, each) => (each.seconds < least.seconds ? each : least));
    const start = cpuSeconds();
    const batch = await judge.ask('runFrom', tally.name, tally.cases);
    tally.seconds += cpuSeconds() - start;
    tally.cases += batch.cases;
    if (batch instanceof Stopped) {
      const trial = await judge.ask('caseOf', tally.name, tally.cases - 1);
      if (trial instanceof Stopped) throw new Error(`No case can be made: ${trial.fault.detail}`);
      // Each try at shrinking would take as long as the hang.
      await note(tally, { ...trial, ...batch.fault }, false);
    } else {
      tally.taken += batch.taken;
      for (const failing of batch.faults) await note(tally, failing, true);
    }
  }
  return tallies;
}
