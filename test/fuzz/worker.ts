import { serve } from './service';
import { TARGETS } from './targets';

serve(TARGETS);
