import '../../host/small-heap';
import { serve } from '../process/serve';
import { classifierService } from './service';

serve(classifierService);
