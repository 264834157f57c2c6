import js from "@eslint/js";

/** @type {import("eslint").Linter.Config[]} */
export default [
  js.configs.recommended,
  // TypeScript knows the browser's names, and reports those that do not exist.
  { rules: { "no-undef": "off" } },
];
