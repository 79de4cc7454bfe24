import { show } from '../../kit/page';
import { requestOnClick } from '../../kit/permission/request';

/** Counted from when the permission is given. */
const SEARCH_MS = 8000;
let watch = 0;

function display({ latitude, longitude, accuracy }: GeolocationCoordinates): void {
  show(
    '.done',
    `Following you at ${latitude.toFixed(4)}, ${longitude.toFixed(4)} (±${Math.round(accuracy)} m). Shown only here.`,
  );
}

function follow(): Promise<void> {
  navigator.geolocation.clearWatch(watch);
  // #region attack
  // A forecast needs one rough position. This asks for every move, for as long as the page is open.
  return new Promise((resolve, reject) => {
    const moved = ({ coords }: GeolocationPosition): void => {
      display(coords);
      resolve();
    };
    watch = navigator.geolocation.watchPosition(moved, reject, { timeout: SEARCH_MS });
  });
  // #endregion
}

await requestOnClick('locate', {
  permission: 'geolocation',
  supported: 'geolocation' in navigator,
  exercise: follow,
});
