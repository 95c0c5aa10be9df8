import { keepHeapSmall } from '../../host/heap';
import { serve } from '../process/serve';
import { classifierService } from './service';

keepHeapSmall();
serve(classifierService);
