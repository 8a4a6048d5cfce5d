#!/usr/bin/env node
const { readFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { Script } = require("node:vm");

// The cache saves compiling. A Node other than the one that made it ignores it, and compiles as usual.
const filename = join(__dirname, "..", "lib", "cli", "main.js");
const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: readFileSync(`${filename}.cache`),
});
script.runInThisContext()(require, dirname(filename), filename);
