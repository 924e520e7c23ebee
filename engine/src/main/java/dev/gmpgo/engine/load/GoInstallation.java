package dev.gmpgo.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.host.HostSystem;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Go on this machine, of any version.
 *
 * @param root its GOROOT
 * @param version as its VERSION file has it, such as {@code go1.26.3}
 */
public record GoInstallation(File root, String version) {
  /** The release whose library gmpgo can load, in any of its patches. */
  public static final String WANTED = "go1." + SourcePackage.LATEST_GO;

  /**
   * The Go that {@code GOROOT} names, or else the one that the {@code go} on the path would use in
   * a folder. That command is only run if the files around it do not settle the matter.
   */
  public static @Nullable GoInstallation find(
      Map<String, String> environment, @Nullable File folder) {
    String named = environment.getOrDefault("GOROOT", "");
    GoInstallation found = named.isEmpty() ? null : at(new File(named));
    if (found != null && found.isWanted()) {
      return found;
    }
    File command = found != null ? found.command() : onPath(environment);
    if (command == null) {
      return null;
    }
    if (found == null) {
      found = around(command);
    }
    // It may be a version manager's script, or be told by GOTOOLCHAIN or go.mod to use another.
    GoInstallation chosen =
        found != null && found.isWanted() ? null : askFor(command, environment, folder);
    return chosen != null ? chosen : found;
  }

  /** Null unless the folder is a GOROOT that has its library's source. */
  public static @Nullable GoInstallation at(File root) {
    try (InputStream in = new FileInputStream(new File(root, "VERSION"))) {
      String version = new String(in.readAllBytes(), UTF_8).split("\n", 2)[0].strip();
      return new File(root, "src/runtime").isDirectory()
          ? new GoInstallation(root.getAbsoluteFile(), version)
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  public boolean isWanted() {
    return version.equals(WANTED)
        || (version.startsWith(WANTED) && !Character.isDigit(version.charAt(WANTED.length())));
  }

  public File command() {
    return new File(root, HostSystem.THIS.program("bin/go"));
  }

  /** What a user who has this Go, or none, must do to get Go's own library. */
  public static String advice(@Nullable GoInstallation found) {
    String wanted = "Go 1." + SourcePackage.LATEST_GO;
    return found == null
        ? "install " + wanted + ", and put its go on PATH or its folder in GOROOT"
        : "it needs "
            + wanted
            + ", and the Go in "
            + found.root
            + " is "
            + found.version
            + "; install "
            + wanted
            + ", or set GOTOOLCHAIN="
            + WANTED
            + ".0 to have go fetch it";
  }

  static @Nullable File onPath(Map<String, String> environment) {
    for (String folder : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      File command = new File(folder, HostSystem.THIS.program("go"));
      // As in Go, a relative entry does not count: it would run what a repository supplies.
      if (new File(folder).isAbsolute() && command.isFile() && command.canExecute()) {
        return command;
      }
    }
    return null;
  }

  private static @Nullable GoInstallation around(File command) {
    try {
      File root = command.getCanonicalFile().getParentFile().getParentFile();
      return root == null ? null : at(root);
    } catch (IOException e) {
      return null;
    }
  }

  private static @Nullable GoInstallation askFor(
      File command, Map<String, String> environment, @Nullable File folder) {
    ProcessBuilder builder = new ProcessBuilder(command.getPath(), "env", "GOROOT");
    builder.directory(folder).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().clear();
    builder.environment().putAll(environment);
    try (InputStream out = builder.start().getInputStream()) {
      String root = new String(out.readAllBytes(), UTF_8).strip();
      return root.isEmpty() ? null : at(new File(root));
    } catch (IOException e) {
      return null;
    }
  }
}
