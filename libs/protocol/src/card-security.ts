/** The credentials that a card asks for. */

/** Whose tokens an agent accepts for its customers. */
export interface CardCustomers {
  issuers: { name: string; metadataUrl: string }[];
  /** A key alone is refused. */
  required: boolean;
  /** A token alone is accepted. */
  direct: boolean;
}

export interface CardAuth {
  scheme: 'bearer';
  description: string;
}

/** A scheme's fields, with the name of its field in A2A 1.0 and what A2A 0.3 says beside them. */
interface Scheme {
  name: string;
  kind: string;
  fields: object;
  v03: object;
}

const USER_TOKEN = {
  name: 'Moim-User-Token',
  description: "A customer's JWT, sent together with an Auth Key",
};

function securityOf(auth: CardAuth, customers: CardCustomers | undefined) {
  const bearer = {
    name: 'bearer',
    kind: 'httpAuthSecurityScheme',
    fields: auth,
    v03: { type: 'http', ...auth },
  };
  if (!customers) return { schemes: [bearer], choices: [['bearer']] };

  const userToken: Scheme = {
    name: 'userToken',
    kind: 'apiKeySecurityScheme',
    fields: { ...USER_TOKEN, location: 'header' },
    v03: { type: 'apiKey', ...USER_TOKEN, in: 'header' },
  };
  const issuers = (customers.direct ? customers.issuers : []).map(({ name, metadataUrl }): Scheme => {
    const fields = { description: "A customer's JWT, as the bearer token", openIdConnectUrl: metadataUrl };
    const v03 = { type: 'openIdConnect', ...fields };
    return { name: `issuer.${name}`, kind: 'openIdConnectSecurityScheme', fields, v03 };
  });
  return {
    schemes: [bearer, userToken, ...issuers],
    choices: [
      ...(customers.required ? [] : [['bearer']]),
      ...issuers.map(({ name }) => [name]),
      ['bearer', userToken.name],
    ],
  };
}

const byName = <T>(names: string[], value: T) => Object.fromEntries(names.map((name) => [name, value]));

export function v1Security(auth: CardAuth, customers?: CardCustomers) {
  const { schemes, choices } = securityOf(auth, customers);
  return {
    securitySchemes: Object.fromEntries(schemes.map(({ name, kind, fields }) => [name, { [kind]: fields }])),
    securityRequirements: choices.map((names) => ({ schemes: byName(names, {}) })),
  };
}

/** What the union card has in place of 1.0's schemes, and beside its requirements. */
export function unionSecurity(auth: CardAuth, customers?: CardCustomers) {
  const { schemes, choices } = securityOf(auth, customers);
  return {
    securitySchemes: Object.fromEntries(
      schemes.map(({ name, kind, fields, v03 }) => [name, { ...v03, [kind]: fields }]),
    ),
    security: choices.map((names) => byName(names, [])),
  };
}
