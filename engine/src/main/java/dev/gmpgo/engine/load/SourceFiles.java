package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.SourceFile;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads source files. It uses java.io, whose classes a new JVM has already loaded. */
public final class SourceFiles {
  static final String TEST_SUFFIX = "_test.go";

  private static final int MAX_MEGABYTES = 64;

  private SourceFiles() {}

  /** The Go files of a folder that belong to the build, in order of name. */
  static List<SourceFile> inFolder(File folder) throws CompileException {
    return inFolder(folder, /* withTests= */ false);
  }

  public static List<SourceFile> inFolder(File folder, boolean withTests) throws CompileException {
    String[] names = folder.list();
    if (names == null) {
      throw new CompileException("open " + folder + ": permission denied");
    }
    Arrays.sort(names);
    List<SourceFile> sources = new ArrayList<>();
    for (String name : names) {
      File file = new File(folder, name);
      boolean assembly = name.endsWith(".s");
      boolean go = name.endsWith(".go") && (withTests || !name.endsWith(TEST_SUFFIX));
      if ((assembly || go) && BuildConstraint.admitsName(name) && file.isFile()) {
        SourceFile source = read(file);
        if (!BuildConstraint.admits(source)) {
          continue;
        }
        if (assembly) {
          throw new CompileException(file + ": assembly is not supported by gmpgo");
        }
        sources.add(source);
      }
    }
    return sources;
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
      return SourceFile.of(file.getPath(), bytes);
    } catch (IOException e) {
      throw new CompileException(
          file.exists() ? "cannot read " + e.getMessage() : file + ": no such file or directory");
    }
  }
}
