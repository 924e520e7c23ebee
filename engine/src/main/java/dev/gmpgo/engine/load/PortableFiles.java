package dev.gmpgo.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the files of a package so that it needs neither assembly nor cgo, if it can be done. */
final class PortableFiles {
  /** Go files, named after import paths, that do what those packages' assembly does. */
  private static final String STAND_INS = "dev/gmpgo/engine/load/assembly/";

  private static final String RACE = "race";

  private PortableFiles() {}

  static PackageSources choose(
      String path, File folder, int goVersion, boolean withTests, BuildConstraint constraint)
      throws UnresolvedException, CompileException {
    List<SourceFile> files = SourceFiles.inFolder(folder, withTests, constraint);
    if (callsRaceRuntime(files, constraint)) {
      return choose(path, folder, goVersion, withTests, constraint.withoutTags(List.of(RACE)));
    }
    if (files.isEmpty()) {
      boolean hasCgo =
          !SourceFiles.admitted(folder, withTests, constraint.withTags(List.of("cgo"))).isEmpty();
      throw new UnresolvedException(
          hasCgo
              ? "package " + path + " needs cgo, which is not supported by gmpgo"
              : SourceFiles.whyNoneIn(folder));
    }
    List<SourceFile> portable =
        hasAssembly(folder, constraint)
            ? withoutAssembly(path, folder, withTests, constraint, files)
            : files;
    return new PackageSources(
        path, portable == null ? files : portable, goVersion, portable == null);
  }

  /** Go's race detector is in C, and only with it has package runtime its Race functions. */
  private static boolean callsRaceRuntime(List<SourceFile> files, BuildConstraint constraint)
      throws CompileException {
    for (SourceFile file : constraint.has(RACE) ? files : List.<SourceFile>of()) {
      if (new String(file.bytes(), UTF_8).contains("runtime.Race")
          && !constraint.withoutTags(List.of(RACE)).admits(file)) {
        return true;
      }
    }
    return false;
  }

  /** The complaint about the first function that only the package's assembly can supply. */
  static @Nullable Diagnostic firstWithoutBody(SourcePackage parsed) {
    for (GoFile file : parsed.files()) {
      for (Decl decl : file.decls()) {
        if (decl instanceof Decl.Func func && func.body() == null && !isLinked(func, file)) {
          return new Diagnostic(
              file.source(),
              func.name().pos(),
              "package "
                  + parsed.path()
                  + " has "
                  + func.name().id()
                  + " only in assembly, which is not supported by gmpgo");
        }
      }
    }
    return null;
  }

  private static boolean isLinked(Decl.Func func, GoFile file) {
    for (GoFile.Directive directive : file.directives()) {
      if (directive.is("go:linkname " + func.name().id())) {
        return true;
      }
    }
    return false;
  }

  /**
   * For a package that does not heed {@code purego}: its files with our stand-in, or those for an
   * older tag of the same meaning, or those for the architectures that it has no assembly for.
   */
  private static @Nullable List<SourceFile> withoutAssembly(
      String path, File folder, boolean withTests, BuildConstraint usual, List<SourceFile> files)
      throws CompileException {
    SourceFile standIn = standIn(path);
    if (standIn != null) {
      List<SourceFile> all = new ArrayList<>(files);
      all.add(standIn);
      return all;
    }
    Set<String> usualNames = new HashSet<>();
    for (SourceFile file : files) {
      usualNames.add(file.name());
    }
    for (BuildConstraint other :
        List.of(
            usual.withTags(List.of("noasm")), usual.withoutTags(List.of("amd64", "amd64.v1")))) {
      if (!hasAssembly(folder, other)) {
        List<SourceFile> chosen = SourceFiles.inFolder(folder, withTests, other);
        for (SourceFile file : chosen) {
          if (!usualNames.contains(file.name()) && !file.name().endsWith(SourceFiles.TEST_SUFFIX)) {
            return chosen;
          }
        }
      }
    }
    return null;
  }

  /** An assembly file that defines no function is only there to allow Go ones without bodies. */
  private static boolean hasAssembly(File folder, BuildConstraint constraint)
      throws CompileException {
    for (String name : SourceFiles.namesIn(folder)) {
      SourceFile source =
          name.endsWith(".s") ? SourceFiles.ifAdmitted(new File(folder, name), constraint) : null;
      if (source != null && new String(source.bytes(), UTF_8).contains("TEXT")) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable SourceFile standIn(String path) {
    String name = STAND_INS + path + ".go";
    try (InputStream in = PortableFiles.class.getModule().getResourceAsStream(name)) {
      return in == null ? null : SourceFile.of(path + "/assembly.go", in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
