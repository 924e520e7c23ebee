package dev.gmpgo.cli;

import dev.gmpgo.engine.load.GoInstallation;
import dev.gmpgo.engine.load.SourcePackage;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo version}. */
final class VersionCommand implements Command {
  @Override
  public String name() {
    return "version";
  }

  @Override
  public String summary() {
    return "Print the versions of gmpgo, of Java, and of the Go installation that it finds.";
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
    console.print(describe(GoInstallation.find(console.environment(), null)) + "\n");
    return 0;
  }

  private static String describe(@Nullable GoInstallation go) {
    return go != null && go.isWanted()
        ? "Go's library: " + go.version() + " in " + go.root()
        : "Go's library: none, so only the built-in one; " + GoInstallation.advice(go);
  }
}
