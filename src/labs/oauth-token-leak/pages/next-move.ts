import { move } from '../../kit/moves';

const { next } = document.body.dataset;
if (next) await move(next);
