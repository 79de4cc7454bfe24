import { move } from '../../kit/moves';
import { element, hide, pause, setup, show, tell } from '../../kit/page';

async function answer(choice: string, done: string): Promise<void> {
  hide('.row');
  const response = await tell('answer', choice);
  show('#answer', response?.ok ? done : 'No payment is waiting');
  parent.postMessage('answered', '*');
}

for (const [choice, done] of Object.entries({ approve: 'Approved', reject: 'Rejected' }))
  element(`[data-move=${choice}]`, HTMLElement).addEventListener(
    'click',
    () => void answer(choice, done),
  );

// The customer reads the phone, and compares it with the payee that they meant.
if (setup.pace !== 'by-hand') await pause(1200);
const isIntended = element('#payee', HTMLElement).textContent === document.body.dataset.intended;
await move(isIntended ? 'approve' : 'reject');
