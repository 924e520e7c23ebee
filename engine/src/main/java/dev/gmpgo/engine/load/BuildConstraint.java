package dev.gmpgo.engine.load;

import dev.gmpgo.grammar.tree.SourceFile;
import java.text.ParseException;
import java.util.Set;

/** Decides whether a file belongs to a build for linux/amd64, by name and {@code //go:build}. */
final class BuildConstraint {
  /** {@code purego} asks libraries for the Go version of what they also have in assembly. */
  private static final Set<String> TAGS = Set.of("linux", "amd64", "unix", "gc", "purego", "gmpgo");

  private static final String SYSTEMS =
      " aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9"
          + " solaris wasip1 windows zos ";
  private static final String ARCHITECTURES =
      " 386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32"
          + " mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm ";
  private static final String KEYWORD = "go:build";
  private static final int MAX_LENGTH = 2000;

  private final String text;
  private int at = KEYWORD.length();

  private BuildConstraint(String directive) {
    this.text = directive;
  }

  /** Applies the rules for names such as {@code _x.go}, {@code x_test.go}, {@code x_windows.go}. */
  static boolean admitsName(String fileName) {
    if (fileName.startsWith("_") || fileName.startsWith(".")) {
      return false;
    }
    String[] words = fileName.substring(0, fileName.indexOf('.')).split("_", -1);
    int last = words.length - (fileName.endsWith(SourceFiles.TEST_SUFFIX) ? 2 : 1);
    if (last > 0 && isIn(ARCHITECTURES, words[last])) {
      boolean namesSystem = last > 1 && isIn(SYSTEMS, words[last - 1]);
      return TAGS.contains(words[last]) && (!namesSystem || TAGS.contains(words[last - 1]));
    }
    return last <= 0 || !isIn(SYSTEMS, words[last]) || TAGS.contains(words[last]);
  }

  /** Looks only at the comments that open the file, since an excluded file need not parse. */
  static boolean admits(SourceFile source) throws CompileException {
    boolean inBlockComment = false;
    for (int line = 1; line <= source.line(source.length()); line++) {
      String text = source.lineText(line).replace("\uFEFF", "").strip();
      if (inBlockComment || text.startsWith("/*")) {
        inBlockComment = !text.contains("*/");
      } else if (text.startsWith("//" + KEYWORD + " ")) {
        try {
          return new BuildConstraint(text.substring(2)).whole();
        } catch (ParseException e) {
          SourceFile where = SourceFile.fragment(source.name(), text, line);
          String message = "parsing //go:build line: " + e.getMessage();
          throw CompileException.at(where, 0, message);
        }
      } else if (!text.isEmpty() && !text.startsWith("//") && !text.startsWith("#!")) {
        break;
      }
    }
    return true;
  }

  private static boolean isIn(String words, String word) {
    return words.contains(" " + word + " ");
  }

  private boolean whole() throws ParseException {
    if (text.length() > MAX_LENGTH) {
      throw new ParseException("build expression too large", at);
    }
    boolean holds = or();
    if (!text.substring(at).isBlank()) {
      throw new ParseException("unexpected " + text.substring(at).strip(), at);
    }
    return holds;
  }

  private boolean or() throws ParseException {
    boolean left = and();
    while (take("||")) {
      left |= and();
    }
    return left;
  }

  private boolean and() throws ParseException {
    boolean left = operand();
    while (take("&&")) {
      left &= operand();
    }
    return left;
  }

  private boolean operand() throws ParseException {
    if (take("!")) {
      return !operand();
    }
    if (take("(")) {
      boolean inner = or();
      if (!take(")")) {
        throw new ParseException("missing close paren", at);
      }
      return inner;
    }
    int start = at;
    while (at < text.length() && isTagCharacter(text.charAt(at))) {
      at++;
    }
    if (at == start) {
      throw new ParseException("expected a tag", at);
    }
    String tag = text.substring(start, at);
    int version = tag.startsWith("go") ? GoMod.minorVersion(tag.substring(2)) : -1;
    return version > 0 ? version <= SourcePackage.LATEST_GO : TAGS.contains(tag);
  }

  private static boolean isTagCharacter(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '.';
  }

  private boolean take(String token) {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    boolean found = text.startsWith(token, at);
    if (found) {
      at += token.length();
    }
    return found;
  }
}
