import { move } from '../../kit/moves';
import { element, hide, show } from '../../kit/page';

const advert = element('iframe', HTMLIFrameElement);

element('button', HTMLButtonElement).addEventListener('click', () => {
  hide('button');
  hide('#most-read');
  show('#story');
  show('#slot');
  advert.src = advert.dataset.src ?? '';
});

await move('read');
