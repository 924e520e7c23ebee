package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.Patterns;
import dev.gmpgo.engine.load.SourceFiles;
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
    BuildFlags.define(spec);
    Flags.words(
        spec,
        "[PACKAGE...]",
        "0..*",
        "Files of one folder; or folders (default: this one) and import paths, with ... for any text.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    return check(flags.words(), BuildFlags.read(flags, console));
  }

  static int check(List<String> words, BuildSettings settings) throws CompileException {
    Engine engine = new Engine(settings);
    List<List<Path>> packages = Patterns.expand(words.isEmpty() ? List.of(".") : words, settings);
    for (List<Path> pkg : packages) {
      // A pattern also matches the folders that hold only tests.
      if (packages.size() == 1
          || !SourceFiles.inFolder(pkg.get(0).toFile(), false, settings.constraint()).isEmpty()) {
        engine.check(pkg);
      }
    }
    return 0;
  }
}
