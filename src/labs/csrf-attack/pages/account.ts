import { move } from '../../kit/moves';
import { show, tell } from '../../kit/page';

const { state } = document.body.dataset;
show(`[data-when=${state}]`);

if (state === 'signed-in') {
  await tell('signal/signed-in');
  await move('follow');
}
