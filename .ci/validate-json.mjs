// Checks the output of `generate --lang json` in the current folder. tests/src/json runs it.
import { readFileSync } from "node:fs";
import Ajv from "ajv";

/** Parses a file, and refuses a whole number that JavaScript may have rounded. */
function read(path) {
  return JSON.parse(readFileSync(path, "utf8"), (key, value) => {
    // The numbers of formulas are f64 to begin with, and stand under the key `value` of a node.
    if (key !== "value" && Number.isInteger(value) && !Number.isSafeInteger(value)) {
      throw new Error(`${path}: the number under "${key}" is too large for JavaScript`);
    }
    return value;
  });
}

const catalog = read("gpu-counters.json");
// The formats, such as `uint32`, are hints for generators of code.
const ajv = new Ajv({ format: false });
if (!ajv.validate(read(catalog.$schema), catalog)) {
  throw new Error(`the catalog does not fit its schema: ${ajv.errorsText()}`);
}
