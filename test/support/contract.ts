type Schema = {
  $ref?: string;
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema | boolean;
  prefixItems?: Schema[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  [keyword: string]: unknown;
};
type Body = { $ref?: string; required?: boolean; content?: Record<string, { schema?: Schema }> };
type Parameter = {
  name: string;
  in: string;
  required?: boolean;
  explode?: boolean;
  schema: Schema;
};
type Operation = {
  security?: object[];
  parameters?: Parameter[];
  requestBody?: Body;
  responses: Record<string, Body>;
};
export type OpenApi = { paths: Record<string, Record<string, Operation>>; components?: object };

type Compare = (released: Schema, current: Schema, at: string) => string[];

const LOWER_LIMITS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const UPPER_LIMITS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];
/** Two of these cannot be ranked, so any new or changed one counts as tighter. */
const EXACT_LIMITS = ["pattern", "format", "multipleOf"];
const UNDERSTOOD = new Set([
  ...LOWER_LIMITS,
  ...UPPER_LIMITS,
  ...EXACT_LIMITS,
  ...["type", "enum", "const", "default", "description", "deprecated"],
  ...["properties", "required", "additionalProperties", "propertyNames", "items", "prefixItems"],
]);

/** Lists each change from `released` to `current` that could break a released program's calls. */
export function breakingChanges(released: OpenApi, current: OpenApi): string[] {
  const [before, after] = [withoutReferences(released), withoutReferences(current)];
  const found = Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, was]) => {
      const at = `${method.toUpperCase()} ${path}`;
      const now = after.paths[path]?.[method];
      return now ? compareOperations(was, now, at) : [`${at} is gone`];
    }),
  );
  return [...new Set(found)];
}

/** Puts each reference's target in its place. The API has no recursive schema. */
function withoutReferences(document: OpenApi): OpenApi {
  const expand = (part: unknown): unknown =>
    JSON.parse(JSON.stringify(part), (_, value) => {
      if (typeof value?.$ref !== "string") return value;
      const { $ref, ...rest } = value;
      const steps: string[] = $ref.split("/").slice(1);
      const target = steps.reduce<unknown>((parent, key) => Object(parent)[key], document);
      if (!target) throw new Error(`${$ref} leads nowhere`);
      return { ...(expand(target) as object), ...rest };
    });
  return expand({ paths: document.paths }) as OpenApi;
}

function compareOperations(was: Operation, now: Operation, at: string): string[] {
  return [
    ...when(!was.security?.length && now.security?.length, `${at} now needs a sign-in`),
    ...compareParameters(was.parameters ?? [], now.parameters ?? [], at),
    ...when(!was.requestBody?.required && now.requestBody?.required, `${at} body is now required`),
    ...compareBodies(was.requestBody, now.requestBody, `${at} body`, compareInputs),
    ...Object.entries(was.responses).flatMap(([status, answer]) =>
      now.responses[status]
        ? compareBodies(answer, now.responses[status], `${at} ${status}`, compareAnswers)
        : [`${at} ${status} is gone`],
    ),
  ];
}

function compareParameters(was: Parameter[], now: Parameter[], at: string): string[] {
  const label = (parameter: Parameter) => `${at} ${parameter.in} ${parameter.name}`;
  const find = (list: Parameter[], wanted: Parameter) =>
    list.find((each) => label(each) === label(wanted));
  return [
    ...was.flatMap((old) => {
      const kept = find(now, old);
      if (!kept) return [`${label(old)} is gone`];
      return [
        ...when(old.explode !== kept.explode, `${label(old)} is written another way`),
        ...compareInputs(old.schema, kept.schema, label(old)),
      ];
    }),
    ...now
      .filter((each) => each.required && !find(was, each)?.required)
      .map((each) => `${label(each)} is now required`),
  ];
}

function compareBodies(
  was: Body | undefined,
  now: Body | undefined,
  at: string,
  compare: Compare,
): string[] {
  return Object.entries(was?.content ?? {}).flatMap(([mediaType, { schema = {} }]) => {
    const kept = now?.content?.[mediaType];
    return kept ? compare(schema, kept.schema ?? {}, at) : [`${at} ${mediaType} is gone`];
  });
}

/** Every value that the release accepted must still be accepted. */
function compareInputs(was: Schema, now: Schema, at: string): string[] {
  const accepted = alternatives(now);
  return [
    ...when("default" in was && !same(was.default, now.default), `${at} has another default`),
    ...alternatives(was).flatMap((old) => {
      const candidates = accepted.filter(
        (each) => coversType(each, old) && (!("const" in each) || each.const === old.const),
      );
      const value = "const" in old ? JSON.stringify(old.const) : `any ${old.type ?? "value"}`;
      return (
        fewest(candidates.map((each) => compareInputAlternatives(old, each, at))) ?? [
          `${at} no longer accepts ${value}`,
        ]
      );
    }),
  ];
}

function compareInputAlternatives(was: Schema, now: Schema, at: string): string[] {
  const tighter = [
    ...LOWER_LIMITS.filter((key) => Number(now[key] ?? -Infinity) > Number(was[key] ?? -Infinity)),
    ...UPPER_LIMITS.filter((key) => Number(now[key] ?? Infinity) < Number(was[key] ?? Infinity)),
    ...EXACT_LIMITS.filter((key) => key in now && now[key] !== was[key]),
    ...(["items", "additionalProperties"] as const).filter(
      (key) => now[key] === false && was[key] !== false,
    ),
  ];
  return [
    ...tighter.map((key) => `${at} has a tighter ${key}`),
    ...(now.required ?? [])
      .filter((name) => !was.required?.includes(name))
      .map((name) => `${at}.${name} is now required`),
    ...compareParts(was, now, at, compareInputs),
  ];
}

/** Every answer must have a shape that the release promised. It may gain fields and enum values. */
function compareAnswers(was: Schema, now: Schema, at: string): string[] {
  const [promised, given] = [alternatives(was), alternatives(now)];
  const closest = (olds: Schema[], news: Schema[]) =>
    fewest(
      olds.flatMap((old) =>
        news
          .filter((each) => coversType(old, each))
          .map((each) => compareAnswerAlternatives(old, each, at)),
      ),
    );
  return [
    ...given.flatMap(
      (each) => closest(promised, [each]) ?? [`${at} can now be ${each.type ?? "anything"}`],
    ),
    // Dropping one object from a union drops its fields.
    ...promised
      .filter(({ type }) => type === "object" || type === "array")
      .flatMap((old) => closest([old], given) ?? [`${at} is no longer an ${old.type}`]),
  ];
}

function compareAnswerAlternatives(was: Schema, now: Schema, at: string): string[] {
  return [
    ...when(was.format && was.format !== now.format, `${at} is no longer a ${was.format}`),
    ...(was.required ?? [])
      .filter((name) => now.properties?.[name] && !now.required?.includes(name))
      .map((name) => `${at}.${name} is now optional`),
    ...compareParts(was, now, at, compareAnswers),
  ];
}

function compareParts(was: Schema, now: Schema, at: string, compare: Compare): string[] {
  const kept = partsOf(now);
  return Object.entries(partsOf(was)).flatMap(([step, part]) =>
    kept[step] ? compare(part, kept[step], at + step) : [`${at}${step} is gone`],
  );
}

/** The schemas directly inside an object or an array, by the step that leads to each. */
function partsOf(schema: Schema): Record<string, Schema> {
  const parts = [
    ...Object.entries(schema.properties ?? {}).map(([name, field]) => [`.${name}`, field]),
    ...(schema.prefixItems ?? []).map((item, index) => [`[${index}]`, item]),
    ["[]", schema.items],
    [".*", schema.additionalProperties],
    [" keys", schema.propertyNames],
  ];
  return Object.fromEntries(parts.filter(([, part]) => typeof part === "object"));
}

/** Splits unions, lists of types and enums into schemas of one type and at most one value. */
function alternatives({ anyOf, oneOf, ...schema }: Schema): Schema[] {
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap((each) => alternatives({ ...schema, ...each }));
  const unknown = Object.keys(schema).find((keyword) => !UNDERSTOOD.has(keyword));
  if (unknown) throw new Error(`The contract test cannot compare "${unknown}" yet`);
  return [schema.type].flat().flatMap((type) => {
    const typed = { ...schema, type };
    return schema.enum?.map((value) => ({ ...typed, const: value })) ?? [typed];
  });
}

function coversType({ type: wide }: Schema, { type: narrow }: Schema): boolean {
  return !wide || wide === narrow || (wide === "number" && narrow === "integer");
}

function fewest(lists: string[][]): string[] | undefined {
  return lists.toSorted((a, b) => a.length - b.length)[0];
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function when(condition: unknown, change: string): string[] {
  return condition ? [change] : [];
}
