import { move } from '../../kit/moves';
import { tell } from '../../kit/page';

await tell('signal/signed-in');
await move('follow');
