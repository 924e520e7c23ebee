package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.BuildExpression;
import dev.gmpgo.grammar.tree.SourceFile;
import java.text.ParseException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A set of build tags, which decides by a file's name and opening comments whether it is built. */
public final class BuildConstraint {
  /** What Go sets for linux/amd64 with {@code CGO_ENABLED=0}. */
  public static final BuildConstraint GO = new BuildConstraint(tagsOfGo());

  /** {@code purego} asks libraries for the Go version of what they also have in assembly. */
  static final List<String> OWN_TAGS = List.of("purego", "gmpgo");

  /** For a program's packages, if the user gives no tags. */
  public static final BuildConstraint PROGRAM = GO.withTags(OWN_TAGS);

  private static final String SYSTEMS =
      " aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9"
          + " solaris wasip1 windows zos ";
  private static final String ARCHITECTURES =
      " 386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32"
          + " mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm ";
  private static final String OLD_KEYWORD = "+build";

  private final Set<String> tags;

  private BuildConstraint(Set<String> tags) {
    this.tags = tags;
  }

  private static Set<String> tagsOfGo() {
    Set<String> tags = new HashSet<>(List.of("linux", "unix", "amd64", "amd64.v1", "gc"));
    for (String experiment : GoRelease.EXPERIMENTS) {
      tags.add("goexperiment." + experiment);
    }
    for (int minor = 1; minor <= SourcePackage.LATEST_GO; minor++) {
      tags.add("go1." + minor);
    }
    return tags;
  }

  boolean has(String tag) {
    return tags.contains(tag);
  }

  public BuildConstraint withTags(Collection<String> more) {
    Set<String> all = new HashSet<>(tags);
    all.addAll(more);
    return new BuildConstraint(all);
  }

  public BuildConstraint withoutTags(Collection<String> fewer) {
    Set<String> rest = new HashSet<>(tags);
    rest.removeAll(fewer);
    return new BuildConstraint(rest);
  }

  /** Applies the rules for names such as {@code _x.go} and {@code x_windows_test.go}. */
  public boolean admitsName(String fileName) {
    if (fileName.startsWith("_") || fileName.startsWith(".")) {
      return false;
    }
    String[] words = fileName.substring(0, (fileName + ".").indexOf('.')).split("_", -1);
    int last = words.length - (words[words.length - 1].equals("test") ? 2 : 1);
    if (last > 0 && isIn(ARCHITECTURES, words[last])) {
      boolean namesSystem = last > 1 && isIn(SYSTEMS, words[last - 1]);
      return tags.contains(words[last]) && (!namesSystem || tags.contains(words[last - 1]));
    }
    return last <= 0 || !isIn(SYSTEMS, words[last]) || tags.contains(words[last]);
  }

  /**
   * Looks only at the comments that open the file, since an excluded file need not parse. Its
   * {@code //go:build} line decides. Failing one, so do the {@code // +build} lines that a blank
   * line follows before anything other than a line comment.
   */
  public boolean admits(SourceFile source) throws CompileException {
    int directiveLine = 0;
    boolean oldLinesHold = true;
    boolean settledOldLinesHold = true;
    boolean onlyLineComments = true;
    boolean inBlockComment = false;
    for (int line = 1, last = source.line(source.length()); line <= last; line++) {
      String text = textOf(source, line);
      if (text.isEmpty()) {
        settledOldLinesHold = onlyLineComments ? oldLinesHold : settledOldLinesHold;
      } else if (inBlockComment || !text.startsWith("//")) {
        onlyLineComments = false;
        int end = endOfComments(text, inBlockComment);
        inBlockComment = end < 0;
        if (end >= 0 && end < text.length()) {
          break;
        }
      } else if (!BuildExpression.isDirective(text.substring(2))) {
        oldLinesHold &= oldLineHolds(text.substring(2).strip());
      } else if (directiveLine != 0) {
        throw SourceFiles.faultOnLine(source, line, "multiple //go:build comments");
      } else {
        directiveLine = line;
      }
    }
    try {
      return directiveLine == 0
          ? settledOldLinesHold
          : BuildExpression.of(textOf(source, directiveLine).substring(2), tags).holds();
    } catch (ParseException e) {
      throw SourceFiles.faultOnLine(
          source, directiveLine, "parsing //go:build line: " + e.getMessage());
    }
  }

  private static String textOf(SourceFile source, int line) {
    String text = source.lineText(line).replace("\uFEFF", "").strip();
    return line == 1 && text.startsWith("#!") ? "" : text;
  }

  /** Where a line's code begins: its length if it has none, or -1 if it leaves a comment open. */
  private static int endOfComments(String text, boolean inBlockComment) {
    int at = 0;
    for (boolean open = inBlockComment; open || text.startsWith("/*", at); open = false) {
      int close = text.indexOf("*/", open ? at : at + 2);
      if (close < 0) {
        return -1;
      }
      at = close + 2;
      while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
        at++;
      }
    }
    return text.startsWith("//", at) ? text.length() : at;
  }

  /** In {@code +build a,!b c}, a space is "or" and a comma "and". Any other comment holds. */
  private boolean oldLineHolds(String comment) {
    String[] words =
        comment.startsWith(OLD_KEYWORD) ? comment.replace('\t', ' ').split(" ") : new String[0];
    if (words.length == 0 || !words[0].equals(OLD_KEYWORD)) {
      return true;
    }
    for (int i = 1; i < words.length; i++) {
      boolean all = true;
      for (String term : words[i].split(",", -1)) {
        all &=
            term.startsWith("!")
                ? term.length() > 1 && term.charAt(1) != '!' && !tags.contains(term.substring(1))
                : tags.contains(term);
      }
      if (all) {
        return true;
      }
    }
    return false;
  }

  private static boolean isIn(String words, String word) {
    return words.contains(" " + word + " ");
  }
}
