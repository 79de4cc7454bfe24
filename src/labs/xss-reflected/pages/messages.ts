import { move } from '../../kit/moves';
import { pause } from '../../kit/page';

await pause();
await move('follow');
