import { move } from '../../kit/moves';

await move('play');
