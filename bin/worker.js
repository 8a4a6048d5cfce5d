// An arcade's other threads begin here.
module.exports = require("./bundle").load("worker").answer;
