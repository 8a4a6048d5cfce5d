#!/usr/bin/env node
require("./check-folder");
require("./bundle").load("main");
