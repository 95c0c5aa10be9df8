import { serve } from '../../fuzz/service';
import { ensure } from '../../fuzz/target';

const grammar = { file: ['‹word+›‹word+›'], word: ['one ', 'two ', 'three! '] };

serve({
  fails: {
    grammar,
    check({ input }) {
      ensure(!/^[^e]*e.*!/.test(input), 'it shouts');
      return true;
    },
  },
  hangs: {
    grammar,
    check({ input }) {
      while (input.includes('two'));
      return true;
    },
  },
  dies: {
    grammar,
    check: () => new Promise(() => setImmediate(() => JSON.parse('{'))),
  },
});
