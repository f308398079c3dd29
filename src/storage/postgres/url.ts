/** libpq's parameters that are acted on, each with the environment variable that stands in for it. */
const VARIABLES = {
  host: "PGHOST",
  hostaddr: "PGHOSTADDR",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  passfile: "PGPASSFILE",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  fallback_application_name: "",
  connect_timeout: "PGCONNECT_TIMEOUT",
  channel_binding: "PGCHANNELBINDING",
  gssencmode: "PGGSSENCMODE",
  target_session_attrs: "PGTARGETSESSIONATTRS",
  sslmode: "PGSSLMODE",
  sslnegotiation: "PGSSLNEGOTIATION",
  sslrootcert: "PGSSLROOTCERT",
  sslcrl: "PGSSLCRL",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslpassword: "",
  ssl_min_protocol_version: "PGSSLMINPROTOCOLVERSION",
  ssl_max_protocol_version: "PGSSLMAXPROTOCOLVERSION",
};

export type Parameters = Partial<Record<keyof typeof VARIABLES, string>>;

const TLS_VERSIONS = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];
const CHOICES: Partial<Record<keyof Parameters, string[]>> = {
  sslmode: ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"],
  sslnegotiation: ["postgres", "direct"],
  channel_binding: ["disable", "prefer", "require"],
  gssencmode: ["disable", "prefer"],
  target_session_attrs: ["any", "read-write", "primary"],
  ssl_min_protocol_version: TLS_VERSIONS,
  ssl_max_protocol_version: TLS_VERSIONS,
};

/** Tuning that changes nothing here: text is always UTF-8, and the pool finds dead connections by itself. */
const IGNORED =
  /^(client_encoding|keepalives(_idle|_interval|_count)?|tcp_user_timeout|sslcompression|sslsni|krbsrvname|gsslib|load_balance_hosts|uselibpqcompat)$/;
/** How JDBC and node-postgres write `sslmode=require`. */
const TLS_ALIASES = ["ssl=true", "sslmode=no-verify"];

/** `URL` will not do: it refuses several hosts or none, and reads `+` as a space. */
const ADDRESS = /^postgres(?:ql)?:\/\/(?:([^:@/]*)(?::([^/]*))?@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s;
const HOST = /^(?:\[(.*)\]|([^:]*))(?::(.*))?$/s;

/** Reads a connection address as psql does. No error repeats a value, which could be part of a password. */
export function readPostgresUrl(url: string, env: NodeJS.ProcessEnv): Parameters {
  const [, user, password, hostList = "", dbname, query = ""] = ADDRESS.exec(url) ?? [];
  const hosts = hostList.split(",").map((host) => HOST.exec(host) ?? []);
  const given: Record<string, string> = {
    user: decode(user),
    password: decode(password),
    dbname: decode(dbname),
    host: hosts.map(([, ipv6, name]) => decode(ipv6 ?? name)).join(),
    port: hosts.map(([, , , port]) => decode(port)).join(),
  };
  for (const pair of query.split("&").filter(Boolean)) {
    const [name = "", value = ""] = pair.split(/=(.*)/s).map(decode);
    if (TLS_ALIASES.includes(`${name}=${value}`)) given.sslmode = "require";
    else if (Object.hasOwn(VARIABLES, name)) given[name] = value;
    else if (!IGNORED.test(name)) throw new Error(`the parameter ${JSON.stringify(name)} is not supported.`);
  }
  const parameters: Record<string, string | undefined> = Object.fromEntries(
    Object.entries(VARIABLES).map(([name, variable]) => [name, given[name] || env[variable] || undefined]),
  );
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = parameters[name];
    if (value && !choices.includes(value)) throw new Error(`${name} must be one of ${choices.join(", ")}.`);
  }
  for (const name of ["port", "connect_timeout"]) {
    if (!/^[\d,]*$/.test(parameters[name] ?? "")) throw new Error(`${name} must be a number.`);
  }
  return parameters;
}

function decode(text = ""): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Error("a % in it must be written as %25.");
  }
}
