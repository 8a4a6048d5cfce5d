#!/usr/bin/env node
require("./check-folder");
// From 22.8, Node can keep what it compiles for the next start.
require("node:module").enableCompileCache?.();
require("../lib/carnival/cli/main.js");
