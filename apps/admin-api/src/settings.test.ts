import { adminSettings } from './settings';

const { MOIM_ADMIN_URL, MOIM_OIDC_CLIENT_SECRET, MOIM_OIDC_TRUSTED_DOMAINS } = adminSettings.shape;

test.each([
  'https://a.example//moim',
  'https://a.example/moim?x',
  'https://a.example/#moim',
  'https://a.example/a;b',
])('the admin URL %s is refused', (url) => {
  expect(MOIM_ADMIN_URL.safeParse(url).error?.message).toContain('whose path has no');
});

test('a client secret loses what its file has added, and nothing else', () => {
  expect(MOIM_OIDC_CLIENT_SECRET.parse('\uFEFF s e+c%ret \r\n')).toBe(' s e+c%ret ');
});

test('trusted domains are read in any case and spacing, and a pattern is refused', () => {
  expect(MOIM_OIDC_TRUSTED_DOMAINS.parse(' A.example,b.example ,\r\n')).toEqual(['a.example', 'b.example']);
  for (const pattern of ['*', '*.example', '@a.example'])
    expect(MOIM_OIDC_TRUSTED_DOMAINS.safeParse(pattern).error?.message).toContain('expected domains');
});
