import { words } from '../../collections.ts';

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));

/** Code to try out or to learn from, and other people's code. None of it has to be in use. */
export const NOT_JUDGED =
  /(?:^|\/)(?:examples?|samples?|demos?|playgrounds?|benchmarks?|third[-_]?party|vendored|deps)\//;

/** Files that a tool or a person runs because of their name or place, from their package's folder. */
export const RUN_BY_PLACE = anyOf(
  /(?:^|\/)\.[^/]+(?:$|\/)/,
  /[.-](?:config|conf|setup|workspace|preset)(?:[.-]\w+)*\.[cm]?[jt]sx?$/,
  /(?:^|\/)(?:[gG]ulp|Grunt|knex|danger|plop|Jake)file\.|(?:^|\/)setup(?:Tests|Proxy)\./,
  /^(?:public|static|functions)\//,
  /(?:^|\/)migrations?\//,
  /^(?:src\/)?(?:index|main|cli|server|app|sw|service-worker)\.[cm]?[jt]sx?$/,
  /\.d\.[cm]?ts$/,
);

/** Here a file is run by hand, unless it is another file's helper. */
export const RUN_BY_HAND = /^(?:scripts?|bin|tools)\/|(?:^|\/)seed(?:s|ers)?[/.]/;

/** By the dependency that marks a framework, the files that it loads. */
export const FRAMEWORK_FILES: Record<string, RegExp> = {
  next: anyOf(
    /^(?:src\/)?app\/(?:.*\/)?(?:page|layout|route|loading|error|template|default|forbidden|unauthorized|global-error|(?:global-)?not-found|sitemap|robots|manifest|(?:apple-)?icon\d?|(?:opengraph|twitter)-image\d?)\.\w+$/,
    /^(?:src\/)?(?:pages\/|(?:middleware|proxy|instrumentation(?:-client)?|mdx-components)\.)/,
  ),
  nuxt: /^(?:app\/|src\/)?(?:pages|layouts|components|composables|utils|middleware|plugins|modules|server|stores?|shared)\//,
  '@sveltejs/kit': /(?:^|\/)\+[^/]+$|^src\/(?:hooks\.|params\/)/,
  '@remix-run/react': /^app\/(?:routes[/.]|root\.|entry\.)/,
  '@react-router/dev': /^app\/(?:routes[/.]|root\.|entry\.)/,
  astro: /^src\/(?:pages\/|middleware[./]|actions\/|content\/config\.)/,
  gatsby: /^gatsby-\w+\.|^src\/(?:pages|api|templates)\//,
  'expo-router': /^(?:src\/)?app\//,
  'react-native': /\.(?:ios|android|native|web)\.\w+$|^App\./,
  '@angular/core': /^src\/(?:polyfills\.|environments\/)/,
  '@docusaurus/core': /^src\/(?:pages|theme)\/|^sidebars\./,
  'ember-source': /^(?:app|addon|config)\//,
  '@oclif/core': /^src\/(?:commands|hooks)\//,
  '@fastify/autoload': /^(?:src\/)?(?:routes|plugins)\//,
  'react-email': /^(?:src\/)?emails\//,
  '@vercel/node': /^api\//,
};

/** Files whose definitions a framework finds by itself, in the other languages. */
export const FOUND_BY_PLACE = anyOf(
  /(?:^|\/)(?:settings|conf|setup|wsgi|asgi|urls|apps|admin|noxfile|fabfile|locustfile|gunicorn\.conf)\.py$|\.pyi$/,
  /(?:^|\/)(?:settings|migrations?|migrate|alembic|management\/commands|templatetags|docs?|_ext)\/|(?:^|\/)magefiles?[./]/,
  /(?:^|\/)app\/(?:controllers|helpers|mailers|jobs|channels|policies|serializers|models)\/.*\.rb$/,
  /(?:^|\/)(?:app\/(?:Http|Providers|Console|Policies|Listeners|Observers|Models)|database)\/.*\.php$/,
  /Controller\.(?:cs|php)$|\.(?:xaml|razor|cshtml)\.cs$|(?:^|\/)(?:Startup|Program)\.cs$|\.kts$/,
);

/** Names that a language or its runtime calls. */
export const CALLED_BY_NAME = anyOf(
  /^(?:_|main|Main|init|deinit|default|__\w+__|_\w+_|__[a-z]\w*|pytest_\w+|(?:lambda_)?handler)$/,
  /^(?:toString|toJSON|valueOf|then|next|return|throw|equals|hashCode|finalize|readObject|writeObject|readResolve|writeReplace|serialVersionUID|Dispose)$/,
  /^(?:to_\w+|method_missing|respond_to_missing\?|inherited|included|extended|prepended|each|inspect|hash|call|perform)$/,
);

/** Decorators that do not hand what they mark to a framework. */
export const INERT_DECORATORS = words(`staticmethod classmethod property cached_property dataclass
  cache lru_cache contextmanager asynccontextmanager final total_ordering deprecated derive inline cold
  must_use doc cfg repr track_caller non_exhaustive Deprecated SuppressWarnings Nullable Obsolete`);

/** Foreign bases that neither register a class nor call methods that it adds. */
export const INERT_BASES = words(`object ABC Generic NamedTuple TypedDict Enum IntEnum StrEnum
  Exception ValueError RuntimeError TypeError KeyError Error StandardError RuntimeException`);
