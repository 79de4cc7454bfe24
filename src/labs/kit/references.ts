import type { Reference } from '../../core/lab';

export function cwe(number: number, title: string): Reference {
  return {
    id: `CWE-${number}`,
    title,
    url: `https://cwe.mitre.org/data/definitions/${number}.html`,
  };
}

/** A MITRE ATT&CK technique, such as T1566.002. */
export function technique(id: string, title: string): Reference {
  return { id, title, url: `https://attack.mitre.org/techniques/${id.replace('.', '/')}/` };
}

/** A page of the OWASP Cheat Sheet Series, by the words of its file name. */
export function cheatSheet(topic: string): Reference {
  const file = `${topic} Cheat Sheet`;
  return {
    id: 'OWASP',
    title: file,
    url: `https://cheatsheetseries.owasp.org/cheatsheets/${file.replaceAll(' ', '_')}.html`,
  };
}
