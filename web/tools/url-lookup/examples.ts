export const EXAMPLES = {
  'Lookalike letters':
    'hxxps://login.xn--nrthwind-nbh[.]example/reset?user=ada&next=https://collect.example/in',
  'Decoy before the @': 'https://northwind.example@files.example/shared/invoice.pdf',
  'Brand in a subdomain': 'https://northwind.example.account-check.test/sign-in',
  'Disguised IP': 'http://0xcb.0.28935:8080/update',
  'Allowed by exception': 'https://docs.files.example/company/handbook?lang=en#leave',
};

export const EXAMPLE_BRANDS = 'northwind.example';

export const EXAMPLE_LISTS = {
  block: 'files.example\nxn--nrthwind-nbh.example\n203.0.113.7\n*.account-check.test',
  allow: 'docs.files.example/company\nnorthwind.example',
};
