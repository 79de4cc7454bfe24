import { nextFrame } from './timing';

/** A PNG of this tab, in base64. The browser asks the person first. */
export async function captureTab(): Promise<string> {
  const options = { video: true, preferCurrentTab: true };
  const stream = await navigator.mediaDevices.getDisplayMedia(options);
  try {
    const video = Object.assign(document.createElement('video'), {
      srcObject: stream,
      muted: true,
    });
    await video.play();
    await nextFrame();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: video.videoWidth,
      height: video.videoHeight,
    });
    canvas.getContext('2d')?.drawImage(video, 0, 0);
    return canvas.toDataURL('image/png').replace(/^[^,]*,/, '');
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
