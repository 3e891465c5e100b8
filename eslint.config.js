/** Keeps the scripts within package.json's browsers. Biome checks everything else. */

import compat from "eslint-plugin-compat";

const TOP_LEVEL_AWAIT = {
  selector: ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
  message: "Safari mishandles a top-level await in a shared module (WebKit bug 242740).",
};

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 },
    settings: { lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: { "no-restricted-syntax": ["error", TOP_LEVEL_AWAIT] },
  },
];
