// The child process that plays sound begins here.
require("./bundle").load("speaker");
