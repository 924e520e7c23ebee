package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.check.GrowingPackage.Mention;
import dev.gmpgo.compiler.check.Initializer;
import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.repl.EntryCompiler.CompiledStep;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a session as one Go program. Declarations go to package level, with the prompt's
 * variables, and {@code main} has the rest in order. A name that has been hidden gets a prefix.
 */
final class Transcript {
  /** A piece of the program, with the imports that it needs. */
  private static final class Text {
    final StringBuilder out = new StringBuilder();
    final Set<String> imports = new TreeSet<>();
  }

  private final Scope scope;
  private final Map<String, Text> declarations = new LinkedHashMap<>();
  private final Text main = new Text();
  private int stepCount;

  Transcript(Scope scope) {
    this.scope = scope;
  }

  /** Leaves out what the step does, but not what it declares, unless it {@code ran} to its end. */
  void add(CompiledStep step, boolean ran) {
    stepCount++;
    List<Decl.Var> variables = new ArrayList<>();
    for (Decl decl : step.step().decls()) {
      if (decl instanceof Decl.Var line) {
        variables.add(line);
      } else if (!(decl instanceof Decl.Import)) {
        declare(step, decl);
      }
    }
    variables.sort(Comparator.comparingInt(line -> initialisationRank(step, line)));
    for (Decl.Var line : variables) {
      variables(step, line, ran);
    }
    if (step.step().kind() == Step.Kind.STATEMENTS && ran) {
      for (Step.Item item : step.step().items()) {
        String text = copy(step, item.statement().start(), item.end(), main);
        if (step.echoed().stream().anyMatch(echoed -> echoed == item.statement())) {
          main.imports.add("\"fmt\"");
          text = fitsNoType(item) ? StringConstant.quote(text) : text;
          text = "fmt.Println(" + text + (text.contains("//") ? "\n)" : ")");
        }
        statement(text);
      }
    }
  }

  /** Whether the echoed item is a constant such as {@code 1 << 100}, which Go cannot print. */
  private boolean fitsNoType(Step.Item item) {
    Expr e = ((Stmt.Expression) item.statement()).expr();
    return scope.facts.constantOf(e) != null
        && scope.spell(scope.facts.typeOf(e)).startsWith("untyped ");
  }

  String program() {
    Set<String> imports = new TreeSet<>(main.imports);
    StringBuilder body = new StringBuilder();
    for (Text declaration : declarations.values()) {
      imports.addAll(declaration.imports);
      body.append(declaration.out).append("\n\n");
    }
    scope.dotImports.keySet().forEach(path -> imports.add(". \"" + path + "\""));
    String block =
        imports.isEmpty() ? "" : "import (\n\t" + String.join("\n\t", imports) + "\n)\n\n";
    return "package main\n\n" + block + body + "func main() {\n" + main.out + "}\n";
  }

  /** A function or method that has been replaced is written once, as it is now. */
  private void declare(CompiledStep step, Decl decl) {
    Text text = new Text();
    text.out.append(decl instanceof Decl.Type ? "type " : "");
    text.out.append(copy(step, decl.extent().start(), decl.extent().end(), text));
    String key = stepCount + ":" + decl.extent().start();
    if (decl instanceof Decl.Func func && !List.of("init", "_").contains(func.name().id())) {
      Symbol symbol = declaredBy(func.name());
      NamedType receiver = Definitions.receiver(symbol);
      key =
          receiver == null
              ? Definitions.place(symbol)
              : Definitions.place(receiver.symbol()) + "." + symbol.name();
    }
    declarations.put(key, text);
  }

  private void variables(CompiledStep step, Decl.Var line, boolean ran) {
    List<String> names = new ArrayList<>();
    for (Expr.Name name : line.names()) {
      Symbol variable = declaredBy(name);
      names.add(name.id().equals("_") ? "_" : nameOf(variable));
      if (!name.id().equals("_")) {
        Text text = new Text();
        String type = typeOf(variable, text);
        text.out.append("var ").append(nameOf(variable)).append(' ').append(type);
        if (declarations.put(Definitions.place(variable), text) != null
            && line.values().isEmpty()) {
          statement(nameOf(variable) + " = *new(" + type + ")");
        }
      }
    }
    if (ran && !line.values().isEmpty()) {
      String values = copy(step, line.values().get(0).start(), line.extent().end(), main);
      statement(String.join(", ", names) + " = " + values);
    }
  }

  private int initialisationRank(CompiledStep step, Decl.Var line) {
    List<Initializer> order = step.additions().get(0).checked().initializers();
    for (int i = 0; i < order.size(); i++) {
      if (order.get(i).variables().contains(declaredBy(line.names().get(0)))) {
        return i;
      }
    }
    return -1;
  }

  private Symbol declaredBy(Expr.Name name) {
    return Objects.requireNonNull(scope.facts.definition(name));
  }

  private void statement(String text) {
    main.out
        .append('\t')
        .append(text.contains("`") ? text : text.replace("\n", "\n\t"))
        .append('\n');
  }

  private String typeOf(Symbol variable, Text user) {
    String spelling = scope.spell(variable.type());
    for (TypeSymbol type : NamedTypes.in(variable.type())) {
      if (type.pkg() == scope.pkg) {
        String bare = "(?<![.\\w])" + Pattern.quote(type.name()) + "\\b";
        spelling = spelling.replaceAll(bare, Matcher.quoteReplacement(nameOf(type)));
      } else if (!type.pkg().path().isEmpty()) {
        user.imports.add(importLine(type.pkg().name(), type.pkg()));
      }
    }
    return spelling;
  }

  /** The source between two offsets, with the names that it will have. */
  private String copy(CompiledStep step, int start, int end, Text user) {
    SortedMap<Integer, Symbol> renamed = new TreeMap<>();
    for (Mention mention : Definitions.mentionsIn(step, start, end)) {
      Symbol symbol = mention.symbol();
      if (symbol instanceof ImportSymbol imported && !imported.name().equals(Trees.HOST)) {
        user.imports.add(importLine(imported.name(), imported.imported()));
      } else if (symbol.pkg() == scope.pkg
          && symbol.isPackageLevel()
          && !symbol.name().startsWith(Trees.HOST)
          && !nameOf(symbol).equals(symbol.name())) {
        renamed.put(mention.name().pos(), symbol);
      }
    }
    SourceFile source = step.step().source();
    StringBuilder text = new StringBuilder();
    int at = start;
    for (Map.Entry<Integer, Symbol> name : renamed.entrySet()) {
      text.append(source.text(at, name.getKey())).append(prefixOf(name.getValue()));
      at = name.getKey();
    }
    return text.append(source.text(at, end)).toString().replaceFirst(";?\\s*$", "");
  }

  private static String importLine(String name, GoPackage pkg) {
    return (name.equals(Library.packageName(pkg.path())) ? "" : name + " ")
        + '"'
        + pkg.path()
        + '"';
  }

  private String nameOf(Symbol symbol) {
    return prefixOf(symbol) + symbol.name();
  }

  private String prefixOf(Symbol symbol) {
    Symbol current = scope.pkg.lookup(symbol.name());
    if (current == null || Definitions.receiver(symbol) != null) {
      return "";
    } else if (!Definitions.place(current).equals(Definitions.place(symbol))) {
      return "old" + symbol.revision().replace("#", "") + "_";
    }
    return symbol.name().equals("main") ? "user_" : "";
  }
}
