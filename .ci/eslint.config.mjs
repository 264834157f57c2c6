import js from "@eslint/js";

/** @type {import("eslint").Linter.Config[]} */
export default [
  js.configs.recommended,
  // TypeScript knows the browser's names, and reports those that do not exist.
  { rules: { "no-undef": "off" } },
  // A page that is opened from disk cannot load modules, so the site's scripts share one scope.
  { files: ["**/site/*.js"], languageOptions: { sourceType: "script" } },
];
