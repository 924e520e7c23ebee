package dev.gmpgo.engine.host;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A family of operating systems. A folder is null if the environment does not say where it is. */
public enum HostSystem {
  UNIX,
  MAC,
  WINDOWS;

  public static final HostSystem THIS =
      File.separatorChar == '\\'
          ? WINDOWS
          : System.getProperty("os.name").startsWith("Mac") ? MAC : UNIX;

  /** A path of this host with plain slashes, as Go names source files everywhere. */
  public static String slashed(Object path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** The name of a program's file. */
  public String program(String name) {
    return this == WINDOWS ? name + ".exe" : name;
  }

  public @Nullable File home(Map<String, String> environment) {
    return named(environment, this == WINDOWS ? "USERPROFILE" : "HOME");
  }

  /** For what can be made again. The launcher for Unix has the same rule. */
  public @Nullable File caches(Map<String, String> environment) {
    File chosen = named(environment, "XDG_CACHE_HOME");
    if (chosen != null && chosen.isAbsolute()) {
      return chosen;
    }
    return this == WINDOWS
        ? named(environment, "LOCALAPPDATA")
        : inHome(environment, this == MAC ? "Library/Caches" : ".cache");
  }

  /** For settings, as the go command has it. */
  public @Nullable File settings(Map<String, String> environment) {
    if (this != UNIX) {
      return this == MAC
          ? inHome(environment, "Library/Application Support")
          : named(environment, "APPDATA");
    }
    File chosen = named(environment, "XDG_CONFIG_HOME");
    return chosen != null ? chosen : inHome(environment, ".config");
  }

  /** For something that the user has typed. If it is already in the place for Unix, it stays. */
  public Path state(Map<String, String> environment, String name) {
    String chosen = environment.getOrDefault("XDG_STATE_HOME", "");
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    Path usual = Path.of(chosen.isEmpty() ? home + "/.local/state" : chosen, name);
    File own =
        this == UNIX || !chosen.isEmpty() || Files.exists(usual) ? null : settings(environment);
    return own == null ? usual : own.toPath().resolve(name);
  }

  private @Nullable File inHome(Map<String, String> environment, String name) {
    File home = home(environment);
    return home == null ? null : new File(home, name);
  }

  private static @Nullable File named(Map<String, String> environment, String variable) {
    String value = environment.getOrDefault(variable, "");
    return value.isEmpty() ? null : new File(value);
  }
}
