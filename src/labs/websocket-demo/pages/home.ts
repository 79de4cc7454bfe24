import { move } from '../../kit/moves';
import { element, show, signal } from '../../kit/page';

const socket = new WebSocket((document.body.dataset.live ?? '').replace('http', 'ws'));
const toggle = element('#toggle', HTMLButtonElement);
let answered = false;

toggle.addEventListener('click', () => socket.send('toggle'));
socket.addEventListener('open', () => socket.send('status'));
socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
  const { locked, code } = JSON.parse(data) as { locked: boolean; code: string };
  show('#link', '● Live');
  show('#door', locked ? 'Locked' : 'Unlocked');
  show('#toggle', locked ? 'Unlock' : 'Lock');
  show('code', code);
  if (!answered) void move('follow');
  answered = true;
});
socket.addEventListener('close', () => {
  show('#link', 'Offline');
  toggle.hidden = true;
  if (!answered) signal('offline');
});
