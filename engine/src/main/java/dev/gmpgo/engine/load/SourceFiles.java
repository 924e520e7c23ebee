package dev.gmpgo.engine.load;

import dev.gmpgo.engine.host.HostSystem;
import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads source files. It uses java.io, whose classes a new JVM has already loaded. */
public final class SourceFiles {
  static final String TEST_SUFFIX = "_test.go";

  private static final int MAX_MEGABYTES = 64;

  private SourceFiles() {}

  /** The Go files of a folder that a constraint admits, in order of name, but for cgo's. */
  public static List<SourceFile> inFolder(
      File folder, boolean withTests, BuildConstraint constraint) throws CompileException {
    return withoutCgo(admitted(folder, withTests, constraint));
  }

  static List<SourceFile> admitted(File folder, boolean withTests, BuildConstraint constraint)
      throws CompileException {
    List<SourceFile> sources = new ArrayList<>();
    for (String name : namesIn(folder)) {
      boolean wanted = name.endsWith(".go") && (withTests || !name.endsWith(TEST_SUFFIX));
      SourceFile source = wanted ? ifAdmitted(new File(folder, name), constraint) : null;
      if (source != null) {
        sources.add(source);
      }
    }
    return sources;
  }

  /** A link that leads nowhere is an error, as in Go, since the build would lack a file. */
  static @Nullable SourceFile ifAdmitted(File file, BuildConstraint constraint)
      throws CompileException {
    if (!constraint.admitsName(file.getName()) || (!file.isFile() && file.exists())) {
      return null;
    }
    SourceFile source = read(file);
    return constraint.admits(source) ? source : null;
  }

  /** As under {@code CGO_ENABLED=0}, a file that imports "C" is no part of its package. */
  static List<SourceFile> withoutCgo(List<SourceFile> sources) {
    List<SourceFile> kept = new ArrayList<>();
    for (SourceFile source : sources) {
      if (!Syntax.imports(source, "C")) {
        kept.add(source);
      }
    }
    return kept;
  }

  static String[] namesIn(File folder) throws CompileException {
    String[] names = folder.list();
    if (names == null) {
      throw new CompileException("open " + folder + ": permission denied");
    }
    Arrays.sort(names);
    return names;
  }

  static boolean hasGoFiles(File folder) {
    String[] names = folder.list();
    for (String name : names == null ? new String[0] : names) {
      if (name.endsWith(".go")) {
        return true;
      }
    }
    return false;
  }

  /** An error about a line of a file that is not parsed as Go. */
  static CompileException faultOnLine(SourceFile source, int line, String message) {
    SourceFile where = SourceFile.fragment(source.name(), source.lineText(line), line);
    return CompileException.at(where, 0, message);
  }

  /** Why {@link #inFolder} found nothing. */
  static String whyNoneIn(File folder) {
    String[] names = folder.list();
    for (String name : names == null ? new String[0] : names) {
      if (name.endsWith(".go") && !name.endsWith(TEST_SUFFIX)) {
        return "build constraints exclude all Go files in " + folder;
      }
    }
    return "no Go files in " + folder;
  }

  public static SourceFile read(File file) throws CompileException {
    int limit = MAX_MEGABYTES << 20;
    // Unbuffered, readNBytes seeks, which a pipe such as /dev/stdin cannot do.
    try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw new CompileException(file + ": larger than the limit of " + MAX_MEGABYTES + " MB");
      }
      return SourceFile.of(HostSystem.slashed(file), bytes);
    } catch (IOException e) {
      throw new CompileException(
          file.exists() ? "cannot read " + e.getMessage() : file + ": no such file or directory");
    }
  }
}
