import DOMPurify from 'dompurify';

const URL_TO_ID = /url\(\s*(["']?)#([^"')]+?)\1\s*\)/g;
/** A `#name` that comes before a rule's opening brace. After it, it is a colour. */
const ID_SELECTOR = /#([\p{L}\p{N}_-]+)(?=[^{}]*\{)/gu;

function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index += 1)
    hash = Math.imul(hash, 31) + text.charCodeAt(index);
  return (hash >>> 0).toString(36);
}

function addViewBox(svg: SVGSVGElement): void {
  const isFixed = (name: string): boolean => /^[^%]+$/.test(svg.getAttribute(name) ?? '');
  if (svg.hasAttribute('viewBox') || !isFixed('width') || !isFixed('height')) return;
  // Without a viewBox the drawing is in pixels, whatever unit its size is given in.
  svg.setAttribute('viewBox', `0 0 ${svg.width.baseVal.value} ${svg.height.baseVal.value}`);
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
      style.textContent.replace(/\/\*.*?\*\//gs, '').replace(ID_SELECTOR, `#${prefix}$1`),
    );
}

/** Text that holds no SVG is given back as it is. It is only ever shown as an image, never as markup. */
export function sanitiseLogo(source: string): string {
  // Only an XML parser expands the entities that Illustrator writes.
  const svg = new DOMParser().parseFromString(source.trim(), 'image/svg+xml').querySelector('svg');
  if (!(svg instanceof SVGSVGElement)) return source;
  addViewBox(svg);
  rescope(svg, `logo-${hashOf(source)}-`);
  const clean = DOMPurify.sanitize(svg, {
    USE_PROFILES: { svg: true, svgFilters: true },
    ADD_TAGS: ['use', '#text'],
    ADD_ATTR: ['fr'],
    FORBID_TAGS: ['metadata'],
    KEEP_CONTENT: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return clean ? new XMLSerializer().serializeToString(clean) : '';
}
