package dev.gmpgo.engine.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.check.Embedding;
import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.Literals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns each {@code //go:embed} into its variable's initial value, which holds the files' names and
 * contents. {@link Embedding} fits that to the variable's type.
 */
final class EmbedDirectives {
  static final String DIRECTIVE = "go:embed";

  private static final String CARRIER = "internal/embedded";

  /** What the rewritten file imports the carrier as. No identifier can clash with it. */
  private static final String CARRIER_NAME = "embedded files";

  private static final Pattern WORD =
      Pattern.compile(
          "\\s+(?:\"((?:[^\"\\\\]|\\\\[\"\\\\]|\\\\(?:x\\p{XDigit}{2}|u\\p{XDigit}{4}|[0-3][0-7]{2}))*+)\"|`([^`]*)`|([^\\s\"`]\\S*))");

  private final GoFile file;
  private final List<Decl> decls;
  private final List<Decl.Import> imports;

  private EmbedDirectives(GoFile file) {
    this.file = file;
    this.decls = new ArrayList<>(file.decls());
    this.imports = new ArrayList<>(file.imports());
  }

  /** Reads the files that {@code file} embeds, which are in its folder or below. */
  static GoFile expand(GoFile file) throws CompileException {
    EmbedDirectives expansion = new EmbedDirectives(file);
    List<GoFile.Directive> waiting = new ArrayList<>();
    for (GoFile.Directive directive : file.directives()) {
      if (directive.is(DIRECTIVE)) {
        waiting.add(directive);
      }
    }
    while (!waiting.isEmpty()) {
      int target = expansion.variableAfter(waiting.get(0));
      int end = file.decls().get(target).pos();
      expansion.initialize(target, waiting.stream().filter(d -> d.pos() < end).toList());
      waiting.removeIf(d -> d.pos() < end);
    }
    return new GoFile(
        file.source(),
        file.packageName(),
        expansion.imports,
        expansion.decls,
        file.directives(),
        file.faults());
  }

  /** Adds the names and contents that {@link #expand} has put in a file. */
  static void addEmbedded(GoFile expanded, Digest digest) {
    for (Decl decl : expanded.decls()) {
      if (decl instanceof Decl.Var variable
          && variable.values().size() == 1
          && variable.values().get(0) instanceof Expr.Call marked
          && marked.function() instanceof Expr.Name name
          && name.id().equals(Embedding.MARK)) {
        for (Expr text : ((Expr.Call) marked.args().get(0)).args()) {
          digest.add(((Expr.Literal) text).text());
        }
      }
    }
  }

  private int variableAfter(GoFile.Directive directive) throws CompileException {
    for (int i = 0; i < decls.size(); i++) {
      Decl.Extent extent = decls.get(i).extent();
      if (extent.end() > directive.pos()) {
        if (extent.start() > directive.pos() && decls.get(i) instanceof Decl.Var) {
          return i;
        }
        break;
      }
    }
    throw fault(directive, "misplaced go:embed directive");
  }

  private void initialize(int index, List<GoFile.Directive> directives) throws CompileException {
    Decl.Var variable = (Decl.Var) decls.get(index);
    Expr type = typeOf(variable, directives.get(0));
    Path folder = Path.of(file.source().name()).toAbsolutePath().resolveSibling(".").normalize();
    EmbeddedFiles files = new EmbeddedFiles(folder);
    for (GoFile.Directive directive : directives) {
      for (String pattern : patterns(directive)) {
        try {
          files.add(pattern);
        } catch (IOException e) {
          throw fault(directive, "pattern " + pattern + ": " + e.getMessage());
        }
      }
    }
    int pos = variable.pos();
    Expr value =
        call(pos, new Expr.Name(pos, Embedding.MARK), List.of(tree(pos, files.contents())));
    decls.set(index, new Decl.Var(pos, variable.names(), type, List.of(value), variable.extent()));
  }

  private Expr typeOf(Decl.Var variable, GoFile.Directive directive) throws CompileException {
    if (imports.stream().noneMatch(each -> Literals.string(each.path().text()).equals("embed"))) {
      throw fault(
          directive,
          "go:embed requires import \"embed\" (or import _ \"embed\", if package is not used)");
    }
    if (variable.names().size() > 1) {
      throw fault(directive, "go:embed cannot apply to multiple vars");
    }
    if (variable.type() == null || !variable.values().isEmpty()) {
      throw fault(directive, "go:embed cannot apply to var with initializer");
    }
    return variable.type();
  }

  /** The words of a directive, any of which may be in quotes. */
  private List<String> patterns(GoFile.Directive directive) throws CompileException {
    String text = directive.text().stripTrailing();
    List<String> patterns = new ArrayList<>();
    Matcher word = WORD.matcher(text);
    for (int at = DIRECTIVE.length(); at < text.length() || patterns.isEmpty(); at = word.end()) {
      if (!word.region(at, text.length()).lookingAt()) {
        throw fault(directive, "usage: //go:embed pattern...");
      }
      String quoted = word.group(1);
      String bare = word.group(2) != null ? word.group(2) : word.group(3);
      patterns.add(quoted != null ? Literals.string('"' + quoted + '"') : bare);
    }
    return patterns;
  }

  private Expr tree(int pos, Map<String, byte[]> contents) {
    Expr.Name carrier = new Expr.Name(pos, CARRIER_NAME);
    if (imports.size() == file.imports().size()) {
      Expr.Literal path = literal(pos, CARRIER.getBytes(UTF_8));
      imports.add(new Decl.Import(pos, carrier, path, new Decl.Extent(pos, pos)));
    }
    List<Expr> pairs = new ArrayList<>();
    contents.forEach(
        (name, content) -> {
          pairs.add(literal(pos, name.getBytes(UTF_8)));
          pairs.add(literal(pos, content));
        });
    Expr of = new Expr.Selector(pos, new Expr.Name(pos, CARRIER_NAME), new Expr.Name(pos, "Of"));
    return call(pos, of, pairs);
  }

  private static Expr call(int pos, Expr function, List<Expr> args) {
    return new Expr.Call(pos, function, args, /* hasDots= */ false);
  }

  private static Expr.Literal literal(int pos, byte[] bytes) {
    String escapes = HexFormat.of().withPrefix("\\x").formatHex(bytes);
    return new Expr.Literal(pos, Expr.LiteralKind.STRING, '"' + escapes + '"');
  }

  private CompileException fault(GoFile.Directive directive, String message) {
    return CompileException.at(file.source(), directive.pos(), message);
  }
}
