/** Keeps the styles within package.json's browsers. Biome checks everything else. */

import browserslist from "browserslist";

/** A browser that lacks one of these draws a page that works as well. */
const POLISH = [
  "-webkit-tap-highlight-color",
  "box-orient",
  "line-clamp",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
  "text-wrap.balance",
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist: browserslist(),
        allow: {
          features: POLISH.map((name) => `properties.${name}`),
          partialImplementation: true,
          // Or a bare user-select would pass. Disable the rule around a prefixed and bare pair.
          prefix: false,
        },
      },
    ],
    // The plugin doesn't see nesting, newer colour functions or relative colours.
    "max-nesting-depth": 0,
    "function-disallowed-list": ["light-dark", "contrast-color"],
    "declaration-property-value-disallowed-list": { "/.*/": [/\(\s*from\s/] },
  },
};
