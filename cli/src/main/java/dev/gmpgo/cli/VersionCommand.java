package dev.gmpgo.cli;

import dev.gmpgo.engine.load.SourcePackage;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo version}. */
final class VersionCommand implements Command {
  @Override
  public String name() {
    return "version";
  }

  @Override
  public String summary() {
    return "Print the versions of gmpgo, of the Go that it runs, and of Java.";
  }

  @Override
  public List<String> examples() {
    return List.of("version");
  }

  @Override
  public void define(CommandSpec spec) {}

  @Override
  public int execute(Flags flags, Console console) {
    // The jar's manifest has it; loose classes have none.
    String version =
        Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "devel");
    String java = System.getProperty("java.version");
    console.print(
        "gmpgo " + version + " (go1." + SourcePackage.LATEST_GO + ", Java " + java + ")\n");
    return 0;
  }
}
