require("./batch")(__filename);
