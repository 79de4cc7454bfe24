import { element } from '../../kit/page';
import { addTo, compose } from './composer';

compose(({ text, file }) => {
  addTo(
    element('.sent', HTMLElement),
    'card',
    ['done', 'Message sent'],
    ['chosen', file?.name ?? ''],
    ['body', text],
  );
});
