import {
  ABSENT,
  lookUp,
  present,
  secureOnly,
  tried,
  type Answer,
  type Probe,
  type Probes,
} from './probe';

const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** A browser that resists fingerprinting gives back other pixels than were drawn. */
function readsCanvas(): boolean {
  const pen = document.createElement('canvas').getContext('2d');
  if (!pen) return false;
  pen.fillStyle = 'rgb(10 120 230)';
  pen.fillRect(0, 0, 16, 16);
  return pen
    .getImageData(0, 0, 16, 16)
    .data.every((value, index) => value === [10, 120, 230, 255][index % 4]);
}

function webGl(): Answer {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return lookUp('WebGL2RenderingContext') ? { state: 'Refused' } : ABSENT;
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  const detail = String(gl.getParameter(name));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return { state: 'Works', detail };
}

async function webGpu(): Promise<Answer> {
  const gpu = lookUp<{ requestAdapter: () => Promise<unknown> }>('navigator.gpu');
  if (!gpu) return ABSENT;
  return (await gpu.requestAdapter())
    ? { state: 'Works' }
    : { state: 'Present', detail: 'No adapter' };
}

function startsWorker(): Promise<boolean> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<boolean>((resolve) => {
    worker.addEventListener('message', () => resolve(true));
    worker.addEventListener('error', () => resolve(false));
  }).finally(() => worker.terminate());
}

async function compresses(): Promise<boolean> {
  const stream = new Blob(['there and back'])
    .stream()
    .pipeThrough(new CompressionStream('gzip'))
    .pipeThrough(new DecompressionStream('gzip'));
  return (await new Response(stream).text()) === 'there and back';
}

const plays =
  (type: string): Probe =>
  () =>
    document.createElement('video').canPlayType(type) ? { state: 'Present' } : ABSENT;
const securePresent = (path: string): Probe => secureOnly(present(path));

export const FEATURES: Probes = {
  'Canvas read-back': tried('CanvasRenderingContext2D', readsCanvas),
  'WebGL 2': webGl,
  WebGPU: secureOnly(webGpu),
  'Web workers': tried('Worker', startsWorker),
  'Web Crypto': secureOnly(
    tried(
      'crypto.subtle',
      async () =>
        new Uint8Array(await crypto.subtle.digest('SHA-256', new Uint8Array()))[0] === 0xe3,
    ),
  ),
  'Compression streams': tried('CompressionStream', compresses),
  // The portal's own policy forbids compiling one.
  WebAssembly: () =>
    lookUp('WebAssembly') && WebAssembly.validate(EMPTY_MODULE) ? { state: 'Present' } : ABSENT,
  'Service workers': securePresent('navigator.serviceWorker'),
  WebSocket: present('WebSocket'),
  WebTransport: securePresent('WebTransport'),
  WebRTC: present('RTCPeerConnection'),
  'Camera and microphone': securePresent('navigator.mediaDevices.getUserMedia'),
  'Screen capture': securePresent('navigator.mediaDevices.getDisplayMedia'),
  'Clipboard API': securePresent('navigator.clipboard'),
  'File system access': securePresent('showOpenFilePicker'),
  'Passkeys (WebAuthn)': securePresent('PublicKeyCredential'),
  WebUSB: securePresent('navigator.usb'),
  WebHID: securePresent('navigator.hid'),
  'Web Serial': securePresent('navigator.serial'),
  'Web Bluetooth': securePresent('navigator.bluetooth'),
  'Web Share': securePresent('navigator.share'),
  'Full screen': present('document.fullscreenEnabled'),
  'H.264 video': plays('video/mp4; codecs="avc1.42E01E"'),
  'AV1 video': plays('video/mp4; codecs="av01.0.04M.08"'),
};
