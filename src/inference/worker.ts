import { serve } from './process/serve';
import { translationService } from './service';

serve(translationService);
