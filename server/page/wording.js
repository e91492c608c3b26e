// The graph's roles and states in plain words.

const ROLES = { agent: "person", patient: "thing", instrument: "tool", source: "old place", destination: "new place" };

// `roles` has the noun of each role that the user named.
export const roleName = (role, roles = {}) => roles[role] || (ROLES[role] ?? role);

export const withoutRoles = (text, roles) =>
  text.replace(/\bthe (agent|patient|instrument|source|destination)\b/g, (whole, role) =>
    role in roles ? `the ${roleName(role, roles)}` : whole,
  );

// `states` is the schema's. A value with a place, such as "in fridge", is plain already.
export const stateWords = (states, attribute, value) =>
  states[attribute]?.[value] ?? (value === "changed" ? `${attribute} changed` : value);
