package dev.gmpgo.engine.load;

import dev.gmpgo.engine.host.HostSystem;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user has told the go command, and so tells gmpgo: flags, variables and {@code go env
 * -w}. Nothing is read until it is asked for.
 *
 * @param folder where the command was given, whose module resolves import paths
 * @param flags those of the command line, as {@code -name=value}; they override GOFLAGS
 * @param notices where {@code go} reports its downloads
 */
public record BuildSettings(
    @Nullable Path folder,
    Map<String, String> environment,
    List<String> flags,
    OutputStream notices,
    OwnSettings own) {
  /** Sees no module cache and starts no {@code go}. */
  public static final BuildSettings NONE =
      new BuildSettings(null, Map.of(), List.of(), OutputStream.nullOutputStream());

  public BuildSettings(
      @Nullable Path folder,
      Map<String, String> environment,
      List<String> flags,
      OutputStream notices) {
    this(folder, environment, flags, notices, OwnSettings.USUAL);
  }

  public BuildSettings with(OwnSettings changed) {
    return new BuildSettings(folder, environment, flags, notices, changed);
  }

  /** These, with one more flag that overrides any other of its name. */
  public BuildSettings withFlag(String flag) {
    List<String> more = new ArrayList<>(flags);
    more.add(flag);
    return new BuildSettings(folder, environment, more, notices, own);
  }

  /** The words of GOFLAGS, in which quotes keep a word with spaces whole. */
  public List<String> goFlags() throws CompileException {
    String text = variable("GOFLAGS");
    List<String> words = new ArrayList<>();
    for (text = text.strip(); !text.isEmpty(); ) {
      boolean quoted = text.charAt(0) == '"' || text.charAt(0) == '\'';
      int end =
          quoted ? text.indexOf(text.charAt(0), 1) : (text.replace('\t', ' ') + " ").indexOf(' ');
      String word = end < 0 ? text : text.substring(quoted ? 1 : 0, end);
      if (!word.startsWith("-")) {
        throw new CompileException("parsing $GOFLAGS: non-flag \"" + word + "\"");
      }
      words.add(word.startsWith("--") ? word.substring(1) : word);
      text = text.substring(quoted ? end + 1 : end).strip();
    }
    return words;
  }

  /** The last value that was given for a flag such as {@code -mod}; empty if none was. */
  String flag(String name) throws CompileException {
    List<String> words = goFlags();
    words.addAll(flags);
    return lastValue(name, words);
  }

  /** Likewise for a flag of gmpgo's, which GOFLAGS cannot hold. */
  public String ownFlag(String name) {
    return lastValue(name, flags);
  }

  private static String lastValue(String name, List<String> words) {
    String value = "";
    for (String word : words) {
      if (word.equals(name) || word.startsWith(name + "=")) {
        value = word.equals(name) ? "true" : word.substring(name.length() + 1);
      }
    }
    return value;
  }

  /** Those of {@code -tags}, and {@code race} if races are being detected. */
  List<String> tags() throws CompileException {
    List<String> tags = new ArrayList<>();
    for (String tag : flag("-tags").replace(' ', ',').split(",", -1)) {
      if (!tag.isEmpty()) {
        tags.add(tag);
      }
    }
    if (flag("-race").equals("true")) {
      tags.add("race");
    }
    return tags;
  }

  /** What chooses the files of the program's packages. */
  public BuildConstraint constraint() throws CompileException {
    if (!flag("-overlay").isEmpty()) {
      throw new CompileException("-overlay, in GOFLAGS, is not supported by gmpgo");
    }
    return BuildConstraint.PROGRAM.withTags(tags());
  }

  /** The value of {@code -mod}: readonly, vendor, mod or empty. */
  String mod() throws CompileException {
    String mod = flag("-mod");
    if (!List.of("", "readonly", "vendor", "mod").contains(mod)) {
      throw new CompileException(
          "-mod=" + mod + " not supported (can be '', 'mod', 'readonly', or 'vendor')");
    }
    return mod;
  }

  /** Where {@code go} keeps what it has downloaded; null if the environment does not say. */
  @Nullable File moduleCache() throws CompileException {
    String cache = variable("GOMODCACHE");
    if (!cache.isEmpty()) {
      return new File(cache);
    }
    String goPath = variable("GOPATH").split(File.pathSeparator, -1)[0];
    if (!goPath.isEmpty()) {
      return new File(goPath, "pkg/mod");
    }
    File home = HostSystem.THIS.home(environment);
    return home == null ? null : new File(home, "go/pkg/mod");
  }

  /** A variable of the go command's: from the environment, or else from {@code go env -w}. */
  String variable(String name) throws CompileException {
    String value = exported(name);
    File file = value.isEmpty() ? savedVariables() : null;
    if (file != null && file.isFile()) {
      SourceFile saved = SourceFiles.read(file);
      for (int line = 1, last = saved.line(saved.length()); line <= last; line++) {
        if (saved.lineText(line).startsWith(name + "=")) {
          value = saved.lineText(line).substring(name.length() + 1);
        }
      }
    }
    return value;
  }

  private @Nullable File savedVariables() {
    if (!exported("GOENV").isEmpty()) {
      return exported("GOENV").equals("off") ? null : new File(exported("GOENV"));
    }
    File settings = HostSystem.THIS.settings(environment);
    return settings == null ? null : new File(settings, "go/env");
  }

  String exported(String name) {
    return environment.getOrDefault(name, "");
  }
}
