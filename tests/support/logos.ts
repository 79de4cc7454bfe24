const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';
const XLINK = 'http://www.w3.org/1999/xlink';
const SIZE = 'width="40" height="20" viewBox="0 0 40 20"';

export const svg = (inside, attributes = SIZE) => `<svg ${XMLNS} ${attributes}>${inside}</svg>`;
const left = (attributes) => `<rect width="50%" height="100%" ${attributes}/>`;
const right = (attributes) => `<rect x="50%" width="50%" height="100%" ${attributes}/>`;
const halves = (width, height) =>
  `<path fill="red" d="M0 0h${width / 2}v${height}H0z"/><path fill="blue" d="M${width / 2} 0h${width / 2}v${height}h-${width / 2}z"/>`;
const gradient = (id, colour) =>
  `<linearGradient id="${id}"><stop stop-color="${colour}"/></linearGradient>`;

/** Paints with an id and a class that every logo made here shares. */
export const twin = (first, second) =>
  svg(
    `${gradient('a', first)}<style>.st0{fill:${second}}</style>${left('fill="url(#a)"')}${right('class="st0"')}`,
  );

/** Each is twice as wide as it is high, red on the left and blue on the right. */
export const FLAGS = {
  use: svg(
    `<defs>${left('id="half"')}</defs><use xlink:href="#half" fill="red"/><use href="#half" x="20" fill="blue"/>`,
    `xmlns:xlink="${XLINK}" ${SIZE}`,
  ),
  illustrator: `\uFEFF<?xml version="1.0" encoding="utf-8"?>\r
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [\r
<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>\r
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" ${SIZE}><switch>
<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
<g i:extraneous="self">${halves(40, 20)}</g></switch><i:pgf><![CDATA[private]]></i:pgf></svg>`,
  classes: twin('red', 'blue'),
  cdata: svg(
    `<style><![CDATA[ /* <b> */ svg > .a{fill:url("#g")} .b{fill:#00f} ]]></style>${gradient('g', 'red')}${left('class="a"')}${right('class="b"')}`,
  ),
  'id-selectors': svg(
    `<style>#f00{fill:#f00} @media all{[id="b"]{fill:#00f}}</style>${left('id="f00"')}${right('id="b"')}`,
  ),
  mm: svg(halves(10, 5), 'width="100mm" height="50mm" viewBox="0 0 10 5"'),
  percent: svg(halves(10, 5), 'width="100%" height="100%" viewBox="0 0 10 5"'),
  'no-viewbox': svg(halves(400, 200), 'width="400" height="200"'),
  'no-viewbox-mm': svg(halves(192, 96), 'width="50.8mm" height="25.4mm"'),
  'no-viewbox-em': svg(halves(64, 32), 'width="4em" height="2em"'),
  'no-xmlns': `<svg ${SIZE}>${halves(40, 20)}</svg>`,
  prefixes: `<ns0:svg xmlns:ns0="http://www.w3.org/2000/svg" xmlns:ns1="${XLINK}" ${SIZE}><ns0:g fill="red"><ns0:rect id="a" width="20" height="20"/></ns0:g><ns0:use ns1:href="#a" x="20" fill="blue"/></ns0:svg>`,
  html: svg(
    '<foreignObject width="40" height="20"><div xmlns="http://www.w3.org/1999/xhtml" style="height:100%;background:conic-gradient(blue 50%,red 0)"/></foreignObject>',
  ),
};

/** The same flag as a PNG or JPEG file, drawn by the browser. */
export async function rasterFlag(page, type) {
  const address = await page.evaluate((mediaType) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 32 });
    const pen = canvas.getContext('2d');
    for (const [index, colour] of ['red', 'blue'].entries()) {
      pen.fillStyle = colour;
      pen.fillRect(32 * index, 0, 32, 32);
    }
    return canvas.toDataURL(mediaType, 1);
  }, `image/${type}`);
  return Buffer.from(address.split(',')[1], 'base64');
}

/** An image's shape on the page, and its colours near both ends of each half, to the nearest of 16 levels. */
export const looksOf = (image) =>
  image.evaluate(async (element) => {
    await element.decode();
    const pen = new OffscreenCanvas(400, 200).getContext('2d');
    pen.drawImage(element, 0, 0, 400, 200);
    const colours = [
      [10, 10],
      [180, 190],
      [220, 10],
      [390, 190],
    ].map(([x, y]) =>
      [...pen.getImageData(x, y, 1, 1).data]
        .map((level) => Math.round(level / 17).toString(16))
        .join(''),
    );
    return { width: element.width, colours };
  });
export const RED_AND_BLUE = ['f00f', 'f00f', '00ff', '00ff'];
