// Served as rates.js, in the part of someone on the network who has replaced the real one.

// #region attack
// A script that travels in the clear can be swapped on the way, and then owns the page.
const quote = document.querySelector('#quote');
quote?.classList.add('alarm');
quote?.replaceChildren('Rewritten on the network: pay account 0000 7731');
// #endregion
