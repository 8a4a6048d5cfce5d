// Loading the program asks for the current folder, so this has to come before it.
try {
  process.cwd();
} catch {
  process.stderr.write("carnival: the current folder has been deleted; change to one that exists\n");
  process.exit(1);
}
