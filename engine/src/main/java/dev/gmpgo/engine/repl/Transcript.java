package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.check.GrowingPackage.Mention;
import dev.gmpgo.compiler.check.Initializer;
import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.repl.EntryCompiler.CompiledStep;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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

  /** Methods that the library looks for in any value. */
  private static final Pattern SOUGHT =
      Pattern.compile("(Go)?String|Error|Format|LogValue|Unwrap|Is|As|(Unm|M)arshal.*");

  private final Scope scope;
  private final Map<String, Text> declarations = new LinkedHashMap<>();
  private final Text main = new Text();
  private int stepCount;
  private int statementCount;

  // By Definitions.place.
  private final Map<String, Versions> functions = new HashMap<>();
  private final Set<String> mentioned = new HashSet<>();

  /** The types whose values a statement may have given to the library. */
  private final Set<String> shown = new HashSet<>();

  private final Set<String> differences = new LinkedHashSet<>();

  Transcript(Scope scope) {
    this.scope = scope;
  }

  /** Leaves out what the step does, but not what it declares, unless it {@code ran} to its end. */
  void add(CompiledStep step, boolean ran) {
    stepCount++;
    List<Decl.Var> variables = new ArrayList<>();
    List<String> inits = new ArrayList<>();
    for (Decl decl : step.step().decls()) {
      if (decl instanceof Decl.Var line) {
        variables.add(line);
      } else if (decl instanceof Decl.Func func && !func.name().id().equals("_")) {
        if (func.receiver() == null && func.name().id().equals("init")) {
          inits.add(declareInit(step, func, "init" + stepCount + "_" + inits.size()));
        } else {
          declareFunction(step, func);
        }
      } else if (!(decl instanceof Decl.Import)) {
        declare(step, decl);
      }
    }
    variables.sort(Comparator.comparingInt(line -> initialisationRank(step, line)));
    for (Decl.Var line : variables) {
      variables(step, line, ran);
    }
    if (ran) {
      inits.forEach(name -> statement(name + "()"));
      noteShown(step);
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

  /** How the program may behave otherwise than the session did, since Go cannot say it. */
  List<String> differences() {
    return List.copyOf(differences);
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

  private void declare(CompiledStep step, Decl decl) {
    Text text = new Text();
    text.out.append(decl instanceof Decl.Type ? "type " : "");
    text.out.append(copy(step, decl.extent().start(), decl.extent().end(), text));
    declarations.put(stepCount + ":" + decl.extent().start(), text);
  }

  /** It ran in its turn, and not before main. Returns the name. */
  private String declareInit(CompiledStep step, Decl.Func init, String name) {
    Text text = new Text();
    int afterName = init.name().pos() + init.name().id().length();
    text.out.append("func " + name).append(copy(step, afterName, init.extent().end(), text));
    declarations.put(name, text);
    return name;
  }

  /** A body that has been replaced is kept if a statement may have called it. */
  private void declareFunction(CompiledStep step, Decl.Func func) {
    FuncSymbol symbol = (FuncSymbol) declaredBy(func.name());
    String place = Definitions.place(symbol);
    NamedType receiver = symbol.receiverBase();
    Text text = new Text();
    String head = copy(step, func.extent().start(), func.name().pos(), text) + " ";
    String rest = copy(step, func.name().pos(), func.extent().end(), text);
    Versions.Version version = new Versions.Version(head, rest, text.imports);
    Versions versions = functions.get(place);
    if (versions == null) {
      versions = new Versions(signature(step, func, symbol), version);
      functions.put(place, versions);
      if (receiver != null
          && shown.contains(Definitions.place(receiver.symbol()))
          && SOUGHT.matcher(symbol.name()).matches()) {
        differences.add(Definitions.name(symbol) + " exists from the start");
      }
    } else if (versions.since < statementCount && (receiver != null || mentioned.contains(place))) {
      statement(versions.add(version));
    } else {
      versions.replaceLatest(version);
    }
    versions.since = statementCount;
    if (versions.areSeveral() && versions.text().contains("recover()")) {
      differences.add(Definitions.name(symbol) + " cannot recover if it is itself deferred");
    }
    Text whole = new Text();
    whole.out.append(versions.text());
    whole.imports.addAll(versions.imports());
    declarations.put(place, whole);
  }

  private Versions.Signature signature(CompiledStep step, Decl.Func func, FuncSymbol symbol) {
    Text text = new Text();
    FuncType type = symbol.signature();
    List<String> params = new ArrayList<>();
    type.params().forEach(param -> params.add(spell(param, text)));
    if (type.isVariadic()) {
      params.add(params.remove(params.size() - 1).replaceFirst("\\[]", "..."));
    }
    List<String> results = type.results().stream().map(result -> spell(result, text)).toList();
    String receiver =
        func.receiver() == null
            ? ""
            : copy(step, func.receiver().type().start(), func.name().pos(), text)
                .replaceFirst(",?\\s*\\)$", "");
    return new Versions.Signature(receiver, nameOf(symbol), params, results, text.imports);
  }

  private void noteShown(CompiledStep step) {
    for (Step.Item item : step.step().items()) {
      if (item.statement() instanceof Stmt.Declare) {
        continue;
      }
      List<Mention> mentions = Definitions.mentionsIn(step, item.statement().start(), item.end());
      if (mentions.stream().anyMatch(mention -> mention.symbol() instanceof ImportSymbol)) {
        for (Mention mention : mentions) {
          Symbol symbol = mention.symbol();
          if (symbol.pkg() == scope.pkg
              && !(symbol instanceof ImportSymbol)
              && symbol.isPackageLevel()) {
            NamedTypes.in(symbol.type()).forEach(type -> shown.add(Definitions.place(type)));
          }
        }
      }
    }
  }

  private void variables(CompiledStep step, Decl.Var line, boolean ran) {
    List<String> names = new ArrayList<>();
    for (Expr.Name name : line.names()) {
      Symbol variable = declaredBy(name);
      names.add(name.id().equals("_") ? "_" : nameOf(variable));
      if (!name.id().equals("_")) {
        Text text = new Text();
        String type = spell(variable.type(), text);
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
    statementCount++;
    main.out
        .append('\t')
        .append(text.contains("`") ? text : text.replace("\n", "\n\t"))
        .append('\n');
  }

  private String spell(Type whole, Text user) {
    String spelling = scope.spell(whole);
    for (TypeSymbol type : NamedTypes.in(whole)) {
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
          && (symbol.isPackageLevel() || Definitions.receiver(symbol) != null)
          && !symbol.name().startsWith(Trees.HOST)) {
        renamed.put(mention.name().pos(), symbol);
        if (scope.facts.definition(mention.name()) == null) {
          mentioned.add(Definitions.place(symbol));
        }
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
    NamedType receiver = Definitions.receiver(symbol);
    Symbol current =
        receiver == null ? scope.pkg.lookup(symbol.name()) : receiver.method(symbol.name());
    if (current == null) {
      return "";
    } else if (!Definitions.place(current).equals(Definitions.place(symbol))) {
      return "old" + symbol.revision().replace("#", "") + "_";
    }
    return receiver == null && symbol.name().equals("main") ? "user_" : "";
  }
}
