package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.SourceFiles;
import dev.gmpgo.engine.testing.Patterns;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo check}. */
final class CheckCommand implements Command {
  @Override
  public String name() {
    return "check";
  }

  @Override
  public String summary() {
    return "Report a package's compile errors without running it.";
  }

  @Override
  public List<String> examples() {
    return List.of("check main.go", "check ./...");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.usageMessage()
        .description("Prints nothing and exits with 0 if there is no error, else exits with 1.");
    Flags.words(
        spec,
        "[PACKAGE]",
        "0..*",
        "Files of one folder, a folder (default: this one), or FOLDER/... for all below it.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    return check(flags.words());
  }

  static int check(List<String> words) throws CompileException {
    Engine engine = new Engine();
    if (words.size() != 1 || !words.get(0).endsWith("/...")) {
      engine.check(Invocation.paths(words.isEmpty() ? List.of(".") : words));
      return 0;
    }
    for (List<Path> pkg : Patterns.expand(words)) {
      if (!SourceFiles.inFolder(pkg.get(0).toFile(), /* withTests= */ false).isEmpty()) {
        engine.check(pkg);
      }
    }
    return 0;
  }
}
