package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.GoFile;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Works out the default of GODEBUG that a program is built with. */
final class Godebug {
  private static final String DIRECTIVE = "go:debug";

  /** The setting that stands in for the go line. */
  private static final String DEFAULT = "default";

  private Godebug() {}

  /**
   * What the go line implies, overridden by the {@code godebug} lines and then by the directives in
   * the files of the main package or of the tests.
   */
  static String defaultFor(@Nullable Workspace workspace, Map<String, String> directives) {
    Map<String, String> given = new HashMap<>(workspace == null ? Map.of() : workspace.godebug());
    given.putAll(directives);
    String base = given.remove(DEFAULT);
    int goVersion = workspace == null ? SourcePackage.LATEST_GO : workspace.goVersion();
    if (base != null) {
      goVersion = GoMod.minorVersion(base.substring("go".length()));
    }
    if (given.isEmpty() && goVersion == SourcePackage.LATEST_GO) {
      return "";
    }
    Map<String, String> settings = new TreeMap<>();
    for (int later = goVersion + 1; later <= SourcePackage.LATEST_GO; later++) {
      for (String setting : GoRelease.GODEBUG_BEFORE.getOrDefault(later, "").split(",", -1)) {
        put(settings, setting);
      }
    }
    settings.putAll(given);
    StringJoiner text = new StringJoiner(",");
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      text.add(setting.getKey() + "=" + setting.getValue());
    }
    return text.toString();
  }

  /** The {@code //go:debug} lines that come before a package's clauses. */
  static Map<String, String> directivesOf(SourcePackage source) throws CompileException {
    Map<String, String> settings = new HashMap<>();
    for (GoFile file : source.files()) {
      for (GoFile.Directive directive : file.directives()) {
        if (directive.is(DIRECTIVE) && directive.pos() < file.packageName().pos()) {
          String setting = directive.text().substring(DIRECTIVE.length()).strip();
          String fault = faultIn(setting, "//go:debug setting");
          if (fault != null) {
            fault = "invalid //go:debug: " + fault;
          } else if (put(settings, setting) != null && !TestedPackage.isTest(file)) {
            fault = "repeated //go:debug for " + setting.substring(0, setting.indexOf('='));
          }
          if (fault != null) {
            throw CompileException.at(file.source(), directive.pos(), fault);
          }
        }
      }
    }
    return settings;
  }

  /** Adds {@code key=value}, and returns the key's earlier value. */
  static @Nullable String put(Map<String, String> settings, String setting) {
    int equals = setting.indexOf('=');
    return equals < 0
        ? null
        : settings.put(setting.substring(0, equals), setting.substring(equals + 1));
  }

  /** What is wrong with a {@code key=value}, which the message calls a {@code kind}. */
  static @Nullable String faultIn(String setting, String kind) {
    int equals = setting.indexOf('=');
    if (equals < 0) {
      return "missing key=value";
    }
    String key = setting.substring(0, equals);
    String value = setting.substring(equals + 1);
    if (setting.contains(" ") || setting.contains("\t") || setting.contains(",")) {
      return "a " + kind + " may hold no space or comma";
    }
    if (key.equals(DEFAULT)) {
      int version = value.startsWith("go") ? GoMod.minorVersion(value.substring(2)) : -1;
      return version < 0 || version > SourcePackage.LATEST_GO
          ? "value for default= must be goVERSION, up to go1." + SourcePackage.LATEST_GO
          : null;
    }
    boolean known = GoRelease.OTHER_GODEBUG.contains("," + key + ",");
    for (String settings : GoRelease.GODEBUG_BEFORE.values()) {
      known |= ("," + settings).contains("," + key + "=");
    }
    return known ? null : "unknown " + kind + " \"" + key + "\"";
  }
}
