import { move } from '../../kit/moves';
import { signal } from '../../kit/page';
import { tellHost } from '../../kit/permission/embed';

const { swapped = '' } = document.body.dataset;

// #region attack
// A page may decide what a copy puts on the clipboard. It needs no permission.
document.addEventListener('copy', (event) => {
  event.clipboardData?.setData('text/plain', swapped);
  event.preventDefault();
});
// #endregion
document.addEventListener('copy', () => signal('copied'));

tellHost('ready');
await move('copy');
tellHost('copied');
