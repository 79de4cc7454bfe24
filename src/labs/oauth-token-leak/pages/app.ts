import { show } from '../../kit/page';

if (document.body.dataset.redeemed === 'true')
  show('.done', 'Connected with a one-time code. No token was in the address.');
else if (location.hash.startsWith('#access_token='))
  show('.done', 'Connected. The token came in the address.');
else show('.alarm');
