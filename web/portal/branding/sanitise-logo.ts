import DOMPurify from 'dompurify';

const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';
const EM = 16;
/** Figma draws some gradients, and draw.io its labels, as HTML in a foreignObject. */
const HTML_TAGS = ['foreignObject', 'div', 'span', 'p', 'br', 'b', 'i'];

const URL_TO_ID = /url\(\s*(["']?)#([^"')]+?)\1\s*\)/g;
/** A `#name` that comes before a rule's opening brace. After it, it is a colour. */
const ID_SELECTOR = /(#|\[id\^?=["']?)([\p{L}\p{N}_-]+)(?=[^{}]*\{)/gu;

function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index += 1)
    hash = Math.imul(hash, 31) + text.charCodeAt(index);
  return (hash >>> 0).toString(36);
}

/** A size that depends on the page around it gives 0. */
function pixels(svg: SVGSVGElement, side: 'width' | 'height'): number {
  const [, amount, unit] =
    /^([\d.e+]+?)(px|pt|pc|mm|cm|in|r?em)?$/.exec(svg.getAttribute(side)?.trim() ?? '') ?? [];
  if (!amount) return 0;
  return unit?.endsWith('em') ? Number(amount) * EM : svg[side].baseVal.value;
}

/** Without a viewBox the drawing is in pixels, whatever unit its size is given in. */
function addViewBox(svg: SVGSVGElement): void {
  const [width, height] = [pixels(svg, 'width'), pixels(svg, 'height')];
  if (width && height && !svg.hasAttribute('viewBox'))
    svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
}

/** DOMPurify goes by names as they are written, and XML libraries write `ns0:path` and `ns1:href`. */
function dropPrefixes(file: Document): void {
  for (const element of file.querySelectorAll('*')) {
    const link = element.getAttributeNS(XLINK, 'href');
    element.removeAttributeNS(XLINK, 'href');
    if (link && !element.hasAttribute('href')) element.setAttribute('href', link);
    if (!element.prefix || element.namespaceURI !== SVG) continue;
    const plain = file.createElementNS(SVG, element.localName);
    for (const { namespaceURI, name, value } of element.attributes)
      plain.setAttributeNS(namespaceURI, name, value);
    plain.append(...element.childNodes);
    element.replaceWith(plain);
  }
}

/** Prefixes every id and every reference to one, and drops links to anything outside the file. */
function rescope(svg: SVGSVGElement, prefix: string): void {
  const inUrls = (text: string): string => text.replace(URL_TO_ID, `url($1#${prefix}$2$1)`);
  for (const element of [svg, ...svg.querySelectorAll('*')]) {
    for (const attribute of Array.from(element.attributes)) {
      const value = attribute.value.trim();
      if (attribute.name === 'id') attribute.value = prefix + value;
      else if (attribute.localName !== 'href') attribute.value = inUrls(attribute.value);
      else if (value.startsWith('#')) attribute.value = `#${prefix}${value.slice(1)}`;
      else if (!value.startsWith('data:image/')) element.removeAttributeNode(attribute);
    }
  }
  // Setting the text also undoes CDATA sections, which DOMPurify would drop.
  for (const style of svg.querySelectorAll('style'))
    style.textContent = inUrls(
      style.textContent.replace(/\/\*.*?\*\//gs, '').replace(ID_SELECTOR, `$1${prefix}$2`),
    );
}

/** Text that holds no SVG is given back as it is. It is only ever shown as an image, never as markup. */
export function sanitiseLogo(source: string): string {
  // Only an XML parser expands the entities that Illustrator writes.
  const file = new DOMParser().parseFromString(source.trim(), 'image/svg+xml');
  dropPrefixes(file);
  const svg = file.querySelector('svg');
  if (!(svg instanceof SVGSVGElement)) return source;
  addViewBox(svg);
  rescope(svg, `logo-${hashOf(source)}-`);
  const clean = DOMPurify.sanitize(svg, {
    USE_PROFILES: { svg: true, svgFilters: true },
    ADD_TAGS: ['use', '#text', ...HTML_TAGS],
    ADD_ATTR: ['fr', 'requiredExtensions'],
    HTML_INTEGRATION_POINTS: { foreignobject: true },
    FORBID_TAGS: ['metadata'],
    KEEP_CONTENT: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return clean ? new XMLSerializer().serializeToString(clean) : '';
}
