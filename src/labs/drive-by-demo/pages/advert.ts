import { element, pause, show, signal } from '../../kit/page';

const { navigation } = window as { navigation?: EventTarget };

/** The browser announces a link that it is about to follow, but not one that a sandbox forbids. */
function isAnnounced(click: () => void, cancel = false): boolean {
  let announced = false;
  const hear = (event: Event): void => {
    announced = true;
    if (cancel) event.preventDefault();
  };
  navigation?.addEventListener('navigate', hear);
  click();
  navigation?.removeEventListener('navigate', hear);
  return announced;
}

// #region attack
// Nobody touches the advert. It clicks a hidden <a download> by itself.
function pushFile(): void {
  element('#file', HTMLAnchorElement).click();
}
// #endregion

await pause(1200);
const announcesLinks = isAnnounced(() => element('#ordinary', HTMLAnchorElement).click(), true);
const began = isAnnounced(pushFile);
const dropped = announcesLinks && !began;
show(
  '.bench',
  dropped
    ? 'Lab note: this advert tried to start a download, and the browser dropped it.'
    : 'Lab note: this advert has just asked the browser to save a text file. Nobody clicked it.',
);
signal('clicked', began ? 'began' : dropped ? 'dropped' : 'unknown');
